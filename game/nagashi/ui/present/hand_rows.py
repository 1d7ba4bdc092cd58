"""All the hands at once, for a question on who is tenpai."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say
from nagashi.text.hand_headings import tenpai_word
from nagashi.text.names import SeatNames
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.present.lens import HEADING, WORDS, Lens, upright
from nagashi.ui.table import board
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.style import ROOM

MOST_NAMED_WAITS = 3  # more leave no room for a name


def draw_hand_rows(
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
            word = tenpai_word(judged.settlement, seat)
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
    board.draw_tiles(ui, [upright(p, at, pitch - 2) for p, at in zip(tiles, centres, strict=True)], ROOM)
