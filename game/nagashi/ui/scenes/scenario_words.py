"""Asking for a scenario's title and caption, and saving it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from nagashi.files import scenarios
from nagashi.files.tables import WORD_LIMITS
from nagashi.text import language, say
from nagashi.text.names import hand_name
from nagashi.training.scenario import Scenario, in_language
from nagashi.ui.app import App
from nagashi.ui.blocks import Block, Drawn, Line, Text
from nagashi.ui.controls import Command, Ui
from nagashi.ui.handouts.headings import moment_name
from nagashi.ui.scenes.dialogs import Dialog
from nagashi.ui.theme import BODY, SMALL


class WordsDialog(Dialog):
    """It stays open, with all that was typed, if the file cannot be written."""

    width = 820

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        on_saved: Callable[[Scenario, Path], object],
        replacing: Path | None = None,
        on_cancel: Callable[[Scenario], object] = lambda scenario: None,
    ) -> None:
        buttons: list[tuple[str, Command | None]] = [(say("button.cancel"), None)]
        if replacing:
            buttons.append((say("scenarios.words.save_copy"), partial(self._save, None)))
        buttons.append((say("scenarios.words.save"), partial(self._save, replacing)))
        super().__init__(app, say("scenarios.words.heading"), buttons)
        self.scenario, self.on_saved, self.on_cancel = scenario, on_saved, on_cancel
        self._given = self._words()
        self.typed = dict(self._given)
        self.suggestion = _suggested_title(scenario)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.prefer("title")

    def content(self, ui: Ui) -> Sequence[Block]:
        caption = self.typed["caption"]
        overflows = ui.text_width(caption, BODY) > self.width - 100
        return [
            Line(say("scenarios.words.title", title=self.suggestion), SMALL, ui.colours.muted),
            Drawn(46, partial(self._draw_entry, "title")),
            Line(say("scenarios.words.caption"), SMALL, ui.colours.muted),
            Drawn(46, partial(self._draw_entry, "caption")),
            *([Text(caption, SMALL, ui.colours.muted)] if overflows else []),
        ]

    def choose(self, command: Command | None) -> None:
        (command or self.back)()

    def back(self) -> None:
        self.app.pop()
        self.on_cancel(self._worded())

    def _words(self) -> dict[str, str]:
        """On one line each, as they can be typed."""
        words = {name: in_language(getattr(self.scenario, name), language()) for name in WORD_LIMITS}
        return {name: text.replace("\n", " ").replace("\t", " ") for name, text in words.items()}

    def _draw_entry(self, name: str, ui: Ui, rect: FRect) -> None:
        change, limit = partial(self.typed.__setitem__, name), WORD_LIMITS[name]
        ui.entry(name, rect, self.typed[name], change, limit, self.buttons[-1][1])

    def _worded(self) -> Scenario:
        """Words that were changed lose their translations, which would no longer match."""
        return replace(self.scenario, **{n: text for n, text in self.typed.items() if text != self._given[n]})

    def _save(self, path: Path | None) -> None:
        if not self.typed["title"].strip():
            self.typed["title"] = self.suggestion
        scenario = self._worded()
        path = scenarios.save_scenario(scenario, path)
        self.app.pop()
        self.app.toast(say("scenarios.saved", title=self.typed["title"]))
        self.on_saved(scenario, path)


def _suggested_title(scenario: Scenario) -> str:
    """So that it can be saved without a keyboard."""
    state = scenario.script.at_stop
    return f"{hand_name(state.position)} · {moment_name(state)}"
