"""Lettering for a projector: as large as the words allow."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.present import in_our_language
from nagashi.training.scenarios.scenario import Words
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import Style


class TypeScale(NamedTuple):
    heading: Style
    body: Style
    strong: Style
    small: Style
    gap: float

    @property
    def label(self) -> Style:
        """Over a heading."""
        return Style(self.body.size * 0.85, True)

    @classmethod
    def of(cls, body: float) -> "TypeScale":
        small = Style(min(body, max(17, body * 0.62)))
        return cls(Style(body * 1.3, True), Style(body), Style(body, True), small, body * 0.55)


SIZES = tuple(map(TypeScale.of, (32, 30, 28, 26, 24, 22, 20, 18, 16)))
KICKER = Style(21, bold=True)


def numbered(index: int, title: Words) -> str:
    """A slide as it is listed."""
    return say("talks.numbered", number=index + 1, title=in_our_language(title))


def slide_cards(
    ui: Ui, titles: Sequence[Words], current: int, choose: Callable[[int], object], padding: float
) -> list[Card]:
    """A talk's slides to choose from, with `padding` above and below each title."""
    cards = []
    for index, title in enumerate(titles):
        outline, line = ui.colours.text if index == current else None, Line(numbered(index, title))
        cards.append(Card([line], outline, None, ("slide", index), partial(choose, index), (14, padding)))
    return cards


def fit(
    ui: Ui, rect: FRect, blocks_in: Callable[[TypeScale], Sequence[Block]], sizes: Sequence[TypeScale] = SIZES
) -> None:
    """In the largest type that fits. Only what is too long even for the smallest scrolls."""
    for size in sizes:
        blocks = blocks_in(size)
        if Stack(blocks, size.gap).height(ui, rect.w) <= rect.h:
            break
    column(ui, "words", rect, blocks, size.gap)
