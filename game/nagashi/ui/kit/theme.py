"""Colours and text styles, for our own drawing and for pygame_gui's text entry."""

import tomllib
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from nagashi.files.base import paths

Colour = str
ButtonStyle = Literal["plain", "primary", "chosen", "call", "quiet"]
TEXT_SCALES = {"normal": 1.0, "large": 1.12, "largest": 1.25}
BUTTON_SIZES = (26, 22, 19, 17, 15, 13)  # a label takes the largest that fits
RADIUS = 12


class Palette(msgspec.Struct, frozen=True):
    panel: Colour
    card: Colour
    raised: Colour
    hovered: Colour
    line: Colour
    text: Colour
    muted: Colour
    gold: Colour
    gold_fill: Colour
    gold_tint: Colour
    on_gold: Colour
    gain: Colour
    loss: Colour
    loss_tint: Colour
    focus: Colour
    dealer: Colour
    on_dealer: Colour
    felt_centre: Colour
    felt_edge: Colour
    plate: Colour
    wash: Colour  # what a dimmed tile fades toward
    bar: Colour  # of a count, with text over it

    def of_change(self, amount: float) -> Colour:
        return self.gain if amount > 0 else self.loss if amount < 0 else self.muted

    def of_button(self, style: ButtonStyle) -> tuple[Colour, Colour, Colour]:
        """Its fill, its fill under the pointer, and its label."""
        return {
            "plain": (self.raised, self.hovered, self.text),
            "primary": (self.gold_fill, "#ffdd85", self.on_gold),
            "chosen": (self.text, self.text, self.panel),
            "quiet": (self.panel, self.raised, self.muted),
            "call": ("#f7f3e8", "#ffffff", self.on_gold),
        }[style]


class Style(NamedTuple):
    size: float
    bold: bool = False


TITLE = Style(34, bold=True)
FIGURE = Style(27, bold=True)
HEADING = Style(21, bold=True)
LEAD = Style(22)
BODY = Style(20)
LABEL = Style(18, bold=True)
SMALL = Style(17)


@cache
def palette(name: str) -> Palette:
    return msgspec.convert(
        tomllib.loads(paths.bundled("assets", "theme.toml").read_text("utf-8"))[name], Palette
    )


def entry_theme(colours: Palette, scale: float) -> dict[str, Any]:
    """pygame_gui measures in pixels, so its theme is made again for each window size."""
    return {
        "text_entry_line": {
            "colours": {
                "dark_bg": colours.raised,
                "normal_text": colours.text,
                "text_cursor": colours.text,
                "selected_bg": colours.focus,
                "selected_text": colours.panel,
            },
            "misc": {"border_width": "0", "shadow_width": "0", "padding": f"{round(14 * scale)},0"},
        }
    }
