"""The replay viewer: any moment of a game on the real table, from any seat."""

from functools import partial

import pygame
from pygame import FRect

from nagashi.text import say
from nagashi.text.replay import player_names
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.replay import steering
from nagashi.ui.replay.panel import draw_tab
from nagashi.ui.replay.viewer import Tab, Viewer


class ReplayScene(Viewer):
    keys = "replay"

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        self._draw_table(ui, area)
        body = steering.draw_head(ui, body, self)
        tabs, body = layout.cut_top(body, 38, 14)
        layout.segments(
            ui, "tab", tabs, {tab: say(f"replay.tab.{tab}") for tab in Tab}, self.tab, self.show_tab
        )
        player, body = layout.cut_bottom(body, steering.player_height(self.replay.line.rules.seats), 14)
        ui.prefer("play")
        draw_tab(ui, body, self)
        steering.draw_player(ui, player, self)
        self._draw_footer(ui, footer)
        steering.declare_keys(ui, self)

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        line, geometry = self.replay.line, self.table.geometry(area)
        captions = dict(enumerate(player_names(self.replay, line)))
        if line.seat is not None:
            captions[line.seat] = "" if line.seat == self.viewer else say("replay.own_seat")
        self.table.captions = captions
        self.table.shown = range(line.rules.seats) if self.hands_shown else ()
        self.hand.draw(ui, geometry, False)
        for seat in range(line.rules.seats):
            plate = geometry.plate(seat)
            if ui.area(("plate", seat), plate, partial(self.view_from, seat), focusable=False):
                ui.box(plate, None, ui.colours.focus)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        back, more, play = layout.columns(rect, (1, 1, 2), 6)
        ui.button("back", back, say("button.back"), self.back)
        ui.button("more", more, say("button.more"), self.more, hotkey=pygame.K_m)
        ui.button(
            "play_from_here", play, say("replay.play_from_here"), self.offer_seat, "primary", pygame.K_p
        )
