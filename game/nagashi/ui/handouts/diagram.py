"""A table laid out for paper: for each seat, its hand and melds above its pond, all upright."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from nagashi.engine.position import Position
from nagashi.engine.readings import HandReading
from nagashi.engine.state import HandState
from nagashi.engine.tiles import NORTH, Meld, MeldKind, Tile, without
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, tile_label
from nagashi.text.sets import group_names
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.handouts.paper import BLACK, GREY, LABEL, NOTE, STRONG, Face, Paper
from nagashi.ui.kit.tile_art import ASPECT
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.geometry import POND_COLUMNS
from nagashi.ui.table.placement import called_place

NAME_WIDTH, ROW_NAME_WIDTH = 27.0, 10.0
WIND_WIDTH, GUTTER, SHORTEST_ROW = 12.0, 6.0, 14.0  # of a small table; the last is in tiles
TILE, SEAM = 6.2, 0.35
TILE_LABEL, GROUP_NAME = Face(5.5, grey=GREY), Face(7)
REMARK_POINTS = 8  # the least for a sentence, however the page has to shrink
APART, FILLER, BEFORE_FILLERS = 0.6, 0.75, 0.55  # in tiles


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
    judged: EndedTable | None = None,
) -> None:
    """`shown` are the seats whose hands lie face up, and `notes` go under a seat's name.

    The hands that are `judged` are split into their sets.
    """
    position = state.position
    for seat in position.from_east:
        words = [
            *([say("table.dealer")] if seat == position.dealer else []),
            *([say("table.riichi")] if state.players[seat].in_riichi else []),
            *([say("foul.dead_hand")] if state.players[seat].is_dead and not state.result else []),
            *(notes or {}).get(seat, ()),
        ]
        rows = {"hand": _hand(state, seat, seat in shown), "pond": _pond(state, seat)}
        split = None
        if judged and seat in judged.readings:
            split = partial(split_hand, paper, judged, seat, labels)
            norths = [Slot(Tile(NORTH))] * state.players[seat].norths
            rows = {**({"norths": norths} if norths else {}), "pond": rows["pond"]}
        paper.add(partial(_seat, paper, SeatNames(position).wind(seat), words, split, rows, labels), 1.2)
    gaps = judged and any(group.needs for ways in judged.readings.values() for group in ways[0].groups)
    legend = say("list.between_sentences").join([_pond_legend(), *[say("handouts.gap_legend")] * bool(gaps)])
    paper.add(partial(_dora_and_legend, paper, state, paper.left + NAME_WIDTH + ROW_NAME_WIDTH, legend))


def add_small_table(paper: Paper, state: HandState, shown: Collection[int], labels: bool) -> None:
    """A row for each seat, with the hand beside the pond and all tiles of one size."""
    seats, names = state.position.from_east, SeatNames(state.position)
    rows = [(_hand(state, seat, seat in shown), _pond(state, seat)) for seat in seats]
    hands, ponds = (max(SHORTEST_ROW, *map(_length, column)) for column in zip(*rows, strict=True))
    pitch = (paper.width - WIND_WIDTH - GUTTER) / (hands + ponds)
    lefts = paper.left + WIND_WIDTH, paper.left + WIND_WIDTH + hands * pitch + GUTTER

    def headings(top: float) -> float:
        paper.line(say("handouts.row.hand"), lefts[0], top, NOTE)
        return paper.line(say("handouts.row.pond"), lefts[1], top, NOTE)

    def row(seat: int, parts: Sequence[Sequence[Slot]], top: float) -> float:
        paper.line(names.wind(seat), paper.left, top + 0.8, LABEL)
        return max(
            tile_row(paper, slots, x, top, pitch * max(_length(slots), 1), labels)
            for slots, x in zip(parts, lefts, strict=True)
        )

    paper.add(headings, 1)
    for seat, parts in zip(seats, rows, strict=True):
        paper.add(partial(row, seat, parts), 1)
    marked = any(slot.called or slot.sideways for _, pond in rows for slot in pond)
    paper.add(partial(_dora_and_legend, paper, state, paper.left + NAME_WIDTH, _pond_legend() * marked), 2)


def _length(slots: Sequence[Slot]) -> float:
    """In tiles."""
    return sum(slot.gap + (ASPECT if slot.sideways else 1) for slot in slots)


def tile_row(paper: Paper, slots: Sequence[Slot], x: float, top: float, room: float, labels: bool) -> float:
    width = min(TILE * paper.zoom, (room - SEAM * len(slots)) / max(_length(slots), 1))
    bottom = top + width * ASPECT
    for slot in slots:
        left = x + slot.gap * width
        x = paper.tile(slot.tile, left, top, width, slot.sideways)
        if slot.called:
            paper.tag(say("handouts.called_mark"), left - 0.3, top - 1.7, LABEL._replace(points=5.5))
            paper.rule(left + 0.3, bottom - 0.1, x - left - 0.6, BLACK, 0.7)
        if labels and slot.tile:
            _label(paper, slot.tile, (left + x) / 2, bottom)
        x += SEAM
    return bottom + (paper.line_height(TILE_LABEL) if labels else 1)


def _label(paper: Paper, tile: Tile, x: float, foot: float) -> None:
    """Nearer to its own tile than to the row below."""
    paper.line(tile_label(tile), x, foot - 0.35, TILE_LABEL, "centre")


def split_hand(paper: Paper, table: EndedTable, seat: int, labels: bool, x: float, top: float) -> float:
    """Each reading, from `x` to the right margin, and what a noten hand lacks."""
    room = paper.right - x
    for reading in table.readings[seat]:
        top = _reading_row(paper, reading, x, top, room, labels)
    if seat in table.won or seat in table.waiting:
        return top
    face = Face(REMARK_POINTS / min(paper.zoom, 1))
    return paper.text(table.remark_on(seat), x, top - 0.6, room, face) + 0.4


def _reading_row(
    paper: Paper, reading: HandReading, x: float, top: float, room: float, labels: bool
) -> float:
    """The groups apart, each over its name. The tiles that fill a gap are smaller, after a plus."""
    lengths = [
        len(group.tiles) + BEFORE_FILLERS * bool(group.needs) + FILLER * len(group.needs)
        for group in reading.groups
    ]
    width = min(TILE * paper.zoom, room / (sum(lengths) + APART * len(lengths)))
    foot = top + width * ASPECT
    below = foot + (paper.line_height(TILE_LABEL) if labels else 0.5)

    def put(tile: Tile | None, left: float, size: float) -> float:
        right = paper.tile(tile, left, foot - size * ASPECT, size)
        if labels and tile:
            _label(paper, tile, (left + right) / 2, foot)
        return right

    for group, name, length in zip(reading.groups, group_names(reading), lengths, strict=True):
        closed, left = group.meld is MeldKind.CLOSED_KAN, x
        for tile in (None, *group.tiles[2:], None) if closed else group.tiles:
            left = put(tile, left, width)
        if group.needs:
            left += BEFORE_FILLERS * width
            paper.line("+", left - BEFORE_FILLERS * width / 2, foot - width, LABEL, "centre")
        for kind in group.needs:
            left = put(Tile(kind), left, FILLER * width)
        paper.rule(x, below, length * width, BLACK, 0.45 if group.wait and reading.is_ready else 0.15)
        paper.line(name, x + length * width / 2, below, GROUP_NAME, "centre")
        x += max((length + APART) * width, paper.width_of(name, GROUP_NAME) / 2 + (length + 1) * width / 2)
    return below + paper.line_height(GROUP_NAME) + 0.6


def _seat(
    paper: Paper,
    name: str,
    words: Sequence[str],
    split: Callable[[float, float], float] | None,
    rows: Mapping[str, Sequence[Slot]],
    labels: bool,
    top: float,
) -> float:
    x, y = paper.left + NAME_WIDTH, top
    below = paper.line(name, paper.left, top, STRONG)
    for word in words:
        below = paper.text(word, paper.left, below, NAME_WIDTH - 2, NOTE._replace(grey=BLACK))
    if split:
        paper.line(say("handouts.row.hand"), x, y + 2, NOTE)
        y = split(x + ROW_NAME_WIDTH, y)
    for row, slots in rows.items():
        paper.line(say(f"handouts.row.{row}"), x, y + 2, NOTE)
        y = tile_row(paper, slots, x + ROW_NAME_WIDTH, y, paper.width - NAME_WIDTH - ROW_NAME_WIDTH, labels)
    bottom = max(y, below) + 0.2
    paper.rule(paper.left, bottom, paper.width)
    return bottom


def _pond_legend() -> str:
    return say("handouts.legend", mark=say("handouts.called_mark"))


def _dora_and_legend(paper: Paper, state: HandState, x: float, legend: str, top: float) -> float:
    dora, ura = shown_indicators(state, after_win=True)
    name = say("table.dora_and_ura" if ura else "table.dora", count=state.indicators)
    x = max(x, paper.left + paper.width_of(name, NOTE) + 2)
    paper.line(name, paper.left, top + 1.2, NOTE)
    for row in filter(None, (dora, ura)):
        for tile in row:
            x = paper.tile(tile, x, top, 4.8) + SEAM
        x += 2
    return max(top + 4.8 * ASPECT, paper.text(legend, x + 4, top + 1.2, paper.right - x - 4, NOTE))


def _hand(state: HandState, seat: int, shown: bool) -> list[Slot]:
    player, offer = state.players[seat], state.offer
    drawn = state.drawn if state.turn == seat else None
    resting = without(player.hand, drawn) if drawn else player.hand
    claimed = offer.tile if offer and state.result and seat in state.result.seats else None
    slots = [Slot(tile if shown else None) for tile in resting]
    if last := drawn or claimed:
        slots.append(Slot(last if shown else None, 0.35))
    for meld in player.melds:
        first, *rest = _meld(state.position, seat, meld)
        slots += [first._replace(gap=0.7), *rest]
    return slots + [Slot(Tile(NORTH), 0.7 * (n == 0)) for n in range(player.norths)]


def _meld(position: Position, seat: int, meld: Meld) -> list[Slot]:
    """As it lies on a table."""
    own = [Slot(tile) for tile in meld.own]
    if meld.source is None:
        return [Slot(None), own[1], own[3], Slot(None)]
    fed = [Slot(meld.called, sideways=True)]
    if meld.kind is MeldKind.ADDED_KAN:
        fed.append(own.pop()._replace(sideways=True))
    at = called_place(position, seat, meld.source, len(own))
    return [*own[:at], *fed, *own[at:]]


def _pond(state: HandState, seat: int) -> list[Slot]:
    return [
        Slot(
            discard.tile,
            0.25 * (index > 0 and index % POND_COLUMNS == 0),
            discard.riichi,
            discard.call is not None,
        )
        for index, discard in enumerate(state.players[seat].pond)
    ]
