"""A ruleset's options, a section at a time."""

from collections.abc import Callable

from pygame import FRect

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.text import say
from nagashi.ui import layout
from nagashi.ui.controls import Ui


def keys_in(rules: Ruleset, section: str) -> list[str]:
    """Without the options that these rules leave with no effect."""
    return [key for key in options.KEYS if key.startswith(f"{section}.") and options.applies(rules, key)]


def draw_tabs(ui: Ui, rect: FRect, current: str, choose: Callable[[str], object]) -> FRect:
    """Along the top of `rect`. Returns the rest."""
    tabs, rest = layout.cut_top(rect, 44, 14)
    names = {section: say(f"section.{section}") for section in options.SECTIONS}
    layout.chips(ui, tabs, "section", names, [current], choose)
    ui.prefer(("section", current))
    return rest
