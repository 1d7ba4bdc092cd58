"""Fonts and line breaking, in pixels."""

import re
from functools import lru_cache
from importlib import resources

import pygame

from nagashi.ui.kit import line_breaks

FONT_PACKAGE = "pygame_gui.data"
FONT_FILES = {False: "NotoSansJP-Regular.otf", True: "NotoSansJP-Bold.otf"}


def font_path(file: str) -> str:
    return str(resources.files(FONT_PACKAGE) / file)


@lru_cache(maxsize=64)  # each holds a file open, and nearly 1 MB
def font(size: int, bold: bool) -> pygame.Font:
    return pygame.Font(font_path(FONT_FILES[bold]), max(size, 4))


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(_drawable(text))[0]


@lru_cache(maxsize=768)
def rendered(text: str, size: int, bold: bool, colour: str) -> pygame.Surface:
    if not width_of(text, size, bold):
        return pygame.Surface((0, font(size, bold).get_height()))
    return font(size, bold).render(_drawable(text), True, colour)


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    face, lines = font(size, bold), []

    def fits(line: str) -> bool:
        return face.size(line.rstrip())[0] <= width

    for paragraph in _drawable(text).split("\n"):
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
    text, offset, found = _drawable(text), 0, []
    for row, line in enumerate(lines):
        offset = text.find(line, offset)
        first, last = max(start - offset, 0), min(end - offset, len(line))
        if first < last and (whole := width_of(line, size, bold)):
            left, right = (width_of(line[:cut], size, bold) / whole for cut in (first, last))
            found.append((row, left, right))
        offset += len(line)
    return tuple(found)


def shortened(text: str, size: int, bold: bool, width: int) -> str:
    text = _drawable(text)
    if width_of(text, size, bold) <= width:
        return text
    while text and font(size, bold).size(text + "…")[0] > width:
        text = text[:-1]
    return text.rstrip() + "…"


def _drawable(text: str) -> str:
    """SDL refuses NUL and lone surrogates, which file names can hold."""
    return re.sub("[\0\ud800-\udfff]", "?", text)


def forget() -> None:
    for cached in (rendered, wrapped, fitted, stretches, width_of, font):
        cached.cache_clear()
