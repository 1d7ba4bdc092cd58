"""One seat's costliest decisions, each on the table as that seat saw it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from nagashi.files.replay import replays
from nagashi.text.catalogue import say, signed
from nagashi.text.replay import seating_of
from nagashi.text.review import (
    fault_name,
    fault_title,
    graded_place,
    names_at,
    place_of,
    repeats_note,
    tally_sentence,
)
from nagashi.training.replay.branching import decide_again
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.lines import ReplayLine
from nagashi.training.review.judging import GameReview, JudgedMove, reviewing
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Text, column
from nagashi.ui.kit.buttons import Button, button_row, list_row, segments
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL, TITLE
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import Working
from nagashi.ui.table.coach_card import coach_card, draw_marks
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.hand_input import HandInput, offered_discard
from nagashi.ui.table.live import OpenTable

ROW_HEIGHT = 60
ShowOnTimeline = Callable[[GameReview, JudgedMove | None], object]


def await_review(app: App, line: ReplayLine, seat: int, on_done: Callable[[GameReview], object]) -> None:
    app.push(Working(app, say("review.working"), background.following(reviewing(line, seat)), on_done))


def mark_decision(ui: Ui, table: OpenTable, geometry: Geometry, move: JudgedMove) -> None:
    """The choices in the hand, and the discard that could be claimed."""
    draw_marks(ui, table.own_hand(geometry), move.advice, names_at(move))
    if key := offered_discard(move.view):
        tile = next(placed for placed in table.tiles(geometry) if placed.key == key)
        ui.mark(tile.rect.inflate(4, 4), 7)


class ReviewScene(Scene):
    keys = "review"

    def __init__(self, app: App, replay: Replay, review: GameReview, on_timeline: ShowOnTimeline) -> None:
        super().__init__(app)
        self.replay, self._on_timeline = replay, on_timeline
        self.watched = self.seating = seating_of(review.line, replay.claimed)
        self._take(review)

    @property
    def move(self) -> JudgedMove | None:
        return self.review.costliest[self.index] if self.review.costliest else None

    def show(self, index: int) -> None:
        self.index = max(0, min(index, len(self.review.costliest) - 1))
        state = self.move.before.at_end if self.move else self.review.line.hands[-1].moments[-1].state
        self.table = OpenTable(state, self.review.seat)
        self.input = HandInput(self.table, lambda action: None)  # for its marks and pointing only

    def choose_seat(self, seat: int) -> None:
        await_review(self.app, self.review.line, seat, self._take)

    def try_again(self, move: JudgedMove) -> None:
        profile, review = self.app.profile, self.review
        level, seed = profile.settings.level, profile.next_seed()
        game = decide_again(review.line, move.hand, move.before, review.seat, level, seed)
        table = TableScene(self.app, game, replays.path_for_line(self.replay, game), trying=True)
        table.coach.judges_next = True
        self.app.push(table)
        table.rewind(game.cursor)  # so that no switch makes this very decision

    def draw(self, ui: Ui) -> None:
        with self.seating.speaking_of(self.review.seat):
            self._draw(ui)

    def _draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        review, move, geometry = self.review, self.move, self.table.geometry(area)
        self.input.draw(ui, geometry, False)
        if move:
            mark_decision(ui, self.table, geometry, move)
            body = layout.kicker(ui, body, say("review.kicker", place=place_of(move)))
            title = fault_title(review, self.index)
        else:
            body = layout.kicker(ui, body, say("review.open"))
            title = say("review.clean" if review.moves else "review.empty")
        body = layout.headline(ui, body, title, TITLE, 10)
        if review.line.seat is None:
            seats, body = layout.cut_bottom(body, 38)
            names = dict(enumerate(self.seating.names))
            segments(ui, "seat", seats, names, review.seat, self.choose_seat)
        column(ui, "review", body, self._blocks(ui), 8)
        self._draw_footer(ui, footer)

    def _take(self, review: GameReview) -> None:
        self.review = review
        self.show(0)

    def _blocks(self, ui: Ui) -> list[Block]:
        review, muted = self.review, ui.colours.muted
        if not review.moves:
            return [Card([Text(say("review.empty_about"))])]
        move = self.move
        lead = (
            coach_card(ui, move.advice, names_at(move)) if move else Card([Text(say("review.clean_about"))])
        )
        tall, line = ROW_HEIGHT * ui.text_scale, ui.line_height(SMALL)
        rows = (
            Drawn(tall + line * bool(review.repeats(listed)), partial(self._draw_row, index))
            for index, listed in enumerate(review.costliest)
        )
        return [lead, *rows, Text(tally_sentence(review), SMALL), Text(say("review.fair"), SMALL, muted)]

    def _draw_row(self, index: int, ui: Ui, rect: FRect) -> None:
        move = self.review.costliest[index]
        list_row(ui, ("fault", index), rect, partial(self.show, index), index == self.index)
        rect = rect.inflate(-36, 0)
        if again := repeats_note(self.review, move):
            rect.h -= ui.line_height(SMALL) + 2
            ui.text(again, (rect.x, rect.bottom + 2), SMALL, ui.colours.muted, within=rect.w)
        cost, words = layout.cut_right(rect, 84)
        layout.two_lines(ui, words, fault_name(move), graded_place(move))
        ui.text(signed(-move.assessment.cost), cost.midright, HEADING, ui.colours.loss, "midright", cost.w)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        review, move = self.review, self.move
        timeline, onward = partial(self._on_timeline, review, move), partial(self.show, self.index + 1)
        buttons = [Button("back", say("button.back"), self.back)]
        if move:
            again = partial(self.try_again, move)
            buttons.append(Button("again", say("review.again"), again, "primary", pygame.K_t))
        buttons.append(Button("timeline", say("review.timeline"), timeline, hotkey=pygame.K_e))
        if len(review.costliest) > 1:
            following = partial(self.show, (self.index + 1) % len(review.costliest))
            buttons.append(Button("next", say("review.next"), following))
        button_row(ui, rect, buttons)
        ui.prefer("again" if move else "timeline")
        ui.hotkey(pygame.K_LEFT, partial(self.show, self.index - 1))
        ui.hotkey(pygame.K_RIGHT, onward)
        ui.hotkey(pygame.K_v, partial(self.choose_seat, (review.seat + 1) % review.line.rules.seats))
