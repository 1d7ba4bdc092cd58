"""Setting real text on paper, in millimetres, in black and greys that survive a photocopier."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import pygame
from fpdf import FPDF

from nagashi.engine.tiles import Tile
from nagashi.files.base import paths
from nagashi.text.catalogue import language, say
from nagashi.ui.kit import fonts, typeset
from nagashi.ui.kit.tile_art import ASPECT

MARGIN, FOOT = 15, 17
INDENT = 7.5  # of what follows a number or a bullet
POINT = 25.4 / 72
LEADING = 1.38
MEASURING_SIZE = 100  # pixels
BLACK, GREY, RULE, FAINT, TINT, WHITE = 0, 75, 150, 205, 236, 255
_JAPANESE_FULL_STOP = re.compile(r"(?<=。)(?=[^\s」』）])")
Align = Literal["left", "centre", "right"]
Paint = Callable[[float], float]  # paints from a top, and returns its bottom


class Face(NamedTuple):
    points: float
    bold: bool = False
    grey: int = BLACK


TITLE = Face(20, bold=True)
HEADING = Face(12.5, bold=True)
STRONG = Face(10, bold=True)
BODY = Face(9.5)
LABEL = Face(8.5, bold=True)
NOTE = Face(8, grey=GREY)


class Paper:
    def __init__(self, size: str, title: str) -> None:
        pygame.font.init()
        self.pdf = pdf = FPDF(format=size)
        self._fonts: set[tuple[str, bool]] = set()
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or a title with {nb} in it would change
        pdf.set_title(title)
        pdf.set_creator("Nagashi")
        pdf.set_lang(language())
        self.left, self.width, self.bottom = MARGIN, pdf.w - 2 * MARGIN, pdf.h - FOOT
        self.right = self.left + self.width
        self.zoom = 1.0  # of text and tiles
        self.inked = True  # False while something is only being measured
        self.new_page()

    def new_page(self) -> None:
        self.pdf.add_page()
        self.y: float = MARGIN

    def _fits(self, paint: Paint) -> bool:
        if not self.inked or self.y == MARGIN:
            return True
        self.inked = False
        bottom = paint(self.y)
        self.inked = True
        return bottom <= self.bottom

    def add(self, paint: Paint, gap: float = 3) -> None:
        """Paint below what is there, or on a new page if it does not fit."""
        if not self._fits(paint):
            self.new_page()
        self.y = paint(self.y) + gap * self.zoom

    def add_together(self, fill: Callable[[], object]) -> None:
        """Let `fill` add its parts, on a new page if they would otherwise be divided."""
        if self.inked:
            top, self.inked = self.y, False
            fill()
            bottom, self.y, self.inked = self.y, top, True
            if top > MARGIN and bottom > self.bottom:
                self.new_page()
        fill()

    def fits_page(self, fill: Callable[[], object], zoom: float) -> bool:
        """Whether what `fill` adds would end on this page."""
        top, self.inked, self.zoom = self.y, False, zoom
        fill()
        bottom, self.y, self.inked, self.zoom = self.y, top, True, 1
        return bottom <= self.bottom

    def add_on_one_page(self, fill: Callable[[], object], least: float, most: float = 1) -> None:
        """Let `fill` add its parts at the largest zoom that fits. If none does, they run on at full size."""
        zooms = (percent / 100 for percent in range(round(100 * most), round(100 * least) - 1, -2))
        self.zoom = next((zoom for zoom in zooms if self.fits_page(fill, zoom)), 1)
        fill()
        self.zoom = 1

    def add_text(self, text: str, face: Face = BODY, gap: float = 3) -> None:
        """Across the page, and on to the next if it is long."""
        for line in self.lines(text, face, self.width):
            self.add(partial(self.line, line, self.left, face=face), 0)
        self.y += gap

    def add_grid(self, rows: Sequence[Sequence[str]], gap: float, first_weight: float = 1) -> None:
        """Across the page, with names in the first column. Its headings are repeated on a new page."""
        unit = self.width / (first_weight + len(rows[0]) - 1)
        widths = [unit * first_weight, *[unit] * (len(rows[0]) - 1)]
        headings, *body = (
            partial(self._grid_row, row, self.left, widths, index == 0, "left")
            for index, row in enumerate(rows)
        )
        self.add(headings, 0)
        for row in body:
            if not self._fits(row):
                self.new_page()
                self.add(headings, 0)
            self.add(row, 0)
        self.y += gap * self.zoom

    def add_head(self, kicker: str, title: str) -> None:
        self.add_text(kicker, BODY._replace(grey=GREY), 0)
        self.add_text(title, TITLE, 1)
        self.rule(self.left, self.y, self.width, BLACK, 0.6)
        self.y += 3.5

    def finish(self, footer: str) -> bytes:
        pages = self.pdf.pages_count
        for page in range(1, pages + 1):
            self.pdf.page = page
            # fpdf names a font only when it changes, and does not know that we have turned back.
            self._set_font(fonts.MAIN, Face(1))
            self.line(footer, self.left, self.bottom + 3, NOTE)
            number = say("handouts.page", page=page, pages=pages)
            self.line(number, self.right, self.bottom + 3, NOTE, "right")
        return bytes(self.pdf.output())

    def line_height(self, face: Face) -> float:
        return face.points * self.zoom * POINT * LEADING

    def width_of(self, text: str, face: Face) -> float:
        return typeset.width_of(text, MEASURING_SIZE, face.bold) * self._pixel(face)

    def lines(self, text: str, face: Face, width: float) -> tuple[str, ...]:
        """Broken as on screen, but between Japanese sentences wherever that costs no line."""
        room = round(0.985 * width / self._pixel(face))  # the screen kerns, and the PDF does not
        wrap = partial(typeset.wrapped, size=MEASURING_SIZE, bold=face.bold, width=room)
        lines = wrap(text := text.replace("\t", " "))
        for stop in reversed([*_JAPANESE_FULL_STOP.finditer(text)]):
            broken = f"{text[: stop.end()]}\n{text[stop.end() :]}"
            if len(lines) > 1 and len(wrap(broken)) == len(lines):
                text, lines = broken, wrap(broken)
        return lines

    def line(self, text: str, x: float, top: float, face: Face = BODY, align: Align = "left") -> float:
        height = self.line_height(face)
        if self.inked and text:
            self.pdf.set_text_color(face.grey)
            runs = [(run, self._printed_width(run, face)) for run in fonts.runs(text)]
            x -= {"left": 0, "centre": 0.5, "right": 1}[align] * sum(width for _, width in runs)
            for run, width in runs:
                self._set_font(run.family, face)
                self.pdf.text(x, top + 0.77 * height, run.text)
                x += width
        return top + height

    def text(self, text: str, x: float, top: float, width: float, face: Face = BODY) -> float:
        for line in self.lines(text, face, width):
            top = self.line(line, x, top, face)
        return top

    def rule(self, x: float, y: float, width: float, grey: int = RULE, thickness: float = 0.15) -> None:
        if self.inked:
            self.pdf.set_draw_color(grey)
            self.pdf.set_line_width(thickness)
            self.pdf.line(x, y, x + width, y)

    def divider(self, top: float) -> float:
        """Between numbered items."""
        self.rule(self.left + INDENT, top, self.width - INDENT, FAINT)
        return top

    def box(
        self, rect: Sequence[float], fill: int | None = None, outline: int | None = None, radius: float = 0
    ) -> None:
        if self.inked:
            self.pdf.set_fill_color(fill or 0)
            self.pdf.set_draw_color(outline or 0)
            self.pdf.set_line_width(0.2)
            x, y, w, h = rect
            style = "D" * (outline is not None) + "F" * (fill is not None)
            self.pdf.rect(x, y, w, h, style, round_corners=bool(radius), corner_radius=radius)

    def tag(self, text: str, x: float, top: float, face: Face = LABEL) -> float:
        """White on black, for what must not be missed. Returns its right edge."""
        width = self.width_of(text, face) + 2.4
        self.box((x, top + 0.15, width, self.line_height(face) - 0.3), BLACK, radius=0.8)
        self.line(text, x + width / 2, top, face._replace(grey=WHITE), "centre")
        return x + width

    def number(self, number: int, top: float) -> None:
        """In a disc at the left margin."""
        side = self.line_height(STRONG)
        self.box((self.left, top, side, side), BLACK, radius=side / 2 - 0.01)
        face = LABEL._replace(grey=WHITE)
        self.line(
            str(number), self.left + side / 2, top + (side - self.line_height(face)) / 2, face, "centre"
        )

    def tile(self, tile: Tile | None, x: float, top: float, width: float, sideways: bool = False) -> float:
        """None is face down. Returns the right edge."""
        height = width * ASPECT
        rect = (x, top + height - width, height, width) if sideways else (x, top, width, height)
        self.box(rect, WHITE if tile else 200, GREY, 0.7)
        if tile and self.inked:
            centre, (w, h) = (x + rect[2] / 2, rect[1] + rect[3] / 2), (0.94 * width, 0.94 * height)
            with self.pdf.rotation(90 * sideways, *centre):
                art = paths.bundled("assets", "tiles", f"{tile}.png")
                self.pdf.image(str(art), centre[0] - w / 2, centre[1] - h / 2, w, h)
        return x + rect[2]

    def grid(self, rows: Sequence[Sequence[str]], x: float, top: float, widths: Sequence[float]) -> float:
        """A ruled table whose first row is its headings. An empty cell leaves room to write in."""
        for index, row in enumerate(rows):
            top = self._grid_row(row, x, widths, index == 0, "centre", top)
        return top

    def _grid_row(
        self, row: Sequence[str], x: float, widths: Sequence[float], heading: bool, first: Align, top: float
    ) -> float:
        """`first` is how the first cell is aligned."""
        face = LABEL._replace(points=7.5) if heading else STRONG
        aligns: list[Align] = [first] + ["centre"] * (len(row) - 1)
        cells = [
            self.lines(cell, face, width - (4 if align == "left" else 1.5))
            for cell, width, align in zip(row, widths, aligns, strict=True)
        ]
        height = max(map(len, cells)) * self.line_height(face) + (1.4 if any(row) else 4)
        for lines, width, align in zip(cells, widths, aligns, strict=True):
            self.box((x, top, width, height), TINT if heading else None, RULE)
            y = top + (height - len(lines) * self.line_height(face)) / 2
            for line in lines:
                y = self.line(line, x + (2.5 if align == "left" else width / 2), y, face, align)
            x += width
        return top + height

    def _printed_width(self, run: fonts.FontRun, face: Face) -> float:
        self._set_font(run.family, face)
        return self.pdf.get_string_width(run.text)

    def _set_font(self, family: str, face: Face) -> None:
        """A font is slow to load, so each waits until some text needs it."""
        if (family, face.bold) not in self._fonts:
            self._fonts.add((family, face.bold))
            self.pdf.add_font(family, "B" * face.bold, fonts.font_path(family, face.bold))
        self.pdf.set_font(family, "B" * face.bold, face.points * self.zoom)

    def _pixel(self, face: Face) -> float:
        return face.points * self.zoom * POINT / MEASURING_SIZE
