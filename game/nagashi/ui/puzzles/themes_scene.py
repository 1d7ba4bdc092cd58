"""Choosing what to solve: today's set, what is due, or a theme."""

from functools import partial

from pygame import FRect

from nagashi.engine.tiles import parse_tiles
from nagashi.files.puzzles.collection import bundled_puzzles
from nagashi.text.catalogue import say
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Beside, Block, Card, Drawn, Line, Row, Stack, Text, Tiles, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.puzzles.agenda import NextStep, NextSteps
from nagashi.ui.puzzles.progress_scene import ProgressScene
from nagashi.ui.puzzles.puzzle_scene import start_theme
from nagashi.ui.shell.app import App, Scene

EMBLEMS = dict(zip((None, *PuzzleTheme), parse_tiles("1s3p1z2s9p7s9m7z5z4z5m3z"), strict=True))


class ThemesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.agenda = NextSteps(app)

    def draw(self, ui: Ui) -> None:
        lead = say("puzzle.lead", count=len(bundled_puzzles()))
        body, _ = layout.page(ui, say("menu.puzzles.title"), lead, self.back, emblem="2468p")
        rating = say("puzzle.rating", rating=str(self.agenda.learner.progress.rating))
        progress = NextStep("progress", rating, say("puzzle.see_progress"), self._open_progress)
        daily = self.agenda.daily()
        steps = [daily.card(ui, daily.waiting), self.agenda.due(with_ideas=False).card(ui), progress.card(ui)]
        themes = cards.grid([self._card(ui, theme) for theme in EMBLEMS], 3)
        column(ui, "themes", body, [Row(steps), cards.section(ui, say("puzzle.by_theme")), *themes])
        ui.prefer("daily")

    def _open_progress(self) -> None:
        self.app.push(ProgressScene(self.app))

    def _card(self, ui: Ui, theme: PuzzleTheme | None) -> Block:
        name, tried = f"puzzle.theme.{theme or 'mixed'}", self.agenda.learner.progress.puzzles
        done = [puzzle.id in tried for puzzle in bundled_puzzles() if theme in (None, puzzle.theme)]
        words = Stack(
            [Line(say(f"{name}.title"), HEADING), Text(say(f"{name}.ask"), SMALL, ui.colours.muted)], 2
        )
        blocks: list[Block] = [
            Beside(words, Tiles([EMBLEMS[theme]], 36), 40),
            Drawn(20, partial(_draw_share, done)),
        ]
        start = partial(start_theme, self.app, theme)
        return Card(blocks, key=("theme", theme), command=start, padding=(18, 12))


def _draw_share(done: list[bool], ui: Ui, rect: FRect) -> None:
    figure, bar = layout.cut_right(rect, 96)
    ui.box(bar := bar.inflate(0, 6 - bar.h), ui.colours.hovered, radius=3)
    if any(done):
        ui.box(FRect(bar.topleft, (max(6, bar.w * sum(done) / len(done)), 6)), ui.colours.gain, radius=3)
    ui.text(f"{sum(done)} / {len(done)}", figure.midright, SMALL, ui.colours.muted, "midright", figure.w)
