"""The notice that a slide is shown under other rules than the chosen ones."""

from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.rules import rule_sentence
from nagashi.training.present.staging import Staged
from nagashi.training.present.venue import Borrowing
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style

BORROWED = Style(30, bold=True)


def borrowed_notice(ui: Ui, staged: Staged, why: Style | None = None, style: Style = BORROWED) -> list[Block]:
    """That the slide is not shown under the chosen rules. Given a style for it, also what those say."""
    if not (staged.borrowing and staged.rules):
        return []
    chosen, option, ink = staged.borrowing.chosen, staged.borrowing.option, ui.colours.panel
    lines: list[Block] = [
        Line(_not_ours(staged.borrowing), style, ink),
        Line(say("present.borrows", rules=staged.rules.name), style, ink),
    ]
    if why and option:
        lines.insert(1, Text(rule_sentence(chosen, option), why, ink, linked=False))
    return [Card(lines, fill=ui.colours.text, padding=(14, 8), gap=-4)]


def draw_borrowed_strip(ui: Ui, rect: FRect, borrowing: Borrowing) -> FRect:
    """The notice in one line, over a comparison, whose columns name the other rules. Returns what is left."""
    strip, rest = layout.cut_top(rect, ui.line_height(BORROWED) + 8, 8)
    ui.box(strip, ui.colours.text)
    ui.text(_not_ours(borrowing), strip.center, BORROWED, ui.colours.panel, "center", strip.w - 28)
    return rest


def _not_ours(borrowing: Borrowing) -> str:
    return say("present.lacks" if borrowing.lacks_rule else "present.not_under", rules=borrowing.chosen.name)
