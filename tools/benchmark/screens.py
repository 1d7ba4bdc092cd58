"""How long the frames take that open each screen and dialog, on the tours of `tests/screens.py`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import wraps
from typing import Any
from unittest.mock import patch

import pygame

from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.files.scenarios import scenario_file
from nagashi.files.settings import Settings
from nagashi.text.catalogue import languages
from tests import screens, studies
from tests.driver import Driver
from tools.benchmark.rig import FRAME, FRAME_LIMIT, SECONDS_AT_MENU, Rig, Timing

NAMED = 8
# How the tours make up the games and files that they open, which is no work of the window's.
_ARRANGING = {
    screens: ("_scenario", "_played_out", "_use_house_rules", "careless_game"),
    screens._RecordedTable: ("__init__", "play", "play_out", "scenario"),
    studies: ("fill",),
    saves: ("load_game", "save_game"),
    scenario_file: ("save_scenario",),
    records: ("write_mjai",),
}


def opening() -> Iterator[str]:
    """Each tour has a process of its own, so that it finds only what the launch and the menu have loaded."""
    for language in languages():
        longest: dict[str, Timing] = {}
        for tour in screens.TOURS:
            with tempfile.TemporaryDirectory() as home:
                command = [sys.executable, "-m", __name__, tour, language]
                found = json.loads(subprocess.check_output(command, env=os.environ | {"NAGASHI_HOME": home}))
            longest |= {name: Timing(*timing) for name, timing in found.items()}
        for clock in Timing._fields:
            times = sorted(((getattr(timing, clock), name) for name, timing in longest.items()), reverse=True)
            over = sum(ms > FRAME_LIMIT for ms, _ in times)
            named = ", ".join(f"{name} {ms:.0f}" for ms, name in times[:NAMED])
            yield f"{language}, {clock} time: {over} of {len(times)} over {FRAME_LIMIT} ms; longest: {named}"


class TimedDriver(Driver):
    """Paints every frame. All that a tour does between two frames, such as a click's command, counts."""

    def __init__(self, language: str) -> None:
        self.rig = Rig(Settings(welcomed=True, language=language, **screens.STILL))
        self.app, self.times = self.rig.app, list[Timing]()
        self._since, self._drawn = Timing.now(), self.scene

    def tick(self, seconds: float = 0) -> None:
        with ExitStack() as frame:
            # A click comes after a frame's update, so the screen that it opens is drawn before it is updated.
            if self.scene is not self._drawn:
                frame.enter_context(patch.object(self.scene, "update", lambda dt: None))
                frame.enter_context(patch.object(self.scene.job, "advance", lambda: None))
            # Any event wakes the window, however long the step.
            self.rig.loop.frame([*pygame.event.get(), pygame.Event(pygame.USEREVENT)], seconds)
        self._drawn = self.scene
        self.times.append(Timing.now() - self._since)
        if self.scene.job.busy:  # a thread works on between frames
            time.sleep(FRAME)
        self._since = Timing.now()

    skip = glance = tick

    def linger(self) -> None:
        """Stay on a screen while the game warms up for a new look, for no longer than on the menu."""
        for _ in range(round(SECONDS_AT_MENU / FRAME)):
            if self.rig.loop.warm_up.busy and not self.scene.animating:
                self.tick()

    def untimed(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            if sys._getframe(1).f_globals is not vars(screens):  # the game's own use of it counts
                return function(*arguments, **options)
            spent = Timing.now() - self._since
            result = function(*arguments, **options)
            self._since = Timing.now() - spent
            return result

        return call


def _walk(tour: str, language: str) -> Iterator[tuple[str, Timing]]:
    """Each screen, with the longest frame on the way to it from the one before."""
    driver = TimedDriver(language)
    for owner, names in _ARRANGING.items():
        for name in names:
            setattr(owner, name, driver.untimed(getattr(owner, name)))
    for screen in screens.walk(tour, driver):
        driver.linger()
        yield screen, Timing(*map(max, zip(*driver.times, strict=True)))
        driver.times.clear()


if __name__ == "__main__":
    print(json.dumps(dict(_walk(*sys.argv[1:]))))
