"""The panel beside a settlement: a card for each chapter, with the current one open."""

from functools import partial

from pygame import FRect

from nagashi.engine.settlement.steps import Reason
from nagashi.text.catalogue import say
from nagashi.text.standings import result_table
from nagashi.text.steps import Explanation, gist
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Line, Pairs, Stack, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, FIGURE, LABEL, Style
from nagashi.ui.shell.sources import cited
from nagashi.ui.table.flights import struck_share
from nagashi.ui.table.settlement_show import SettlementShow

NUMBER_ROOM, GAP = 36, 8
GIST = Style(16)


def draw_steps(ui: Ui, rect: FRect, show: SettlementShow) -> None:
    """Each chapter that is done keeps a line of gist, if there is room for them all."""
    current, chapters = show.chapter_index, range(len(show.chapters))
    for with_gist in (True, False):
        cards = [
            _open_card(ui, show) if n == current else _shut_card(ui, show, n, with_gist) for n in chapters
        ]
        if Stack(cards, GAP).height(ui, rect.w) <= rect.h:
            break
    column(ui, "steps", rect, cards, GAP, follow=current)


def arithmetic_line(ui: Ui, told: Explanation, style: Style, struck: float = 1) -> Line:
    """The sum of a payment that is not made is grey, and `struck` of it is struck out."""
    if told.struck_out:
        return Line(told.arithmetic, style, ui.colours.muted, struck)
    return Line(told.arithmetic, style, ui.colours.gold)


def _open_card(ui: Ui, show: SettlementShow) -> Card:
    index = show.timeline.index
    told, said = show.told[index], [source for earlier in show.told[:index] for source in earlier.sources]
    blocks: list[Block] = [
        Drawn(28, partial(_draw_head, show, show.chapter_index)),
        Text(told.title, Style(23, bold=True)),
        cited(ui, Text(told.body, BODY), told.sources, said),
    ]
    if show.step.reason is Reason.UMA:
        blocks.append(_final_results(show))
    elif told.rows:
        blocks.append(Pairs(told.rows))
    if told.arithmetic:
        blocks.append(arithmetic_line(ui, told, FIGURE, struck_share(show.timeline.progress)))
    return Card(blocks, ui.colours.gold, gap=6)


def _shut_card(ui: Ui, show: SettlementShow, number: int, with_gist: bool) -> Card:
    chapter = show.chapters[number]
    blocks: list[Block] = [Drawn(26, partial(_draw_head, show, number))]
    if with_gist and number < show.chapter_index:
        span = slice(chapter[0], chapter[-1] + 1)
        words = gist(show.steps[span], show.told[span])
        blocks.append(Drawn(ui.line_height(GIST) - 2, partial(_draw_gist, words)))
    seek = partial(show.timeline.seek, chapter[0])
    return Card(blocks, key=("chapter", chapter[0]), command=seek, padding=(18, 8), gap=0)


def _draw_head(show: SettlementShow, number: int, ui: Ui, rect: FRect) -> None:
    """Its number and topic and, while it is open, a pip for each of its steps."""
    colours, chapter, now = ui.colours, show.chapters[number], show.timeline.index
    is_open, done = now in chapter, now > chapter[-1]
    centre = (rect.x + 13, rect.centery)
    ui.disc(centre, 13, colours.gold_fill if is_open else colours.gain if done else colours.muted)
    ui.text(str(number + 1), centre, Style(15, True), colours.on_gold if is_open else colours.panel, "center")
    pips = chapter if is_open and len(chapter) > 1 else []
    topic, ink = say(f"topic.{show.steps[chapter[0]].reason.topic}"), colours.text if done else colours.muted
    room = rect.w - NUMBER_ROOM - 14 * len(pips)
    ui.text(topic, (rect.x + NUMBER_ROOM, rect.centery), LABEL, ink, within=room)
    for offset, index in enumerate(reversed(pips)):
        ui.disc((rect.right - 5 - 14 * offset, rect.centery), 4.5, colours.gold, 0 if index <= now else 1.5)


def _draw_gist(words: str, ui: Ui, rect: FRect) -> None:
    ui.text(words, (rect.x + NUMBER_ROOM, rect.centery), GIST, ui.colours.muted, within=rect.w - NUMBER_ROOM)


def _final_results(show: SettlementShow) -> Grid:
    standings = show.settlement.verdict.standings
    table = result_table(standings)
    labels = ["", *(show.table.names.label(standing.seat) for standing in standings)]
    rows = [(name, *row) for name, row in zip(labels, table, strict=True)]
    return Grid(rows, (1.7, *(1 for _ in table[0])))
