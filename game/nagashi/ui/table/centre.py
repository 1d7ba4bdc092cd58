"""Painting the centre box: the scores, the wall as a ring, the counters and the riichi sticks."""

import pygame
from pygame import FRect, Vector2

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.wall import live_tiles
from nagashi.text.catalogue import points, say
from nagashi.text.names import round_name
from nagashi.training.learn.lesson import TablePart
from nagashi.ui.kit import surfaces
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import draw_crest, player_ink
from nagashi.ui.kit.sized import sized_cache
from nagashi.ui.kit.theme import Colour, Palette
from nagashi.ui.table.board import HONBA_STICK, raised_box
from nagashi.ui.table.frame import Frame, Plate
from nagashi.ui.table.geometry import Geometry

_RING = 61  # the wall's radius, to the tips of the viewer's draws
_BADGE = 25
_STICK = 72
_WALL = "#d98f1f"  # the colour of the tiles' backs


def draw_centre(ui: Canvas, frame: Frame) -> None:
    geometry, centre = frame.geometry, frame.centre
    raised_box(ui, geometry.centre_box, ui.colours.line, 20, 1)
    if geometry.style.bare:
        words = ui.fixed(geometry.style.round_name)
        ui.text(round_name(centre.position), geometry.middle, words, anchor="center", within=280)
        return
    if centre.tiles_left is not None:
        _draw_wall(ui, frame, centre.tiles_left)
    _draw_counters(ui, frame)
    for seat in range(geometry.seats):
        deals = seat == centre.position.dealer and TablePart.DEALER not in centre.hidden
        facts = frame.plates[seat], centre.position.seat_wind(seat), deals, seat == centre.turn
        ui.part(("score", seat), _draw_score, geometry, seat, *facts)
    if centre.marked:
        ui.mark(geometry.counter(centre.marked).inflate(4, 4), 12, width=2.5)


def draw_sticks(ui: Canvas, frame: Frame) -> None:
    """Apart from the box, since they fly in over the tiles."""
    geometry, centre = frame.geometry, frame.centre
    for seat in centre.riichi:
        spot, angle = geometry.point(seat, 0, geometry.pond_start(seat) - 18), 0.0
        if geometry.side(seat) % 2:
            spot = Vector2(_score_place(geometry, seat).midbottom) + (0, 10)
        if centre.betting and centre.betting[0] == seat:
            to_go = 1 - centre.betting[1]
            spot, angle = spot.lerp(geometry.plate(seat).center, to_go), 70 * to_go
        ui.stick(RIICHI_STICK, spot, _STICK, angle)
    if centre.honba_stick:
        ui.stick(HONBA_STICK, centre.honba_stick, _STICK)


def _draw_wall(ui: Canvas, frame: Frame, left: int) -> None:
    geometry, centre, style = frame.geometry, frame.centre, frame.geometry.style
    middle, slots = geometry.middle, live_tiles(geometry.seats)
    ui.image(_ring(ui.px(_RING), slots, left, tuple(centre.own_draws), ui.colours), middle)
    seat = None if TablePart.LAST_TILE in centre.hidden else centre.last_draw
    last = None if seat is None else frame.plates[seat].who
    y = middle.y - (20 if last else 12)
    ui.text(round_name(centre.position), (middle.x, y), ui.fixed(style.round_name), None, "center", 82)
    words, ink = ui.fixed(style.tiles_left, style.room), None if style.room else ui.colours.muted
    ui.text(say("table.left", count=left), (middle.x, y + 24), words, ink, "center", 90)
    if last:
        at = (middle.x + 9, y + 46)
        ui.text(say("table.last_tile"), at, ui.fixed(13, False), ui.colours.muted, "midright", 42)
        draw_crest(ui, last, (middle.x + 22, at[1]), 10)


