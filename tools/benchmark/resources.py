"""Launch time, processor use at rest, and memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from nagashi.engine.position import EAST_ONLY
from nagashi.files.settings import Settings, save_settings
from nagashi.players.levels import Level
from nagashi.training.play.session import new_game
from nagashi.training.practice.deals import Practice, prepare
from nagashi.ui.play.table_scene import TableScene
from nagashi.work import finish
from tools.benchmark.frames import TENHOU
from tools.benchmark.rig import SIZE, Rig, window

IDLE_SECONDS = 10
GAMES = 50
# The real command, until it first asks for input. The window opens on 85% of the desktop.
_OURS = f"""
import os, pygame
pygame.display.get_desktop_sizes = lambda: [{tuple(side / 0.85 for side in SIZE)}]
pygame.event.get = lambda: (print(flush=True), os._exit(0))
from nagashi.cli import main
main([])
"""
_BARE = f"""
import pygame, pygame_gui
pygame.init()
screen = pygame.display.set_mode({SIZE})
manager = pygame_gui.UIManager({SIZE})
pygame_gui.elements.UIButton(pygame.Rect(0, 0, 200, 50), "Play", manager)
manager.update(0)
manager.draw_ui(screen)
pygame.display.flip()
print(flush=True)
"""


def launch() -> Iterator[str]:
    """From compiled bytecode, as an installed game starts. A first run compiles it and is not counted."""

    def seconds(code: str) -> float:
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, env=env) as child:
            if not child.stdout.readline():
                raise RuntimeError("The window did not open.")
            return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as bytecode:
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        for screen, welcomed in (("a newcomer's first screen", False), ("the menu", True)):
            save_settings(Settings(welcomed=welcomed))
            runs = [(seconds(_OURS), seconds(_BARE)) for _ in range(8)][1:]
            ours, bare = map(statistics.median, zip(*runs, strict=True))
            yield f"to {screen}: {ours:.2f} s, or {ours / bare:.1f} bare pygame_gui windows of {bare:.2f} s"


def idle() -> Iterator[str]:
    with window() as rig:
        yield f"at the menu: {_share_of_core(rig):.1%} of a core"
        rig.app.push(table := TableScene(rig.app, finish(prepare(Practice.NAGASHI_FINISH, TENHOU, 1))))
        rig.paced(lambda: not table.animating)
        yield f"at the table, the lamp breathing: {_share_of_core(rig):.1%} of a core"


def _share_of_core(rig: Rig) -> float:
    while rig.app.busy:
        rig.loop.turn()
    began, used = time.perf_counter(), time.process_time()
    rig.rest(IDLE_SECONDS)
    return (time.process_time() - used) / (time.perf_counter() - began)


def memory() -> Iterator[str]:
    """Whole games through the real scenes, with the window resized after every hand. Linux only."""
    sizes, resident = cycle([(1280, 720), (1600, 1000), (1024, 640), SIZE]), []
    with window(speed="instant") as rig:
        for seed in range(GAMES):
            rig.app.push(table := TableScene(rig.app, new_game(TENHOU, EAST_ONLY, Level.STANDARD, seed)))
            over = False
            while not over:
                rig.play_hand(table, paced=False)
                over = table.session.settlement().game_over
                rig.frame(rig.app.scene.timeline.skip)
                rig.app.window.size = SIZE if over else next(sizes)
                rig.frame(rig.app.scene.onward[1])
            rig.app.home()
            rig.take_times()  # or the benchmark's own list of them would grow
            rig.rest(1)
            resident.append(_megabytes("VmRSS"))
    shown = ", ".join(f"{resident[game - 1]} MB after {game}" for game in (1, 10, 20, 30, 40, GAMES))
    yield f"{shown} games; peak {_megabytes('VmHWM')} MB"


def _megabytes(field: str) -> int:
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text("utf-8").splitlines())
    return int(status[field].split()[0]) // 1024
