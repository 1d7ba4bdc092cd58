"""Pieces of explanation that know their own height, and are stacked into panels and pages."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from nagashi.engine.tiles import Tile
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.layout import columns
from nagashi.ui.kit.theme import BODY, LABEL, SMALL, Colour, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH


class Block(Protocol):
    def height(self, ui: Ui, width: float) -> float: ...

    def draw(self, ui: Ui, rect: FRect) -> None: ...


@dataclass(frozen=True)
class Text:
    text: str
    style: Style = BODY
    colour: Colour | None = None
    linked: bool = True  # its terms of art open the glossary

    def height(self, ui: Ui, width: float) -> float:
        return len(ui.wrap(self.text, self.style, width)) * ui.line_height(self.style)

    def draw(self, ui: Ui, rect: FRect) -> None:
        ui.paragraph(self.text, rect, self.style, self.colour, linked=self.linked)


@dataclass(frozen=True)
class Line:
    """Text that shrinks instead of wrapping. `struck` is how much of it is struck out."""

    text: str
    style: Style = BODY
    colour: Colour | None = None
    struck: float = 0
    linked: bool = True

    def height(self, ui: Ui, width: float) -> float:
        return ui.line_height(self.style)

    def draw(self, ui: Ui, rect: FRect) -> None:
        strike(ui, ui.heading(self.text, rect, self.style, self.colour, self.linked), self.struck)


@dataclass(frozen=True)
class Pairs:
    """Names on the left and figures on the right."""

    rows: Sequence[tuple[str, str]]

    def height(self, ui: Ui, width: float) -> float:
        return len(self.rows) * ui.line_height(LABEL)

    def draw(self, ui: Ui, rect: FRect) -> None:
        for index, (name, figure) in enumerate(self.rows):
            y = rect.y + (index + 0.5) * ui.line_height(LABEL)
            taken = ui.text(figure, (rect.right, y), LABEL, anchor="midright", within=rect.w * 0.68)
            ui.text(name, (rect.x, y), Style(LABEL.size), within=rect.w - taken.w - 10)


@dataclass(frozen=True)
class Grid:
    """Rows of a name and some figures, under a first row of headings."""

    rows: Sequence[Sequence[str]]
    weights: Sequence[float]

    def height(self, ui: Ui, width: float) -> float:
        return len(self.rows) * ui.line_height(LABEL)

    def draw(self, ui: Ui, rect: FRect) -> None:
        tall = ui.line_height(LABEL)
        first, *places = columns(rect, self.weights, 16)
        # All the figures shrink together, or a column would look ragged.
        widest = max(ui.text_width(figure, LABEL) for row in self.rows[1:] for figure in row[1:])
        size = LABEL.size * min(1, min(place.w for place in places) / widest)
        for index, (name, *figures) in enumerate(self.rows):
            y = rect.y + (index + 0.5) * tall
            style, ink = (
                (Style(size, True), ui.colours.text) if index else (Style(size - 1), ui.colours.muted)
            )
            ui.text(name, (first.x, y), Style(size), within=first.w)
            for figure, place in zip(figures, places, strict=True):
                ui.text(figure, (place.right, y), style, ink, "midright", place.w + 4)


@dataclass(frozen=True)
class Tiles:
    """A row of tiles that shrinks to fit. None leaves a gap; `marked` and `captions` go by index."""

    tiles: Sequence[Tile | None]
    size: float = 38
    marked: Collection[int] = ()
    captions: Sequence[str] = ()

    def _pitch(self, width: float) -> float:
        slots = sum(1 if tile else 0.3 for tile in self.tiles)
        return min(self.size * (1.6 if self.captions else 1.06), width / max(slots, 1))

    def _tile_width(self, width: float) -> float:
        return min(self.size, self._pitch(width) / 1.04)

    def height(self, ui: Ui, width: float) -> float:
        return self._tile_width(width) * (ASPECT + DEPTH) + bool(self.captions) * ui.line_height(SMALL)

    def draw(self, ui: Ui, rect: FRect) -> None:
        pitch, size, x = self._pitch(rect.w), self._tile_width(rect.w), rect.x
        faces = []
        for index, tile in enumerate(self.tiles):
            faces.append(face := FRect(x, rect.y, size, size * ASPECT))
            if tile:
                ui.tile(tile, face.center, size)
            if self.captions:
                at = (face.centerx, rect.y + self.height(ui, rect.w))
                ui.text(self.captions[index], at, SMALL, ui.colours.muted, "midbottom", pitch)
            x += pitch * (1 if tile else 0.3)
        for index in self.marked:  # afterwards, or the next tile would cover a mark's edge
            ui.mark(faces[index].inflate(4, 4), size / 6, width=3)


@dataclass(frozen=True)
class Drawn:
    """A strip of fixed height that a scene draws itself."""

    tall: float
    paint: Callable[[Ui, FRect], object]

    def height(self, ui: Ui, width: float) -> float:
        return self.tall

    def draw(self, ui: Ui, rect: FRect) -> None:
        self.paint(ui, rect)


@dataclass(frozen=True)
class Beside:
    """A block with a narrow one to its right."""

    main: Block
    side: Block
    side_width: float

    def height(self, ui: Ui, width: float) -> float:
        return max(self.main.height(ui, width - self.side_width - 14), self.side.height(ui, self.side_width))

    def draw(self, ui: Ui, rect: FRect) -> None:
        self.main.draw(ui, FRect(rect.x, rect.y, rect.w - self.side_width - 14, rect.h))
        tall = self.side.height(ui, self.side_width)
        self.side.draw(
            ui, FRect(rect.right - self.side_width, rect.centery - tall / 2, self.side_width, tall)
        )


@dataclass(frozen=True)
class Stack:
    blocks: Sequence[Block]
    gap: float = 8

    def height(self, ui: Ui, width: float) -> float:
        return sum(block.height(ui, width) + self.gap for block in self.blocks) - self.gap

    def draw(self, ui: Ui, rect: FRect) -> None:
        y = rect.y
        for block in self.blocks:
            tall = block.height(ui, rect.w)
            block.draw(ui, FRect(rect.x, y, rect.w, tall))
            y += tall + self.gap


@dataclass(frozen=True)
class Row:
    """Blocks side by side, all as tall as the tallest."""

    blocks: Sequence[Block]
    weights: Sequence[float] = ()
    gap: float = 12

    def _places(self, rect: FRect) -> Iterator[tuple[Block, FRect]]:
        return zip(self.blocks, columns(rect, self.weights or len(self.blocks), self.gap), strict=True)

    def height(self, ui: Ui, width: float) -> float:
        return max(block.height(ui, place.w) for block, place in self._places(FRect(0, 0, width, 0)))

    def draw(self, ui: Ui, rect: FRect) -> None:
        for block, place in self._places(rect):
            block.draw(ui, place)


@dataclass(frozen=True)
class Card:
    """One idea. With a `key` and a `command` it can be chosen."""

    blocks: Sequence[Block]
    outline: Colour | None = None
    fill: Colour | None = None
    key: Hashable = None
    command: Command | None = None
    padding: tuple[float, float] = (18, 14)
    gap: float = 8

    def height(self, ui: Ui, width: float) -> float:
        return Stack(self.blocks, self.gap).height(ui, width - 2 * self.padding[0]) + 2 * self.padding[1]

    def draw(self, ui: Ui, rect: FRect) -> None:
        pointed = self.command is not None and ui.area(self.key, rect, self.command)
        ui.box(rect, ui.colours.raised if pointed else self.fill or ui.colours.card, self.outline)
        Stack(self.blocks, self.gap).draw(ui, rect.inflate(-2 * self.padding[0], -2 * self.padding[1]))


def places_of(wanted: Iterable[Tile], row: Sequence[Tile | None]) -> list[int]:
    """An index in the row for each of these tiles that is there, from the right, where the drawn tile is."""
    left, found = list(wanted), []
    for index, tile in reversed(list(enumerate(row))):
        if tile and tile in left:
            left.remove(tile)
            found.append(index)
    return found


def column(
    ui: Ui, key: Hashable, rect: FRect, blocks: Sequence[Block], gap: float = 12, follow: int | None = None
) -> None:
    """Blocks from the top of `rect`, scrolling if they do not fit. `follow` is the one to keep in view."""
    for index, place in ui.rows(key, rect, [block.height(ui, rect.w) for block in blocks], gap, follow):
        blocks[index].draw(ui, place)


def strike(ui: Canvas, text: FRect, progress: float = 1) -> None:
    if progress > 0:
        thick = 2 if text.h > 30 else 1.4  # small figures must stay legible under it
        line = FRect(text.x - 4, text.centery - thick / 2, (text.w + 8) * progress, thick)
        ui.box(line, ui.colours.loss, radius=1)
