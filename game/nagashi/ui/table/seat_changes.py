"""What each seat gains or loses over the whole hand, in a row of boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.text.catalogue import say, signed
from nagashi.text.changes import included_amounts
from nagashi.text.names import SeatNames
from nagashi.text.standings import placed
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import strike
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import FIGURE, SMALL, Style

PADDING, MARGIN, GAP = 6, 7, 6


@dataclass(frozen=True)
class SeatChanges:
    """A figure that was different `before` is marked, and the old one struck out."""

    settlement: Settlement
    figure: Style = FIGURE
    small: Style = SMALL
    before: Settlement | None = None
    per_row: int = 4
    viewer: int | None = None  # without one, seats go by their winds

    @property
    def _was(self) -> Sequence[int]:
        return (self.before or self.settlement).totals

    @property
    def _rows(self) -> list[Sequence[int]]:
        seats = self.settlement.ending.seat_order
        return [seats[start : start + self.per_row] for start in range(0, len(seats), self.per_row)]

    @property
    def _note_style(self) -> Style:
        return self.small._replace(size=0.85 * self.small.size)

    def _notes(self, seat: int) -> list[str]:
        """What the figure includes besides the hand's payments."""
        amounts = included_amounts(self.settlement, seat).items()
        return [
            line for name, amount in amounts for line in (say(f"change.including.{name}"), signed(amount))
        ]

    def _penalty(self, seat: int) -> list[str]:
        """What the figure leaves out."""
        penalty = self.settlement.penalties[seat]
        return [say("penalty.off_result"), signed(penalty)] if penalty else []

    def _name(self, seat: int) -> str:
        name = SeatNames(self.settlement.ending.position, self.viewer).title(seat)
        place = self.settlement.verdict.places.get(seat)
        return placed(place, name) if place else name

    def _box_height(self, ui: Ui) -> float:
        small_lines = 1 if self._was == self.settlement.totals else 2
        notes = max(len(self._notes(seat) + self._penalty(seat)) for row in self._rows for seat in row)
        lines = small_lines * ui.line_height(self.small) + notes * ui.line_height(self._note_style)
        return lines + ui.line_height(self.figure) + 2 * PADDING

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
        widest = max(ui.text_width(signed(change), self.figure) for change in self.settlement.totals)
        return self.figure._replace(size=int(self.figure.size * min(1, room / widest)))

    def _draw_seat(self, ui: Ui, box: FRect, seat: int, figure: Style) -> None:
        colours, now, was = ui.colours, self.settlement.totals[seat], self._was[seat]
        x, room = box.centerx, box.w - 2 * MARGIN
        ui.box(box, *((colours.card, None) if now == was else (colours.gold_tint, colours.gold)))
        y = ui.text(self._name(seat), (x, box.y + PADDING), self.small, colours.muted, "midtop", room).bottom
        line = ui.line_height(self.figure)
        ui.text(signed(now), (x, y + line / 2), figure, colours.of_change(now), "center")
        y += line
        for note in self._notes(seat):
            y = ui.text(note, (x, y), self._note_style, colours.muted, "midtop", room).bottom
        for note in self._penalty(seat):
            y = ui.text(note, (x, y), self._note_style, colours.loss, "midtop", room).bottom
        if now != was:
            strike(ui, ui.text(signed(was), (x, y), self.small, colours.muted, "midtop", room))
