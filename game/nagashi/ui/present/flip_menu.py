"""Choosing a fact to flip: the menu, and then the seat or the discard that it is about."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames
from nagashi.training.scenarios.builder.flips import (
    AddCounters,
    ChangeDiscard,
    LastHand,
    WinFalsely,
    WinLastTile,
)
from nagashi.training.scenarios.what_if import Change, Variation
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Text, Tiles
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import SMALL, Style
from nagashi.ui.present.lettering import TypeScale
from nagashi.ui.table.placement import Placed, Zone

ON_THE_TABLE = ("called", "five")
BY_SEAT = ("tenpai", "clean", "last_tile", "own_call", "riichi", "dead", "false_win")
MORE, MORE_WITH_PENALTIES = ("last_tile", "own_call", "riichi", "last_hand"), ("dead", "false_win")
ROW_HEIGHT, ROW_PITCH = 38, 40
MENU_HEIGHT = 5 * ROW_PITCH + 10


class FlipMenu:
    def __init__(self, flip: Callable[[Change], object], on_choosing: Command) -> None:
        self._flip, self._on_choosing = flip, on_choosing
        self.choosing: str | None = None  # the fact that waits for its discard or seat

    def draw(self, ui: Ui, rect: FRect, hand: Variation, pick_rules: Command, keep: Command | None) -> None:
        """Two columns, numbered by their keys."""
        dealer = hand.tenpai_flip(hand.script.deal.position.dealer)
        commands: Mapping[str, Command] = {
            "dealer": partial(self._flip, dealer),
            **{name: partial(self._choose, name) for name in ("tenpai", *ON_THE_TABLE)},
            "honba": partial(self._flip, AddCounters(honba=1)),
            "stick": partial(self._flip, AddCounters(sticks=1)),
            "clean": partial(self._choose, "clean"),
            "rules": pick_rules,
            "more_facts": partial(self._choose, "more_facts"),
            **({"keep": keep} if keep else {}),
        }
        ui.box(rect, ui.colours.card)
        rect, words = rect.inflate(-12, -12), Style(18 / ui.text_scale, bold=True)
        for number, (name, command) in enumerate(commands.items()):
            label = f"dealer_{'tenpai' if dealer.tenpai else 'noten'}" if name == "dealer" else name
            row = FRect(rect.x, rect.y + number // 2 * ROW_PITCH, rect.w, ROW_HEIGHT)
            place, digit = layout.columns(row, 2, 6)[number % 2], (number + 1) % 10
            ui.hotkey(pygame.K_0 + digit, command)
            if ui.area(name, place, command):
                ui.box(place, ui.colours.raised)
            ui.text(str(digit), (place.x + 16, place.centery), SMALL, ui.colours.muted, "center")
            ui.text(say(f"what_if.flip.{label}"), (place.x + 32, place.centery), words, within=place.w - 38)
        ui.prefer("dealer", claim="flips")

    def choices(self, ui: Ui, size: TypeScale, hand: Variation, names: SeatNames) -> list[Block]:
        """What is asked while `choosing`, and the answers that are not on the table."""
        prompt = Card([Text(say(f"what_if.choose.{self.choosing}"), size.strong)], ui.colours.gold)
        if self.choosing in ON_THE_TABLE:
            return [prompt]
        if self.choosing in BY_SEAT:
            ui.prefer(("seat", names.position.dealer), claim=self.choosing)
            return [prompt, *(self._seat_card(ui, size, hand, names, s) for s in names.position.from_east)]
        facts = MORE + MORE_WITH_PENALTIES * hand.script.rules.penalty.possible
        ui.prefer(facts[0], claim=self.choosing)
        return [prompt, *(self._fact_card(ui, size, name, number) for number, name in enumerate(facts))]

    def offer_discards(self, ui: Ui, hand: Variation, tiles: Sequence[Placed], viewer: int) -> None:
        ponds = [placed for placed in tiles if placed.zone is Zone.POND]
        for placed in ponds:
            seat, index = placed.seat, placed.order
            change: Change = ChangeDiscard(hand.wind(seat), index + 1)
            if self.choosing == "called":
                change = hand.call_flip(seat, index)
            if ui.area(("discard", seat, index), placed.rect, partial(self._flip, change), radius=6):
                ui.mark(placed.rect.inflate(9, 9), 10, ui.colours.focus)
        if ponds:
            first = min(ponds, key=lambda placed: (placed.seat != viewer, placed.order))
            ui.prefer(("discard", first.seat, first.order), claim=self.choosing)

    def _choose(self, name: str) -> None:
        self.choosing = name
        self._on_choosing()

    def _fact_card(self, ui: Ui, size: TypeScale, name: str, number: int) -> Card:
        command = partial(self._choose, name) if name in BY_SEAT else partial(self._flip, LastHand())
        ui.hotkey(pygame.K_1 + number, command)
        label = f"{number + 1}   {say(f'what_if.flip.{name}')}"
        return Card([Text(label, size.strong, linked=False)], key=name, command=command, padding=(14, 12))

    def _seat_card(self, ui: Ui, size: TypeScale, hand: Variation, names: SeatNames, seat: int) -> Card:
        """Worded as an order, because the tiles below it are still as they were."""
        change, aim = self._seat_flip(hand, seat)
        player, command = hand.script.at_end.players[seat], partial(self._flip, change)
        tiles = [discard.tile for discard in player.pond] if self.choosing == "clean" else player.hand
        order = say(f"seat_flip.{aim}", you=seat == names.own, who=names.title(seat))
        ui.hotkey(pygame.K_1 + names.position.seat_wind(seat), command)
        blocks: list[Block] = [Text(order, size.strong), Tiles(tiles, 30)]
        return Card(blocks, key=("seat", seat), command=command, padding=(14, 14))

    def _seat_flip(self, hand: Variation, seat: int) -> tuple[Change, str]:
        """With its sentence's name under [seat_flip]."""
        match self.choosing:
            case "tenpai":
                return (tenpai := hand.tenpai_flip(seat)), "tenpai" if tenpai.tenpai else "noten"
            case "own_call":
                return (called := hand.called_flip(seat)), "open" if called.called else "concealed"
            case "riichi":
                return (riichi := hand.riichi_flip(seat)), "riichi" if riichi.riichi else "no_riichi"
            case "dead":
                return (dead := hand.dead_flip(seat)), "dead" if dead.dead else "alive"
            case "last_tile":
                return WinLastTile(hand.wind(seat)), "last_tile"
            case "false_win":
                return WinFalsely(hand.wind(seat)), "false_win"
        return (clean := hand.clean_flip(seat)), "clean" if clean.clean else "spoilt"
