"""Works the real app as a person would: by posting mouse and key events, and reading what is drawn."""

import math
from concurrent.futures import wait

import pygame
from msgspec.structs import replace

from nagashi.engine.events import Move
from nagashi.files.settings import load_settings, save_settings
from nagashi.ui.kit.controls import Ui
from nagashi.ui.main import launch
from nagashi.ui.play.table_scene import TableScene

FRAME = 1 / 30


def _declared_once(area):
    def declare(ui, key, *rest, **more):
        assert key not in ui.controls, f"two controls have the key {key!r}, so the first is dead"
        return area(ui, key, *rest, **more)

    return declare


Ui.area = _declared_once(Ui.area)


class Driver:
    def __init__(self, size=(1024, 640), file=None, seed=1, **settings):
        save_settings(replace(load_settings(), **{"welcomed": True, **settings}))
        self.app = launch.start(file=file, seed=seed, size=size)
        pygame.event.clear()
        self.tick()

    def close(self):
        self.app.home()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def controls(self):
        return self.app.ui.controls

    def tick(self, seconds=FRAME):
        if isinstance(self.scene, TableScene):  # so that a busy machine takes no more frames over a move
            self.scene.job.seconds = math.inf
            self.await_save()
        self.app.frame(pygame.event.get(), seconds)

    def await_save(self):
        if isinstance(self.scene, TableScene) and (writing := self.scene.autosave._writing):
            wait([writing])

    def glance(self):
        """Declare the controls and paint nothing, which keeps the way to a screen cheap."""
        self.app._apply_settings()
        self.app._declare()
        self.app._catch_up()

    def skip(self, seconds):
        """A frame with only a glance at its picture."""
        self.await_save()
        scene = self.scene
        scene.update(seconds)
        scene.job.advance()
        self.glance()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.tick()

    def until(self, condition, seconds=0.1, frames=3000):
        for _ in range(frames):
            if condition():
                return
            self.tick(seconds)
        raise AssertionError(f"still waiting on {type(self.scene).__name__}")

    def reach(self, scene_type):
        self.until(lambda: isinstance(self.scene, scene_type))
        self.tick()
        return self.scene

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def hover(self, key):
        """Scrolls with the wheel until the control is in view."""
        for direction in [1] * 40 + [-1] * 120:
            control = self.controls.get(key)
            if control and control.contains(pygame.Vector2(control.rect.center)):
                position = tuple(round(axis * self.app.ui.scale) for axis in control.rect.center)
                self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
                return position
            self.post(pygame.MOUSEWHEEL, x=0, y=direction)
        raise AssertionError(f"no control {key!r} among {list(self.controls)}")

    def click(self, *keys):
        for key in keys:
            position = self.hover(key)
            self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
            self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)

    def text(self):
        """Everything that is written on the screen, with wrapped lines joined again."""
        ui, written = self.app.ui, []
        draw_text, draw_button = ui.text, ui.button
        ui.text = lambda text, *rest, **more: (written.append(text), draw_text(text, *rest, **more))[1]
        ui.button = lambda key, rect, label, *rest, **more: (
            written.append(label),
            draw_button(key, rect, label, *rest, **more),
        )[1]
        ui.part = lambda name, draw, *facts: draw(ui, *facts)  # or a still part would not be written again
        self.app.wake()
        self.tick(0)
        del ui.text, ui.button, ui.part
        return " ".join(written)

    def screenshot(self, path):
        self.app.wake()
        self.tick(0)
        pygame.image.save(self.app.ui.surface, path)

    def stale_pixels(self):
        """How many differ from what painting the last frame afresh gives."""
        painter = self.app.ui.painter
        painter.finish()
        shown = painter.surface.copy()
        painter.surface.fill("magenta")
        painter.forget()
        painter.finish()
        same = pygame.mask.from_threshold(shown, 0, (1, 1, 1, 255), painter.surface).count()
        return shown.width * shown.height - same

    def await_decision(self):
        """Returns False if the hand ends first."""
        self.until(lambda: not isinstance(self.scene, TableScene) or self.scene.deciding)
        self.tick()
        return isinstance(self.scene, TableScene)

    def hand(self):
        """The tiles of the hand that can be discarded now, by their control's key."""
        table = self.scene.table
        tiles = table.own_hand(table.geometry(self.app.ui.bounds))
        return {("tile", p.order): p.tile for p in tiles if ("tile", p.order) in self.controls}

    def keep_clean(self):
        """Play the hand out with the mouse, discarding terminals and honours while there are any."""
        while self.await_decision():
            if move := next((move for move in (Move.PASS, Move.TENPAI) if move in self.controls), None):
                self.click(move)
            else:
                hand = self.hand()
                self.click(max(hand, key=lambda key: hand[key].is_terminal_or_honor))
