"""The dotted lines under terms of art, which term the pointer is on, and the sources on screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from nagashi.engine.ruleset import Ruleset
from nagashi.text.glossary import Term, mentions
from nagashi.text.steps import Provenance
from nagashi.ui.kit import typeset
from nagashi.ui.kit.canvas import Canvas, Written
from nagashi.ui.kit.theme import Colour

BASELINE = 0.98  # of a line's height


class Citation(NamedTuple):
    claim: str
    sources: tuple[Provenance, ...]


class TermLinks:
    def __init__(self) -> None:
        # Without it, as on a handout, nothing is marked. A yaku's han follow the ruleset, if one is given.
        self.open: Callable[[Term, Ruleset | None], object] | None = None
        self.cite: Callable[[Sequence[Citation]], object] | None = None
        self.begin()

    def begin(self) -> None:
        self.explained: Term | None = None  # the term whose own entry is showing, which needs no link
        self.places: list[tuple[Term, FRect]] = []
        self.passages: list[str] = []
        self.labels: list[str] = []
        self.citations: list[Citation] = []

    def on_screen(self) -> list[Term]:
        """Every term that was drawn, whether or not it is a link. Those in running text come first."""
        return list(
            dict.fromkeys(term for text in self.passages + self.labels for term, _, _ in mentions(text))
        )

    def click(self, point: Vector2) -> bool:
        """Whether a term was there."""
        term = next((term for term, place in self.places if place.collidepoint(point)), None)
        if term and self.open:
            self.open(term, None)
        return term is not None

    def mark(
        self,
        canvas: Canvas,
        written: Written,
        view: FRect,
        controls: Iterable[FRect],
        pointer: Vector2 | None,
    ) -> None:
        """Underline the terms, unless the text is part of a control, whose click it must not take."""
        if not self.open or view.collidelist(written.places) < 0:
            return
        self.passages.append(written.text)
        found = mentions(written.text)
        if not found or any(control.collidepoint(written.places[0].center) for control in controls):
            return
        for term, start, end in found:
            if term is not self.explained:
                pieces = _pieces(written, start, end)
                visible = [piece.clip(view) for piece in pieces]
                self.places += [(term, piece) for piece in visible if piece]
                pointed = pointer is not None and any(piece.collidepoint(pointer) for piece in visible)
                _underline(canvas, pieces, written.colour, pointed)


def _pieces(written: Written, start: int, end: int) -> list[FRect]:
    """One for each line that the mention runs over."""
    return [
        FRect((line := written.places[row]).x + left * line.w, line.y, (right - left) * line.w, line.h)
        for row, left, right in typeset.stretches(
            written.text, written.lines, start, end, written.size, written.bold
        )
    ]


def _underline(canvas: Canvas, pieces: Sequence[FRect], colour: Colour, pointed: bool) -> None:
    for piece in pieces:
        y = piece.y + piece.h * BASELINE
        if pointed:
            canvas.veil(piece.inflate(6, 0), canvas.colours.focus, 0.2, radius=5)
            canvas.box(FRect(piece.x, y - 1, piece.w, 2), canvas.colours.focus, radius=1)
        else:
            canvas.image(_dots(canvas.px(piece.w), max(1, canvas.px(1.5)), colour), (piece.centerx, y))


@lru_cache(maxsize=256)
def _dots(width: int, dot: int, colour: Colour) -> pygame.Surface:
    strip, ink = pygame.Surface((width, dot), pygame.SRCALPHA), pygame.Color(colour)
    ink.a = 110 if dot > 1 else 160  # a single pixel needs more ink to be seen
    for x in range(0, width - dot + 1, 2 * dot + 1):
        strip.fill(ink, (x, 0, dot, dot))
    return strip
