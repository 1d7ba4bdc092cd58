"""Where each seat's things lie, for three or four seats, seen from one of them.

Seat, wind and side of the screen are three different things. Only this module knows the side.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Vector2

from nagashi.ui.kit.layout import TABLE_SIZE
from nagashi.ui.kit.tile_art import ASPECT
from nagashi.ui.table.style import NORMAL, TableStyle

BOTTOM, RIGHT, TOP, LEFT = range(4)
POND_COLUMNS, POND_ROWS = 6, 3
OWN_TILE, OWN_MELD_TILE, OTHER_TILE = 64, 45, 33
DORA_TILE = 33
RIM = 11
PLATE, SIDE_PLATE = (232, 74), (220, 74)
LANTERN = (38, 52)
_POND_GAP = 12  # between the centre box and each pond
_HAND_LANE = 64  # the width that a side seat's hand takes from the edge of the table


class _Plan(NamedTuple):
    """Offsets are from the middle of the table."""

    sides: tuple[int, ...]  # by seat, counted from the viewer
    middle_y: float
    pond_tile: float
    centre: tuple[float, float]  # half the size of the centre box
    seam: float  # how far the side territories reach up and down
    plates: dict[int, tuple[float, float]]  # each at its owner's left
    spans: dict[int, tuple[float, float]]  # how far a hand and melds may reach to the owner's left and right


_PLANS = {
    4: _Plan(
        (BOTTOM, RIGHT, TOP, LEFT),
        376,
        46,
        (160, 104),
        231,
        {BOTTOM: (-302, 269), RIGHT: (280, 189), TOP: (302, -271), LEFT: (-280, -189)},
        {BOTTOM: (-478, 478), RIGHT: (-350, 335), TOP: (-420, 270), LEFT: (-286, 360)},
    ),
    3: _Plan(
        (BOTTOM, RIGHT, LEFT),
        316,
        51,
        (152, 148),
        276,
        {BOTTOM: (-318, 326), RIGHT: (286, 210), LEFT: (-286, -210)},
        {BOTTOM: (-478, 478), RIGHT: (-410, 290), LEFT: (-290, 420)},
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
        return self.pond_tile * ASPECT

    @cached_property
    def pond_half(self) -> float:
        return POND_COLUMNS * self.pond_tile / 2

    @property
    def centre_box(self) -> FRect:
        half = Vector2(self._plan.centre)
        return FRect(self.middle - half, 2 * half)

    @property
    def call_bar(self) -> FRect:
        return FRect(self.middle.x - 430, self.top + 702, 860, 50)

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

    def pond_start(self, seat: int) -> float:
        return self._plan.centre[1 - self.side(seat) % 2] + _POND_GAP

    def pond_frame(self, seat: int, from_row: int = 0) -> FRect:
        near, half = self.pond_start(seat) - 6, self.pond_half + 6
        frame = self.region(
            seat, -half, half, near + from_row * self.row_pitch, near + POND_ROWS * self.row_pitch + 12
        )
        frame.h += 3  # for the tiles' thickness
        return frame

    def pond_reach(self, seat: int) -> float:
        """How far to its owner's right a row may run on."""
        if self.side(seat) == TOP:
            return min(self._lane, self.middle.x - self.dora_box.right) - 4
        return self._plan.seam - 4 if self.side(seat) % 2 else self._lane - 4

    def lantern(self, seat: int) -> FRect:
        """Beside its owner's plate, at an outer corner of their pond."""
        plate, rect = self.plate(seat), FRect((0, 0), LANTERN)
        if self.side(seat) in (BOTTOM, RIGHT):
            rect.midleft = (plate.right + 1, plate.centery)
        else:
            rect.midright = (plate.left - 1, plate.centery)
        return rect

    @cached_property
    def _lane(self) -> float:
        return min(self.area[2] / 2, 560) - _HAND_LANE

    def seam(self, right: int, down: int) -> list[Vector2]:
        """The border between two territories, from the centre box to the edge. Each argument is 1 or -1."""
        x, y, lane = self._plan.centre[0] + _POND_GAP / 2, self._plan.seam, self._lane
        turns = [(x, 0), (x, y)]
        if right > 0 and down > 0 and (wide := self.pond_half + self.pond_tile / 2 - 4) > x:
            # A row of the viewer's with a sideways tile passes below the next pond.
            turns[1:] = [(x, self.pond_half + 2), (wide, self.pond_half + 2), (wide, y)]
        if down < 0 and TOP not in self._plan.sides:
            turns.append((x, self.middle.y - self.area[1]))
        else:
            # Each side's hand lies in a lane that runs past the others' ponds, but not past the dora.
            end = 764 - self._plan.middle_y if down > 0 else self._plan.middle_y - (84 if right < 0 else 0)
            turns += [(lane, y), (lane, end)]
        turns.append((self.area[2] / 2, turns[-1][1]))
        return [self.middle + (across * right, along * down) for across, along in turns]

    def territory(self, seat: int) -> list[Vector2]:
        """The outline of the felt on which the seat's things lie."""
        side, area = self.side(seat), FRect(self.area)
        if side % 2:
            right = 1 if side == RIGHT else -1
            return [*self.seam(right, 1), *reversed(self.seam(right, -1))]
        down, edge = (1, area.bottom) if side == BOTTOM else (-1, area.top)
        corners = [Vector2(area.right, edge), Vector2(area.left, edge)]
        return [*self.seam(1, down), *corners, *reversed(self.seam(-1, down))]

    def hand_distance(self, seat: int) -> float:
        distances = {BOTTOM: 822 - self._plan.middle_y, TOP: self._plan.middle_y - 39}
        return distances.get(self.side(seat), self._lane + 25)

    def hand_span(self, seat: int) -> tuple[float, float]:
        return self._plan.spans[self.side(seat)]

    def hand_place(self, seat: int) -> FRect:
        """All that the seat's hand and melds may cover."""
        out, half = self.hand_distance(seat), (OWN_TILE if seat == self.viewer else OTHER_TILE) * ASPECT / 2
        return self.region(seat, *self.hand_span(seat), out - half, out + half)

    def plate(self, seat: int) -> FRect:
        rect = FRect((0, 0), SIDE_PLATE if self.side(seat) % 2 else PLATE)
        rect.center = self.middle + self._plan.plates[self.side(seat)]
        return rect

    def tag_spot(self, seat: int, row: int = 0) -> Vector2:
        """For a label outside the plate, on the edge that no pond, hand or band of hands lies against."""
        plate, side, height = self.plate(seat), self.side(seat), self.style.tag_height
        above = side in (LEFT, BOTTOM)
        reach = height * (row + 0.5) - 3
        return Vector2(plate.centerx, plate.top - reach if above else plate.bottom + reach)

    def shout_spot(self, seat: int) -> Vector2:
        """Clear of the latest discard and the melds, which it is about."""
        right, inset = {BOTTOM: (0, 96), TOP: (-110, 4)}.get(self.side(seat), (0, 70))
        return self.point(seat, right, self.hand_distance(seat) - inset)

    def counter(self, name: str) -> FRect:
        """The corner of the centre box for "honba" or "sticks"."""
        box, size = self.centre_box.inflate(-14, -12), (92, 40)
        return FRect((box.right - size[0] if name == "sticks" else box.x, box.y), size)

    @property
    def dora_box(self) -> FRect:
        """It is nobody's, and so lies in a far corner or at the empty side."""
        size = (5 * DORA_TILE, 66)
        x = self.area[0] + RIM + 12 if TOP in self._plan.sides else self.middle.x - size[0] / 2
        return FRect((x, self.top + RIM + 4), size)
