"""Each player's score from hand to hand."""

import math
from collections.abc import Sequence

from pygame import FRect

from nagashi.text.catalogue import points
from nagashi.text.seating import Identity
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.crests import player_ink
from nagashi.ui.kit.theme import Style

GRID_STEP = 10_000
GRID_SPACING = 24  # the least, so that the figures do not touch
NARROW = 560
_FIGURES = Style(15)


def graph_columns(rect: FRect, count: int) -> list[float]:
    """The x of each row of scores, for drawing behind the graph."""
    plot = _plot(rect)
    return [plot.x + plot.w * n / max(1, count - 1) for n in range(count)]


def _plot(rect: FRect) -> FRect:
    """What the figures on the left and the names on the right leave."""
    left, right = (60, 80) if rect.w < NARROW else (70, 110)
    return FRect(rect.x + left, rect.y + 10, rect.w - left - right, rect.h - 20)


def draw_score_graph(
    ui: Canvas, rect: FRect, scores: Sequence[Sequence[int]], players: Sequence[Identity], viewer: int | None
) -> list[float]:
    """`scores` has a row for the start and one after each hand. Returns each row's x."""
    colours, flat = ui.colours, [score for row in scores for score in row]
    plot = _plot(rect)
    low, high = min(flat) // GRID_STEP * GRID_STEP, (max(flat) // GRID_STEP + 1) * GRID_STEP
    bands = max(2, min(7, int(plot.h // GRID_SPACING)))
    step = GRID_STEP * math.ceil((high - low) / (bands * GRID_STEP))

    def y_of(score: int) -> float:
        return plot.bottom - plot.h * (score - low) / (high - low)

    for level in range(math.ceil(low / step) * step, high + 1, step):
        ui.box(FRect(plot.x, y_of(level), plot.w, 1), colours.hovered, radius=0)
        at = (plot.x - 10, y_of(level))
        ui.text(points(level), at, _FIGURES, colours.muted, "midright", plot.x - rect.x - 8)
    xs = graph_columns(rect, len(scores))
    inks = [player_ink(colours, player) for player in players]
    pitch = 20 * ui.text_scale
    label_y = plot.y - pitch - 2
    # Each line ends in its name, so that colour is not the only way to tell them apart.
    for above, seat in enumerate(sorted(range(len(players)), key=lambda seat: -scores[-1][seat])):
        line = [(x, y_of(row[seat])) for x, row in zip(xs, scores, strict=True)]
        ui.line(line, inks[seat], 4 if seat == viewer else 2)
        for point in line:
            ui.disc(point, 4.5 if seat == viewer else 3, inks[seat])
        label_y = min(max(line[-1][1], label_y + pitch), plot.bottom - pitch * (len(players) - 1 - above))
        x = plot.right + 12
        ui.text(players[seat].name, (x, label_y), Style(15, True), inks[seat], within=rect.right - x)
    return xs
