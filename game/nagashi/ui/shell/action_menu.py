"""What a screen offers beyond the four buttons under its panel."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.ui.kit.blocks import Block, Drawn
from nagashi.ui.kit.buttons import Button, list_row
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog


class ActionMenu(Dialog):
    """Each row shows its key, which also works while the menu is shut."""

    width = 560
    private = True

    def __init__(self, app: App, actions: Sequence[Button]) -> None:
        super().__init__(app, say("button.more"))
        self.actions, self.keys = actions, app.scene.keys
        self.first_focus = actions[0].key

    def content(self, ui: Ui) -> Sequence[Block]:
        return [Drawn(52, partial(self._draw_row, action)) for action in self.actions]

    def _draw_row(self, action: Button, ui: Ui, rect: FRect) -> None:
        choose, inner = partial(self.choose, action.command), rect.inflate(-36, 0)
        list_row(ui, action.key, rect, choose)
        ui.text(action.label, inner.midleft, HEADING, within=inner.w - 70)
        if action.hotkey:
            ui.hotkey(action.hotkey, choose)
            ui.text(
                pygame.key.name(action.hotkey).title(), inner.midright, SMALL, ui.colours.muted, "midright"
            )
