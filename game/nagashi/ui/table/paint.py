"""The one painter of the table."""

from pygame import FRect

from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import FIGURE, LABEL
from nagashi.ui.table import board, flights, lamp_light, plates
from nagashi.ui.table.callout import draw_callout
from nagashi.ui.table.frame import Frame


def paint(ui: Canvas, frame: Frame) -> None:
    geometry, colours = frame.geometry, ui.colours
    for seat, strength in frame.lights.items():
        lamp_light.draw_pond_light(ui, geometry, seat, frame.resting, strength, frame.breath)
    board.draw_centre(ui, geometry, frame.centre)
    if frame.indicators:
        board.draw_dora(ui, geometry, *frame.indicators)
    # Tiles slide over the plates, but payments pass beneath them.
    if not frame.payments:
        plates.draw_plates(ui, frame)
    if frame.lamp:
        lamp_light.draw_pill(ui, geometry, frame.resting, frame.lamp)
    board.draw_tiles(ui, frame.tiles, geometry.style)
    for seat, (words, ink) in enumerate(frame.placards):
        place = geometry.pond_frame(seat).inflate(-16, -16)
        ui.veil(place, colours.plate, 0.75)
        ui.text(words, place.center, LABEL, ink, "center", place.w - 16)
    _draw_spoilers(ui, frame)
    if frame.payments:
        flights.draw_payments(ui, geometry, frame.payments)
        plates.draw_plates(ui, frame)
    for text, centre, gold in frame.banners:
        fill, ink = (colours.gold_fill, colours.on_gold) if gold else (colours.text, colours.panel)
        board.draw_bubble(ui, text, centre, fill, ink, style=FIGURE)


def _draw_spoilers(ui: Canvas, frame: Frame) -> None:
    labels: list[FRect] = []
    for tile, cross, label, progress, outlined in frame.spoilers:
        if label:
            place = next(placed for placed in frame.resting if placed.key == tile.key)
            labels.append(draw_callout(ui, frame.geometry, frame.resting, place, label, progress, labels))
        if outlined:
            ui.box(tile.rect.inflate(4, 4), None, ui.colours.loss, tile.width / 6, 3)
        if cross:
            lamp_light.draw_cross(ui, tile, cross)
