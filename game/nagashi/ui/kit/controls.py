"""Controls, which a scene declares anew each time it draws."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate

from pygame import FRect, Vector2

from nagashi.ui.kit import surfaces, typeset
from nagashi.ui.kit.canvas import Canvas, Written
from nagashi.ui.kit.painter import Painter
from nagashi.ui.kit.term_links import TermLinks
from nagashi.ui.kit.theme import BODY, BUTTON_SIZES, RADIUS, ButtonStyle, Colour, Palette, entry_theme
from nagashi.ui.kit.widgets import Entry, Widgets

Command = Callable[[], object]


@dataclass
class Scroll:
    rect: FRect
    height: float = 0
    offset: float = 0
    followed: Hashable = None

    def move_to(self, offset: float) -> None:
        self.offset = max(0, min(offset, self.height - self.rect.h))

    def reveal(self, top: float, bottom: float) -> None:
        self.move_to(min(max(self.offset, bottom - self.rect.h), top))


@dataclass
class Control:
    key: Hashable
    rect: FRect
    command: Command | None
    scroll: Scroll | None = None
    radius: float = RADIUS
    focusable: bool = True
    drag: Callable[[Vector2], object] | None = None
    nudge: Callable[[int], object] | None = None  # takes over the left and right arrows
    entry: Entry | None = None
    change_line: Callable[[int], bool] | None = None  # takes the up and down arrows while it returns True

    def contains(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.scroll is None or self.scroll.rect.collidepoint(point))


@dataclass
class Memory:
    """What a scene's controls keep between frames."""

    focus: Hashable = None
    claim: Hashable = None
    scrolls: dict[Hashable, Scroll] = field(default_factory=dict)


