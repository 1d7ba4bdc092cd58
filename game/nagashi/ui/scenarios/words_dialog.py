"""Asking for a scenario's title and caption, and saving it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nagashi.files.base.toml_fields import WORD_LIMITS
from nagashi.files.scenarios import folder, scenario_file
from nagashi.files.scenarios.edits import OpenedScenario
from nagashi.text.catalogue import say
from nagashi.text.hand_headings import moment_name
from nagashi.text.names import hand_name
from nagashi.text.present import in_our_language
from nagashi.text.retyping import on_one_line, retyped
from nagashi.training.scenarios.scenario import Scenario
from nagashi.ui.kit.blocks import Block, Line, Text
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.text_area import TextArea
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog


class WordsDialog(Dialog):
    """Asks for a title and a caption. If the file cannot be written, it stays open as typed."""

    width = 820
    first_focus = "title"

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        on_saved: Callable[[Scenario, Path], object],
        replacing: OpenedScenario | None = None,
        on_cancel: Callable[[Scenario], object] | None = None,
    ) -> None:
        buttons: list[tuple[str, Command | None]] = [(say("button.cancel"), None)]
        label = "scenarios.words.save_copy" if replacing else "scenarios.words.save"
        buttons.append((say(label), partial(self._save, None)))
        self.note = "replace.scenario_changed" if replacing else ""
        if replacing and replacing.file.is_current:
            buttons.append((say("replace.button"), partial(self._save, replacing)))
            self.note = "replace.scenario"
        super().__init__(app, say("scenarios.words.heading"), buttons)
        self.scenario, self.on_saved, self.on_cancel = scenario, on_saved, on_cancel
        self._given = {name: on_one_line(getattr(scenario, name)) for name in WORD_LIMITS}
        self.typed = dict(self._given)
        self.suggestion = _suggested_title(scenario)

    @property
    def unsaved(self) -> str:
        return say("unsaved.words") if self.typed != self._given else ""

    def store_unsaved(self) -> None:
        if self.unsaved:
            scenario_file.save_scenario(self._titled(), folder.new_draft_path())

    def content(self, ui: Ui) -> Sequence[Block]:
        return [
            Line(say("scenarios.words.title", title=self.suggestion), SMALL, ui.colours.muted, linked=False),
            self._entry("title"),
            Line(say("scenarios.words.caption"), SMALL, ui.colours.muted),
            self._entry("caption"),
            *([Text(say(self.note), SMALL, ui.colours.muted, linked=False)] if self.note else []),
        ]

    def choose(self, command: Command | None) -> None:
        (command or self.back)()

    def back(self) -> None:
        if self.on_cancel:
            self.app.pop()
            self.on_cancel(self._worded())
        else:
            self.app.leave([self], self.app.pop)

    def _entry(self, name: str) -> TextArea:
        change, limit = partial(self.typed.__setitem__, name), WORD_LIMITS[name]
        return TextArea(name, self.typed[name], change, limit, self.buttons[-1][1])

    def _worded(self) -> Scenario:
        changed = {
            name: retyped(getattr(self.scenario, name), text, WORD_LIMITS[name])
            for name, text in self.typed.items()
            if text != self._given[name]
        }
        return replace(self.scenario, **changed)

    def _titled(self) -> Scenario:
        if not self.typed["title"].strip():
            self.typed["title"] = self.suggestion
        return self._worded()

    def _save(self, replacing: OpenedScenario | None) -> None:
        scenario = self._titled()
        if not replacing and self.typed["title"] != self._given["title"]:
            # Or in other languages the copy would still go by the original's title.
            scenario = replace(scenario, title=in_our_language(scenario.title))
        path = replacing.replace_with(scenario) if replacing else scenario_file.save_scenario(scenario)
        self.app.pop()
        self.app.toast(say("scenarios.saved", title=self.typed["title"]))
        self.on_saved(scenario, path)


def _suggested_title(scenario: Scenario) -> str:
    """So that it can be saved without a keyboard."""
    state = scenario.script.at_stop
    return f"{hand_name(state.position)} · {moment_name(state)}"
