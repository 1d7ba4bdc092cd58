"""pygame_gui's widgets, kept alive for as long as a scene goes on declaring them."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar, cast

import pygame
import pygame_gui
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.elements import UIButton, UITextEntryLine

from nagashi.ui.kit import surfaces, typeset
from nagashi.ui.kit.theme import BUTTON_SIZES, RADIUS, ButtonStyle, Palette, widget_theme
from nagashi.ui.kit.typed_text import on_one_line

W = TypeVar("W", bound=UIElement)
SHAPES_KEPT = 160


class _RecentShapes(SurfaceCache):
    """pygame_gui packs every shape into sheets for ever, which gets slower and larger with each one."""

    def update(self) -> None:
        shapes = self.cache_short_term_lookup
        while len(shapes) > SHAPES_KEPT:
            del shapes[next(iter(shapes))]


class _Rounded(UIElement):
    """Themed square, with its corners cut here: pygame_gui's take 3 ms to draw, and have a dark fringe."""

    radius = 0

    def on_fresh_drawable_shape_ready(self) -> None:
        super().on_fresh_drawable_shape_ready()  # type: ignore[no-untyped-call]
        if self.image:
            mask = surfaces.rounded(self.image.size, "#ffffff", self.radius)
            self.image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


class _Button(_Rounded, UIButton):
    def __init__(
        self, area: pygame.Rect, text: str, manager: pygame_gui.UIManager, look: ObjectID, radius: int
    ) -> None:
        self.radius = radius
        UIButton.__init__(self, area, text, manager, object_id=look)


class _Entry(_Rounded, UITextEntryLine):
    def __init__(self, area: pygame.Rect, manager: pygame_gui.UIManager, radius: int, limit: int) -> None:
        self.radius, self.limit = radius, limit
        UITextEntryLine.__init__(self, area, manager)
        self.on_fresh_drawable_shape_ready()

    def insert(self, text: str) -> bool:
        """In place of the selection. Returns whether all of it fits.

        pygame_gui's own would silently drop an emoji, and all of a paste that is too long.
        """
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        before, after = self.text[:start], self.text[end:]
        room = self.limit - len(before) - len(after)
        if text[:room]:
            self.select_range = [0, 0]
            self.set_text(before + text[:room] + after)
            self.edit_position = start + len(text[:room])
            self.cursor_has_moved_recently = True
        return len(text) <= room

    def unfocus(self) -> None:
        """pygame_gui leaves the caret showing, and stops every key in the program from repeating."""
        repeat = pygame.key.get_repeat()
        super().unfocus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)
        if self.drawable_shape and self.drawable_shape.text_box_layout:
            self.drawable_shape.text_box_layout.turn_off_cursor()  # type: ignore[no-untyped-call]
            self.redraw()  # type: ignore[no-untyped-call]

    def focus(self) -> None:
        repeat = pygame.key.get_repeat()
        super().focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)


def _entered(event: pygame.Event) -> str | None:
    """The text that an event types or pastes."""
    if event.type == pygame.TEXTINPUT:
        return str(event.text)
    if event.type == pygame.KEYDOWN and event.key == pygame.K_v and not event.mod & pygame.KMOD_ALT:
        return pygame.scrap.get_text() if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else None
    return None


class Widgets:
    def __init__(self, size: tuple[int, int], colours: Palette, scale: float, text_scale: float) -> None:
        self.scale, self.text_scale = scale, text_scale
        self.manager = pygame_gui.UIManager(
            size, widget_theme(colours, scale, text_scale), enable_live_theme_updates=False
        )
        self.manager.ui_theme.shape_cache = _RecentShapes()  # type: ignore[no-untyped-call]
        self._alive: dict[Hashable, UIElement] = {}
        self._declared: set[Hashable] = set()
        self.on_full: Callable[[int], object] = lambda limit: None
        self._typing: UITextEntryLine | None = None
        self._on_change: dict[UITextEntryLine, Callable[[str], object]] = {}

    def button(
        self, key: Hashable, area: pygame.Rect, label: str, style: ButtonStyle, size: int, enabled: bool
    ) -> pygame.Surface:
        def make() -> UIButton:
            text, fitting = self._fit(label, size * self.text_scale, area)
            look = ObjectID(f"#size{fitting}", f"@{style}")
            button = _Button(area, text, self.manager, look, round(RADIUS * self.scale))
            if not enabled:
                button.disable()  # type: ignore[no-untyped-call]
            button.update(0)
            return button

        return self._widget((key, area.size, label, style, enabled), area, make).image or pygame.Surface(
            (0, 0)
        )

    def entry(
        self, key: Hashable, area: pygame.Rect, text: str, limit: int, on_change: Callable[[str], object]
    ) -> UITextEntryLine:
        make = partial(_Entry, area, self.manager, round(RADIUS * self.scale), limit)
        entry = self._widget((key, area.size), area, make)
        self._on_change[entry] = on_change
        shown = on_one_line(text)[:limit]
        if entry.get_text() not in (text, shown):
            entry.set_text(shown)
            entry.update(0)
        return entry

    def handle(self, event: pygame.Event) -> None:
        entry = self._typing
        before = entry.get_text() if entry else ""
        if isinstance(entry, _Entry) and (text := _entered(event)) is not None:
            if not entry.insert(on_one_line(text)):
                self.on_full(entry.limit)
        else:
            self.manager.process_events(event)
        if entry and entry.get_text() != before:
            self._on_change[entry](entry.get_text())

    def end_frame(self, typing: UITextEntryLine | None) -> None:
        for key in self._alive.keys() - self._declared:
            widget = self._alive.pop(key)
            if isinstance(widget, UITextEntryLine):
                del self._on_change[widget]
            widget.kill()  # type: ignore[no-untyped-call]
        self._declared.clear()
        if typing is not self._typing or (typing and not typing.is_focused):
            self.manager.set_focus_set(typing)
            self._typing = typing

    def _widget(self, identity: Hashable, area: pygame.Rect, make: Callable[[], W]) -> W:
        self._declared.add(identity)
        if identity not in self._alive:
            self._alive[identity] = make()
        widget = self._alive[identity]
        if widget.rect.topleft != area.topleft:
            widget.set_relative_position(area.topleft)
        return cast(W, widget)

    def _fit(self, label: str, wanted: float, area: pygame.Rect) -> tuple[str, int]:
        room = area.w - round(12 * self.scale)
        for size in BUTTON_SIZES:
            pixels = round(size * self.scale)
            if (
                size <= wanted + 1
                and pixels * 1.5 <= area.h
                and typeset.width_of(label, pixels, True) <= room
            ):
                return label, size
        return typeset.shortened(label, round(BUTTON_SIZES[-1] * self.scale), True, room), BUTTON_SIZES[-1]
