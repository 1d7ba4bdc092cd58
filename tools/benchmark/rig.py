"""The real window at 1920x1080, with a bot in the person's seat, and a clock on every frame."""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from nagashi.engine.view import SeatView
from nagashi.files.settings import Settings, save_settings
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.ui.main import launch
from nagashi.ui.main.loop import Loop
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.shell.dialogs import Message

SIZE = (1920, 1080)
FRAME = 1 / 60
FRAME_LIMIT = 33  # ms
SECONDS_AT_MENU = 1.5  # a quick person's time to the first click; the game draws its tiles meanwhile


class Timing(NamedTuple):
    """In milliseconds. On a shared machine the wall clock also counts time that was given to others."""

    wall: float
    processor: float

    @classmethod
    def now(cls) -> "Timing":
        return cls(1000 * time.perf_counter(), 1000 * time.process_time())

    def __sub__(self, earlier: "Timing") -> "Timing":
        return Timing(self.wall - earlier.wall, self.processor - earlier.processor)


class Rig:
    def __init__(self, settings: Settings) -> None:
        save_settings(settings)
        self.app = launch.start(seed=1, size=SIZE)
        self.loop = Loop(self.app)
        self.times: list[Timing] = []
        self.rest(SECONDS_AT_MENU)

    def rest(self, seconds: float) -> None:
        """The game's own loop, left alone."""
        until = time.perf_counter() + seconds
        while time.perf_counter() < until:
            self.loop.turn()

    def frame(self, before: Callable[[], object] = lambda: None, dt: float = FRAME) -> None:
        """Everything that a frame does, `before` included."""
        began = Timing.now()
        before()
        self.app.wake()
        self.loop.frame(pygame.event.get(), dt)
        self.times.append(Timing.now() - began)
        if isinstance(self.app.scene, Message):
            raise RuntimeError(self.app.scene.message)

    def paced(self, until: Callable[[], object], before: Callable[[], object] = lambda: None) -> None:
        """At 60 frames a second, which gives work beside the window the time that it really has."""
        clock = pygame.Clock()
        self.frame(before)
        while not until():
            clock.tick(60)
            self.frame()

    def play_hand(
        self,
        table: TableScene,
        keep_clean: bool = False,
        paced: bool = True,
        before_move: Callable[[TableScene], object] = lambda table: None,
    ) -> None:
        def waiting() -> bool:
            return self.app.scene is not table or table.deciding

        run = self.paced if paced else self._unpaced
        run(waiting)
        while self.app.scene is table:
            before_move(table)
            action = _choice(table.table.now.view, keep_clean)
            run(waiting, lambda action=action: table.input.play(action))

    def _unpaced(self, until: Callable[[], object], before: Callable[[], object] = lambda: None) -> None:
        self.frame(before)
        while not until():
            self.frame()

    def take_times(self) -> list[Timing]:
        times, self.times = self.times, []
        return times


@contextmanager
def window(**settings: object) -> Iterator[Rig]:
    rig = Rig(Settings(welcomed=True, **settings))
    try:
        yield rig
    finally:
        rig.app.home()
        rig.app.window.destroy()


def _choice(view: SeatView, keep_clean: bool) -> object:
    if not keep_clean:
        return bot.choose(view, Level.STANDARD, 0)
    clean = (c for c in view.choices if c.move == "discard" and c.tiles[0].is_terminal_or_honor)
    return next(clean, view.choices[-1])


def p99(times: Iterable[float]) -> float:
    ordered = sorted(times)
    return ordered[int(len(ordered) * 0.99)]


def spread(timings: list[Timing]) -> str:
    wall, processor = (
        f"{statistics.median(times):.1f} / {p99(times):.1f} / {max(times):.1f}"
        for times in zip(*timings, strict=True)
    )
    return f"{len(timings)} frames, median / p99 / longest: {wall} ms; processor time {processor} ms"
