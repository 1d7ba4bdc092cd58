"""The tiles that nobody stated: the final hands, and the open places in the ponds."""

from collections.abc import Generator, Iterator
from math import inf

from nagashi.engine import shapes
from nagashi.engine.aborts import NINE_KINDS
from nagashi.engine.events import Outcome
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.position import Position
from nagashi.engine.state import Player
from nagashi.engine.tenpai import Readiness, counts_as_tenpai
from nagashi.engine.tiles import DRAGONS, EAST, ORPHANS, Tile, count_kinds, orphan_kinds, without
from nagashi.engine.waiting import readiness
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.hands import HandDraft, closeness
from nagashi.training.scenarios.builder.play_order import PlannedMove
from nagashi.training.scenarios.builder.table import Table
from nagashi.training.scenarios.builder.wishes import RONS, Wind

DRAFTS = 12
DRAFT_WORK = 4
OPENING = 6  # turns, in which a pond is mostly honours and terminals
LONGEST_WAIT = 6  # turns, of a hand that is tenpai without riichi


def fill(table: Table) -> Generator[int, None, None]:
    """The scarcest things first: a winning hand, then clean ponds, then tenpai hands."""
    order, winners = table.order, table.winners
    for wind in sorted(winners, key=lambda wind: table.seats[wind].unknown):
        yield from _HandSearch(table, wind, wins=True).settle()
    clean = [step for step in order.discards() if step.simple is False]
    _keep_earlier(table, clean)
    table.rng.shuffle(clean)  # or the last places would get whatever kinds are left over
    yield from _fill_ponds(table, clean)
    _keep_earlier(table, order.discards())
    hands = [_HandSearch(table, wind, wins=False) for wind in order.ponds if wind not in winners]
    for hand in sorted(hands, key=lambda hand: (not hand.aborts, not hand.tenpai, -len(hand.seat.hand))):
        yield from hand.settle()
    yield from _fill_ponds(table, order.discards())


def _gives_a_win(table: Table, step: PlannedMove) -> set[int]:
    """Kinds that would leave the discarder furiten, or that somebody would have to let pass."""
    seats = [seat for wind, seat in table.seats.items() if wind == step.seat or seat.ready_from < step.number]
    return {kind for seat in seats for kind in seat.waits}


def _keep_earlier(table: Table, steps: list[PlannedMove]) -> None:
    for step in steps:
        for tile in () if step.tiles else table.earlier_discard(step):
            wanted = table.allows(step, tile.kind) and not _has_to_spoil(table, step, tile.kind)
            free = table.stock.free(step.simple is False)[tile.kind]
            if wanted and free and tile.kind not in _gives_a_win(table, step):
                table.place(step, table.stock.take_kind(tile.kind, [tile]))
                table.kept.append(step)


def _has_to_spoil(table: Table, step: PlannedMove, kind: int) -> bool:
    """Whether this tile would leave clean a pond that was wished otherwise."""
    if kind not in ORPHANS or table.wishes.of(step.seat).clean is not False:
        return False
    others = [other for other in table.order.ponds[step.seat] if other is not step]
    return not step.meld and all(s.tiles and s.tiles[0].kind in ORPHANS and not s.meld for s in others)


def _fill_ponds(table: Table, steps: list[PlannedMove]) -> Iterator[int]:
    for count, step in enumerate(step for step in steps if not step.tiles):
        _fill_place(table, step)
        if count % 8 == 7:
            yield 4


def _fill_place(table: Table, step: PlannedMove) -> None:
    hand, unwelcome = [tile.kind for tile in table.seats[step.seat].hand], _gives_a_win(table, step)

    # Nobody breaks up a pair lightly, so the same kind seldom comes twice within a few turns.
    nearby = table.order.ponds[step.seat][max(0, step.turn - 4) : step.turn + 5]
    recent = {tile.kind for other in nearby for tile in other.tiles}

    def weight(kind: int) -> float:
        if not table.allows(step, kind) or _has_to_spoil(table, step, kind):
            return 0
        reluctance = (1 + closeness(kind, hand)) ** 2 * (8 if kind in recent else 1)
        return _usual(kind, step.turn) / reluctance * (1e-9 if kind in unwelcome else 1)

    kind = table.stock.pick(weight, for_clean_pond=step.simple is False)
    if kind is None:
        raise InputError("wish_too_few_terminals" if step.simple is False else "wish_no_tiles")
    table.place(step, table.stock.take_kind(kind, red_chance=0))


def _usual(kind: int, turn: int) -> float:
    """How often people discard this kind at this turn: from the honours inwards."""
    depth = 0 if kind >= EAST else min(kind % 9, 8 - kind % 9, 3) + 1
    return float(min(1.0, 0.12 + 0.75 * (turn / OPENING / 2) ** 1.5) ** depth)


