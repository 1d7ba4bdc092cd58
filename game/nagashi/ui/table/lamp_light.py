"""The lamp on a pond: it grows as the draw nears, breathes, and goes out once."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from nagashi.engine.lamp import Lamp
from nagashi.engine.nagashi import Cause, Spoiler
from nagashi.text.catalogue import say
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import LABEL, Colour
from nagashi.ui.table.geometry import POND_COLUMNS, POND_ROWS, Geometry
from nagashi.ui.table.placement import Placed, Zone

BRIGHT = 0.3  # the progress from which the lamp asks for attention
BREATH_SECONDS = 3.6
FADE_SECONDS, GOING_OUT_SECONDS = 0.8, 2.8  # of the light, and of the label that says why
_PILL_TEXT = 200  # the most room that its words take


def frame_of(geometry: Geometry, seat: int, tiles: Sequence[Placed]) -> FRect:
    """The pond's place, stretched round a sideways tile or a third row that runs on."""
    return geometry.pond_frame(seat).unionall(_padded_pond(seat, tiles))


def draw_pond_light(
    ui: Canvas, geometry: Geometry, seat: int, tiles: Sequence[Placed], strength: float, time: float = 0
) -> None:
    """A third row that runs on is lit by itself, since a plate lies beside the first two."""
    pond, full = _padded_pond(seat, tiles), POND_ROWS * POND_COLUMNS
    run_on = geometry.pond_frame(seat, POND_ROWS - 1).unionall(pond[full:]) if pond[full:] else None
    draw_light(ui, geometry.pond_frame(seat).unionall(pond[:full]), strength, time, run_on)


def _padded_pond(seat: int, tiles: Sequence[Placed]) -> list[FRect]:
    return [p.rect.inflate(12, 12) for p in tiles if p.seat == seat and p.zone is Zone.POND]


def draw_light(
    ui: Canvas, frame: FRect, strength: float, time: float = 0, annex: FRect | None = None
) -> None:
    breath = 0.86 + 0.14 * math.cos(2 * math.pi * time / BREATH_SECONDS)
    ui.glow(frame, strength**1.3 * breath, annex=annex)
    ui.rim(frame, ui.colours.gold, min(1, 3 * strength, 0.2 + 1.3 * strength), annex)


def strength_of(lamp: Lamp) -> float:
    return 0.08 + 0.92 * lamp.progress


def pill_rect(frame: FRect, text_width: float = _PILL_TEXT) -> FRect:
    return FRect(frame.right + 14, frame.bottom - 47, min(text_width, _PILL_TEXT) + 52, 36)


def draw_pill(ui: Canvas, geometry: Geometry, tiles: Sequence[Placed], lamp: Lamp) -> None:
    """Beside the viewer's pond. One that runs on toward the next hand leaves room only for a count."""
    colours, frame = ui.colours, frame_of(geometry, geometry.viewer, tiles)
    if lamp.alive:
        text = say("lamp.pill", count=lamp.clean)
        fill, ink = (
            (colours.gold_fill, colours.on_gold) if lamp.progress >= BRIGHT else (colours.plate, colours.gold)
        )
    else:
        text, fill, ink = (
            say("lamp.pill_ended" if lamp.played else "lamp.pill_not_played"),
            colours.plate,
            colours.muted,
        )
    pill = pill_rect(frame, ui.text_width(text, LABEL))
    neighbour = (geometry.viewer + 1) % geometry.seats
    if pill.right > geometry.hand_place(neighbour).left:
        text = str(lamp.clean) if lamp.alive else ""
        pill.w = 42 + ui.text_width(text, LABEL) + 10 * lamp.alive
    ui.box(pill, fill, radius=18)
    ui.disc((pill.x + 21, pill.centery), 7, ink, width=0 if lamp.alive else 2)
    ui.text(text, (pill.x + 36, pill.centery), LABEL, ink, within=_PILL_TEXT)


def spoiling_tile(tiles: Sequence[Placed], seat: int, spoiler: Spoiler) -> Placed | None:
    zone = Zone.MELD if spoiler.cause is Cause.OWN_CALL else Zone.POND
    found = (
        p for p in tiles if (p.zone, p.seat, p.order, p.tile) == (zone, seat, spoiler.index, spoiler.tile)
    )
    return next(found, None)


def draw_cross(ui: Canvas, tile: Placed, colour: Colour) -> None:
    """The mark that stays on the tile that ended a nagashi."""
    centre = Vector2(tile.rect.topleft) + (6, 6)
    ui.disc(centre, 9, colour)
    for arm in (Vector2(3.6, 3.6), Vector2(3.6, -3.6)):
        ui.line([centre - arm, centre + arm], ui.colours.plate, 2.2)
