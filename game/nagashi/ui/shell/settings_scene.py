"""The settings screen."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from pygame import FRect

from nagashi.files.settings import Speed, TextSize
from nagashi.text.catalogue import language, languages, say
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Line, Row, Stack, column
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING
from nagashi.ui.shell.app import App, Scene

SAMPLE = "1m0p9s1567z"  # shows what the labels and the theme do to tiles
GROUPS = {
    "screen": ("language", "theme", "text_size", "tile_labels", "fullscreen"),
    "table": ("coach", "all_lamps", "skip_calls", "auto_win", "auto_discard"),
    "aids": ("dora_tint", "tsumogiri_marks", "show_waits", "show_useful", "show_safe", "always_nagashi"),
    "motion": ("speed", "reduced_motion", "sound"),
    "settlement": ("autoplay_settlement", "predict_first"),
}
COLUMNS = (("screen", "motion", "settlement"), ("table", "aids"))
# Any other setting is on or off.
VALUES: dict[str, Sequence[str]] = {
    "language": languages(),
    "theme": ("dark", "light"),
    "text_size": get_args(TextSize),
    "speed": get_args(Speed),
    "coach": ("on_request", "after_each_move"),
}
GAP = 14


def setting_choice(app: App, name: str, values: Sequence[object], label_share: float = 0.42) -> Block:
    current, choose = getattr(app.profile.settings, name), partial(_change, app, name)
    return cards.choice(say(f"settings.name.{name}"), _labels(values), current, choose, name, label_share)


def language_switch(app: App, ui: Ui, rect: FRect) -> None:
    labels = _labels(VALUES["language"])
    segments(ui, "language", rect, labels, language(), partial(_change, app, "language"))


def _labels(values: Sequence[object]) -> dict[object, str]:
    return {value: say(f"settings.value.{str(value).lower()}") for value in values}


def _change(app: App, name: str, value: object) -> None:
    app.change_settings(**{name: value})


class SettingsScene(Scene):
    def draw(self, ui: Ui) -> None:
        body, _ = layout.page(ui, say("settings.title"), say("settings.lead"), self.back, emblem=SAMPLE)
        groups = Row([Stack([*map(self._card, groups)], GAP) for groups in COLUMNS], gap=GAP)
        column(ui, "settings", body, [groups], GAP)
        ui.prefer(("language", language()))

    def _card(self, group: str) -> Card:
        heading = Line(say(f"settings.group.{group}"), HEADING)
        return Card([heading, *map(self._row, GROUPS[group])], padding=(22, 10), gap=3)

    def _row(self, name: str) -> Block:
        if name in VALUES:
            return setting_choice(self.app, name, VALUES[name], 0.32)
        on = getattr(self.app.profile.settings, name)
        return cards.Switch(say(f"settings.name.{name}"), on, name, partial(_change, self.app, name, not on))
