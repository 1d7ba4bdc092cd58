"""What stands in place of a pond whose tiles are not known: the player, and their score in point sticks."""

from collections import Counter

from pygame import FRect

from nagashi.engine.point_sticks import sticks_for
from nagashi.text.catalogue import points
from nagashi.ui.kit import layout
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import draw_crest, player_ink
from nagashi.ui.kit.theme import Colour
from nagashi.ui.table.frame import Plate

LINE, ROW_PITCH, STICK_LENGTH = 28, 27, 104


def draw_tray(ui: Canvas, rect: FRect, plate: Plate, verdict: str, ink: Colour) -> None:
    """`verdict` is on the pond, once that has been judged."""
    ui.veil(rect, ui.colours.plate, 0.75)
    piles = Counter(sticks_for(max(plate.score or 0, 0)))
    inner = rect.inflate(-20, -12)
    if verdict:
        foot, inner = layout.cut_bottom(inner, LINE, 0)
        ui.text(verdict, foot.center, ui.fixed(18), ink, "center", foot.w)
    name, inner = layout.cut_top(inner, LINE, 0)
    ui.text(plate.who.name, name.center, ui.fixed(19), player_ink(ui.colours, plate.who), "center", name.w)
    if not piles:
        draw_crest(ui, plate.who, inner.center, 36)
        return
    pitch = min(ROW_PITCH, inner.h / len(piles))
    length = min(STICK_LENGTH, inner.w - 84)
    left = inner.centerx - (length + 84) / 2
    for row, (value, count) in enumerate(piles.items()):
        y = inner.centery + (row - (len(piles) - 1) / 2) * pitch
        ui.stick(value, (left + length / 2, y), length)
        ui.text(
            f"{points(value)}×{count}", (left + length + 84, y), ui.fixed(15), anchor="midright", within=78
        )
