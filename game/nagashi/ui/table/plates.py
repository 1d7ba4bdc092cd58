"""Painting each seat's plate, with the dealer's marker and the tabs that hang outside."""

from pygame import FRect, Vector2

from nagashi.text.catalogue import points, say
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import SMALL, Colour
from nagashi.ui.table.board import draw_bubble, fixed
from nagashi.ui.table.frame import Frame, Plate, PlateTab, Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.style import PlateText, TableStyle


def draw_plates(ui: Canvas, frame: Frame) -> None:
    geometry, style = frame.geometry, frame.geometry.style
    for seat, plate in enumerate(frame.plates):
        draw_plate(ui, geometry, seat, plate)
        if seat == frame.centre.position.dealer:
            draw_dealer(ui, Vector2(geometry.plate(seat).topleft) + style.dealer_at, style=style)
    for tab in frame.tabs:
        draw_tab(ui, tab, style)


def draw_plate(ui: Canvas, geometry: Geometry, seat: int, plate: Plate) -> None:
    rect, style, colours = geometry.plate(seat), geometry.style, ui.colours
    line = FRect(style.last_line).move(rect.topleft)

    def write(text: str, place: PlateText, ink: Colour | None = None) -> None:
        """What stands on the last line takes its room from whatever follows there."""
        words = place.style if place.grows else fixed(ui, place.style.size)
        spot, ink = Vector2(rect.topleft) + place.at, colours.muted if place.muted else ink
        taken = ui.text(text, spot, words, ink, place.anchor, place.within)
        if spot.y >= line.top:
            line.w = 0 if place.anchor == "midleft" else line.w - taken.w - 10

    if style.room and plate.in_play and not (plate.riichi or plate.lamp):
        rect.h = line.top - rect.top
    ui.box(rect, colours.plate, colours.gold if plate.marked else None, width=style.plate_outline)
    write(plate.name, style.name)
    if plate.change:
        write(plate.change.text, style.change, colours.of_change(plate.change.amount))
    if plate.score is not None:
        write(points(plate.score), style.changed_score if plate.change else style.score)
    if plate.riichi:
        write(say("table.riichi"), style.riichi, colours.loss)
    if plate.in_play and line.w:
        words, ink = (style.lamp_words, colours.gold) if plate.lamp else (SMALL, colours.muted)
        ui.text(plate.lamp or plate.caption, line.midleft, words, ink, within=line.w)
    if plate.place:
        ui.text(plate.place, line.midleft, style.plate_words, within=line.w)
    if plate.status:
        _draw_status(ui, line, plate.status, style)
    if plate.note:
        words = fixed(ui, style.note_size)._replace(bold=False)
        draw_bubble(ui, plate.note, geometry.tag_spot(seat), colours.plate, colours.text, style=words)


def _draw_status(ui: Canvas, line: FRect, status: Status, style: TableStyle) -> None:
    (overhang, words, room), (least, widest) = style.status, style.status_tiles
    ink = ui.colours.text if status.good else ui.colours.muted
    x = ui.text(status.word, line.midleft, words, ink, within=min(room, line.w)).right + 8
    pitch = min(widest, (line.right - x + overhang) / max(1, len(status.tiles)))
    for number, tile in enumerate(status.tiles if pitch >= least else ()):
        ui.tile(tile, (x + (number + 0.5) * pitch, line.centery - 2), pitch - 1.5)


def draw_dealer(ui: Canvas, centre: Vector2, style: TableStyle) -> None:
    marker = FRect(centre - Vector2(style.dealer) / 2, style.dealer)
    ui.box(marker, ui.colours.dealer, radius=12)
    ui.text(say("table.dealer"), centre, style.dealer_words, ui.colours.on_dealer, "center", marker.w - 12)


def draw_tab(ui: Canvas, tab: PlateTab, style: TableStyle) -> None:
    colours, outline = ui.colours, None if tab.marked else ui.colours.muted
    fill, ink = (colours.gold_fill, colours.on_gold) if tab.marked else (colours.plate, colours.text)
    draw_bubble(ui, tab.text, tab.centre, fill, ink, outline, fixed(ui, style.tab_size))
