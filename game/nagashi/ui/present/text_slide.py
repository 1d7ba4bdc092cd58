"""Slides without a table, and the notice of borrowed rules that any slide may have."""

from pygame import FRect

from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say
from nagashi.text.present import in_our_language, slide_words
from nagashi.text.rules import rule_sentence
from nagashi.training.present.staging import Staged
from nagashi.training.present.venue import Borrowing
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.present.ballot import Ballot
from nagashi.ui.present.lettering import Type

SIZES = tuple(map(Type.of, (48, 44, 40, 37, 34, 31, 28, 25, 22, 19, 16, 13)))
BORROWED = Style(30, bold=True)
PICTURE_HEIGHT = 170


def draw_text_slide(ui: Ui, rect: FRect, staged: Staged, ballot: Ballot | None) -> None:
    slide = staged.slide
    if not (slide.points or in_our_language(slide.ask) or staged.borrowing):
        draw_title(ui, rect, in_our_language(slide.title), slide_words(slide.caption, staged), slide.tiles)
        return
    rect = rect.inflate(-110, -50)
    if slide.tiles:
        row, rect = layout.cut_bottom(rect, PICTURE_HEIGHT, 16)
        _draw_tiles(ui, row, slide.tiles)
    for size in SIZES:
        words = Stack(_blocks(ui, staged, ballot, size), size.gap)
        if words.height(ui, rect.w) <= rect.h:
            break
    words.draw(ui, rect)


def draw_title(ui: Canvas, rect: FRect, title: str, caption: str, tiles: tuple[Tile, ...]) -> None:
    """Centred on the felt, under its tiles."""
    ui.felt(rect)
    rect, picture = rect.inflate(-140, -80), (PICTURE_HEIGHT * 1.3 + 36) * bool(tiles)
    for size in SIZES:
        parts = [(title, Style(size.body.size * 2, True)), (caption, size.body)]
        heights = [len(ui.wrap(text, style, rect.w)) * ui.line_height(style) for text, style in parts if text]
        if (tall := picture + sum(heights) + size.gap) <= rect.h:
            break
    rect.y += (rect.h - tall) / 2
    if tiles:
        _draw_tiles(ui, FRect(rect.x, rect.y, rect.w, picture - 36), tiles)
    rect.y += picture
    for text, style in parts:
        rect.y = ui.paragraph(text, rect, style, centred=True, linked=False) + size.gap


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


def _blocks(ui: Ui, staged: Staged, ballot: Ballot | None, size: Type) -> list[Block]:
    slide = staged.slide
    title = Text(in_our_language(slide.title), Style(size.body.size * 1.5, True), linked=False)
    blocks: list[Block] = [title, *borrowed_notice(ui, staged, size.small, max(size.strong, BORROWED))]
    if caption := slide_words(slide.caption, staged):
        blocks.append(Text(caption, size.body, linked=False))
    for point in filter(None, (slide_words(point, staged) for point in slide.points)):
        blocks.append(Card([Text(point, size.body, linked=False)], padding=(22, size.gap / 3)))
    return blocks + ballot.blocks(ui, size) if ballot else blocks


def _draw_tiles(ui: Canvas, rect: FRect, tiles: tuple[Tile, ...]) -> None:
    pitch = min(rect.h / (ASPECT + DEPTH), rect.w / len(tiles))
    for number, tile in enumerate(tiles):
        ui.tile(tile, (rect.centerx + (number + 0.5 - len(tiles) / 2) * pitch, rect.centery), pitch * 0.96)
