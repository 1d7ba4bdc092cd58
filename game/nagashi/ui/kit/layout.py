"""The two arrangements that screens share, their headings, and ways to cut a rectangle up."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from nagashi.engine.tiles import parse_tiles
from nagashi.text.catalogue import say
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL, TITLE, Colour, Style

BUTTON_HEIGHT = 48
MARGIN = 26
TABLE_SIZE = (1000, 900)
TABLE_SHAPE = TABLE_SIZE[1] / TABLE_SIZE[0]
EMBLEM_TILE = 48


class Page(NamedTuple):
    body: FRect
    footer: FRect  # the row of buttons at the foot


def table_area(ui: Canvas) -> FRect:
    bounds = ui.bounds
    panel = min(540, bounds.w - TABLE_SIZE[0], max(440, bounds.w * 0.3 * ui.text_scale))
    return FRect(0, 0, bounds.w - panel, bounds.h)


def table_and_panel(ui: Ui) -> tuple[FRect, Page]:
    """Paint the felt on the left and the explaining panel on the right."""
    table, panel = cut_left(ui.bounds, table_area(ui).w, 0)
    ui.felt(table)
    ui.fill(panel, ui.colours.panel)
    return table, _with_footer(panel.inflate(-2 * MARGIN, -2 * 22))


def page(
    ui: Ui,
    title: str,
    lead: str = "",
    back: Command | None = None,
    width: float = 1340,
    emblem: str = "",
    linked: bool = True,
) -> Page:
    """Paint a full page under a band of felt, with the tiles of `emblem`. Back begins the footer."""
    inner = FRect(ui.bounds.centerx - width / 2, 18, width, ui.bounds.h - 18 - 24)
    tiles, pitch = parse_tiles(emblem), EMBLEM_TILE + 3
    words = cut_right(inner, len(tiles) * pitch, 24 * bool(tiles))[1]
    lines = len(ui.wrap(lead, BODY, words.w)) if lead else 0
    tall = ui.line_height(TITLE) + lines * ui.line_height(BODY)
    band, rest = cut_top(ui.bounds, max(tall + 34, 96), 0)
    ui.fill(rest, ui.colours.panel)
    ui.felt(band)
    top = ui.text(title, (inner.x, band.centery - tall / 2 - 2), TITLE, anchor="topleft", within=words.w)
    if lead:
        ui.paragraph(lead, FRect(top.bottomleft, words.size), linked=linked)
    for index, tile in enumerate(tiles):
        ui.tile(tile, (inner.right - (len(tiles) - index - 0.5) * pitch, band.centery - 3), EMBLEM_TILE)
    body, footer = _with_footer(cut_top(inner, band.h - inner.y, 18)[1])
    if back:
        button, footer = cut_left(footer, 160)
        ui.button("back", button, say("button.back"), back)
    return Page(body, footer)


def kicker(ui: Ui, rect: FRect, text: str, gap: float = 0, ink: Colour | None = None) -> FRect:
    """The quiet line that heads a panel. Returns the room below it, as `headline` does."""
    return headline(ui, rect, text, SMALL, gap, ink or ui.colours.muted)


def headline(ui: Ui, rect: FRect, text: str, style: Style, gap: float, ink: Colour | None = None) -> FRect:
    return cut_top(rect, ui.text(text, rect.topleft, style, ink, "topleft", rect.w).bottom - rect.y, gap)[1]


def columns(rect: FRect, weights: int | Sequence[float], gap: float = 10) -> list[FRect]:
    """Side by side, in equal parts or in proportion."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit, x, parts = (rect.w - gap * (len(shares) - 1)) / max(sum(shares), 1e-9), rect.x, []
    for share in shares:
        parts.append(FRect(x, rect.y, unit * share, rect.h))
        x += unit * share + gap
    return parts


def cut_top(rect: FRect, height: float, gap: float = 10) -> tuple[FRect, FRect]:
    """The piece cut off, and the rest. So for the other three sides."""
    return FRect(rect.x, rect.y, rect.w, height), FRect(
        rect.x, rect.y + height + gap, rect.w, rect.h - height - gap
    )


def cut_bottom(rect: FRect, height: float, gap: float = 10) -> tuple[FRect, FRect]:
    rest, piece = cut_top(rect, rect.h - height - gap, gap)
    return piece, rest


def cut_left(rect: FRect, width: float, gap: float = 10) -> tuple[FRect, FRect]:
    return FRect(rect.x, rect.y, width, rect.h), FRect(
        rect.x + width + gap, rect.y, rect.w - width - gap, rect.h
    )


def cut_right(rect: FRect, width: float, gap: float = 10) -> tuple[FRect, FRect]:
    rest, piece = cut_left(rect, rect.w - width - gap, gap)
    return piece, rest


def two_lines(
    ui: Ui, rect: FRect, title: str, note: str, ink: Colour | None = None, style: Style = LABEL
) -> None:
    """A title over a quieter note, in the middle of a row."""
    apart = 0.22 * (ui.line_height(style) + ui.line_height(SMALL)) + 1
    ui.text(title, (rect.x, rect.centery - apart), style, within=rect.w)
    ui.text(note, (rect.x, rect.centery + apart), SMALL, ink or ui.colours.muted, within=rect.w)


def progress_bar(ui: Ui, rect: FRect, share: float, start: float = 0) -> None:
    ui.box(rect, ui.colours.raised, radius=6)
    ui.box(FRect(rect.x + start * rect.w, rect.y, share * rect.w, rect.h), ui.colours.text, radius=6)


def _with_footer(rect: FRect) -> Page:
    footer, body = cut_bottom(rect, BUTTON_HEIGHT, 16)
    return Page(body, footer)
