"""Painting the table: tiles, the centre box, the dora indicators and each seat's plate."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.tiles import Tile
from nagashi.engine.wall import INDICATORS
from nagashi.text import say
from nagashi.text.catalogue import points, signed
from nagashi.text.names import SeatNames, round_name
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import FIGURE, LABEL, SMALL, Colour, Style
from nagashi.ui.kit.tile_art import DEPTH
from nagashi.ui.table import large as lettering
from nagashi.ui.table.geometry import DORA_TILE, Geometry
from nagashi.ui.table.placement import Placed

HONBA_STICK = 100
GHOST_OPACITY = 0.42
CAPTION = Style(15, bold=True)


def draw_tiles(ui: Canvas, tiles: Iterable[Placed], large: bool = False) -> None:
    """From the far side down, so that each tile covers the depth of the one behind it."""
    ordered = sorted(tiles, key=lambda placed: (placed.zoom != 1, placed.centre.y))
    for placed in ordered:
        _draw_tile(ui, placed)
        if large:
            lettering.draw_label(ui, placed)
    reach, width = (8, 5) if large else (4, 3.5)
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


def arrow_head(ui: Canvas, tip: Vector2, direction: Vector2, size: float, colour: Colour) -> None:
    back = direction.normalize() * -size
    ui.polygon([tip, tip + back.rotate(28), tip + back.rotate(-28)], colour)


def draw_centre(
    ui: Canvas,
    geometry: Geometry,
    position: Position,
    tiles_left: int | None,
    riichi: Collection[int] = (),
    turn: int | None = None,
    next_honba: int | None = None,
) -> None:
    """`tiles_left` is None where only the ending is known, and so not the round either."""
    box, colours, cast = geometry.centre_box, ui.colours, SeatNames(position)
    ui.box(box, colours.plate, radius=20)
    if geometry.large:
        lettering.draw_centre(ui, geometry, position, tiles_left, riichi, _counters(position, next_honba))
        return
    x, y = box.center
    if tiles_left is not None:
        ui.text(round_name(position), (x, y - 51), FIGURE, anchor="center", within=150)
        ui.text(say("table.tiles_left", count=tiles_left), (x, y - 23), SMALL, colours.muted, "center", 120)
    for name, value, count, text in _counters(position, next_honba):
        row = counter_rect(geometry, name)
        ui.stick(value, (row.x + 24, row.centery), 36, opacity=1 if count else 0.35)
        ui.text(
            text,
            (row.x + 48, row.centery),
            CAPTION,
            colours.text if count else colours.muted,
            within=row.w - 54,
        )
    for seat in range(position.seats):
        label = geometry.point(seat, 0, box.w / 2 - (40 if geometry.side(seat) % 2 else 32))
        if seat == turn:
            ui.box(FRect(label - (29, 12), (58, 24)), colours.text, radius=12)
        ui.text(
            cast.wind(seat),
            label,
            _fixed(ui, 15),
            colours.panel if seat == turn else colours.muted,
            "center",
            50,
        )
        if seat in riichi:
            ui.stick(RIICHI_STICK, geometry.point(seat, 0, box.w / 2 - 7), 88, 90 * geometry.side(seat))


def _counters(position: Position, next_honba: int | None) -> list[lettering.Counter]:
    """The next hand's honba stands beside this hand's, so that it cannot pass for it."""
    honba, sticks = say("table.honba", count=position.honba), say("table.sticks", count=position.sticks)
    if next_honba not in (None, position.honba):
        honba = say("change.honba", before=position.honba, after=next_honba)
    return [
        ("honba", HONBA_STICK, position.honba or next_honba or 0, honba),
        ("sticks", RIICHI_STICK, position.sticks, sticks),
    ]


def counter_rect(geometry: Geometry, name: str) -> FRect:
    if geometry.large:
        return lettering.counter_rect(geometry, name)
    return FRect(geometry.middle + (-64, 15 if name == "honba" else 41), (128, 26))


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


class Change(NamedTuple):
    """A gain or a loss, and how it is written."""

    amount: float
    text: str

    @classmethod
    def in_points(cls, amount: int) -> "Change":
        """A bare 0 in the score's usual place would read as the score."""
        return cls(amount, signed(amount) if amount else "±0")


def draw_plate(
    ui: Canvas,
    geometry: Geometry,
    seat: int,
    name: str,
    score: int | None,
    change: Change | None = None,
    outline: Colour | None = None,
    bare: bool = False,
) -> FRect:
    """Returns what is left of the bottom line, for the caller to fill. A room drops that line if `bare`."""
    plate, colours = geometry.plate(seat), ui.colours
    ground = FRect(plate.topleft, (plate.w, lettering.FIRST_LINE)) if bare and geometry.large else plate
    ui.box(ground, colours.plate, outline, width=5 if geometry.large else 3)
    ink = colours.of_change(change.amount) if change else colours.text
    if geometry.large:
        return lettering.draw_plate(ui, plate, name, score, change.text if change else "", ink)
    ui.text(name, (plate.x + 14, plate.y + 19), LABEL, colours.muted, within=plate.w - 100)
    figure, total = (plate.x + 14, plate.y + 48), "" if score is None else points(score)
    if change:
        ui.text(change.text, figure, _fixed(ui, 30), ink, within=122)
        ui.text(total, (plate.right - 12, plate.y + 50), _fixed(ui, 17), colours.muted, "midright", 62)
    else:
        ui.text(total, figure, _fixed(ui, 25), within=100)
    return FRect(plate.x + 14, plate.y + 69, plate.w - 28, 30)


def _fixed(ui: Canvas, size: float) -> Style:
    """For lettering that fills its place already, and so does not grow with the text size."""
    return Style(size / ui.text_scale, bold=True)


def dealer_spot(geometry: Geometry, seat: int) -> Vector2:
    if geometry.large:
        return Vector2(geometry.plate(seat).midtop) + (0, lettering.FIRST_LINE / 2)
    return Vector2(geometry.plate(seat).topright) + (-46, 18)


def draw_dealer(ui: Canvas, centre: Point, large: bool = False) -> None:
    marker = FRect(0, 0, 66, 32) if large else FRect(0, 0, 72, 24)
    marker.center = centre
    ui.box(marker, ui.colours.dealer, radius=12)
    ui.text(
        say("table.dealer"),
        centre,
        LABEL if large else CAPTION,
        ui.colours.on_dealer,
        "center",
        marker.w - 12,
    )


def draw_tab(ui: Canvas, text: str, centre: Point, large: bool, marked: bool = False) -> None:
    """What comes of the hand for a seat. It lies outside the plate, which is about the hand itself."""
    colours, style = ui.colours, _fixed(ui, 20 if large else 14)
    fill, ink = (colours.gold_fill, colours.on_gold) if marked else (colours.plate, colours.text)
    draw_bubble(ui, text, centre, fill, ink, None if marked else colours.muted, style)


def draw_plate_note(ui: Canvas, geometry: Geometry, seat: int, text: str) -> None:
    style = _fixed(ui, 18 if geometry.large else 14)._replace(bold=False)
    draw_bubble(ui, text, geometry.tag_spot(seat), ui.colours.plate, ui.colours.text, style=style)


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
