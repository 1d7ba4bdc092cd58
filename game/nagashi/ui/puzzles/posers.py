"""A position on the table that waits for one move: a bundled puzzle, or a mistake of the player's own."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.files.base.moves import parse_action
from nagashi.files.puzzles.collection import StoredPuzzle
from nagashi.players.coach import Advice, verdict_on
from nagashi.players.value import Evaluation, evaluate
from nagashi.text import puzzles as words
from nagashi.text.catalogue import language, say
from nagashi.text.names import SeatNames
from nagashi.text.puzzle_reasons import reasons
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, Grid, Text
from nagashi.ui.kit.buttons import list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL
from nagashi.ui.learn import panel
from nagashi.ui.learn.asked_table import draw_badge
from nagashi.ui.table import board
from nagashi.ui.table.coach_card import coach_card, draw_marks
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.hand_input import HandInput
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.placement import Placed

CHOICE_HEIGHT, CHOICE_TILE, MELD_TILE = 54, 32, 26
BUBBLE_GAP = 3


def _discards_of(tile: Tile, actions: Iterable[Action]) -> list[Action]:
    return [action for action in actions if action.move in DISCARDS and action.tiles == (tile,)]


class Poser:
    rating: int | None = None

    def __init__(self, key: str, state: HandState, seat: int) -> None:
        self.key, self.state, self.table = key, state, LiveTable(state, seat)
        self.view, self.input = self.table.now.view, HandInput(self.table, self.answer)
        self.played: Action | None = None
        self.on_answer: Callable[[], object] = lambda: None

    @property
    def right(self) -> bool:
        raise NotImplementedError

    def answer(self, action: Action) -> None:
        self.played = action
        self.on_answer()

    def blocks(self, ui: Ui) -> list[Block]:
        raise NotImplementedError

    def draw_table(self, ui: Ui, geometry: Geometry) -> None:
        raise NotImplementedError


class PuzzlePoser(Poser):
    """It takes any move if the puzzle has a figure for each, and else offers those that were played out."""

    def __init__(self, puzzle: StoredPuzzle, named: bool, own_rules: Ruleset) -> None:
        self.puzzle, self.named, self.rating = puzzle, named, puzzle.rating
        self.best = parse_action(puzzle.trials[0].moves[0])
        super().__init__(puzzle.id, puzzle.hand().at_end, self.best.seat)
        trials = {parse_action(trial.moves[0]): trial for trial in puzzle.trials}
        # The order is the table's, which says nothing about the answer.
        order = sorted(self.view.choices, key=lambda action: action.tiles == (self.view.drawn,))
        self.trials = {action: trials[action] for action in order if action in trials}
        self.ruled_out = [parse_action(move) for move in puzzle.ruled_out]
        self.own_rules = own_rules
        self._worded: dict[tuple[str, Action | None], tuple[str, list[str]]] = {}
        self.evaluation = evaluate(self.view)
        self.strayed = False  # a tile was clicked that is no answer
        if not self.ruled_out:
            self.table.now.view = replace(self.view, choices=tuple(self.trials))

    @property
    def right(self) -> bool:
        return self.played == self.best

    def blocks(self, ui: Ui) -> list[Block]:
        tall = CHOICE_HEIGHT * ui.text_scale
        choices = [Drawn(tall, partial(self._draw_choice, action)) for action in self.trials]
        other_rules, why = self._words()
        caution = [Text(other_rules, SMALL, ui.colours.gold)] if other_rules else []
        if self.played:
            evidence = Text(words.evidence(self.puzzle, self.view), SMALL, ui.colours.muted)
            return [*choices, self._verdict(ui, self.played, why), *caution, evidence]
        question = say(f"puzzle.theme.{self.puzzle.theme}.ask" if self.named else "puzzle.ask")
        answers = [Text(words.any_move(self.view), SMALL, ui.colours.muted)] if self.ruled_out else choices
        nudge = [Text(say("puzzle.only_numbered"), SMALL, ui.colours.gold)] if self.strayed else []
        return [Text(words.situation(self.view)), *caution, panel.prompt(question), *answers, *nudge]

    def _words(self) -> tuple[str, list[str]]:
        """On the solver's own rules, and on the answer. They are too slow to work out in every frame."""
        if (key := (language(), self.played)) not in self._worded:
            other_rules = words.other_rules(self.puzzle, self.state, self.view.seat, self.own_rules)
            self._worded[key] = other_rules, self._why(self.played) if self.played else []
        return self._worded[key]

    def _why(self, played: Action) -> list[str]:
        """Against the solver's own choice or, if that was right, the nearest one."""
        rival = parse_action(self.puzzle.runner_up.moves[0]) if self.right else played
        return reasons(self.puzzle, self.state, self.evaluation, rival)

    def draw_table(self, ui: Ui, geometry: Geometry) -> None:
        # Spotting the clean pond is part of that puzzle.
        self.table.all_lamps = bool(self.played) and self.puzzle.theme is PuzzleTheme.BREAK_NAGASHI
        self.input.draw(ui, geometry, bool(self.view.offer or self.ruled_out) and not self.played)
        hand = self.table.own_hand(geometry)
        if not (self.played or self.ruled_out):
            ui.on_empty_click = partial(self._click, ui, hand)
        if self.played or not self.ruled_out:
            for tile, place in {placed.tile: placed.rect for placed in hand}.items():
                self._mark(ui, tile, place)

    def _click(self, ui: Ui, hand: Iterable[Placed]) -> None:
        """On a tile without a number: another copy of an answer, or no answer."""
        if tile := next((placed.tile for placed in hand if placed.rect.collidepoint(ui.pointer)), None):
            match _discards_of(tile, self.trials):
                case [action]:
                    self.answer(action)
                case _:
                    self.strayed = True

    def _mark(self, ui: Ui, tile: Tile, place: FRect) -> None:
        """A number for each of the tile's choices, and a cross on an answer that has none."""
        tried = _discards_of(tile, self.trials)
        widths = [board.bubble_size(ui, self._sign(action))[0] + BUBBLE_GAP for action in tried]
        if crossed := self.played in _discards_of(tile, self.ruled_out):
            widths.append(26 + BUBBLE_GAP)
        left = place.centerx - sum(widths) / 2
        centres = [
            Vector2(left + sum(widths[:n]) + width / 2, place.y - 22) for n, width in enumerate(widths)
        ]
        for action, centre in zip(tried, centres, strict=False):
            board.draw_bubble(ui, self._sign(action), centre, self._ink(ui, action), ui.colours.panel)
        if crossed:
            draw_badge(ui, centres[-1], ui.colours.loss, 0)
        offered = len(tried) == 1 and not self.played
        if offered and ui.area(("offered", tile), place, partial(self.answer, tried[0]), radius=8):
            ui.mark(place.inflate(4, 4), 8)

    def _sign(self, action: Action) -> str:
        """The choice's number, which is also its key."""
        return f"{self._tick(action)}{list(self.trials).index(action) + 1}"

    def _tick(self, action: Action) -> str:
        return "✓ " if self.played and action == self.best else ""

    def _ink(self, ui: Ui, action: Action) -> str:
        if self.played and action in (self.best, self.played):
            return ui.colours.gain if action == self.best else ui.colours.loss
        return ui.colours.text

    def _draw_choice(self, action: Action, ui: Ui, rect: FRect) -> None:
        number, ink = list(self.trials).index(action), self._ink(ui, action)
        moves = [parse_action(move) for move in self.trials[action].moves]
        if self.played:
            ui.box(rect, ui.colours.card, ink if action in (self.best, self.played) else None)
        else:
            list_row(ui, ("choice", number), rect, partial(self.answer, action))
            ui.hotkey(pygame.K_1 + number, partial(self.answer, action))
            ui.prefer(("choice", 0), claim=self.key)
        # In a disc, or the number would run into a tile's: "3 1筒を切る".
        badge, room = layout.cut_left(rect.inflate(-28, 0), 28, 12)
        ui.disc(badge.center, badge.w / 2, ink)
        ui.text(str(number + 1), badge.center, ui.fixed(17), ui.colours.panel, "center")
        called = [self.view.offer.tile] if self.view.offer and action.move is not Move.PASS else []
        width = MELD_TILE if called else CHOICE_TILE
        for tile in sorted([*action.tiles, *called], reverse=True):
            place, room = layout.cut_right(room, width, 1)
            ui.tile(tile, (place.centerx, place.centery - 2), width)
        label, note = words.choice_words(moves, self.puzzle.theme is PuzzleTheme.ABORT)
        label = self._tick(action) + label
        note = note or (say("puzzle.yours") if action == self.played else "")
        if note:
            layout.two_lines(ui, room.inflate(-6, 0).move(-3, 0), label, note)
        else:
            ui.text(label, room.midleft, LABEL, within=room.w - 6)

    def _verdict(self, ui: Ui, played: Action, why: list[str]) -> Block:
        ink, trials = self._ink(ui, played), list(self.trials.values())
        rival = self.puzzle.runner_up if self.right else self.trials.get(played)
        number = list(self.trials).index(self.best) + 1
        title = say("verdict.right") if self.right else say("puzzle.wrong", number=number)
        rows = [
            ["", *map(self._sign, self.trials)],
            *words.figure_rows(self.puzzle, self.view, trials, rival),
        ]
        figures = Grid(rows, (2.3, *(1 for _ in trials)))
        *facts, figure = [*why, say("puzzle.not_played_out")] if played in self.ruled_out else why
        said = [*(Text(fact, panel.REMARK) for fact in facts), Text(figure, SMALL, ui.colours.muted)]
        blocks: list[Block] = [Text(title, HEADING, ink), *said, figures]
        return Card(blocks, ink, padding=(16, 10), gap=8)


class MistakePoser(Poser):
    """Any move may be made, and the coach judges it."""

    def __init__(self, key: str, state: HandState, seat: int, evaluation: Evaluation) -> None:
        super().__init__(key, state, seat)
        self.evaluation, self.names = evaluation, SeatNames(state.position, seat)

    @property
    def advice(self) -> Advice | None:
        return verdict_on(self.view, self.evaluation, self.played) if self.played else None

    @property
    def right(self) -> bool:
        return self.advice is not None and self.played in self.advice.fine

    def blocks(self, ui: Ui) -> list[Block]:
        if advice := self.advice:
            verdict = say("verdict.right" if self.right else "puzzle.not_yet")
            return [coach_card(ui, advice, self.names, kicker=verdict)]
        return [Text(say("puzzle.own")), Text(words.situation(self.view)), panel.prompt(say("puzzle.ask"))]

    def draw_table(self, ui: Ui, geometry: Geometry) -> None:
        self.input.draw(ui, geometry, not self.played)
        if advice := self.advice:
            draw_marks(ui, self.table.own_hand(geometry), advice, self.names)
