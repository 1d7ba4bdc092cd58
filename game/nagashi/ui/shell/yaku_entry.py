"""A yaku's glossary entry: what it is, a hand that scores it, and its han under a ruleset."""

from nagashi.engine.ruleset import Ruleset
from nagashi.text import yaku
from nagashi.text.catalogue import say
from nagashi.text.glossary import Term
from nagashi.text.names import han_or_yakuman
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Card, Line, Row, Stack, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.kit.theme import BODY, HEADING, SMALL, Style


def example_sets(term: Term, rules: Ruleset, size: float, names: Style | None = SMALL) -> Block:
    return HandSets(yaku.scored_example(term, rules).reading, size, names)


def yaku_blocks(ui: Ui, term: Term, rules: Ruleset, style: Style, tile_size: float) -> list[Block]:
    ui.links.explained = term
    example = [example_sets(term, rules, tile_size)]
    if caption := yaku.example_caption(term, rules):
        example.append(Text(caption, Style(style.size - 3), linked=False))
    under = cards.section(ui, say("glossary.yaku.under", rules=rules.name))
    return [
        Text(term.say("about"), style),
        Card(example, padding=(18, 20), gap=14),
        Stack([under, *_worth_blocks(ui, term, rules)], 6),
    ]


def _worth_blocks(ui: Ui, term: Term, rules: Ruleset) -> list[Block]:
    worth = yaku.worth_of(term, rules)
    if not worth.concealed:
        return [Card([Text(say("glossary.yaku.lacking"), HEADING, ui.colours.loss)])]

    def card(name: str, count: int) -> Card:
        figure = han_or_yakuman(count, term.is_yakuman) if count else say("glossary.yaku.not_open")
        lines = [Line(say(f"glossary.yaku.{name}"), SMALL, ui.colours.muted)]
        return Card([*lines, Line(figure, HEADING, None if count else ui.colours.muted)], gap=0)

    both = Row([card("concealed", worth.concealed), card("open", worth.open)])
    return [both, Text(doubled, BODY)] if (doubled := yaku.doubling(term, rules)) else [both]
