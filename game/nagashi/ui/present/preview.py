"""A small picture of a slide's table after its last move, painted a slice at a time."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from nagashi.errors import InputError
from nagashi.text import language
from nagashi.training.present.talk import Slide, staging
from nagashi.ui.kit.budget import frame_budget
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.theme import Palette
from nagashi.ui.table import offscreen


class SlidePreview:
    def __init__(self) -> None:
        self._of: object = None
        self._picture: pygame.Surface | None = None
        self._work: Iterator[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def update(self) -> None:
        in_time = frame_budget()
        while self._work and in_time():
            next(self._work, None)

    def draw(self, slide: Slide | None, ui: Canvas, frame: FRect) -> None:
        """The last picture stays until the next is ready."""
        look = (ui.px(frame.w), ui.colours)
        of = slide and (
            slide.scenario,
            slide.seat,
            slide.what_if,
            slide.rewind,
            slide.instead,
            look,
            language(),
        )
        if slide and of != self._of:
            self._of, self._work = of, self._paint(slide, *look)
        if self._picture and self._picture.width == look[0]:
            ui.image(self._picture, frame.center)
        else:
            ui.box(frame, ui.colours.felt_edge, radius=4)

    def _paint(self, slide: Slide, pixels: int, colours: Palette) -> Iterator[None]:
        try:
            staged = yield from staging(slide)
        except InputError:  # presenting it will say why
            self._picture = None
        else:
            script = staged.hand.script
            state, viewer = script.states[staged.last], script.seat(slide.seat)
            self._picture = yield from offscreen.thumbnail(state, viewer, pixels, colours)
        self._work = None
