"""Where each seat's things lie, for three or four seats, seen from one of them.

Seat, wind and side of the screen are three different things. Only this module knows the side.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.ui.kit.layout import TABLE_SIZE
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.table.style import NORMAL, TableStyle

BOTTOM, RIGHT, TOP, LEFT = range(4)
POND_COLUMNS, POND_ROWS = 6, 3
OWN_TILE, OWN_MELD_TILE, OTHER_TILE = 62, 45, 36
DORA_TILE = 30


class _Plan(NamedTuple):
    """Offsets are from the middle of the table."""

    sides: tuple[int, ...]  # by seat, counted from the viewer
    middle_y: float
    pond_tile: float
    plates: dict[int, tuple[float, float]]  # each at its owner's left, clear of a third row that runs on
    spans: dict[
        int, tuple[float, float]
    ]  # how far a hand and its melds may reach to the owner's left and right


_PLANS = {
    4: _Plan(
        (BOTTOM, RIGHT, TOP, LEFT),
        384,
        38,
        {BOTTOM: (-282, 251), RIGHT: (278, 183), TOP: (282, -251), LEFT: (-278, -183)},
        {BOTTOM: (-480, 480), RIGHT: (-300, 360), TOP: (-470, 300), LEFT: (-232, 380)},
    ),
    3: _Plan(
        (BOTTOM, RIGHT, LEFT),
        338,
        42,
        {BOTTOM: (-278, 272), RIGHT: (262, -262), LEFT: (-262, -262)},
        {BOTTOM: (-480, 480), RIGHT: (-340, 320), LEFT: (-320, 420)},
    ),
}
POND_TILES = tuple(plan.pond_tile for plan in _PLANS.values())


@dataclass(frozen=True)
class Geometry:
    seats: int
    viewer: int
    area: tuple[float, float, float, float]
    style: TableStyle = NORMAL

    @classmethod
    def of(cls, seats: int, viewer: int, area: FRect, style: TableStyle = NORMAL) -> "Geometry":
        return cls(seats, viewer, (area.x, area.y, area.w, area.h), style)

    @cached_property
    def _plan(self) -> _Plan:
        return _PLANS[self.seats]

    @cached_property
    def top(self) -> float:
        return self.area[1] + (self.area[3] - TABLE_SIZE[1]) / 2

    @property
    def middle(self) -> Vector2:
        return Vector2(self.area[0] + self.area[2] / 2, self.top + self._plan.middle_y)

    @cached_property
    def pond_tile(self) -> float:
        return self._plan.pond_tile

    @cached_property
    def row_pitch(self) -> float:
        return self.pond_tile * (ASPECT + DEPTH) - 0.5

    @cached_property
    def pond_half(self) -> float:
        return POND_COLUMNS * (self.pond_tile + 1.5) / 2

    @cached_property
    def pond_start(self) -> float:
        return self.pond_half + 15

    @property
    def centre_box(self) -> FRect:
        half = self.pond_half + 3
        return FRect(self.middle - (half, half), (2 * half, 2 * half))

    @property
    def call_bar(self) -> FRect:
        return FRect(self.middle.x - 450, self.top + 690, 900, 50)

    def side(self, seat: int) -> int:
        """Also the quarter turns that make a tile face its owner."""
        return self._plan.sides[(seat - self.viewer) % self.seats]

    def point(self, seat: int, right: float, out: float) -> Vector2:
        """From the middle of the table: `out` toward the seat, and `right` as its player sees it."""
        return self.middle + Vector2(right, out).rotate(-90 * self.side(seat))

    def region(self, seat: int, left: float, right: float, near: float, far: float) -> FRect:
        corner = self.point(seat, left, near)
        rect = FRect(corner, self.point(seat, right, far) - corner)
        rect.normalize()
        return rect

    def pond_frame(self, seat: int, from_row: int = 0) -> FRect:
        near, half = self.pond_start - 6, self.pond_half + 6
        return self.region(
            seat, -half, half, near + from_row * self.row_pitch, near + POND_ROWS * self.row_pitch + 12
        )

    def hand_distance(self, seat: int) -> float:
        distances = {BOTTOM: 826 - self._plan.middle_y, TOP: self._plan.middle_y - 42}
        return distances.get(self.side(seat), min(self.area[2] / 2 - 56, 470))

    def hand_span(self, seat: int) -> tuple[float, float]:
        return self._plan.spans[self.side(seat)]

    def hand_place(self, seat: int) -> FRect:
        """All that the seat's hand and melds may cover."""
        out, half = self.hand_distance(seat), (OWN_TILE if seat == self.viewer else OTHER_TILE) * ASPECT / 2
        return self.region(seat, *self.hand_span(seat), out - half, out + half)

    def plate(self, seat: int) -> FRect:
        rect = FRect((0, 0), self.style.plate)
        rect.center = self.middle + self._plan.plates[self.side(seat)]
        return rect

    def tag_spot(self, seat: int, row: int = 0) -> Vector2:
        """For a label outside the plate, on the edge that no pond or hand lies against."""
        plate, side, height = self.plate(seat), self.side(seat), self.style.tag_height
        above = side == BOTTOM or (side == LEFT and TOP in self._plan.sides)
        reach = height * (row + 0.5) - 3
        return Vector2(plate.centerx, plate.top - reach if above else plate.bottom + reach)

    def shout_spot(self, seat: int) -> Vector2:
        return self.point(seat, 0, min(self.hand_distance(seat) - 76, 340))

    def counter(self, name: str) -> FRect:
        """The row of the centre box for "honba" or "sticks"."""
        size = self.style.counter
        return FRect(self.middle + (-size[0] / 2, self.style.counter_tops[name == "sticks"]), size)

    def dora_box(self, rows: int) -> FRect:
        size = (5 * (DORA_TILE + 2) + 18, 38 + rows * 46)
        if TOP in self._plan.sides:
            return FRect((self.area[0] + 12, self.top + 10), size)
        return FRect((self.middle.x - size[0] / 2, self.top + 24), size)
