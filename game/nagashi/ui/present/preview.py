"""A small picture of a slide's table after its last move, painted a slice at a time."""

import pygame
from pygame import FRect

from nagashi.errors import InputError
from nagashi.text.catalogue import language
from nagashi.training.present.talk import Slide, staging
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.theme import Palette
from nagashi.ui.table import offscreen
from nagashi.work import Work


class SlidePreview:
    def __init__(self, job: Job) -> None:
        self.job = job  # which several previews may take in turn
        self._of: object = None
        self._picture: pygame.Surface | None = None
        self._work: Work[None] | None = None

    def draw(self, slide: Slide | None, ui: Canvas, frame: FRect) -> None:
        """The last picture stays until the next is ready."""
        look = (ui.px(frame.w), ui.colours)
        table = slide and (slide.scenario, slide.seat, slide.what_if, slide.rewind, slide.instead)
        of = table, look, language()
        if slide and of != self._of and self.job.work in (None, self._work):
            self._of, self._work = of, self._paint(slide, *look)
            self.job.start(self._work)
        if self._picture and self._picture.width == look[0]:
            ui.image(self._picture, frame.center)
        else:
            ui.box(frame, ui.colours.felt_edge, radius=4)

    def _paint(self, slide: Slide, pixels: int, colours: Palette) -> Work[None]:
        try:
            staged = yield from staging(slide)
        except InputError:  # presenting it will say why
            self._picture = None
        else:
            script = staged.hand.script
            state, viewer = script.states[staged.last], script.seat(slide.seat)
            self._picture = yield from offscreen.thumbnail(state, viewer, pixels, colours)
