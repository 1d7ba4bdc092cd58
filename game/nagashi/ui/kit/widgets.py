"""pygame_gui's text entry, kept alive for as long as a scene goes on declaring it."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from nagashi.ui.kit.typed_text import on_one_line


class Entry(UITextEntryLine):
    """A line to type in, which holds up to `limit` characters."""

    limit: int
    on_change: Callable[[str], object]

    def insert(self, text: str) -> bool:
        """Put text at the caret, or in place of the selection. Returns whether all of it fits.

        pygame_gui's own would silently drop an emoji, and all of a paste that is too long.
        """
        if not text:
            return True
        start, end = sorted(self.select_range)
        if start == end:  # the caret's place is not public, but a selection's is
            self._press(pygame.K_END, pygame.KMOD_SHIFT)
            start = end = self.select_range[0]
        before, after = self.get_text()[:start], self.get_text()[end:]
        room = self.limit - len(before) - len(after)
        self._press(pygame.K_END)
        self.set_text(before + text[:room] + after)
        for _ in after:
            self._press(pygame.K_LEFT)
        return len(text) <= room

    def _press(self, key: int, mod: int = 0) -> None:
        self.process_event(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))

    def focus(self) -> None:
        """pygame_gui changes how every key in the program repeats, here and in `unfocus`."""
        repeat = pygame.key.get_repeat()
        super().focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)

    def unfocus(self) -> None:
        repeat = pygame.key.get_repeat()
        super().unfocus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)
        self.rebuild()  # type: ignore[no-untyped-call]  # or the caret would stay showing


def _entered(event: pygame.Event) -> str | None:
    """The text that an event types or pastes."""
    if event.type == pygame.TEXTINPUT:
        return str(event.text)
    if event.type == pygame.KEYDOWN and event.key == pygame.K_v and not event.mod & pygame.KMOD_ALT:
        return pygame.scrap.get_text() if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else None
    return None


class Widgets:
    """The entries on screen, and pygame_gui's manager of them."""

    def __init__(self, size: tuple[int, int], theme: dict[str, Any]) -> None:
        self.manager = UIManager(size, theme, enable_live_theme_updates=False)
        self.on_full: Callable[[int], object] = lambda limit: None
        self._alive: dict[Hashable, Entry] = {}
        self._declared: set[Hashable] = set()
        self._typing: Entry | None = None

    def entry(
        self, key: Hashable, area: pygame.Rect, text: str, limit: int, on_change: Callable[[str], object]
    ) -> Entry:
        identity = key, area.size
        self._declared.add(identity)
        if identity not in self._alive:
            self._alive[identity] = Entry(area, self.manager)
        entry = self._alive[identity]
        entry.limit, entry.on_change = limit, on_change
        if entry.get_relative_rect().topleft != area.topleft:
            entry.set_relative_position(area.topleft)
        shown = on_one_line(text)[:limit]
        if entry.get_text() not in (text, shown):
            entry.set_text(shown)
            entry.update(0)
        return entry

    def handle(self, event: pygame.Event) -> None:
        entry = self._typing
        before = entry.get_text() if entry else ""
        if entry and (text := _entered(event)) is not None:
            if not entry.insert(on_one_line(text)):
                self.on_full(entry.limit)
        else:
            self.manager.process_events(event)
        if entry and entry.get_text() != before:
            entry.on_change(entry.get_text())

    def end_frame(self, typing: Entry | None) -> None:
        for identity in self._alive.keys() - self._declared:
            self._alive.pop(identity).kill()  # type: ignore[no-untyped-call]
        self._declared.clear()
        if typing is not self._typing or (typing and not typing.is_focused):
            self.manager.set_focus_set(typing)
            self._typing = typing
