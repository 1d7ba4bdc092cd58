"""Tiles lifted off the table, upright and large: one pond or hand, or all the hands at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, capital, tile_name
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.table import board
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.geometry import POND_COLUMNS
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.style import ROOM

HEADING, WORDS = Style(36, bold=True), Style(28, bold=True)
HAND_COLUMNS = 7
PICKED_TILE = 250
MOST_NAMED_WAITS = 3  # more leave no room for a name


class Lens(NamedTuple):
    """The pond or hand that is shown enlarged. `picked` counts among its tiles."""

    seat: int
    pond: bool
    picked: int = -1

    def tiles(self, table: Sequence[Placed]) -> list[Placed]:
        return [p for p in table if p.seat == self.seat and (p.zone is Zone.POND) == self.pond]


def lenses(table: Sequence[Placed], seats: Sequence[int]) -> list[Lens]:
    """Every pond, and then every hand, that has a tile to show."""
    every = (Lens(seat, pond) for pond in (True, False) for seat in seats)
    return [lens for lens in every if any(placed.face == 1 for placed in lens.tiles(table))]


def offer_lenses(
    ui: Ui, table: Sequence[Placed], seats: Sequence[int], look: Callable[[Lens], object]
) -> None:
    """Any tile that lies face up can be clicked, unless it is a control already."""
    taken = [control.rect for control in ui.controls.values()]
    for lens in lenses(table, seats):
        for number, placed in enumerate(lens.tiles(table)):
            if placed.face == 1 and placed.rect.collidelist(taken) < 0:
                command = partial(look, lens._replace(picked=number))
                ui.area(("enlarge", *lens[:2], number), placed.rect.inflate(2, 6), command, focusable=False)


def draw_lens(
    ui: Ui, area: FRect, lens: Lens, table: Sequence[Placed], names: SeatNames, look: Callable[[Lens], object]
) -> None:
    tiles, inner = lens.tiles(table), area.inflate(-56, -56)
    picked = lens.picked % len(tiles)
    ui.felt(area)
    title = say("present.pond" if lens.pond else "present.hand", who=names.wind(lens.seat))
    head, inner = layout.cut_top(inner, 70, 16)
    ui.text(title, head.midleft, HEADING, within=head.w)
    side, grid = layout.cut_right(inner, PICKED_TILE + 10, 26)
    across = POND_COLUMNS if lens.pond else HAND_COLUMNS
    rows = -(-len(tiles) // across)
    pitch = min(grid.w / across, grid.h / rows / (ASPECT + DEPTH))
    top = grid.centery - rows * pitch * (ASPECT + DEPTH) / 2
    upright = []
    for number, placed in enumerate(tiles):
        row, place = divmod(number, across)
        centre = Vector2(grid.x + (place + 0.5) * pitch, top + (row + 0.5) * pitch * (ASPECT + DEPTH))
        upright.append(
            _upright(placed, centre, pitch * 0.94, ui.colours.gold_fill if number == picked else None)
        )
        ui.area(
            ("pick", number), upright[-1].rect, partial(look, lens._replace(picked=number)), focusable=False
        )
    board.draw_tiles(ui, upright, ROOM)
    chosen = tiles[picked]
    ui.tile(chosen.tile if chosen.face == 1 else None, (side.centerx, side.centery - 90), PICKED_TILE)
    if chosen.tile and chosen.face == 1:
        words = FRect(side.x, side.centery + 116, side.w, 0)
        words.y = ui.paragraph(capital(tile_name(chosen.tile)), words, WORDS, centred=True)
        if chosen.ghost_toward:
            ui.paragraph(say("present.was_called"), words, WORDS, ui.colours.loss, centred=True)


def draw_hands(
    ui: Ui, area: FRect, table: Sequence[Placed], names: SeatNames, judged: EndedTable | None
) -> None:
    """Every hand in a row of its own, for the room to read. With `judged`, in its sets, and any waits."""
    colours, seats = ui.colours, names.position.from_east
    ui.felt(area)
    tall = min(226, (area.h - 24) / len(seats))
    for number, seat in enumerate(seats):
        card = FRect(area.x + 14, area.centery + (number - len(seats) / 2) * tall + 5, area.w - 28, tall - 10)
        tenpai = judged is not None and seat in judged.waiting
        ui.box(
            card, colours.gold_tint if tenpai else colours.plate, colours.gold if tenpai else None, width=5
        )
        head, row = layout.cut_top(card.inflate(-32, -16), 76, 2)
        ui.text(names.wind(seat), head.midleft, HEADING, within=160)
        if judged:
            word = say("table.tenpai" if tenpai else "table.noten")
            x = ui.text(
                word, (head.x + 180, head.centery), HEADING, colours.gold if tenpai else colours.muted
            ).right
            waits = judged.ending.seats[seat].waits if tenpai else ()
            pitch = min(50, (head.right - x - 20) / max(1, len(waits)))
            for n, kind in enumerate(waits):
                ui.tile(Tile(kind), (x + 20 + (n + 0.5) * pitch, head.centery - 4), pitch - 3)
        if judged and seat in judged.readings:
            _draw_split(ui, head, row, judged, seat)
        else:
            _draw_row(ui, row, Lens(seat, pond=False).tiles(table))


def _draw_split(ui: Ui, head: FRect, row: FRect, judged: EndedTable, seat: int) -> None:
    reading, *others = judged.readings[seat]
    sets = HandSets(reading, row.h / (ASPECT + DEPTH), None)
    sets.draw(ui, row.inflate(0, sets.height(ui, row.w) - row.h))
    if seat in judged.lacking:
        words = say("sets.missing.away", count=judged.lacking[seat].shanten)
    elif seat in judged.waiting and len(judged.ending.seats[seat].waits) <= MOST_NAMED_WAITS:
        words = say("result.many_waits" if others else f"sets.wait.{reading.wait}")
    else:
        return
    ui.text(words, head.midright, WORDS, ui.colours.muted, "midright", head.w * 0.4)


def _draw_row(ui: Ui, rect: FRect, tiles: Sequence[Placed]) -> None:
    """Each meld stands a little apart."""
    places, x = [], 0.0
    for before, placed in zip([tiles[0], *tiles], tiles, strict=False):
        x += 0.4 * (placed.zone is Zone.MELD and (before.zone, before.order) != (placed.zone, placed.order))
        places.append(x + 0.5)
        x += 1
    pitch = min(rect.w / x, rect.h / (ASPECT + DEPTH))
    centres = (Vector2(rect.x + place * pitch, rect.centery - 3) for place in places)
    board.draw_tiles(ui, [_upright(p, at, pitch - 2) for p, at in zip(tiles, centres, strict=True)], ROOM)


def _upright(placed: Placed, centre: Vector2, width: float, mark: str | None = None) -> Placed:
    return placed._replace(centre=centre, width=width, turn=0, shade=0, mark=mark, zoom=1)
