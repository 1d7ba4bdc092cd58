"""The main window and any side window: their places and sizes, and which of them an event is for."""

import os

import pygame

from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.settings import Settings
from nagashi.ui.kit import dispatch, theme
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.painter import Repainter
from nagashi.ui.kit.sized import forget_sizes
from nagashi.ui.shell.side_window import SideWindow, centred_on, fitting_size

SMALLEST = (1024, 640)
KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Windows:
    """Knows no scene. Where a method takes `private`, that says that the top one is in the side window."""

    painter: Repainter  # of the main window, as is `ui`; `follow` makes both
    ui: Ui

    def __init__(self, size: tuple[int, int] | None) -> None:
        # Without this Windows stretches the window on dense screens, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or a side window needs two clicks
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
        pygame.init()
        try:
            self.main = pygame.Window("Nagashi", size or _opening_size(), resizable=True, allow_high_dpi=True)
        except (pygame.error, IndexError) as error:
            raise InputError("no_display", cause=pygame.get_error() or error) from error
        self.main.minimum_size = SMALLEST
        self.main.set_icon(pygame.image.load(paths.bundled("assets", "icon.png")))
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()
        self.side: SideWindow | None = None
        self.display: int | None = None  # where the main window is sent, away from where the user had it
        self.arrivals: dict[pygame.Window, tuple[int, float]] = {}  # on which display, and when
        self.flips = 0  # how often the main window's picture has changed
        self._windowed_size: tuple[int, int] | None = None
        self._look: object = None
        self._typing_at: pygame.Rect | None = None
        self._placed: tuple[bool, int | None] = (False, None)
        self._own_position = self.main.position

    def follow(self, settings: Settings) -> bool:
        """Bring the main window into line with its size and the settings. Returns whether `ui` is new."""
        if (settings.fullscreen, self.display) != self._placed:
            self._place(settings.fullscreen)
        surface = self.main.get_surface()
        # Fullscreen gives a new, blank surface even where the size stays the same.
        look = (surface.size, self._placed, settings.theme, settings.text_size, settings.tile_labels)
        if look == self._look:
            self.painter.surface = surface
            return False
        # Fullscreen forgets nothing: a talk has been rehearsed at its size, and the window will return.
        if not settings.fullscreen and surface.size != self._windowed_size:
            self._windowed_size = surface.size
            forget_sizes()
        by_keyboard = self._look is not None and self.ui.by_keyboard
        self.painter = Repainter(surface)
        self.ui = _ui_of(self.painter, settings)
        self.ui.by_keyboard, self._look = by_keyboard, look
        return True

    def foreseen(self, settings: Settings, display: int) -> Ui:
        """A stand-in for the `ui` that the main window will have when it fills this display."""
        density = self.ui.surface.width / self.main.size[0]
        size = pygame.Vector2(pygame.display.get_desktop_sizes()[display]) * density
        return _ui_of(Repainter(pygame.Surface(size)), settings)

    def _place(self, fullscreen: bool) -> None:
        was_fullscreen, was_on = self._placed
        self._placed = fullscreen, self.display
        if was_fullscreen:  # a fullscreen window cannot be moved
            self.main.set_windowed()
        if self.display != was_on:
            if was_on is None:
                self._own_position = self.main.position
            self.main.position = self._own_position if self.display is None else centred_on(self.display)
        if fullscreen:
            self.main.set_fullscreen(desktop=True)

    def show(self) -> None:
        """Put on screen what has been declared for the main window."""
        if self.painter.finish():
            self.main.flip()
            self.flips += 1

    def note(self, event: pygame.Event, time: float) -> None:
        """Take in what has happened to a window itself."""
        window = self.window_of(event)
        side = self.side if self.side and window is self.side.window else None
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self.arrivals[window] = event.display_index, time
        elif event.type == pygame.WINDOWMOVED and side:
            side.moved_at = time
        elif event.type == pygame.WINDOWLEAVE and window is self.main:
            self.ui.pointer = pygame.Vector2(-1, -1)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            (side or self).painter.forget()

    def window_of(self, event: pygame.Event) -> pygame.Window:
        return getattr(event, "window", None) or self.main

    def dispatch(self, event: pygame.Event, private: bool) -> bool:
        """Keys go to the top scene, whichever window has the focus. The pointer acts where it is."""
        if side := self.side:
            if private if event.type in KEY_EVENTS else self.window_of(event) is side.window:
                return dispatch.handle(side.ui, _in_pixels(event, side.ui, side.window))
            if private:
                return True
        return dispatch.handle(self.ui, _in_pixels(event, self.ui, self.main))

    def aim_input_method(self, private: bool) -> None:
        """It offers its candidates beside the text box. Without one it is off, or it would eat hotkeys."""
        ui, window = (self.side.ui, self.side.window) if self.side and private else (self.ui, self.main)
        area = None
        if entry := ui.widgets.typing:
            area = pygame.Rect([pixels * window.size[0] / ui.surface.width for pixels in entry.rect])
        if area == self._typing_at:
            return
        self._typing_at = area
        if area:
            pygame.key.set_text_input_rect(area)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()


def _ui_of(painter: Repainter, settings: Settings) -> Ui:
    text_scale = theme.TEXT_SCALES[settings.text_size]
    return Ui(painter, theme.palette(settings.theme), text_scale, settings.tile_labels)


def _opening_size() -> tuple[int, int]:
    width, height = fitting_size(0, 0.85)
    return max(SMALLEST[0], width), max(SMALLEST[1], height)


def _in_pixels(event: pygame.Event, ui: Ui, window: pygame.Window) -> pygame.Event:
    """On a dense screen the pointer is measured in points, of which each is several pixels."""
    if hasattr(event, "pos"):
        event.pos = pygame.Vector2(event.pos) * ui.surface.width / window.size[0]
    return event
