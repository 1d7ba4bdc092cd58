"""Putting strokes on a surface: at once, or only where a frame differs from the one before."""

from collections.abc import Callable, Hashable, Iterable
from itertools import takewhile, zip_longest
from operator import eq

import pygame
from pygame import Rect

# The pixels that it may touch, a function of the surface, and that function's other arguments. An image
# is compared by identity, and so must not be changed once it has been drawn.
Stroke = tuple[tuple[int, ...], Callable[..., object], tuple[Hashable, ...]]
_NEAR = 12  # pixels; changes this close together are painted as one


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface

    def add(self, stroke: Stroke) -> None:
        self._paint([stroke], self.surface.get_rect())

    def _paint(self, strokes: Iterable[Stroke], within: Rect) -> None:
        surface = self.surface
        for box, paint, arguments in strokes:
            surface.set_clip(within.clip(box))
            paint(surface, *arguments)
        surface.set_clip(None)


class Recorder(Painter):
    """Keeps the strokes, and paints nothing."""

    def __init__(self, surface: pygame.Surface) -> None:
        super().__init__(surface)
        self.strokes: list[Stroke] = []

    def add(self, stroke: Stroke) -> None:
        self.strokes.append(stroke)


class Repainter(Recorder):
    """Lets a scene describe its whole picture in every frame, and pay only for the pixels that change."""

    def __init__(self, surface: pygame.Surface) -> None:
        super().__init__(surface)
        self._shown: list[Stroke] = []

    def begin(self) -> None:
        self.strokes = []

    def forget(self) -> None:
        """The surface may no longer hold what was painted on it."""
        self._shown = []

    def finish(self) -> bool:
        """Paint the strokes added since `begin`. Returns whether any pixel may have changed."""
        before, strokes = self._shown, self.strokes
        self._shown = strokes
        if strokes == before:
            return False
        boxes = [stroke[0] for stroke in strokes]
        for area in _joined(Rect(stroke[0]) for stroke in _differing(before, strokes)):
            self._paint((strokes[index] for index in area.collidelistall(boxes)), area)
        return True


def _differing(before: list[Stroke], after: list[Stroke]) -> list[Stroke]:
    """Those that came or went, and those that stayed but not in their turn."""
    # Comparing strokes is much quicker than hashing them, so the ends that are alike are cut off first.
    start = _alike(before, after)
    before, after = before[start:], after[start:]
    end = _alike(reversed(before), reversed(after))
    before, after = before[: len(before) - end], after[: len(after) - end]
    changed = set(before) ^ set(after)
    differing = list(changed)
    stayed = ([stroke for stroke in strokes if stroke not in changed] for strokes in (before, after))
    for old, new in zip_longest(*stayed):
        if old != new:
            differing += filter(None, (old, new))
    return differing


def _alike(before: Iterable[Stroke], after: Iterable[Stroke]) -> int:
    """How many strokes they open with in common."""
    return sum(takewhile(bool, map(eq, before, after)))


def _joined(boxes: Iterable[Rect]) -> list[Rect]:
    """Areas that cover the boxes and do not overlap."""
    areas: list[Rect] = []
    for box in boxes:
        while (index := box.inflate(_NEAR, _NEAR).collidelist(areas)) >= 0:
            box.union_ip(areas.pop(index))
        areas.append(box)
    return areas
