"""A ruleset's options, a section at a time."""

from collections.abc import Callable

from pygame import FRect

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn
from nagashi.ui.kit.buttons import chips
from nagashi.ui.kit.controls import Ui

UNPAID_POND = cards.Pond(cards.CLEAN_POND, 54)


def keys_in(rules: Ruleset, section: str) -> list[str]:
    """Without the options that these rules leave with no effect."""
    return [key for key in options.KEYS if key.startswith(f"{section}.") and options.applies(rules, key)]


def closing_blocks(rules: Ruleset, section: str) -> list[Block]:
    """Where nagashi is not played its section has one option, and room to show what that means."""
    if section != "nagashi" or rules.nagashi.played:
        return []
    return [Card([Drawn(330, _draw_unpaid_pond)], padding=(8, 8))]


def _draw_unpaid_pond(ui: Ui, rect: FRect) -> None:
    caption, felt = layout.cut_bottom(rect, 44, 4)
    cards.OnFelt(UNPAID_POND, felt.h).draw(ui, felt)
    ui.text(say("rules.unpaid_pond"), caption.center, anchor="center", within=caption.w)


def draw_tabs(ui: Ui, rect: FRect, current: str, choose: Callable[[str], object]) -> FRect:
    """Along the top of `rect`. Returns the rest."""
    tabs, rest = layout.cut_top(rect, 44, 14)
    names = {section: say(f"section.{section}") for section in options.SECTIONS}
    chips(ui, tabs, "section", names, [current], choose)
    ui.prefer(("section", current))
    return rest
