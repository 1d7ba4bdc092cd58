"""Playing a game or a prepared deal against the bots."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from nagashi.engine.events import Action
from nagashi.engine.hand import Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.coach_lamp import retry_question
from nagashi.text.names import SeatNames
from nagashi.text.seating import Seating
from nagashi.training.learn.conditions import Condition
from nagashi.training.play.relight import Relight, missed_prospect, relight
from nagashi.training.play.session import Game, Session
from nagashi.training.practice.deals import Practice, prepare
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import Button, button_row
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.dispatch import CONFIRM_KEYS
from nagashi.ui.kit.rehearsal import rehearsing
from nagashi.ui.learn.predict_scene import predict_first
from nagashi.ui.learn.tutor import BorrowRules, rules_for
from nagashi.ui.play.autosave import Autosave
from nagashi.ui.play.coach_panel import Coach
from nagashi.ui.play.history_scene import HistoryScene
from nagashi.ui.play.panel import draw_cards
from nagashi.ui.play.results_scene import ResultsScene
from nagashi.ui.play.switches import draw_switches, switches_of
from nagashi.ui.puzzles.bookkeeping import enter_game
from nagashi.ui.settle.hand_menu import HandMenu
from nagashi.ui.settle.settlement_scene import KeyedCommand, SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.background import awaiting
from nagashi.ui.shell.dialogs import Working, confirm
from nagashi.ui.table.coach_card import place_marks
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.hand_input import HandInput
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.playback import Playback
from nagashi.work import Work

_FOR_NAGASHI = (Practice.NAGASHI_HAND, Practice.NAGASHI_FINISH)


def start_practice(app: App, kind: Practice, rules: Ruleset | None = None) -> None:
    def begin(game: Game) -> None:
        app.go_home(lambda: app.push(TableScene(app, game)))

    work = prepare(kind, rules or app.profile.rules, app.profile.next_seed())
    app.push(Working(app, say("practice.preparing"), work, begin))


def see_nagashi(app: App) -> None:
    """Where the user's rules have none, it offers others, as a lesson does."""
    needs = [Condition("nagashi.played", True)]
    rules = rules_for(app, needs)
    begin = partial(start_practice, app, Practice.NAGASHI_FINISH, rules)
    if rules is app.profile.rules:
        begin()
    else:
        app.push(BorrowRules(app, say("menu.nagashi.title"), needs, [(say("borrow.accept"), begin)]))


