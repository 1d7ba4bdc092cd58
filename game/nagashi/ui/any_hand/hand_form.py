"""Entering a hand by clicking or typing. A scene owns the form, draws its two parts and reads its `hand`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, Tile, count_kinds, reds_of, tile_set, without
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.names import bare_wind, error_message
from nagashi.training.any_hand.adding import added
from nagashi.training.any_hand.entered import EnteredHand, HandPart, Occasion, as_line, read_line
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Drawn, column
from nagashi.ui.kit.buttons import chips, tick_box
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import LABEL, SMALL
from nagashi.ui.kit.tile_art import ASPECT, DEPTH

LINE_LIMIT = 120
STRIP_HEIGHT, STRIP_TILE, STRIP_GAP = 112, 48, 0.5
PALETTE_TILE, PALETTE_ROW = 43, 66
ROW_HEIGHT, LABEL_WIDTH = 38, 92
Paint = Callable[[Ui, FRect], object]


class _Pile(NamedTuple):
    name: str
    tiles: Sequence[Tile]
    removed: Callable[[Tile], EnteredHand]  # the hand once this tile is clicked


class HandForm:
    def __init__(
        self, rules: Ruleset, refuse: Callable[[str], object], hand: EnteredHand | None = None
    ) -> None:
        """`refuse` is told why a clicked tile was not added."""
        self.rules, self.refuse, self.part = rules, refuse, HandPart.HAND
        self.hand = hand or EnteredHand()
        self.line = as_line(self.hand)
        # Why the typed line cannot be read. `hand` is then the last that could.
        self.unreadable: InputError | None = None
        self.at_table = False  # a real table has given the winds and the kind of win
        self._earlier: list[EnteredHand] = []

    def show(self, hand: EnteredHand) -> None:
        self._earlier.append(self.hand)
        self._enter(hand)

    def _enter(self, hand: EnteredHand) -> None:
        self.hand, self.line, self.unreadable = hand, as_line(hand), None

    def clear(self) -> None:
        self.part = HandPart.HAND
        self.show(EnteredHand())

    def undo(self) -> None:
        """Takes back the last change to the tiles."""
        if self._earlier:
            self._enter(replace(self._earlier.pop(), facts=self.hand.facts))

    def use_rules(self, rules: Ruleset) -> None:
        """Drops the facts that these rules have no control for."""
        facts, last = self.hand.facts, rules.seats - 1
        norths = facts.norths if rules.seats == 3 else 0
        self.rules = rules
        self._set(seat=min(facts.seat, last), round=min(facts.round, last), norths=norths)

    def add(self, tile: Tile, part: HandPart | None = None) -> None:
        try:
            self.show(added(self.hand, part or self.part, tile, self.rules))
        except InputError as error:
            self.refuse(error_message(error))

    def _type(self, line: str) -> None:
        self.line = line
        try:
            self.hand, self.unreadable = read_line(line, self.hand.facts), None
        except InputError as error:
            self.unreadable = error

    def _set(self, **facts: object) -> None:
        self.hand = replace(self.hand, facts=replace(self.hand.facts, **facts))

    def draw_strip(self, ui: Ui, rect: FRect) -> None:
        """The tiles entered so far, each of which a click takes back."""
        ui.box(rect, ui.colours.felt_centre)
        piles = [pile for pile in self._piles() if pile.tiles]
        if not piles:
            ui.text(say("any_hand.empty"), rect.center, LABEL, anchor="center")
            return
        slots = [max(len(pile.tiles), 2) + STRIP_GAP for pile in piles]
        size = int(min(STRIP_TILE, (rect.w - 24) / sum(slots)))
        x = rect.centerx - size * sum(slots) / 2
        for number, (pile, room) in enumerate(zip(piles, slots, strict=True)):
            middle = x + size * room / 2
            for index, tile in enumerate(pile.tiles):
                at = (middle + size * (index - (len(pile.tiles) - 1) / 2), rect.y + 44)
                _tile_button(ui, ("held", number, index), tile, at, size, partial(self._remove, pile, tile))
            ui.text(pile.name, (middle, rect.bottom - 17), SMALL, anchor="center", within=size * room - 4)
            x += size * room

    def _remove(self, pile: _Pile, tile: Tile) -> None:
        self.show(pile.removed(tile))

    def _piles(self) -> list[_Pile]:
        hand = self.hand

        def without_meld(index: int, _: Tile) -> EnteredHand:
            return replace(hand, melds=hand.melds[:index] + hand.melds[index + 1 :])

        def pile(part: HandPart, field: str, tiles: Sequence[Tile]) -> _Pile:
            return _Pile(_name(part), tiles, lambda tile: replace(hand, **{field: without(tiles, tile)}))

        return [
            pile(HandPart.HAND, "tiles", sorted(hand.tiles)),
            *(
                _Pile(_name(HandPart.of_meld(meld)), meld.tiles, partial(without_meld, index))
                for index, meld in enumerate(hand.melds)
            ),
            _Pile(_name(HandPart.WIN), [hand.win] if hand.win else [], lambda _: replace(hand, win=None)),
            pile(HandPart.DORA, "dora", hand.dora),
            pile(HandPart.URA, "ura", hand.ura),
        ]

    def draw_controls(self, ui: Ui, rect: FRect) -> None:
        blocks = [
            Drawn(42, _labelled("type", self._draw_line)),
            Drawn(4 * PALETTE_ROW, self._draw_palette),
            *self._fact_rows(),
        ]
        column(ui, "form", rect, blocks, 8)
        ui.hotkey(pygame.K_t, partial(setattr, ui.memory, "focus", "line"))
        ui.hotkey(pygame.K_BACKSPACE, self.undo)

    def _draw_line(self, ui: Ui, rect: FRect) -> None:
        ui.entry("line", rect, self.line, self._type, LINE_LIMIT)

    def _draw_palette(self, ui: Ui, rect: FRect) -> None:
        parts, grid = layout.cut_left(rect, rect.w - 10 * (PALETTE_TILE + 3), 0)
        step = parts.h / len(HandPart)
        for index, part in enumerate(HandPart):
            place = FRect(parts.x, parts.y + index * step, parts.w - 14, step - 3)
            choose = partial(setattr, self, "part", part)
            ui.button(
                ("part", part),
                place,
                _name(part),
                choose,
                "chosen" if part is self.part else "plain",
                size=17,
            )
        seen = self.hand.in_sight
        counts = count_kinds(seen)
        for tile in sorted(set(tile_set(self.rules.seats, self.rules.reds))):
            across = 9 if tile.red else tile.rank - 1
            at = (
                grid.x + (across + 0.5) * (PALETTE_TILE + 3),
                grid.y + (tile.kind // 9 + 0.45) * PALETTE_ROW,
            )
            spent = counts[tile.kind] >= COPIES or (
                tile.red and seen.count(tile) >= reds_of(tile.kind, self.rules.reds)
            )
            _tile_button(ui, ("tile", str(tile)), tile, at, PALETTE_TILE, partial(self.add, tile), spent)

    def _fact_rows(self) -> list[Block]:
        facts, winds = self.hand.facts, {wind: bare_wind(wind) for wind in range(self.rules.seats)}
        riichi = "double" if facts.double_riichi else "riichi" if facts.riichi else "none"
        riichis = {name: say(f"any_hand.riichis.{name}") for name in ("none", "riichi", "double")}
        occasions = {occasion: say(f"any_hand.occasions.{occasion}") for occasion in Occasion}

        def draw_riichi(ui: Ui, rect: FRect) -> None:
            tick, rest = layout.cut_right(rect, 130)
            chips(ui, rest, "riichi", riichis, [riichi], self._set_riichi)
            toggle = partial(self._set, ippatsu=not facts.ippatsu, riichi=not facts.double_riichi)
            tick_box(ui, "ippatsu", tick, say("any_hand.ippatsu"), facts.ippatsu, toggle)

        rows: list[Block] = [Drawn(ROW_HEIGHT, _labelled("riichi", draw_riichi))]
        if not self.at_table:
            won_by = self._choice("won_by", "tsumo", {False: say("move.ron"), True: say("move.tsumo")})
            rows = [won_by, *rows, self._choice("seat", "seat", winds), self._choice("round", "round", winds)]
        rows.append(self._choice("occasion", "occasion", occasions))
        if self.rules.seats == 3:
            rows.append(self._choice("norths", "norths", {count: str(count) for count in range(COPIES + 1)}))
        return rows

    def _set_riichi(self, choice: str) -> None:
        ippatsu = self.hand.facts.ippatsu and choice != "none"
        self._set(riichi=choice == "riichi", double_riichi=choice == "double", ippatsu=ippatsu)

    def _choice(self, label: str, fact: str, labels: Mapping[Any, str]) -> Block:
        def draw(ui: Ui, rect: FRect) -> None:
            chosen = [getattr(self.hand.facts, fact)]
            chips(ui, rect, fact, labels, chosen, lambda value: self._set(**{fact: value}))

        return Drawn(ROW_HEIGHT, _labelled(label, draw))


def _name(part: HandPart) -> str:
    return say(f"any_hand.part.{part}")


def _labelled(label: str, paint: Paint) -> Paint:
    def draw(ui: Ui, rect: FRect) -> None:
        name, rest = layout.cut_left(rect, LABEL_WIDTH, 4)
        ui.text(say(f"any_hand.{label}"), name.midleft, LABEL, ui.colours.muted, within=name.w)
        paint(ui, rest)

    return draw


def _tile_button(
    ui: Ui,
    key: Hashable,
    tile: Tile,
    at: tuple[float, float],
    size: float,
    command: Command,
    dim: bool = False,
) -> None:
    body = FRect(at[0] - size / 2, at[1] - size * ASPECT / 2, size, size * (ASPECT + DEPTH))
    pointed = ui.area(key, body, command, size / 6)
    ui.tile(tile, (at[0], at[1] - 2 * pointed), size, shade=0.5 * dim)
