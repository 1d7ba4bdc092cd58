"""Which puzzles to ask."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import TypeVar

from nagashi.training.learn.progress import Progress
from nagashi.training.puzzles.puzzle import Puzzle

SET_LENGTH = 5
P = TypeVar("P", bound=Puzzle)


def daily_set(puzzles: Sequence[P], progress: Progress, today: date, distance: Callable[[P], int]) -> list[P]:
    """Of five themes, the easiest first. It holds all day, and has no puzzle from before while any is new.

    `distance` is that of a puzzle's rules from the solver's. The nearest are taken first.
    """

    def rank(puzzle: P) -> tuple[bool, int]:
        met_before = puzzle.id in progress.puzzles and progress.puzzles[puzzle.id].at.date() < today
        return met_before, 0 if met_before else distance(puzzle)

    by_theme: dict[object, P] = {}
    for puzzle in sorted(Random(today.toordinal()).sample(puzzles, len(puzzles)), key=rank):
        by_theme.setdefault(puzzle.theme, puzzle)
    return sorted(list(by_theme.values())[:SET_LENGTH], key=lambda puzzle: puzzle.rating)


def next_set(puzzles: Sequence[P], progress: Progress, rng: Random, distance: Callable[[P], int]) -> list[P]:
    """New ones, nearest to the solver's rules and then to their rating or, once there are none, any."""

    def rank(puzzle: P) -> tuple[int, float]:
        return distance(puzzle), abs(rng.gauss(puzzle.rating - progress.rating, 100))

    if new := [puzzle for puzzle in puzzles if puzzle.id not in progress.puzzles]:
        return sorted(new, key=rank)[:SET_LENGTH]
    return rng.sample(puzzles, min(SET_LENGTH, len(puzzles)))
