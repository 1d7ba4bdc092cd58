"""Controls that are made of buttons: rows of them, choices among them, steppers and tick boxes."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.layout import columns, cut_left, cut_right
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL, ButtonStyle, Style

T = TypeVar("T")


class Button(NamedTuple):
    key: Hashable
    label: str
    command: Command | None
    style: ButtonStyle = "plain"
    hotkey: int | None = None


def segments(
    ui: Ui, key: Hashable, rect: FRect, labels: dict[T, str], current: T, choose: Callable[[T], object]
) -> None:
    """A row of buttons of which one is chosen."""
    _choices(ui, key, columns(rect, len(labels), 6), labels, [current], choose, size=19)


def chips(
    ui: Ui,
    rect: FRect,
    key: Hashable,
    labels: Mapping[T, str],
    chosen: Collection[T],
    choose: Callable[[T], object],
) -> None:
    """Like `segments`, but each as wide as its label needs, and several may be chosen."""
    places = _shared_out(ui, rect, labels.values(), Style(17, bold=True))
    _choices(ui, key, places, labels, chosen, choose, size=17)


def _choices(
    ui: Ui,
    key: Hashable,
    places: Sequence[FRect],
    labels: Mapping[T, str],
    chosen: Collection[T],
    choose: Callable[[T], object],
    size: int,
) -> None:
    for (value, label), place in zip(labels.items(), places, strict=True):
        style: ButtonStyle = "chosen" if value in chosen else "plain"
        ui.button((key, value), place, label, partial(choose, value), style, size=size)


def button_row(ui: Ui, rect: FRect, buttons: Sequence[Button], size: int = 17) -> None:
    """Each as wide as its label needs."""
    places = _shared_out(ui, rect, (button.label for button in buttons), Style(size, bold=True))
    for (key, label, command, style, hotkey), place in zip(buttons, places, strict=True):
        ui.button(key, place, label, command, style, hotkey, size)


def list_row(ui: Ui, key: Hashable, rect: FRect, command: Command, current: bool = False) -> None:
    """The ground of a row that can be chosen."""
    pointed = ui.area(key, rect, command)
    ui.box(rect, ui.colours.raised if pointed else ui.colours.card, ui.colours.text if current else None)


def side_button(ui: Ui, key: Hashable, rect: FRect, label: str, command: Command) -> None:
    """A quiet second choice, at the end of a `list_row`."""
    list_row(ui, key, rect, command)
    ui.text(label, rect.center, LABEL, ui.colours.muted, "center", rect.w - 20)


def stepper(
    ui: Ui,
    key: Hashable,
    rect: FRect,
    label: str,
    less: Command | None,
    more: Command | None,
    signs: tuple[str, str] = ("−", "+"),
) -> None:
    """A value between a minus and a plus button."""
    minus, rest = cut_left(rect, 52, 6)
    plus, middle = cut_right(rest, 52, 6)
    ui.button((key, "less"), minus, signs[0], less, size=22)
    ui.text(label, middle.center, HEADING, anchor="center", within=middle.w)
    ui.button((key, "more"), plus, signs[1], more, size=22)


def counter(
    ui: Ui,
    rect: FRect,
    key: Hashable,
    values: Sequence[T],
    current: T,
    choose: Callable[[T], object],
    word: Callable[[T], str] = str,
) -> None:
    """A stepper through `values`. One from outside them steps to their start."""
    at = values.index(current) if current in values else -1
    less = partial(choose, values[at - 1]) if at > 0 else None
    more = partial(choose, values[at + 1]) if at + 1 < len(values) else None
    framed_stepper(ui, rect, key, word(current), less, more)


def framed_stepper(
    ui: Ui, rect: FRect, key: Hashable, label: str, less: Command | None, more: Command | None
) -> None:
    stepper(ui, key, rect, label, less, more)
    ui.box(rect, None, ui.colours.raised, width=1.5)


def tick_box(
    ui: Ui, key: Hashable, rect: FRect, label: str, on: bool, command: Command, style: Style = SMALL
) -> None:
    if ui.area(key, rect, command, radius=8):
        ui.box(rect, ui.colours.raised, radius=8)
    box, ink = FRect(rect.x + 6, rect.centery - 10, 20, 20), ui.colours.text if on else ui.colours.muted
    ui.box(box, ink if on else None, ink, 5, 1.5)
    if on:
        ui.line(
            [(box.x + x, box.y + y) for x, y in ((4.5, 10), (8.5, 14.5), (15.5, 5.5))], ui.colours.panel, 2.6
        )
    ui.text(label, (box.right + 7, rect.centery), style, ink, within=rect.w - 36)


def _shared_out(ui: Ui, rect: FRect, labels: Iterable[str], style: Style) -> list[FRect]:
    return columns(rect, [ui.text_width(label, style) + 24 for label in labels], 6)