class TableScene(Scene):
    """The bots and the coach think in a thread, one at a time, as the scene's job."""

    keys = "table"

    def __init__(
        self, app: App, game: Game | Session, path: Path | None = None, trying: bool = False
    ) -> None:
        """`path` is the game's own save, if it has one. `trying` a decision saves nothing in that hand."""
        super().__init__(app)
        self.session = game if isinstance(game, Session) else Session(game)
        game = self.session.game
        self.watched = Seating(game.record.rules.seats, game.seat, bots=game.bots) if game.bots else None
        self.autosave = Autosave(app, game, path, held=trying)
        self.autosave.keep(game)
        self.table = LiveTable(self.session.state, game.seat)
        self.playback = Playback(app, self.table)
        self.playback.jump(self.session.state)
        self.input = HandInput(self.table, self._play_own)
        self.coach = Coach(game.level, practising=game.prepared in _FOR_NAGASHI)
        self._hurried = False
        self._hint_wanted = False
        self._chosen: Action | None = None  # the player's move, while it waits for a slow disk

    @property
    def deciding(self) -> bool:
        if self._chosen or not self.playback.caught_up:
            return False
        return self.session.needs_decision(switches_of(self.app.profile.settings))

    @property
    def animating(self) -> bool:
        return self.table.animating or self.job.busy or not self.deciding

    @property
    def _way_out(self) -> str:
        return "button.menu" if self.app.scenes[1:2] == [self] else "button.back"

    def breathing(self) -> bool:
        return self.table.breathing()

    def update(self, dt: float) -> None:
        self.playback.update(dt, self._hurried)
        if self.deciding:
            self._hurried = False
            if self._hint_wanted:
                self.hint()
        elif self._chosen:
            self._play_own(self._chosen)
        elif self.playback.resting and not (self.job.busy or self.autosave.busy):
            self._go_on()
        self.autosave.keep(self.session.game)

    def _go_on(self) -> None:
        session = self.session
        if session.state.result:
            self.job.start(self._settling(), self._open_settlement)
        elif decide := session.bot_decision():
            self.job.start(awaiting(decide), self._play_for_bot)
        else:  # a switch may have been ticked with a hint or a picker open
            self.input.clear()
            self.coach.drop_hint()
            self.playback.add(session.advance(switches_of(self.app.profile.settings)))

    def _play_for_bot(self, action: Action) -> None:
        self.playback.add(self.session.play(action))
        self.autosave.keep(self.session.game)

    def back(self) -> None:
        if not (self.deciding and self.input.escape()):
            self._leave()

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        if not self.deciding:
            ui.rest_focus()
        game = self.session.game
        bots = say("table.bot", level=say(f"level.{game.level}"))
        self.table.captions = {seat: bots for seat in range(game.record.rules.seats) if seat != game.seat}
        settings = self.app.profile.settings
        self.table.follows_lamp = self.coach.follows_lamp(self.table.now, settings.always_nagashi)
        self._draw_table(ui, self.table.geometry(area))
        kicker = say("table.prepared" if game.prepared else "table.kicker", rules=game.record.rules.name)
        switches, body = layout.cut_bottom(layout.kicker(ui, body, kicker, 4), 34, 4)
        pointed, trying = self.input.pointed or self.input.suggested, self.autosave.held
        refusal = self.playback.refusal
        draw_cards(ui, body, game, self.table.now, self.coach, refusal, pointed, settings, trying)
        draw_switches(self.app, ui, switches.move(0, 6))
        self._draw_footer(ui, footer)
        if not self.deciding:
            ui.on_empty_click = self._hurry
            ui.hotkey(CONFIRM_KEYS, self._hurry)
        elif self.input.has_focus(ui):
            # Space is pressed to hurry the bots, and one press too many must not make a move.
            ui.hotkey(pygame.K_SPACE, lambda: None)

    def _draw_table(self, ui: Ui, geometry: Geometry) -> None:
        marks = []
        if (hint := self.coach.hinted) and self.deciding and not self.input.picking:
            names = SeatNames(hint.view.position, hint.view.seat)
            marks = place_marks(ui, self.table.own_hand(geometry), hint, names)
        self.input.draw(ui, geometry, self.deciding, clear_of=[mark.rect for mark in marks])
        for mark in marks:
            mark.draw(ui)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        spoiled = self.coach.practising and self.table.lamp.spoiler
        buttons = [
            Button("undo", say("button.undo"), self.undo, "primary" if spoiled else "plain"),
            Button("hint", say("coach.hint"), self.hint, hotkey=pygame.K_i),
            Button("more", say("button.more"), self._more, hotkey=pygame.K_m),
            Button("menu", say(self._way_out), self._leave),
        ]
        button_row(ui, rect, buttons)
        ui.hotkey(pygame.K_z, self.undo, ctrl=True)
        ui.hotkey(pygame.K_h, self._history)
        ui.hotkey(pygame.K_l, self._ask_about_nagashi)

    def hint(self) -> None:
        """Asked for early, it hurries the bots and comes with the next decision."""
        self._hurried = self._hint_wanted = not self.deciding
        if self.deciding:
            self.job.start(self.coach.hinting(self.table.now.view), self._suggest)

    def _suggest(self, action: Action) -> None:
        self.input.suggest(action)
        self.app.ui.by_keyboard = True  # or a pointer that rests on another tile would speak over the hint

    def undo(self) -> None:
        if decision := next(self.session.decisions(), None):
            self.rewind(decision.node)
        else:
            self.app.toast(say("table.nothing_to_undo"))

    def rewind(self, node: int) -> None:
        if self.session.finished and not self.autosave.held:
            self._confirm("coach.finished", say("coach.finished.body"), partial(self._go_back_in_copy, node))
        else:
            self._go_back(node)

    def _go_back_in_copy(self, node: int) -> None:
        """The finished game keeps its save, and so its result."""
        self.store_unsaved()
        self._go_back(node)
        self.autosave = Autosave(self.app, self.session.game, None)

    def _go_back(self, node: int) -> None:
        self.app.return_to(self)
        self.job.cancel()
        self.session.rewind(node)
        self.playback.jump(self.session.state)
        self.input.clear()
        self.coach.said = self._chosen = None
        self._hurried = self._hint_wanted = False

    def _try_again(self, moment: Relight) -> None:
        def go_back() -> None:
            self._go_back(moment.node)
            self.coach.said, self.coach.asked = moment, True

        if self.coach.practising:
            go_back()
        else:
            self._confirm("coach.retry", retry_question(moment, self.session.state.position), go_back)

    def _confirm(self, table: str, message: str, command: Command) -> None:
        confirm(self.app, say(f"{table}.title"), message, say(f"{table}.go"), command)

    def _more(self) -> None:
        entries: dict[str, Command] = {"history": self._history}
        if not self.table.follows_lamp:
            entries["nagashi"] = self._ask_about_nagashi
        self.app.push(
            HandMenu(self.app, self.session.hand, self.session.game.seat, in_play=True, first=entries)
        )

    def _ask_about_nagashi(self) -> None:
        self.coach.asked = not self.coach.asked

    def _history(self) -> None:
        self.app.push(HistoryScene(self.app, self.session, self.rewind))

    def _hurry(self) -> None:
        self._hurried = True

    def _play_own(self, action: Action) -> None:
        self.job.cancel()  # a hint that comes now is too late
        self._chosen = action if self.autosave.busy else None
        if self._chosen:
            return
        speaks = self.app.profile.settings.coach == "after_each_move"
        if judging := self.coach.after(self.table.now.view, action, speaks):
            self.job.start(judging)
        self.playback.add(self.session.play(action))
        self.playback.skip_pause()
        self.autosave.keep(self.session.game)

    def store_unsaved(self) -> None:
        self.autosave.keep_now(self.session.game)

    def closed(self) -> None:
        self.store_unsaved()

    def _leave(self) -> None:
        self.app.close(self)

    def _settling(self) -> Work[SettlementScene]:
        app, session, game = self.app, self.session, self.session.game
        settlement = session.settlement()
        onward: KeyedCommand
        if game.prepared:
            onward = (
                "button.another_deal",
                partial(start_practice, app, Practice(game.prepared), game.record.rules),
            )
        elif not settlement.game_over:
            onward = "button.next_hand", self._next_hand
        else:
            onward = "button.results", lambda: app.push(ResultsScene(app, session))
            yield from rehearsing(ResultsScene(app, session).draw, app.ui)
        moment = relight(session) if self.coach.practising else missed_prospect(session)
        retry = ("coach.relight.button", partial(self._try_again, moment)) if moment else None
        settled, way_out = Settled(settlement, session.state), (self._way_out, self._leave)
        scene = SettlementScene(
            app, settled, game.seat, session.hand, onward, retry=retry, undo=self.undo, way_out=way_out
        )
        yield from rehearsing(scene.draw, app.ui)
        return scene

    def _open_settlement(self, scene: SettlementScene) -> None:
        app, game = self.app, self.session.game
        self._hurried = False
        if scene.settled.settlement.game_over and not game.prepared:
            enter_game(app, game)
        app.push(scene)
        if app.profile.settings.predict_first:
            predict_first(app, scene.settled, game.seat)

    def _next_hand(self) -> None:
        self.app.return_to(self)
        self.coach, self._hint_wanted = Coach(self.session.game.level), False
        self.playback.add(self.session.next_hand())
        self.autosave.held = False
        self.autosave.keep(self.session.game)
        self.playback.skip_pause()
