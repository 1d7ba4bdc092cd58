"""The fonts that pygame_gui ships, and which of them sets each part of a text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import resources
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import pygame
from pygame import freetype

from nagashi.ui.kit.sized import sized_cache

MAIN = "NotoSansJP-{}.otf"  # has all of the game's own text
EUROPEAN = "NotoSans-{}.ttf"
FAMILIES = (MAIN, EUROPEAN, "NotoSansSC-{}.otf", "NotoSansKR-{}.ttf", "NotoSansGeorgian-{}.ttf")
BOX = "□"
_WORD_OR_SIGN = re.compile(r"(?:(?=[^\u2e80-\uffff])[\w\u0300-\u036f])+|[\u2e80-\ud7a3]+|.", re.DOTALL)
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class FontRun(NamedTuple):
    family: str
    text: str


@cache
def font_path(family: str, bold: bool) -> str:
    return str(resources.files("pygame_gui.data") / family.format("Bold" if bold else "Regular"))


def runs(text: str, first: str = MAIN) -> list[FontRun]:
    """The text as it is drawn. A word keeps to one font if it can, and what no font has becomes a box."""
    text = unicodedata.normalize("NFC", text)  # macOS parts accents from their letters
    if (text.isascii() and text.isprintable()) or _covers(first, text):
        return [FontRun(first, text)]
    words = _WORD_OR_SIGN.findall(text)
    parts = groupby((run for word in words for run in _word_runs(word, first)), attrgetter("family"))
    return [FontRun(family, "".join(run.text for run in group)) for family, group in parts]


def _word_runs(word: str, first: str) -> Iterator[FontRun]:
    if word.isspace():
        yield FontRun(first, " " * len(word))
    elif family := next((family for family in (first, *FAMILIES) if _covers(family, word)), None):
        yield FontRun(family, word)
    elif len(word) > 1:
        for character in word:
            yield from _word_runs(character, first)
    elif unicodedata.category(word) != "Cf" and not _VARIATION_SELECTOR.match(word):  # which have no shape
        yield FontRun(MAIN, BOX)


def _covers(family: str, text: str) -> bool:
    return all(_has(family, character) for character in text)


@lru_cache(maxsize=16384)
def _has(family: str, character: str) -> bool:
    # SDL refuses NUL and lone surrogates, which file names can hold. A formatting code is never drawn.
    if unicodedata.category(character) in ("Cc", "Cf", "Cs"):
        return False
    return _glyphs(family).get_metrics(character)[0] is not None


@cache
def _glyphs(family: str) -> freetype.Font:
    """`pygame.Font` does not tell a missing glyph from a present one."""
    freetype.init()
    return freetype.Font(font_path(family, bold=False), 10)


@sized_cache(maxsize=64)  # each holds a file open, and nearly 1 MB
def _font(family: str, size: int, bold: bool) -> pygame.Font:
    return pygame.Font(font_path(family, bold), max(size, 4))


class Typeface(NamedTuple):
    """All the fonts as one, on the main font's baseline and within its height. Sizes are in pixels."""

    size: int
    bold: bool
    first: str = MAIN  # the font that is tried first

    @property
    def main(self) -> pygame.Font:
        return _font(MAIN, self.size, self.bold)

    def width(self, text: str) -> int:
        return sum(
            _font(run.family, self.size, self.bold).size(run.text)[0] for run in runs(text, self.first)
        )

    def render(self, text: str, colour: pygame.typing.ColorLike) -> pygame.Surface:
        parts = runs(text, self.first)
        if parts == [(MAIN, text)] and self.main.size(text[:1])[0]:  # SDL refuses text without width
            return self.main.render(text, True, colour)
        line, x = pygame.Surface((self.width(text), self.main.size(" ")[1]), pygame.SRCALPHA), 0
        for family, part in parts:
            font = _font(family, self.size, self.bold)
            if advance := font.size(part)[0]:
                line.blit(font.render(part, True, colour), (x, self.main.get_ascent() - font.get_ascent()))
                x += advance
        return line
