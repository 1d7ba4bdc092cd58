"""A small picture of a slide: its subject, its title, or its table after the last move."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.errors import InputError
from nagashi.text.catalogue import language
from nagashi.text.present import in_our_language
from nagashi.training.present.staging import Staged, StagedSlide, keeps_scenarios_words, staging
from nagashi.training.present.talk import Slide
from nagashi.training.present.venue import Venue
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.layout import TABLE_SIZE
from nagashi.ui.kit.theme import Palette
from nagashi.ui.present.subject import draw_subject
from nagashi.ui.present.text_slide import draw_title
from nagashi.ui.table import offscreen
from nagashi.work import Work


class SlidePreview:
    def __init__(self, job: Job) -> None:
        self.job = job  # which several previews may take in turn
        self.staged: Staged | None = None  # what the picture shows
        self._painted_for: object = None
        self._picture: pygame.Surface | None = None
        self._work: Work[None] | None = None

    def draw(self, slide: Slide | None, venue: Venue | None, ui: Canvas, frame: FRect) -> None:
        """The last picture stays until the next is ready."""
        look = (ui.px(frame.w), ui.colours)
        slide = slide and _without_words(slide, venue)
        wanted = slide, venue, look, language()
        if slide and wanted != self._painted_for and self.job.work in (None, self._work):
            self._painted_for, self._work = wanted, self._paint(slide, venue, *look)
            self.job.start(self._work)
        if self._picture and self._picture.width == look[0]:
            ui.image(self._picture, frame.center)
        else:
            ui.box(frame, ui.colours.felt_edge, radius=4)

    def _paint(self, slide: Slide, venue: Venue | None, pixels: int, colours: Palette) -> Work[None]:
        try:
            staged = self.staged = yield from staging(slide, venue)
        except InputError:  # presenting it will say why
            self._picture = self.staged = None
            return
        canvas = offscreen.Offscreen(TABLE_SIZE, pixels / TABLE_SIZE[0], colours, labels=False)
        if not isinstance(staged, StagedSlide):
            draw_title(canvas, canvas.bounds, in_our_language(slide.title), "", slide.tiles)
            self._picture = canvas.surface
        elif slide.subject:
            draw_subject(canvas, canvas.bounds, slide.subject, staged.hand.script.states[staged.last])
            self._picture = canvas.surface
        else:
            script = staged.hand.script
            state, viewer = script.states[staged.last], script.seat(slide.seat)
            self._picture = yield from offscreen.thumbnail(state, viewer, pixels, colours)


def _without_words(slide: Slide, venue: Venue | None) -> Slide:
    """So that typing paints nothing again. What decides the slide's rules stays."""
    bare = replace(slide, caption="", notes="", ask="", points=(), choices=(), compare=slide.compare[:1])
    if scenario := slide.scenario:
        return replace(bare, title=scenario.title if venue and keeps_scenarios_words(slide, scenario) else "")
    return bare
