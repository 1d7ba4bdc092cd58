"""Make the README's pictures by playing the real game. Run as `python -m tools.capture`."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from nagashi.engine.events import Move
from nagashi.engine.settlement.steps import Reason
from nagashi.ui.play.table_scene import TableScene
from tests.driver import Driver

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
SIZE = (1280, 720)
STEP = 0.08  # seconds a frame
SEED = 5  # a nagashi by a noten player, with honba and sticks on the table


class Camera:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.frames: list[tuple[Image.Image, float]] = []

    def picture(self) -> Image.Image:
        self.driver.app.wake()
        self.driver.tick(0)
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.driver.app.ui.surface, "RGB"))

    def hold(self, seconds: float) -> None:
        self.frames.append((self.picture(), seconds))

    def film(self, until: Callable[[], bool]) -> None:
        while not until():
            self.driver.tick(STEP)
            self.hold(STEP)

    def save(self, path: Path) -> None:
        """One palette for all frames lets each store only what changed."""
        samples = [picture for picture, _ in self.frames[:: len(self.frames) // 12]]
        sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for number, picture in enumerate(samples):
            sheet.paste(picture, (0, SIZE[1] * number))
        palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (
            picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in self.frames
        )
        first.save(
            path, save_all=True, append_images=rest, duration=[1000 * s for _, s in self.frames], loop=0
        )


def play_last_turns(driver: Driver, camera: Camera) -> None:
    table, warned = driver.reach(TableScene), False
    while driver.scene is table:
        filming = table.table.lamp.to_go <= 2
        if Move.PASS in driver.controls:
            driver.click(Move.PASS)
        else:
            hand = driver.hand()
            if filming and not warned:
                driver.hover([key for key, tile in hand.items() if not tile.is_terminal_or_honor][4])
                camera.hold(2.4)
                warned = True
            keeper = next(key for key, tile in hand.items() if tile.is_terminal_or_honor)
            driver.hover(keeper)
            if filming:
                camera.hold(0.7)
            driver.click(keeper)
        driver.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0))
        wait = camera.film if filming else driver.until
        wait(lambda: driver.scene is not table or (table.deciding and not table.animating))


def watch_settlement(driver: Driver, camera: Camera) -> None:
    scene = driver.scene
    for index, step in enumerate(scene.show.steps):
        scene.timeline.seek(index)
        camera.film(lambda: not scene.timeline.moving)
        camera.hold(2.2)
        if step.reason is Reason.NAGASHI_PAID:
            camera.picture().save(FOLDER / "settlement.png", optimize=True)
    scene.timeline.skip()
    camera.hold(4)
    driver.click("button.compare")
    camera.picture().save(FOLDER / "compare.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(NAGASHI_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver(SIZE, seed=SEED, speed="fast", autoplay_settlement=False)
        camera = Camera(driver)
        driver.click("nagashi")
        play_last_turns(driver, camera)
        watch_settlement(driver, camera)
        camera.save(FOLDER / "nagashi.gif")
        driver.close()


if __name__ == "__main__":
    main()
