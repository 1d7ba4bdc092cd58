"""The scenario builder: wishes on the right, and the table that they make on the left."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.scenarios import folder, scenario_file
from nagashi.files.scenarios.edits import OpenedScenario
from nagashi.text.catalogue import say
from nagashi.text.names import error_message, wind_name
from nagashi.training.scenarios.builder.wishes import Wind, Wishes, winds
from nagashi.training.scenarios.scenario import Scenario, Words
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Stack, column
from nagashi.ui.kit.controls import Control, Ui
from nagashi.ui.kit.theme import FIGURE
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.scenarios.builder.draft import WishDraft
from nagashi.ui.scenarios.builder.preview import BuilderPreview
from nagashi.ui.scenarios.builder.remarks import remark_blocks
from nagashi.ui.scenarios.builder.seat_form import SeatForm
from nagashi.ui.scenarios.builder.table_forms import EndingForm, TableForm
from nagashi.ui.scenarios.words_dialog import WordsDialog
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Message, Working, confirm

PANEL_WIDTH = 664
Form = SeatForm | TableForm | EndingForm


class BuilderScene(Scene):
    """Save offers to change the file `replacing`. Until then the work is kept in `draft_path`."""

    keys = "builder"
    work_per_frame = 0.014

    def __init__(
        self,
        app: App,
        on_saved: Callable[[Scenario, Path], object],
        scenario: Scenario | None = None,
        replacing: Path | None = None,
        draft_path: Path | None = None,
    ) -> None:
        super().__init__(app)
        self.on_saved, self.draft_path = on_saved, draft_path
        self.replacing = OpenedScenario.at(replacing, scenario) if replacing and scenario else None
        if scenario:
            self.draft = draft = WishDraft(scenario.wishes, scenario.rules, scenario.seat, scenario.seed)
            self.preview = BuilderPreview(self.job, draft.recipe, scenario.script)
        else:
            self.draft = draft = WishDraft(Wishes(), app.profile.rules)
            self.preview = BuilderPreview(self.job)
        self.words: tuple[Words, Words] = (scenario.title, scenario.caption) if scenario else ("", "")
        if draft_path and self.words[0] == say("builder.untitled"):
            self.words = "", self.words[1]
        self.forms: dict[Wind | str, Form] = {wind: SeatForm(draft, wind) for wind in Wind}
        self.forms |= {"table": TableForm(draft), "ending": EndingForm(draft)}
        self.tab: Wind | str = draft.seat
        self._tried = self._backed_up = self._contents()
        self._as_opened = None if draft_path else self._backed_up

    @property
    def animating(self) -> bool:
        return self.job.busy or self.preview.recipe != self.draft.recipe

    @property
    def scenario(self) -> Scenario | None:
        """None unless the table shown is the one that all the wishes make."""
        draft, preview = self.draft, self.preview
        current = preview.recipe == draft.recipe and not (
            draft.unreadable or preview.conflict or preview.work
        )
        if not (current and preview.script):
            return None
        title, caption = self.words
        return Scenario(title, draft.wishes, preview.script, draft.seat, caption, draft.seed)

    @property
    def unsaved(self) -> str:
        """Only what the draft lacks, such as wishes that make no table."""
        safe = self._contents() in (self._backed_up, self._as_opened) and not self.draft.unreadable
        return "" if safe else say("builder.leave.body")

    def store_unsaved(self) -> None:
        self._back_up()

    def update(self, dt: float) -> None:
        self.preview.follow(self.draft.recipe)
        if not self.job.busy:
            self._back_up()

    def back(self) -> None:
        if self._contents() == self._as_opened and not self.draft.unreadable:
            self._close()
            return
        buttons = [(say("builder.leave.discard"), self._close), (say("builder.leave.stay"), None)]
        self.app.push(Message(self.app, say("builder.leave.title"), say("builder.leave.body"), buttons))

    def draw(self, ui: Ui) -> None:
        panel, area = layout.cut_right(ui.bounds, PANEL_WIDTH, 0)
        ui.fill(panel, ui.colours.panel)
        head, body = layout.cut_top(panel.inflate(-2 * layout.MARGIN, -36), 42)
        tabs, body = layout.cut_top(body, 44, 14)
        footer, body = layout.cut_bottom(body, layout.BUTTON_HEIGHT, 10)
        self._draw_tabs(ui, tabs)
        column(ui, self.tab, body, list(self.forms[self.tab].blocks(ui)), 7 if ui.text_scale == 1 else 5)
        self._draw_footer(ui, footer)
        rules, title = layout.cut_right(head, 320)
        ui.text(say("builder.title"), title.midleft, FIGURE, within=title.w)
        label = say("picker.button", rules=self.app.profile.label_of(self.draft.rules))
        ui.button("rules", rules, label, self._pick_rules, hotkey=pygame.K_r, size=17)
        area = self._draw_remarks(ui, area)
        self.preview.draw(ui, area, self.draft.seat, self._unreadable())
        ui.prefer(("tab", self.tab))

    def _draw_remarks(self, ui: Ui, area: FRect) -> FRect:
        """Above the table, so that no control moves. Returns the room that is left."""
        if remarks := remark_blocks(ui, self.draft, self.preview.differences):
            height = min(Stack(remarks, 6).height(ui, area.w - 24), area.h / 3)
            strip, area = layout.cut_top(area, height + 20, 0)
            ui.fill(strip, ui.colours.panel)
            column(ui, "remarks", strip.inflate(-24, -19), remarks, 6)
        return area

    def _draw_tabs(self, ui: Ui, rect: FRect) -> None:
        tabs: list[Wind | str] = [*winds(self.draft.rules), "table", "ending"]
        for number, (tab, place) in enumerate(zip(tabs, layout.columns(rect, len(tabs), 5), strict=True)):
            label = wind_name(tab.value) if isinstance(tab, Wind) else say(f"builder.tab.{tab}")
            chosen = tab == self.tab
            show = partial(self._show, tab)
            ui.button(("tab", tab), place, label, show, "chosen" if chosen else "plain", pygame.K_1 + number)
            if self.forms[tab].stated:
                ui.disc((place.right - 9, place.y + 9), 4, ui.colours.panel if chosen else ui.colours.text)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        back, another, save = layout.columns(rect, (1, 1.4, 1.4))
        ui.button("back", back, say("button.back"), self.back)
        ui.button("another", another, say("builder.button.another"), self._another, hotkey=pygame.K_f)
        ui.button("save", save, say("builder.button.save"), self._save, "primary")
        ui.hotkey(pygame.K_s, self._save, ctrl=True)
        if line := ui.controls.get("notation"):
            ui.hotkey(pygame.K_F2, partial(self._type_in, line))

    def _type_in(self, line: Control) -> None:
        assert line.entry
        self.memory.focus = line.key
        line.entry.set_text(line.entry.get_text())  # which puts the caret at its end

    def _show(self, tab: Wind | str) -> None:
        self.tab, self.memory.focus = tab, ("tab", tab)

    def _unreadable(self) -> str:
        for field, error in self.draft.unreadable.items():
            wind = "" if field.wind is None else wind_name(field.wind.value)
            return say(f"builder.unreadable.{field.name}", wind=wind, problem=error_message(error))
        return ""

    def _another(self) -> None:
        self.draft.seed += 1
        self.preview.opened = None

    def _pick_rules(self) -> None:
        self.app.push(RulesetPicker(self.app, self.draft.rules, self._confirm_rules))

    def _confirm_rules(self, rules: Ruleset) -> None:
        if Wind.NORTH in winds(rules) or not self.forms[Wind.NORTH].stated:
            self._use_rules(rules)
            return
        title, body = say("builder.three.title"), say("builder.three.body")
        confirm(self.app, title, body, say("builder.three.go"), partial(self._use_rules, rules))

    def _use_rules(self, rules: Ruleset) -> None:
        if rules.seats != self.draft.rules.seats:
            self.preview = BuilderPreview(self.job)
        self.draft.use_rules(rules)
        if self.tab is Wind.NORTH and Wind.NORTH not in winds(rules):
            self.tab = Wind.EAST

    def _contents(self) -> object:
        """All that would be saved, to tell whether any of it has changed."""
        return self.draft.recipe, self.draft.seat, self.words

    def _back_up(self) -> None:
        """So that closing the window loses nothing. If this fails, so will Save, and it says why."""
        if self._contents() == self._tried or not (scenario := self.scenario):
            return
        self._tried = self._contents()
        self.draft_path = self.draft_path or folder.new_draft_path()
        with suppress(InputError):
            titled = replace(scenario, title=scenario.title or say("builder.untitled"))
            scenario_file.save_scenario(titled, self.draft_path)
            self._backed_up = self._tried

    def _save(self) -> None:
        app, preview = self.app, self.preview
        preview.follow(self.draft.recipe)
        if scenario := self.scenario:
            app.push(WordsDialog(app, scenario, self._saved, self.replacing, self._keep_words))
        elif preview.work:
            app.push(Working(app, say("builder.status.building"), preview.work, lambda _: self._save()))
        else:
            app.toast(say("builder.cannot_save"))

    def _keep_words(self, scenario: Scenario) -> None:
        self.words = scenario.title, scenario.caption

    def _saved(self, scenario: Scenario, path: Path) -> None:
        self._close()
        self.on_saved(scenario, path)

    def _close(self) -> None:
        if self.draft_path:
            with suppress(OSError):
                self.draft_path.unlink()
        self.app.pop()
