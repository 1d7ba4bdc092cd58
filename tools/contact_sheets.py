"""Draws every screen of tests/screens.py into contact sheets, to be looked over by eye.

Run as `python -m tools.contact_sheets FOLDER`. Without options it covers both languages and both themes, at
four window sizes and at the largest text size. It needs the test extras.
"""

import argparse
import os
from collections.abc import Iterator, Sequence
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from nagashi.text.catalogue import languages
from nagashi.ui.kit import typeset
from tests.screens import TOURS, visit

THEMES = ("dark", "light")
VIEWS = {
    "1024x640": ((1024, 640), "normal"),
    "1280x720": ((1280, 720), "normal"),
    "1920x1080": ((1920, 1080), "normal"),
    "3840x2160": ((3840, 2160), "normal"),
    "largest-text": ((1024, 640), "largest"),
}
ACROSS, DOWN = 2, 3
GAP, CAPTION = 8, 24
Shot = tuple[str, pygame.Surface]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for name, choices in {"languages": languages(), "themes": THEMES, "views": VIEWS, "tours": TOURS}.items():
        parser.add_argument(f"--{name}", nargs="+", choices=list(choices), default=list(choices))
    arguments = parser.parse_args()
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for view, language, theme in product(arguments.views, arguments.languages, arguments.themes):
        shots, number = _shots(arguments.tours, view, language, theme), 0
        while batch := list(islice(shots, ACROSS * DOWN)):
            number += 1
            path = arguments.folder / f"{view}-{language}-{theme}-{number:02}.png"
            pygame.image.save(_sheet(batch), path)
            print(path, *(name for name, _ in batch))


def _shots(tours: Sequence[str], view: str, language: str, theme: str) -> Iterator[Shot]:
    size, text_size = VIEWS[view]
    for tour in tours:
        with TemporaryDirectory() as home:
            os.environ["NAGASHI_HOME"] = home
            for name, driver in visit(tour, size, language=language, theme=theme, text_size=text_size):
                driver.app.wake()
                driver.tick(0)
                yield name, driver.app.ui.surface.copy()


def _sheet(shots: Sequence[Shot]) -> pygame.Surface:
    """Pixel for pixel, so that any blur is the screen's own."""
    width = max(picture.width for _, picture in shots) + GAP
    height = max(picture.height for _, picture in shots) + CAPTION  # a talk fills the display
    sheet = pygame.Surface((ACROSS * width - GAP, -(-len(shots) // ACROSS) * height))
    sheet.fill("#555555")
    for index, (name, picture) in enumerate(shots):
        row, place = divmod(index, ACROSS)
        sheet.blit(typeset.rendered(name, 15, True, "#ffffff"), (place * width + 4, row * height))
        sheet.blit(picture, (place * width, row * height + CAPTION))
    return sheet


if __name__ == "__main__":
    main()