class Ui(Canvas):
    def __init__(
        self, painter: Painter, colours: Palette, text_scale: float = 1, labels: bool = True
    ) -> None:
        super().__init__(painter, colours, text_scale, labels)
        self.widgets = Widgets(self.surface.size, entry_theme(colours, self.scale), self.font_size(BODY))
        self.links = TermLinks()
        self.pointer = Vector2(-1, -1)
        self.by_keyboard = False  # the focus shows only after a key has been used
        self.dragging: Callable[[Vector2], object] | None = None
        self.begin(Memory())

    def begin(self, memory: Memory, live: bool = True) -> None:
        """Start on a scene. One that lies under a dialog is drawn but not `live`."""
        self.memory, self.live = memory, live
        self.controls: dict[Hashable, Control] = {}
        self.hotkeys: dict[tuple[int, bool], Command] = {}
        self.on_empty_click: Command | None = None
        self.scrolls: list[Scroll] = []
        self._scroll: Scroll | None = None
        self._preferred: Hashable = None
        self._claim: Hashable = None
        self._resting = False
        self.links.begin()

    def end(self) -> None:
        if self._claim is not None and self._claim != self.memory.claim:
            self.memory.focus, self.memory.claim = None, self._claim
        if self.memory.focus not in self.controls:
            first = next((key for key, control in self.controls.items() if control.focusable), None)
            self.memory.focus = self._preferred if self._preferred in self.controls else first
        control = self.focused
        if control and not self._resting and (self.by_keyboard or control.entry):
            with self.clipped(control.scroll.rect.inflate(12, 12) if control.scroll else self.bounds):
                ring = control.rect.inflate(9, 9)
                self.box(ring.inflate(2, 2), None, self.colours.panel, control.radius + 5, 5)  # for ivory
                self.box(ring, None, self.colours.focus, control.radius + 4, 3)
        self.widgets.end_frame(control.entry if control else None)

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.memory.focus)

    def prefer(self, key: Hashable, claim: Hashable = None) -> None:
        """Where the focus goes when it has no control, or whenever `claim` takes a new value."""
        self._preferred, self._claim = key, claim

    def rest_focus(self) -> None:
        """Hide the focus for this frame, while the controls that should have it are not there yet."""
        self._resting = True

    def note_text(self, text: str) -> None:
        self.links.labels.append(text)

    def link_terms(self, written: Written) -> None:
        view = self._scroll.rect if self._scroll else self.bounds
        controls = (control.rect for control in self.controls.values() if control.scroll is self._scroll)
        pointer = self.pointer if self.live and not self.by_keyboard else None
        self.links.mark(self, written, view, controls, pointer)

    def hotkey(self, keys: int | Iterable[int], command: Command | None, ctrl: bool = False) -> None:
        """One key, or several that do the same. Without a command they stay free."""
        if command:
            self.hotkeys |= {(key, ctrl): command for key in ([keys] if isinstance(keys, int) else keys)}

    def area(
        self,
        key: Hashable,
        rect: FRect,
        command: Command | None,
        radius: float = RADIUS,
        focusable: bool = True,
        drag: Callable[[Vector2], object] | None = None,
        nudge: Callable[[int], object] | None = None,
    ) -> bool:
        """A control that the scene draws itself. Returns whether the pointer or the focus is on it."""
        control = Control(key, rect, command, self._scroll, radius, focusable, drag, nudge)
        self.controls[key] = control
        return self.live and (
            self.memory.focus == key and not self._resting
            if self.by_keyboard
            else control.contains(self.pointer)
        )

    def button(
        self,
        key: Hashable,
        rect: FRect,
        label: str,
        command: Command | None,
        style: ButtonStyle = "plain",
        hotkey: int | None = None,
        size: int = 19,
    ) -> bool:
        """Without a command it is shown disabled."""
        if not command:
            self.box(rect, self.colours.card)
            self._label(label, rect, size, self.colours.line)
            self.box(rect, None, self.colours.hovered, width=1)  # or it would vanish on a card
            return False
        if hotkey is not None:
            self.hotkey(hotkey, command)
        pointed = self.area(key, rect, command)
        fill, hovered, ink = self.colours.of_button(style)
        self.box(rect, hovered if pointed and not self.by_keyboard else fill)
        self._label(label, rect, size, ink)
        return pointed

    def _label(self, label: str, rect: FRect, wanted: int, ink: Colour) -> None:
        """A button's label, in the largest size up to `wanted` that fits, or else cut short."""
        self.note_text(label)
        area = self.px_rect(rect)
        room = area.w - self.px(12)
        sizes = (self.px(size) for size in BUTTON_SIZES if size <= wanted * self.text_scale + 1)
        fitting = (s for s in sizes if s * 1.5 <= area.h and typeset.width_of(label, s, True) <= room)
        size = next(fitting, self.px(BUTTON_SIZES[-1]))
        image = typeset.rendered(typeset.shortened(label, size, True, room), size, True, ink)
        self._blit(image, (area.centerx - image.width // 2, area.centery - int(size * 0.75 + 0.5)))

    def entry(
        self,
        key: Hashable,
        rect: FRect,
        text: str,
        on_change: Callable[[str], object],
        limit: int,
        on_enter: Command | None = None,
    ) -> None:
        """A line to type in. Hotkeys rest while it has the focus."""
        area = self.px_rect(rect)
        widget = self.widgets.entry((id(self.memory), key), area, text, limit, on_change)
        if widget.image:  # themed square: pygame_gui's round corners are slow, and have a dark fringe
            self._blit(surfaces.with_round_corners(widget.image, self.px(RADIUS)), area.topleft)
        self.controls[key] = Control(key, rect, on_enter, self._scroll, entry=widget)

    @contextmanager
    def scrolling(
        self, key: Hashable, rect: FRect, height: float, follow: tuple[float, float] | None = None
    ) -> Iterator[float]:
        """Clip to `rect` and yield the y at which content of this height starts.

        `follow` is a stretch of the content to bring into view whenever it changes.
        """
        scroll = self.memory.scrolls.setdefault(key, Scroll(rect))
        scroll.rect, scroll.height = rect, height
        if follow and follow != scroll.followed:
            scroll.reveal(*follow)
        scroll.followed = follow
        scroll.move_to(scroll.offset)
        self.scrolls.append(scroll)
        outer, self._scroll = self._scroll, scroll
        with self.clipped(rect.inflate(8, 0)):
            yield rect.y - scroll.offset
        self._scroll = outer
        if height > rect.h + 1:
            self._scroll_bar(key, scroll)

    def rows(
        self, key: Hashable, rect: FRect, heights: Sequence[float], gap: float = 8, follow: int | None = None
    ) -> Iterator[tuple[int, FRect]]:
        """A scrolling list: each row that is in view or near enough to take the focus, with its place."""
        tops = [0, *accumulate(height + gap for height in heights)]
        stretch = None if follow is None else (tops[follow], tops[follow] + heights[follow])
        with self.scrolling(key, rect, tops[-1] - gap, stretch) as origin:
            for index, height in enumerate(heights):
                top = origin + tops[index]
                if top + height > rect.y - 200 and top < rect.bottom + 200:
                    yield index, FRect(rect.x, top, rect.w, height)

    def _scroll_bar(self, key: Hashable, scroll: Scroll) -> None:
        view = scroll.rect
        track = FRect(view.right + 9, view.y, 6, view.h)
        length = max(30, view.h * view.h / scroll.height)
        travel, hidden = view.h - length, scroll.height - view.h
        self.box(track, self.colours.card, radius=3)
        self.box(
            FRect(track.x, track.y + travel * scroll.offset / hidden, 6, length), self.colours.muted, radius=3
        )
        self.area(
            ("scroll", key),
            track.inflate(10, 0),
            None,
            drag=lambda at: scroll.move_to((at.y - view.y - length / 2) / max(travel, 1) * hidden),
        )
