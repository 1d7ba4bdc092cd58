"""Choosing the tiles for an order of play, starting with those that the wishes state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from nagashi.engine import shapes
from nagashi.engine.events import CALLS, DISCARDS, Move, Outcome
from nagashi.engine.legal import swap_kinds
from nagashi.engine.state import HandState, Player
from nagashi.engine.tiles import DRAGONS, KINDS, NORTH, ORPHANS, WINDS, Meld, MeldKind, Tile, count_kinds
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.agenda import PlannedMeld
from nagashi.training.scenarios.builder.hands import RUNS, Group
from nagashi.training.scenarios.builder.play_order import PlannedMove, PlayOrder
from nagashi.training.scenarios.builder.stock import Stock, weighted
from nagashi.training.scenarios.builder.wishes import KAN_KINDS, RONS, SHOWS_DRAW, Wind, fits

KEEN = 1e9  # a weight that all but decides, for keeping what the earlier table had


@dataclass
class Seat:
    earlier: Player  # this seat on the table to be resembled
    hand: list[Tile]  # the tiles known so far, and at last the final hand
    unknown: int  # how many more it holds
    draws: list[Tile]  # stated and still to come
    melds: list[Meld] = field(default_factory=list)
    waits: frozenset[int] = frozenset()
    ready_from: int = 0  # the step after which it should not be offered a winning tile


class Table:
    """The tiles chosen so far. It follows the stated hands from the stop, to learn which tiles stay."""

    def __init__(self, order: PlayOrder, like: HandState | None, rng: Random) -> None:
        self.order, self.wishes, self.rules, self.like, self.rng = order, order.wishes, order.rules, like, rng
        self.stock = Stock(self.rules, rng)
        self.winners = self._winners()
        self.dora = [self.stock.take(tile) for tile in self.wishes.dora_indicators]
        self.seats = {wind: self._seat(wind) for wind in order.ponds}
        self.stated = self._stated_tiles()
        self.kept: list[PlannedMove] = []  # discards that are there only because the earlier table had them
        self._reserve()
        for step in order.steps:
            if step.move is None:
                self._draw(step)
            elif step.move in DISCARDS:
                self._discard(step)
            elif step.move is Move.CLOSED_KAN:
                self._meld(step, None)
            elif step.move in (Move.ADDED_KAN, Move.NORTH):
                self._declare(step)
        self.stock.promised = [0] * KINDS

    def _winners(self) -> list[Wind]:
        wishes, ending, last = self.wishes, self.order.ending, self.order.steps[-1].seat
        if ending not in RONS:
            return [last] * (ending is Outcome.TSUMO)
        others = [wind for wind in self.order.ponds if wind != last and wishes.of(wind).may_win]
        if ending is Outcome.TRIPLE_RON:
            return others
        weights = [1 + 20 * bool(wishes.of(wind).riichi or wishes.of(wind).tenpai) for wind in others]
        return list(wishes.declarers) or self.rng.choices(others, weights)

    def _seat(self, wind: Wind) -> Seat:
        wish, like = self.wishes.of(wind), self.like
        earlier = like.players[(like.position.dealer + wind) % len(like.players)] if like else Player(())
        hand, draws = ([self.stock.take(tile) for tile in tiles] for tiles in (wish.hand, wish.draws))
        return Seat(earlier, hand, self.order.room(wind) - len(hand), draws)

    def _stated_tiles(self) -> dict[PlannedMove, Tile]:
        ponds, ending = self.order.ponds, self.order.ending
        stated = {
            step: tile
            for wind, pond in ponds.items()
            for step, tile in zip(pond, self.wishes.of(wind).pond, strict=False)
            if tile
        }
        if ending is Outcome.FOUR_WINDS:
            first = [*stated.values(), *(discard.tile for discard in self.seats[Wind.EAST].earlier.pond)]
            wind = next((tile for tile in first if tile.kind in WINDS), Tile(self.rng.choice(WINDS)))
            stated = {pond[0]: wind for pond in ponds.values()}
        tile = self.wishes.winning_tile
        if tile and not fits(tile, stated.setdefault(self.winning_step, tile)):
            raise InputError("wish_winning_tile_differs", tile=str(tile))
        return stated

    @property
    def winning_step(self) -> PlannedMove:
        return self.order.steps[-1 if self.order.ending in RONS else -2]

    def _reserve(self) -> None:
        melded = [tile for meld in self.order.agenda.melds for tile in meld.tiles]
        norths = [Tile(NORTH)] * len(self.order.agenda.norths)
        stated = Counter(self.stated.values())
        for wind, seat in self.seats.items():
            # A stated discard after the stop may be a tile that is stated in the hand, and so taken already.
            later = (
                self.stated.get(step) for step in self.order.ponds[wind] if step.number >= self.order.stop
            )
            stated -= Counter(filter(None, later)) & Counter(seat.hand + seat.draws)
        self.stock.promised = count_kinds([*stated.elements(), *melded, *norths])
        self.stock.owed = sum(step.simple is False for step in self.order.steps)
        for player in (seat.earlier for seat in self.seats.values()):
            self.stock.liked.update([*player.hand, *(discard.tile for discard in player.pond)])
            self.stock.liked.update(tile for meld in player.melds for tile in meld.own)

    def earlier_discard(self, step: PlannedMove) -> list[Tile]:
        return [discard.tile for discard in self.seats[step.seat].earlier.pond[step.turn : step.turn + 1]]

    def allows(self, discard: PlannedMove, kind: int) -> bool:
        """Whether the wishes and the rule against swap calling let this kind be discarded here."""
        if discard.simple is not None and discard.simple == (kind in ORPHANS):
            return False
        call = self.order.steps[discard.number - 1]
        if call.move not in CALLS:
            return True
        called = self.order.steps[discard.number - 2].tiles[0]
        return kind not in swap_kinds(called, tuple(sorted(call.tiles)), self.rules)

    def place(self, step: PlannedMove, tile: Tile) -> None:
        step.tiles.append(tile)
        self.stock.owed -= step.simple is False

    def reopen(self, step: PlannedMove) -> None:
        """Give up one of the discards that were kept."""
        self.kept.remove(step)
        self.stock.put_back(step.tiles.pop())
        self.stock.owed += step.simple is False

    def _held(self, step: PlannedMove) -> list[Tile]:
        """The known tiles that this step may use."""
        if step.number < self.order.stop:
            return []
        if self.order.is_after_riichi(step) and step.move is not Move.CLOSED_KAN:
            return self.order.steps[step.number - 1].tiles
        return self.seats[step.seat].hand

    def _spare(self, step: PlannedMove) -> int:
        """How many tiles this step may use that are not known yet."""
        if step.number < self.order.stop:
            return HAND_SIZE
        must_use_draw = self.order.is_after_riichi(step) and step.move in DISCARDS and self._held(step)
        return 0 if must_use_draw else self.seats[step.seat].unknown

    def _give(self, step: PlannedMove, tile: Tile, liked: Sequence[Tile] | None = None) -> None:
        """Send a tile out of the hand. With `liked`, only its kind is settled."""
        seat, wish = self.seats[step.seat], self.wishes.of(step.seat)
        held = next((known for known in sorted(self._held(step)) if fits(tile, known)), None)
        stays_ready = step.move in DISCARDS and (wish.tenpai or wish.riichi or step.seat in self.winners)
        drawn_again = stays_ready and not self.order.steps[step.number - 1].tiles and self.stock.tiles[tile]
        if held and not (drawn_again and self._spare(step) and self.rng.random() < 0.8):
            seat.hand.remove(held)
            self.place(step, held)
        elif self._spare(step):
            seat.unknown -= step.number >= self.order.stop
            self.place(
                step, self.stock.take(tile) if liked is None else self.stock.take_kind(tile.kind, liked)
            )
        else:
            raise InputError("wish_not_held", wind=step.seat, tile=str(tile))

    def _draw(self, step: PlannedMove) -> None:
        seat = self.seats[step.seat]
        if step.number < self.order.stop:
            return
        step.kept = tuple(seat.hand)
        if seat.draws:
            step.tiles.append(seat.draws.pop(0))
        elif step in self.stated:
            step.tiles.append(self.stock.take(self.stated[step]))
        if self.order.steps[step.number + 1].move not in SHOWS_DRAW:
            seat.hand += step.tiles
            seat.unknown += not step.tiles

    def _discard(self, step: PlannedMove) -> None:
        seat, tile = self.seats[step.seat], self.stated.get(step)
        if tile and not self.allows(step, tile.kind):
            keys = {None: "wish_swap_call", False: "wish_clean_but_simple", True: "wish_not_a_simple"}
            raise InputError(keys[step.simple], wind=step.seat, tile=str(tile))
        drawn = [tile for tile in self.order.steps[step.number - 1].tiles if tile in self._held(step)]
        if step.meld:
            self._meld(self.order.steps[step.number + 1], step)
        elif tile:
            self._give(step, tile)
        elif not self._spare(step) or (
            drawn and self.allows(step, drawn[0].kind) and self.rng.random() < 0.7
        ):
            tile = drawn[0] if self._spare(step) else self._least_useful(step)
            seat.hand.remove(tile)
            self.place(step, tile)
        else:
            seat.unknown -= step.number >= self.order.stop

    def _least_useful(self, step: PlannedMove) -> Tile:
        hand = self.seats[step.seat].hand
        options = [tile for tile in self._held(step) if self.allows(step, tile.kind)]
        if not options:
            raise InputError("wish_nothing_to_discard", wind=step.seat, place=step.turn + 1)
        if len(options) == 1 or self.rng.random() < 0.05:
            return self.rng.choice(options)
        after = shapes.shanten_after_discard(count_kinds(hand), len(self.seats))
        sign = -1 if self.wishes.of(step.seat).tenpai is False and after[options[-1].kind] == 0 else 1
        return min(reversed(options), key=lambda tile: sign * (after[tile.kind] or 0))

    def _declare(self, step: PlannedMove) -> None:
        if step.meld is None:
            self._give(step, Tile(NORTH))
            return
        melds = self.seats[step.seat].melds
        index, pon = next(
            (i, meld)
            for i, meld in enumerate(melds)
            if meld.at == step.meld.index + 1 and meld.source == step.meld.source
        )
        self._give(step, Tile(pon.own[0].kind))
        melds[index] = Meld(MeldKind.ADDED_KAN, (*pon.own, *step.tiles), pon.called, pon.source, pon.at)

    def _meld(self, step: PlannedMove, fed: PlannedMove | None) -> None:
        """Choose the tiles of a meld, and the discard that it is made with."""
        planned = step.meld
        assert planned and planned.kind
        options = [
            (called, group)
            for group in _groups(planned)
            for called in (dict.fromkeys(group) if fed else group[:1])
        ]
        free, appeal = self.stock.free(), self.stock.appeal()
        index = weighted(
            self.rng, {i: self._worth(step, fed, *option, free, appeal) for i, option in enumerate(options)}
        )
        if index is None:
            raise InputError("wish_meld_tiles", wind=step.seat)
        called, group = options[index]
        tiles = sorted(planned.tiles) or [Tile(kind) for kind in group]
        if fed:
            stated = self.stated.get(fed)
            tile = next((t for t in tiles if t == stated), next(t for t in tiles if t.kind == called))
            tiles.remove(tile)
            self._give(
                fed, max(tile, stated or tile), None if stated or tile.red else self.earlier_discard(fed)
            )
        liked = [tile for meld in self.seats[step.seat].earlier.melds for tile in meld.own]
        for tile in tiles[1:] if planned.kind is MeldKind.ADDED_KAN else tiles:
            self._give(step, tile, None if planned.tiles else liked)
            liked = list((Counter(liked) - Counter(step.tiles[-1:])).elements())
        kind = MeldKind.PON if planned.kind is MeldKind.ADDED_KAN else planned.kind
        self.stock.promised[called] += kind is not planned.kind and not planned.tiles
        meld = Meld(kind, tuple(step.tiles), fed.tiles[0] if fed else None, planned.source, planned.index + 1)
        self.seats[step.seat].melds.append(meld)

    def _worth(
        self,
        step: PlannedMove,
        fed: PlannedMove | None,
        called: int,
        group: Group,
        free: list[int],
        appeal: list[float],
    ) -> float:
        assert step.meld
        stated = self.stated.get(fed) if fed else None
        if fed and (not self.allows(fed, called) or (stated and stated.kind != called)):
            return 0
        own = list(group)
        if fed:
            own.remove(called)
        needed = list((Counter(own) - Counter(tile.kind for tile in self._held(step))).elements())
        if len(needed) > self._spare(step) + (step.meld.kind is MeldKind.ADDED_KAN):
            return 0
        if fed and not stated and all(tile.kind != called for tile in self._held(fed)):
            if not self._spare(fed):
                return 0
            needed.append(called)
        if step.meld.tiles:
            return 1
        if any(needed.count(kind) > free[kind] for kind in needed):
            return 0
        earlier = [sorted(tile.kind for tile in meld.tiles) for meld in self.seats[step.seat].earlier.melds]
        worth = KEEN**2 if list(group) in earlier else 1.0
        worth *= KEEN if fed and called in [tile.kind for tile in self.earlier_discard(fed)] else 1
        # Dragons and all-simple sets are what people call, because they lead to a yaku.
        worth *= 5 if called in DRAGONS else 0.3 if ORPHANS.intersection(group) else 1
        for kind in needed:
            worth *= max(appeal[kind], 0.5) / 4
        return worth


def _groups(planned: PlannedMeld) -> list[Group]:
    if planned.tiles:
        return [tuple(sorted(tile.kind for tile in planned.tiles))]
    if planned.kind is MeldKind.CHI:
        return list(RUNS)
    return [(kind,) * (4 if planned.kind in KAN_KINDS else 3) for kind in range(KINDS)]
