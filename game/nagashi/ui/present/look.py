"""The projector's colours and sizes, which the window uses for as long as the presenter is open."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from nagashi.files.settings import Settings
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.dispatch import key_at
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.profile import Profile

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


class _RoomProfile(Profile):
    """Stands in for the user's profile, so that no setting changed meanwhile can reach the disk."""

    def __init__(self, own: Profile) -> None:
        self.notices, self.rules, self._seed = own.notices, own.rules, None
        self.settings = replace(
            own.settings,
            fullscreen=True,
            theme="light",
            text_size="largest",
            tile_labels=True,
            all_lamps=True,
        )

    def store(self, settings: Settings) -> None:
        self.settings = settings


class ProjectorScene(Scene):
    """A scene that switches the window to the projector's look from `enter` until it is closed."""

    def enter(self) -> None:
        app = self.app
        self._own = app.profile, app.on_drop, app.on_paste
        if not isinstance(app.profile, _RoomProfile):
            app.profile, app.on_drop, app.on_paste = _RoomProfile(app.profile), self._drop, lambda text: None
        app.push(self)

    def closed(self) -> None:
        self.app.profile, self.app.on_drop, self.app.on_paste = self._own

    def _drop(self, path: Path) -> None:
        """A file opens for the user, and not for the room."""
        self.app.close(self)
        self.app.on_drop(path)


class Blank(Scene):
    """A black screen. The press that ends it does nothing else."""

    keys = "presenter"

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.bounds, "#000000")
        ui.on_empty_click = self.back
        ui.hotkey((*BLANKING_KEYS, *FORWARD_KEYS, *BACK_KEYS, pygame.K_RETURN, pygame.K_F5), self.back)


def offer_blanking(app: App, ui: Ui) -> None:
    ui.hotkey(BLANKING_KEYS, lambda: app.push(Blank(app)))
