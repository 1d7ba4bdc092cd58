"""The teams' scores, across the whole screen."""

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import LABEL, Style
from nagashi.ui.present import clicker
from nagashi.ui.shell.app import App, Scene

HEADING, WORDS = Style(60, bold=True), Style(48, bold=True)


class Scoreboard(Scene):
    """The `final` one stays, however often the clicker steps on."""

    keys = "presenter"

    def __init__(self, app: App, scores: list[int], final: bool, stop: Command) -> None:
        super().__init__(app)
        self.scores, self.final, self.stop = scores, final, stop

    def draw(self, ui: Ui) -> None:
        colours, best = ui.colours, max(self.scores)
        ui.fill(ui.bounds, colours.panel)
        band, body = layout.cut_top(ui.bounds, 150, 0)
        ui.felt(band)
        ui.text(
            say("room.final_scores" if self.final else "room.scores"), band.center, HEADING, anchor="center"
        )
        body = body.inflate(-160, -60)
        pitch = min(170, body.h / len(self.scores))
        top = body.centery - pitch * len(self.scores) / 2
        for place, team in enumerate(sorted(range(len(self.scores)), key=lambda team: -self.scores[team])):
            name, rest = layout.cut_left(FRect(body.x, top + place * pitch + 10, body.w, pitch - 20), 290)
            score = self.scores[team]
            ui.text(say("room.team", number=team + 1), name.midleft, WORDS, within=name.w)
            bar = FRect(rest.topleft, (max(12, (rest.w - 230) * score / max(best, 1)), rest.h))
            ui.box(bar, colours.gold_fill if score == best > 0 else colours.bar, radius=6)
            ui.text(say("room.points", count=score), (bar.right + 20, bar.centery), WORDS, within=210)
        if self.final:
            ui.text(say("room.way_out"), (body.centerx, body.bottom), LABEL, colours.muted, "center")
        ui.hotkey(pygame.K_q, self.stop)
        ui.on_empty_click = self.back
        ui.hotkey((*clicker.BACK_KEYS, pygame.K_t, *(() if self.final else clicker.FORWARD_KEYS)), self.back)
        clicker.offer_blanking(self.app, ui)
