"""The hands that have something to teach: draws, nagashi, near misses and abortive draws."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import ABORTS, DISCARDS, WINS, Outcome
from nagashi.engine.position import Position
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.imported import ImportedGame, ImportedHand

# The settlement decides what counts as near, so that the list and the explanation always agree.
_NEAR_MISSES = (
    Reason.SPOILED_BY_SIMPLE,
    Reason.SPOILED_BY_CALL,
    Reason.SPOILED_BY_OWN_CALL,
    Reason.CLEAN_BUT_WON,
    Reason.NAGASHI_NOT_PLAYED,
)


class FindingKind(StrEnum):
    """What a hand has to teach, the rarest first."""

    NAGASHI = auto()
    NEAR_MISS = auto()
    ABORT = auto()
    DRAW = auto()


class Finding(Struct, frozen=True):
    hand: int  # its index in the game
    position: Position
    outcome: Outcome
    kinds: tuple[FindingKind, ...]  # a near miss may be a draw as well
    seats: tuple[int, ...]  # whose nagashi or near miss it was

    @property
    def viewer(self) -> int:
        return self.seats[0] if self.seats else self.position.dealer


def finding_of(index: int, settlement: Settlement | None) -> Finding | None:
    if settlement is None:
        return None
    outcome = settlement.outcome
    missed = tuple(seat for step in settlement.find(*_NEAR_MISSES) for seat in step.seats)
    holds = {
        FindingKind.NAGASHI: outcome in (Outcome.NAGASHI, Outcome.TRIPLE_NAGASHI),
        FindingKind.NEAR_MISS: bool(missed),
        FindingKind.ABORT: outcome in ABORTS,
        FindingKind.DRAW: outcome is Outcome.EXHAUSTIVE,
    }
    kinds = tuple(kind for kind in FindingKind if holds[kind])
    seats = settlement.achievers or missed
    return Finding(index, settlement.ending.position, outcome, kinds, seats) if kinds else None


def findings_in_record(game: ImportedGame) -> Iterator[Finding]:
    """A record's findings. Ordinary wins, which are most of it, are not played through."""
    for index, hand in enumerate(game.hands):
        if not _ordinary_win(hand):
            found = finding_of(index, ReplayHand.following(hand, game.rules).settlement)
            yield from [found] if found else []


def _ordinary_win(hand: ImportedHand) -> bool:
    """A win after every player has discarded a simple."""
    spoiled = {m.seat for m in hand.moves if m.move in DISCARDS and not m.tiles[0].is_terminal_or_honor}
    won = hand.result is not None and hand.result.outcome in WINS
    return won and len(spoiled) == hand.deal.position.seats
