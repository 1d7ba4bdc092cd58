"""A second window, for what only the person at the keyboard should see."""

from collections.abc import Callable

import pygame

from nagashi.ui.kit import theme
from nagashi.ui.kit.controls import Memory, Ui
from nagashi.ui.kit.painter import Repainter


def centred_on(display: int) -> tuple[int, int]:
    """SDL takes a display's number in the low bits of "centred"."""
    return (pygame.WINDOWPOS_CENTERED | display,) * 2


def fitting_size(display: int, share: float) -> tuple[int, int]:
    """16:9 over this share of a display."""
    desktop = pygame.display.get_desktop_sizes()[display]
    width = share * min(desktop[0], desktop[1] * 16 / 9)
    return round(width), round(width * 9 / 16)


class SideWindow:
    """`draw` paints it. `on_close` hears which of the two windows the user has asked to close."""

    def __init__(
        self,
        title: str,
        display: int,
        colours: theme.Palette,
        draw: Callable[[Ui], object],
        on_close: Callable[[pygame.Window], object],
    ) -> None:
        self.window = pygame.Window(
            title, fitting_size(display, 0.92), centred_on(display), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = (640, 400)
        self.draw, self.on_close, self.memory = draw, on_close, Memory()
        self.painter = Repainter(self.window.get_surface())
        self.ui = Ui(self.painter, colours)
        self._size = self.painter.surface.size
        self.moved_at: float | None = None

    def overlaps(self, other: pygame.Window) -> bool:
        return pygame.Rect(self.window.position, self.window.size).colliderect(other.position, other.size)

    def begin(self, live: bool) -> None:
        """Start a frame with its own picture, over which dialogs may follow."""
        self.painter.surface = surface = self.window.get_surface()
        if surface.size != self._size:
            self._size, self.ui = surface.size, Ui(self.painter, self.ui.colours)
            self.painter.forget()
        self.painter.begin()
        self.ui.begin(self.memory, live)
        self.ui.rest_focus()  # the keys are the main window's
        self.draw(self.ui)

    def show(self) -> None:
        if self.painter.finish():
            self.window.flip()
