"""The keys that a presenter's clicker sends, and the black screen that one of them brings."""

import pygame

from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.dispatch import key_at
from nagashi.ui.shell.app import App, Scene

# A clicker sends a key's place on an American keyboard, which another layout reads as something else.
BLANKING_KEYS = (
    pygame.K_b,
    pygame.K_PERIOD,
    pygame.K_KP_PERIOD,
    key_at(pygame.KSCAN_B),
    key_at(pygame.KSCAN_PERIOD),
)
FORWARD_KEYS = (pygame.K_PAGEDOWN, pygame.K_SPACE, pygame.K_RIGHT, pygame.K_DOWN)
BACK_KEYS = (pygame.K_PAGEUP, pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_UP)


class Blank(Scene):
    """A black screen. The press that ends it does nothing else."""

    keys = "presenter"

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.bounds, "#000000")
        ui.on_empty_click = self.back
        ui.hotkey((*BLANKING_KEYS, *FORWARD_KEYS, *BACK_KEYS, pygame.K_RETURN, pygame.K_F5), self.back)


def offer_blanking(app: App, ui: Ui) -> None:
    ui.hotkey(BLANKING_KEYS, lambda: app.push(Blank(app)))
