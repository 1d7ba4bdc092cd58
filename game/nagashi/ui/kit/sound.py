"""The few soft sounds. A machine without an audio device is simply silent."""

from functools import cache

import pygame

from nagashi.files.base import paths


def play(name: str) -> None:
    if pygame.mixer.get_init():
        _sound(name).play()


@cache
def _sound(name: str) -> pygame.Sound:
    return pygame.Sound(paths.bundled("assets", "sounds", f"{name}.wav"))
