"""Short work that cannot be sliced, such as parsing a file or waiting on a disk, done beside the window."""

import sys
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread
from typing import TypeVar

from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working

T = TypeVar("T")
WAIT_PER_FRAME = 0.001
SWITCH_INTERVAL = 0.0003  # at Python's usual 5 ms, the window waits that long each time pygame lets go


def begin(work: Callable[[], T], future: Future[T] | None = None) -> Future[T]:
    future = future or Future()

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
    def __init__(self, app: App, title: str, work: Callable[[], T], on_done: Callable[[T], object]) -> None:
        self.future: Future[T] = Future()
        super().__init__(app, title, self._result(), on_done)
        # Not at once, or the thread would take turns with the dialog's first and slowest frame.
        app.after_frame(partial(begin, work, self.future))

    def update(self, dt: float) -> None:
        if wait([self.future], WAIT_PER_FRAME).done:
            super().update(dt)

    def _result(self) -> Generator[None, None, T]:
        yield
        return self.future.result()
