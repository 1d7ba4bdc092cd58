"""What the lessons and questions on counting draw: yaku, charts and point sticks."""

from collections import Counter
from functools import partial

from pygame import FRect

from nagashi.engine.point_sticks import DENOMINATIONS, PointSticks, StickExchange, usual_sticks
from nagashi.engine.ruleset import Ruleset
from nagashi.text import yaku
from nagashi.text.catalogue import points, say
from nagashi.text.counting import chart_rows
from nagashi.text.glossary import yaku_term
from nagashi.training.learn.lesson import Chart
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Line, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import LABEL, SMALL, Style
from nagashi.ui.learn.panel import SET_TILE

NOTE = Style(15)
STICK_ROW, ROW_NAME, LARGE_STICK = 24, 62, 190


def yaku_card(ui: Ui, name: str, rules: Ruleset) -> Block:
    term = yaku_term(name)
    worth = yaku.worth_of(term, rules)
    form = "concealed" if not worth.open else "same" if worth.open == worth.concealed else "less"
    blocks: list[Block] = [
        Line(say(f"yaku.{name}"), LABEL),
        Text(say(f"yaku_meaning.{name}"), SMALL, linked=False),
        HandSets(yaku.scored_example(term, rules).reading, SET_TILE, None, wraps=True),
        Line(say(f"counting.worth.{form}", **worth._asdict()), NOTE, ui.colours.gold),
    ]
    return Card(blocks, padding=(14, 8), gap=3)


def chart_card(chart: Chart, rules: Ruleset) -> Block:
    if chart is Chart.STICKS:
        held = Counter(usual_sticks(rules.game.start))
        return Card([Drawn(32, partial(_draw_kind, value, held[value])) for value in DENOMINATIONS], gap=4)
    rows = chart_rows(chart, rules)
    return Card([Grid(rows, (1.5, 1, 1) if len(rows[0]) == 3 else (1,) * len(rows[0]))])


def draw_exchange(exchange: StickExchange, ui: Ui, rect: FRect) -> None:
    """The sticks that are handed over, above those that come back."""
    for row, (name, sticks) in enumerate(exchange._asdict().items()):
        label, room = layout.cut_left(FRect(rect.x, rect.y + row * STICK_ROW, rect.w, STICK_ROW), ROW_NAME, 4)
        ui.text(say(f"counting.sticks.{name}"), label.midleft, NOTE, ui.colours.muted, within=label.w)
        _draw_sticks(ui, room, sticks)


def _draw_sticks(ui: Ui, rect: FRect, sticks: PointSticks) -> None:
    if not sticks:
        ui.text(say("counting.sticks.none"), rect.midleft, NOTE, ui.colours.muted)
    counts = Counter(sticks)
    for (value, count), place in zip(
        counts.items(), layout.columns(rect, max(len(counts), 2), 4), strict=False
    ):
        length = place.w - 30
        ui.stick(value, (place.x + length / 2, place.centery), length)
        ui.text(f"×{count}", (place.x + length + 3, place.centery), NOTE._replace(bold=True), within=27)


def _draw_kind(value: int, count: int, ui: Ui, rect: FRect) -> None:
    ui.stick(value, (rect.x + LARGE_STICK / 2, rect.centery), LARGE_STICK)
    held = ui.text(f"×{count}", rect.midright, SMALL, ui.colours.muted, "midright")
    ui.text(points(value), (min(rect.right - 52, held.x - 8), rect.centery), LABEL, anchor="midright")
