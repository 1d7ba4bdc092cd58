"""Slides without a table."""

from pygame import FRect

from nagashi.engine.tiles import Tile
from nagashi.text.present import in_our_language, slide_words
from nagashi.training.present.staging import Staged
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Stack, Text
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.present.ballot import Ballot
from nagashi.ui.present.borrowed import BORROWED, borrowed_notice
from nagashi.ui.present.lettering import TypeScale

SIZES = tuple(map(TypeScale.of, (48, 44, 40, 37, 34, 31, 28, 25, 22, 19, 16, 13)))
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


def _blocks(ui: Ui, staged: Staged, ballot: Ballot | None, size: TypeScale) -> list[Block]:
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
