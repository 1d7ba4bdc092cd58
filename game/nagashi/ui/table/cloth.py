"""The table before anything is laid on it: felt, the territories and the rim."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from nagashi.text.seating import Hue
from nagashi.ui.kit import surfaces
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import CREST_FILLS
from nagashi.ui.kit.painter import Recorder
from nagashi.ui.kit.sized import sized_cache
from nagashi.ui.kit.theme import Colour, Palette
from nagashi.ui.table.geometry import BOTTOM, RIM, Geometry

_WOOD, _WOOD_LIT, _BRASS = "#2a1710", "#40241a", "#96642f"
_WASH_OPACITY = 18
_WASH_CELL = 14  # the wash is painted this coarsely, and smoothed
_STRIPE = 300  # the length of each player's colour on the rim


def draw_cloth(ui: Canvas, geometry: Geometry, hues: Sequence[Hue]) -> None:
    """`hues` are by seat. Counted from the viewer they seldom change, so one picture serves every table."""
    inks = tuple(CREST_FILLS[hue] for hue in (*hues[geometry.viewer :], *hues[: geometry.viewer]))
    plain = Geometry(geometry.seats, 0, geometry.area)
    cloth = _window_cloth if isinstance(ui.painter, Recorder) else _picture_cloth
    ui.backdrop(cloth(plain, inks, ui.scale, ui.colours), FRect(geometry.area))


def _cloth(geometry: Geometry, inks: tuple[Colour, ...], scale: float, colours: Palette) -> pygame.Surface:
    area = FRect(geometry.area)
    size = (round(area.w * scale), round(area.h * scale))
    cloth = surfaces.felt(size, colours.felt_centre, colours.felt_edge).copy()
    # The wash is too faint to show steps, so most of its enlarging can be done without smoothing.
    cloth.blit(pygame.transform.scale(pygame.transform.smoothscale_by(_wash(geometry, inks), 4), size))
    rim = max(2, round(RIM * scale))
    _add_rim(cloth, rim)
    edges, middle = cloth.get_rect().inflate(-rim, -rim), (geometry.middle - area.topleft) * scale
    spots = [(middle.x, edges.bottom), (edges.right, middle.y), (middle.x, edges.top), (edges.left, middle.y)]
    for seat, ink in enumerate(inks):
        side, length = geometry.side(seat), (_STRIPE * scale, max(1, rim // 3))
        stripe = pygame.Rect((0, 0), length[::-1] if side % 2 else length).move_to(center=spots[side])
        surfaces.draw_rounded(cloth, stripe, ink, rim)
    return cloth


# Kept apart, or a page of thumbnails would displace the window's.
_window_cloth, _picture_cloth = sized_cache(maxsize=3)(_cloth), sized_cache(maxsize=2)(_cloth)


def _wash(geometry: Geometry, inks: Sequence[Colour]) -> pygame.Surface:
    """Each opponent's territory, faintly in their colour. The viewer's stays green."""
    area = FRect(geometry.area)
    wash = surfaces.blank((round(area.w / _WASH_CELL), round(area.h / _WASH_CELL)), "#b0b0b0")
    for seat, ink in enumerate(inks):
        if geometry.side(seat) != BOTTOM:
            outline = [(point - area.topleft) / _WASH_CELL for point in geometry.territory(seat)]
            pygame.draw.polygon(wash, (*pygame.Color(ink)[:3], _WASH_OPACITY), outline)
    return pygame.transform.gaussian_blur(wash, 6)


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
