"""Short work that cannot be sliced, such as parsing a file or waiting on a disk, done beside the window."""

import sys
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, wait
from threading import Thread
from typing import TypeVar

from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.work import Work

T = TypeVar("T")
WAIT_PER_FRAME = 0.001
SWITCH_INTERVAL = 0.0003  # at Python's usual 5 ms, the window waits that long each time pygame lets go


def begin(work: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    sys.setswitchinterval(SWITCH_INTERVAL)
    # Unlike an executor's thread, this one cannot keep the program from quitting while a disk hangs.
    Thread(target=run, daemon=True).start()
    return future


class Loading(Working[T]):
    """A wait for work in a thread, which begins only after the dialog's first and slowest frame."""

    work_per_frame = WAIT_PER_FRAME

    def __init__(self, app: App, title: str, work: Callable[[], T], on_done: Callable[[T], object]) -> None:
        super().__init__(app, title, awaiting(work), on_done)


def awaiting(work: Callable[[], T]) -> Work[T]:
    """Work in a thread, as a scene's job takes it."""
    future = begin(work)
    while not wait([future], WAIT_PER_FRAME).done:
        yield
    return future.result()


def following(work: Generator[float, None, T]) -> Generator[float, None, T]:
    """Work with steps that may outlast a frame, done in a thread. Dropping it stops the thread too."""
    progress, dropped = 0.0, False

    def run() -> T:
        nonlocal progress
        try:
            while not dropped:
                progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        raise CancelledError

    future = begin(run)
    try:
        while not wait([future], WAIT_PER_FRAME).done:
            yield progress
    finally:
        dropped = True
    return future.result()
