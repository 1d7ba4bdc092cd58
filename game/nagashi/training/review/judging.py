"""Finding a seat's decisions in a line, and having the coach judge each."""

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from nagashi.engine import legal
from nagashi.engine.events import CLAIMS, FOUL_MOVES, KAN_MOVES, Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import without
from nagashi.engine.view import SeatView, view_for
from nagashi.players.coach import Advice, verdict_on
from nagashi.players.value import Assessment, Grade, assess, evaluate
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.lines import ReplayLine

COSTLIEST = 3
_STANDING_OFFERS = (Move.CLOSED_KAN, Move.ADDED_KAN, Move.NORTH)  # open again on the next turn


class DecisionKind(StrEnum):
    DISCARD = auto()
    CALL = auto()
    RIICHI = auto()
    KAN = auto()
    NORTH = auto()
    WIN = auto()
    ABORT = auto()
    DECLARE = auto()


class JudgedMove(Struct, frozen=True):
    hand: int  # its place in the line
    moment: int  # of that hand's replay
    before: PlayedHand  # the hand up to the decision
    assessment: Assessment
    advice: Advice  # what the coach says of it

    @property
    def view(self) -> SeatView:
        return self.advice.view

    @property
    def turn(self) -> int:
        """Counted by the seat's discards. A call belongs to the turn that it would begin."""
        return len(self.view.me.pond) + (not self.before.at_end.exhausted)

    @property
    def holds_back_riichi(self) -> bool:
        """Whether riichi was advised, and could have been declared with the very tile that was discarded."""
        played, best = self.assessment.played.action, self.assessment.best.action
        could = Action(played.seat, Move.RIICHI, played.tiles) in self.view.choices
        return best.move is Move.RIICHI and played.move is Move.DISCARD and could

    @property
    def kind(self) -> DecisionKind:
        """What the played and the advised move are about."""
        played = self.assessment.played.action.move
        moves = {played, self.assessment.best.action.move}
        kinds = (
            (DecisionKind.WIN, moves & {Move.RON, Move.TSUMO}),
            (DecisionKind.CALL, self.view.offer),
            (DecisionKind.DECLARE, moves & {Move.TENPAI, Move.NOTEN}),
            (DecisionKind.ABORT, Move.NINE_TERMINALS in moves),
            (DecisionKind.RIICHI, played is Move.RIICHI or self.holds_back_riichi),
            (DecisionKind.KAN, moves.intersection(KAN_MOVES)),
            (DecisionKind.NORTH, Move.NORTH in moves),
        )
        return next((kind for kind, fits in kinds if fits), DecisionKind.DISCARD)


@dataclass(frozen=True, eq=False)
class GameReview:
    line: ReplayLine
    seat: int
    moves: tuple[JudgedMove, ...]  # in the order of play

    def graded(self, grade: Grade) -> list[JudgedMove]:
        return [move for move in self.moves if move.assessment.grade is grade]

    @cached_property
    def costliest(self) -> list[JudgedMove]:
        """Mistakes come before doubtful moves, and one that was repeated is listed once. No good move is."""
        worst: dict[Hashable, JudgedMove] = {}
        for grade in (Grade.MISTAKE, Grade.DOUBTFUL):
            for move in sorted(self.graded(grade), key=lambda move: -move.assessment.cost):
                worst.setdefault(_question(move), move)
        return list(worst.values())[:COSTLIEST]

    def repeats(self, move: JudgedMove) -> int:
        """How many other faults a listed one stands for."""
        return self._faults[_question(move)] - 1

    @cached_property
    def _faults(self) -> Counter[Hashable]:
        return Counter(_question(move) for move in self.moves if move.assessment.grade is not Grade.GOOD)

    def in_hand(self, hand: int) -> list[JudgedMove]:
        return [move for move in self.moves if move.hand == hand]


def _question(move: JudgedMove) -> Hashable:
    """The same for a choice that comes round with each draw, whether as an offer or with the same hand."""
    played, best = move.assessment.played.action, move.assessment.best.action
    if move.holds_back_riichi or (played.move is Move.DISCARD and best.move in _STANDING_OFFERS):
        return move.hand, best.move
    return move.hand, tuple(sorted(without(move.view.me.hand, *played.tiles))), played.move, best.move


def reviewing(line: ReplayLine, seat: int) -> Generator[float, None, GameReview]:
    """Yields its progress, from 0 to 1, after each decision."""
    moves = []
    for index, hand in enumerate(line.hands):
        played = hand.played
        for node in _decisions(hand, seat, line.first_own_move(index) if seat == line.seat else 0):
            view, action = view_for(played.states[node], seat), played.actions[node]
            evaluation = evaluate(view)
            assessment, advice = assess(evaluation, action), verdict_on(view, evaluation, action)
            moment = sum(moment.moves <= node for moment in hand.moments) - 1
            moves.append(JudgedMove(index, moment, played.upto(node), assessment, advice))
            yield (index + node / len(played.actions)) / len(line.hands)
    return GameReview(line, seat, tuple(moves))


def _decisions(hand: ReplayHand, seat: int, start: int) -> Iterator[int]:
    if hand.recorded and hand.recorded.lacks_dora:  # the coach would weigh a dora of our own making
        return
    played = hand.played
    for node, action in enumerate(played.actions):
        if action.seat == seat and action.move in FOUL_MOVES:
            return  # it was no choice on offer, and the coach would go on valuing a hand that cannot win
        if node >= start and action.seat == seat and len(legal.choices(played.states[node], seat)) > 1:
            unrecorded = hand.recorded is not None and action.move is Move.PASS
            if not (unrecorded and _may_have_claimed(played, node)):
                yield node


def _may_have_claimed(played: PlayedHand, node: int) -> bool:
    """Whether another seat's claim would have overruled this one's, so that a record shows neither way."""
    state, seat = played.states[node], played.actions[node].seat
    answers = (*state.answers, *played.actions[node : node + len(state.asked)])
    strongest = min(CLAIMS.index(claim.move) for claim in legal.claims(state, seat))
    return any(answer.move in CLAIMS[: strongest + 1] for answer in answers)
