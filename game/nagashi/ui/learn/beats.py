"""A beat is a lesson's cue on the screen. There are four kinds: telling, acting, asking and watching."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine import turn
from nagashi.engine.events import Action, Move
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.tiles import without
from nagashi.text.catalogue import say
from nagashi.text.lessons import slip_words, words
from nagashi.text.names import SeatNames
from nagashi.text.odds import percent
from nagashi.text.questions import Remark, hand_remark, rule_remark
from nagashi.training.learn.chances import chances_of
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.questions import Ask
from nagashi.training.learn.run import Run
from nagashi.training.learn.slips import Slip, shows_knowledge, slip_of
from nagashi.ui.kit.blocks import Block, Card, Pairs, Text, Tiles
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.learn import counting_blocks, panel
from nagashi.ui.learn.asking import Asking
from nagashi.ui.settle.hands_dialog import HandsDialog
from nagashi.ui.shell.app import App
from nagashi.ui.table.hand_input import HandInput
from nagashi.ui.table.playback import Playback
from nagashi.ui.table.settlement_show import SettlementShow
from nagashi.ui.table.step_cards import draw_steps


class Telling:
    """A cue's words beside the live table. The other kinds add to it."""

    def __init__(self, lesson: Lesson, run: Run, playback: Playback, onward: Command) -> None:
        self.lesson, self.run, self.playback, self.onward = lesson, run, playback, onward
        self.cue, self.rules = run.cue, run.state.rules
        self.names = SeatNames(run.state.position, run.hand.viewer)
        self.chances = chances_of(run.state, run.hand.viewer) if self.cue.chances else None
        self.examples = [hand_remark(tiles, (), self.rules.seats) for tiles in self.cue.examples]

    @property
    def animating(self) -> bool:
        return False

    def update(self, dt: float) -> None:
        pass

    def escape(self) -> bool:
        """Returns whether Esc had a use here."""
        return False

    def button(self) -> panel.KeyedButton:
        return "button.next", self.onward

    def draw_panel(self, ui: Ui, body: FRect) -> None:
        panel.draw_body(ui, body, self.run.index, self.blocks(ui), self.verdict(ui))

    def draw_table(self, ui: Ui, area: FRect) -> None:
        self.playback.table.draw(ui, self.playback.table.geometry(area))
        ui.prefer("main", claim=self)

    def blocks(self, ui: Ui) -> list[Block]:
        cue = self.cue
        paragraphs = words(self.lesson, cue.name, self.rules, self.names).split("\n\n") if cue.name else []
        task = Text(paragraphs.pop(), HEADING, linked=False) if cue.do else None
        blocks: list[Block] = [Text(paragraph) for paragraph in paragraphs]
        if cue.tiles:
            blocks.append(Tiles(cue.tiles, 48))
        if hands := [*self.examples, *([self._own_hand()] if cue.sets else [])]:
            blocks += panel.remark_blocks(ui, hands)
        blocks += [counting_blocks.yaku_card(ui, name, self.rules) for name in cue.yaku]
        if cue.chart:
            blocks.append(counting_blocks.chart_card(cue.chart, self.rules))
        if cue.rules:
            blocks.append(panel.rule_card(ui, [rule_remark(self.rules, option) for option in cue.rules]))
        if chances := self.chances:
            rows = [
                (say(f"chances.{name}"), percent(getattr(chances, name))) for name in ("nagashi", "kokushi")
            ]
            blocks.append(
                Card([Pairs(rows), Text(say("chances.about", count=chances.draws), SMALL, ui.colours.muted)])
            )
        return [*blocks, panel.highlight(ui, say("course.your_move"), task)] if task else blocks

    def verdict(self, ui: Ui) -> Block | None:
        return None

    def _own_hand(self) -> Remark:
        """With the tile that it has won on."""
        state, seat = self.run.state, self.run.hand.viewer
        won = [state.offer.tile] if state.offer and state.result and seat in state.result.seats else []
        player = state.players[seat]
        return hand_remark([*player.hand, *won], player.melds, self.rules.seats)


