"""Every tile on the table with its place."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.engine.position import Position
from nagashi.engine.state import HandState, Player
from nagashi.engine.tiles import NORTH, Meld, MeldKind, Tile, without
from nagashi.engine.view import SeatView
from nagashi.ui.kit.tile_art import ASPECT
from nagashi.ui.table.geometry import OTHER_TILE, OWN_MELD_TILE, OWN_TILE, POND_COLUMNS, POND_ROWS, Geometry


class Zone(StrEnum):
    HAND = auto()
    POND = auto()
    MELD = auto()


Key = tuple[object, ...]
_UNSEEN = Tile(0)  # stands in for each tile of a hand that is not known, and always lies face down


class Placed(NamedTuple):
    key: Key  # the same tile has the same key from one state to the next
    zone: Zone
    seat: int
    order: int  # in the hand or pond, or the number of its meld
    tile: Tile
    centre: Vector2
    width: float
    turn: float  # quarter turns
    face: float = 1  # 0 is face down; in between it is turning over
    origin: Key | None = None  # where it slides from when it first appears
    ghost_toward: Vector2 | None = None  # a called discard, and the direction of its caller
    shade: float = 0
    mark: str | None = None  # the colour of an outline
    zoom: float = 1
    from_draw: bool = False  # a tsumogiri
    opacity: float = 1

    @property
    def rect(self) -> FRect:
        short, long = self.width, self.width * ASPECT
        w, h = (long, short) if round(self.turn) % 2 else (short, long)
        return FRect(self.centre.x - w / 2, self.centre.y - h / 2, w, h)


class _Slot(NamedTuple):
    """A tile in a seat's row, before the row is fitted to the table."""

    key: Key
    zone: Zone
    order: int
    tile: Tile
    width: float
    gap: float = 0
    sideways: bool = False
    stacked: bool = False  # lies on the inner side of the slot before it
    face: float = 1
    origin: Key | None = None


class Arrangement:
    """The tiles of one moment, placed again only when the window or the open hands change."""

    def __init__(self, known: HandState | SeatView | None) -> None:
        self._known, self._placed = known, dict[object, list[Placed]]()

    def __call__(self, geometry: Geometry, shown: Collection[int]) -> list[Placed]:
        if (key := (geometry, frozenset(shown))) not in self._placed:
            self._placed = {key: place(self._known, geometry, shown) if self._known else []}
        return self._placed[key]


