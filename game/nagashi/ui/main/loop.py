"""The main loop: sleeping while nothing happens, and surviving what nobody expected."""

import gc
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

import pygame

from nagashi.engine import shapes
from nagashi.text.catalogue import say
from nagashi.text.crashes import log_sentence
from nagashi.ui.main.warm_up import WarmUp, load_the_rest
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App

FRAME_RATE, IDLE_RATE = 60, 8
LONGEST_STEP = 0.25  # seconds; a laptop that wakes from sleep does not skip the settlement
SECONDS_BETWEEN_COLLECTIONS = 30
WARM_UP_UNTIL = 0.010  # seconds into a frame
# Any other key acts once however long it is held: one press of Enter is one discard.
_REPEATING = {
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_TAB,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
}


def run(app: App) -> None:
    loop = Loop(app)
    while app.running:
        loop.turn()
    loop.store_unsaved()
    with app.reporting():
        while app.chores.busy:  # or a game that has just ended would be missing from the progress
            app.chores.advance()


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._clock = pygame.Clock()
        self._held: set[int] = set()
        self._collected_at = 0.0
        self._failed_at = -LONGEST_STEP
        self.warm_up = WarmUp(app)
        pygame.key.set_repeat(400, 70)
        # Collecting any but the youngest objects takes much of a frame, so it waits until nothing moves.
        gc.set_threshold(2000, 1_000_000)
        self.frame([], 0)
        background.begin(lambda: load_the_rest(app))

    def turn(self) -> None:
        app = self.app
        if not (app.busy or self.warm_up.busy):
            if app.time - self._collected_at > SECONDS_BETWEEN_COLLECTIONS:
                self._collected_at = app.time
                shapes.forget()
                gc.collect()
            _doze()
        dt = min(self._clock.tick(FRAME_RATE) / 1000, LONGEST_STEP)
        self.frame(list(self._meant(pygame.event.get())), dt)

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        try:
            began = time.perf_counter()
            self.app.frame(events, dt)
            self._use_spare_time(WARM_UP_UNTIL - (time.perf_counter() - began))
        except Exception as error:
            if self.app.time - self._failed_at < LONGEST_STEP:
                raise  # even the menu fails
            self._failed_at = self.app.time
            self.store_unsaved()
            self.app.home()
            self.app.alert(say("dialog.unexpected", log=log_sentence(error)))

    def _use_spare_time(self, seconds: float) -> None:
        if self.warm_up.canvas is not self.app.ui:
            self.warm_up = WarmUp(self.app)
            self._collected_at = -SECONDS_BETWEEN_COLLECTIONS  # the last canvas's widgets refer to each other
        elif not self.app.scene.animating:
            self.warm_up.seconds = seconds
            self.warm_up.advance()

    def store_unsaved(self) -> None:
        for scene in self.app.scenes:
            # A scene that has just failed may fail again, and its last save then stands.
            with suppress(Exception):
                scene.store_unsaved()

    def _meant(self, events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
        for event in events:
            if event.type == pygame.KEYUP:
                self._held.discard(event.key)
            elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
                if event.key in self._held:
                    continue
                self._held.add(event.key)
            yield event


def _doze() -> None:
    """Until an event or the next idle frame. `event.wait` looks every millisecond, at 3% of a core."""
    for _ in range(FRAME_RATE // IDLE_RATE):
        if pygame.event.peek():
            return
        pygame.time.wait(1000 // FRAME_RATE)
