"""Colours and text styles, for our own drawing and for pygame_gui's widgets."""

import tomllib
from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec

from nagashi.files.base import paths
from nagashi.ui.kit.typeset import FONT_FILES, font_path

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

    def of_change(self, amount: float) -> Colour:
        return self.gain if amount > 0 else self.loss if amount < 0 else self.muted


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


def widget_theme(colours: Palette, scale: float, text_scale: float) -> dict[str, Any]:
    """pygame_gui measures in pixels, so its theme is made again for each window size."""

    def font(size: float, bold: bool) -> dict[str, Any]:
        # By path: as a package resource, each size would take 4 MB.
        return {
            "name": f"nagashi_{bold}",
            "size": str(round(size * scale)),
            "regular_path": font_path(FONT_FILES[bold]),
        }

    def button(fill: Colour, hovered: Colour, text: Colour) -> dict[str, Any]:
        fills = {"normal_bg": fill, "hovered_bg": hovered, "active_bg": hovered, "selected_bg": fill}
        texts = {f"{state}_text": text for state in ("normal", "hovered", "active", "selected")}
        return {"colours": fills | texts | {"disabled_bg": colours.card, "disabled_text": colours.line}}

    # Square, because `widgets` cuts the corners itself.
    shape = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    entry_colours = {"dark_bg": colours.raised, "normal_text": colours.text, "text_cursor": colours.text}
    return {
        "button": {"misc": shape | {"text_horiz_alignment_padding": "0", "text_vert_alignment_padding": "0"}},
        "@plain": button(colours.raised, colours.hovered, colours.text),
        "@primary": button(colours.gold_fill, "#ffdd85", colours.on_gold),
        "@chosen": button(colours.text, colours.text, colours.panel),
        "@quiet": button(colours.panel, colours.raised, colours.muted),
        "@call": button("#f7f3e8", "#ffffff", colours.on_gold),
        **{f"#size{size}": {"font": font(size, bold=True)} for size in BUTTON_SIZES},
        "text_entry_line": {
            "colours": entry_colours | {"selected_bg": colours.focus, "selected_text": colours.panel},
            "font": font(BODY.size * text_scale, bold=False),
            "misc": shape | {"padding": f"{round(14 * scale)},0"},
        },
    }
