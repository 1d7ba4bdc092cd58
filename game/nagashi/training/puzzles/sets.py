"""Which puzzles to ask."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import TypeVar

from nagashi.training.learn.progress import Progress
from nagashi.training.puzzles.puzzle import Puzzle

SET_LENGTH = 5
P = TypeVar("P", bound=Puzzle)


def daily_set(puzzles: Sequence[P], progress: Progress, today: date) -> list[P]:
    """Of five themes, the easiest first. It holds all day, and has no puzzle from before while any is new."""

    def met_before(puzzle: P) -> bool:
        return puzzle.id in progress.puzzles and progress.puzzles[puzzle.id].at.date() < today

    by_theme: dict[object, P] = {}
    for puzzle in sorted(Random(today.toordinal()).sample(puzzles, len(puzzles)), key=met_before):
        by_theme.setdefault(puzzle.theme, puzzle)
    return sorted(list(by_theme.values())[:SET_LENGTH], key=lambda puzzle: puzzle.rating)


def next_set(puzzles: Sequence[P], progress: Progress, rng: Random) -> list[P]:
    """New ones near the solver's rating or, once there are none, any."""
    if new := [puzzle for puzzle in puzzles if puzzle.id not in progress.puzzles]:
        return sorted(new, key=lambda puzzle: abs(rng.gauss(puzzle.rating - progress.rating, 100)))[
            :SET_LENGTH
        ]
    return rng.sample(puzzles, min(SET_LENGTH, len(puzzles)))
