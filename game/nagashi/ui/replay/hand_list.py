"""The score graph over the list of hands. Both lead to a hand."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from nagashi.text.catalogue import say, signed
from nagashi.text.changes import included_words
from nagashi.text.names import hand_name
from nagashi.text.replay import outcome_line, seating_of
from nagashi.text.seating import Seating
from nagashi.training.replay.cursor import Replay
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import LABEL, Style
from nagashi.ui.replay.symbols import TAG, draw_symbol, draw_tag
from nagashi.ui.table.score_graph import draw_score_graph, graph_columns

GRAPH_HEIGHT, ROW_HEIGHT = 156, 60
_DETAIL, _INCLUDED = Style(16), Style(14)


def draw_hand_list(ui: Ui, rect: FRect, replay: Replay, viewer: int, choose: Callable[[int], object]) -> None:
    seating = seating_of(replay.line, replay.claimed)
    graph, rest = layout.cut_top(rect, GRAPH_HEIGHT, 8)
    _draw_graph(ui, graph, replay, seating, viewer, choose)
    heights = [ROW_HEIGHT * ui.text_scale] * len(replay.line.hands)
    for index, row in ui.rows("hands", rest, heights, 6, follow=replay.hand_index):
        list_row(ui, ("hand", index), row, partial(choose, index), index == replay.hand_index)
        _draw_row(ui, row.inflate(-28, 0), replay, index, seating.names, viewer)
    ui.prefer(("hand", replay.hand_index), claim=("hands", replay.hand_index))


def _draw_graph(
    ui: Ui, rect: FRect, replay: Replay, seating: Seating, viewer: int, choose: Callable[[int], object]
) -> None:
    ui.box(rect, ui.colours.card)
    plot, line = FRect(rect.x + 4, rect.y + 24, rect.w - 10, rect.h - 30), replay.line
    xs = graph_columns(plot, len(line.scores))
    for index in range(len(line.hands)):
        band = FRect(xs[index], rect.y + 4, xs[index + 1] - xs[index], rect.h - 8)
        pointed = ui.area(("graph", index), band, partial(choose, index), focusable=False)
        if pointed or index == replay.hand_index:
            ui.box(band, ui.colours.hovered if pointed else ui.colours.raised, radius=4)
        if finding := line.findings.get(index):
            draw_symbol(ui, finding.kinds[0], (band.centerx, band.y + 12))
    draw_score_graph(ui, plot, line.scores, seating.everyone, viewer)


def _draw_row(ui: Ui, rect: FRect, replay: Replay, index: int, names: list[str], viewer: int) -> None:
    line, colours = replay.line, ui.colours
    hand, upper, lower = line.hands[index], rect.y + 0.3 * rect.h, rect.y + 0.69 * rect.h
    change = hand.scores_after[viewer] - hand.position.scores[viewer]
    left = ui.text(signed(change), (rect.right, upper), LABEL, colours.of_change(change), "midright").x
    if hand.disagrees:
        left = ui.text(say("replay.differs_tag"), (left - 12, upper), TAG, colours.loss, "midright").x
    elif hand.settlement and (included := included_words(hand.settlement, viewer)):
        room = 0.6 * (left - rect.x)
        left = ui.text(included, (left - 8, upper), _INCLUDED, colours.muted, "midright", room).x
    ui.text(hand_name(hand.position), (rect.x, upper), LABEL, within=left - rect.x - 10)
    left = rect.right + 10
    for kind in reversed(line.findings[index].kinds if index in line.findings else ()):
        left = draw_tag(ui, kind, (left - 10, lower))
    outcome = outcome_line(hand, names)
    ui.text(outcome, (rect.x, lower), _DETAIL, colours.muted, within=left - rect.x - 10)
