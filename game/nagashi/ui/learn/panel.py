"""The panel beside a lesson or a question: its heading, its remarks and its buttons."""

from collections.abc import Sequence

from pygame import FRect

from nagashi.engine.readings import HandReading
from nagashi.text.catalogue import say
from nagashi.text.questions import Remark
from nagashi.text.steps import Provenance
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text, column
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Style
from nagashi.ui.shell.sources import cited

KeyedButton = tuple[str, Command | None]  # the key of its label, which is also its control's
REMARK = Style(18)
VERDICT_SHARE = 0.5  # of the panel, the most that it takes from the question
GAP = 9
SET_TILE, SET_NAME = 34, Style(15)


def draw_heading(ui: Ui, body: FRect, kicker: str, title: str, borrowed: bool = False) -> FRect:
    """Returns what is left of the panel. Rules that are not the learner's own stand out."""
    body = layout.kicker(ui, body, kicker, ink=ui.colours.gold if borrowed else None)
    return layout.headline(ui, body, title, FIGURE, 8)


def draw_body(ui: Ui, body: FRect, key: object, blocks: Sequence[Block], verdict: Block | None) -> None:
    """The verdict follows the answers, which scroll instead of pushing it out of sight."""
    if verdict:
        room = body.h - min(verdict.height(ui, body.w), body.h * VERDICT_SHARE) - 2 * GAP
        body, foot = layout.cut_top(body, min(Stack(blocks, GAP).height(ui, body.w), room), 2 * GAP)
        column(ui, ("verdict", key), foot, [verdict])
    column(ui, ("body", key), body, blocks, GAP, follow=len(blocks) - 1 if verdict and blocks else None)


def draw_buttons(ui: Ui, footer: FRect, others: Sequence[KeyedButton], main: KeyedButton) -> None:
    buttons = [Button(label, say(label), command) for label, command in others]
    widths = [ui.text_width(button.label, SMALL) + 38 for button in buttons]
    rest, last = layout.columns(footer, (sum(widths), max(170, ui.text_width(say(main[0]), SMALL) + 50)), 6)
    button_row(ui, rest, buttons)
    ui.button("main", last, say(main[0]), main[1], "primary")


def draw_number(ui: Ui, badge: FRect, number: int, done: bool) -> None:
    """A lesson's or a task's place in its list, which becomes a tick."""
    colours = ui.colours
    ui.disc(badge.center, badge.w / 2, colours.gain if done else colours.hovered)
    mark, ink = ("✓", colours.panel) if done else (str(number), None)
    ui.text(mark, badge.center, Style(badge.w // 2 + 1, bold=True), ink, "center", badge.w - 6)


def prompt(text: str) -> Block:
    """The question, set off from what leads up to it."""
    return Stack([Stack([], 0), Text(text, HEADING, linked=False)], 8)


def highlight(ui: Ui, label: str, text: Block) -> Block:
    """The one thing in the panel that must not be missed."""
    return Card([Line(label, LABEL, ui.colours.gold), text], ui.colours.gold, gap=2)


def remark_blocks(ui: Ui, remarks: Sequence[Remark]) -> list[Block]:
    """Each ends in the mark of its source. An assumption that several share is said once."""
    blocks: list[Block] = []
    said: list[Provenance] = []
    for remark, following in zip(remarks, [*remarks[1:], None], strict=False):
        lines = [Text(line, REMARK) for line in remark.lines]
        blocks += lines
        if remark.source and lines:
            blocks[-1] = cited(ui, lines[-1], [remark.source], said)
            said.append(remark.source)
        blocks += _reading_blocks(ui, remark.readings)
        if following:
            blocks.append(Stack([], 0))
    return blocks


def _reading_blocks(ui: Ui, readings: Sequence[HandReading]) -> list[Block]:
    """The first in full, and of the others only the groups that are not the same in all."""
    blocks: list[Block] = [HandSets(reading, SET_TILE, SET_NAME, wraps=True) for reading in readings[:1]]
    for reading in readings[1:]:
        own = (g for g in reading.groups if len({other.groups.count(g) for other in readings}) > 1)
        blocks.append(Text(say("sets.regrouped"), SET_NAME, ui.colours.muted))
        blocks.append(HandSets(HandReading(tuple(own)), SET_TILE, SET_NAME, wraps=True))
    return blocks


def rule_card(ui: Ui, remarks: Sequence[Remark]) -> Block:
    return Card(remark_blocks(ui, remarks), ui.colours.line, ui.colours.panel, padding=(14, 10), gap=3)


def verdict_card(ui: Ui, right: bool, remarks: Sequence[Remark], title: str = "") -> Block:
    ink = ui.colours.gain if right else ui.colours.loss
    heading = Text(title or say("verdict.right" if right else "verdict.wrong"), HEADING, ink)
    return Card([heading, Stack(remark_blocks(ui, remarks), 4)], ink, padding=(16, 10), gap=2)
