"""The parts of the table that are lettered otherwise for a room: fewer words, and larger."""

from collections.abc import Collection, Sequence

from pygame import FRect

from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.text import say
from nagashi.text.catalogue import points
from nagashi.text.names import round_name, tile_label
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Colour, Style
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Placed

WORDS = Style(22, bold=True)
CHANGE = Style(30, bold=True)
FIRST_LINE = 54  # the height of a plate's name and score
LABEL_SHARE = 0.47  # of a tile's width
WIDEST_RELABELLED = 64
_LABEL_PAPER, _LABEL_INK = "#f8f4ea", "#8f1209"  # tiles are ivory in both themes
Counter = tuple[str, int, int, str]  # its name, the value of its stick, its count and its words


def draw_label(ui: Canvas, placed: Placed) -> None:
    """Over a tile's own label, which cannot be read from far away."""
    tile = placed.tile
    if placed.face < 1 or placed.shade > 0.1 or placed.ghost_toward or not ui.labels:
        return
    text = tile_label(tile)
    if not text or placed.width > WIDEST_RELABELLED:
        return
    size = min(placed.width * LABEL_SHARE, 24) * (0.85 if len(text) > 1 else 1)
    style = Style(size / ui.text_scale, bold=True)
    patch = FRect(0, 0, ui.text_width(text, style) + 3, size * 0.95)
    patch.topright = (placed.rect.right - 1.5, placed.rect.y + 1.5)
    ui.box(patch, _LABEL_PAPER, radius=3)
    ui.text(text, patch.center, style, _LABEL_INK, "center")


def counter_rect(geometry: Geometry, name: str) -> FRect:
    return FRect(geometry.middle + (-96, 14 if name == "honba" else 54), (192, 38))


def draw_centre(
    ui: Canvas,
    geometry: Geometry,
    position: Position,
    tiles_left: int | None,
    riichi: Collection[int],
    counters: Sequence[Counter],
) -> None:
    """The winds are left to the plates."""
    box, colours = geometry.centre_box, ui.colours
    if tiles_left is not None:
        ui.text(round_name(position), geometry.middle - (0, 66), Style(34, True), anchor="center", within=200)
        left = say("table.tiles_left", count=tiles_left)
        ui.text(left, geometry.middle - (0, 20), WORDS, anchor="center", within=200)
    for name, value, count, text in counters:
        row = counter_rect(geometry, name)
        ui.stick(value, (row.x + 32, row.centery), 52, opacity=1 if count else 0.35)
        colour = colours.text if count else colours.muted
        ui.text(text, (row.x + 66, row.centery), WORDS, colour, within=124)
    for seat in riichi:
        ui.stick(RIICHI_STICK, geometry.point(seat, 0, box.w / 2 - 10), 120, 90 * geometry.side(seat))


def draw_plate(ui: Canvas, plate: FRect, name: str, score: int | None, change: str, ink: Colour) -> FRect:
    """Name, dealer and score share the first of two lines."""
    y = plate.y + FIRST_LINE / 2
    ui.text(name, (plate.x + 12, y), WORDS, within=78)
    if score is not None:
        ui.text(points(score), (plate.right - 10, y), WORDS, anchor="midright", within=80)
    line = FRect(plate.x + 12, plate.y + FIRST_LINE, plate.w - 22, 46)
    if change:
        line.w -= ui.text(change, line.midright, CHANGE, ink, "midright", 124).w + 10
    return line
