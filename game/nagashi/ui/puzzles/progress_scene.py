"""The puzzle rating over time and, across games, mistakes by kind and three rates."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.training.learn.progress import GameEntry
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.puzzles.trends import WINDOW, Rate, trend
from nagashi.training.review.summary import MistakeKind
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import FIGURE, HEADING, LABEL, SMALL, Colour, Style
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.puzzles.puzzle_scene import start_theme
from nagashi.ui.shell.app import App, Scene

PUZZLES_SHOWN, GAMES_SHOWN = 100, 30
AXIS = Style(15)
REMEDIES = {
    MistakeKind.EFFICIENCY: PuzzleTheme.EFFICIENCY,
    MistakeKind.DEFENCE: PuzzleTheme.DEFENCE,
    MistakeKind.CALLS: PuzzleTheme.CALL_OR_FOLD,
    MistakeKind.RIICHI: PuzzleTheme.LATE_RIICHI,
    MistakeKind.ENDGAME: PuzzleTheme.LAST_DISCARD,
}


class ProgressScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.learner = learner_of(app)

    def draw(self, ui: Ui) -> None:
        progress = self.learner.progress
        lead = say("progress.lead", puzzles=len(progress.puzzles), games=len(progress.games))
        body, footer = layout.page(ui, say("menu.progress.title"), lead, self.back, emblem="123s")
        top, bottom = layout.cut_top(body, body.h * 0.6, 14)
        rating, mistakes = layout.columns(top, 2, 14)
        self._draw_rating(ui, rating)
        self._draw_mistakes(ui, mistakes, progress.games[-GAMES_SHOWN:])
        for rate, place in zip(Rate, layout.columns(bottom, len(Rate), 14), strict=True):
            self._draw_rate(ui, place, rate)
        self._draw_practice(ui, layout.cut_right(footer, 440)[0])

    def _draw_practice(self, ui: Ui, rect: FRect) -> None:
        """It leads to puzzles on the commonest kind of recent mistake."""
        games = self.learner.progress.games[-WINDOW:]
        made = {kind: sum(game.mistakes.get(kind, 0) for game in games) for kind in MistakeKind}
        theme, label = None, say("progress.solve")
        if any(made.values()):
            theme = REMEDIES[max(made, key=made.__getitem__)]
            label = say("progress.practise", theme=say(f"puzzle.theme.{theme}.title"))
        ui.button("practise", rect, label, partial(start_theme, self.app, theme), "primary")

    def _draw_rating(self, ui: Ui, rect: FRect) -> None:
        ratings = self.learner.progress.ratings[-PUZZLES_SHOWN - 1 :]
        note = say("progress.rating_note", count=len(ratings) - 1)
        plot = _frame(ui, rect, say("progress.rating"), note, str(ratings[-1]))
        if len(ratings) == 1:
            _draw_empty(ui, plot, say("progress.no_puzzles"))
            return
        step = 50 * math.ceil((max(ratings) - min(ratings) + 1) / 200)
        levels = range(min(ratings) // step * step, max(ratings) + step + 1, step)
        _draw_line(ui, plot, ratings, levels, str, ui.colours.gold)

    def _draw_mistakes(self, ui: Ui, rect: FRect, games: Sequence[GameEntry]) -> None:
        """A strip of bars for each kind, all to one scale. Each strip opens puzzles on its kind."""
        counts = {kind: [game.mistakes.get(kind, 0) for game in games] for kind in MistakeKind}
        total = _recent_mean([sum(game.mistakes.values()) for game in games])
        note = say("progress.mistakes_note", count=min(WINDOW, len(games)))
        plot = _frame(ui, rect, say("progress.mistakes"), note, total)
        if not games:
            _draw_empty(ui, plot, say("progress.no_games"))
            return
        most, tall = max(1, *map(max, counts.values())), plot.h / len(counts)
        for index, (kind, row) in enumerate(counts.items()):
            band = FRect(plot.x - 8, plot.y + index * tall, plot.w + 16, tall - 6)
            pointed = ui.area(kind, band, partial(start_theme, self.app, REMEDIES[kind]), radius=8)
            ui.box(band, ui.colours.raised if pointed else ui.colours.panel, radius=8)
            name, strip = layout.cut_left(band.inflate(-24, -16), 110)
            link, strip = layout.cut_right(strip, 90)
            mean, strip = layout.cut_right(strip, 44)
            ui.text(say(f"progress.kind.{kind}"), name.midleft, SMALL, within=name.w)
            ui.text(_recent_mean(row), mean.midright, LABEL, anchor="midright", within=mean.w)
            ui.text(say("progress.to_puzzles"), link.midright, SMALL, ui.colours.muted, "midright", link.w)
            pitch = strip.w / max(WINDOW, len(row))
            for number, count in enumerate(row):
                height = max(2, strip.h * count / most)
                bar = FRect(strip.x + number * pitch, strip.bottom - height, pitch * 0.75, height)
                ui.box(bar, ui.colours.loss if count else ui.colours.line, radius=1)

    def _draw_rate(self, ui: Ui, rect: FRect, rate: Rate) -> None:
        shares = trend(self.learner.progress.games[-GAMES_SHOWN - WINDOW :], rate)[-GAMES_SHOWN:]
        percents = [100 * share for share in shares if share is not None]
        latest = f"{percents[-1]:.0f}%" if shares and shares[-1] is not None else "–"
        note = say(f"progress.{rate}.note", games=WINDOW)
        plot = _frame(ui, rect, say(f"progress.{rate}.title"), note, latest)
        if not percents:
            _draw_empty(ui, plot, say("progress.no_draws" if shares else "progress.no_rate"))
            return
        top = max(20, 20 * math.ceil(max(percents) / 20))
        ink = {Rate.WINS: ui.colours.gain, Rate.DEAL_INS: ui.colours.loss}.get(rate, ui.colours.focus)
        _draw_line(ui, plot, percents, range(0, top + 1, top // 2), "{}%".format, ink)


def _recent_mean(counts: Sequence[int]) -> str:
    return f"{sum(counts[-WINDOW:]) / len(counts[-WINDOW:]):.1f}" if counts else "–"


def _frame(ui: Ui, rect: FRect, title: str, note: str, figure: str) -> FRect:
    """A card with its heading and latest figure. Returns the room for its plot."""
    ui.box(rect, ui.colours.card)
    head, plot = layout.cut_top(rect.inflate(-40, -28), 56 * ui.text_scale, 14)
    taken = ui.text(figure, head.topright, FIGURE, anchor="topright")
    layout.two_lines(ui, layout.cut_right(head, taken.w)[1], title, note, style=HEADING)
    return plot


def _draw_empty(ui: Ui, plot: FRect, words: str) -> None:
    ui.paragraph(words, plot.inflate(-40, 0).move(0, plot.h / 2 - 36), SMALL, ui.colours.muted, True, False)


def _draw_line(
    ui: Ui, rect: FRect, values: Sequence[float], levels: range, word: Callable[[int], str], ink: Colour
) -> None:
    plot = layout.cut_left(rect.inflate(0, -16), 48)[1]

    def y_of(value: float) -> float:
        return plot.bottom - plot.h * (value - levels[0]) / (levels[-1] - levels[0])

    for level in levels:
        ui.box(FRect(plot.x, y_of(level), plot.w, 1), ui.colours.hovered, radius=0)
        ui.text(word(level), (plot.x - 10, y_of(level)), AXIS, ui.colours.muted, "midright", 50)
    pitch = (plot.w - 12) / max(WINDOW - 1, len(values) - 1)
    line = [(plot.x + 6 + pitch * index, y_of(value)) for index, value in enumerate(values)]
    if line[1:]:
        ui.line(line, ink, 3)
    for point in line if len(line) <= GAMES_SHOWN else line[-1:]:
        ui.disc(point, 4, ink)
