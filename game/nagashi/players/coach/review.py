"""A verdict on a move that has been made, from the view that the player had."""

from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import DISCARDS, Action
from nagashi.engine.lamp import would_spoil
from nagashi.engine.view import SeatView
from nagashi.players.bots.levels import Level
from nagashi.players.coach.advice import Advice, AdviceReason, Point
from nagashi.players.coach.deciding import advise
from nagashi.players.coach.discards import Discards

_NOTICEABLE_LOSS = 60  # average points
_NOTICEABLY_FEWER = 0.9  # as a share of the useful tiles
_NOTICEABLE_USE = 2.0  # on the scale of `Reading.worth`, where a dora is a little more
_TOO_LATE_TO_SAY = (AdviceReason.ENDS_LONG_SHOT, AdviceReason.ENDS_OUTWEIGHED, AdviceReason.CANNOT_KEEP)


class Agreement(StrEnum):
    SAME = auto()
    AS_GOOD = auto()
    OTHER = auto()


class Review(Struct, frozen=True):
    played: Action
    grade: Agreement
    advice: Advice
    cost: Point | None = None


def review(view: SeatView, played: Action, practising: bool = False, level: Level = Level.STANDARD) -> Review:
    hint = advise(view, practising, level)
    advised = hint.action
    advice = Advice(advised, tuple(point for point in hint.points if point.reason not in _TOO_LATE_TO_SAY))
    if played == advised:
        return Review(played, Agreement.SAME, advice)
    chasing = advice.points[0].reason in (AdviceReason.CHASE, AdviceReason.PRACTISE)
    if chasing and would_spoil(view, played):
        return Review(played, Agreement.OTHER, advice, Point(AdviceReason.COST_NAGASHI))
    if played.move not in DISCARDS or advised.move not in DISCARDS:
        return Review(played, Agreement.OTHER, advice)
    discards = Discards(view)
    if cost := _cost(discards, played, advised, shape_matters=not (chasing or discards.out_of_time)):
        return Review(played, Agreement.OTHER, advice, cost)
    mine, theirs = (discards.reading.worth(action.tiles[0]) for action in (played, advised))
    alike = chasing or discards.out_of_time or mine - theirs < _NOTICEABLE_USE
    return Review(
        played, Agreement.AS_GOOD if alike and played.move is advised.move else Agreement.OTHER, advice
    )


def _cost(discards: Discards, played: Action, advised: Action, shape_matters: bool) -> Point | None:
    mine, theirs = (discards.appraisals[action.tiles[0]] for action in (played, advised))
    if mine.loss > theirs.loss + _NOTICEABLE_LOSS:
        exposed = tuple(threat.seat for threat in discards.threats if mine.tile.kind not in threat.safe)
        return Point(AdviceReason.COST_DANGER, mine.tile, exposed)
    if shape_matters and mine.left.shanten > theirs.left.shanten:
        return Point(AdviceReason.COST_STEP, mine.tile)
    fewer = mine.left.copies < _NOTICEABLY_FEWER * theirs.left.copies
    if shape_matters and mine.left.shanten == theirs.left.shanten and fewer:
        return Point(AdviceReason.COST_TILES, mine.tile, copies=theirs.left.copies - mine.left.copies)
    return None
