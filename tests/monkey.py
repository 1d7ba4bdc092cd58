"""A seeded monkey: random clicks, keys, resizes, language switches and dropped files.

The suite runs it briefly. For a long run: `python -m tests.monkey --events 500000`.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame

from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.text import catalogue
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.present.presenter_scene import PresenterScene
from tests.driver import Driver

LETTERS = [getattr(pygame, f"K_{letter}") for letter in "abcdefhijklmnopqrstuvwxyz123450"]
MOVES = [
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_TAB,
    pygame.K_RETURN,
    pygame.K_SPACE,
]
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
    for sample in (Path(__file__).parent / "fixtures" / "homework-format-1").iterdir():
        made[sample.name] = sample.read_bytes()
    for name, data in made.items():
        (folder / name).write_bytes(data)
    bundled = sorted(path for path in paths.bundled("saves").rglob("*") if path.is_file())
    return [*[folder / name for name in made] * 3, folder, folder / "missing.toml", *bundled]


class Monkey:
    def __init__(self, driver, seed, folder):
        self.driver, self.app, self.random = driver, driver.app, Random(seed)
        self.files = droppable_files(folder)
        self.events = 0
        self.seen = Counter()
        self.deeds = {
            self.click_control: 34,
            self.press_key: 46,
            self.click_anywhere: 5,
            self.drag: 1,
            self.scroll: 3,
            self.type: 3,
            self.undo: 1,
            self.wait: 6,
            self.resize: 0.1,
            self.restyle: 0.3,
            self.drop: 0.3,
            self.leave: 0.3,
        }

    def run(self, events):
        while self.events < events:
            self.seen[type(self.app.scene).__name__] += 1
            self.random.choices(list(self.deeds), list(self.deeds.values()))[0]()
        self.leave()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.driver.tick(0.1)
        self.events += 1
        if self.events % 50 == 0:
            assert not self.driver.stale_pixels(), f"{type(self.app.scene).__name__} is not fully repainted"

    def point(self):
        return tuple(self.random.randrange(-5, side + 5) for side in self.app.ui.surface.size)

    def click(self, position, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=position, button=button))

    def click_on(self, control):
        self.click(tuple(axis * self.app.ui.scale for axis in control.rect.center))

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def click_control(self):
        if controls := list(self.driver.controls.values()):
            self.click_on(self.random.choices(controls, [0.1 if c.key in EXITS else 1 for c in controls])[0])

    def click_anywhere(self):
        self.post(pygame.MOUSEMOTION, pos=self.point(), rel=(0, 0), buttons=(0, 0, 0))
        self.click(self.point(), self.random.choice([1, 1, 2, 3]))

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

    def scroll(self):
        self.post(pygame.MOUSEWHEEL, x=0, y=self.random.randint(-6, 4))

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.random.choice(TEXTS))

    def undo(self):
        self.key(pygame.K_z, pygame.KMOD_CTRL)

    def wait(self):
        for _ in range(self.random.randint(1, 6)):
            self.driver.tick(0.25)

    def resize(self):
        self.app.window.size = self.random.choice(SIZES)
        self.post(pygame.WINDOWRESIZED)

    def restyle(self):
        self.app.change_settings(language=self.random.choice(catalogue.languages()))
        self.post(pygame.WINDOWEXPOSED)

    def drop(self):
        self.post(pygame.DROPFILE, file=str(self.random.choice(self.files)))

    def leave(self):
        """Esc, and an answer to any "are you sure?", must lead back to the menu."""
        for _ in range(40 + 6 * len(self.app.scenes)):
            if isinstance(self.app.scene, MenuScene):
                return
            answers = [c for key, c in self.driver.controls.items() if key in (("choice", 0), ("choice", 1))]
            if len(answers) > 1 and self.random.random() < 0.7:
                self.click_on(self.random.choice(answers))
            else:
                self.key(pygame.K_q if isinstance(self.app.scene, PresenterScene) else pygame.K_ESCAPE)
        raise AssertionError(f"cannot leave {[type(scene).__name__ for scene in self.app.scenes]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    seen, done, seed = Counter(), 0, arguments.seed
    while done < arguments.events:
        # Each stretch starts afresh, so that a failure can be repeated from its own seed.
        with tempfile.TemporaryDirectory() as home:
            os.environ["NAGASHI_HOME"] = home
            print(f"seed {seed}, after {done} events", flush=True)
            driver = Driver(seed=seed, welcomed=False)
            monkey = Monkey(driver, seed, Path(home, "dropped"))
            monkey.run(min(5000, arguments.events - done))
            driver.close()
        seen, done, seed = seen + monkey.seen, done + monkey.events, seed + 1
    print(f"{done} events without an exception.", dict(seen.most_common()))


if __name__ == "__main__":
    main()
