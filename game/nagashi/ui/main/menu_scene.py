"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.math import clamp

from nagashi.files.play import saves
from nagashi.text.catalogue import say
from nagashi.training.practice.deals import Practice
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Line, Row, Stack, Text, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, LEAD, SMALL, Style
from nagashi.ui.learn.course_scene import CourseScene
from nagashi.ui.main import opening
from nagashi.ui.play.new_game_scene import NewGameScene, PracticeScene
from nagashi.ui.play.table_scene import start_practice
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.referee.calculator_scene import CalculatorScene
from nagashi.ui.replay.games_scene import GamesScene
from nagashi.ui.rulesets.picker import pick_rules_button
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.scenarios.browser_scene import ScenariosScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import confirm
from nagashi.ui.shell.glossary_scene import GlossaryScene
from nagashi.ui.shell.settings_scene import SettingsScene, language_switch
from nagashi.ui.table.lit_pond import LitPond

EMBLEM = LitPond(cards.CLEAN_POND, 66)
PICTURES = {"play": "123m", "learn": "1s5p9m", "practice": "1z9p6z"}
PLAIN = ("games", "talks", "scenarios", "calculator", "rules", "glossary")
SCENES: dict[str, Callable[[App], Scene]] = {
    "play": NewGameScene,
    "learn": CourseScene,
    "practice": PracticeScene,
    "games": GamesScene,
    "talks": TalksScene,
    "scenarios": ScenariosScene,
    "calculator": CalculatorScene,
    "rules": lambda app: RulesScene(app, app.profile.rules),
    "glossary": GlossaryScene,
    "settings": SettingsScene,
}
SHORTEST_PICTURE, TALLEST_PICTURE = 56, 124
GAP = 12


class MenuScene(Scene):
    def back(self) -> None:
        confirm(self.app, say("menu.quit_title"), say("menu.quit_body"), say("button.quit"), self.app.quit)

    def draw(self, ui: Ui) -> None:
        panel, felt = layout.cut_right(ui.bounds, 820 + 240 * (ui.text_scale - 1), 0)
        _draw_emblem(ui, felt)
        ui.fill(panel, ui.colours.panel)
        footer, body = layout.cut_bottom(panel.inflate(-88, -56), layout.BUTTON_HEIGHT, 16)
        self._draw_entries(ui, body)
        rules, settings, leave = layout.columns(footer, (3.7, 1.25, 1))
        pick_rules_button(self.app, ui, rules)
        ui.button("settings", settings, say("settings.title"), partial(self._open, "settings"))
        ui.button("quit", leave, say("button.quit"), self.back)
        language_switch(self.app, ui, FRect(felt.centerx - 140, footer.y, 280, footer.h))

    def _draw_entries(self, ui: Ui, rect: FRect) -> None:
        """The pictures take the height that the words leave."""
        leads = self._leads()
        spare = rect.h - Stack(self._rows(ui, leads, SHORTEST_PICTURE), GAP).height(ui, rect.w)
        growth = clamp(spare - 1, 0, TALLEST_PICTURE - SHORTEST_PICTURE)
        rows = self._rows(ui, leads, SHORTEST_PICTURE + growth)
        column(ui, "entries", layout.cut_top(rect, max(0, spare - growth) / 2, 0)[1], rows, GAP)
        ui.prefer(next(iter(leads)))

    def _leads(self) -> dict[str, Command]:
        latest = saves.saved_games()[:1]
        resume = {"continue": partial(opening.open_save, self.app, latest[0])} if latest else {}
        return {**resume, "nagashi": partial(start_practice, self.app, Practice.NAGASHI_FINISH)}

    def _rows(self, ui: Ui, leads: dict[str, Command], picture_height: float) -> list[Block]:
        first = next(iter(leads))
        pictured = [
            _card(ui, name, partial(self._open, name), _picture(name, picture_height)) for name in PICTURES
        ]
        return [
            Row([_card(ui, name, command, leading=name == first) for name, command in leads.items()]),
            Row(pictured),
            *cards.grid([_card(ui, name, partial(self._open, name)) for name in PLAIN], 2),
        ]

    def _open(self, name: str) -> None:
        self.app.push(SCENES[name](self.app))


def _picture(name: str, height: float) -> Block:
    lamp = 0.6 if name == "practice" else 0
    return cards.OnFelt(LitPond(PICTURES[name], min(48, height / 2.1), lamp=lamp), height)


def _card(ui: Ui, name: str, command: Command, picture: Block | None = None, leading: bool = False) -> Card:
    gold = ui.colours.gold if leading else None
    title = Line(say(f"menu.{name}.title"), Style(24, True) if leading else HEADING, gold)
    words = Stack([title, Text(say(f"menu.{name}.about"), SMALL, ui.colours.muted)], 2)
    padding = (16, 16 if ui.text_scale == 1 else 9)  # so that every entry is in view with large text too
    return Card([picture, words] if picture else [words], gold, key=name, command=command, padding=padding)


def _draw_emblem(ui: Ui, felt: FRect) -> None:
    ui.felt(felt)
    x, y = felt.center
    logo = Style(76 / ui.text_scale, True)  # part of the picture, so it does not grow with the text
    ui.text(say("menu.name"), (x, y - 268), logo, anchor="center", within=felt.w - 80)
    ui.text(say("menu.kanji"), (x, y - 196), Style(26, True), ui.colours.gold, "center")
    EMBLEM.draw(ui, (x, y + 20))
    ui.paragraph(say("menu.tagline"), FRect(x - 260, y + 216, 520, 0), LEAD, centred=True)