class _HandSearch:
    """The search for one seat's final hand."""

    def __init__(self, table: Table, wind: Wind, wins: bool) -> None:
        self.table, self.wind, self.wins, self.seat = table, wind, wins, table.seats[wind]
        self.wish, order = table.wishes.of(wind), table.order
        self.size = len(self.seat.hand) + self.seat.unknown
        self.pond = order.ponds[wind]
        self.aborts = order.ending is Outcome.NINE_TERMINALS and order.steps[-1].seat == wind
        self.wins_falsely = order.ending is Outcome.CHOMBO and order.steps[-1].seat == wind
        claims = wins or self.wins_falsely or self.wish.riichi or self.wish.declares_noten
        self.tenpai = self.wish.tenpai is not False if claims else self.wish.tenpai
        self.position = Position((0,) * table.rules.seats, wind=int(table.wishes.round))
        last = order.riichi.get(wind) or (self.pond[-1] if self.pond else None)
        self.ready_by = last.number if last else -1
        self.trouble = "wish_not_tenpai"

    def settle(self) -> Iterator[int]:
        best: tuple[float, list[int], int | None] = (inf, [], None)
        for attempt in range(DRAFTS if self.seat.unknown else 1):
            chosen = self._draft(attempt)
            cost, winning = self._judge([*self.seat.hand, *map(Tile, chosen)])
            cost += self._changes(chosen)
            best = min(best, (cost, chosen, winning), key=lambda found: found[0])
            yield DRAFT_WORK
            if cost < 1 + attempt // 4:
                break
        if best[0] == inf:
            raise InputError(self.trouble, wind=self.wind, rules=self.table.rules.name)
        self._commit(*best[1:])

    def _earlier_hand(self) -> list[Tile]:
        hand, like = self.seat.earlier.hand, self.table.like
        if like and like.drawn and len(hand) % 3 == 2 and (self.wins or self.wins_falsely):
            return list(without(hand, like.drawn))
        return list(hand)

    def _changes(self, chosen: list[int]) -> float:
        earlier = count_kinds(self._earlier_hand())
        return sum(max(0, chosen.count(kind) - earlier[kind]) for kind in set(chosen)) * any(earlier)

    def _draft(self, attempt: int) -> list[int]:
        stock, rng = self.table.stock, self.table.rng
        draft = HandDraft([tile.kind for tile in self.seat.hand], stock.free(), stock.appeal(), rng)
        earlier = self._earlier_hand() if attempt < DRAFTS - 3 else []
        draft.add(*(tile.kind for tile in earlier))
        draft.trim(self.size)
        if self.aborts:
            draft.add_nine_terminals(self.size)
        if self.aborts or not self.seat.unknown or (earlier and attempt == 0):
            draft.fill(self.size, near=not self.aborts)
        elif self.tenpai:
            self._make_ready(draft, attempt, fresh=not earlier)
        elif earlier:
            draft.fill(self.size, near=True)
            draft.spoil(1, near=True)
        else:
            turns = len(self.pond)
            draft.add_sets(self.size)
            draft.fill(self.size, near=True)
            draft.spoil(max(1, 9 - turns) + rng.randint(0, 1), near=turns > OPENING)
        return draft.chosen

    def _make_ready(self, draft: HandDraft, attempt: int, fresh: bool) -> None:
        rng, winning = self.table.rng, self.table.winning_step.tiles if self.wins else []
        draft.fixed += [tile.kind for tile in winning]
        # Later drafts lean towards a yaku: all simples, or a triplet of dragons.
        if fresh and attempt % 3 == 1:
            draft.appeal = [
                appeal / 1000 if kind in ORPHANS else appeal for kind, appeal in enumerate(draft.appeal)
            ]
        elif fresh and attempt % 3 == 2 and self.seat.unknown >= 3:
            draft.add(*[max(rng.sample(DRAGONS, len(DRAGONS)), key=draft.free.__getitem__)] * 3)
        if fresh:
            draft.add_sets(self.size + 1)
        draft.complete(self.size + 1, len(self.table.seats))
        if not winning:
            draft.drop(rng.choice(draft.chosen) if fresh else draft.chosen[-1])

    def _judge(self, tiles: list[Tile]) -> tuple[float, int | None]:
        """How unnatural the hand is, or infinity if it will not do; and a winner's winning kind."""
        table, riichi = self.table, self.table.order.riichi.get(self.wind)
        if self.aborts:
            self.trouble = "wish_not_nine"
            return (0 if orphan_kinds(count_kinds(tiles)) >= NINE_KINDS else inf), None
        waits = shapes.waits(tiles)
        player = Player(
            tuple(sorted(tiles)),
            waits,
            melds=tuple(self.seat.melds),
            riichi_at=riichi.number if riichi else None,
        )
        shape = readiness(player, self.wind, self.position, table.rules)
        ready = counts_as_tenpai(shape, table.rules) or (self.wins and bool(waits))
        if self.tenpai not in (None, ready):
            self.trouble = "wish_not_noten" if ready else self.trouble
            return inf, None
        passed = self._passed(waits)
        unmoving = [step for step in passed if step.number > self.ready_by and step not in table.kept]
        if unmoving and riichi and not self.wish.hand:
            self.trouble = "wish_passed_win"
            return inf, None
        cost = 3.0 * len(passed) + (shape is Readiness.YAKULESS) + (ready and not self.tenpai)
        if (
            self.wins_falsely
            and any(tile.kind in waits for tile in table.winning_step.tiles)
            and not player.is_open
        ):
            self.trouble = "wish_true_win"
            return inf, None
        if not self.wins:
            if self._earlier_hand() == sorted(tiles):
                return 3.0 * len(unmoving), None
            return cost / (1 + 2 * bool(table.like)), None
        if passed and table.order.ending in RONS:
            self.trouble = "wish_furiten"
            return inf, None
        winning = self._winning_kind(player)
        return (inf if winning is None else cost), winning

    def _passed(self, waits: frozenset[int]) -> list[PlannedMove]:
        """The discards so far that would make these waits furiten, or have to be let go by."""
        return [
            step
            for step in self.table.order.discards()
            if step.tiles and step.tiles[0].kind in waits
            if not (self.wins and step is self.table.winning_step)
            if step.seat == self.wind or step.number > self.ready_by
        ]

    def _winning_kind(self, player: Player) -> int | None:
        table, step = self.table, self.table.winning_step
        if step.tiles:
            kinds = [step.tiles[0].kind] * (step.tiles[0].kind in player.waits)
        else:
            free, held = table.stock.free(step.simple is False), count_kinds(player.hand)
            stated = count_kinds(self.seat.hand)
            kinds = [k for k in sorted(player.waits) if free[k] > held[k] - stated[k]]
            kinds = [kind for kind in kinds if step.move is None or table.allows(step, kind)]
            table.rng.shuffle(kinds)
            kinds.sort(key=lambda kind: Tile(kind) not in self._earlier_winning_tile())
        moment = WinMoment(step.move is None, step.left == 0 and not step.replacement, step.replacement)
        self.trouble = "wish_no_yaku" if kinds else "wish_cannot_win"
        for kind in kinds:
            if evaluate(
                (*player.hand, Tile(kind)), Tile(kind), player, self.wind, self.position, table.rules, moment
            ):
                return kind
        return None

    def _misread_kind(self) -> int:
        """The tile of a false win: as before, or else the nearest to a real wait."""
        table, waits = self.table, self.seat.waits
        near, earlier = list(waits or (tile.kind for tile in self.seat.hand)), self._earlier_winning_tile()
        kinds = [kind for kind, free in enumerate(table.stock.free()) if free and kind not in waits]
        if not kinds:
            raise InputError("wish_no_tiles")
        return max(kinds, key=lambda kind: (Tile(kind) in earlier, closeness(kind, near)))

    def _earlier_winning_tile(self) -> list[Tile]:
        like = self.table.like
        tile = like and (like.offer.tile if like.offer else like.drawn)
        return [tile, Tile(tile.kind)] if tile else []

    def _commit(self, chosen: list[int], winning: int | None) -> None:
        table, seat, earlier = self.table, self.seat, self._earlier_hand()
        for kind in chosen:
            seat.hand.append(table.stock.take_kind(kind, earlier))
            earlier = list(without(earlier, seat.hand[-1])) if seat.hand[-1] in earlier else earlier
        if winning is not None and not table.winning_step.tiles:
            table.place(table.winning_step, table.stock.take_kind(winning, self._earlier_winning_tile()))
        seat.ready_from = self.ready_by
        seat.waits = frozenset() if self.aborts else shapes.waits(seat.hand)
        for step in self._passed(seat.waits):
            if step in table.kept and (step.number > self.ready_by or seat.waits != seat.earlier.waits):
                table.reopen(step)
        if self.wins_falsely and not table.winning_step.tiles:
            table.place(table.winning_step, table.stock.take_kind(self._misread_kind(), []))
        if self.pond and not self.wish.riichi and not table.like:
            seat.ready_from = table.rng.choice(self.pond[-LONGEST_WAIT:]).number
            seat.ready_from = min(seat.ready_from, table.order.stop if self.wish.hand else self.ready_by)
