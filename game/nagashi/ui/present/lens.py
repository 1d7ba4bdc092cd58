"""One pond or hand lifted off the table, upright and large."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, capital, tile_name
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.table import board
from nagashi.ui.table.geometry import POND_COLUMNS
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.style import ROOM

HEADING, WORDS = Style(36, bold=True), Style(28, bold=True)
HAND_COLUMNS = 7
PICKED_TILE = 250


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
    ui: Ui, table: Sequence[Placed], seats: Sequence[int], show: Callable[[Lens], object]
) -> None:
    """Any tile that lies face up can be clicked, unless it is a control already."""
    taken = [control.rect for control in ui.controls.values()]
    for lens in lenses(table, seats):
        for number, placed in enumerate(lens.tiles(table)):
            if placed.face == 1 and placed.rect.collidelist(taken) < 0:
                command = partial(show, lens._replace(picked=number))
                ui.area(("enlarge", *lens[:2], number), placed.rect.inflate(2, 6), command, focusable=False)


def draw_lens(
    ui: Ui, area: FRect, lens: Lens, table: Sequence[Placed], names: SeatNames, show: Callable[[Lens], object]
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
    lifted = []
    for number, placed in enumerate(tiles):
        row, place = divmod(number, across)
        centre = Vector2(grid.x + (place + 0.5) * pitch, top + (row + 0.5) * pitch * (ASPECT + DEPTH))
        lifted.append(
            upright(placed, centre, pitch * 0.94, ui.colours.gold_fill if number == picked else None)
        )
        ui.area(
            ("pick", number), lifted[-1].rect, partial(show, lens._replace(picked=number)), focusable=False
        )
    board.draw_tiles(ui, lifted, ROOM)
    chosen = tiles[picked]
    ui.tile(chosen.tile if chosen.face == 1 else None, (side.centerx, side.centery - 90), PICKED_TILE)
    if chosen.tile and chosen.face == 1:
        words = FRect(side.x, side.centery + 116, side.w, 0)
        words.y = ui.paragraph(capital(tile_name(chosen.tile)), words, WORDS, centred=True)
        if chosen.ghost_toward:
            ui.paragraph(say("present.was_called"), words, WORDS, ui.colours.loss, centred=True)


def upright(placed: Placed, centre: Vector2, width: float, mark: str | None = None) -> Placed:
    return placed._replace(centre=centre, width=width, turn=0, shade=0, mark=mark, zoom=1)
