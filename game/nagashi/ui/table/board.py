"""Painting the table's parts: tiles, the dora indicators and bubbles of text."""

import math
from collections.abc import Collection, Iterable, Sequence

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from nagashi.engine.tiles import Tile
from nagashi.engine.wall import INDICATORS
from nagashi.text.catalogue import say
from nagashi.text.names import tile_label
from nagashi.ui.kit import surfaces, tile_art
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import LABEL, Colour, Style
from nagashi.ui.kit.tile_art import DEPTH
from nagashi.ui.table.geometry import DORA_TILE, Geometry
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.style import NORMAL, TableStyle

HONBA_STICK = 100
GHOST_OPACITY = 0.42
_LABEL_SHARE = 0.47  # of a tile's width
_WIDEST_RELABELLED = 64
_LABEL_PAPER, _LABEL_INK = "#f8f4ea", "#8f1209"  # tiles are ivory in both themes


def draw_tiles(
    ui: Canvas, tiles: Iterable[Placed], style: TableStyle = NORMAL, dora: Collection[int] = ()
) -> None:
    """From the far left, so that each tile covers the depth and shadow of those before it."""
    ordered = sorted(tiles, key=lambda placed: (placed.zoom != 1, round(placed.centre.y), placed.centre.x))
    for placed in ordered:
        ui.part(placed.key, _draw_tile, placed, dora)
        if style.room:
            ui.part((placed.key, "label"), _draw_label, placed)
    reach, width = style.mark
    for placed in ordered:
        if placed.mark:
            ui.mark(placed.rect.inflate(reach, reach), placed.width / 6, placed.mark, width)


def _draw_tile(ui: Canvas, placed: Placed, dora: Collection[int] = ()) -> None:
    turn, tile, shown = round(placed.turn), placed.tile, placed.face >= 0.5
    if placed.zone is Zone.HAND and not placed.face:
        image = tile_art.standing_tile(math.ceil(placed.width * ui.scale), turn % 4)
    else:
        image = ui.tile_image(tile if shown else None, placed.width, turn)
    tinted = ui.aids.dora and shown and bool(dora) and (tile.red or tile.kind in dora)
    image = tile_art.on_felt(image, tinted, ui.aids.tsumogiri and placed.from_draw)
    if steps := round(placed.shade * tile_art.SHADES):
        image = tile_art.shaded(image, steps, ui.colours.wash)
    if 0 < placed.face < 1:
        squash = max(0.08, abs(math.cos(math.pi * placed.face)))
        image = pygame.transform.smoothscale_by(image, (squash, 1) if turn % 2 else (1, squash))
    if placed.zoom != 1 or placed.turn != turn:
        image = pygame.transform.rotozoom(image, 90 * (placed.turn - turn), placed.zoom)
    toward = placed.ghost_toward
    opacity = GHOST_OPACITY if toward else placed.opacity
    ui.image(image, (placed.centre.x, placed.centre.y + placed.width * DEPTH / 2), opacity)
    if toward:
        badge = Vector2(placed.rect.bottomright) - (9, 9)
        ui.disc(badge, 9, ui.colours.plate)
        arrow_head(ui, badge + toward * 6, toward, 10, ui.colours.text)


def _draw_label(ui: Canvas, placed: Placed) -> None:
    """Over a tile's own label, which cannot be read from far away."""
    if placed.face < 1 or placed.shade > 0.1 or placed.ghost_toward or not ui.labels:
        return
    text = tile_label(placed.tile)
    if not text or placed.width > _WIDEST_RELABELLED:
        return
    size = min(placed.width * _LABEL_SHARE, 24) * (0.85 if len(text) > 1 else 1)
    patch = FRect(0, 0, ui.text_width(text, ui.fixed(size)) + 3, size * 0.95)
    patch.topright = (placed.rect.right - 1.5, placed.rect.y + 1.5)
    ui.box(patch, _LABEL_PAPER, radius=3)
    ui.text(text, patch.center, ui.fixed(size), _LABEL_INK, "center")


def arrow_head(ui: Canvas, tip: Vector2, direction: Vector2, size: float, colour: Colour) -> None:
    back = direction.normalize() * -size
    ui.polygon([tip, tip + back.rotate(28), tip + back.rotate(-28)], colour)


def raised_box(ui: Canvas, rect: FRect, outline: Colour, radius: float, width: float) -> None:
    """A plate that lies on the felt."""
    ui.image(
        surfaces.shadow(ui.px_rect(rect).size, max(1, ui.px(radius / 3)), 90), Vector2(rect.center) + (1, 3)
    )
    ui.box(rect, ui.colours.plate, outline, radius, width)


def draw_dora(
    ui: Canvas, geometry: Geometry, dora: Sequence[Tile], ura: Sequence[Tile], turning: float = 1
) -> None:
    """In one row, the ura after a gap. Indicators still to be turned lie face down."""
    box = geometry.dora_box
    width = min(DORA_TILE - 3, box.w / max(1, len(dora) + len(ura) + 0.4 * bool(ura)))
    backs = [] if ura else [Tile(0)] * (INDICATORS - len(dora))
    for index, tile in enumerate([*dora, *ura, *backs]):
        beyond = index >= len(dora)
        face = turning if index == len(dora) - 1 else float(bool(ura) or not beyond)
        centre = Vector2(box.x + (index + 0.5 + 0.4 * (beyond and bool(ura))) * width, box.y + 22)
        _draw_tile(ui, Placed((), Zone.MELD, 0, index, tile, centre, width, 0, face))
    title = say("table.dora_and_ura" if ura else "table.dora", count=len(dora))
    ui.text(title, (box.x + 1, box.bottom - 9), ui.fixed(14), within=box.w)


def bubble_size(ui: Canvas, text: str, style: Style = LABEL) -> tuple[float, float]:
    return ui.text_width(text, style) + 1.5 * style.size, ui.line_height(style) + 7


def draw_bubble(
    ui: Canvas,
    text: str,
    centre: Point,
    fill: Colour,
    colour: Colour,
    outline: Colour | None = None,
    style: Style = LABEL,
) -> FRect:
    """A pill of text, kept on the canvas."""
    rect = FRect((0, 0), bubble_size(ui, text, style))
    rect.center = centre
    rect.clamp_ip(ui.bounds.inflate(-16, -8))
    ui.box(rect, fill, outline, rect.h / 2)
    ui.text(text, rect.center, style, colour, "center")
    return rect
