"""The replay viewer: any moment of a game on the real table, from any seat."""

from functools import partial

import pygame
from pygame import FRect

from nagashi.players.value import Grade
from nagashi.text.catalogue import say
from nagashi.text.names import hand_name
from nagashi.text.replay import turn_number
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import FIGURE
from nagashi.ui.replay import track
from nagashi.ui.replay.commands import ReplayCommands, Tab
from nagashi.ui.replay.panel import draw_open_tab
from nagashi.ui.replay.review_scene import mark_decision
from nagashi.ui.replay.symbols import TAG, Icon, draw_icon
from nagashi.ui.table import board

TRANSPORT_HEIGHT = 60


class ReplayScene(ReplayCommands):
    keys = "replay"

    def draw(self, ui: Ui) -> None:
        with self.seating.speaking_of(self.viewer):
            self._draw(ui)

    def _draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        self._draw_open_table(ui, area)
        body = self._draw_head(ui, body)
        tabs, body = layout.cut_top(body, 38, 14)
        segments(ui, "tab", tabs, {tab: say(f"replay.tab.{tab}") for tab in Tab}, self.tab, self.show_tab)
        tall = track.height_for(self.replay.line.rules.seats) + TRANSPORT_HEIGHT
        transport, body = layout.cut_bottom(body, tall, 14)
        ui.prefer("play")
        draw_open_tab(ui, body, self)
        self._draw_transport(ui, transport)
        self._draw_footer(ui, footer)
        self._declare_keys(ui)

    def _draw_open_table(self, ui: Ui, area: FRect) -> None:
        line, geometry = self.replay.line, self.table.geometry(area)
        self.table.shown = range(line.rules.seats) if self.hands_shown else ()
        self.input.draw(ui, geometry, False)
        for move in self.judged_now:
            if self.tab is Tab.MOVE and move.moment == self.replay.moment_index and not self.table.animating:
                mark_decision(ui, self.table, geometry, move)
        for seat in range(line.rules.seats):
            plate = geometry.plate(seat)
            if ui.area(("plate", seat), plate, partial(self.view_from, seat), focusable=False):
                ui.box(plate, None, ui.colours.focus)

    def _draw_head(self, ui: Ui, body: FRect) -> FRect:
        """Returns what is left below it."""
        replay, index = self.replay, self.replay.hand_index
        line = say(f"replay.line.{replay.line.origin}", number=replay.line_index)
        body = layout.kicker(ui, body, say("replay.kicker", line=line, rules=replay.line.rules.name))
        row, body = layout.cut_top(body, 42, 12)
        steps, row = layout.cut_right(row, 84, 6)
        place = say("replay.place", hand=hand_name(replay.hand.position), turn=turn_number(self.table.state))
        ui.text(place, row.midleft, FIGURE, within=row.w)
        earlier, later = layout.columns(steps, 2, 0)
        go = partial(self.seek, 0)
        _icon_button(ui, "earlier", earlier, Icon.EARLIER, partial(go, index - 1) if index else None)
        _icon_button(ui, "later", later, Icon.LATER, None if replay.in_last_hand else partial(go, index + 1))
        return body

    def _draw_transport(self, ui: Ui, rect: FRect) -> None:
        """The timeline and the buttons that move along it, in one card."""
        replay = self.replay
        ui.box(rect, ui.colours.card)
        transport, timeline = layout.cut_bottom(rect, TRANSPORT_HEIGHT, 0)
        lanes = track.Track(timeline, replay.hand, self.judged)
        lanes.draw(ui, replay.moment_index, self.viewer, self.scrub, self.view_from)
        lanes.draw_coach(ui, self.open_review, None if self.review else self.job.progress)
        ui.box(FRect(transport.topleft, (transport.w, 2)), ui.colours.panel, radius=0)
        result, icons = layout.cut_right(transport.inflate(-20, -18).move(0, 1), 104, 14)
        turns = replay.hand.turns(self.viewer)
        buttons: list[tuple[str, Icon, Command, int]] = [
            ("turn_back", Icon.REWIND, partial(self.leap, turns, -1), pygame.K_COMMA),
            ("previous", Icon.STEP_BACK, lambda: self.scrub(replay.moment_index - 1), pygame.K_LEFT),
            ("play", Icon.PAUSE if self.playing else Icon.PLAY, self.toggle_play, pygame.K_SPACE),
            ("next", Icon.STEP_ON, self.step, pygame.K_RIGHT),
            ("turn_on", Icon.WIND_ON, partial(self.leap, turns, 1), pygame.K_PERIOD),
        ]
        places = layout.columns(icons, (1, 1, 1.3, 1, 1), 4)
        for (key, icon, command, hotkey), place in zip(buttons, places, strict=True):
            ui.hotkey(hotkey, command)
            _icon_button(ui, key, place, icon, command, filled=key == "play")
        ui.button("result", result, say("replay.result"), self.show_result, hotkey=pygame.K_r)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        back, more, play = layout.columns(rect, (1, 1, 2), 6)
        ui.button("back", back, say("button.back"), self.back)
        ui.button("more", more, say("button.more"), self.more, hotkey=pygame.K_m)
        ui.button(
            "play_from_here", play, say("replay.play_from_here"), self.offer_seat, "primary", pygame.K_p
        )

    def _declare_keys(self, ui: Ui) -> None:
        replay, index = self.replay, self.replay.hand_index
        faults = (move for move in self.judged if move.assessment.grade is not Grade.GOOD)
        marks = [*(mark.moment for mark in replay.hand.marks), *(move.moment for move in faults)]
        commands: dict[int, Command] = {
            pygame.K_HOME: partial(self.scrub, 0),
            pygame.K_END: partial(self.scrub, replay.last_moment),
            pygame.K_PAGEUP: partial(self.seek, 0, index - 1),
            pygame.K_PAGEDOWN: partial(self.seek, 0, index + 1),
            pygame.K_j: partial(self.leap, marks, -1),
            pygame.K_k: partial(self.leap, marks, 1),
            pygame.K_v: partial(self.view_from, replay.hand.position.after(self.viewer)),
            pygame.K_c: self.open_review,
            pygame.K_h: self.toggle_hands,
            pygame.K_l: self.toggle_lamps,
            **{pygame.K_1 + number: partial(self.show_tab, tab) for number, tab in enumerate(Tab)},
        }
        if replay.line.seat is None:
            commands[pygame.K_y] = self.toggle_claim
        for key, command in commands.items():
            ui.hotkey(key, command)


def _icon_button(
    ui: Ui, key: str, rect: FRect, icon: Icon, command: Command | None, filled: bool = False
) -> None:
    """It says what it does while it is pointed at."""
    colours, pointed = ui.colours, command is not None and ui.area(key, rect, command)
    if filled or pointed:
        ui.box(rect, colours.text if filled else colours.hovered)
    draw_icon(ui, icon, rect.center, colours.panel if filled else colours.text if command else colours.line)
    if pointed and not ui.by_keyboard:  # or, under the focus, it would hide the legend for good
        at = (rect.centerx, rect.y - 24)
        board.draw_bubble(ui, say(f"replay.icon.{icon}"), at, colours.text, colours.panel, None, TAG)
