"""From the final table back to the deal: what each seat drew when, and so the wall."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence

from nagashi.engine import shapes
from nagashi.engine.events import DISCARDS, Move
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile, count_kinds
from nagashi.engine.wall import INDICATORS, MAX_KANS, Wall
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.facts import draws_in
from nagashi.training.scenarios.builder.play_order import PlannedMove
from nagashi.training.scenarios.builder.table import Table
from nagashi.training.scenarios.builder.wishes import SHOWS_DRAW, Wind

# How many tiles of a dealt hand are discarded later on.
SPARE_AT_DEAL, SPARE_BEFORE_CLEAN_POND = 5, 7


def wall_of(table: Table, like: Sequence[HandState]) -> Generator[int, None, Wall]:
    hands = {}
    for wind in table.seats:
        hands[wind] = _Rewind(table, wind, like).to_the_deal()
        yield 6
    stock, seats = table.stock, len(hands)
    dora, ura = _indicators(table, table.dora, "dora"), _indicators(table, [], "ura")
    draws = [step for step in table.order.steps if step.move is None]
    live = [step.tiles[0] for step in draws if not step.replacement]
    replacements = [step.tiles[0] for step in draws if step.replacement]
    rest = iter(stock.rest())
    dora, ura = _padded(dora, INDICATORS, rest), _padded(ura, INDICATORS, rest)
    first_replacements = _padded(replacements[:MAX_KANS], MAX_KANS, rest)
    return Wall(
        hands=tuple(hands[Wind((seat - table.wishes.dealer) % seats)] for seat in range(seats)),
        live=(*live, *rest, *reversed(replacements[MAX_KANS:])),
        replacements=tuple(first_replacements),
        dora=tuple(dora),
        ura=tuple(ura),
    )


def _indicators(table: Table, stated: list[Tile], row: str) -> list[Tile]:
    """The stated ones, then those of the earlier table for as long as they are to be had."""
    tiles = list(stated)
    for tile in getattr(table.like.wall, row)[len(tiles) : table.like.indicators] if table.like else ():
        if not table.stock.counts[tile.kind]:
            break
        tiles.append(table.stock.take_kind(tile.kind, [tile]))
    return tiles


def _padded(tiles: list[Tile], size: int, rest: Iterator[Tile]) -> list[Tile]:
    return tiles + [next(rest) for _ in range(size - len(tiles))]


class _Rewind:
    """Takes back one seat's turns. Going backwards, its hand gathers spare tiles and loses useful ones."""

    def __init__(self, table: Table, wind: Wind, like: Sequence[HandState]) -> None:
        self.table, self.order, self.seat, self.wind = table, table.order, table.seats[wind], wind
        self.hand = list(self.seat.hand)
        self.spare: list[Tile] = []
        pond = self.order.ponds[wind]
        passed = [s.number for s in self.order.discards()[:-1] if s.tiles[0].kind in self.seat.waits]
        ready_from = max([self.seat.ready_from - 1, *passed]) if self.seat.waits else len(self.order.steps)
        self.ready_turn = min(sum(step.number <= ready_from for step in pond), len(pond) - 1)
        self.at_deal = SPARE_BEFORE_CLEAN_POND if table.wishes.of(wind).keeps_pond else SPARE_AT_DEAL
        unchanged = (len(pond), self.seat.waits) == (len(self.seat.earlier.pond), self.seat.earlier.waits)
        self.earlier_draws = draws_in(like, wind) if unchanged and table.rng.random() < 0.9 else []

    def to_the_deal(self) -> tuple[Tile, ...]:
        for step in reversed(self.order.steps):
            if step.seat != self.wind:
                continue
            if step.move is not None:
                self.hand += step.tiles
                self.spare += step.tiles if step.move in (*DISCARDS, Move.NORTH) else []
                continue
            earlier = self.earlier_draws.pop() if self.earlier_draws else None
            if self.order.steps[step.number + 1].move not in SHOWS_DRAW:
                step.tiles = step.tiles or [self._drawn(step, earlier)]
                self._take_back(step.tiles[0])
        return tuple(sorted(self.hand))

    def _take_back(self, tile: Tile) -> None:
        if tile not in self.hand:
            raise InputError("wish_impossible")
        self.hand.remove(tile)
        if tile in self.spare:
            self.spare.remove(tile)

    def _drawn(self, step: PlannedMove, earlier: Tile | None) -> Tile:
        rng, leaving = self.table.rng, self.order.steps[step.number + 1].tiles
        options = sorted((Counter(self.hand) - Counter(step.kept)).elements())
        if not options:
            raise InputError("wish_impossible")
        if self.order.is_after_riichi(step):
            return leaving[0]
        if earlier in options:
            return earlier
        if self.seat.waits and step.turn > self.ready_turn and leaving and leaving[0] in options:
            return leaving[0]
        after = shapes.shanten_after_discard(count_kinds(self.hand), len(self.table.seats))
        options = [tile for tile in options if after[tile.kind]] or options  # not tenpai before its time
        if twins := [
            tile for tile in self.spare if self.hand.count(tile) > 1 and tile.is_honor and tile in options
        ]:
            return twins[-1]
        wanted = 1 + (self.at_deal - 1) * (1 - step.turn / max(self.ready_turn, 1)) ** 2
        if len(self.spare) > wanted + rng.uniform(-0.5, 0.5):
            return rng.choice([tile for tile in self.spare + leaving if tile in options] or options)
        return rng.choice([tile for tile in options if tile not in self.spare] or options)
