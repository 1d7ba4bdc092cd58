"""The stack of scenes, and the frame that updates them, hands them events and draws them."""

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
from nagashi.text.seating import Seating, set_watched
from nagashi.ui.kit import canvas, dispatch, sound, theme
from nagashi.ui.kit.controls import Command, Memory, Ui
from nagashi.ui.kit.job import Job
from nagashi.ui.shell.profile import Profile
from nagashi.ui.shell.routes import Routes
from nagashi.ui.shell.windows import KEY_EVENTS, Windows

AWAKE_AFTER_INPUT = 0.15  # pygame_gui takes a few frames to show a caret or a selection
TOAST_SECONDS = 4
CHORES_PER_FRAME = 0.006  # seconds
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_ACTS = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_INPUT = (*_ACTS, *KEY_EVENTS, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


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
    """What a scene is given: the stack that it is on, the profile and the windows."""

    def __init__(
        self, profile: Profile, load_routes: Callable[[], Routes["App"]], size: tuple[int, int] | None = None
    ) -> None:
        self.windows = Windows(size)
        self.profile, self.load_routes = profile, load_routes
        self.scenes: list[Scene] = []
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.on_paste: Callable[[str], object] = lambda text: None
        self.on_frame: Command = lambda: None
        self.chores = Job(CHORES_PER_FRAME)  # goes on whichever scene is on top
        self.running = True
        self.time = 0.0
        self._awake_until = 1.0
        self._afterwards: list[Command] = []
        self._toast = ("", 0.0)
        self._apply_settings()

    @property
    def routes(self) -> Routes["App"]:
        return self.load_routes()

    @property
    def window(self) -> pygame.Window:
        return self.windows.main

    @property
    def ui(self) -> Ui:
        return self.windows.ui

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
        set_watched(scene.watched)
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
        set_watched(self.scene.watched if self.scenes else None)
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
            self.chores.advance()  # first, so that a new one does not begin in the frame that opens a screen
            self.on_frame()
            scene = self.scene
            scene.update(dt)
            scene.job.advance()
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
            self.ui.widgets.update(dt)
            self._declare()
            self.windows.show()
        if side := self.windows.side:
            self._declare_side()
            side.show()
        self.windows.aim_input_method(bool(self._private))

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
        self.windows.note(event, self.time)
        if event.type == pygame.WINDOWCLOSE and self.windows.side:
            self.windows.side.on_close(self.windows.window_of(event))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self.on_paste(event.text)
        elif event.type in _INPUT and not self.windows.dispatch(event, bool(self._private)):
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

    @property
    def _private(self) -> list[Scene]:
        """The dialogs that the side window shows."""
        on_top = takewhile(lambda scene: scene.private, reversed(self.scenes))
        return [*on_top][::-1] if self.windows.side else []

    def _apply_settings(self) -> None:
        set_language(self.profile.settings.language)
        if self.windows.follow(self.profile.settings):
            self.ui.links.open = lambda term, rules: self.routes.open_term(self, term, rules)
            self.ui.links.cite = lambda citations: self.routes.open_sources(self, citations)
            self.ui.widgets.on_full = lambda limit: self.toast(say("dialog.box_full", limit=limit))
            self.wake()

    def _declare(self) -> None:
        """Have the scenes name their controls and their strokes, of which none is painted yet."""
        ui, settings = self.ui, self.profile.settings
        ui.aids = canvas.Aids(settings.dora_tint, settings.tsumogiri_marks)
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        self.windows.painter.begin()
        self._draw_scenes(ui, self.scenes[lowest : len(self.scenes) - len(self._private)])
        if not self.windows.side:
            self._draw_toast(ui)

    def _declare_side(self) -> None:
        if side := self.windows.side:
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
