"""Painting the table's parts: tiles, the centre box, the dora indicators and bubbles of text."""

import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.tiles import Tile
from nagashi.engine.wall import INDICATORS
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, round_name, tile_label
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import LABEL, Colour, Style
from nagashi.ui.kit.tile_art import DEPTH
from nagashi.ui.table.frame import Centre
from nagashi.ui.table.geometry import DORA_TILE, Geometry
from nagashi.ui.table.placement import Placed
from nagashi.ui.table.style import NORMAL, Lettering, TableStyle

HONBA_STICK = 100
GHOST_OPACITY = 0.42
_LABEL_SHARE = 0.47  # of a tile's width
_WIDEST_RELABELLED = 64
_LABEL_PAPER, _LABEL_INK = "#f8f4ea", "#8f1209"  # tiles are ivory in both themes


def draw_tiles(ui: Canvas, tiles: Iterable[Placed], style: TableStyle = NORMAL) -> None:
    """From the far side down, so that each tile covers the depth of the one behind it."""
    ordered = sorted(tiles, key=lambda placed: (placed.zoom != 1, placed.centre.y))
    for placed in ordered:
        _draw_tile(ui, placed)
        if style.room:
            _draw_label(ui, placed)
    reach, width = style.mark
    for placed in ordered:
        if placed.mark:
            ui.mark(placed.rect.inflate(reach, reach), placed.width / 6, placed.mark, width)


def _draw_tile(ui: Canvas, placed: Placed) -> None:
    turn = round(placed.turn)
    image = ui.tile_image(placed.tile if placed.face >= 0.5 else None, placed.width, turn, placed.shade)
    if 0 < placed.face < 1:
        squash = max(0.08, abs(math.cos(math.pi * placed.face)))
        image = pygame.transform.smoothscale_by(image, (squash, 1) if turn % 2 else (1, squash))
    if placed.zoom != 1 or placed.turn != turn:
        image = pygame.transform.rotozoom(image, 90 * (placed.turn - turn), placed.zoom)
    toward = placed.ghost_toward
    ui.image(
        image, (placed.centre.x, placed.centre.y + placed.width * DEPTH / 2), GHOST_OPACITY if toward else 1
    )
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
    patch = FRect(0, 0, ui.text_width(text, fixed(ui, size)) + 3, size * 0.95)
    patch.topright = (placed.rect.right - 1.5, placed.rect.y + 1.5)
    ui.box(patch, _LABEL_PAPER, radius=3)
    ui.text(text, patch.center, fixed(ui, size), _LABEL_INK, "center")


def arrow_head(ui: Canvas, tip: Vector2, direction: Vector2, size: float, colour: Colour) -> None:
    back = direction.normalize() * -size
    ui.polygon([tip, tip + back.rotate(28), tip + back.rotate(-28)], colour)


def draw_centre(ui: Canvas, geometry: Geometry, centre: Centre) -> None:
    box, style, colours = geometry.centre_box, geometry.style, ui.colours
    ui.box(box, colours.plate, radius=20)

    def write(text: str, lettering: Lettering, ink: Colour) -> None:
        ui.text(
            text, geometry.middle - (0, lettering.offset), lettering.style, ink, "center", lettering.within
        )

    if centre.tiles_left is not None:
        write(round_name(centre.position), style.round_name, colours.text)
        if style.bare:
            return
        left = say("table.tiles_left", count=centre.tiles_left)
        write(left, style.tiles_left, colours.text if style.room else colours.muted)
    _draw_counters(ui, geometry, centre)
    inset, length = style.riichi_stick
    for seat in range(geometry.seats):
        if not style.room:
            spot = geometry.point(seat, 0, box.w / 2 - (40 if geometry.side(seat) % 2 else 32))
            if seat == centre.turn:
                ui.box(FRect(spot - (29, 12), (58, 24)), colours.text, radius=12)
            ink = colours.panel if seat == centre.turn else colours.muted
            ui.text(SeatNames(centre.position).wind(seat), spot, fixed(ui, 15), ink, "center", 50)
        if seat in centre.riichi:
            spot = geometry.point(seat, 0, box.w / 2 - inset)
            ui.stick(RIICHI_STICK, spot, length, 90 * geometry.side(seat))
    if centre.marked:
        ui.mark(geometry.counter(centre.marked).inflate(6, 2), 14, width=2.5)
    if centre.honba_stick:
        ui.stick(HONBA_STICK, centre.honba_stick, 72)


def _draw_counters(ui: Canvas, geometry: Geometry, centre: Centre) -> None:
    """The next hand's honba stands beside this hand's, so that it cannot pass for it."""
    position, colours = centre.position, ui.colours
    (stick_x, length), (words_x, words, within) = geometry.style.counter_stick, geometry.style.counter_words
    honba = say("table.honba", count=position.honba)
    if centre.next_honba not in (None, position.honba):
        honba = say("change.honba", before=position.honba, after=centre.next_honba)
    for name, value, count, text in (
        ("honba", HONBA_STICK, position.honba or centre.next_honba, honba),
        ("sticks", RIICHI_STICK, position.sticks, say("table.sticks", count=position.sticks)),
    ):
        x, y = geometry.counter(name).midleft
        ui.stick(value, (x + stick_x, y), length, opacity=1 if count else 0.35)
        ui.text(text, (x + words_x, y), words, colours.text if count else colours.muted, within=within)


def draw_dora(ui: Canvas, geometry: Geometry, dora: Sequence[Tile], ura: Sequence[Tile]) -> None:
    rows = [dora, ura] if ura else [dora]
    box = geometry.dora_box(len(rows))
    ui.box(box, ui.colours.plate)
    title = say("table.dora_and_ura" if ura else "table.dora", count=len(dora))
    ui.text(title, (box.x + 11, box.y + 17), Style(15), ui.colours.muted, within=box.w - 20)
    for row, tiles in enumerate(rows):
        for index in range(INDICATORS):
            centre = (box.x + 9 + (index + 0.5) * (DORA_TILE + 2), box.y + 53 + 46 * row)
            ui.tile(tiles[index] if index < len(tiles) else None, centre, DORA_TILE)


def fixed(ui: Canvas, size: float) -> Style:
    """For lettering that fills its place already, and so does not grow with the text size."""
    return Style(size / ui.text_scale, bold=True)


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
