"""The table before anything is laid on it: felt, the territories and the rim."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from nagashi.ui.kit import surfaces
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Palette
from nagashi.ui.table.geometry import RIM, Geometry

_WOOD, _WOOD_LIT, _BRASS = "#2a1710", "#40241a", "#96642f"
_SIDE_SHADE, _GROOVE_SHADE = (2, 7, 6), (8, 25, 20)
_BEND = 30


def draw_cloth(ui: Canvas, geometry: Geometry) -> None:
    """It is the same from every seat and in every style, so one picture serves them all."""
    plain = Geometry(geometry.seats, 0, geometry.area)
    ui.backdrop(_cloth(plain, ui.scale, ui.colours), FRect(geometry.area))


@lru_cache(maxsize=3)
def _cloth(geometry: Geometry, scale: float, colours: Palette) -> pygame.Surface:
    area = FRect(geometry.area)
    size = (round(area.w * scale), round(area.h * scale))
    cloth = surfaces.felt(size, colours.felt_centre, colours.felt_edge).copy()
    for seat in range(geometry.seats):
        if geometry.side(seat) % 2:
            outline = [(point - area.topleft) * scale for point in _rounded(geometry.territory(seat))]
            _inlay(cloth, outline, max(1, round(1.5 * scale)))
    _add_rim(cloth, max(2, round(RIM * scale)))
    return cloth


def _rounded(outline: list[Vector2]) -> Iterator[Vector2]:
    yield outline[0]
    for before, corner, after in zip(outline, outline[1:], outline[2:], strict=False):
        bend = min(_BEND, corner.distance_to(before) / 2, corner.distance_to(after) / 2)
        start, end = corner.move_towards(before, bend), corner.move_towards(after, bend)
        for share in (step / 8 for step in range(9)):
            yield start.lerp(corner, share).lerp(corner.lerp(end, share), share)
    yield outline[-1]


def _inlay(cloth: pygame.Surface, outline: list[Vector2], groove: int) -> None:
    """A darker piece of felt, with a groove round it."""
    piece = pygame.Surface(cloth.size)
    bounds = pygame.draw.polygon(piece, _SIDE_SHADE, outline).inflate(8, 8).clip(piece.get_rect())
    for start, end in pairwise(outline):
        pygame.draw.aaline(piece, _GROOVE_SHADE, start, end, groove)
    cloth.blit(piece, bounds, bounds, pygame.BLEND_RGB_SUB)


def _add_rim(cloth: pygame.Surface, width: int) -> None:
    whole = cloth.get_rect()
    inside = whole.inflate(-2 * width, -2 * width)
    for depth in range(1, 2 * width):  # its shadow
        level = round(255 - 70 * (1 - depth / (2 * width)) ** 2)
        x, y, w, h = inside.inflate(2 - 2 * depth, 2 - 2 * depth)
        for strip in ((x, y, w, 1), (x, y + h - 1, w, 1), (x, y + 1, 1, h - 2), (x + w - 1, y + 1, 1, h - 2)):
            cloth.fill((level,) * 3, strip, pygame.BLEND_RGB_MULT)
    pygame.draw.rect(cloth, _WOOD, whole, width)
    surfaces.draw_rounded(cloth, whole, _WOOD, 2 * width, width)
    surfaces.draw_rounded(cloth, inside.inflate(width, width), _WOOD_LIT, width + width // 2, width // 2)
    surfaces.draw_rounded(cloth, inside.inflate(2, 2), _BRASS, width, max(1, width // 7))
