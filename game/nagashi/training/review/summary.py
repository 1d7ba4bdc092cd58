"""A reviewed game in a few plain figures, for a player's progress."""

from collections import Counter
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import WINS, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.players.value import Factor, Grade
from nagashi.training.review.judging import DecisionKind, GameReview, JudgedMove


class MistakeKind(StrEnum):
    EFFICIENCY = auto()  # the speed or the worth of the hand
    DEFENCE = auto()
    CALLS = auto()  # kans too
    RIICHI = auto()
    ENDGAME = auto()  # tenpai at the draw, the deal, nagashi, aborts and the placing


_BY_DECISION = {
    DecisionKind.CALL: MistakeKind.CALLS,
    DecisionKind.KAN: MistakeKind.CALLS,
    DecisionKind.ABORT: MistakeKind.ENDGAME,
    DecisionKind.DECLARE: MistakeKind.ENDGAME,
}
_BY_FACTOR: dict[Factor | None, MistakeKind] = {
    Factor.SAFETY: MistakeKind.DEFENCE,
    Factor.LATER_SAFETY: MistakeKind.DEFENCE,
    Factor.WIN_CHANCE: MistakeKind.EFFICIENCY,
    Factor.WIN_VALUE: MistakeKind.EFFICIENCY,
    Factor.OTHERS_WINNING: MistakeKind.EFFICIENCY,
}


class ReviewSummary(Struct, frozen=True):
    mistakes: dict[MistakeKind, int]  # every kind has an entry
    hands: int  # those that reached their end
    wins: int
    deal_ins: int
    draws: int  # exhaustive ones
    tenpai_at_draw: int
    positions: tuple[PlayedHand, ...]  # the hand up to each of the costliest mistakes


def mistake_kind(move: JudgedMove) -> MistakeKind:
    played, best = move.assessment.played.action, move.assessment.best.action
    if move.kind is DecisionKind.RIICHI and played.move is not best.move:
        return MistakeKind.RIICHI
    return _BY_DECISION.get(move.kind) or _BY_FACTOR.get(move.assessment.factor, MistakeKind.ENDGAME)


def summarise(review: GameReview) -> ReviewSummary:
    seat, line = review.seat, review.line
    kinds = Counter(map(mistake_kind, review.graded(Grade.MISTAKE)))
    ended = [
        (hand, hand.end.result)
        for index, hand in enumerate(line.hands)
        if hand.end.result and (seat != line.seat or line.first_own_move(index) < len(hand.played.actions))
    ]
    claimed = [hand for hand, result in ended if result.outcome in WINS and seat in result.seats]
    fed = [hand for hand, result in ended if result.outcome is Outcome.RON and hand.end.turn == seat]
    drawn = [hand for hand, result in ended if result.outcome is Outcome.EXHAUSTIVE]
    return ReviewSummary(
        mistakes={kind: kinds[kind] for kind in MistakeKind},
        hands=len(ended),
        wins=sum(hand.played.settlement.deltas[seat] > 0 for hand in claimed),  # a head bump pays nothing
        deal_ins=len(fed),
        draws=len(drawn),
        tenpai_at_draw=sum(seat in (hand.played.settlement.tenpai or ()) for hand in drawn),
        positions=tuple(move.before for move in review.costliest if move.assessment.grade is Grade.MISTAKE),
    )
