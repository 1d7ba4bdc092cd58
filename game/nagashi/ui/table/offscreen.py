"""Drawing away from the window: thumbnails, previews and pictures to export."""

import pygame
from pygame import FRect

from nagashi.engine.state import HandState
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.layout import TABLE_SIZE
from nagashi.ui.kit.painter import Painter
from nagashi.ui.kit.theme import Palette
from nagashi.ui.table import lamp_light
from nagashi.ui.table.cloth import draw_cloth
from nagashi.ui.table.frame import Centre, Frame
from nagashi.ui.table.live import OpenTable
from nagashi.ui.table.paint import paint
from nagashi.ui.table.style import THUMBNAIL
from nagashi.work import Work


class Offscreen(Canvas):
    """A canvas of any size in design units, at `scale` pixels to the unit."""

    def __init__(
        self, size: tuple[float, float], scale: float, colours: Palette, labels: bool = True
    ) -> None:
        surface = pygame.Surface((round(size[0] * scale), round(size[1] * scale)))
        super().__init__(Painter(surface), colours, 1, labels)
        self.scale, self.bounds = scale, FRect((0, 0), size)


def open_table(state: HandState, viewer: int, all_hands: bool = True) -> OpenTable:
    """A table at rest, with every seat's lamp."""
    table = OpenTable(state, viewer)
    table.shown = range(state.position.seats) if all_hands else ()
    table.all_lamps, table.motion = True, 0
    return table


def preview(canvas: Canvas, table: OpenTable) -> Work[pygame.Surface]:
    """The whole table, painted in slices."""
    yield from _prepare(canvas, table)
    frame = table.frame(table.geometry(canvas.bounds), canvas.colours, None)
    draw_cloth(canvas, frame.geometry, [plate.who.hue for plate in frame.plates])  # which is then kept
    yield
    paint(canvas, frame)
    return canvas.surface


def thumbnail(state: HandState, viewer: int, pixels: int, colours: Palette) -> Work[pygame.Surface]:
    """The table without the words, which would be too small to read."""
    canvas = Offscreen(TABLE_SIZE, pixels / TABLE_SIZE[0], colours, labels=False)
    table = open_table(state, viewer)
    table.style = THUMBNAIL
    yield from _prepare(canvas, table)
    geometry = table.geometry(canvas.bounds)
    tiles, centre = table.tiles(geometry), Centre(state.position, state.tiles_left, riichi=())
    lit = [s for s, lamp in enumerate(table.now.lamps) if lamp.alive and lamp.progress >= lamp_light.BRIGHT]
    paint(canvas, Frame(geometry, tiles, tiles, centre, None, plates=(), lights=dict.fromkeys(lit, 1)))
    return canvas.surface


def _prepare(canvas: Canvas, table: OpenTable) -> Work[None]:
    """Tiles at a new size are the slow part, and are kept once they are made."""
    canvas.felt(canvas.bounds)
    for placed in table.tiles(table.geometry(canvas.bounds)):
        canvas.tile_image(placed.tile if placed.face else None, placed.width, round(placed.turn))
        yield
