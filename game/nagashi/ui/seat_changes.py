"""What each seat gains or loses, in a row of boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from nagashi.engine.settlement import Settlement
from nagashi.text.catalogue import signed
from nagashi.text.names import Cast
from nagashi.ui import layout
from nagashi.ui.blocks import strike
from nagashi.ui.controls import Ui
from nagashi.ui.theme import FIGURE, SMALL, Style

PADDING, MARGIN, GAP = 6, 7, 6


@dataclass(frozen=True)
class SeatChanges:
    """From the dealer on. A figure that was different `before` is marked, and the old one struck out."""

    settlement: Settlement
    figure: Style = FIGURE
    small: Style = SMALL
    before: Settlement | None = None
    per_row: int = 4

    @property
    def _was(self) -> Sequence[int]:
        return (self.before or self.settlement).deltas

    @property
    def _rows(self) -> list[Sequence[int]]:
        position = self.settlement.ending.position
        seats = position.from_east
        return [seats[start : start + self.per_row] for start in range(0, len(seats), self.per_row)]

    def _box_height(self, ui: Ui) -> float:
        small_lines = 1 if self._was == self.settlement.deltas else 2
        return small_lines * ui.line_height(self.small) + ui.line_height(self.figure) + 2 * PADDING

    def height(self, ui: Ui, width: float) -> float:
        return len(self._rows) * (self._box_height(ui) + GAP) - GAP

    def draw(self, ui: Ui, rect: FRect) -> None:
        rows = self._rows
        figure = self._fitted_figure(ui, layout.columns(rect, len(rows[0]), GAP)[0].w - 2 * MARGIN)
        for seats in rows:
            strip, rect = layout.cut_top(rect, self._box_height(ui), GAP)
            for seat, box in zip(seats, layout.columns(strip, len(rows[0]), GAP), strict=False):
                self._draw_seat(ui, box, seat, figure)

    def _fitted_figure(self, ui: Ui, room: float) -> Style:
        """One size for all, so that the largest sum does not look the least."""
        widest = max(ui.text_width(signed(change), self.figure) for change in self.settlement.deltas)
        return self.figure._replace(size=int(self.figure.size * min(1, room / widest)))

    def _draw_seat(self, ui: Ui, box: FRect, seat: int, figure: Style) -> None:
        colours, now, was = ui.colours, self.settlement.deltas[seat], self._was[seat]
        x, room, wind = box.centerx, box.w - 2 * MARGIN, Cast(self.settlement.ending.position).wind(seat)
        ui.box(box, *((colours.card, None) if now == was else (colours.gold_tint, colours.gold)))
        y = ui.text(wind, (x, box.y + PADDING), self.small, colours.muted, "midtop", room).bottom
        line = ui.line_height(self.figure)
        ui.text(signed(now), (x, y + line / 2), figure, colours.of_change(now), "center")
        if now != was:
            strike(ui, ui.text(signed(was), (x, y + line), self.small, colours.muted, "midtop", room))
