"""The panel of a whole result: a win's yaku and points, or how a draw came out, and what follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.text.catalogue import points, say, signed
from nagashi.text.changes import included_words
from nagashi.text.glossary import yaku_term
from nagashi.text.results import ResultRow, gain_rows, outcome_title, what_follows, worth, yaku_rows
from nagashi.text.standings import placed
from nagashi.text.steps import Explanation
from nagashi.ui.kit.blocks import Block, Card, Line, Pairs, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, Colour, Style
from nagashi.ui.shell.sources import cited, source_line
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.seat_changes import SeatChanges

NOTE, ENTRY, NAME, TOTAL = Style(16), Style(18), Style(20, bold=True), Style(25, bold=True)
PADDING = (18, 11)
_TOPICS_OF_A_DRAW = (Topic.ABORT, Topic.TENPAI, Topic.PENALTY, Topic.PONDS, Topic.PAYMENT)
_OUT_OF_THE_ORDINARY = {
    Reason.ROBBED_KAN,
    Reason.ROBBED_CLOSED_KAN,
    Reason.RON_ON_NORTH,
    Reason.HEAD_BUMP,
    Reason.CLEAN_BUT_WON,
    Reason.PAO_RON,
    Reason.PAO_TSUMO,
    Reason.HONBA_TO_FIRST_ONLY,
    Reason.RIICHI_WON_ON,
    Reason.CHOMBO_VOID,
    Reason.CHOMBO_PAID,
    Reason.CHOMBO_DEDUCTED,
}


@dataclass(frozen=True)
class _Item:
    """A name and its figure, over a quieter note."""

    row: ResultRow
    style: Style = ENTRY
    figure: Style = LABEL
    ink: Colour | None = None

    def height(self, ui: Ui, width: float) -> float:
        note = Text(self.row.note, NOTE).height(ui, width) - 2 if self.row.note else 0
        return ui.line_height(self.figure) + note

    def draw(self, ui: Ui, rect: FRect) -> None:
        name, figure, note = self.row
        line = FRect(rect.topleft, (rect.w, ui.line_height(self.figure)))
        taken = ui.text(figure, line.midright, self.figure, self.ink, "midright")
        ui.heading(name, FRect(line.topleft, (line.w - taken.w - 12, line.h)), self.style)
        if note:
            ui.paragraph(note, rect.move(0, line.h - 2), NOTE, ui.colours.muted)


@dataclass(frozen=True)
class _YakuItem(_Item):
    """It opens the yaku's entry in the reference."""

    key: tuple[str, int] = ("", 0)  # the yaku, and the seat that won with it
    rules: Ruleset | None = None

    def draw(self, ui: Ui, rect: FRect) -> None:
        place = rect.inflate(16, 4)
        term = yaku_term(self.key[0])
        if ui.links.open and ui.area(self.key, place, partial(ui.links.open, term, self.rules), 8):
            ui.box(place, ui.colours.raised, radius=8)
        super().draw(ui, rect)


def result_title(table: EndedTable) -> str:
    wins = table.wins
    if len(wins) > 1:
        return say(f"result.several.{len(wins)}")
    return worth(wins[0].value) if wins else outcome_title(table.settlement)


def result_blocks(ui: Ui, table: EndedTable, told: Sequence[Explanation]) -> list[Block]:
    """`told` goes by the settlement's steps."""
    won = [card for win in table.wins for card in _win_cards(ui, table, win)]
    blocks = won or _no_win_cards(ui, table, told)
    steps = list(zip(table.settlement.steps, told, strict=True))
    notes = [words.title for step, words in steps if step.reason in _OUT_OF_THE_ORDINARY]
    if table.wins and (notes := [*notes, *_nearest_change(table)]):
        blocks.append(Card([Text(note, SMALL) for note in notes], padding=PADDING, gap=4))
    assumed = dict.fromkeys(
        source for words in told for source in words.sources if source.status == "assumed"
    )
    return [*blocks, *(source_line(ui, source) for source in assumed)]


def _nearest_change(table: EndedTable) -> list[str]:
    """What the nearest plate's figure includes, unless a winner's card gives it."""
    settlement, seat = table.settlement, table.nearest
    note = included_words(settlement, seat)
    if not note or seat in settlement.winners:
        return []
    change = signed(settlement.totals[seat])
    return [say("result.change_with", who=table.names.title(seat), change=change, note=note)]


def _win_cards(ui: Ui, table: EndedTable, win: Win) -> list[Block]:
    names, gain = table.names, table.settlement.totals[win.seat]
    rows = zip(yaku_rows(win.value), win.value.yaku, strict=True)
    yaku: list[Block] = [
        _YakuItem(row, NAME, NAME, key=(name, win.seat), rules=table.settlement.rules)
        for row, (name, _) in rows
    ]
    if len(table.wins) > 1:
        heading = ResultRow(names.title(win.seat), worth(win.value))
        yaku.insert(0, _Item(heading, HEADING, HEADING, ui.colours.gold))
    total = ResultRow(say("result.gain", you=win.seat == names.own, who=names.title(win.seat)), signed(gain))
    sums = [
        *map(_Item, gain_rows(table.settlement, win.seat, names)),
        _Item(total, NAME, TOTAL, ui.colours.gain),
    ]
    return [Card(blocks, padding=PADDING, gap=5) for blocks in (yaku, sums) if blocks]


def _no_win_cards(ui: Ui, table: EndedTable, told: Sequence[Explanation]) -> list[Block]:
    chapters: dict[Topic, dict[str, Block]] = {}  # several nagashi are paid under one title
    for step, words in zip(table.settlement.steps, told, strict=True):
        if step.reason.topic in _TOPICS_OF_A_DRAW or step.transfers:
            lines = chapters.setdefault(step.reason.topic, {})
            title = Text(words.title, LABEL if step.transfers or not lines else SMALL)
            lines.setdefault(words.title, cited(ui, title, words.sources, said=words.sources))
    stacks = [
        Stack([Line(say(f"topic.{topic}"), NOTE, ui.colours.muted), *lines.values()], 0)
        for topic, lines in chapters.items()
    ]
    return [
        Card(stacks, padding=PADDING),
        SeatChanges(table.settlement, viewer=table.names.viewer),
    ]


def next_card(ui: Ui, table: EndedTable, told: Sequence[Explanation]) -> Card:
    settlement, names = table.settlement, table.names
    title, line = what_follows(settlement, names, round_known=table.state is not None)
    blocks: list[Block] = [Text(title, NAME), Text(line, SMALL, ui.colours.muted)]
    if not settlement.game_over:
        steps = zip(settlement.steps, told, strict=True)
        blocks += [Text(words.title, SMALL) for step, words in steps if step.reason.topic is Topic.GAME]
    if standings := settlement.verdict.standings:
        blocks.append(Pairs([(placed(s.place, names.title(s.seat)), points(s.score)) for s in standings]))
    return Card(blocks, padding=PADDING, gap=2)
