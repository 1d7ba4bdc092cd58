"""Taking a seat to play on, a recorded result that differs from ours, and getting a Mahjong Soul record."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.text.replay import place_name, seating_of
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.hands import ReplayHand
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Card, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import BODY, LABEL, SMALL
from nagashi.ui.replay.cards import disagreement
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog, Message


class TakeSeat(Dialog):
    width = 720

    def __init__(self, app: App, replay: Replay, seat: int, play: Callable[[int, Level], object]) -> None:
        self.replay, self.seat, self.level = replay, seat, app.profile.settings.level
        buttons = [
            (say("button.cancel"), None),
            (say("replay.take.start"), lambda: play(self.seat, self.level)),
        ]
        super().__init__(app, say("replay.play_from_here"), buttons)

    def content(self, ui: Ui) -> Sequence[Block]:
        hand, seating = self.replay.hand, seating_of(self.replay.line, self.replay.claimed)
        seats = {seat: seating.names[seat] for seat in hand.position.from_east}
        levels = {level: say(f"level.{level}") for level in Level}
        place = place_name(hand, hand.still_open(self.replay.moment_index))
        seat, level = partial(setattr, self, "seat"), partial(setattr, self, "level")
        return [
            Text(say("replay.take.lead", you=self.seat == seating.own, place=place, name=seats[self.seat])),
            cards.choice(say("replay.take.seat"), seats, self.seat, seat, "seat", 0.24),
            cards.choice(say("new_game.opponents"), levels, self.level, level, "level", 0.24),
            Text(say("replay.take.about"), SMALL, ui.colours.muted),
        ]


class MahjongSoulGuide(Dialog):
    width = 1040
    GUIDE = "https://github.com/Equim-chan/mjai-reviewer/blob/master/mjsoul.adoc"

    def __init__(self, app: App) -> None:
        buttons = [(say("majsoul.copy"), self._copy_address), (say("button.close"), None)]
        super().__init__(app, say("majsoul.title"), buttons)

    def content(self, ui: Ui) -> Sequence[Block]:
        def card(name: str) -> Card:
            title, steps = say(f"majsoul.{name}.title"), say(f"majsoul.{name}.steps")
            return Card([Text(title, LABEL, linked=False), Text(steps, SMALL, linked=False)], gap=4)

        caution = Text(say("majsoul.caution"), SMALL, ui.colours.muted, linked=False)
        return [Text(say("majsoul.lead"), linked=False), card("script"), card("newer"), caution]

    def _copy_address(self) -> None:
        pygame.scrap.put_text(self.GUIDE)
        self.app.toast(say("majsoul.copied"))


class Disagreement(Dialog):
    width = 720

    def __init__(self, app: App, hand: ReplayHand) -> None:
        super().__init__(app, say("replay.differs"), [(say("replay.see_ours"), None)])
        self.hand = hand

    def content(self, ui: Ui) -> Sequence[Block]:
        ours = say("replay.ours_follows", rules=self.hand.played.rules.name)
        return [*disagreement(ui, self.hand, BODY), Text(ours, SMALL, ui.colours.muted)]


class ExportChoice(Message):
    width = 860  # for four buttons, and a line about each format
