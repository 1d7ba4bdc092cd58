"""Slow work is written as a generator, which yields wherever it can pause."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Generator[object, None, T]) -> T:
    """Do it all at once. The window gives it to a `Job` instead."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
