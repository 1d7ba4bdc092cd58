"""Painting each seat's plate, with the dealer's marker and the tabs that hang outside."""

from pygame import FRect, Vector2
from pygame.math import clamp

from nagashi.text.catalogue import say
from nagashi.text.names import wind_name
from nagashi.training.learn.lesson import TablePart
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import draw_crest, player_ink
from nagashi.ui.table.board import draw_bubble, raised_box
from nagashi.ui.table.frame import Frame, Plate, PlateTab, Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.style import TableStyle

_CREST = 23
_LINE = 30


def draw_plates(ui: Canvas, frame: Frame) -> None:
    geometry, style, position = frame.geometry, frame.geometry.style, frame.centre.position
    for seat, plate in enumerate(frame.plates):
        ui.part(("plate", seat), draw_plate, geometry, seat, plate, wind_name(position.seat_wind(seat)))
        if seat == position.dealer and TablePart.DEALER not in frame.centre.hidden:
            draw_dealer(ui, Vector2(geometry.plate(seat).bottomleft) + (_CREST + 11, -10), style=style)
    for tab in frame.tabs:
        draw_tab(ui, tab, style)


def draw_plate(ui: Canvas, geometry: Geometry, seat: int, plate: Plate, wind: str) -> None:
    """Who it is and what they gain, over how their hand stands."""
    rect, style, colours = geometry.plate(seat), geometry.style, ui.colours
    edge = colours.gold if plate.marked else player_ink(colours, plate.who)
    raised_box(ui, rect, edge, 24, style.plate_outline if plate.marked else 1.5)
    draw_crest(ui, plate.who, (rect.x + _CREST + 11, rect.centery - 2), _CREST)
    upper = FRect(rect.x + 2 * _CREST + 21, rect.y + 7, rect.w - 2 * _CREST - 34, _LINE)
    lower, small = upper.move(0, _LINE), ui.fixed(style.plate_words, style.room)
    wind = "" if wind == plate.who.name else wind
    if plate.change:
        ink, words = colours.of_change(plate.change.amount), ui.fixed(style.change)
        # The figure shrinks a little before the name is cut short.
        room = clamp(upper.w - 6 - 0.8 * ui.text_width(plate.who.name, ui.fixed(style.name)), 80, 100)
        upper.w -= ui.text(plate.change.text, upper.midright, words, ink, "midright", room).w + 6
    says_more = plate.status or plate.place or plate.riichi or plate.caption
    at = upper.midleft if says_more or wind else (upper.x, rect.centery)
    name = ui.text(plate.who.name, at, ui.fixed(style.name), within=upper.w)
    if says_more and not plate.change and name.w + 8 + ui.text_width(wind, small) <= upper.w:
        ui.text(wind, (name.right + 8, upper.centery + 1), small, colours.muted)
    if plate.status:
        _draw_status(ui, lower, plate.status, style)
    elif plate.place:
        ui.text(plate.place, lower.midleft, ui.fixed(style.plate_words), within=lower.w)
    elif plate.riichi:
        ui.text(say("table.riichi"), lower.midleft, ui.fixed(style.plate_words), colours.loss)
    elif plate.gold:
        ui.text(plate.caption, lower.midleft, ui.fixed(style.plate_words), colours.gold, within=lower.w)
    else:
        ui.text(plate.caption or wind, lower.midleft, small, colours.muted, within=lower.w)
    notes = plate.note.splitlines()
    from_the_top = sorted((geometry.tag_spot(seat, row) for row in range(len(notes))), key=lambda at: at.y)
    for note, spot in zip(notes, from_the_top, strict=True):
        words = ui.fixed(style.note_size, bold=False)
        draw_bubble(ui, note, spot, colours.plate, colours.text, style=words)


def _draw_status(ui: Canvas, line: FRect, status: Status, style: TableStyle) -> None:
    ink = ui.colours.text if status.good else ui.colours.muted
    words = ui.fixed(style.plate_words, style.room)
    x = ui.text(status.word, line.midleft, words, ink, within=76 if status.tiles else line.w).right + 7
    pitch = min(style.status_tile, (line.right - x + 4) / max(1, len(status.tiles)))
    for number, tile in enumerate(status.tiles if not style.room or pitch >= 20 else ()):
        ui.tile(tile, (x + (number + 0.5) * pitch, line.centery + 1), pitch - 1.5)


def draw_dealer(ui: Canvas, centre: Vector2, style: TableStyle) -> None:
    marker = FRect(0, 0, 54, style.dealer + 6)
    marker.center = centre
    ui.box(marker, ui.colours.dealer, radius=10)
    ui.text(say("table.dealer"), centre, ui.fixed(style.dealer), ui.colours.on_dealer, "center", marker.w - 6)


def draw_tab(ui: Canvas, tab: PlateTab, style: TableStyle) -> None:
    colours, outline = ui.colours, None if tab.marked else ui.colours.muted
    fill, ink = (colours.gold_fill, colours.on_gold) if tab.marked else (colours.plate, colours.text)
    draw_bubble(ui, tab.text, tab.centre, fill, ink, outline, ui.fixed(style.tab_size))
