"""The lamp on a pond: it grows as the draw nears, breathes, and goes out once."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from nagashi.engine.lamp import Lamp
from nagashi.engine.nagashi import Cause, Spoiler
from nagashi.ui.kit import surfaces, typeset
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.sized import sized_cache
from nagashi.ui.kit.theme import Colour
from nagashi.ui.table.geometry import POND_COLUMNS, POND_ROWS, Geometry
from nagashi.ui.table.placement import Placed, Zone

BRIGHT = 0.3  # the progress from which the lamp asks for attention
BREATH_SECONDS = 3.6
FADE_SECONDS, GOING_OUT_SECONDS = 0.8, 2.8  # of the light, and of the label that says why
# The paper at its edge and its middle, the ribs, and the character.
_LIT, _DARK = ("#e9a42f", "#fff0b3", "#d9962e", "#8f1d0e"), ("#39443f", "#5d6964", "#38423e", "#1c2422")
_LACQUER = "#24130d"


def frame_of(geometry: Geometry, seat: int, tiles: Sequence[Placed]) -> FRect:
    """The pond's place, stretched round a sideways tile or a third row that runs on."""
    return geometry.pond_frame(seat).unionall(_padded_pond(seat, tiles))


def draw_pond_light(
    ui: Canvas, geometry: Geometry, seat: int, tiles: Sequence[Placed], strength: float, time: float = 0
) -> None:
    """A third row that runs on is lit by itself, since a plate lies beside the first two."""
    pond, full = _padded_pond(seat, tiles), POND_ROWS * POND_COLUMNS
    run_on = geometry.pond_frame(seat, POND_ROWS - 1).unionall(pond[full:]) if pond[full:] else None
    draw_light(ui, geometry.pond_frame(seat).unionall(pond[:full]), strength, time, run_on)


def _padded_pond(seat: int, tiles: Sequence[Placed]) -> list[FRect]:
    return [p.rect.inflate(12, 12) for p in tiles if p.seat == seat and p.zone is Zone.POND]


def draw_light(
    ui: Canvas, frame: FRect, strength: float, time: float = 0, annex: FRect | None = None
) -> None:
    ui.glow(frame, strength**1.3 * _breath(time), annex=annex)
    ui.rim(frame, ui.colours.gold, min(1, 3 * strength, 0.2 + 1.3 * strength), annex)


def strength_of(lamp: Lamp) -> float:
    return 0.08 + 0.92 * lamp.progress


def draw_lantern(ui: Canvas, place: FRect, strength: float, time: float = 0) -> None:
    """Any strength lights it, so that it is plainly alive from the first discard. Its halo grows."""
    size = ui.px_rect(place).size
    ui.image(_halo(ui.px(place.h * 0.95), ui.colours.gold_fill), place.center, strength**0.6 * _breath(time))
    ui.image(_lantern(size, _DARK), place.center)
    ui.image(_lantern(size, _LIT), place.center, strength * 14)


def _breath(time: float) -> float:
    return 0.86 + 0.14 * math.cos(2 * math.pi * time / BREATH_SECONDS)


@sized_cache(maxsize=4)
def _halo(radius: int, colour: Colour) -> pygame.Surface:
    halo, rgb = surfaces.blank((2 * radius,) * 2, colour), pygame.Color(colour)[:3]
    for reach in range(radius, 0, -1):
        pygame.draw.circle(halo, (*rgb, round(255 * (1 - reach / radius) ** 1.7)), (radius, radius), reach)
    return halo


@sized_cache(maxsize=6)
def _lantern(size: surfaces.Size, colours: tuple[Colour, ...]) -> pygame.Surface:
    edge, middle, rib, ink = colours
    w, h = size[0] * 3, size[1] * 3
    image, paper = surfaces.blank((w, h), edge), pygame.Rect(0, h * 0.08, w, h * 0.84)
    for step in range(12):
        glow = paper.inflate(-w * step / 16, -h * step / 20)
        shade = pygame.Color(edge).lerp(middle, (step / 11) ** 0.7)
        pygame.draw.rect(image, shade, glow, border_radius=round(glow.w * 0.46))
    ribs = pygame.Surface((w, h))
    ribs.fill("white")
    for y in range(1, 7):
        ribs.fill(pygame.Color(rib).lerp("white", 0.62), (0, paper.y + paper.h * y / 7, w, max(1, h / 60)))
    image.blit(ribs, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    for top in (0, h * 0.88):
        pygame.draw.rect(image, _LACQUER, (w * 0.25, top, w * 0.5, h * 0.12), border_radius=w // 16)
    image = pygame.transform.smoothscale(image, size)
    glyph = typeset.rendered("流", max(6, round(size[0] * 0.6)), True, ink)
    drawn = glyph.get_bounding_rect()
    image.blit(glyph, drawn.move_to(center=image.get_rect().center), drawn)
    return image


def spoiling_tile(tiles: Sequence[Placed], seat: int, spoiler: Spoiler) -> Placed | None:
    zone = Zone.MELD if spoiler.cause is Cause.OWN_CALL else Zone.POND
    found = (
        p for p in tiles if (p.zone, p.seat, p.order, p.tile) == (zone, seat, spoiler.index, spoiler.tile)
    )
    return next(found, None)


def draw_cross(ui: Canvas, tile: Placed, colour: Colour) -> None:
    """The mark that stays on the tile that ended a nagashi."""
    centre = Vector2(tile.rect.topleft) + (6, 6)
    ui.disc(centre, 9, colour)
    for arm in (Vector2(3.6, 3.6), Vector2(3.6, -3.6)):
        ui.line([centre - arm, centre + arm], ui.colours.plate, 2.2)
