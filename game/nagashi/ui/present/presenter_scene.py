"""Presenter mode: a talk or a single hand, shown to a room one press at a time."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.events import Action
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tiles import USUAL_REDS, tile_set
from nagashi.errors import InputError
from nagashi.files.present.talks import venue_of
from nagashi.text.catalogue import say
from nagashi.text.names import hand_name
from nagashi.training.present.audience import Audience
from nagashi.training.present.bookmark import Bookmark, resume
from nagashi.training.present.delivery import Delivery
from nagashi.training.present.slide_cursor import PressKind, SlideCursor, TalkCursor
from nagashi.training.present.staging import staging_all
from nagashi.training.present.talk import Part, Slide, Talk
from nagashi.training.scenarios.builder.wishes import Wind, Wishes
from nagashi.training.scenarios.scenario import Scenario
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import Button
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.rehearsal import rehearsing
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.kit.tile_art import whole_art
from nagashi.ui.present import clicker
from nagashi.ui.present.ballot import Ballot
from nagashi.ui.present.desk import Speech
from nagashi.ui.present.look import ProjectorScene, room_settings
from nagashi.ui.present.presenter_menu import PresenterMenu
from nagashi.ui.present.projector import Projector
from nagashi.ui.present.room_screen import RoomScreen
from nagashi.ui.present.scoreboard import Scoreboard
from nagashi.ui.present.slide_table import SlideTable
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.shell.action_menu import ActionMenu
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Working
from nagashi.work import Work

_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


def present_talk(
    app: App,
    talk: Talk,
    number: int = 0,
    node: int | None = None,
    path: Path | None = None,
    bookmark: Bookmark | None = None,
) -> None:
    """From the slide with this index and this node of its hand, or from a bookmark.

    A talk that has a `path` is bookmarked at every press.
    """

    def preparing() -> Work[PresenterScene]:
        cursor = TalkCursor((yield from staging_all(talk, venue_of(app.profile.rules))))
        cursor.open(number)
        if node is not None and isinstance(cursor.cursor, SlideCursor):
            cursor.cursor.go_to(node)
        if bookmark:
            resume(cursor, bookmark)
        scene = PresenterScene(app, cursor, path, bookmark)
        yield from scene.rehearsal()
        return scene

    if not talk.slides:
        raise InputError("talk_empty")
    app.push(Working(app, say("present.preparing"), preparing(), PresenterScene.enter))


def present_hand(app: App, hand: PlayedHand, viewer: int) -> None:
    """From where the hand stands. Stepping back reaches the deal, and stepping on has bots finish it."""
    slide = _slide_of(hand.stopping_at(0), viewer)
    present_talk(app, Talk(slide.title, (slide,)), node=len(hand.actions))


def present_scenario(app: App, scenario: Scenario) -> None:
    """With its own words, from where it stops."""
    present_talk(app, Talk(scenario.title, (Slide.of(scenario),)))


def _slide_of(script: PlayedHand, viewer: int) -> Slide:
    position = script.deal.position
    return Slide.of(Scenario(hand_name(position), Wishes(), script, Wind(position.seat_wind(viewer))))


class PresenterScene(ProjectorScene):
    keys = "presenter"

    def __init__(self, app: App, talk: TalkCursor, path: Path | None, bookmark: Bookmark | None) -> None:
        super().__init__(app)
        self.talk, self.path = talk, path
        outer = next((scene for scene in app.scenes if isinstance(scene, PresenterScene)), None)
        self.inside_talk = outer is not None  # as a hand from What if is
        self.projector: Projector = outer.projector if outer else Projector(app)
        audience = Audience(self.projector.memory.teams, bookmark.votes if bookmark else None)
        self.delivery = Delivery(talk, audience)
        self.table: SlideTable | None = None  # a text slide has none
        self.room = RoomScreen(self.delivery)
        self._catch_up()

    def rehearsal(self) -> Work[None]:
        """The room's size and colours are new to every cache, and its largest tiles need their art whole."""
        settings = room_settings(self.app.profile.settings)
        yield
        yield from rehearsing(self.draw, self.app.windows.foreseen(settings, self.projector.room_display))
        for tile in set(tile_set(4, USUAL_REDS)):
            yield
            whole_art(str(tile))

    def enter(self) -> None:
        super().enter()
        self._keep_place()
        self.projector.desk.speeches.append(Speech(self, self.delivery, self._ballot, self._draw_transport))
        if not self.inside_talk:
            self.projector.begin()

    def closed(self) -> None:
        if self.path and self.talk.at_end:
            self.projector.memory.mark(self.path, None)
            self.projector.store()
        self.projector.desk.speeches.pop()
        if not self.inside_talk:
            self.projector.end()
        super().closed()

    @property
    def animating(self) -> bool:
        return bool(self.table and self.table.animating)

    def update(self, dt: float) -> None:
        if self.table:
            self.table.update(dt)

    def back(self) -> None:
        if self.room.lens:
            self.room.lens = None
        elif self.table and self.table.playing:
            if not (self.table.deciding and self.table.input.escape()):
                self.table.playing = False
        elif self.inside_talk:
            self.app.pop()
        else:  # a clicker's Play button sends Esc at every second press
            self.app.toast(say("room.way_out"))

    def step_on(self) -> None:
        if self.room.lens:
            self.room.lens = None
        elif not self.talk.at_end:
            self._catch_up(self.talk.forward(self._played), animate=True)
        elif self.delivery.audience.teams and self.delivery.audience.votes:
            self._show_scores()

    def step_back(self) -> None:
        if self.room.lens:
            self.room.lens = None
        else:
            self.talk.back()
            self._catch_up()

    def open_slide(self, number: int) -> None:
        self.talk.open(number)
        self._catch_up()

    def draw(self, ui: Ui) -> None:
        with_buttons = not self.app.windows.side  # or else the desk has them
        footer = self.room.draw(ui, self.table, self._ballot(), with_buttons)
        if with_buttons:
            self._draw_transport(ui, footer)
        self._declare_keys(ui)

    @property
    def _played(self) -> int | None:
        return self.table.viewer if self.table and self.table.playing else None

    @property
    def _deciding(self) -> bool:
        return bool(self.table and self.table.deciding)

    def _catch_up(self, states: Sequence[HandState] = (), animate: bool = False) -> None:
        self.room.lens, cursor = None, self.talk.cursor
        self.app.ui.pointer = pygame.Vector2(-1, -1)  # a mouse at rest must light nothing up for the room
        self.delivery.catch_up()
        self._keep_place()
        if not isinstance(cursor, SlideCursor):
            self.table = None
            return
        if self.table is None or self.table.cursor is not cursor:
            self.table = SlideTable(self.app, cursor, partial(self._play, cursor))
        self.table.refresh(states, animate)

    def _keep_place(self) -> None:
        if self.path and self in self.app.scenes:  # its preparation may yet be cancelled
            self.projector.memory.mark(self.path, self.delivery.bookmark)
            self.app.after_frame(self.projector.store)

    def _ballot(self) -> Ballot | None:
        poll = self.delivery.poll
        return Ballot(self.delivery, poll, self._keep_place) if poll else None

    def _show_scores(self) -> None:
        self.app.push(
            Scoreboard(self.app, self.delivery.scores, self.talk.at_end, partial(self.app.close, self))
        )

    def _open_tools(self, table: SlideTable) -> None:
        self.app.push(ActionMenu(self.app, self._tools(table)))

    def _tools(self, table: SlideTable) -> list[Button]:
        play = say("present.tool.stop" if table.playing else "present.tool.play")
        change = self._change_table
        return [
            Button(
                "hands", say("present.tool.hands"), partial(self._show_next_hands, table), hotkey=pygame.K_h
            ),
            Button("turn", say("present.tool.turn"), partial(change, table.turn), hotkey=pygame.K_v),
            Button("play", play, partial(change, table.toggle_playing), hotkey=pygame.K_s),
            Button("what_if", say("present.tool.what_if"), partial(self._what_if, table), hotkey=pygame.K_i),
        ]

    def _draw_transport(self, ui: Ui, rect: FRect) -> None:
        talk = self.talk
        menu, more, count, previous, onward = layout.columns(rect, (1.25, 1.1, 0.9, 1, 1.1), 6)
        if self.table and talk.cursor.press.kind is not PressKind.COMPARISON:
            ui.button("more", more, say("button.more"), partial(self._open_tools, self.table), size=15)
        ui.button("menu", menu, say("button.menu"), self._menu, size=15)
        if len(talk.slides) > 1:
            place = say("present.count", number=talk.number + 1, total=len(talk.slides))
            ui.text(place, count.center, SMALL, ui.colours.muted, "center", count.w)
        ui.button(
            "previous", previous, say("button.back"), None if talk.at_start else self.step_back, size=15
        )
        label, command = ("button.done", self.app.pop) if talk.at_end else ("button.next", self.step_on)
        ui.button("next", onward, say(label), command, "chosen", size=15)
        if not self._deciding or self.room.lens:
            ui.prefer("next", claim="next")

    def _declare_keys(self, ui: Ui) -> None:
        keys: dict[int, Command] = {
            **dict.fromkeys(clicker.FORWARD_KEYS, self.step_on),
            **dict.fromkeys(clicker.BACK_KEYS, self.step_back),
            pygame.K_HOME: partial(self.open_slide, self.talk.number),
            pygame.K_END: self._to_end,
            pygame.K_m: self._menu,
            pygame.K_d: self._switch_theme,
            pygame.K_q: self.app.pop,
        }
        if self.delivery.audience.teams:
            keys[pygame.K_t] = self._show_scores
        if ballot := self._ballot():
            ballot.declare_keys(ui)
        if table := self.table:
            keys |= {tool.hotkey: tool.command for tool in self._tools(table) if tool.hotkey and tool.command}
            keys[pygame.K_z] = partial(self.room.next_lens, table)
        if lens := self.room.lens:
            keys[pygame.K_LEFT] = partial(self.room.show_lens, lens._replace(picked=lens.picked - 1))
            keys[pygame.K_RIGHT] = partial(self.room.show_lens, lens._replace(picked=lens.picked + 1))
        for key, command in keys.items():
            # While the teacher is to move, the arrows choose a tile.
            if lens or not (self._deciding and key in _ARROWS):
                ui.hotkey(key, command)
        clicker.offer_blanking(self.app, ui)

    def _to_end(self) -> None:
        self.talk.open(self.talk.number)
        self.talk.cursor.go_to_end()
        self._catch_up()

    def _change_table(self, change: Command) -> None:
        change()
        self._catch_up()

    def _show_next_hands(self, table: SlideTable) -> None:
        self.room.lens = None
        table.show_next_hands()

    def _play(self, cursor: SlideCursor, action: Action) -> None:
        self._catch_up(cursor.play(action, self._played))

    def _switch_theme(self) -> None:
        self.app.change_settings(theme="dark" if self.app.profile.settings.theme == "light" else "light")

    def _menu(self) -> None:
        self.app.push(PresenterMenu(self.app, self.projector, self.delivery, self.open_slide))

    def _what_if(self, table: SlideTable) -> None:
        cursor, app = table.cursor, self.app
        if cursor.branched and not cursor.state.result:
            raise InputError("what_if_unfinished")

        def present(script: PlayedHand, parts: frozenset[Part], compared: tuple[Ruleset, ...]) -> None:
            slide = replace(
                _slide_of(script, table.viewer), title=say("what_if.title"), show=parts, compare=compared
            )
            present_talk(app, Talk(slide.title, (slide,)))

        hand = cursor.hand if cursor.branched else cursor.staged.hand
        app.push(WhatIfScene(app, hand.script, table.viewer, present=present))
