"""Tiles with an ivory body, an amber back and depth, in pixels."""

from functools import cache

import pygame

from nagashi.engine.tiles import Tile
from nagashi.ui.kit import surfaces, typeset
from nagashi.ui.kit.sized import sized_cache

ASPECT = 4 / 3
DEPTH = 0.13  # of a tile's width; always drawn below it, however it is turned
SHADES, DEEPEST_SHADE = 3, 0.56
_IVORY, _IVORY_SIDE, _AMBER, _AMBER_SIDE = "#f8f4ea", "#d3ccb9", "#dd9a30", "#a96f1c"
_HAIRLINE, _LABEL = "#a39d89", "#b3261e"
_DORA_TINT, _DORA_MARK, _TSUMOGIRI_TINT, _TSUMOGIRI_MARK = "#ffdbe4", "#c2185b", "#d9dcdf", "#4d565c"
_IVORY_LIT, _AMBER_LIT = "#fffdf6", "#eeb04e"
_STAR = ((0.5, 0), (0.66, 0.34), (1, 0.5), (0.66, 0.66), (0.5, 1), (0.34, 0.66), (0, 0.5), (0.34, 0.34))
_OVERSIZE = 1.4
_CORNER = ((0, 0), (1, 1), (0, 1))


@sized_cache(maxsize=600)
def shaded(tile: pygame.Surface, shade: int, wash: str) -> pygame.Surface:
    """Faded toward the colour `wash`, by `shade` steps out of SHADES."""
    image, share = tile.copy(), DEEPEST_SHADE * shade / SHADES
    image.fill(pygame.Color("white").lerp("black", share), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(pygame.Color("black").lerp(wash, share), special_flags=pygame.BLEND_RGB_ADD)
    return image


@sized_cache(maxsize=900)
def tile_image(tile: Tile | None, width: int, turn: int, label: str) -> pygame.Surface:
    """`tile` None is face down. `turn` counts quarter turns anticlockwise."""
    upright = (width, round(width * ASPECT))
    face = pygame.Rect((0, 0), upright[::-1] if turn % 2 else upright)
    image, rim = _body(face.size, width, face_up=tile is not None)
    image = image.copy()
    if tile is None:
        back = pygame.transform.rotate(_art("back", upright), 90 * turn)
        image.blit(surfaces.with_round_corners(back, _radius(width)), face)
    else:
        _draw_face(image, face, tile, upright, turn, label)
    image.blit(rim)
    return image


def _radius(width: int) -> int:
    return max(2, round(width * 0.12))


@sized_cache(maxsize=32)
def _body(size: surfaces.Size, width: int, face_up: bool) -> tuple[pygame.Surface, pygame.Surface]:
    """A blank tile with a face of this size, and the hairline without which tiles would run together."""
    face, depth, radius = pygame.Rect((0, 0), size), max(2, round(width * DEPTH)), _radius(width)
    image = surfaces.blank((face.w, face.h + depth), _IVORY)
    lower, upper = (_AMBER, _IVORY_SIDE) if face_up else (_IVORY, _AMBER_SIDE)
    surfaces.draw_rounded(image, face.move(0, depth), lower, radius)
    surfaces.draw_rounded(image, face.move(0, depth // 2), upper, radius)
    if face_up:
        surfaces.draw_rounded(image, face, _IVORY_LIT, radius)
        image.blit(_sheen(size), face, special_flags=pygame.BLEND_RGB_MULT)
    ink = _HAIRLINE if face_up else _AMBER_SIDE
    return image, surfaces.rounded(image.size, ink, radius, max(1, width // 70))


def _draw_face(
    image: pygame.Surface, face: pygame.Rect, tile: Tile, upright: surfaces.Size, turn: int, label: str
) -> None:
    """A label stays upright in the top right corner, and the art makes room for it."""
    share = 0.84 if label else 0.97
    art = pygame.transform.rotate(
        _art(str(tile), (round(upright[0] * share), round(upright[1] * share))), 90 * turn
    )
    if not label:
        image.blit(art, art.get_rect(center=face.center))
        return
    width = upright[0]
    spot = art.get_rect(midleft=face.midleft) if turn % 2 else art.get_rect(midbottom=face.midbottom)
    image.blit(
        art, spot.move(-0.02 * width, 0.05 * width) if turn % 2 else spot.move(-0.03 * width, 0.02 * width)
    )
    text = typeset.rendered(label, max(8, round(width * 0.255)), True, _LABEL)
    ink = text.get_bounding_rect()
    image.blit(text, (face.right - ink.w - max(1, round(width * 0.075)), max(1, round(width * 0.075))), ink)


def _sheen(size: surfaces.Size) -> pygame.Surface:
    """The light falls off toward a face's near edge."""
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), "#ffffff")
    ends.set_at((0, 1), "#f1eee6")
    return pygame.transform.smoothscale(ends, size)


@sized_cache(maxsize=256)
def _art(name: str, size: surfaces.Size) -> pygame.Surface:
    """Scaling costs by the source's area, so it starts from the smallest that still gives sharp art."""
    half, quarter = _mipmaps(name)
    source = quarter if quarter.width >= _OVERSIZE * size[0] else half
    if size[0] > half.width:
        source = whole_art(name)
    return pygame.transform.smoothscale(source, size)


def whole_art(name: str) -> pygame.Surface:
    return surfaces.picture("tiles", f"{name}.png")


@cache
def _mipmaps(name: str) -> tuple[pygame.Surface, pygame.Surface]:
    """A tile's art at a half and a quarter of its size. Few screens need it whole, at 18 MB for the set."""
    half = pygame.transform.smoothscale_by(surfaces.read_picture("tiles", f"{name}.png"), 0.5)
    return half, pygame.transform.smoothscale_by(half, 0.5)


@sized_cache(maxsize=16)
def standing_tile(width: int, turn: int) -> pygame.Surface:
    """A tile of a hidden hand. Across the table one sees its back; at the sides, its top and one end."""
    radius, thick = _radius(width), round(width * 0.78)
    if turn % 2 == 0:
        image = surfaces.blank((width, round(width * (ASPECT + DEPTH))), _AMBER)
        whole, top = image.get_rect(), round(width * 0.3)
        surfaces.draw_rounded(image, whole, _IVORY, radius)
        surfaces.draw_rounded(image, pygame.Rect(0, top, width, whole.h - top), _AMBER_LIT, radius)
        lit = top + round(width * 0.16)
        surfaces.draw_rounded(image, pygame.Rect(0, lit, width, whole.h - lit), _AMBER, radius)
        surfaces.draw_rounded(image, whole, _AMBER_SIDE, radius, 1)
        return image
    # The end hangs below the top, which stays in the middle of the image.
    end = round(width * 0.6)
    image = surfaces.blank((thick, width + 2 * end), _IVORY)
    for height, ivory, amber in ((width + end, _IVORY_SIDE, _AMBER_SIDE), (width, _IVORY, _AMBER_LIT)):
        part = pygame.Rect(0, end, thick, height)
        surfaces.draw_rounded(image, part, ivory, radius)
        image.set_clip((0, 0, thick * 0.4, image.height))
        surfaces.draw_rounded(image, part, amber, radius)
        image.set_clip(None)
        surfaces.draw_rounded(image, part, _HAIRLINE, radius, 1)
    return pygame.transform.flip(image, turn == 3, False)


@sized_cache(maxsize=400)
def on_felt(tile: pygame.Surface, dora: bool = False, tsumogiri: bool = False) -> pygame.Surface:
    """With its shadow, and its aids: each is a tint, and a shape for those who cannot see the tint.

    The shadow falls down and to the right, where the tiles that are drawn later cover it.
    """
    body = tile.get_bounding_rect()
    unit = min(body.size)
    if dora or tsumogiri:
        tile = tile.copy()
    if tsumogiri:
        tile.fill(_TSUMOGIRI_TINT, special_flags=pygame.BLEND_RGB_MULT)
    if dora:
        tile.fill(_DORA_TINT, special_flags=pygame.BLEND_RGB_MULT)
        tile.blit(_mark(_STAR, 0.27 * unit, _DORA_MARK), (0.04 * unit, 0.04 * unit))
    if tsumogiri:
        tile.blit(_mark(_CORNER, 0.2 * unit, _TSUMOGIRI_MARK), (0.05 * unit, body.h - (DEPTH + 0.26) * unit))
    image = _shadow(tile.size, tuple(body)).copy()
    image.blit(tile, tile.get_rect(center=image.get_rect().center))
    return image


@sized_cache(maxsize=32)
def _shadow(size: surfaces.Size, body: tuple[int, ...]) -> pygame.Surface:
    x, y, width, height = body
    blur = max(2, round(min(width, height) * 0.08))
    margin = 2 * blur + 1
    image = surfaces.blank((size[0] + 2 * margin, size[1] + 2 * margin))
    image.blit(surfaces.shadow((width, height), blur, 120), (x + margin - blur // 3, y + margin))
    return image


@sized_cache(maxsize=32)
def _mark(shape: tuple[tuple[float, float], ...], size: float, colour: str) -> pygame.Surface:
    image = surfaces.blank((int(size + 1),) * 2, colour)
    surfaces.trace(image, image.get_rect(), [(x * size, y * size) for x, y in shape], colour)
    return image
