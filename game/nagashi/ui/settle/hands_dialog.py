"""Any hand that was shown at the end, large: every reading of its wait, or what it lacks."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.ui.kit.blocks import Block, Card, Drawn, Text
from nagashi.ui.kit.buttons import segments
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.hand_sets import HandSets
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog
from nagashi.ui.table.ended import EndedTable

TILE = 54


class HandsDialog(Dialog):
    width = 1120

    def __init__(self, app: App, table: EndedTable, seat: int) -> None:
        super().__init__(app, say("result.hands.title"))
        self.table, self.seat = table, seat
        self.first_focus = ("seat", seat)

    def content(self, ui: Ui) -> Sequence[Block]:
        readings = self.table.readings[self.seat]
        return [
            Drawn(44, self._draw_seats),
            Text(self.table.remark_on(self.seat)),
            Card([HandSets(reading, TILE, with_fu=True) for reading in readings], gap=12),
        ]

    def _draw_seats(self, ui: Ui, rect: FRect) -> None:
        labels = {seat: self.table.names.label(seat) for seat in self.table.readings}
        choose = partial(setattr, self, "seat")
        segments(ui, "seat", rect, labels, self.seat, choose)
        for index, seat in enumerate(labels):
            ui.hotkey(pygame.K_1 + index, partial(choose, seat))
