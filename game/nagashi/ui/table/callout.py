"""A few words about one tile, on bare felt nearby, with a line that leads to it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from pygame import FRect, Vector2

from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.timeline import part
from nagashi.ui.table import board, lamp_light
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Placed

Box = tuple[float, float, float, float]  # unlike a rectangle, it can be a key
_CLEARANCE = 6
_ARROW = 13


def draw_callout(
    ui: Canvas,
    geometry: Geometry,
    tiles: Sequence[Placed],
    tile: Placed,
    text: str,
    progress: float = 1,
    others: Sequence[FRect] = (),
) -> FRect:
    """Returns the label's place, which is one of the `others` that a later label keeps clear of."""
    colours, outline = ui.colours, tile.rect.inflate(4, 4)
    label = place_label(geometry, tiles, tile, board.bubble_size(ui, text), others)
    start = _nearest_point(label.inflate(-label.h, -label.h), tile.centre)
    tip = _nearest_point(outline, start)
    ui.box(outline, None, colours.loss, tile.width / 6, 3.5)
    if way := tip - start:
        tip -= way * 0.5 * (1 - part(progress, 0, 0.12))
        ui.line([start, tip.move_towards(start, _ARROW / 2)], colours.loss, 3)
        board.arrow_head(ui, tip, way, _ARROW, colours.loss)
    return board.draw_bubble(ui, text, label.center, colours.loss_tint, colours.text, colours.loss)


def place_label(
    geometry: Geometry,
    tiles: Sequence[Placed],
    tile: Placed,
    size: tuple[float, float],
    others: Sequence[FRect] = (),
) -> FRect:
    taken = tuple((rect.x, rect.y, rect.w, rect.h) for rect in (*_taken(geometry, tiles), *others))
    return FRect(_nearest_gap(geometry.area, taken, (tile.centre.x, tile.centre.y), size), size)


def _taken(geometry: Geometry, tiles: Sequence[Placed]) -> Iterator[FRect]:
    yield geometry.centre_box
    yield geometry.dora_box
    for seat in range(geometry.seats):
        frame = lamp_light.frame_of(geometry, seat, tiles)
        yield from (frame, geometry.plate(seat), geometry.hand_place(seat), geometry.lantern(seat))


@lru_cache(maxsize=8)
def _nearest_gap(
    area: Box, taken: tuple[Box, ...], target: tuple[float, float], size: tuple[float, float]
) -> tuple[float, float]:
    """The best place is level with the target or lies against something, so only such corners are tried."""
    (width, height), point, rects = size, Vector2(target), [FRect(box) for box in taken]
    xs = {point.x - width / 2} | {
        x for r in rects for x in (r.left - width - _CLEARANCE, r.right + _CLEARANCE)
    }
    ys = {point.y - height / 2} | {
        y for r in rects for y in (r.top - height - _CLEARANCE, r.bottom + _CLEARANCE)
    }
    places = [FRect(corner, size).clamp(area) for corner in product(xs, ys)]
    clear = [place for place in places if place.collidelist(rects) < 0]
    return min(clear or places, key=lambda place: _nearest_point(place, point).distance_to(point)).topleft


def _nearest_point(rect: FRect, point: Vector2) -> Vector2:
    return Vector2(min(max(point.x, rect.left), rect.right), min(max(point.y, rect.top), rect.bottom))
