"""A seeded monkey: random clicks, keys, resizes, language switches and dropped files.

The suite runs it briefly. A long run, `python -m tests.monkey --events 100000`, is made of short stretches,
which start on each kind of scene in turn, wherever the tours of `tests/screens.py` show one.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from nagashi.errors import InputError
from nagashi.files.base import folders, paths
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.text import catalogue
from nagashi.ui.kit import theme
from nagashi.ui.main.loop import LONGEST_STEP
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.ui.shell.app import SPEEDS
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.shell.windows import SMALLEST
from tests.screens import TOURS, visit

FIXTURES = Path(__file__).parent / "fixtures"
LETTERS = [getattr(pygame, f"K_{letter}") for letter in "abcdefhijklmnopqrstuvwxyz123450"]
ARROWS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]
MOVES = [*ARROWS, pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE]
PAGING = [pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END]
RARE_KEYS = [
    pygame.K_q,
    pygame.K_ESCAPE,
    pygame.K_ESCAPE,
    pygame.K_F1,
    pygame.K_g,
    pygame.K_F11,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
]
TEXTS = [
    "19m19p1234z",
    "5",
    "25000",
    "234567p88s67s234m win 5s dora 3p",
    "Łódź 서울",
    "234p567p88s67s pon 777z",
    "m",
    "<b>&",
    "流し満貫",
    '"',
    "\\",
    "%{x}{0}",
    " ",
    "../..",
    "😀",
    "1111z1z",
    "\u202e",
]
SIZES = [(1024, 640), (1024, 768), (1280, 720), (1100, 1000), (1700, 640)]
# Leaving gets a lower weight, or the monkey would seldom get deep into anything.
EXITS = {"back", "menu", "quit", "button.menu", "button.close"}

# How many deeds fall in one frame, as they pile up behind a slow one.
BURSTS = [1, 1, 2, 4, 8, 12, 16]
LINGERING = 0.1  # the share of a stretch that stays where it began, since almost anything closes a dialog
TIRED_AFTER = 150  # events on a kind of scene in one stretch


def droppable_files(folder):
    folder.mkdir(parents=True, exist_ok=True)
    game = saves.load_game(paths.bundled("saves", "finished-game.json"))
    mjai = records.write_mjai(game.record, game.cursor).encode()
    made = {
        "game.jsonl": mjai,
        "cut-short.jsonl": mjai[: len(mjai) // 2],
        "club.toml": b'base = "tenhou"\n[nagashi]\nseveral = "three_abort"\ncounts_as = "win"',
        "typo.toml": b'base = "tenhou"\nplaid = 1',
        "empty.json": b"",
        "noise.mjlog": Random(0).randbytes(500),
    }
    for sample in sorted(FIXTURES.glob("*/*")):
        made[f"{sample.parent.name}-{sample.name}"] = sample.read_bytes()
    for name, data in made.items():
        (folder / name).write_bytes(data)
    bundled = sorted(path for path in paths.bundled("saves").rglob("*") if path.is_file())
    return [*[folder / name for name in made] * 2, folder, folder / "missing.toml", *bundled]


@contextmanager
def fenced(*allowed):
    """No other program is started, and the file picker lists only these folders."""
    listing = folders.listing

    def listing_inside(folder):
        if not any(folder.is_relative_to(top) for top in allowed):
            raise InputError("folder_unreadable", cause="Permission denied")
        return listing(folder)

    with (
        patch("webbrowser.open", return_value=False),
        patch.object(folders, "listing", listing_inside),
        patch.object(folders, "places", return_value={"home": allowed[0], "downloads": allowed[1]}),
    ):
        yield


def centre_of(control, holder):
    return tuple(axis * holder.ui.scale for axis in control.rect.center)


class Monkey:
    def __init__(self, driver, seed, folder):
        self.driver, self.app, self.random = driver, driver.app, Random(seed)
        self.folder, self.files = folder, droppable_files(folder)
        self.displays = [SMALLEST]
        self.seen = Counter()
        self.base = [scene for scene in self.app.scenes if not scene.overlay][-1]
        self.deeds = {
            self.click_control: 34,
            self.press_key: 36,
            self.press_hotkey: 8,
            self.click_anywhere: 5,
            self.hover: 3,
            self.drag: 1,
            self.scroll: 3,
            self.type: 3,
            self.undo: 1,
            self.wait: 2,
            self.resize: 0.05,
            self.restyle: 0.1,
            self.drop: 0.3,
            self.paste: 0.1,
            self.plug: 0.5,
            self.come_back: 15,
            self.leave: 0.15,
        }
        self.gentle_deeds = {
            self.move_focus: 40,
            self.hover: 15,
            self.scroll: 6,
            self.type: 6,
            self.resize: 0.1,
        }

    def run(self, events):
        with (
            fenced(paths.user(), self.folder, paths.bundled("saves")),
            patch("pygame.display.get_desktop_sizes", lambda: self.displays),
        ):
            self.act(self.gentle_deeds, until=events * LINGERING)
            self.act(self.deeds, until=events)
            self.leave()

    def act(self, deeds, until):
        while self.seen.total() < until:
            burst = self.random.choice(BURSTS)
            for deed in self.random.choices(list(deeds), list(deeds.values()), k=burst):
                deed()
            self.frame(min(0.1 * burst, LONGEST_STEP))

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, counts=True, **attributes))

    def frame(self, seconds=0.1):
        before = self.seen.total()
        self.app.frame(self.counted(pygame.event.get()), seconds)
        if self.seen.total() // 50 > before // 50:
            assert not self.driver.stale_pixels(), f"{type(self.app.scene).__name__} is not fully repainted"

    def counted(self, events):
        """Each counts as the app takes it, for the scene that is then on top."""
        for event in events:
            if hasattr(event, "counts"):
                self.seen[type(self.app.scene).__name__] += 1
            yield event

    def point(self):
        return tuple(self.random.randrange(-5, side + 5) for side in self.app.ui.surface.size)

    def click(self, position, button=1, window=None):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button, window=window)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=position, button=button))

    def controls(self):
        """In either window, each with the app or side window that holds it."""
        holders = filter(None, (self.app, self.app.windows.side))
        return [(control, holder) for holder in holders for control in holder.ui.controls.values()]

    def click_on(self, control, holder):
        self.click(centre_of(control, holder), window=holder.window)

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def click_control(self):
        if controls := self.controls():
            weights = [0.1 if control.key in EXITS else 1 for control, _ in controls]
            self.click_on(*self.random.choices(controls, weights)[0])

    def click_anywhere(self):
        self.post(pygame.MOUSEMOTION, pos=self.point(), rel=(0, 0), buttons=(0, 0, 0))
        self.click(self.point(), self.random.choice([1, 1, 2, 3]))

    def hover(self):
        if controls := self.controls():
            control, holder = self.random.choice(controls)
            position = centre_of(control, holder)
            self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0), window=holder.window)

    def drag(self):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(), button=1)
        self.post(pygame.MOUSEMOTION, pos=self.point(), rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=self.point(), button=1)

    def press_key(self):
        keys = self.random.choices([MOVES, PAGING, LETTERS, RARE_KEYS], [60, 15, 22, 3])[0]
        self.key(
            self.random.choice(keys),
            self.random.choices([0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL], [30, 2, 1])[0],
        )

    def move_focus(self):
        self.key(self.random.choice([*ARROWS, pygame.K_TAB]), self.random.choice([0, 0, pygame.KMOD_SHIFT]))

    def press_hotkey(self):
        if hotkeys := [hotkey for hotkey in self.app.ui.hotkeys if hotkey[0] not in RARE_KEYS]:
            key, ctrl = self.random.choice(hotkeys)
            self.key(key, pygame.KMOD_CTRL * ctrl)

    def scroll(self):
        self.post(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-6, 4))

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.random.choice(TEXTS))

    def undo(self):
        self.key(pygame.K_z, pygame.KMOD_CTRL)

    def wait(self):
        for _ in range(self.random.randint(1, 6)):
            self.frame(LONGEST_STEP)
        # Or an export would always be cancelled before it is made.
        deadline = time.monotonic() + (10 if self.random.random() < 0.1 else 0)
        while isinstance(self.app.scene, Working) and time.monotonic() < deadline:
            time.sleep(0.05)
            self.frame()

    def resize(self):
        self.app.window.size = self.random.choice(SIZES)
        self.post(pygame.WINDOWRESIZED)

    def restyle(self):
        choose = self.random.choice
        self.app.change_settings(
            language=choose(catalogue.languages()),
            text_size=choose(list(theme.TEXT_SCALES)),
            speed=choose(list(SPEEDS)),
            reduced_motion=choose([False, False, True]),
        )
        self.post(pygame.WINDOWEXPOSED)

    def drop(self):
        self.post(pygame.DROPFILE, file=str(self.random.choice(self.files)))

    def paste(self):
        record = (self.folder / "game.jsonl").read_text(encoding="utf-8")
        self.post(pygame.DROPTEXT, text=self.random.choice([record, self.random.choice(TEXTS)]))

    def plug(self):
        """A projector comes or goes."""
        self.displays = [SMALLEST] * (3 - len(self.displays))

    def come_back(self):
        """Towards the screen where it began, or most of its time would go on the glossary and the rules."""
        scene, beneath = self.app.scene, self.app.scenes[1:-1]
        tired = scene is not self.base and self.seen[type(scene).__name__] > TIRED_AFTER
        if (
            (self.base in beneath or tired)
            and len(self.app.scenes) > 1
            and not pygame.event.peek(pygame.KEYDOWN)
        ):
            self.key(pygame.K_ESCAPE)

    def leave(self):
        """Esc, and an answer to any "are you sure?", must lead back to the menu."""
        self.frame()
        for _ in range(40 + 6 * len(self.app.scenes)):
            if isinstance(self.app.scene, MenuScene):
                return
            answers = [found for found in self.controls() if found[0].key in (("choice", 0), ("choice", 1))]
            if len(answers) > 1 and self.random.random() < 0.7:
                self.click_on(*self.random.choice(answers))
            else:
                self.key(pygame.K_q if isinstance(self.app.scene, PresenterScene) else pygame.K_ESCAPE)
            self.frame()
        raise AssertionError(f"cannot leave {[type(scene).__name__ for scene in self.app.scenes]}")


@contextmanager
def touring(tour):
    """The tour's screens, with a data folder of their own."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, NAGASHI_HOME=home),
        closing(visit(tour, SMALLEST)) as screens,
    ):
        yield screens


