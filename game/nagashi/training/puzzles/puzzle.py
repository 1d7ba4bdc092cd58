"""A position, the choices that it offers, and how each fared when the hand was played out many times."""

from enum import StrEnum, auto

from msgspec import Struct


class PuzzleTheme(StrEnum):
    CALL_OR_FOLD = auto()
    KEEP_THE_DEAL = auto()
    SAFEST_TENPAI = auto()
    LAST_DISCARD = auto()
    LATE_RIICHI = auto()
    CHASE_NAGASHI = auto()
    BREAK_NAGASHI = auto()
    ABORT = auto()
    LAST_HAND = auto()
    EFFICIENCY = auto()
    DEFENCE = auto()


class Finish(StrEnum):
    """How a hand ended for the solver."""

    WON = auto()
    DEALT_IN = auto()
    TENPAI = auto()  # at an exhaustive draw
    NOTEN = auto()
    NAGASHI = auto()
    THEIR_NAGASHI = auto()
    OTHER = auto()  # somebody else won, or the hand was aborted


ENDINGS = (
    (Finish.WON,),
    (Finish.DEALT_IN,),
    (Finish.TENPAI, Finish.NOTEN),
    (Finish.NAGASHI,),
    (Finish.THEIR_NAGASHI,),
    (Finish.OTHER,),
)


class Trial(Struct, frozen=True, array_like=True):
    """One choice, played out on each of the puzzle's deals."""

    moves: tuple[str, ...]  # the action and, after a chi or pon, the discard that goes with it
    worth: int  # on average, in points
    margin: int  # half the width of the interval round its gap to the best choice
    place: float  # on average, by the scores after the hand
    counts: dict[Finish, int]
    points: dict[Finish, int]  # each finish's share of the worth

    def points_in(self, endings: tuple[Finish, ...]) -> int:
        return sum(self.points.get(ending, 0) for ending in endings)


class Puzzle(Struct, frozen=True):
    id: str  # from the position, so that progress never mistakes a new puzzle for an old one
    theme: PuzzleTheme
    ruleset: str
    rating: int
    deals: int
    trials: tuple[Trial, ...]  # the best first
    ruled_out: dict[str, int]  # where any move may be made: the rest, and the cost of each by the value model

    @property
    def runner_up(self) -> Trial:
        return max(self.trials[1:], key=lambda trial: trial.worth)

    @property
    def lead(self) -> int:
        return self.trials[0].worth - self.runner_up.worth

    def deciding(self, rival: Trial) -> tuple[Finish, ...]:
        """The endings in which the best choice gains most on this one."""
        best = self.trials[0]
        return max(ENDINGS, key=lambda ends: best.points_in(ends) - rival.points_in(ends))
