"""A reading of a hand: its groups apart, each over its name, with the winning tile or the gap."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.engine.readings import HandReading
from nagashi.engine.tiles import MeldKind, Tile
from nagashi.text.catalogue import say
from nagashi.text.sets import group_names, names_with_fu
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import SMALL, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH, on_felt

# In tile widths.
APART, BEFORE_LAST, FILLER, GAP_MARGIN, PLUS = 0.42, 0.14, 0.8, 0.1, 0.3
RULE_ROOM, ROW_GAP = 10, 4
FADED = 0.5


class _Bunch(NamedTuple):
    tiles: Sequence[Tile | None]  # None lies face down
    fillers: Sequence[int]
    name: str
    won: bool = False  # by its last tile
    waits: bool = True  # otherwise its fillers would only bring the hand nearer

    @property
    def gap_slots(self) -> float:
        return len(self.fillers) * FILLER + 2 * GAP_MARGIN if self.fillers else 0

    @property
    def slots(self) -> float:
        before_fillers = BEFORE_LAST if self.waits else PLUS
        return len(self.tiles) + (before_fillers if self.fillers else BEFORE_LAST * self.won) + self.gap_slots


@dataclass(frozen=True)
class HandSets:
    """A block that shrinks to fit. A wait stands in a gold outline beside its gap.

    The tiles that would fill any other gap are faded and follow a plus, so that no noten hand looks tenpai.
    """

    reading: HandReading
    size: float = 56
    names: Style | None = SMALL
    dora: Collection[int] | None = None  # the kinds to tint, along with red fives
    other_waits: Sequence[int] = ()  # those of the hand's other readings
    with_fu: bool = False  # beside the name of the group that earns them
    wraps: bool = False  # onto more rows, before it shrinks

    def _bunches(self) -> list[_Bunch]:
        reading, bunches = self.reading, []
        names = (names_with_fu if self.with_fu else group_names)(reading)
        for index, (group, name) in enumerate(zip(reading.groups, names, strict=True)):
            tiles: Sequence[Tile | None] = group.tiles
            if group.meld is MeldKind.CLOSED_KAN:
                tiles = (None, *group.tiles[2:], None)  # a red five sorts last, and stays in view
            won = reading.winning_tile is not None and index == len(reading.groups) - 1
            bunches.append(_Bunch(tiles, group.needs, name, won, reading.is_ready))
        if self.other_waits:
            bunches.append(_Bunch((), self.other_waits, say("sets.other_waits")))
        return bunches

    def _tile_width(self, bunches: Sequence[_Bunch], width: float) -> int:
        return int(min(self.size, width / (sum(bunch.slots + APART for bunch in bunches) - APART)))

    def _rows(self, width: float) -> list[list[_Bunch]]:
        if not self.wraps:
            return [self._bunches()]
        rows: list[list[_Bunch]] = []
        for bunch in self._bunches():
            if rows and self._tile_width([*rows[-1], bunch], width) == int(self.size):
                rows[-1].append(bunch)
            elif bunch.fillers and bunch.slots * self.size > width:  # thirteen orphans
                rows += [[bunch._replace(fillers=())], [bunch._replace(tiles=(), name="")]]
            else:
                rows.append([bunch])
        return rows

    def _row_height(self, ui: Canvas, row: Sequence[_Bunch], width: float) -> float:
        names = RULE_ROOM + ui.line_height(self.names) if self.names else 0
        return self._tile_width(row, width) * (ASPECT + DEPTH) + names

    def height(self, ui: Canvas, width: float) -> float:
        return sum(self._row_height(ui, row, width) + ROW_GAP for row in self._rows(width)) - ROW_GAP

    def draw(self, ui: Canvas, rect: FRect) -> None:
        for row in self._rows(rect.w):
            self._draw_row(ui, row, rect)
            rect = rect.move(0, self._row_height(ui, row, rect.w) + ROW_GAP)

    def _draw_row(self, ui: Canvas, bunches: Sequence[_Bunch], rect: FRect) -> None:
        size, x = self._tile_width(bunches, rect.w), rect.x
        spare = rect.w - size * sum(bunch.slots for bunch in bunches)
        apart = min(size, spare / max(len(bunches) - 1, 1))
        for bunch in bunches:
            place = FRect(x, rect.y, size * bunch.slots, size * (ASPECT + DEPTH))
            self._draw_tiles(ui, bunch, place, size)
            if self.names:
                ink = ui.colours.gold if bunch.won or (bunch.fillers and bunch.waits) else ui.colours.muted
                ui.box(FRect(x + 2, place.bottom + RULE_ROOM - 3, place.w - 4, 2), ink, radius=1)
                at = (place.centerx, place.bottom + RULE_ROOM)
                ui.text(bunch.name, at, self.names, ink, "midtop", place.w + apart - 6)
            x = place.right + apart

    def _draw_tiles(self, ui: Canvas, bunch: _Bunch, place: FRect, size: int) -> None:
        for index, tile in enumerate(bunch.tiles):
            winning = bunch.won and index == len(bunch.tiles) - 1
            body = FRect(place.x + size * (index + BEFORE_LAST * winning), place.y, size, place.h)
            image = ui.tile_image(tile, size, to_read=True)
            bonus = tile and self.dora is not None and (tile.red or tile.kind in self.dora)
            ui.image(on_felt(image, dora=True) if bonus else image, body.center)
            if winning:
                ui.mark(body.inflate(5, 5), size / 6, width=3)
        if bunch.fillers:
            gap = FRect(place.right - size * bunch.gap_slots, place.y, size * bunch.gap_slots, place.h)
            if bunch.waits:
                ui.box(gap, ui.colours.gold_tint, ui.colours.gold, size / 7, 1.5)
            else:
                centre, arm = Vector2(gap.x - size * (PLUS - GAP_MARGIN) / 2, gap.centery), size * 0.12
                for reach in ((arm, 0), (0, arm)):
                    ui.line([centre - reach, centre + reach], ui.colours.muted, max(1.5, size / 22))
            for index, kind in enumerate(bunch.fillers):
                x = gap.x + size * (GAP_MARGIN + FILLER * (index + 0.5))
                shade = 0 if bunch.waits else FADED
                ui.image(ui.tile_image(Tile(kind), size * FILLER - 1, 0, shade, True), (x, gap.centery))
