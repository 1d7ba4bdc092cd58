"""Measuring, breaking and drawing text, in pixels."""

from bisect import bisect_right

import pygame

from nagashi.ui.kit import line_breaks
from nagashi.ui.kit.fonts import Typeface
from nagashi.ui.kit.sized import sized_cache


@sized_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return Typeface(size, bold).width(text)


@sized_cache(maxsize=768)
def rendered(text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
    return Typeface(size, bold).render(text, colour)


@sized_cache(maxsize=1024)
def wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = []

    def roughly(piece: str) -> int:
        """Japanese is slow to measure, and its letters are square."""
        return width_of(piece, size, bold) if piece.isascii() else len(piece) * size

    def fits(piece: str) -> bool:
        return 2 * roughly(piece) <= width or width_of(piece.rstrip(), size, bold) <= width

    for paragraph in text.split("\n"):
        line, estimate = "", 0
        for piece in line_breaks.pieces(paragraph, fits):
            estimate += (step := roughly(piece))  # only a nearly full line is measured
            if (
                line
                and estimate > 0.85 * width
                and Typeface(size, bold).width((line + piece).rstrip()) > width
            ):
                lines.append(line.rstrip())
                line, estimate = "", step
            line += piece
        lines.append(line.rstrip())
    return tuple(lines)


@sized_cache(maxsize=1024)
def fitted(text: str, size: int, bold: bool, width: int) -> tuple[str, int]:
    """One line within `width`: a little smaller if that is enough, and otherwise cut short."""
    text, smallest = text.replace("\n", " ")[:400], round(size * 0.72)
    if (whole := width_of(text, size, bold)) <= max(width, 0):
        return text, size
    # Each size that is tried opens a font, so the search starts where the text should just fit.
    for smaller in range(min(size - 1, round(size * width / whole)), smallest - 1, -1):
        if width_of(text, smaller, bold) <= width:
            return text, smaller
    return shortened(text, smallest, bold, width), smallest


@sized_cache(maxsize=1024)
def stretches(
    text: str, lines: tuple[str, ...], start: int, end: int, size: int, bold: bool
) -> tuple[tuple[int, float, float], ...]:
    """Where `text[start:end]` lies once wrapped: each line's index, and from where to where in its width."""
    offset, found = 0, []
    for row, line in enumerate(lines):
        offset = text.find(line, offset)
        first, last = max(start - offset, 0), min(end - offset, len(line))
        if first < last and (whole := width_of(line, size, bold)):
            left, right = (width_of(line[:cut], size, bold) / whole for cut in (first, last))
            found.append((row, left, right))
        offset += len(line)
    return tuple(found)


def shortened(text: str, size: int, bold: bool, width: int) -> str:
    if width_of(text, size, bold) <= width:
        return text
    face = Typeface(size, bold)
    kept = bisect_right(range(1, len(text)), width, key=lambda length: face.width(text[:length] + "…"))
    return text[:kept].rstrip() + "…"
