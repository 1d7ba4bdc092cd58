"""What someone asks of a scenario. Anything left unsaid is the builder's to choose.

Seats are named by wind. Places in a pond count from 1, or back from -1 for the last discard.
"""

from enum import IntEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Move, Outcome
from nagashi.engine.position import HANCHAN, RIICHI_STICK, Position
from nagashi.engine.red_fives import tile_under
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import MeldKind, Tile, meld_kind
from nagashi.engine.wall import HAND_SIZE

KAN_KINDS = (MeldKind.OPEN_KAN, MeldKind.ADDED_KAN, MeldKind.CLOSED_KAN)
RONS = (Outcome.RON, Outcome.TRIPLE_RON)
ON_A_DRAW = (Outcome.TSUMO, Outcome.NINE_TERMINALS, Outcome.CHOMBO)  # a chombo is built as a false tsumo
SHOWS_DRAW = (Move.TSUMO, Move.FALSE_WIN)  # the tile drawn for these stays beside the hand
FIRST_GO_AROUND = (Outcome.NINE_TERMINALS, Outcome.FOUR_WINDS)


class Wind(IntEnum):
    EAST = 0
    SOUTH = 1
    WEST = 2
    NORTH = 3

    def __str__(self) -> str:
        return self.name.title()


class CallWish(Struct, frozen=True):
    """One of this seat's discards is called."""

    at: int | None = None
    by: Wind | None = None
    kind: MeldKind | None = None  # CHI, PON or OPEN_KAN


class MeldWish(Struct, frozen=True):
    kind: MeldKind | None = None  # None: an open meld of whatever kind the tiles make
    tiles: tuple[Tile, ...] = ()
    source: Wind | None = None
    at: int | None = None  # the called tile's place in the source's pond
    turn: int | None = None  # a closed or added kan comes just before this discard of the seat's own


class SeatWish(Struct, frozen=True):
    """What is asked of one seat: `hand` and `draws` at the stop, and the rest at the hand's end."""

    hand: tuple[Tile, ...] = ()  # all or some of the concealed tiles; one too many is the tile just drawn
    draws: tuple[Tile, ...] = ()  # the next ones, starting with a tile just drawn
    pond: tuple[Tile | None, ...] = ()  # its beginning; None leaves a place open
    discards: int | None = None  # the length of the whole pond
    clean: bool | None = None  # the pond alone: the seat's own calls are for the ruleset to judge
    only_simple: int | None = None  # clean but for a simple at this place
    only_called: int | None = None  # clean but for a call on this place
    called: tuple[CallWish, ...] = ()
    melds: tuple[MeldWish, ...] = ()
    norths: tuple[int, ...] = ()  # a north is set aside just before each of these discards
    tenpai: bool | None = None
    declares_noten: bool = False
    riichi: bool = False
    riichi_at: int | None = None
    dead: bool = False  # from the seat's last turn on; `tenpai` is then only about its shape

    @property
    def noten_riichi(self) -> bool:
        return self.tenpai is False and (self.riichi or self.riichi_at is not None)

    @property
    def may_win(self) -> bool:
        return self.tenpai is not False and not self.dead

    @property
    def keeps_pond(self) -> bool:
        """Whether the pond is clean, or clean but for the named places."""
        return bool(self.clean or self.only_simple or self.only_called)

    @property
    def least_discards(self) -> int:
        places = (self.discards, self.only_simple, self.riichi_at, *(call.at for call in self.called))
        return max(len(self.pond), *(abs(place or 0) for place in places))


