"""The coach's card and its marks over the hand, for play, reviews and puzzles."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from nagashi.engine.events import DISCARDS
from nagashi.players.coach import Advice
from nagashi.players.value import Estimate
from nagashi.text import coach as words
from nagashi.text.catalogue import say, signed
from nagashi.text.coach_marks import as_good_marks, best_mark, rival_mark
from nagashi.text.names import SeatNames
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Colour, Style
from nagashi.ui.table.placement import Placed

_WEIGHTS = (1.35, 1, 1.15)
_SMALL_PRINT = Style(15)
_MARK = Style(14, bold=True)
_MARK_LINE = 16
_OVER_TILE = 13  # which clears one that is lifted


def coach_card(ui: Ui, advice: Advice, names: SeatNames, kicker: str = "") -> Card:
    """What to do, the line that says why, and the figures of both choices."""
    colours = ui.colours
    blocks: list[Block] = [Line(kicker, SMALL, colours.muted)] if kicker else []
    blocks += [Line(words.advice_title(advice), HEADING), Text(words.reason(advice, names), SMALL)]
    blocks += [Text(caution, SMALL, colours.gold) for caution in words.cautions(advice)]
    if warning := words.threat_warning(advice, names):
        blocks.append(Text(warning, SMALL, colours.loss))
    elif note := words.nagashi_note(advice):
        blocks.append(Text(note, SMALL, colours.muted))
    if advice.rival:
        headings = [words.heading(advice, column).splitlines() for column in words.columns_of(advice)]
        tall = ui.line_height(SMALL) + _MARK_LINE * ui.text_scale * (max(map(len, headings)) - 1)
        blocks.append(Drawn(tall, partial(_draw_headings, headings)))
        blocks += [
            Drawn(42 * ui.text_scale, partial(_draw_row, advice, *row)) for row in _rows(ui, advice, names)
        ]
    blocks += [Text(note, _SMALL_PRINT, colours.muted) for note in words.footnotes(advice)]
    edge = colours.gain
    if advice.played and advice.played not in advice.fine:
        edge = colours.gold if advice.played in advice.hollow else colours.loss
    return Card(blocks, edge, padding=(18, 10), gap=3)


class HandMark(NamedTuple):
    rect: FRect
    lines: list[str]
    fill: Colour

    def draw(self, ui: Ui) -> None:
        ui.box(self.rect, self.fill, radius=11)
        for index, line in enumerate(self.lines):
            at = self.rect.centerx, self.rect.y + 3 + _MARK_LINE * ui.text_scale * (index + 0.5)
            ui.text(line, at, _MARK, ui.colours.panel, "center")


def draw_marks(ui: Ui, hand: Sequence[Placed], advice: Advice, names: SeatNames) -> None:
    for mark in place_marks(ui, hand, advice, names):
        mark.draw(ui)


def place_marks(ui: Ui, hand: Sequence[Placed], advice: Advice, names: SeatNames) -> list[HandMark]:
    """Best, As good and the played move, each over its tile. `hand` is as it was before the move."""
    best, played, colours = advice.action, advice.played, ui.colours
    marks = [(best.tiles[0], [best_mark(advice)], colours.gain)] if best.move in DISCARDS else []
    if played and played != best and played.move in DISCARDS:
        who = names.title(advice.view.seat)
        label = f"{who} · {signed(-advice.cost)}" if advice.cost else who
        marks.append((played.tiles[0], [label], colours.text if played in advice.fine else colours.loss))
    marks += [(tile, lines, colours.text) for tile, lines in as_good_marks(advice).items()]
    places, taken = {placed.tile: placed.rect for placed in hand}, list[HandMark]()
    for tile, lines, fill in marks:
        if place := places.get(tile):
            padding = 18 if fill == colours.loss else 6  # the others must fit over neighbouring tiles
            width = max(52, *(ui.text_width(line, _MARK) + padding for line in lines))
            pill = FRect(0, 0, width, _MARK_LINE * ui.text_scale * len(lines) + 6)
            pill.midbottom = place.centerx, place.top - _OVER_TILE
            while (under := pill.collidelist([mark.rect for mark in taken])) >= 0:
                pill.bottom = taken[under].rect.top - 2
            taken.append(HandMark(pill, lines, fill))
    return taken


def _rows(ui: Ui, advice: Advice, names: SeatNames) -> Iterator[tuple[Estimate, str, Colour]]:
    best, rival, colours = advice.best, advice.rival, ui.colours
    assert rival
    if rival.action == advice.played:
        yield rival, names.title(advice.view.seat), colours.loss if advice.cost else colours.text
        yield best, say("coach.name"), colours.gain
    else:
        yield best, say("coach.mark.best"), colours.gain
        yield rival, rival_mark(advice, rival.action), colours.muted


def _draw_headings(headings: list[list[str]], ui: Ui, rect: FRect) -> None:
    for lines, place in zip(headings, layout.columns(rect, _WEIGHTS, 4)[1:], strict=True):
        for up, line in enumerate(reversed(lines)):
            y = place.bottom - ui.line_height(SMALL) / 2 - _MARK_LINE * ui.text_scale * up
            ui.text(line, (place.centerx, y), _SMALL_PRINT, ui.colours.muted, "center", place.w)


def _draw_row(advice: Advice, choice: Estimate, label: str, ink: Colour, ui: Ui, rect: FRect) -> None:
    first, *places = layout.columns(rect, _WEIGHTS, 4)
    assert advice.rival
    for index in range(min(2, max(len(advice.action.tiles), len(advice.rival.action.tiles)))):
        place, first = layout.cut_left(first, 26, 1)  # in both rows, so that their labels line up
        if index < len(choice.action.tiles):
            ui.tile(choice.action.tiles[index], (place.centerx, place.centery - 2), 26)
    same_move = advice.best.action.move is advice.rival.action.move
    apart = 10.5 * ui.text_scale * (not same_move)
    ui.text(label, (first.x + 6, first.centery - apart), LABEL, ink, within=first.w - 6)
    if not same_move:
        move = say(f"move.{choice.action.move}")
        ui.text(
            move, (first.x + 6, first.centery + apart), _SMALL_PRINT, ui.colours.muted, within=first.w - 6
        )
    for column, place in zip(words.columns_of(advice), places, strict=True):
        ui.text(words.figure(choice, column), place.center, LABEL, anchor="center", within=place.w)
