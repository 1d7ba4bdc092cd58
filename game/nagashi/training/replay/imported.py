"""A game played elsewhere, in the engine's terms, whatever format it came in."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import WINS, Action, Dealt, Outcome
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile, notation, tile_set
from nagashi.engine.wall import HAND_SIZE, Wall, build_wall
from nagashi.errors import InputError


class RecordedResult(Struct, frozen=True):
    """How a hand came out. A record that stops short has neither a next hand nor final scores."""

    outcome: Outcome
    deltas: tuple[int, ...]
    tenpai: tuple[int, ...] | None  # None unless the wall ran out and the record says who was
    next: Position | None = None
    final_scores: tuple[int, ...] | None = None
    deltas_known: bool = True  # otherwise the record gives no payments, and the deltas are all 0
    later_scores: tuple[int, ...] | None = None  # the next that it gives, which need not be this hand's
    converted: bool = False  # a converter may have worked out the deltas, where the scores are the site's

    @property
    def scores(self) -> tuple[int, ...] | None:
        """After the hand."""
        return self.next.scores if self.next else self.final_scores


class FittedWall(Wall, frozen=True):
    """A wall with indicators that we chose, because a win counts more than its record shows."""

    known_dora: int
    known_ura: int


class ImportedHand(Struct, frozen=True):
    deal: Dealt
    moves: tuple[Action, ...]  # the public ones: no passes
    indicators: int  # how many of the wall's dora indicators the record shows
    result: RecordedResult | None  # None where the record stops in mid-hand
    shown: Wall | None = None  # each part of the wall as far as the record shows it; None if all is known
    number: int = 0  # its place in the record, from 0

    @property
    def fitted_dora(self) -> bool:
        """Whether its win counts an indicator of our choosing, so that the payment cannot be confirmed."""
        won = self.result is not None and self.result.outcome in WINS
        return won and isinstance(self.deal.wall, FittedWall)

    @property
    def lacks_dora(self) -> bool:
        """Whether the record leaves out even the first indicator."""
        return self.shown is not None and not self.shown.dora


class UnreadHand(Struct, frozen=True):
    """A hand that is left out of its game, with the parts of the InputError that says why."""

    number: int
    key: str
    details: dict[str, object]

    @property
    def error(self) -> InputError:
        return InputError(self.key, **self.details)


class RoomFit(Struct, frozen=True):
    """How a room's rules were worked out. With no hands to tell otherwise, they are the usual ones."""

    usual: Ruleset  # the site's ranked rules
    hands: tuple[int, ...]  # by number, those that the usual rules do not fit and the game's do
    changes: tuple[tuple[str, tuple[int, ...]], ...] = ()  # options, each with the hands that show it


class Guess(StrEnum):
    """What a record did not say, so that we had to choose."""

    RULES = auto()
    LENGTH = auto()
    RED_FIVES = auto()


class ImportedGame(Struct, frozen=True):
    rules: Ruleset  # those of the table where it was played
    hands: tuple[ImportedHand, ...]
    names: tuple[str, ...] = ()  # by seat, "" for a player without one; empty if the record names nobody
    guessed: tuple[Guess, ...] = ()
    cut_short: bool = False  # the file, or the play in it, breaks off
    unread: tuple[UnreadHand, ...] = ()
    fit: RoomFit | None = None  # None where the rules are known


def known_part(wall: Wall) -> Wall:
    """Without the indicators that we chose, which must never be shown or written as fact."""
    if isinstance(wall, FittedWall):
        return replace(wall, dora=wall.dora[: wall.known_dora], ura=wall.ura[: wall.known_ura])
    return wall


def shown_indicators(state: HandState, after_win: bool = False) -> tuple[Sequence[Tile], Sequence[Tile]]:
    """The dora indicators and, `after_win` in riichi, the ura beneath them."""
    wall, result = known_part(state.wall), state.result
    winners = result.seats if after_win and result and result.outcome in WINS else ()
    has_ura = state.rules.scoring.ura_dora and any(state.players[seat].in_riichi for seat in winners)
    return wall.dora[: state.indicators], wall.ura[: state.indicators * has_ura]


def unseen_places(hand: ImportedHand) -> list[int]:
    """Where, in the deal's `wall.tiles`, the tiles are that the record never showed."""
    wall, shown = hand.deal.wall, hand.shown or hand.deal.wall
    from_live_wall = len(shown.replacements[len(wall.replacements) :])
    places: list[int] = []
    start = sum(map(len, wall.hands))
    for part, seen, at_end in (
        (wall.live, shown.live, from_live_wall),
        (wall.replacements, shown.replacements, 0),
        (wall.dora, shown.dora, 0),
        (wall.ura, shown.ura, 0),
    ):
        places += range(start + len(seen), start + len(part) - at_end)
        start += len(part)
    return places


def fill_wall(shown: Wall, rules: Ruleset, shuffler: Random | None = None) -> Wall:
    """One full set of tiles that begins, in each of its parts, with those that a record shows.

    The rest are shuffled, and without a shuffler always alike.
    """
    full = tile_set(rules.seats, rules.reds)
    sizes = build_wall(full, rules.seats)
    if [len(hand) for hand in shown.hands] != [HAND_SIZE] * rules.seats:
        raise InputError("record_deal")
    if surplus := Counter(shown.tiles) - Counter(full):
        raise InputError("record_tile", tile=str(min(surplus)))
    unseen = sorted((Counter(full) - Counter(shown.tiles)).elements())
    (shuffler or Random(notation(shown.tiles))).shuffle(unseen)
    spare = iter(unseen)

    def filled(start: Sequence[Tile], like: Sequence[Tile], end: Sequence[Tile] = ()) -> tuple[Tile, ...]:
        if len(start) + len(end) > len(like):
            raise InputError("record_wall")
        return (*start, *islice(spare, len(like) - len(start) - len(end)), *end)

    dead = len(sizes.replacements)
    return Wall(
        hands=tuple(tuple(sorted(hand)) for hand in shown.hands),
        live=filled(shown.live, sizes.live, end=shown.replacements[dead:][::-1]),
        replacements=filled(shown.replacements[:dead], sizes.replacements),
        dora=filled(shown.dora, sizes.dora),
        ura=filled(shown.ura, sizes.ura),
    )
