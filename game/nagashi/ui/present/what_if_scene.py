"""What if: flip facts of a finished hand, and watch it settle again."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine.hand import PlayedHand, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.text.catalogue import say, translated
from nagashi.text.comparison import divergence_sentence
from nagashi.text.side_effects import side_effect_words
from nagashi.text.what_if import change_sentence, why_not
from nagashi.training.present.talk import Part
from nagashi.training.scenarios.what_if import Change, Diverged, Variation, changing, standing_side_effects
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, FIGURE, SMALL, Style
from nagashi.ui.kit.timeline import Timeline
from nagashi.ui.present import clicker
from nagashi.ui.present.flip_menu import MENU_HEIGHT, ON_THE_TABLE, FlipMenu
from nagashi.ui.present.keep_slide import KeepSlide, slide_of
from nagashi.ui.present.lettering import SIZES, TypeScale, fit
from nagashi.ui.present.result_lines import result_blocks
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.settle.compare_scene import CompareScene, rulesets_to_compare
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.notices import notice
from nagashi.ui.table import outcome
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Placed
from nagashi.ui.table.style import NORMAL, ROOM
from nagashi.work import Work

AT_A_DESK = (
    TypeScale(FIGURE, BODY, Style(22, bold=True), SMALL, 8),
    TypeScale(FIGURE, Style(18), Style(20, bold=True), Style(16), 8),
)


def open_what_if(app: App, script: PlayedHand, viewer: int) -> None:
    if not script.at_end.result:
        raise InputError("what_if_unfinished")
    app.push(WhatIfScene(app, script, viewer))


class WhatIfScene(Scene):
    """Flips facts of a hand. `present` shows a hand in the presenter, and `keep` takes the flips."""

    keys = "what_if"

    def __init__(
        self,
        app: App,
        script: PlayedHand,
        viewer: int,
        present: Callable[[PlayedHand, frozenset[Part], tuple[Ruleset, ...]], object] | None = None,
        keep: Callable[[Sequence[Change]], object] | None = None,
        changes: Sequence[Change] = (),
    ) -> None:
        super().__init__(app)
        self.present, self.keep = present, keep
        self.versions = [Variation(script)]
        self.wind = self.hand.wind(viewer)  # of the viewer, whose seat number a flip may change
        self.menu = FlipMenu(self.flip, self._make_way)
        self.problem: tuple[Change, str] | None = None
        self._given, self._waiting = list(changes), list(changes)
        self.job.start(self._apply_waiting())
        self.drawn: list[Placed] = []  # the tiles as they were last drawn
        self._lay_table(animate=False)

    @property
    def hand(self) -> Variation:
        return self.versions[-1]

    @property
    def viewer(self) -> int:
        return self.hand.script.seat(self.wind)

    @property
    def earlier(self) -> Variation | None:
        """The hand that the latest flip is marked against."""
        return self.versions[-2] if self.hand.change and self.versions[-2].seated_like(self.hand) else None

    @property
    def changes(self) -> list[Change]:
        """Those that have been made, and those that wait their turn."""
        return [*(version.change for version in self.versions if version.change), *self._waiting]

    @property
    def animating(self) -> bool:
        return bool(self._waiting) or self.timeline.moving

    def update(self, dt: float) -> None:
        self.timeline.update(dt)

    @property
    def unsaved(self) -> str:
        return say("unsaved.flips") if self.keep and self.changes != self._given else ""

    def store_unsaved(self) -> None:
        if self.keep and self.unsaved:
            self.keep(self.changes)

    def back(self) -> None:
        if self.menu.choosing:
            self.menu.choosing = None
            return
        self.app.pop()
        if self.keep:
            self.keep(self.changes)

    def flip(self, change: Change) -> None:
        self.menu.choosing = self.problem = None
        self._waiting.append(change)
        if not self.job.busy:
            self.job.start(self._apply_waiting())

    def take_back(self) -> None:
        if not self._waiting:
            del self.versions[max(1, len(self.versions) - 1) :]
        self.job.cancel()
        self._waiting, self.menu.choosing, self.problem = [], None, None
        self._lay_table(animate=False)

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        frame = outcome.outcome_frame(self.table, area, ui.colours, self.timeline.progress, self._before)
        paint(ui, frame)
        self.drawn = frame.tiles
        head, body = layout.cut_top(body, ui.line_height(FIGURE), 6)
        taken = ui.text(say("what_if.title"), head.midleft, FIGURE)
        rules = translated(self.hand.script.rules.name)
        ui.text(rules, head.midright, SMALL, ui.colours.muted, "midright", head.w - taken.w - 16)
        if self.menu.choosing:
            self._draw_choice(ui, body, footer)
        else:
            flips, body = layout.cut_bottom(body, MENU_HEIGHT, 10)
            self._draw_words(ui, body, self._blocks)
            self.menu.draw(ui, flips, self.hand, self._pick_rules, None if self.keep else self._keep_as_slide)
            self._draw_footer(ui, footer)
        if self.present:
            clicker.offer_blanking(self.app, ui)
        ui.on_empty_click = self.timeline.finish_motion

    def _draw_words(self, ui: Ui, rect: FRect, blocks: Callable[[Ui, TypeScale], list[Block]]) -> None:
        fit(ui, rect, partial(blocks, ui), SIZES if self.present else AT_A_DESK)

    def _apply_waiting(self) -> Work[None]:
        while self._waiting:
            change = self._waiting[0]
            try:
                self.versions.append((yield from changing(self.hand, change)))
            except InputError as error:
                self.problem = change, why_not(error)
            except Diverged as error:
                self.problem = change, divergence_sentence(error.divergence, self.table.names)
            else:
                self._lay_table(animate=True)
            del self._waiting[0]
            self.app.wake()

    def _lay_table(self, animate: bool) -> None:
        hand = self.hand
        self._before = self.earlier.script.at_end if self.earlier else None
        self._side_effects = standing_side_effects(self.versions)
        self.table = EndedTable(
            hand.settlement, hand.script.at_end, self.viewer, ROOM if self.present else NORMAL
        )
        self.table.shown = self.table.seats
        self.timeline: Timeline = Timeline.once(outcome.SECONDS * self.app.motion * animate)

    def _blocks(self, ui: Ui, size: TypeScale) -> list[Block]:
        colours, names = ui.colours, self.table.names
        if self.problem:
            change, why = self.problem
            words = [Text(say("what_if.impossible"), size.heading, colours.loss)]
            words += [Text(change_sentence(change, names), size.strong), Text(why, size.body)]
            return [Card(words, colours.loss, colours.loss_tint)]
        *earlier, latest = [change_sentence(each, names) for each in self.changes] or [""]
        blocks: list[Block] = [Line(sentence, size.small, colours.muted) for sentence in earlier]
        blocks.append(Text(latest, size.strong) if latest else Text(say("what_if.lead"), size.body))
        before = self.earlier.settlement if self.earlier else None
        result = result_blocks(ui, size, self.hand.settlement, before, bool(self.present), names.viewer)
        unasked = "" if self._waiting else side_effect_words(self._side_effects, names)
        return [Stack(blocks, 0), *notice(ui, "side_effect.heading", unasked, size.small), *result]

    def _draw_choice(self, ui: Ui, body: FRect, footer: FRect) -> None:
        self._draw_words(ui, body, self._choices)
        if self.menu.choosing in ON_THE_TABLE:
            self.menu.offer_discards(ui, self.hand, self.drawn, self.viewer)
        ui.button("cancel", footer, say("button.cancel"), self.back)
        if self.present:
            ui.hotkey(pygame.K_PAGEUP, self.back)

    def _choices(self, ui: Ui, size: TypeScale) -> list[Block]:
        blocks = self.menu.choices(ui, size, self.hand, self.table.names)
        if self.menu.choosing in ON_THE_TABLE and not self.present:
            blocks += result_blocks(ui, size, self.hand.settlement, None, viewer=self.viewer)
        return blocks

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        undoable = self.hand.change or self._waiting
        undo = self._dismiss if self.problem else self.take_back if undoable else None
        buttons = [
            Button("close", say("button.done" if self.keep else "button.close"), self.back),
            Button("undo", say("what_if.undo"), undo),
            Button("compare", say("what_if.compare"), self._compare, hotkey=pygame.K_c),
            Button("watch", say("what_if.watch"), self._watch, "primary", pygame.K_w),
        ]
        button_row(ui, rect, buttons)
        ui.hotkey(pygame.K_z, undo, ctrl=True)
        if self.present:
            ui.hotkey(pygame.K_PAGEDOWN, self._watch)
            ui.hotkey(pygame.K_PAGEUP, undo or self.back)

    def _make_way(self) -> None:
        """For the choice of a seat or a discard."""
        self.problem = None
        self.timeline.finish_motion()

    def _pick_rules(self) -> None:
        rules = self.hand.script.rules
        self.app.push(RulesetPicker(self.app, rules, self.flip, rules.seats))

    def _keep_as_slide(self) -> None:
        self.app.push(KeepSlide(self.app, slide_of(self.versions, self.wind)))

    def _dismiss(self) -> None:
        self.problem = None

    def _watch(self) -> None:
        hand = self.hand
        if self.present:
            self.present(hand.script, frozenset({Part.SETTLEMENT}), ())
        else:
            settled = Settled(hand.settlement, hand.script.at_end)
            self.app.push(SettlementScene(self.app, settled, self.viewer, hand.script, explained=True))

    def _compare(self) -> None:
        hand = self.hand
        if self.present:
            rulesets = rulesets_to_compare(self.app, hand.settlement)
            self.present(hand.script, frozenset(), tuple(rulesets))
        else:
            self.app.push(CompareScene(self.app, hand.script, self.viewer))
