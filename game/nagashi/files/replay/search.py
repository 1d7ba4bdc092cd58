"""Going through a folder of records for their lessons, in other processes so that the window stays alive."""

import multiprocessing
import os
from collections import deque
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from pathlib import Path
from threading import Thread

from msgspec import Struct

from nagashi.errors import InputError
from nagashi.files.replay import replays
from nagashi.training.play.session import Game
from nagashi.training.replay.findings import Finding, findings_in_record
from nagashi.training.replay.lines import lines_of

MOST_WORKERS = 4
QUEUED_PER_WORKER = 4  # enough to last from one frame to the next, and few enough to stop at once


class Examined(Struct, frozen=True):
    path: Path
    findings: tuple[Finding, ...] = ()
    hands: int = 0
    # An InputError does not survive the journey between processes, so its parts travel instead.
    # With hands as well, it is about the first that was left out.
    failure: tuple[str, dict[str, object]] | None = None

    @property
    def error(self) -> InputError | None:
        return InputError(self.failure[0], **self.failure[1]) if self.failure else None


def examine(path: Path) -> Examined:
    try:
        source = replays.read_source(path)
    except InputError as error:
        details = {name: str(v) if isinstance(v, Exception) else v for name, v in error.details.items()}
        return Examined(path, failure=(error.key, details))
    if isinstance(source, Game):
        line = next(lines_of(source))
        return Examined(path, tuple(line.findings.values()), len(line.hands))
    unread = next(((hand.key, hand.details) for hand in source.unread), None)
    return Examined(path, tuple(findings_in_record(source)), len(source.hands), unread)


class Search:
    """A search of many records, which advances each time that it is asked for results."""

    def __init__(self, files: list[Path]) -> None:
        self.total = len(files)
        self._waiting = deque(files)
        self._running: deque[tuple[Path, Future[Examined]]] = deque()
        self._workers = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._pool = self._new_pool()

    @property
    def running(self) -> bool:
        return bool(self._waiting or self._running)

    def results(self) -> list[Examined]:
        """Those that have come in since the last call, in the order of the files."""
        done = []
        while self._running and self._running[0][1].done():
            path, future = self._running.popleft()
            # Whatever a strange file does to a reader, the other files are still wanted.
            done.append(
                Examined(path, failure=("search_failed", {})) if future.exception() else future.result()
            )
        while self._waiting and len(self._running) < self._workers * QUEUED_PER_WORKER:
            try:
                self._running.append((self._waiting[0], self._pool.submit(examine, self._waiting[0])))
                self._waiting.popleft()
            except BrokenExecutor:
                self._pool = self._new_pool()
        if not self.running:
            self.stop()
        return done

    def stop(self) -> None:
        self._waiting.clear()
        self._running.clear()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked copy of a process with a window would share its connection to the display.
        return ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _end_with_window)


def _end_with_window() -> None:
    """A worker would otherwise wait for ever on a game that has been killed."""

    def watch() -> None:
        if window := multiprocessing.parent_process():
            window.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
