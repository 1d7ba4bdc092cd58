"""Slow work, done a slice at a time so that the window stays alive."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")


class Job:
    """Runs one piece of `Work` at a time, for `seconds` of each frame."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._on_done: Callable[[Any], object]
        self.work: Generator[object, None, Any] | None = None
        self.progress: object = None  # what the work last yielded

    @property
    def busy(self) -> bool:
        return self.work is not None

    def start(
        self,
        work: Generator[object, None, T],
        on_done: Callable[[T], object] = lambda result: None,
        on_error: Callable[[], object] = lambda: None,
    ) -> None:
        """Any earlier work is dropped. An error is raised from `advance`, after `on_error`."""
        self.work, self._on_done, self._on_error = work, on_done, on_error

    def cancel(self) -> None:
        self.work = None

    def advance(self) -> None:
        deadline = time.perf_counter() + self.seconds
        while self.work and time.perf_counter() < deadline:
            try:
                self.progress = next(self.work)
            except StopIteration as done:
                self.work = None
                self._on_done(done.value)
            except Exception:
                self.work = None
                self._on_error()
                raise
