"""A game played elsewhere, in the engine's terms, whatever format it came in."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import WINS, Action, Dealt, Outcome
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.engine.wall import Wall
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