@sized_cache(maxsize=4)
def _ring(radius: int, slots: int, left: int, own: tuple[int, ...], colours: Palette) -> pygame.Surface:
    """It runs out clockwise, so that the last tile is at the top. The viewer's draws are longer."""
    image = surfaces.blank((2 * radius,) * 2, colours.plate)
    for after in range(slots):
        colour = colours.text if after in own else _WALL if after < left else colours.raised
        image.blit(*_tick(radius, -360 * (after + 0.5) / slots, colour, after in own))
    return image


@sized_cache(maxsize=256)
def _tick(radius: int, angle: float, colour: Colour, long: bool) -> tuple[pygame.Surface, tuple[int, int]]:
    """With its corner in the ring. It is drawn at twice the size, and smoothed."""
    near, far, half = (0.78, 1, 0.025) if long else (0.83, 0.95, 0.021)
    out, reach = Vector2(0, -radius).rotate(angle), radius // 8 + 2
    across = out.rotate(90) * half
    x, y = (round(axis) - reach for axis in out * (near + far) / 2)
    corners = [out * near - across, out * far - across, out * far + across, out * near + across]
    big = surfaces.blank((4 * reach,) * 2, colour)
    pygame.draw.polygon(big, colour, [2 * (corner - (x, y)) for corner in corners])
    return pygame.transform.smoothscale_by(big, 0.5), (radius + x, radius + y)


def _draw_score(
    ui: Canvas, geometry: Geometry, seat: int, plate: Plate, wind: int, deals: bool, to_move: bool
) -> None:
    """On its owner's side, but upright: it is there to be read."""
    colours, ink = ui.colours, player_ink(ui.colours, plate.who)
    place, badge = _score_place(geometry, seat), FRect(0, 0, _BADGE, _BADGE)
    if geometry.side(seat) % 2:
        badge.midtop, at = (place.centerx, place.y + 5), (place.centerx, place.bottom - 17)
    else:
        badge.midleft, at = (place.x + 3, place.centery), (place.centerx + 14, place.centery)
    if to_move:
        ui.box(place, colours.card, ink, 9, 1.5)
    ui.box(badge, colours.dealer if deals else colours.raised, radius=7)
    letter = say(f"wind_letter.{wind}")
    ui.text(letter, badge.center, ui.fixed(17), colours.on_dealer if deals else None, "center")
    if plate.score is not None:
        ui.text(points(plate.score), at, ui.fixed(geometry.style.score), ink, "center", 76)


def _score_place(geometry: Geometry, seat: int) -> FRect:
    place, edge = FRect(0, 0, 84, 62), geometry.pond_start(seat) - 12
    if geometry.side(seat) % 2:
        place.center = geometry.point(seat, 0, (edge + _RING) / 2 - 1)
    else:
        place.size = (116, 29)
        place.center = geometry.point(seat, 0, edge - 27)
    return place


def _draw_counters(ui: Canvas, frame: Frame) -> None:
    """What a counter comes to stands beside what it was, so that neither can pass for the other."""
    geometry, centre, colours = frame.geometry, frame.centre, ui.colours
    position, style = centre.position, geometry.style
    honba = say("table.honba", count=position.honba)
    if centre.next_honba not in (None, position.honba):
        honba = say("change.honba", before=position.honba, after=centre.next_honba)
    sticks = say("table.sticks", count=position.sticks)
    if centre.sticks_left not in (None, position.sticks):
        sticks = say("change.sticks", before=position.sticks, after=centre.sticks_left)
    for name, value, count, text in (
        ("honba", HONBA_STICK, position.honba or centre.next_honba, honba),
        ("sticks", RIICHI_STICK, position.sticks, sticks),
    ):
        if name in centre.hidden:
            continue
        place, words = geometry.counter(name), ui.fixed(style.counter, style.room or bool(count))
        ink = colours.text if count else colours.muted
        ui.text(text, (place.centerx, place.y + 14), words, ink, "center", place.w - 6)
        ui.stick(value, (place.centerx, place.bottom - 7), 44, opacity=1 if count else 0.25)
