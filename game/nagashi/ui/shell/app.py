"""The window and its stack of scenes."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.rulesets import folder, ruleset_file
from nagashi.text.catalogue import say, set_language
from nagashi.text.names import error_message
from nagashi.text.seating import Seating, watch
from nagashi.ui.kit import canvas, dispatch, sound, surfaces, theme
from nagashi.ui.kit.controls import Command, Memory, Ui
from nagashi.ui.kit.job import Job
from nagashi.ui.kit.painter import Repainter
from nagashi.ui.shell.profile import Profile
from nagashi.ui.shell.routes import Routes
from nagashi.ui.shell.side_window import SideWindow, centred_on, fitting_size

SMALLEST = (1024, 640)
AWAKE_AFTER_INPUT = 0.15  # pygame_gui takes a few frames to show a caret or a selection
TOAST_SECONDS = 4
CHORES_PER_FRAME = 0.006  # seconds
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_ACTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_KEYS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
_INPUT = (*_ACTS, *_KEYS, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


class Scene:
    """A screen or a dialog. The app keeps a stack of them, and the top one takes the input."""

    overlay = False  # drawn over the scene below it
    private = False  # an overlay that goes to the side window, if there is one
    keys = "menus"  # its table in the key list
    work_per_frame = 0.008  # seconds

    def __init__(self, app: "App") -> None:
        self.app = app
        self.memory = Memory()
        # The players of a replay, which go with it to whatever it opens.
        self.watched: Seating | None = app.scene.watched if app.scenes else None
        self.job = Job(self.work_per_frame)  # runs while the scene is on top, and ends when it closes

    @property
    def animating(self) -> bool:
        """Whether to draw at the full frame rate. Otherwise the scene is drawn only after input."""
        return self.job.busy

    @property
    def unsaved(self) -> str:
        """A sentence about any work that leaving now would lose. The user is then asked first."""
        return ""

    def breathing(self) -> bool:
        """Whether something changes slowly even while nothing happens, and is drawn at a low rate."""
        return False

    def update(self, dt: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        """Paint everything and declare the controls."""
        raise NotImplementedError

    def store_unsaved(self) -> None:
        """Store whatever would be lost if the program stopped now."""

    def closed(self) -> None:
        """The scene has left the stack, by whatever way."""

    def back(self) -> None:
        """Esc."""
        self.app.pop()


class App:
    """The window: it holds the scenes, hands them events and draws them."""

    def __init__(self, profile: Profile, routes: Routes["App"], size: tuple[int, int] | None = None) -> None:
        # Without this Windows stretches the window on dense screens, and blurs it.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or a side window needs two clicks
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
        pygame.init()
        try:
            self.window = pygame.Window(
                "Nagashi", size or _opening_size(), resizable=True, allow_high_dpi=True
            )
        except (pygame.error, IndexError) as error:
            raise InputError("no_display", cause=pygame.get_error() or error) from error
        self.window.minimum_size = SMALLEST
        pygame.display.set_allow_screensaver(True)
        self.profile, self.routes = profile, routes
        self.scenes: list[Scene] = []
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.on_paste: Callable[[str], object] = lambda text: None
        self.on_frame: Command = lambda: None
        self.side: SideWindow | None = None
        self.display: int | None = None  # where the window is sent, away from where the user had it
        self.arrivals: dict[pygame.Window, tuple[int, float]] = {}  # on which display, and when
        self.flips = 0  # how often its picture has changed
        self.chores = Job(CHORES_PER_FRAME)  # goes on whichever scene is on top
        self.running = True
        self.time = 0.0
        self._awake_until = 1.0
        self._afterwards: list[Command] = []
        self._toast = ("", 0.0)
        self._look: object = None
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()
        self._placed: tuple[bool, int | None] = (False, None)
        self._own_position = self.window.position
        self._apply_settings()
        self.window.set_icon(surfaces.picture("icon.png"))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        """How long things take, against normal speed."""
        return SPEEDS[self.profile.settings.speed]

    @property
    def motion(self) -> float:
        """How long movement takes, against normal speed; 0 when nothing should move."""
        return 0 if self.profile.settings.reduced_motion else min(max(self.pace, 0.6 * bool(self.pace)), 1.25)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        watch(scene.watched)
        self.wake()

    def pop(self) -> None:
        self._keep(max(1, len(self.scenes) - 1))

    def switch(self, scene: Scene) -> None:
        """Take the place of the current scene."""
        self.pop()
        self.push(scene)

    def return_to(self, scene: Scene) -> None:
        self._keep(self.scenes.index(scene) + 1)

    def close(self, scene: Scene) -> None:
        """With whatever it has opened."""
        self._keep(self.scenes.index(scene))

    def _keep(self, count: int) -> None:
        while len(self.scenes) > count:
            scene = self.scenes.pop()
            scene.job.cancel()
            scene.closed()
        watch(self.scene.watched if self.scenes else None)
        self.wake()

    def home(self) -> None:
        self.return_to(self.scenes[0])

    def go_home(self, then: Command = lambda: None) -> None:
        """For whatever closes every scene, such as a dropped game."""

        def go() -> None:
            self.home()
            then()

        self.leave(self.scenes[1:], go)

    def quit(self) -> None:
        def stop() -> None:
            self.scenes = [scene for scene in self.scenes if not scene.unsaved]  # so that none stores it
            self.running = False

        self.leave(self.scenes, stop)

    def leave(self, scenes: Iterable[Scene], go: Command) -> None:
        """`go` closes these scenes, but not before the user has agreed to lose any unsaved work in them."""
        if at_stake := [scene for scene in scenes if scene.unsaved]:
            losses = "\n".join(scene.unsaved for scene in at_stake)
            self.routes.ask_to_discard(self, losses, partial(self.return_to, at_stake[-1]), go)
        else:
            go()

    def wake(self) -> None:
        self._awake_until = max(self._awake_until, self.time + AWAKE_AFTER_INPUT)

    def after_frame(self, command: Command) -> None:
        """For work that the picture need not wait for."""
        self._afterwards.append(command)

    def change_settings(self, **changes: Any) -> None:
        with self.reporting():
            self.profile.store(replace(self.profile.settings, **changes))

    def choose_rules(self, rules: Ruleset) -> None:
        if rules.id == ruleset_file.UNFILED:  # the settings could not find them again
            with self.reporting():
                rules = folder.filed(rules)
        self.profile.rules = rules
        self.change_settings(ruleset=rules.id)

    def sound(self, name: str) -> None:
        if self.profile.settings.sound:
            sound.play(name)

    def toast(self, message: str) -> None:
        self._toast = (message, self.time + TOAST_SECONDS)
        self.wake()

    def alert(self, message: str) -> None:
        self.routes.show_problem(self, message)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show bad input as a message, and carry on."""
        try:
            yield
        except InputError as error:
            self.alert(error_message(error))

    @property
    def busy(self) -> bool:
        """Whether the next frame must be drawn even if nothing happens."""
        return self.scene.animating or self.chores.busy or self.time <= self._awake_until

    def frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        """Let `dt` seconds pass, take the events and draw."""
        self.time += dt
        was_busy = self.busy
        if self._toast[0] and self.time > self._toast[1]:
            self.toast("")
        if self.profile.notices:
            self.alert(self.profile.notices.pop(0))
        with self.reporting():
            self.on_frame()
            scene = self.scene
            scene.update(dt)
            scene.job.advance()
            self.chores.advance()
        self._take(events)
        self._apply_settings()
        self._show(dt, was_busy)
        self._catch_up()

    def _catch_up(self) -> None:
        while self._afterwards:
            self._afterwards.pop(0)()

    def _show(self, dt: float, was_busy: bool) -> None:
        typing = self.ui.focused and self.ui.focused.entry  # its cursor blinks
        if was_busy or self.busy or typing or self.scene.breathing():
            self.ui.widgets.manager.update(dt)
            self._declare()
            if self._painter.finish():
                self.window.flip()
                self.flips += 1
        if self.side:
            self._declare_side()
            self.side.show()
        self._aim_input_method()

    def _aim_input_method(self) -> None:
        """It offers its candidates beside the text box. Without one it is off, or it would eat hotkeys."""
        ui, window = (
            (self.side.ui, self.side.window) if self.side and self._private else (self.ui, self.window)
        )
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

    def _take(self, events: Iterable[pygame.Event]) -> None:
        self._apply_settings()
        was_hotkey = False
        for event in events:
            # A letter that has just opened a screen must not also be typed there.
            if event.type == pygame.TEXTINPUT and was_hotkey:
                continue
            # An update, or the event before, may have changed the controls that this one acts on.
            if event.type in _ACTS:
                self._apply_settings()
                self._declare()
                self._declare_side()
            was_hotkey = event.type == pygame.KEYDOWN and not (self.ui.focused and self.ui.focused.entry)
            with self.reporting():
                self._handle(event)
            self.wake()

    def _handle(self, event: pygame.Event) -> None:
        window = getattr(event, "window", None) or self.window
        if event.type == pygame.WINDOWCLOSE and self.side:
            self.side.on_close(window)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.arrivals[window] = event.display_index, self.time
        elif event.type == pygame.WINDOWMOVED and self.side and window is self.side.window:
            self.side.moved_at = self.time
        elif event.type == pygame.WINDOWLEAVE and window is self.window:
            self.ui.pointer = pygame.Vector2(-1, -1)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            (self.side.painter if self.side and window is self.side.window else self._painter).forget()
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self.on_paste(event.text)
        elif event.type in _INPUT and not self._dispatch(event, window):
            if event.key == pygame.K_ESCAPE:
                self.scene.back()
            elif dispatch.asks_for_fullscreen(event):
                self.change_settings(fullscreen=not self.profile.settings.fullscreen)
            elif event.key == pygame.K_F1:
                self.routes.open_key_list(self)
            elif event.key == pygame.K_g:
                self.routes.open_glossary(self)
            elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
                self.on_paste(pygame.scrap.get_text())

    def _dispatch(self, event: pygame.Event, window: pygame.Window) -> bool:
        """Keys go to the top scene, whichever window has the focus. The pointer acts where it is."""
        if side := self.side:
            keyed, private = event.type in _KEYS, bool(self._private)
            if private if keyed else window is side.window:
                return dispatch.handle(side.ui, _in_pixels(event, side.ui, side.window))
            if private:
                return True
        return dispatch.handle(self.ui, _in_pixels(event, self.ui, self.window))

    @property
    def _private(self) -> list[Scene]:
        """The dialogs that the side window shows."""
        return [*takewhile(lambda scene: scene.private, reversed(self.scenes))][::-1] if self.side else []

    def _place(self, fullscreen: bool) -> None:
        was_fullscreen, was_on = self._placed
        self._placed = fullscreen, self.display
        if was_fullscreen:  # a fullscreen window cannot be moved
            self.window.set_windowed()
        if self.display != was_on:
            if was_on is None:
                self._own_position = self.window.position
            self.window.position = self._own_position if self.display is None else centred_on(self.display)
        if fullscreen:
            self.window.set_fullscreen(desktop=True)

    def _apply_settings(self) -> None:
        """Bring the window into line with its size and the settings."""
        settings = self.profile.settings
        set_language(settings.language)
        if (settings.fullscreen, self.display) != self._placed:
            self._place(settings.fullscreen)
        surface = self.window.get_surface()
        # Fullscreen gives a new, blank surface even where the size stays the same.
        look = (surface.size, self._placed, settings.theme, settings.text_size, settings.tile_labels)
        if look == self._look:
            self._painter.surface = surface
            return
        by_keyboard = self._look is not None and self.ui.by_keyboard
        canvas.forget_sizes()
        text_scale = theme.TEXT_SCALES[settings.text_size]
        self._painter: Repainter = Repainter(surface)
        self.ui: Ui = Ui(self._painter, theme.palette(settings.theme), text_scale, settings.tile_labels)
        self.ui.links.open = partial(self.routes.open_term, self)
        self.ui.links.cite = partial(self.routes.open_sources, self)
        self.ui.widgets.on_full = lambda limit: self.toast(say("dialog.box_full", limit=limit))
        self.ui.by_keyboard, self._look = by_keyboard, look
        self.wake()

    def _declare(self) -> None:
        """Have the scenes name their controls and their strokes, of which none is painted yet."""
        ui, settings = self.ui, self.profile.settings
        ui.aids = canvas.Aids(settings.dora_tint, settings.tsumogiri_marks)
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        self._painter.begin()
        self._draw_scenes(ui, self.scenes[lowest : len(self.scenes) - len(self._private)])
        if not self.side:
            self._draw_toast(ui)

    def _declare_side(self) -> None:
        if side := self.side:
            side.begin(live=not self._private)
            self._draw_scenes(side.ui, self._private)
            self._draw_toast(side.ui)

    def _draw_scenes(self, ui: Ui, scenes: Iterable[Scene]) -> None:
        for scene in scenes:
            ui.begin(scene.memory, live=scene is self.scene)
            scene.draw(ui)
        ui.end()

    def _draw_toast(self, ui: Ui) -> None:
        if message := self._toast[0]:
            box = FRect(0, 18, min(1200, ui.text_width(message, theme.LABEL) + 48), 48)
            box.centerx = ui.bounds.centerx
            ui.box(box, ui.colours.text)
            ui.text(message, box.center, theme.LABEL, ui.colours.panel, "center", box.w - 32)


def _opening_size() -> tuple[int, int]:
    width, height = fitting_size(0, 0.85)
    return max(SMALLEST[0], width), max(SMALLEST[1], height)


def _in_pixels(event: pygame.Event, ui: Ui, window: pygame.Window) -> pygame.Event:
    """On a dense screen the pointer is measured in points, of which each is several pixels."""
    if hasattr(event, "pos"):
        event.pos = pygame.Vector2(event.pos) * ui.surface.width / window.size[0]
    return event
