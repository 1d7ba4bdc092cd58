"""Which display the room sees, and the speaker's desk on another."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pygame

from nagashi.files.present.presenting import Presenting, load_presenting, presenting_path, save_presenting
from nagashi.text.catalogue import say
from nagashi.ui.kit import theme
from nagashi.ui.present.desk import Desk
from nagashi.ui.shell.app import App
from nagashi.ui.shell.side_window import SideWindow

SETTLING_SECONDS = 1  # a window that changes display is reported on each of them in turn


class Projector:
    """Made before the presenter's look is put on, so that the desk keeps the user's own colours."""

    def __init__(self, app: App) -> None:
        self.app, self.desk = app, Desk(app, self._swap)
        path = presenting_path()
        stored = app.profile.load_or_set_aside(path, load_presenting)
        self.memory, self._may_store = stored or Presenting(), stored is not None or not path.exists()
        self._colours = theme.palette(app.profile.settings.theme)
        self._writer = ThreadPoolExecutor(1)  # one, which keeps the writes in order
        self.displays: list[tuple[int, int]] = []

    def begin(self) -> None:
        self.app.on_frame = self._follow_displays
        pygame.display.set_allow_screensaver(False)
        self._follow_displays()

    def end(self) -> None:
        self._writer.submit(lambda: None).result()  # the list of talks is about to read the bookmark
        self._close_desk()
        self.app.windows.display, self.app.on_frame = None, lambda: None
        pygame.display.set_allow_screensaver(True)

    def store(self) -> None:
        """Beside the window. A failure is dropped: a full disk is no reason to interrupt a talk."""
        if self._may_store:
            self._writer.submit(save_presenting, deepcopy(self.memory))

    def choose(self, display: int) -> None:
        self.memory.display = display
        self.store()
        self._arrange()

    def show_desk(self, shown: bool) -> None:
        """With the desk the slides return to the room's display, so that the notes never land there."""
        self._arrange() if shown else self._close_desk()

    @property
    def room_display(self) -> int:
        """The one that was chosen, or else the last."""
        last, chosen = len(pygame.display.get_desktop_sizes()) - 1, self.memory.display
        return last if chosen is None else min(chosen, last)

    @property
    def _laptop(self) -> int:
        return 0 if self.app.windows.display else 1

    def _swap(self) -> None:
        self.choose(self._laptop)

    def _follow_displays(self) -> None:
        displays = pygame.display.get_desktop_sizes()
        plugged, self.displays = len(displays) != len(self.displays), displays
        if plugged:
            self._arrange()
        # A display that is switched off may stay listed, while its window is moved onto the other's.
        app = self.app
        for window, (display, since) in list(app.windows.arrivals.items()):
            astray = (display == app.windows.display) != (window is app.window)
            if app.windows.side and astray and app.time - since > SETTLING_SECONDS:
                self._closed(window)
        # Some desktops push only its edge there, which is reported as a mere move.
        if (
            (side := app.windows.side)
            and side.moved_at is not None
            and app.time - side.moved_at > SETTLING_SECONDS
        ):
            side.moved_at = None
            if app.profile.settings.fullscreen and side.overlaps(app.window):
                self._close_desk()

    def _arrange(self) -> None:
        several = len(self.displays) > 1
        self.app.windows.display = self.room_display if several else None
        self._close_desk()
        if several:
            title = say("desk.title")
            self.app.windows.side = SideWindow(
                title, self._laptop, self._colours, self.desk.draw, self._closed
            )

    def _closed(self, window: pygame.Window) -> None:
        """The talk goes on, on the display that is left."""
        if window is self.app.window:
            self.app.windows.display = self._laptop
        self._close_desk()

    def _close_desk(self) -> None:
        if side := self.app.windows.side:
            self.app.windows.side = None
            side.window.destroy()
        self.app.windows.arrivals.clear()
        self.app.wake()
