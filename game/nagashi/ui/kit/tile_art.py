"""Tiles with an ivory body, an amber back and depth, in pixels."""

from functools import lru_cache

import pygame

from nagashi.engine.tiles import Tile
from nagashi.ui.kit import surfaces, typeset

ASPECT = 4 / 3
DEPTH = 0.1  # of a tile's width; always drawn below it, however it is turned
SHADES, DEEPEST_SHADE = 3, 0.56
_IVORY, _IVORY_SIDE, _AMBER, _AMBER_SIDE = "#f8f4ea", "#d3ccb9", "#d38f2b", "#a96f1c"
_HAIRLINE, _LABEL = "#8f8a78", "#b3261e"


@lru_cache(maxsize=900)
def shaded_tile(
    tile: Tile | None, width: int, turn: int, label: str, shade: int, wash: str
) -> pygame.Surface:
    """Faded toward the colour `wash`, by `shade` steps out of SHADES."""
    image, share = tile_image(tile, width, turn, label).copy(), DEEPEST_SHADE * shade / SHADES
    image.fill(pygame.Color("white").lerp("black", share), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(pygame.Color("black").lerp(wash, share), special_flags=pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=700)
def tile_image(tile: Tile | None, width: int, turn: int, label: str) -> pygame.Surface:
    """`tile` None is face down. `turn` counts quarter turns anticlockwise."""
    upright = (width, round(width * ASPECT))
    face = pygame.Rect((0, 0), upright[::-1] if turn % 2 else upright)
    depth, radius = max(2, round(width * DEPTH)), max(2, round(width * 0.12))
    image = surfaces.blank((face.w, face.h + depth), _IVORY)
    lower, upper = (_AMBER, _IVORY_SIDE) if tile else (_IVORY, _AMBER_SIDE)
    surfaces.draw_rounded(image, face.move(0, depth), lower, radius)
    surfaces.draw_rounded(image, face.move(0, depth // 2), upper, radius)
    if tile is None:
        back = pygame.transform.rotate(_art("back", upright), 90 * turn)
        back.blit(
            surfaces.rounded(face.size, "#ffffff", radius), (0, 0), special_flags=pygame.BLEND_RGBA_MULT
        )
        image.blit(back, face)
    else:
        surfaces.draw_rounded(image, face, _IVORY, radius)
        _draw_face(image, face, tile, upright, turn, label)
    # A hairline, or tiles that overlap would run together.
    surfaces.draw_rounded(
        image, image.get_rect(), _HAIRLINE if tile else _AMBER_SIDE, radius, max(1, width // 70)
    )
    return image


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


@lru_cache(maxsize=256)
def _art(name: str, size: surfaces.Size) -> pygame.Surface:
    return pygame.transform.smoothscale(surfaces.picture("tiles", f"{name}.png"), size)


def forget() -> None:
    shaded_tile.cache_clear()
    tile_image.cache_clear()
    _art.cache_clear()
