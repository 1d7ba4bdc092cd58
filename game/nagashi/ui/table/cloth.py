"""The table before anything is laid on it: felt, the territories and the rim."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from nagashi.ui.kit import surfaces
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Palette
from nagashi.ui.table.geometry import RIM, Geometry

_WOOD, _WOOD_LIT, _BRASS = "#2a1710", "#40241a", "#96642f"
_SIDE_SHADE = (9, 9, 9)
_STITCH = 7


def draw_cloth(ui: Canvas, geometry: Geometry) -> None:
    """It is the same from every seat and in every style, so one picture serves them all."""
    plain = Geometry(geometry.seats, 0, geometry.area)
    ui.backdrop(_cloth(plain, ui.scale, ui.colours), FRect(geometry.area))


@lru_cache(maxsize=2)
def _cloth(geometry: Geometry, scale: float, colours: Palette) -> pygame.Surface:
    area = FRect(geometry.area)
    size = (round(area.w * scale), round(area.h * scale))
    cloth = surfaces.felt(size, colours.felt_centre, colours.felt_edge).copy()
    thread = pygame.Color(colours.felt_centre).lerp("white", 0.1)
    for seat in range(geometry.seats):
        if geometry.side(seat) % 2:
            outline = [(point - area.topleft) * scale for point in geometry.territory(seat)]
            _sew_on(cloth, outline, thread, _STITCH * scale)
    _add_rim(cloth, max(2, round(RIM * scale)))
    return cloth


def _sew_on(cloth: pygame.Surface, outline: list[Vector2], thread: pygame.Color, stitch: float) -> None:
    """A darker piece of felt."""
    piece = pygame.Surface(cloth.size)
    bounds = pygame.draw.polygon(piece, _SIDE_SHADE, outline)
    cloth.blit(piece, bounds, bounds, pygame.BLEND_RGB_SUB)
    for start, end in pairwise(outline):
        for step in range(0, int(start.distance_to(end) / stitch), 2):
            ends = (start.move_towards(end, (step + n) * stitch) for n in (0, 1))
            pygame.draw.aaline(cloth, thread, next(ends), next(ends))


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
