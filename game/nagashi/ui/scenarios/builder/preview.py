"""The table that the wishes make, built and painted a slice at a time."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Topic
from nagashi.errors import InputError
from nagashi.text.catalogue import language, say
from nagashi.text.hand_headings import tenpai_words
from nagashi.text.names import error_message
from nagashi.text.results import outcome_title
from nagashi.text.steps import explain
from nagashi.training.handouts.subjects import settled_at
from nagashi.training.scenarios.builder.search import rebuilding
from nagashi.training.scenarios.builder.wishes import Wind, Wishes
from nagashi.training.scenarios.side_effects import SideEffect, side_effects
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.theme import BODY, HEADING, SMALL
from nagashi.ui.table import offscreen
from nagashi.ui.table.seat_changes import SeatChanges
from nagashi.work import Work

Recipe = tuple[Wishes, Ruleset, int]
STATUS_HEIGHT = 204
TOLD = (Topic.ABORT, Topic.WIN, Topic.TENPAI, Topic.PENALTY, Topic.PONDS, Topic.DEALER, Topic.GAME)


class BuilderPreview:
    def __init__(self, job: Job, recipe: Recipe | None = None, script: PlayedHand | None = None) -> None:
        """`script` is a hand that has been built from the recipe already, and whose tiles edits keep."""
        self.job, self.recipe = job, recipe
        self.opened = script
        self._seed = recipe[2] if recipe else None  # of the hand shown
        self.differences: Sequence[SideEffect] = ()  # from the opened hand
        self.conflict: InputError | None = None
        self.work: Work[None] | None = None  # the build under way, which painting waits for
        self._picture: pygame.Surface | None = None
        self._look: object = None
        self._show(script)

    def follow(self, recipe: Recipe) -> None:
        if recipe != self.recipe:
            self.recipe, self.work = recipe, self._build(*recipe)
            self._look = None
            self.job.start(self.work)

    def draw(self, ui: Ui, area: FRect, seat: Wind, problem: str) -> None:
        """`problem` is one that keeps the wishes from being read at all."""
        status, table = layout.cut_bottom(area, STATUS_HEIGHT * ui.text_scale, 0)
        look = (seat, table.size, ui.scale, ui.colours, ui.labels, language())
        if self.script and not self.work and look != self._look:
            self._look = look
            self.job.start(self._paint(ui, table, self.script, seat))
        ui.fill(table, ui.colours.felt_edge)
        ui.fill(status, ui.colours.panel)
        with ui.clipped(table):
            if self._picture:
                ui.image(self._picture, table.center)
            if problem or self.conflict:  # the table is still that of the last wishes that could be met
                ui.veil(table, ui.colours.felt_edge, 0.65, radius=0)
        column(ui, "status", status.inflate(-44, -24), [self._status(ui, problem)])

    def _show(self, script: PlayedHand | None) -> None:
        settled = script and settled_at(script.at_end)
        self.script, self._look = script, None
        self.settlement: Settlement | None = settled.settlement if settled else None

    def _build(self, wishes: Wishes, rules: Ruleset, seed: int) -> Work[None]:
        opened = self.opened
        kept = opened or (self.script if seed == self._seed else None)
        try:
            script = yield from rebuilding(wishes, rules, seed, kept.states if kept else ())
            self._seed = seed
            self._show(script)
            self.differences = side_effects(opened, script) if opened and opened.at_end.result else ()
            self.conflict = None
        except InputError as conflict:
            self.conflict = conflict
        self.work = None

    def _paint(self, ui: Ui, area: FRect, script: PlayedHand, seat: Wind) -> Work[None]:
        zoom = min(area.w / layout.TABLE_SIZE[0], area.h / layout.TABLE_SIZE[1])
        canvas = offscreen.Offscreen((area.w / zoom, area.h / zoom), ui.scale * zoom, ui.colours, ui.labels)
        table = offscreen.open_table(script.at_stop, script.seat(seat))
        table.captions = tenpai_words(self.settlement if script.at_stop.result else None)
        self._picture = yield from offscreen.preview(canvas, table)

    def _status(self, ui: Ui, problem: str) -> Block:
        colours, settlement = ui.colours, self.settlement
        if problem or (self.conflict and not self.work):
            title = say("builder.status.unreadable" if problem else "builder.status.conflict")
            sentence = problem or (error_message(self.conflict) if self.conflict else "")
            return Card([Line(title, HEADING), Text(sentence, BODY)], colours.loss, colours.loss_tint, gap=2)
        if self.work or settlement is None:
            return Card(
                [Line(say("builder.status.building" if self.work else "builder.status.unfinished"), HEADING)]
            )
        steps = (explain(step, settlement).title for step in settlement.steps if step.reason.topic in TOLD)
        outcome = Line(say("builder.status.ends", outcome=outcome_title(settlement)), HEADING)
        reasons = Text(" · ".join(steps), SMALL, colours.muted)
        return Stack([Stack([outcome, reasons], 0), SeatChanges(settlement, HEADING)])
