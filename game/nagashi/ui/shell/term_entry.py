"""A glossary entry as blocks: its words, its example, and cards for the terms that go with it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.glossary import Term, mentions, terms
from nagashi.ui.kit import cards
from nagashi.ui.kit.blocks import Block, Card, Drawn, Line, Text
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import LABEL, Style
from nagashi.ui.kit.tile_art import ASPECT, DEPTH
from nagashi.ui.shell.yaku_entry import example_sets

PITCH, GAP = 1.06, 0.45  # in tile widths
STICK_LENGTH, STICK_PITCH = 4.6, 0.68  # likewise
MOST_RELATED, RELATED_TILE = 4, 28


@dataclass(frozen=True)
class Example:
    """A term's tiles, as large as `size` if they fit, or its sticks."""

    term: Term
    size: float

    def _tile_width(self, width: float) -> float:
        sets = self.term.sets
        return min(self.size, width / (PITCH * sum(map(len, sets)) + GAP * (len(sets) - 1)))

    def height(self, ui: Ui, width: float) -> float:
        return STICK_PITCH * self.size * len(self.term.sticks) or self._tile_width(width) * (ASPECT + DEPTH)

    def draw(self, ui: Ui, rect: FRect) -> None:
        length, pitch = STICK_LENGTH * self.size, STICK_PITCH * self.size
        for row, value in enumerate(self.term.sticks):
            ui.stick(value, (rect.x + length / 2, rect.y + (row + 0.5) * pitch), length)
        if self.term.tiles:
            self._draw_tiles(ui, rect, self._tile_width(rect.w))

    def _draw_tiles(self, ui: Ui, rect: FRect, size: float) -> None:
        tiles = [(gaps, tile) for gaps, group in enumerate(self.term.sets) for tile in group]
        faces = [
            FRect(rect.x + (index * PITCH + gaps * GAP) * size, rect.y, size, size * ASPECT)
            for index, (gaps, _) in enumerate(tiles)
        ]
        for (_, tile), face in zip(tiles, faces, strict=True):
            ui.tile(tile, face.center, size)
        for index in self.term.marked:
            ui.mark(faces[index].inflate(4, 4), size / 6, width=3)


def other_names(ui: Ui, term: Term, style: Style) -> Block:
    return Text(term.say("also"), style, ui.colours.muted, linked=False)


def entry_blocks(ui: Ui, term: Term, style: Style, tile_size: float, heading: str = "") -> list[Block]:
    """What it means, and its example. Beside a real table, a `heading` says that it is no more than that."""
    ui.links.explained = term
    caption = Text(term.say("example"), Style(style.size - 3))
    above = [Text(heading, LABEL, ui.colours.gold, linked=False)] if heading else []
    return [
        Text(term.say("about"), style),
        Card(
            [*above, Example(term, tile_size), caption], fill=ui.colours.felt_centre, padding=(18, 20), gap=14
        ),
    ]


def related_blocks(ui: Ui, term: Term, rules: Ruleset, choose: Callable[[Term], object]) -> list[Block]:
    found = [
        Card(
            [Line(other.say("name"), LABEL), Drawn(RELATED_TILE * 1.45, _thumbnail(other, rules).draw)],
            key=("related", place),
            command=partial(choose, other),
            padding=(16, 14),
            gap=4,
        )
        for place, other in enumerate(_related(term))
    ]
    return [cards.section(ui, say("glossary.related")), *cards.grid(found, 2, 14)]


def _thumbnail(term: Term, rules: Ruleset) -> Block:
    if term.is_yaku:
        return example_sets(term, rules, RELATED_TILE, None)
    return Example(term, RELATED_TILE * min(1, 2 / max(len(term.sticks), 1)))


def _related(term: Term) -> list[Term]:
    """The terms that its entry mentions, and then its nearest neighbours in its group."""
    group = [other for other in terms() if other.group == term.group]
    nearest = sorted(group, key=lambda other: abs(group.index(other) - group.index(term)))
    found = [*(mention.term for mention in mentions(term.say("about"))), *nearest]
    return [other for other in dict.fromkeys(found) if other is not term][:MOST_RELATED]
