"""One ending under several rulesets, across the whole screen and a column at a time."""

from collections.abc import Sequence

from pygame import FRect

from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.text.compare_rows import Cell, cells
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames
from nagashi.text.rules import distinct_names
from nagashi.training.scenarios.what_if import Variation
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style
from nagashi.ui.settle.compare_scene import cell_notes

HEADS, LABELS = 92, 250
WORDS, AMOUNT = Style(26), Style(42, bold=True)


class SideBySide:
    def __init__(self, hand: Variation, rulesets: Sequence[Ruleset], seat: int) -> None:
        self.hand, self.rulesets = hand, rulesets
        self.seat = next(iter(hand.settlement.achievers), seat)
        self._results: list[Settled | Divergence] = []

    def draw(self, ui: Ui, rect: FRect, shown: int) -> None:
        for rules in self.rulesets[len(self._results) : shown]:
            self._results.append(self.hand.script.under(rules))
        results = self._results[:shown]
        first = next((r.settlement for r in results if isinstance(r, Settled)), self.hand.settlement)
        beside = [result.settlement for result in results if isinstance(result, Settled)]
        reference = cells(first, None, self.seat, beside)
        labels, grid = layout.cut_left(rect, LABELS)
        pitch = (rect.h - HEADS) / len(reference)
        for row, cell in enumerate(reference):
            place = FRect(labels.x, rect.y + HEADS + row * pitch, labels.w, pitch)
            _draw_midway(ui, cell.heading, place, Style(23, True), ui.colours.muted)
        for number, place in enumerate(layout.columns(grid, len(self.rulesets), 12)):
            ui.box(place, ui.colours.card)
            head, body = layout.cut_top(place.inflate(-12, 0), HEADS, 0)
            _draw_midway(ui, distinct_names(self.rulesets)[number], head.inflate(-20, 0), Style(29, True))
            result = results[number] if number < shown else None
            if isinstance(result, Settled):
                played = self.hand.script.at_end
                for row, cell in enumerate(cells(result.settlement, None, self.seat, beside, played)):
                    box = FRect(body.x, body.y + row * pitch, body.w, pitch - 6)
                    _draw_cell(ui, box, cell, cell.value != reference[row].value, result.settlement)
            elif result:
                sentence = divergence_sentence(result, SeatNames(first.ending.position))
                ui.paragraph(sentence, body.inflate(-20, -20), WORDS)
            else:
                ui.disc(body.center, 64, ui.colours.panel)
                ui.text("?", body.center, Style(60, True), ui.colours.muted, "center")


def _draw_cell(ui: Ui, box: FRect, cell: Cell, differs: bool, settlement: Settlement) -> None:
    colours, inner = ui.colours, box.inflate(-20, 0)
    ui.box(box, colours.gold_tint if differs else colours.panel, colours.gold if differs else None, 8)
    if differs:
        inner.w -= ui.text("≠", inner.midright, Style(24, True), colours.gold, "midright").w + 4
    if notes := cell_notes(ui, cell, settlement):
        line, inner = layout.cut_bottom(inner, 24, 0)
        for note, ink in notes:
            taken = ui.text(note, line.midleft, Style(16), ink, within=line.w).w
            line = layout.cut_left(line, taken, 10)[1]
    if cell.amount is not None:
        ui.text(cell.text, inner.midleft, AMOUNT, colours.of_change(cell.amount), within=inner.w)
    elif isinstance(cell.value, tuple) and "   " in cell.text:  # several seats' changes, on one line
        ui.text(cell.text.replace("   ", "  "), inner.midleft, WORDS, within=inner.w)
    else:
        _draw_midway(ui, cell.text, inner, WORDS._replace(bold=differs))


def _draw_midway(ui: Ui, text: str, rect: FRect, style: Style, colour: str | None = None) -> None:
    """Wrapped, from the left, in the middle of the height, and smaller if it must be."""
    while len(lines := ui.wrap(text, style, rect.w)) * (pitch := 0.88 * ui.line_height(style)) > rect.h:
        style = style._replace(size=style.size - 1)
    for number, line in enumerate(lines):
        ui.text(line, (rect.x, rect.centery + (number + 0.5 - len(lines) / 2) * pitch), style, colour)
