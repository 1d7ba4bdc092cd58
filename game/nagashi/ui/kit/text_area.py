"""A text box that wraps and grows. pygame_gui's entry edits the text unseen, and this lays it out."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import BODY
from nagashi.ui.kit.widgets import Entry

ONE_LINE, MARGIN = 44, 14


class _WrappedText:
    """Where each place between two characters lies, measured from the top left of the text."""

    def __init__(self, ui: Ui, text: str, width: float) -> None:
        self.ui, self.text, self.pitch = ui, text, ui.line_height(BODY)
        self.lines, self.starts, offset = ui.wrap(text, BODY, width), list[int](), 0
        for line in self.lines:
            self.starts.append(text.find(line, offset))
            offset = self.starts[-1] + len(line)

    def row_of(self, place: int) -> int:
        return max(0, bisect_right(self.starts, place) - 1)

    def x_of(self, place: int, row: int) -> float:
        return self.ui.text_width(self.text[self.starts[row] : place], BODY)

    def nearest(self, x: float, row: int) -> int:
        """The place at a line's very end belongs to the next line."""
        end = self.starts[row + 1] if row + 1 < len(self.starts) else len(self.text) + 1
        places = range(self.starts[row], end)
        return min(places, key=lambda place: abs(self.x_of(place, row) - x), default=places.start)


@dataclass(frozen=True)
class TextArea:
    key: Hashable
    text: str
    on_change: Callable[[str], object]
    limit: int
    on_enter: Command | None = None

    def height(self, ui: Ui, width: float) -> float:
        typing = ui.widgets.typing
        text = typing.get_text() if typing and typing.composing and ui.memory.focus == self.key else self.text
        return ONE_LINE + (len(ui.wrap(text, BODY, width - 2 * MARGIN)) - 1) * ui.line_height(BODY)

    def draw(self, ui: Ui, rect: FRect) -> None:
        # On the last line, so that an input method offers its candidates below the box.
        area = ui.px_rect(FRect(0, 0, rect.w, ONE_LINE)).move(ui.px(rect.x), ui.px(rect.bottom - ONE_LINE))
        entry = ui.widgets.entry((id(ui.memory), self.key), area, self.text, self.limit, self.on_change)
        entry.unseen = True
        words = _WrappedText(ui, entry.get_text(), rect.w - 2 * MARGIN)
        origin = Vector2(rect.x + MARGIN, rect.y + (ONE_LINE - words.pitch) / 2)
        ui.area(self.key, rect, self.on_enter, drag=partial(_drag, entry, words, origin, []))
        control = ui.controls[self.key]
        control.entry, control.change_line = entry, partial(_change_line, entry, words)
        ui.box(rect, ui.colours.raised)
        typing = ui.live and ui.memory.focus == self.key
        for row in range(len(words.lines)):
            _draw_line(ui, words, row, origin, entry.select_range if typing else [0, 0])
        if typing:
            row = words.row_of(entry.caret)
            x = min(words.x_of(entry.caret, row), rect.w - MARGIN - 6)
            caret = FRect(origin.x + x, origin.y + row * words.pitch + 2, 2, words.pitch - 4)
            ui.fill(caret, ui.colours.text)
            if (scroll := control.scroll) and entry.caret != entry.caret_in_view:
                top = caret.y - scroll.rect.y + scroll.offset
                scroll.reveal(top - MARGIN, top + caret.h + MARGIN)
            entry.caret_in_view = entry.caret


def _draw_line(ui: Ui, words: _WrappedText, row: int, origin: Vector2, selected: list[int]) -> None:
    line, start, top = words.lines[row], words.starts[row], origin.y + row * words.pitch
    write = partial(ui.text, line, (origin.x, top + words.pitch / 2), BODY, has_terms=False)
    write()
    first, last = max(min(selected), start), min(max(selected), start + len(line))
    if first < last:
        left, right = words.x_of(first, row), words.x_of(last, row)
        with ui.clipped(band := FRect(origin.x + left, top, right - left, words.pitch)):
            ui.fill(band, ui.colours.focus)
            write(colour=ui.colours.panel)


def _drag(entry: Entry, words: _WrappedText, origin: Vector2, passed: list[int], pointer: Vector2) -> None:
    """`passed` gathers the places of one drag, which selects from the first to the latest."""
    x, y = pointer - origin
    passed.append(words.nearest(x, max(0, min(int(y // words.pitch), len(words.lines) - 1))))
    entry.select(passed[0], passed[-1])


def _change_line(entry: Entry, words: _WrappedText, by: int) -> bool:
    row = words.row_of(entry.caret)
    if not 0 <= row + by < len(words.lines):
        return False
    place = words.nearest(words.x_of(entry.caret, row), row + by)
    entry.select(place, place)
    return True
