"""The key list's rows: each key drawn as a cap, beside what it does."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from nagashi.text import catalogue
from nagashi.text.catalogue import language, say
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Row, Stack, Text
from nagashi.ui.kit.cards import Midway, section
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL, Style

CAP, DOES = Style(16, bold=True), Style(18)
CAP_HEIGHT, GAP, LABEL_GAP = 34, 5, 14
ON_A_MAC = {"Ctrl+": "Cmd+", "F11": "Option+Enter"}


class Piece(NamedTuple):
    """A key, or a word that joins two keys."""

    text: str
    is_key: bool

    def width(self, ui: Ui) -> float:
        if self.is_key:
            return max(CAP_HEIGHT, ui.text_width(self.text, CAP) + 18)
        return ui.text_width(self.text, SMALL) + 4


class Binding(NamedTuple):
    pieces: Sequence[Piece]
    does: str

    @property
    def keys(self) -> set[str]:
        return {piece.text for piece in self.pieces if piece.is_key}

    def width(self, ui: Ui) -> float:
        return sum(piece.width(ui) + GAP for piece in self.pieces) - GAP


def key_cards(ui: Ui, table: str) -> list[Block]:
    """The screen's own keys, and then the common ones that it gives no other meaning."""
    own = _bindings(table)
    taken = {key for binding in own for key in binding.keys}
    common = [binding for binding in _bindings("everywhere") if not binding.keys <= taken]
    groups = {"dialog.keys_here": _halves(own), "dialog.keys_everywhere": _halves(common)}
    # Each side has one width for its caps, so that both groups line up.
    widths = [
        max(binding.width(ui) for half in side for binding in half)
        for side in zip(*groups.values(), strict=True)
    ]
    blocks: list[Block] = []
    for heading, halves in groups.items():
        sides = [
            Stack([_BindingRow(binding, width) for binding in half])
            for half, width in zip(halves, widths, strict=True)
        ]
        title = section(ui, say(heading))
        blocks.append(Card([title, Row(sides, (1.1, 1), 20)], padding=(20, 16), gap=10))
    return blocks


def _halves(bindings: list[Binding]) -> tuple[list[Binding], list[Binding]]:
    middle = (len(bindings) + 1) // 2
    return bindings[:middle], bindings[middle:]


def _bindings(table: str) -> list[Binding]:
    entries = (key for key in catalogue.entries(language()) if key.startswith(f"keys.{table}."))
    names = dict.fromkeys(key.rpartition(".")[0] for key in entries)
    return [Binding(_pieces(say(f"{name}.key")), say(f"{name}.does")) for name in names]


def _pieces(text: str) -> list[Piece]:
    """Keys are parted by commas, by joining words, and by the space between two arrows."""
    if sys.platform == "darwin":
        for usual, there in ON_A_MAC.items():
            text = text.replace(usual, there)
    parts = re.split(f"({say('dialog.key_joins')})|[,、]|(?<=[←↑]) ", text)
    return [Piece(part.strip(), at % 2 == 0) for at, part in enumerate(parts) if part and part.strip()]


@dataclass(frozen=True)
class _BindingRow:
    binding: Binding
    caps_width: float

    @property
    def _label(self) -> Block:
        return Midway(Text(self.binding.does, DOES, linked=False))

    def height(self, ui: Ui, width: float) -> float:
        return max(CAP_HEIGHT, self._label.height(ui, width - self.caps_width - LABEL_GAP))

    def draw(self, ui: Ui, rect: FRect) -> None:
        caps, words = layout.cut_left(rect, self.caps_width, LABEL_GAP)
        x = caps.right - self.binding.width(ui)
        for piece in self.binding.pieces:
            place = FRect(x, rect.centery - CAP_HEIGHT / 2, piece.width(ui), CAP_HEIGHT)
            if piece.is_key:
                _draw_cap(ui, place, piece.text)
            else:
                ui.text(piece.text, place.center, SMALL, ui.colours.muted, "center")
            x = place.right + GAP
        self._label.draw(ui, words)


def _draw_cap(ui: Ui, rect: FRect, name: str) -> None:
    top = FRect(rect.topleft, (rect.w, rect.h - 3))
    ui.box(rect, ui.colours.line, radius=7)
    ui.box(top, ui.colours.raised, ui.colours.line, 7, 1)
    ui.text(name, top.center, CAP, anchor="center")
