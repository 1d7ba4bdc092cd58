"""A review in words. What the coach says of each move is in `coach`."""

from nagashi.engine.events import CALLS, DISCARDS, WIN_MOVES, Move
from nagashi.players.value import Factor, Grade
from nagashi.text.catalogue import say, signed
from nagashi.text.coach import cautions, reason
from nagashi.text.names import SeatNames, capital, hand_name
from nagashi.training.review.judging import GameReview, JudgedMove

_FOR_THE_WIN = (Factor.WIN_CHANCE, Factor.WIN_VALUE)


def place_of(move: JudgedMove) -> str:
    return say("replay.place", hand=hand_name(move.view.position), turn=move.turn)


def fault_title(review: GameReview, index: int) -> str:
    """A doubtful move must not be counted among the mistakes."""
    mildest = review.costliest[-1].assessment.grade
    return say(f"review.title.{mildest}", number=index + 1, count=len(review.costliest))


def graded_place(move: JudgedMove) -> str:
    return say("review.graded", place=place_of(move), grade=say(f"review.grade.{move.assessment.grade}"))


def repeats_note(review: GameReview, move: JudgedMove) -> str:
    """Nothing for a fault that was made once."""
    count = review.repeats(move)
    return say("review.repeats", count=count) if count else ""


def grade_with_cost(move: JudgedMove) -> str:
    """Nothing for a good move."""
    grade, cost = move.assessment.grade, signed(-move.assessment.cost)
    return (
        ""
        if grade is Grade.GOOD
        else capital(say("review.costed", grade=say(f"review.grade.{grade}"), cost=cost))
    )


def fault_name(move: JudgedMove) -> str:
    """What went wrong, in a few words: the kind of move if that was the error, and else what decided."""
    verdict = move.assessment
    played, best = verdict.played.action.move, verdict.best.action.move
    forgoes_tenpai = verdict.best.shanten == 0 < verdict.played.shanten
    errors = {
        "missed_win": best in WIN_MOVES,
        "missed_tenpai": played is Move.PASS and forgoes_tenpai,
        "missed_call": played is Move.PASS,
        "needless_call": best is Move.PASS and played in CALLS,
        "missed_riichi": move.holds_back_riichi,
        "needless_riichi": played is Move.RIICHI and best is Move.DISCARD,
        "folded": move.advice.pushes,
        "left_tenpai": forgoes_tenpai and best in DISCARDS and verdict.factor in _FOR_THE_WIN,
        "missed_abort": best is Move.NINE_TERMINALS,
        "needless_abort": played is Move.NINE_TERMINALS,
    }
    return say(f"review.fault.{next((name for name, made in errors.items() if made), verdict.factor)}")


def reason_of(move: JudgedMove) -> str:
    """With its cautions, for where there is no card to hold them."""
    return say("list.between_sentences").join([reason(move.advice, names_at(move)), *cautions(move.advice)])


def names_at(move: JudgedMove) -> SeatNames:
    return SeatNames(move.view.position, move.view.seat)


def tally_sentence(review: GameReview) -> str:
    good, doubtful, mistakes = (len(review.graded(grade)) for grade in Grade)
    worst = say("review.mistakes", count=mistakes)
    return say("review.tally", count=len(review.moves), good=good, doubtful=doubtful, mistakes=worst)
