"""Smooth shapes and pictures, in pixels. Each is made once for a size and kept."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product

import pygame
from pygame.typing import Point, RectLike

from nagashi.files.base import paths
from nagashi.ui.kit.sized import sized_cache

Size = tuple[int, int]
Shape = tuple[tuple[int, ...], ...]  # rectangles that overlap, placed from the corner of their bounds
_OVERSAMPLE = 4
_SMALL_BOX = 6000  # pixels
_NAP_DEPTH = 10  # levels of brightness


def read_picture(*parts: str) -> pygame.Surface:
    return pygame.image.load(paths.bundled("assets", *parts)).convert_alpha()


picture = cache(read_picture)


def blank(size: Size, colour: str | None = None) -> pygame.Surface:
    """Transparent, but of the colour that will be drawn, so that smoothing leaves no dark fringe."""
    surface = pygame.Surface((max(size[0], 0), max(size[1], 0)), pygame.SRCALPHA)
    if colour:
        surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def blit_faded(target: pygame.Surface, image: pygame.Surface, corner: Size, opacity: float) -> None:
    """Fading a copy and blitting it takes a third of the time of a blit after `set_alpha`."""
    area = target.get_clip().clip(corner, image.size)
    copy = image.subsurface(area.move(-corner[0], -corner[1])).convert_alpha()
    copy.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    target.blit(copy, area)


def darken(target: pygame.Surface) -> None:
    target.fill((95, 95, 95), special_flags=pygame.BLEND_RGB_MULT)


def trace(
    target: pygame.Surface, area: RectLike, points: Sequence[Point], colour: str, width: int = 0
) -> None:
    """A line through the points or, without a width, the polygon. They count from the corner of `area`.

    It is drawn apart from the target, since pygame smooths a line differently where it is clipped.
    """
    size = pygame.Rect(area).size
    if width:
        image = blank(size, colour)
        for start, end in pairwise(points):
            pygame.draw.aaline(image, colour, start, end, width)
    else:
        big = blank((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), colour)
        pygame.draw.polygon(big, colour, [pygame.Vector2(point) * _OVERSAMPLE for point in points])
        image = pygame.transform.smoothscale(big, size)
    target.blit(image, area)


@sized_cache(maxsize=512)
def disc(radius: int, colour: str, thickness: int = 0) -> pygame.Surface:
    big = blank((2 * radius * _OVERSAMPLE,) * 2, colour)
    pygame.draw.circle(big, colour, big.get_rect().center, radius * _OVERSAMPLE, thickness * _OVERSAMPLE)
    return pygame.transform.smoothscale(big, (2 * radius, 2 * radius))


def draw_rounded(
    target: pygame.Surface, rect: pygame.Rect, colour: str, radius: int, thickness: int = 0
) -> None:
    """pygame's own rounded rectangles have jagged corners."""
    r = max(0, min(radius, rect.w // 2, rect.h // 2))
    x, y, w, h = rect
    if thickness:
        t = thickness
        strips = [(x + r, y, w - 2 * r, t), (x + r, y + h - t, w - 2 * r, t)]
        strips += [(x, y + r, t, h - 2 * r), (x + w - t, y + r, t, h - 2 * r)]
    else:
        strips = [(x, y + r, w, h - 2 * r), (x + r, y, w - 2 * r, r), (x + r, y + h - r, w - 2 * r, r)]
    for strip in strips:
        target.fill(colour, target.get_clip().clip(strip))
    corners = disc(r, colour, thickness)
    for right in (0, 1):
        for low in (0, 1):
            target.blit(corners, (x + right * (w - r), y + low * (h - r)), (right * r, low * r, r, r))


@sized_cache(maxsize=192)
def rounded(size: Size, colour: str, radius: int, thickness: int = 0) -> pygame.Surface:
    surface = blank(size, colour)
    draw_rounded(surface, surface.get_rect(), colour, radius, thickness)
    return surface


@sized_cache(maxsize=16)
def with_round_corners(image: pygame.Surface, radius: int) -> pygame.Surface:
    cut = image.copy()
    cut.blit(rounded(image.size, "#ffffff", radius), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cut


def box(target: pygame.Surface, area: RectLike, colour: str, radius: int, thickness: int = 0) -> None:
    """A small one is quicker to blit whole than to draw in its seven or eight pieces."""
    rect = pygame.Rect(area)
    if rect.w * rect.h <= _SMALL_BOX:
        target.blit(rounded(rect.size, colour, radius, thickness), rect)
    else:
        draw_rounded(target, rect, colour, radius, thickness)


@sized_cache(maxsize=16)
def glow(shape: Shape, spread: int, colour: str) -> pygame.Surface:
    """A halo that reaches `spread` beyond the shape, and leaves its inside faint."""
    parts, rgb = [pygame.Rect(part).move(spread, spread) for part in shape], pygame.Color(colour)[:3]
    halo = blank(parts[0].unionall(parts).inflate(2 * spread, 2 * spread).size, colour)
    for reach, part in product(range(spread, 0, -1), parts):
        opacity = round(135 * (1 - reach / spread) ** 2.2)
        pygame.draw.rect(halo, (*rgb, opacity), part.inflate(2 * reach, 2 * reach), 3, reach + spread // 3)
    for part in parts:
        pygame.draw.rect(halo, (*rgb, 36), part, border_radius=spread // 3)
    return halo


@sized_cache(maxsize=16)
def rim(shape: Shape, colour: str, radius: int, thickness: int) -> pygame.Surface:
    parts = [pygame.Rect(part) for part in shape]
    image = blank(parts[0].unionall(parts).size, colour)
    for part in parts:
        draw_rounded(image, part, colour, radius, thickness)
    for part in parts if len(parts) > 1 else ():
        inside = part.inflate(-2 * thickness, -2 * thickness)
        eraser = rounded(inside.size, "#000000", radius - thickness)
        image.blit(eraser, inside, special_flags=pygame.BLEND_RGBA_SUB)
    return image


@sized_cache(maxsize=6)
def felt(size: Size, centre: str, edge: str) -> pygame.Surface:
    cloth, nap = pygame.transform.scale(_lighting(centre, edge), size), _nap()
    for corner in product(range(0, size[0], nap.width), range(0, size[1], nap.height)):
        cloth.blit(nap, corner, special_flags=pygame.BLEND_RGB_ADD)
    return cloth


@cache
def _lighting(centre: str, edge: str) -> pygame.Surface:
    """The felt's colour, as a square to stretch. It is darker by what the nap adds on average."""
    side, rings = 400, 64
    square = pygame.Surface((side, side)).convert()
    for ring in range(rings, 0, -1):
        shade = pygame.Color(centre).lerp(edge, (ring / rings) ** 1.35)
        pygame.draw.circle(square, shade, (side / 2, side * 0.46), side * 0.75 * ring / rings)
    square.fill((_NAP_DEPTH // 2,) * 3, special_flags=pygame.BLEND_RGB_SUB)
    return square


@cache
def _nap() -> pygame.Surface:
    """The felt's grain, as a square to repeat."""
    grain = pygame.image.frombytes(random.Random(0).randbytes(256 * 256), (256, 256), "P")
    grain.set_palette([(level * _NAP_DEPTH // 256,) * 3 for level in range(256)])
    return grain.convert()


@sized_cache(maxsize=48)
def shadow(size: Size, blur: int, opacity: int) -> pygame.Surface:
    """Of a box of this size. It reaches `blur` beyond it on every side."""
    image = blank((size[0] + 2 * blur, size[1] + 2 * blur))
    for step in range(2 * blur):
        depth = (step + 1) / (2 * blur)
        shade = (0, 0, 0, round(opacity * depth * depth * (3 - 2 * depth)))
        pygame.draw.rect(image, shade, image.get_rect().inflate(-2 * step, -2 * step), 0, 3 * blur - step)
    return image


@sized_cache(maxsize=160)
def stick(value: int, length: int, angle: int = 0) -> pygame.Surface:
    if angle % 90:
        return pygame.transform.rotozoom(stick(value, 2 * length), angle, 0.5)
    if angle:
        return pygame.transform.rotate(stick(value, length), angle)
    image = picture("sticks", f"{value}.png")
    return pygame.transform.smoothscale(image, (length, max(2, round(length * image.height / image.width))))
