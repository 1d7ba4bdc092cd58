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


_UNEVENTFUL: tuple[Finish, ...] = (Finish.NOTEN, Finish.OTHER)
# The endings whose average results are compared. The uneventful ones go together.
SIZED = {end: (end,) for end in (Finish.WON, Finish.DEALT_IN, Finish.TENPAI)} | {Finish.OTHER: _UNEVENTFUL}
_FEARED = (Finish.DEALT_IN, Finish.THEIR_NAGASHI)
_CLEAR_GAP = 0.05  # between two shares of the deals
_ABOUT = {
    PuzzleTheme.SAFEST_TENPAI: Finish.DEALT_IN,
    PuzzleTheme.DEFENCE: Finish.DEALT_IN,
    PuzzleTheme.CHASE_NAGASHI: Finish.NAGASHI,
    PuzzleTheme.BREAK_NAGASHI: Finish.THEIR_NAGASHI,
    PuzzleTheme.EFFICIENCY: Finish.WON,
}


class Trial(Struct, frozen=True, array_like=True):
    """One choice, played out on each of the puzzle's deals."""

    moves: tuple[str, ...]  # the action and, after a chi or pon, the discard that goes with it
    worth: int  # on average, in points
    margin: int  # half the width of the interval round its gap to the best choice
    place: float  # on average, by the scores after the hand
    counts: dict[Finish, int]
    points: dict[Finish, int]  # each finish's share of the worth

    def share(self, *finishes: Finish) -> float:
        return sum(self.counts.get(finish, 0) for finish in finishes) / sum(self.counts.values())

    def result_in(self, *finishes: Finish) -> float | None:
        """The average worth of the deals that ended so."""
        share = self.share(*finishes)
        return sum(self.points.get(finish, 0) for finish in finishes) / share if share else None

    def lead_in(self, finish: Finish, rival: "Trial") -> float:
        """How much more often it ends so or, if that is to be feared, less often."""
        return (self.share(finish) - rival.share(finish)) * (-1 if finish in _FEARED else 1)

    def deciding(self, rival: "Trial") -> tuple[Finish, bool]:
        """The ending by which it gains most, and whether by how often that comes or else by its size.

        An ending counts for what it is worth beyond an uneventful one, which is what it takes the place of.
        """
        gains = {}
        for finish in Finish:
            if finish not in _UNEVENTFUL and self.lead_in(finish, rival) > 0:
                more, fewer = (rival, self) if finish in _FEARED else (self, rival)
                usual = fewer.result_in(Finish.NOTEN) if finish is Finish.TENPAI else None
                beyond = (more.result_in(finish) or 0) - (usual or fewer.result_in(*_UNEVENTFUL) or 0)
                gains[finish, True] = (self.share(finish) - rival.share(finish)) * beyond
        for finish, alike in SIZED.items():
            if self._gain_by_size(rival, *alike) > 0:
                gains[finish, False] = sum(self._gain_by_size(rival, each) for each in alike)
        return max(gains, key=gains.__getitem__, default=(Finish.OTHER, False))

    def _gain_by_size(self, rival: "Trial", *finishes: Finish) -> float:
        ours, theirs = self.result_in(*finishes), rival.result_in(*finishes)
        if ours is None or theirs is None:
            return 0
        return min(self.share(*finishes), rival.share(*finishes)) * (ours - theirs)

    def conceded(self, rival: "Trial") -> Finish | None:
        """The figure that speaks clearly for the rival, if one does."""
        doubts = [Finish.DEALT_IN, Finish.WON, Finish.NAGASHI]
        if self.lead_in(Finish.WON, rival) < _CLEAR_GAP:  # or the draws that it lacks are hands that it won
            doubts.append(Finish.TENPAI)
        return next((finish for finish in doubts if rival.lead_in(finish, self) >= _CLEAR_GAP), None)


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

    @property
    def about(self) -> Finish | None:
        """The ending that its theme teaches to seek or to avoid, if it has one."""
        return _ABOUT.get(self.theme)

    def lesson(self, rival: Trial) -> tuple[Finish, bool]:
        """As `Trial.deciding`, but the theme's own ending comes first where the figures bear it out."""
        best = self.trials[0]
        if self.about and best.lead_in(self.about, rival) >= _CLEAR_GAP:
            return self.about, True
        return best.deciding(rival)
