"""Exact chances from what one seat can see, taking the unseen tiles as equally likely."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from msgspec import Struct

from nagashi.engine.events import Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.tiles import ORPHANS, Tile, without
from nagashi.engine.view import SeatView


class Supply(NamedTuple):
    """Terminals and honours: those in hand after the discard, and those among the unseen tiles."""

    held: int
    draws: int
    orphans: int
    unseen: int


class DiscardsAhead(Struct, frozen=True):
    """The discards that the viewer has still to make if nobody calls, and the tiles to make them with."""

    turns: tuple[int, ...]  # the tiles left in the wall at each of those discards
    due: bool  # the first needs no draw
    ready: tuple[Tile, ...]  # terminals and honours that may be discarded at once
    stock: tuple[Tile, ...]  # all those that can ever leave the hand

    @property
    def draws(self) -> tuple[int, ...]:
        """The turns that begin with a draw."""
        return self.turns[self.due :]

    @property
    def stuck(self) -> bool:
        return self.due and not self.ready


@lru_cache(maxsize=1024)
def tiles_last(supply: Supply) -> float:
    """The chance of having a terminal or honour to discard on every turn to come."""
    held, draws, orphans, unseen = supply
    ways = [1]  # by how many of them have been drawn; whole numbers keep certainty exact
    for turn in range(draws):
        grown = [0] * (len(ways) + 1)
        for drawn, count in enumerate(ways):
            grown[drawn + 1] += count * (orphans - drawn)
            if held + drawn > turn:
                grown[drawn] += count * (unseen - orphans - (turn - drawn))
        ways = grown
    return sum(ways) / prod(range(unseen - draws + 1, unseen + 1))


def discards_ahead(view: SeatView) -> DiscardsAhead:
    due = view.must_discard(view.seat)
    stock = lamp_for(view, view.seat).keepers
    # A call bars the tiles that would have made the same set, for that one discard.
    allowed = {choice.tiles[0] for choice in view.choices if choice.move is Move.DISCARD}
    ready = tuple(tile for tile in dict.fromkeys(stock) if tile in allowed or not allowed) if due else ()
    declared = [c.tiles for c in view.choices if c.move in (Move.CLOSED_KAN, Move.ADDED_KAN)]
    if due and not ready and declared:
        # A kan puts the discard off until after its replacement tile.
        kept = () if view.me.in_riichi else without(view.me.hand, *declared[0])
        stock = tuple(tile for tile in kept if tile.is_terminal_or_honor)
        return DiscardsAhead(tuple(view.draws_to_come(view.seat, next_drawer=view.seat)), False, (), stock)
    return DiscardsAhead((view.tiles_left,) * due + tuple(view.draws_to_come(view.seat)), due, ready, stock)


def supply_of(view: SeatView, ahead: DiscardsAhead) -> Supply:
    unseen = view.unseen()
    held = max(0, len(ahead.stock) - ahead.due)
    return Supply(held, len(ahead.draws), sum(unseen[kind] for kind in ORPHANS), sum(unseen))


def kokushi_within(draws: int, counts: Sequence[int], unseen: Sequence[int]) -> float:
    """The chance that this many draws bring every missing terminal and honour, and a pair of one."""
    total = sum(unseen)
    missing = [unseen[kind] for kind in ORPHANS if not counts[kind]]
    ways = sum(
        (-1) ** size * comb(total - sum(absent), draws)
        for size in range(len(missing) + 1)
        for absent in combinations(missing, size)
    )
    if all(counts[kind] < 2 for kind in ORPHANS) and draws >= len(missing):
        simples = total - sum(unseen[kind] for kind in ORPHANS)
        ways -= prod(missing) * comb(simples, draws - len(missing))
    return float(ways / comb(total, draws))