def place(known: HandState | SeatView, geometry: Geometry, shown: Collection[int]) -> list[Placed]:
    """`shown` are the seats whose hands lie face up. A seat's view can show only its own."""
    placed: list[Placed] = []
    for seat, player in enumerate(known.players):
        tiles, drawn = _hand(known, seat)
        slots = _hand_slots(tiles, seat, drawn, seat in shown, seat == geometry.viewer)
        slots += _meld_slots(known, seat, OWN_MELD_TILE if seat == geometry.viewer else OTHER_TILE)
        placed += _row(tuple(slots), seat, geometry)
        placed += _pond(player, seat, geometry, None if seat in shown else len(tiles) // 2)
    return placed


def _hand(known: HandState | SeatView, seat: int) -> tuple[list[Tile], bool]:
    """The concealed tiles in their order on the table, and whether the last was just drawn."""
    player = known.players[seat]
    if isinstance(known, SeatView) and seat != known.seat:
        discarded_at = player.pond[-1].at if player.pond else 0
        just_called = any(meld.at > discarded_at and not meld.is_kan for meld in player.melds[-1:])
        return [_UNSEEN] * known.hand_sizes[seat], known.must_discard(seat) and not just_called
    if known.drawn and known.turn == seat:
        return [*without(player.hand, known.drawn), known.drawn], True
    return list(player.hand), False


def first_place(state: HandState, placed: Placed) -> int:
    """Where the first copy of this tile stands in its hand."""
    return _hand(state, placed.seat)[0].index(placed.tile)


def pond_key(seat: int, index: int) -> Key:
    return Zone.POND, seat, index


def _hand_slots(tiles: list[Tile], seat: int, drawn: bool, shown: bool, own: bool) -> list[_Slot]:
    width, slots = OWN_TILE if own else OTHER_TILE, []
    for index, tile in enumerate(tiles):
        # A hidden hand is keyed by position, or its sorting would give tiles away.
        key = (seat, tile, tiles[:index].count(tile)) if shown else (seat, index)
        gap = 0.3 * width if drawn and index == len(tiles) - 1 else 0
        slots.append(_Slot(key, Zone.HAND, index, tile, width, gap, face=shown))
    return slots


def _meld_slots(state: HandState | SeatView, seat: int, width: float) -> list[_Slot]:
    """Melds grow leftwards from the owner's right, after any norths."""
    player, slots = state.players[seat], []
    for number, meld in reversed(list(enumerate(player.melds))):
        for n, slot in enumerate(_one_meld(state, seat, meld, number, width)):
            slots.append(slot._replace(gap=0.25 * width) if n == 0 else slot)
    for n in range(player.norths):
        slots.append(
            _Slot((seat, "north", n), Zone.MELD, -1, Tile(NORTH), OTHER_TILE, 0.4 * width * (n == 0))
        )
    if slots:
        slots[0] = slots[0]._replace(gap=0.6 * width)
    return slots


def _one_meld(state: HandState | SeatView, seat: int, meld: Meld, number: int, width: float) -> list[_Slot]:
    own = [
        _Slot((Zone.MELD, seat, number, n), Zone.MELD, number, tile, width) for n, tile in enumerate(meld.own)
    ]
    if meld.source is None or meld.called is None:
        # The outer two lie face down, so a red five, which sorts last, moves inside.
        return [own[0]._replace(face=0), own[1], own[3], own[2]._replace(face=0)]
    pond = state.players[meld.source].pond
    taken = next(index for index, discard in enumerate(pond) if discard.call and discard.call.at == meld.at)
    origin = pond_key(meld.source, taken)
    fed = [
        _Slot((Zone.MELD, seat, number), Zone.MELD, number, meld.called, width, sideways=True, origin=origin)
    ]
    if meld.kind is MeldKind.ADDED_KAN:
        # Only the viewer has room to lay it behind the called tile. The others lay it alongside.
        fed.append(own.pop()._replace(sideways=True, stacked=width == OWN_MELD_TILE))
    at = called_place(state.position, seat, meld.source, len(own))
    return [*own[:at], *fed, *own[at:]]


def called_place(position: Position, seat: int, source: int, upright: int) -> int:
    """How many of a meld's upright tiles lie left of the sideways one, which shows who fed it."""
    return 0 if position.after(source) == seat else upright if position.after(seat) == source else 1


# A move changes one or two seats, and the others' tiles need not be placed again.
@lru_cache(maxsize=16)
def _row(slots: tuple[_Slot, ...], seat: int, geometry: Geometry) -> list[Placed]:
    def length(slot: _Slot) -> float:
        return 0 if slot.stacked else slot.width * (ASPECT if slot.sideways else 1)

    # Room is always kept for a drawn tile, so that the hand does not shift with each draw.
    hand = [slot for slot in slots if slot.zone is Zone.HAND]
    drawn_room = 1.3 * hand[0].width
    kept = drawn_room - hand[-1].gap - (length(hand[-1]) if len(hand) % 3 == 2 else 0)
    total = sum(slot.gap + length(slot) for slot in slots) + kept
    low, high = geometry.hand_span(seat)
    fit = min(1, (high - low) / total)
    cursor = max(low, min(-total * fit / 2 + drawn_room / 3, high - total * fit))
    edge, right = geometry.hand_distance(seat) + hand[0].width * ASPECT / 2, 0.0
    row = []
    for slot in slots:
        width = slot.width * fit
        if not slot.stacked:
            right = cursor + (slot.gap + length(slot) / 2) * fit
            cursor += (slot.gap + length(slot) + kept * (slot is hand[-1])) * fit
        out = edge - (width / 2 if slot.sideways else width * ASPECT / 2) - slot.stacked * width
        centre, turn = geometry.point(seat, right, out), geometry.side(seat) + slot.sideways
        row.append(
            Placed(
                slot.key, slot.zone, seat, slot.order, slot.tile, centre, width, turn, slot.face, slot.origin
            )
        )
    return row


@lru_cache(maxsize=16)
def _pond(player: Player, seat: int, geometry: Geometry, from_place: int | None) -> list[Placed]:
    """`from_place` is where a discard is seen to leave a hidden hand."""
    # If the riichi tile is called, the next discard that stays lies sideways in its stead.
    declared = next((n for n, discard in enumerate(player.pond) if discard.riichi), len(player.pond))
    marker = next((n for n, d in enumerate(player.pond) if n >= declared and d.call is None), None)
    places = _pond_places([n == marker for n in range(len(player.pond))], seat, geometry)
    pond = []
    for index, (discard, (centre, width, turn)) in enumerate(zip(player.pond, places, strict=True)):
        caller = discard.called_by
        toward = None if caller is None else geometry.point(caller, 0, 1) - geometry.middle
        origin = None if from_place is None or discard.from_draw else (seat, from_place)
        lying = Placed(pond_key(seat, index), Zone.POND, seat, index, discard.tile, centre, width, turn)
        pond.append(lying._replace(origin=origin, ghost_toward=toward, from_draw=discard.from_draw))
    return pond


def _pond_places(
    sideways: Sequence[bool], seat: int, geometry: Geometry
) -> Iterator[tuple[Vector2, float, int]]:
    """Rows of six, with the third running on to the end of the seat's territory.

    A side seat then has room for a fourth row. The others have none, so their third row's tiles shrink.
    """
    side, half, reach = geometry.side(seat), geometry.pond_half, geometry.pond_reach(seat)
    lengths = [geometry.pond_tile * (ASPECT if turned else 1) for turned in sideways]
    third, row, right, fit = POND_COLUMNS * (POND_ROWS - 1), 0, -half, 1.0
    for index, (turned, length) in enumerate(zip(sideways, lengths, strict=True)):
        if index == third and side % 2 == 0:
            fit = min(1, (reach + half) / sum(lengths[third:]))
        if index in (POND_COLUMNS, third) or (index > third and side % 2 and right + length > reach):
            row, right = row + 1, -half
        out = geometry.pond_start(seat) + (row + fit / 2) * geometry.row_pitch
        yield geometry.point(seat, right + fit * length / 2, out), fit * geometry.pond_tile, side + turned
        right += fit * length
