"""The one painter of the table."""

from pygame import FRect

from nagashi.engine.hand_value import dora_kind
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import CREST_FILLS, draw_crest
from nagashi.ui.kit.theme import FIGURE
from nagashi.ui.kit.timeline import ease_out, part
from nagashi.ui.table import board, centre, flights, lamp_light, plates
from nagashi.ui.table.callout import draw_callout
from nagashi.ui.table.cloth import draw_cloth
from nagashi.ui.table.frame import Frame, Shout
from nagashi.ui.table.trays import draw_tray


def paint(ui: Canvas, frame: Frame) -> None:
    geometry, colours = frame.geometry, ui.colours
    # The frame without what moves, so that the centre and the plates are seldom drawn anew.
    still = Frame(geometry, [], [], frame.centre, None, frame.plates, {}, tabs=frame.tabs)
    draw_cloth(ui, geometry, [plate.who.hue for plate in frame.plates])
    for seat, strength in frame.lights.items():
        if seat not in frame.quiet:
            lamp_light.draw_pond_light(ui, geometry, seat, frame.resting, strength, frame.breath)
    ui.part("centre", centre.draw_centre, still)
    if frame.indicators:
        ui.part("dora", board.draw_dora, geometry, *frame.indicators, frame.turning)
    # Tiles slide over the plates, but payments pass beneath them.
    if not frame.payments:
        ui.part("plates", plates.draw_plates, still)
    indicators = [tile for row in frame.indicators or () for tile in row]
    dora = {dora_kind(tile, geometry.seats) for tile in indicators}
    ui.part("tiles", board.draw_tiles, tuple(frame.tiles), geometry.style, dora)
    for seat in {*frame.lights, *frame.dark_lanterns}:
        lamp_light.draw_lantern(ui, geometry.lantern(seat), frame.lights.get(seat, 0), frame.breath)
    centre.draw_sticks(ui, frame)
    for seat, (words, ink) in enumerate(frame.placards):
        draw_tray(ui, geometry.pond_frame(seat).inflate(-16, -16), frame.plates[seat], words, ink)
    _draw_spoilers(ui, frame)
    if frame.payments:
        flights.draw_payments(ui, geometry, frame.payments)
        ui.part("plates", plates.draw_plates, still)
    for text, spot, gold in frame.banners:
        fill, ink = (colours.gold_fill, colours.on_gold) if gold else (colours.text, colours.panel)
        board.draw_bubble(ui, text, spot, fill, ink, style=FIGURE)
    for shout in frame.shouts:
        _draw_shout(ui, frame, shout)


def _draw_shout(ui: Canvas, frame: Frame, shout: Shout) -> None:
    """In the player's colour and with their crest, sliding in from their side of the table."""
    geometry, who = frame.geometry, frame.plates[shout.seat].who
    words = ui.fixed(54 if shout.wins else 38)
    height = ui.line_height(words) + 10
    rect = FRect(0, 0, min(ui.text_width(shout.text, words), 420) + 1.4 * height, height)
    rect.center = geometry.shout_spot(shout.seat)
    rect.clamp_ip(FRect(geometry.area).inflate(-36, -36))
    if shout.progress is not None:
        away = geometry.point(shout.seat, 0, 26) - geometry.middle
        rect.move_ip(away * (1 - ease_out(part(shout.progress, 0, 0.16))))
    ink = ui.colours.on_gold
    ui.box(rect.inflate(6, 6), ink, radius=height)
    ui.box(rect, CREST_FILLS[who.hue], radius=height)
    ui.disc((rect.x + height / 2, rect.centery), height * 0.4, ink)
    draw_crest(ui, who, (rect.x + height / 2, rect.centery), height * 0.4 - 3)
    ui.text(shout.text, (rect.x + 1.03 * height, rect.centery), words, ink, within=420)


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
