"""Drawing in design units, so that every screen is laid out once and is sharp at any size.

The canvas is always at least 1440 by 900 units; a window of another shape adds to one side.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect
from pygame.typing import Point, RectLike

from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import language
from nagashi.text.names import tile_label
from nagashi.ui.kit import surfaces, tile_art, typeset
from nagashi.ui.kit.painter import Painter, Recorder, Stroke
from nagashi.ui.kit.theme import BODY, RADIUS, Colour, Palette, Style

LEAST_SIZE = (1440, 900)
LINE_SPACING = 1.36
SMALLEST_LABELLED_TILE = 33
OPACITIES = 64  # few enough that a slow fade leaves most frames unchanged


class Written(NamedTuple):
    """A text as it was drawn."""

    text: str
    lines: tuple[str, ...]
    places: Sequence[FRect]  # of the lines
    size: int
    bold: bool
    colour: Colour


class Aids(NamedTuple):
    """What the tiles on a table are marked with."""

    dora: bool = False
    tsumogiri: bool = False


class Canvas:
    """The drawing calls of a scene, in design units."""

    def __init__(
        self, painter: Painter, colours: Palette, text_scale: float = 1, labels: bool = True
    ) -> None:
        surface = painter.surface
        self.painter = painter
        self.clip = surface.get_rect()
        self.colours = colours
        self.text_scale = text_scale
        self.labels = labels
        self.aids = Aids()
        self._parts: dict[Hashable, tuple[object, list[Stroke], list[str]]] = {}
        self._texts: list[str] | None = None  # of the part that is being recorded
        self.scale = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        self.bounds = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    @property
    def surface(self) -> pygame.Surface:
        return self.painter.surface

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def px_rect(self, rect: FRect) -> pygame.Rect:
        s = self.scale
        return pygame.Rect(round(rect.x * s), round(rect.y * s), round(rect.w * s), round(rect.h * s))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, self.clip = self.clip, self.clip.clip(self.px_rect(rect))
        try:
            yield
        finally:
            self.clip = before

    def part(self, name: Hashable, draw: Callable[..., object], *facts: object) -> None:
        """`draw(self, *facts)`, or the strokes that it made last time if the facts are the same.

        It must depend on nothing else, declare no controls, and be given nothing that changes in place.
        """
        if not isinstance(painter := self.painter, Recorder):  # a picture that is painted once
            draw(self, *facts)
            return
        known, kept = (facts, self.clip, self.aids, language()), self._parts.get(name)
        if kept is None or kept[0] != known:
            outer, recorder, texts = (painter, self._texts), Recorder(self.surface), list[str]()
            self.painter, self._texts = recorder, texts
            try:
                draw(self, *facts)
            finally:
                self.painter, self._texts = outer
            kept = self._parts[name] = (known, recorder.strokes, texts)
        painter.strokes += kept[1]
        for text in kept[2]:
            self._note(text)

    def _note(self, text: str) -> None:
        if self._texts is None:
            self.note_text(text)
        else:
            self._texts.append(text)

    def _stroke(self, area: RectLike, paint: Callable[..., object], *arguments: Hashable) -> None:
        if box := self.clip.clip(area):
            self.painter.add((tuple(box), paint, arguments))

    def _blit(self, image: pygame.Surface, corner: tuple[int, int]) -> None:
        self._stroke((corner, image.size), pygame.Surface.blit, image, corner)

    def fill(self, rect: FRect, colour: Colour) -> None:
        # One pixel more, so that rounding leaves no seam between two fills.
        area = self.px_rect(rect)
        self._stroke((area.topleft, (area.w + 1, area.h + 1)), pygame.Surface.fill, colour)

    def dim(self) -> None:
        """Darken all that has been drawn, for a dialog to stand over."""
        self._stroke(self.clip, surfaces.darken)

    def felt(self, rect: FRect) -> None:
        area = self.px_rect(rect)
        self._blit(surfaces.felt(area.size, self.colours.felt_centre, self.colours.felt_edge), area.topleft)

    def backdrop(self, image: pygame.Surface, rect: FRect) -> None:
        """An opaque image. What it hides need not be painted."""
        area = image.get_rect(topleft=self.px_rect(rect).topleft)
        if isinstance(self.painter, Recorder):
            hidden = self.clip.clip(area).contains
            self.painter.strokes = [stroke for stroke in self.painter.strokes if not hidden(stroke[0])]
        self._blit(image, area.topleft)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        outline: Colour | None = None,
        radius: float = RADIUS,
        width: float = 2,
    ) -> None:
        area, corner = tuple(self.px_rect(rect)), self.px(radius)
        if fill:
            self._stroke(area, surfaces.box, area, fill, corner + bool(outline))
        if outline:
            self._stroke(area, surfaces.box, area, outline, corner, max(1, self.px(width)))

    def mark(self, rect: FRect, radius: float, colour: Colour | None = None, width: float = 3.5) -> None:
        """An outline with a dark edge: gold alone is lost against ivory and on pale felt."""
        self.box(rect.inflate(2.5, 2.5), None, self.colours.on_gold, radius + 1, width + 2.5)
        self.box(rect, None, colour or self.colours.gold_fill, radius, width)

    def veil(self, rect: FRect, colour: Colour, opacity: float, radius: float = RADIUS) -> None:
        """A translucent box."""
        self.image(surfaces.rounded(self.px_rect(rect).size, colour, self.px(radius)), rect.center, opacity)

    def glow(self, rect: FRect, opacity: float, spread: float = 44, annex: FRect | None = None) -> None:
        """Round `rect` and its `annex`, as one shape."""
        shape, centre = self._shape(rect, annex)
        self.image(surfaces.glow(shape, self.px(spread), self.colours.gold_fill), centre, opacity)

    def rim(self, rect: FRect, colour: Colour, opacity: float, annex: FRect | None = None) -> None:
        shape, centre = self._shape(rect, annex)
        self.image(surfaces.rim(shape, colour, self.px(14), max(1, self.px(2.5))), centre, opacity)

    def _shape(self, rect: FRect, annex: FRect | None) -> tuple[surfaces.Shape, Point]:
        whole = rect.union(annex or rect)
        parts = [part.move(-whole.x, -whole.y) for part in (rect, annex) if part]
        edges = ([self.px(edge) for edge in (*part.topleft, *part.bottomright)] for part in parts)
        return tuple((x, y, right - x, bottom - y) for x, y, right, bottom in edges), whole.center

    def disc(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        self.image(
            surfaces.disc(max(1, self.px(radius)), colour, max(1, self.px(width)) if width else 0), centre
        )

    def line(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        self._trace(points, colour, max(1, self.px(width)))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._trace(points, colour, 0)

    def _trace(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        pixels = [(point[0] * self.scale, point[1] * self.scale) for point in points]
        dots = [pygame.Rect(x - width - 2, y - width - 2, 2 * width + 5, 2 * width + 5) for x, y in pixels]
        area = dots[0].unionall(dots)
        within = tuple((x - area.x, y - area.y) for x, y in pixels)
        self._stroke(area, surfaces.trace, tuple(area), within, colour, width)

    def image(self, image: pygame.Surface, centre: Point, opacity: float = 1) -> None:
        corner = (
            round(centre[0] * self.scale - image.width / 2),
            round(centre[1] * self.scale - image.height / 2),
        )
        if opacity >= 1:
            self._blit(image, corner)
        elif (steps := round(opacity * OPACITIES)) > 0:
            self._stroke((corner, image.size), surfaces.blit_faded, image, corner, steps / OPACITIES)

    def font_size(self, style: Style) -> int:
        return round(style.size * self.text_scale * self.scale)

    def fixed(self, size: float, bold: bool = True) -> Style:
        """For lettering that fills its place already, and so does not grow with the text size."""
        return Style(size / self.text_scale, bold)

    def line_height(self, style: Style) -> float:
        return style.size * self.text_scale * LINE_SPACING

    def text_width(self, text: str, style: Style) -> float:
        return typeset.width_of(text, self.font_size(style), style.bold) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = BODY,
        colour: Colour | None = None,
        anchor: str = "midleft",
        within: float | None = None,
        has_terms: bool = True,
    ) -> FRect:
        """One line, placed by any of a rectangle's anchors, and made to fit `within` a width.

        The glossary lists its terms among those on screen, but for a name that only looks like one.
        """
        if has_terms:
            self._note(text)
        size = self.font_size(style)
        if within is not None:
            text, size = typeset.fitted(text, size, style.bold, self.px(within) + 1)
        image = typeset.rendered(text, size, style.bold, colour or self.colours.text)
        rect = FRect(0, 0, image.width / self.scale, self.line_height(style))
        setattr(rect, anchor, at)
        # The font sits low in its line; lift it so that capitals look centred.
        self.image(image, (rect.centerx, rect.centery - 0.04 * size / self.scale))
        return rect

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return typeset.wrapped(text, self.font_size(style), style.bold, self.px(width))

    def paragraph(
        self,
        text: str,
        rect: FRect,
        style: Style = BODY,
        colour: Colour | None = None,
        centred: bool = False,
        linked: bool = True,
    ) -> float:
        """Wrapped text from the top of `rect`. Returns where it ends."""
        y, lines, places = rect.y, self.wrap(text, style, rect.w), []
        for line in lines:
            at, anchor = ((rect.centerx, y), "midtop") if centred else ((rect.x, y), "topleft")
            places.append(self.text(line, at, style, colour, anchor))
            y = places[-1].bottom
        if linked:
            size = self.font_size(style)
            self.link_terms(Written(text, lines, places, size, style.bold, colour or self.colours.text))
        return y

    def heading(
        self, text: str, rect: FRect, style: Style = BODY, colour: Colour | None = None, linked: bool = True
    ) -> FRect:
        """One line that is made to fit `rect`, with its terms linked as in a paragraph."""
        place = self.text(text, rect.midleft, style, colour, within=rect.w)
        if linked:
            line, size = typeset.fitted(text, self.font_size(style), style.bold, self.px(rect.w) + 1)
            self.link_terms(Written(line, (line,), [place], size, style.bold, colour or self.colours.text))
        return place

    def note_text(self, text: str) -> None:
        """Remember what is on screen, on a canvas that has a glossary to open."""

    def link_terms(self, written: Written) -> None:
        """Link the terms of art to the glossary, on a canvas that has a pointer."""

    def tile_image(
        self, tile: Tile | None, width: float, turn: int = 0, shade: float = 0, to_read: bool = False
    ) -> pygame.Surface:
        """A small tile loses its label, unless it is there `to_read`."""
        fits = to_read or width >= SMALLEST_LABELLED_TILE
        label = _label(tile, language()) if tile and self.labels and fits else ""
        # Rounded up, or a line of felt would show between some neighbours.
        image = tile_art.tile_image(tile, math.ceil(width * self.scale), turn % 4, label)
        steps = round(shade * tile_art.SHADES)
        return tile_art.shaded(image, steps, self.colours.wash) if steps else image

    def tile(self, tile: Tile | None, centre: Point, width: float, turn: int = 0, shade: float = 0) -> None:
        """`centre` is the middle of the tile's face; None is face down."""
        self.image(
            self.tile_image(tile, width, turn, shade), (centre[0], centre[1] + width * tile_art.DEPTH / 2)
        )

    def stick(self, value: int, centre: Point, length: float, angle: float = 0, opacity: float = 1) -> None:
        image = surfaces.stick(value, self.px(length), round(angle))
        if angle % 90 == 0:
            # At rest it lies on a plate, which may be as pale as it is.
            edge = surfaces.rounded((image.width + 2, image.height + 2), self.colours.line, min(image.size))
            self.image(edge, centre, opacity)
        self.image(image, centre, opacity)


@cache
def _label(tile: Tile, _language: str) -> str:
    return tile_label(tile)
