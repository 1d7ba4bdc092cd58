"""The flourish for a limit hand."""

from pygame import FRect, Vector2

from nagashi.engine.hand_value import HandValue
from nagashi.text.results import limit_name
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.timeline import ease_out, part
from nagashi.ui.table.geometry import Geometry

FANFARE = Style(72, bold=True)


def fanfare_seconds(value: HandValue) -> float:
    return 3.4 if value.limit == "yakuman" else 2.2


def draw_fanfare(ui: Canvas, geometry: Geometry, value: HandValue, progress: float) -> None:
    """A limit's name rises over the middle of the table in a burst of sparks, more for a higher limit."""
    if not value.limit or progress >= 1:
        return
    colours, name = ui.colours, limit_name(value)
    centre = geometry.middle + (0, 30 * (1 - ease_out(part(progress, 0, 0.12))))
    rings, each = min(2 + value.base // 2000, 6), 14
    for ring in range(rings):
        flown = part(progress, 0.09 * ring, 0.09 * ring + 0.45)
        for spark in range(each) if 0 < flown < 1 else ():
            reach = 120 + (190 + 50 * (spark % 3)) * ease_out(flown)
            at = geometry.middle + Vector2(reach, 0).rotate(360 * (spark + ring * 0.37) / each)
            ui.disc(at, 1 + 8 * (1 - flown), colours.gold_fill if spark % 2 else "#ffffff")
    plaque = FRect(0, 0, ui.text_width(name, FANFARE) + 90, ui.line_height(FANFARE) + 20)
    plaque.center = centre
    grand = value.limit == "yakuman"
    fill, ink = (colours.dealer, colours.on_dealer) if grand else (colours.gold_fill, colours.on_gold)
    with ui.clipped(plaque.inflate(0, -plaque.h * max(1 - part(progress, 0, 0.06), part(progress, 0.92, 1)))):
        ui.box(plaque, fill, radius=20)
        ui.box(plaque.inflate(-14, -14), None, colours.gold_fill if grand else ink, 14, 2)
        ui.text(name, centre, FANFARE, ink, "center")