class Wishes(Struct, frozen=True):
    """What is asked of a hand: facts about each seat, the table, the stop and the ending."""

    east: SeatWish = SeatWish()
    south: SeatWish = SeatWish()
    west: SeatWish = SeatWish()
    north: SeatWish = SeatWish()
    round: Wind = Wind.EAST
    dealer: int = 0  # the seat that is East: 2 in the third hand of a round
    length: int = HANCHAN
    scores: tuple[int, ...] = ()  # from East, at the deal
    honba: int = 0
    sticks: int = 0  # left over from earlier hands
    dora_indicators: tuple[Tile, ...] = ()
    tiles_left: int | None = None  # stop at the draw that leaves this many
    turns_left: int | None = None  # or stop when `turns_of` is to move and has this many turns to play
    turns_of: Wind = Wind.EAST
    ending: Outcome | None = None  # None is built as an exhaustive draw
    ends_at: int | None = None  # the tiles left at the end: 0 is the very last tile
    declarers: tuple[Wind, ...] = ()  # of ron, tsumo, nine terminals or a false win
    discarder: Wind | None = None  # of the hand's last discard
    winning_tile: Tile | None = None

    def of(self, wind: int) -> SeatWish:
        return (self.east, self.south, self.west, self.north)[wind]

    def with_seat(self, wind: int, **changes: Any) -> "Wishes":
        return replace(self, **{Wind(wind).name.lower(): replace(self.of(wind), **changes)})

    def states(self, tile: Tile) -> bool:
        """Whether a tile of this kind is stated as a draw, a discard, part of a meld or the winning tile."""
        stated = [self.winning_tile]
        for seat in map(self.of, Wind):
            stated += [*seat.draws, *seat.pond, *(own for meld in seat.melds for own in meld.tiles)]
        return any(other and other.kind == tile.kind for other in stated)

    @property
    def stops_early(self) -> bool:
        return self.tiles_left is not None or self.turns_left is not None

    @property
    def winners(self) -> tuple[Wind, ...]:
        return () if self.ending in (Outcome.NINE_TERMINALS, Outcome.CHOMBO) else self.declarers


def winds(rules: Ruleset) -> list[Wind]:
    return list(Wind)[: rules.seats]


def position_of(wishes: Wishes, rules: Ruleset) -> Position:
    """Without stated scores, the leftover sticks have come out of the starting scores, from East on."""
    seats = rules.seats
    scores = wishes.scores or [
        rules.game.start - RIICHI_STICK * len(range(wind, wishes.sticks, seats)) for wind in range(seats)
    ]
    by_seat = tuple(scores[(seat - wishes.dealer) % seats] for seat in range(seats))
    return Position(by_seat, wishes.dealer, int(wishes.round), wishes.honba, wishes.sticks, wishes.length)


def index_of(place: int, length: int) -> int:
    return place - 1 if place > 0 else length + place


def fits(wished: Tile, tile: Tile) -> bool:
    """A wish for a five is met by a red one too, since the fourth five has to be red."""
    return wished.kind == tile.kind and tile.red >= wished.red


def spelt_out(wishes: Wishes, rules: Ruleset) -> Wishes:
    """The same wishes with what they imply written down, in this ruleset's tiles."""

    def plain(tiles: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(tile and tile_under(tile, rules) for tile in tiles)

    wishes = replace(
        wishes, dora_indicators=plain(wishes.dora_indicators), winning_tile=plain((wishes.winning_tile,))[0]
    )
    for wind in winds(rules):
        seat = wishes.of(wind)
        wishes = wishes.with_seat(
            wind,
            hand=plain(seat.hand),
            draws=plain(seat.draws),
            pond=plain(seat.pond),
            called=_with_only_call(seat),
            melds=tuple(
                replace(m, kind=m.kind or meld_kind(m.tiles), tiles=plain(m.tiles)) for m in seat.melds
            ),
            riichi=seat.riichi or seat.riichi_at is not None or wishes.ending is Outcome.FOUR_RIICHI,
        )
        wishes = _without_spare_tile(wishes, wind)
        if (
            wishes.of(wind).draws
            and wishes.ending in ON_A_DRAW
            and not (wishes.stops_early or wishes.declarers)
        ):
            wishes = replace(wishes, declarers=(wind,))
    return wishes


def _with_only_call(seat: SeatWish) -> tuple[CallWish, ...]:
    if seat.only_called is None:
        return seat.called
    first, *rest = seat.called or (CallWish(),)
    return (replace(first, at=first.at or seat.only_called), *rest)


def _without_spare_tile(wishes: Wishes, wind: Wind) -> Wishes:
    """The last tile of a hand that has one too many is the tile just drawn or won on."""
    seat = wishes.of(wind)
    if not seat.hand or len(seat.hand) + 3 * len(seat.melds) != HAND_SIZE + 1:
        return wishes
    if wishes.stops_early or wishes.ending in ON_A_DRAW:
        return wishes.with_seat(wind, hand=seat.hand[:-1], draws=(seat.hand[-1], *seat.draws))
    if wishes.ending in RONS and wishes.winning_tile in (None, seat.hand[-1]):
        declarers = tuple(dict.fromkeys((*wishes.declarers, wind)))
        wishes = replace(wishes, winning_tile=seat.hand[-1], declarers=declarers)
        return wishes.with_seat(wind, hand=seat.hand[:-1])
    return wishes
