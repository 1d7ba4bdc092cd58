"""pygame_gui's text entry, kept alive for as long as a scene goes on declaring it."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from nagashi.text.typed_text import cleaned_line, from_first_letter
from nagashi.ui.kit.entry_font import EntryFont


class Entry(UITextEntryLine):
    """A line to type in, which holds up to `limit` characters."""

    limit: int
    on_change: Callable[[str], object]
    composing = ""  # the word that an input method is still working on, shown as the selection
    unseen = False  # a `TextArea` draws it, and takes the mouse for it
    caret_in_view = -1  # the place that was last scrolled to

    def __init__(self, area: pygame.Rect, manager: UIManager, font: EntryFont) -> None:
        self._own_font = font
        super().__init__(area, manager)

    def rebuild(self) -> None:
        self.font = self._own_font  # in place of the theme's
        super().rebuild()  # type: ignore[no-untyped-call]

    @property
    def value(self) -> str:
        """The text without any word that is still being composed."""
        start, end = self.select_range if self.composing else (0, 0)
        return self.get_text()[:start] + self.get_text()[end:]

    @property
    def caret(self) -> int:
        return self.edit_position

    def select(self, anchor: int, caret: int) -> None:
        """Within the text, which may have been shortened since those places were found."""
        anchor, self.edit_position = (min(place, len(self.get_text())) for place in (anchor, caret))
        self.select_range = sorted((anchor, self.caret))

    def process_event(self, event: pygame.Event) -> bool:
        return not (self.unseen and hasattr(event, "pos")) and super().process_event(event)

    def insert(self, text: str) -> bool:
        """Put text at the caret, or in place of the selection. Returns whether all of it fits.

        pygame_gui's own would silently drop an emoji, and all of a paste that is too long.
        """
        if not (text or self.composing):
            return True
        before, after = self._around_caret()
        text = text if before else from_first_letter(text)
        room = self.limit - len(before) - len(after)
        self._show(before + text[:room], after)
        self.composing = ""
        return len(text) <= room

    def compose(self, word: str) -> None:
        """The word may pass the limit, since it often shrinks as it is converted."""
        if word or self.composing:
            before, after = self._around_caret()
            self._show(before + word, after)
            self.composing = word
            if word:
                self.select_range = [len(before), len(before + word)]

    def _around_caret(self) -> tuple[str, str]:
        """The text before and after the caret or the selection."""
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.caret
        return self.get_text()[:start], self.get_text()[end:]

    def _show(self, before: str, after: str) -> None:
        self._press(pygame.K_END)
        self.set_text(before + after)
        for _ in after:
            self._press(pygame.K_LEFT)

    def _press(self, key: int) -> None:
        self.process_event(pygame.Event(pygame.KEYDOWN, key=key, mod=0))

    def focus(self) -> None:
        """pygame_gui changes how every key in the program repeats, here and in `unfocus`."""
        repeat = pygame.key.get_repeat()
        super().focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)

    def unfocus(self) -> None:
        repeat = pygame.key.get_repeat()
        self.compose("")
        super().unfocus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)
        self.rebuild()  # or the caret would stay showing


def _entered(event: pygame.Event) -> str | None:
    """The text that an event types or pastes."""
    if event.type == pygame.TEXTINPUT:
        return str(event.text)
    if event.type == pygame.KEYDOWN and event.key == pygame.K_v and not event.mod & pygame.KMOD_ALT:
        return pygame.scrap.get_text() if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) else None
    return None


class _Manager(UIManager):
    """pygame_gui polls the mouse, which a dense screen measures in points. Our events are in pixels."""

    pointer = (-1, -1)

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self.pointer


class Widgets:
    """The entries on screen, and pygame_gui's manager of them."""

    def __init__(self, size: tuple[int, int], theme: dict[str, Any], font_size: int) -> None:
        self._size, self._theme = size, theme
        self._font = EntryFont(font_size)
        self.on_full: Callable[[int], object] = lambda limit: None
        self._alive: dict[Hashable, Entry] = {}
        self._declared: set[Hashable] = set()
        self.typing: Entry | None = None

    @cached_property
    def manager(self) -> _Manager:
        """It is slow to make, and most screens have no entry."""
        return _Manager(self._size, self._theme, enable_live_theme_updates=False)

    def update(self, dt: float) -> None:
        if self._alive:
            self.manager.update(dt)

    def entry(
        self, key: Hashable, area: pygame.Rect, text: str, limit: int, on_change: Callable[[str], object]
    ) -> Entry:
        identity = key, area.size
        self._declared.add(identity)
        if identity not in self._alive:
            self._alive[identity] = Entry(area, self.manager, self._font)
        entry = self._alive[identity]
        entry.limit, entry.on_change = limit, on_change
        if entry.get_relative_rect().topleft != area.topleft:
            entry.set_relative_position(area.topleft)
        shown = cleaned_line(text)[:limit]
        if entry.value not in (text, shown):
            entry.compose("")
            entry.set_text(shown)
            entry.update(0)
        return entry

    def handle(self, event: pygame.Event) -> None:
        if not self._alive:
            return
        if hasattr(event, "pos"):
            self.manager.pointer = int(event.pos[0]), int(event.pos[1])
        entry = self.typing
        before = entry.value if entry else ""
        if entry and entry.composing and event.type == pygame.MOUSEBUTTONDOWN:
            # A click keeps the word: in Korean, a name's last syllable is always still being composed.
            self._insert(entry, entry.composing)
            pygame.key.stop_text_input()  # or the input method would send it again
            pygame.key.start_text_input()
        if entry and event.type == pygame.TEXTEDITING:
            entry.compose(cleaned_line(event.text))
        elif entry and (text := _entered(event)) is not None:
            self._insert(entry, text)
        else:
            self.manager.process_events(event)
        if entry and entry.value != before:
            entry.on_change(entry.value)

    def _insert(self, entry: Entry, text: str) -> None:
        if not entry.insert(cleaned_line(text)):
            self.on_full(entry.limit)

    def end_frame(self, typing: Entry | None) -> None:
        for identity in self._alive.keys() - self._declared:
            self._alive.pop(identity).kill()  # type: ignore[no-untyped-call]
        self._declared.clear()
        if typing is not self.typing or (typing and not typing.is_focused):
            self.manager.set_focus_set(typing)
            self.typing = typing
