"""Solving a set of positions on the table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from nagashi.engine.view import view_for
from nagashi.files.base import shelves
from nagashi.files.puzzles.collection import StoredPuzzle, bundled_puzzles
from nagashi.files.puzzles.own_mistakes import load_mistake, mistake_path
from nagashi.players import value
from nagashi.text.catalogue import say, signed
from nagashi.training.learn.drills import DRILL_LENGTH
from nagashi.training.learn.progress import PuzzleEntry
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.puzzles.sets import daily_set, next_set
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.learn import panel
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.tally import SetSummary, draw_tally
from nagashi.ui.learn.tutor import TutorScene
from nagashi.ui.puzzles.posers import MistakePoser, Poser, PuzzlePoser
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import awaiting
from nagashi.work import Work

Source = StoredPuzzle | Path  # a path is to one of the player's own mistakes


def _todays(app: App) -> list[StoredPuzzle]:
    learner, rules = learner_of(app), app.profile.rules
    return daily_set(bundled_puzzles(), learner.progress, learner.today, lambda one: one.distance(rules))


def daily_to_do(app: App) -> list[StoredPuzzle]:
    learner = learner_of(app)
    return [one for one in _todays(app) if learner.progress.last_tried.get(one.id) != learner.today]


def due_sources(app: App) -> list[Source]:
    """Without those whose puzzle or file is gone."""
    learner = learner_of(app)
    known: dict[str, Source] = {
        path.stem: path for path in shelves.files_in(mistake_path("").parent, ".json")
    }
    known |= {puzzle.id: puzzle for puzzle in bundled_puzzles()}
    return [known[key] for key in learner.progress.positions_due(learner.today) if key in known]


def start_daily(app: App) -> None:
    """What is left of today's set or, once it is done, all of it again."""
    puzzles = daily_to_do(app) or _todays(app)
    app.push(PuzzleScene(app, say("puzzle.daily"), puzzles, partial(start_theme, app, None)))


def start_due(app: App, sources: Sequence[Source] = ()) -> None:
    """Ten at a time, until each has been asked once."""
    if sources := sources or due_sources(app):
        rest = sources[DRILL_LENGTH:]
        more = partial(start_due, app, rest) if rest else None
        app.push(PuzzleScene(app, say("puzzle.due"), sources[:DRILL_LENGTH], more, waiting=len(rest)))


def start_theme(app: App, theme: PuzzleTheme | None) -> None:
    """None mixes the themes."""
    pool = [puzzle for puzzle in bundled_puzzles() if theme in (None, puzzle.theme)]
    rng, rules = Random(app.profile.next_seed()), app.profile.rules
    puzzles = next_set(pool, learner_of(app).progress, rng, lambda one: one.distance(rules))
    title = say(f"puzzle.theme.{theme or 'mixed'}.title")
    app.push(PuzzleScene(app, title, puzzles, partial(start_theme, app, theme), named=bool(theme)))


class PuzzleScene(TutorScene):
    keys = "puzzles"

    def __init__(
        self,
        app: App,
        title: str,
        sources: Sequence[Source],
        more: Command | None,
        named: bool = False,
        results: Sequence[bool] = (),
        waiting: int = 0,
    ) -> None:
        """Unless it is `named`, a puzzle's theme is kept back until the answer, which it would hint at."""
        super().__init__(app)
        self.title, self.sources, self.more, self.named = title, list(sources), more, named
        self.results = list(results)  # of an earlier sitting
        self.waiting = waiting  # positions that are due after these
        self.poser: Poser | None = None
        self._first_rating = self._last_rating = self.learner.progress.rating
        self._next()

    def breathing(self) -> bool:
        return self.poser is not None and self.poser.table.breathing()

    def update(self, dt: float) -> None:
        if self.poser:
            self.poser.table.motion = self.app.motion
            self.poser.table.update(dt)

    def back(self) -> None:
        if self.poser and self.poser.input.picking:
            self.poser.input.escape()
        else:
            self.app.pop()

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        if not (poser := self.poser):
            return
        kicker, title = say("table.kicker", rules=poser.view.rules.name), self.title
        if isinstance(poser, PuzzlePoser):
            kicker = say("puzzle.kicker", rules=poser.view.rules.name, rating=str(poser.rating))
            title = say(f"puzzle.theme.{poser.puzzle.theme}.title") if poser.played else title
        borrowed = poser.view.rules != self.own_rules
        tally, body = layout.cut_top(panel.draw_heading(ui, body, kicker, title, borrowed), 22, 12)
        draw_tally(ui, tally, self.results, len(self.sources), self._rating_since(self._last_rating))
        poser.draw_table(ui, poser.table.geometry(area))
        column(ui, ("puzzle", poser.key), body, poser.blocks(ui), 8)
        onward = "button.next" if len(self.results) < len(self.sources) else "drill.finish"
        panel.draw_buttons(
            ui, footer, [("course.leave", self.app.pop)], (onward, self._next if poser.played else None)
        )
        if poser.played:
            ui.prefer("main", claim=(poser.key, "answered"))

    def _rating_since(self, earlier: int) -> str:
        rating = self.learner.progress.rating
        key = "puzzle.rating" if rating == earlier else "puzzle.rating_moved"
        return say(key, rating=str(rating), change=signed(rating - earlier))

    def _next(self) -> None:
        if len(self.results) < len(self.sources):
            self.prepare(self._posing(self.sources[len(self.results)]), self._pose)
        elif self.results:
            self.app.push(self._summary())
        else:
            self.app.pop()

    def _posing(self, source: Source) -> Work[Poser | None]:
        if isinstance(source, StoredPuzzle):
            return (yield from awaiting(partial(PuzzlePoser, source, self.named, self.own_rules)))
        if not (found := self.app.profile.load_or_set_aside(source, load_mistake)):
            return None
        hand, seat = found
        evaluation = yield from awaiting(partial(value.evaluate, view_for(hand.at_end, seat)))
        return MistakePoser(source.stem, hand.at_end, seat, evaluation)

    def _pose(self, poser: Poser | None) -> None:
        if poser:
            self.poser, self._last_rating = poser, self.learner.progress.rating
            poser.on_answer = partial(self._judge, poser)
        else:
            del self.sources[len(self.results)]
            self.learner.reload(self.app.profile)  # so that it is no longer counted as due
            self._next()

    def _judge(self, poser: Poser) -> None:
        self.first_try(len(self.results), poser.right, None, None)
        self.results.append(poser.right)
        self.learner.add(PuzzleEntry(self.learner.clock(), poser.key, poser.right, poser.rating))

    def _summary(self) -> SetSummary:
        notes = [self._rating_since(self._first_rating)]
        if missed := self.results.count(False):
            notes.append(say("puzzle.come_back", count=missed))
        done = say("button.done"), self.app.pop
        if not self.more:
            return SetSummary(self.app, self.results, notes, [done])
        more = partial(self._leave_for, self.more)
        if self.waiting:
            notes.append(say("drill.positions_due", count=self.waiting))
            return SetSummary(self.app, self.results, notes, [done, (say("drill.go_on"), more)])
        return SetSummary(self.app, self.results, notes, [(say("puzzle.more"), more), done])

    def _leave_for(self, command: Command) -> None:
        self.app.pop()
        command()
