"""Measuring, breaking and drawing text, in pixels."""

from functools import lru_cache

import pygame

from nagashi.ui.kit import fonts, line_breaks
from nagashi.ui.kit.fonts import Typeface


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return Typeface(size, bold).width(text)


@lru_cache(maxsize=768)
def rendered(text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
    return Typeface(size, bold).render(text, colour)


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    face, lines = Typeface(size, bold), []

    def fits(line: str) -> bool:
        return face.width(line.rstrip()) <= width

    for paragraph in text.split("\n"):
        line = ""
        for piece in line_breaks.pieces(paragraph, fits):
            if line and not fits(line + piece):
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return tuple(lines)


@lru_cache(maxsize=1024)
def fitted(text: str, size: int, bold: bool, width: int) -> tuple[str, int]:
    """One line within `width`: a little smaller if that is enough, and otherwise cut short."""
    text, smallest = text.replace("\n", " ")[:400], round(size * 0.72)
    for smaller in range(size, smallest - 1, -1):
        if width_of(text, smaller, bold) <= width:
            return text, smaller
    return shortened(text, smallest, bold, width), smallest


@lru_cache(maxsize=1024)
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
    while text and Typeface(size, bold).width(text + "…") > width:
        text = text[:-1]
    return text.rstrip() + "…"


def forget() -> None:
    for cached in (rendered, wrapped, fitted, stretches, width_of):
        cached.cache_clear()
    fonts.forget()
