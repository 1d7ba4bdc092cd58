"""One question from the first try until it is solved, with its options in the panel."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import groupby

import pygame
from pygame import FRect, Vector2

from nagashi.engine.readings import GroupKind, HandReading, TileGroup, WaitKind
from nagashi.text import counting
from nagashi.text import questions as words
from nagashi.text.catalogue import say, signed
from nagashi.text.questions import Remark
from nagashi.training.learn.questions import IN_PANEL, ON_SEATS, ON_TILES, Ask, Attempt, Question
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Stack, Text
from nagashi.ui.kit.controls import Memory, Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import BODY, LABEL, SMALL, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.learn import counting_blocks, panel
from nagashi.ui.learn.asked_table import AskedTable, draw_badge, ink_of, is_open
from nagashi.ui.shell.app import App

BADGE_ROOM = 38
PADDING = (12, 8)
AMOUNT = Style(19, bold=True)
PICKED_TILE, HAND_TILE, SPLIT_TILE = 38, 32, 28


class Asking:
    def __init__(self, app: App, question: Question, on_first_try: Callable[[bool], object]) -> None:
        self.app, self.question, self.attempt = app, question, Attempt(question)
        self._on_first_try: Callable[[bool], object] | None = on_first_try
        self._names = words.names_of(question)
        self._from_east = question.state.position.from_east
        self.table = AskedTable(self.attempt, self._choose)

    @property
    def solved(self) -> bool:
        return self.attempt.solved

    def button(self, onward: panel.KeyedButton) -> panel.KeyedButton:
        """The panel's main button, which leads on once the question is solved."""
        if self.solved:
            return onward
        return ("course.check", self._check) if self.question.ask in ON_SEATS else (onward[0], None)

    def blocks(self, ui: Ui) -> list[Block]:
        question = self.question
        blocks: list[Block] = [Text(fact, panel.REMARK, ui.colours.muted) for fact in words.facts(question)]
        blocks.append(panel.prompt(words.prompt(question)))
        if question.ask in IN_PANEL:
            suits = groupby(range(len(question.options)), lambda index: question.options[index].value.suit)
            tall = PICKED_TILE * (ASPECT + DEPTH)
            blocks += [Drawn(tall, partial(self._draw_picks, list(row))) for _, row in suits]
        if question.ask in ON_TILES:
            return blocks
        if question.ask is Ask.PAYS:
            blocks.append(Drawn(ui.line_height(SMALL) - 6, self._draw_payers))
        return blocks + [self._card(ui, index) for index in range(len(question.options))]

    def verdict(self, ui: Ui) -> Block | None:
        attempt, question = self.attempt, self.question
        if attempt.solved:
            return panel.verdict_card(ui, True, words.confirmation(question))
        if attempt.wrong is not None:
            why = words.correction(question, question.options[attempt.wrong])
            # With one answer left there is nothing to try, and the correction may well name it.
            decided = question.ask not in ON_SEATS and len(question.options) - len(attempt.chosen) == 1
            return panel.verdict_card(ui, False, [why], say("verdict.one_left") if decided else "")
        if attempt.chosen and question.ask not in ON_SEATS:
            return panel.verdict_card(ui, True, [Remark((say("verdict.more", count=attempt.missing),))])
        return None

    def draw_table(self, ui: Ui, area: FRect) -> None:
        """After the panel, whose options it gives their keys."""
        self.table.draw(ui, area)
        self._declare_keys(ui)

    def _choose(self, index: int) -> None:
        self.attempt.choose(index)
        self._judged()

    def _choose_by_key(self, memory: Memory, index: int) -> None:
        if self.question.ask in ON_SEATS:
            memory.focus = "main"  # so that Enter checks the marks, and does not take the first one back
        self._choose(index)

    def _check(self) -> None:
        self.attempt.check()
        self._judged()

    def _judged(self) -> None:
        if self._on_first_try and (self.solved or not self.attempt.flawless):
            self._on_first_try(self.attempt.flawless)
            self._on_first_try = None
        self.app.sound("stick" if self.solved else "discard")

    def _declare_keys(self, ui: Ui) -> None:
        remaining = [index for index in range(len(self.question.options)) if is_open(self.attempt, index)]
        for index in () if self.question.ask in ON_TILES else remaining:
            ui.hotkey(pygame.K_1 + index, partial(self._choose_by_key, ui.memory, index))
        first = next((key for key in (("option", n) for n in remaining) if key in ui.controls), "main")
        ui.prefer(first, claim=(self, self.solved))

    def _card(self, ui: Ui, index: int) -> Block:
        option, ask = self.question.options[index], self.question.ask
        if ask in ON_SEATS:
            content: list[Block] = [Drawn(28, partial(self._draw_seat, index))]
            if ask is Ask.TENPAI:
                content += self._hand(option.value)
        elif ask is Ask.PAYS:
            content = [Drawn(34, partial(self._draw_amounts, index))]
        elif ask is Ask.NEXT:
            content = [Drawn(ui.line_height(BODY) + 6, partial(self._draw_line, index))]
        elif ask is Ask.CHANGE:
            sticks = Drawn(
                2 * counting_blocks.STICK_ROW, partial(counting_blocks.draw_exchange, option.value)
            )
            content = [_Badged(sticks, partial(self._draw_badge, index))]
        else:
            label: Block = Text(words.label(self.question, option), BODY, linked=False)
            if note := counting.note(option):
                label = Stack([label, Text(note, counting_blocks.NOTE, linked=False)], 0)
            content = [_Badged(label, partial(self._draw_badge, index))]
        command = partial(self._choose, index) if is_open(self.attempt, index) else None
        ink = ink_of(ui, self.attempt, index)
        return Card(content, ink, key=("option", index), command=command, padding=PADDING, gap=3)

    @cached_property
    def _split(self) -> dict[int, Remark]:
        return {seat: words.seat_remark(self.question, seat) for seat in self._from_east}

    def _hand(self, seat: int) -> list[Block]:
        """In one row, and in its sets once that is no secret."""
        if not self.solved:
            whole = TileGroup(GroupKind.LOOSE, self.question.state.players[seat].hand)
            return [HandSets(HandReading((whole,)), HAND_TILE, None)]
        split, blocks = self._split[seat], list[Block]()
        for reading in split.readings:
            about = " ".join(split.lines) or say(f"sets.wait.{reading.wait or WaitKind.SINGLE}")
            blocks.append(HandSets(reading, SPLIT_TILE, None, wraps=True))
            blocks.append(Text(about, panel.SET_NAME, linked=False))
        return blocks

    def _draw_picks(self, indices: list[int], ui: Ui, rect: FRect) -> None:
        pitch = min(PICKED_TILE + 5, rect.w / 9)
        for place, index in enumerate(indices):
            body = FRect(rect.x + place * pitch + 2, rect.y, pitch - 5, (pitch - 5) * (ASPECT + DEPTH))
            choose = partial(self._choose, index) if is_open(self.attempt, index) else None
            pointed = not self.solved and ui.area(("option", index), body, choose, 6)
            ink, tile = ink_of(ui, self.attempt, index), self.question.options[index].value
            ui.image(ui.tile_image(tile, body.w, 0, 0.67 * (ink == ui.colours.loss), True), body.center)
            if ink or pointed:
                ui.box(body.inflate(4, 4), None, ink or ui.colours.focus, 7, 3)
            if ink:
                draw_badge(ui, Vector2(body.midbottom) - (0, 8), ink, index)

    def _draw_badge(self, index: int, ui: Ui, rect: FRect) -> FRect:
        """Returns the room beside it."""
        draw_badge(ui, Vector2(rect.x + 13, rect.centery), ink_of(ui, self.attempt, index), index)
        return layout.cut_left(rect, BADGE_ROOM, 0)[1]

    def _draw_line(self, index: int, ui: Ui, rect: FRect) -> None:
        """Figures that are compared down the list must not wrap."""
        room = self._draw_badge(index, ui, rect)
        ui.text(words.label(self.question, self.question.options[index]), room.midleft, within=room.w)

    def _draw_seat(self, index: int, ui: Ui, rect: FRect) -> None:
        room, seat = self._draw_badge(index, ui, rect), self.question.options[index].value
        ui.text(self._names.label(seat), room.midleft, LABEL, within=room.w / 2)
        melds = len(self.question.state.players[seat].melds)
        if self.question.ask is Ask.TENPAI and melds and not self.solved:
            note = say("course.melds", count=melds)
            ui.text(note, room.midright, SMALL, ui.colours.muted, "midright", room.w / 2)

    def _draw_payers(self, ui: Ui, rect: FRect) -> None:
        room = layout.cut_left(rect.inflate(-2 * PADDING[0], 0), BADGE_ROOM, 0)[1]
        for seat, place in zip(self._from_east, layout.columns(room, len(self._from_east), 10), strict=True):
            ui.text(self._names.title(seat), place.midright, SMALL, ui.colours.muted, "midright", place.w)

    def _draw_amounts(self, index: int, ui: Ui, rect: FRect) -> None:
        room, deltas = self._draw_badge(index, ui, rect), self.question.options[index].value
        for seat, place in zip(self._from_east, layout.columns(room, len(deltas), 10), strict=True):
            ink = ui.colours.of_change(deltas[seat])
            ui.text(signed(deltas[seat]), place.midright, AMOUNT, ink, "midright", place.w)


class _Badged:
    """Words or sticks beside a badge."""

    def __init__(self, text: Block, badge: Callable[[Ui, FRect], FRect]) -> None:
        self.text, self.badge = text, badge

    def height(self, ui: Ui, width: float) -> float:
        return self.text.height(ui, width - BADGE_ROOM) + 6

    def draw(self, ui: Ui, rect: FRect) -> None:
        self.text.draw(ui, self.badge(ui, rect).inflate(0, -6))
