"""A table laid out for paper: for each seat, its hand and melds above its pond, all upright."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from nagashi.engine.state import HandState
from nagashi.engine.tiles import NORTH, Tile, without
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, tile_label
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.handouts.paper import BLACK, GREY, LABEL, NOTE, STRONG, Face, Paper
from nagashi.ui.kit.tile_art import ASPECT

NAME_WIDTH, ROW_NAME_WIDTH = 27.0, 10.0
TILE, SEAM = 6.2, 0.35
TILE_LABEL = Face(5.5, grey=GREY)


class Slot(NamedTuple):
    tile: Tile | None
    gap: float = 0  # before it, in tiles
    sideways: bool = False
    called: bool = False


def add_table(
    paper: Paper,
    state: HandState,
    shown: Collection[int],
    labels: bool,
    notes: Mapping[int, Sequence[str]] | None = None,
) -> None:
    """`shown` are the seats whose hands lie face up, and `notes` go under a seat's name."""
    position = state.position
    for seat in position.from_east:
        words = [
            *([say("table.dealer")] if seat == position.dealer else []),
            *([say("table.riichi")] if state.players[seat].in_riichi else []),
            *(notes or {}).get(seat, ()),
        ]
        rows = {"hand": _hand(state, seat, seat in shown), "pond": _pond(state, seat)}
        paper.add(partial(_seat, paper, SeatNames(position).wind(seat), words, rows, labels), 1.2)
    paper.add(partial(_legend, paper, state))


def tile_row(paper: Paper, slots: Sequence[Slot], x: float, top: float, room: float, labels: bool) -> float:
    length = sum(slot.gap + (ASPECT if slot.sideways else 1) for slot in slots)
    width = min(TILE * paper.zoom, (room - SEAM * len(slots)) / max(length, 1))
    bottom = top + width * ASPECT
    for slot in slots:
        left = x + slot.gap * width
        x = paper.tile(slot.tile, left, top, width, slot.sideways)
        if slot.called:
            paper.tag(say("handouts.called_mark"), left - 0.3, top - 1.7, LABEL._replace(points=5.5))
            paper.rule(left + 0.3, bottom - 0.1, x - left - 0.6, BLACK, 0.7)
        if labels and slot.tile:
            name = tile_label(slot.tile)
            paper.line(name, (left + x) / 2, bottom, TILE_LABEL, "centre")
        x += SEAM
    return bottom + (paper.line_height(TILE_LABEL) if labels else 1)


def _seat(
    paper: Paper,
    name: str,
    words: Sequence[str],
    rows: Mapping[str, Sequence[Slot]],
    labels: bool,
    top: float,
) -> float:
    x, y = paper.left + NAME_WIDTH, top
    below = paper.line(name, paper.left, top, STRONG)
    for word in words:
        below = paper.text(word, paper.left, below, NAME_WIDTH - 2, NOTE._replace(grey=BLACK))
    for row, slots in rows.items():
        paper.line(say(f"handouts.row.{row}"), x, y + 2, NOTE)
        y = tile_row(paper, slots, x + ROW_NAME_WIDTH, y, paper.width - NAME_WIDTH - ROW_NAME_WIDTH, labels)
    bottom = max(y, below) + 0.2
    paper.rule(paper.left, bottom, paper.width)
    return bottom


def _legend(paper: Paper, state: HandState, top: float) -> float:
    dora, ura = shown_indicators(state, after_win=True)
    name = say("table.dora_and_ura" if ura else "table.dora", count=state.indicators)
    paper.line(name, paper.left, top + 1.2, NOTE)
    x = paper.left + NAME_WIDTH + ROW_NAME_WIDTH
    for row in filter(None, (dora, ura)):
        for tile in row:
            x = paper.tile(tile, x, top, 4.8) + SEAM
        x += 2
    key = say("handouts.legend", mark=say("handouts.called_mark"))
    return max(top + 4.8 * ASPECT, paper.text(key, x + 4, top + 1.2, paper.left + paper.width - x - 4, NOTE))


def _hand(state: HandState, seat: int, shown: bool) -> list[Slot]:
    player, offer = state.players[seat], state.offer
    drawn = state.drawn if state.turn == seat else None
    resting = without(player.hand, drawn) if drawn else player.hand
    claimed = offer.tile if offer and state.result and seat in state.result.seats else None
    slots = [Slot(tile if shown else None) for tile in resting]
    if last := drawn or claimed:
        slots.append(Slot(last if shown else None, 0.35))
    for meld in player.melds:
        if meld.called:
            slots += [Slot(meld.called, 0.7, sideways=True), *map(Slot, meld.own)]
        else:
            slots += [Slot(None, 0.7), Slot(meld.own[1]), Slot(meld.own[3]), Slot(None)]
    return slots + [Slot(Tile(NORTH), 0.7 * (n == 0)) for n in range(player.norths)]


def _pond(state: HandState, seat: int) -> list[Slot]:
    return [
        Slot(discard.tile, 0.25 * (index > 0 and index % 6 == 0), discard.riichi, discard.call is not None)
        for index, discard in enumerate(state.players[seat].pond)
    ]
