"""A settlement at a glance: each seat's change, and a line for every step."""

from collections.abc import Collection
from dataclasses import dataclass

from pygame import FRect

from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.text.catalogue import say
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames
from nagashi.text.steps import explain, provenance
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Pairs, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL, Style
from nagashi.ui.shell.sources import source_line
from nagashi.ui.table.seat_changes import SeatChanges

STEP = Style(19)
NUMBER_GAP = 10


def summary_blocks(
    ui: Ui,
    result: Settled | Divergence,
    ending: Ending,
    marked: Collection[Step] = (),
    viewer: int | None = None,
) -> list[Block]:
    """`marked` steps are shown as having changed."""
    if isinstance(result, Divergence):
        sentence = Text(divergence_sentence(result, SeatNames(ending.position, viewer)))
        source = source_line(ui, provenance(result.rules, result.option))
        return [Card([Text(say("compare.differs"), HEADING, ui.colours.gold), sentence, source])]
    settlement = result.settlement
    lines = [
        _Numbered(number, _step_words(ui, step, settlement, step in marked, viewer))
        for number, step in enumerate(settlement.steps, 1)
    ]
    return [SeatChanges(settlement, viewer=viewer), Card(lines, padding=(16, 14), gap=9)]


def _step_words(ui: Ui, step: Step, settlement: Settlement, marked: bool, viewer: int | None) -> Block:
    told = explain(step, settlement, viewer)
    title = say("editor.changed", text=told.title) if marked else told.title
    lines: list[Block] = [Text(title, STEP._replace(bold=marked), ui.colours.gold if marked else None)]
    if told.arithmetic and (step.transfers or step.withheld):
        lines.append(Line(told.arithmetic, SMALL, ui.colours.muted, told.struck_out))
    if step.reason.topic is Topic.GAME or step.reason is Reason.UMA:  # whose rows are whole results
        lines.append(Text(told.body, SMALL, ui.colours.muted))
    if told.rows and step.reason.topic in (Topic.RANKING, Topic.UMA):
        lines.append(Pairs(told.rows))
    decided_by = (
        other for other in settlement.steps if (other.option, other.also) == (step.option, step.also)
    )
    if next(decided_by) is step:  # an assumption is said once
        lines += [source_line(ui, source) for source in told.sources if source.status == "assumed"]
    return Stack(lines, 0)


@dataclass(frozen=True)
class _Numbered:
    number: int
    words: Block

    def height(self, ui: Ui, width: float) -> float:
        return self.words.height(ui, width - ui.line_height(STEP) - NUMBER_GAP)

    def draw(self, ui: Ui, rect: FRect) -> None:
        side = ui.line_height(STEP)
        centre = (rect.x + side / 2, rect.y + side / 2)
        ui.disc(centre, side / 2 - 1, ui.colours.hovered)
        ui.text(str(self.number), centre, Style(14, bold=True), anchor="center")
        self.words.draw(ui, layout.cut_left(rect, side, NUMBER_GAP)[1])
