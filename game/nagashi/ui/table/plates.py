"""Painting each seat's plate, with the dealer's marker and the tabs that hang outside."""

from pygame import FRect, Vector2

from nagashi.text import say
from nagashi.text.catalogue import points
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import LABEL, SMALL
from nagashi.ui.table.board import draw_bubble, fixed
from nagashi.ui.table.frame import Frame, Plate, PlateTab, Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.style import CAPTION, ROOM, TableStyle

_FIRST_LINE = 54  # the height of the name and score, in a room


def draw_plates(ui: Canvas, frame: Frame) -> None:
    geometry, style = frame.geometry, frame.geometry.style
    for seat, plate in enumerate(frame.plates):
        draw_plate(ui, geometry, seat, plate)
    rect = geometry.plate(frame.centre.position.dealer)
    spot = Vector2(rect.midtop) + (0, _FIRST_LINE / 2) if style.room else Vector2(rect.topright) + (-46, 18)
    draw_dealer(ui, spot, style=style)
    for tab in frame.tabs:
        draw_tab(ui, tab, style)


def draw_plate(ui: Canvas, geometry: Geometry, seat: int, plate: Plate) -> None:
    rect, style, colours = geometry.plate(seat), geometry.style, ui.colours
    if style.room and plate.in_play and not (plate.riichi or plate.lamp):
        rect.h = _FIRST_LINE
    ui.box(rect, colours.plate, colours.gold if plate.marked else None, width=style.plate_outline)
    line = (_draw_for_room if style.room else _draw_for_desk)(ui, rect, plate)
    if plate.place:
        ui.text(plate.place, line.midleft, style.plate_words, within=line.w)
    if plate.status:
        _draw_status(ui, line, plate.status, style)
    if plate.note:
        words = fixed(ui, style.note_size)._replace(bold=False)
        draw_bubble(ui, plate.note, geometry.tag_spot(seat), colours.plate, colours.text, style=words)


def _draw_for_desk(ui: Canvas, rect: FRect, plate: Plate) -> FRect:
    """Name, score and news on a line each. Returns the last line."""
    colours, line = ui.colours, FRect(rect.x + 14, rect.y + 69, rect.w - 28, 30)
    ui.text(plate.name, (line.x, rect.y + 19), LABEL, colours.muted, within=rect.w - 100)
    figure, total = (line.x, rect.y + 48), "" if plate.score is None else points(plate.score)
    if change := plate.change:
        ui.text(change.text, figure, fixed(ui, 30), colours.of_change(change.amount), within=122)
        ui.text(total, (rect.right - 12, rect.y + 50), fixed(ui, 17), colours.muted, "midright", 62)
    else:
        ui.text(total, figure, fixed(ui, 25), within=100)
    if plate.riichi:
        ui.text(say("table.riichi"), (line.right, line.y - 17), CAPTION, colours.loss, "midright", 90)
    if plate.in_play:
        words, ink = (CAPTION, colours.gold) if plate.lamp else (SMALL, colours.muted)
        ui.text(plate.lamp or plate.caption, line.midleft, words, ink, within=line.w)
    return line


def _draw_for_room(ui: Canvas, rect: FRect, plate: Plate) -> FRect:
    """Name, dealer and score share the first of two lines. Returns what is left of the second."""
    colours, words, y = ui.colours, ROOM.plate_words, rect.y + _FIRST_LINE / 2
    line = FRect(rect.x + 12, rect.y + _FIRST_LINE, rect.w - 22, 46)
    ui.text(plate.name, (line.x, y), words, within=78)
    if plate.score is not None:
        ui.text(points(plate.score), (line.right, y), words, anchor="midright", within=80)
    if change := plate.change:
        ink = colours.of_change(change.amount)
        line.w -= ui.text(change.text, line.midright, words._replace(size=30), ink, "midright", 124).w + 10
    if plate.in_play:
        news, ink = (say("table.riichi"), colours.loss) if plate.riichi else (plate.lamp, colours.gold)
        ui.text(news, line.midleft, words, ink, within=line.w)
    return line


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
