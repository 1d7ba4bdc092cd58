"""The rows of the builder's forms, and the editor for a row of tiles."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache, partial
from typing import TypeVar

import pygame
from pygame import FRect

from nagashi.engine.tiles import Reds, Tile, tile_set
from nagashi.text.catalogue import say
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Drawn
from nagashi.ui.kit.buttons import chips, counter
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import HEADING, SMALL, Style
from nagashi.ui.kit.tile_art import ASPECT
from nagashi.ui.scenarios.builder.draft import CAPACITY, Field, WishDraft

T = TypeVar("T")
Action = tuple[str, Command | None]  # a key under [builder.button]
ROW, LABEL_WIDTH = 40, 132
LABEL = Style(19)
PALETTE_TILE, PALETTE_PITCH = 38, (42, 57)
CHOSEN_TILE = 34
TYPING_LIMIT = 120


def labelled(name: str, paint: Callable[[Ui, FRect], object]) -> Block:
    """`name` is a key under [builder.label]."""

    def draw(ui: Ui, rect: FRect) -> None:
        label, rest = layout.cut_left(rect, LABEL_WIDTH, 8)
        ui.text(say(f"builder.label.{name}"), label.midleft, LABEL, within=label.w)
        paint(ui, rest)

    return Drawn(ROW, draw)


def choice(name: str, labels: Mapping[T, str], current: T, choose: Callable[[T], object]) -> Block:
    return ticks(name, labels, [current], choose)


def ticks(name: str, labels: Mapping[T, str], chosen: Collection[T], toggle: Callable[[T], object]) -> Block:
    return labelled(name, partial(chips, key=name, labels=labels, chosen=chosen, choose=toggle))


def counter_row(
    name: str, values: Sequence[T], current: T, choose: Callable[[T], object], word: Callable[[T], str] = str
) -> Block:
    return labelled(name, lambda ui, rect: counter(ui, rect, name, values, current, choose, word))


def tile_editor(draft: WishDraft, field: Field, extras: Sequence[Action] = ()) -> list[Block]:
    """Its notation, the tiles so far, and the palette. `extras` are more buttons beside the palette."""

    def entry(ui: Ui, rect: FRect) -> None:
        # Enter leaves the line, which wakes the hotkeys.
        leave = partial(setattr, ui.memory, "focus", "save")
        ui.entry("notation", rect, draft.text(field), partial(draft.type, field), TYPING_LIMIT, leave)

    return [
        Drawn(42, entry),
        Drawn(CHOSEN_TILE * ASPECT + 16, partial(_draw_chosen, draft, field)),
        Drawn(4 * PALETTE_PITCH[1], partial(_draw_palette, draft, field, extras)),
    ]


def caption(ui: Ui, name: str) -> Block:
    return cards.section(ui, say(f"builder.label.{name}"))


def divider() -> Block:
    return Drawn(13, lambda ui, rect: ui.line([rect.midleft, rect.midright], ui.colours.raised, 1))


def _draw_chosen(draft: WishDraft, field: Field, ui: Ui, rect: FRect) -> None:
    ui.box(rect, ui.colours.felt_centre)
    places, rect = draft.places(field), rect.inflate(-20, -12)
    if not places:
        ui.text(say(f"builder.hint.{field.name}"), rect.center, SMALL, anchor="center", within=rect.w)
        return
    pitch = min(CHOSEN_TILE + 2, rect.w / len(places))
    for index, tile in enumerate(places):
        face = FRect(rect.x + index * pitch, 0, pitch - 2, (pitch - 2) * ASPECT)
        face.centery = rect.centery - 2
        _tile_button(ui, ("chosen", index), face, tile, partial(draft.remove, field, index), focusable=False)


def _draw_palette(draft: WishDraft, field: Field, extras: Sequence[Action], ui: Ui, rect: FRect) -> None:
    places, room = draft.places(field), CAPACITY[field.name]
    full = 1 < room <= len(places)
    tiles: list[Tile | None] = [*_palette(draft.rules.seats, draft.rules.reds)]
    for tile in tiles + [None] * (field.name == "pond"):
        row, column = (3, 9) if tile is None else (tile.kind // 9, 9 if tile.red else tile.kind % 9)
        corner = (rect.x + column * PALETTE_PITCH[0], rect.y + row * PALETTE_PITCH[1])
        face = FRect(corner, (PALETTE_TILE, PALETTE_TILE * ASPECT))
        _tile_button(
            ui, ("palette", str(tile or "?")), face, tile, None if full else partial(draft.add, field, tile)
        )
    side = layout.cut_left(rect, 10 * PALETTE_PITCH[0], 10)[1]
    undo = partial(draft.remove, field, len(places) - 1) if places else None
    clear = partial(draft.put, field, ()) if draft.text(field) else None
    actions: list[Action] = [("remove_last", undo), ("clear", clear), *extras]
    for name, command in actions:
        place, side = layout.cut_top(side, ROW, 8)
        ui.button(name, place, say(f"builder.button.{name}"), command, size=17)
    ui.hotkey(pygame.K_BACKSPACE, undo)


@cache
def _palette(seats: int, reds: Reds) -> list[Tile]:
    return sorted(set(tile_set(seats, reds)), key=lambda tile: (tile.kind // 9, tile.red, tile.kind))


def _tile_button(
    ui: Ui, key: Hashable, face: FRect, tile: Tile | None, command: Command | None, focusable: bool = True
) -> None:
    if tile:
        ui.tile(tile, face.center, face.w, shade=0 if command else 0.67)
    else:
        ui.box(face, ui.colours.raised, ui.colours.line, 5, 1)
        ui.text("?", face.center, HEADING, anchor="center", within=face.w)
    if ui.area(key, face, command, 5, focusable) and command and not ui.by_keyboard:
        ui.box(face.inflate(4, 4), None, ui.colours.focus, 7, 2.5)