def starts_by_kind():
    """For each kind of scene, where the tours show it, as `tour/screen`."""
    starts = defaultdict(list)
    for tour in TOURS:
        with touring(tour) as screens:
            for screen, driver in screens:
                starts[type(driver.scene).__name__].append(f"{tour}/{screen}")
    return starts


@contextmanager
def monkey_at(start, seed):
    tour, screen = start.split("/")
    with touring(tour) as screens:
        driver = next(driver for name, driver in screens if name == screen)
        driver.app.wake()
        driver.tick()
        yield Monkey(driver, seed, paths.user("dropped"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--stretch", type=int, default=1500, help="events from each start")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", nargs="+", metavar="TOUR/SCREEN", help="start only here")
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    kinds = [[start] for start in arguments.start] if arguments.start else list(starts_by_kind().values())
    seen, failures, seed = Counter(), 0, arguments.seed
    gc.freeze()  # as the real loop does
    gc.set_threshold(2000, 10, 1_000_000)
    while seen.total() < arguments.events:
        start = Random(seed).choice(kinds[seed % len(kinds)])
        print(f"after {seen.total()} events: --start {start} --seed {seed}", flush=True)
        try:
            with monkey_at(start, seed) as monkey:
                try:
                    monkey.restyle()
                    monkey.run(arguments.stretch)
                finally:
                    seen += monkey.seen
        except Exception:
            failures += 1
            print(traceback.format_exc(), flush=True)
        seed += 1
        gc.collect()
    print(
        f"{seen.total()} events, {failures} failures, {len(seen)} kinds of scene:", dict(seen.most_common())
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