class Acting(Telling):
    """A wrong move is really played, so that its effect is seen, and is then taken back."""

    def __init__(
        self, lesson: Lesson, run: Run, playback: Playback, onward: Command, judged: Callable[[bool], object]
    ) -> None:
        super().__init__(lesson, run, playback, onward)
        self.judged = judged
        self.input = HandInput(playback.table, self._play)
        if lesson.part == "steps":
            self.input.offered = [move for move in Move if move in (Move.DISCARD, Move.PASS, self.cue.do)]
        self.slip: tuple[Slip, Action] | None = None

    @property
    def deciding(self) -> bool:
        run = self.run
        return self.playback.caught_up and not (self.slip or run.state.result or run.scripted())

    def update(self, dt: float) -> None:
        if self.run.state.result and self.playback.resting:
            self.onward()

    def escape(self) -> bool:
        return self.deciding and self.input.escape()

    def button(self) -> panel.KeyedButton:
        return ("course.retry", self._retry) if self.slip else ("button.next", None)

    def draw_table(self, ui: Ui, area: FRect) -> None:
        self.input.draw(ui, self.playback.table.geometry(area), self.deciding)
        if self.deciding and self.input.has_focus(ui):
            ui.hotkey(pygame.K_SPACE, lambda: None)  # one press too many while hurrying must not move
        if self.slip:
            ui.prefer("main", claim=self.slip)
            ui.hotkey(pygame.K_z, self._retry, ctrl=True)

    def verdict(self, ui: Ui) -> Block | None:
        if not self.slip:
            return None
        slip, action = self.slip
        remark = Remark((slip_words(self.lesson, self.cue.name, slip, action, self.names),))
        if slip is Slip.NOTEN:
            player = self.run.state.players[action.seat]
            left = without(player.hand, *action.tiles)
            remark = hand_remark(left, player.melds, self.rules.seats, *remark.lines)
        return panel.verdict_card(ui, False, [remark], say("verdict.slip"))

    def _play(self, action: Action) -> None:
        state = self.run.state
        slip = slip_of(self.cue, state, action)
        if shows_knowledge(self.cue, slip):
            self.judged(slip is None)
        self.slip = (slip, action) if slip else None
        self.playback.add(turn.play(state, action) if slip else self.run.play(action))
        self.playback.skip_pause()
        if not (slip or self.cue.repeat):
            self.onward()

    def _retry(self) -> None:
        self.slip = None
        self.playback.jump(self.run.state)


class Questioning(Telling):
    def __init__(self, lesson: Lesson, run: Run, playback: Playback, onward: Command, asking: Asking) -> None:
        super().__init__(lesson, run, playback, onward)
        self.asking = asking

    def button(self) -> panel.KeyedButton:
        return self.asking.button(super().button())

    def draw_table(self, ui: Ui, area: FRect) -> None:
        self.asking.draw_table(ui, area)

    def blocks(self, ui: Ui) -> list[Block]:
        # Rows of tiles and a hand in its sets need the whole panel.
        crowded = self.cue.ask is Ask.WAITS and self.asking.attempt.chosen
        return [*([] if crowded else super().blocks(ui)), *self.asking.blocks(ui)]

    def verdict(self, ui: Ui) -> Block | None:
        return self.asking.verdict(ui)


class Watching(Telling):
    """The real settlement. Next stops at the steps that the lesson is about; any other is a click away."""

    def __init__(self, lesson: Lesson, run: Run, playback: Playback, onward: Command, app: App) -> None:
        super().__init__(lesson, run, playback, onward)
        self.app = app
        settlement = settle_hand(run.state)
        self.show = SettlementShow(settlement, run.state, run.hand.viewer, motion=app.motion)
        self.stops = [settlement.steps.index(step) for step in settlement.answering(*self.cue.watch)]
        self.show.timeline.seek(min(self.stops, default=0))

    @property
    def animating(self) -> bool:
        return self.show.timeline.moving

    def update(self, dt: float) -> None:
        if sound := self.show.update(dt):
            self.app.sound(sound)

    def button(self) -> panel.KeyedButton:
        timeline = self.show.timeline
        later = next((stop for stop in self.stops if stop > timeline.index), None)
        return "button.next", self.onward if later is None else partial(timeline.seek, later)

    def draw_panel(self, ui: Ui, body: FRect) -> None:
        draw_steps(ui, body, self.show)

    def draw_table(self, ui: Ui, area: FRect) -> None:
        self.show.draw_table(
            ui, area, lambda seat: self.app.push(HandsDialog(self.app, self.show.table, seat))
        )
        ui.on_empty_click = self.show.timeline.finish_motion
        ui.prefer("main", claim=self)
