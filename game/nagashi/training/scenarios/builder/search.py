"""Guess an order of play, fill in its tiles and play it through, until a natural hand meets the wishes.

The search is bounded by counted work and not by the clock, so that a seed gives the same hand everywhere.
"""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import CALLS, Action, Dealt, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState
from nagashi.engine.tenpai import furiten
from nagashi.errors import InputError
from nagashi.training.scenarios.builder import conflicts
from nagashi.training.scenarios.builder.agenda import Strictness
from nagashi.training.scenarios.builder.facts import meets, stop_of, wins_passed
from nagashi.training.scenarios.builder.filling import fill
from nagashi.training.scenarios.builder.history import wall_of
from nagashi.training.scenarios.builder.play_order import find_play_order, likeliest
from nagashi.training.scenarios.builder.table import Table
from nagashi.training.scenarios.builder.wishes import Wind, Wishes, position_of, spelt_out
from nagashi.work import Work

WORK_LIMIT = 4000  # a unit is about a seventh of a millisecond
WORK_PER_SLICE = 12
CANDIDATES = 4
STRICT_ATTEMPTS = 3
WORK_BEFORE_WILD = WORK_LIMIT // 5


def building(
    wishes: Wishes,
    rules: Ruleset,
    seed: int = 0,
    like: Sequence[HandState] = (),
    limit: int = WORK_LIMIT,
    bare: bool = False,
) -> Work[PlayedHand]:
    """A legal hand that meets the wishes, or InputError saying which of them conflict.

    Where the wishes leave a tile open, it is kept from `like`, a hand's state after each node, if it can be.
    `bare` leaves out the norths that three players set aside unasked.
    """
    wishes = spelt_out(wishes, rules)
    conflicts.check(wishes, rules)
    rng, work = Random(seed), 0
    found: list[tuple[int, PlayedHand]] = []
    failures: list[InputError] = []
    while work < limit / (1 + bool(found)) and len(found) < CANDIDATES:
        stuck = work > WORK_BEFORE_WILD and not (found or like)
        attempt = _attempt(wishes, rules, rng, like, _strictness(len(failures), stuck, rng), bare)
        try:
            while True:
                before, work = work, work + next(attempt)
                if before // WORK_PER_SLICE < work // WORK_PER_SLICE:
                    yield
        except InputError as failure:
            failures.append(failure.with_traceback(None))
            work += 4
            yield
        except StopIteration as done:
            found.append((_flaws(done.value, like), done.value))
            if not found[-1][0]:
                break
    if not found:
        raise likeliest(failures)
    return min(found, key=lambda candidate: candidate[0])[1]


def rebuilding(wishes: Wishes, rules: Ruleset, seed: int, like: Sequence[HandState]) -> Work[PlayedHand]:
    """After an edit: with the old tiles if they can stay, and afresh if they are what stands in the way."""
    if like:
        same_dora = replace(wishes, dora_indicators=wishes.dora_indicators or like[-1].dora_indicators)
        for kept in dict.fromkeys((same_dora, wishes)):
            with suppress(InputError):
                return (yield from building(kept, rules, seed, like, WORK_LIMIT // 2))
    return (yield from building(wishes, rules, seed))


def _strictness(failures: int, stuck: bool, rng: Random) -> Strictness:
    if stuck:
        return rng.choices(list(Strictness), (1, 1, 2))[0]
    return Strictness.LAX if failures > STRICT_ATTEMPTS and rng.random() < 0.5 else Strictness.STRICT


def _attempt(
    wishes: Wishes, rules: Ruleset, rng: Random, like: Sequence[HandState], strictness: Strictness, bare: bool
) -> Generator[int, None, PlayedHand]:
    order = yield from find_play_order(wishes, rules, rng, bare=bare or bool(like), strictness=strictness)
    table = Table(order, like[-1] if like else None, rng)
    yield 4 + 5 * len(order.agenda.melds)
    yield from fill(table)
    deal = Dealt(position_of(wishes, rules), (yield from wall_of(table, like)))
    hand = PlayedHand(rules, deal)
    moves = [
        Action(hand.seat(step.seat), step.move, tuple(sorted(step.tiles)))
        for step in reversed(order.steps)
        if step.move
    ]
    for seat in (hand.seat(wind) for wind in order.ponds if wishes.of(wind).dead):
        # The moves are in reverse, so this puts it just before the seat's last.
        last = next((n for n, move in enumerate(moves) if move.seat == seat), None)
        if last is None:
            raise InputError("wish_impossible")
        moves.insert(last + 1, Action(seat, Move.DEAD_HAND))
    while not hand.at_end.result:
        try:
            hand = hand.then(_next_action(hand.at_end, moves, table))
        except turn.IllegalAction:
            raise InputError("wish_impossible") from None
        yield 1
    stop = stop_of(wishes, hand.states)
    if moves or stop is None or not meets(hand := hand.stopping_at(stop), wishes):
        raise InputError("wish_impossible")
    for wind, tile in wins_passed(hand):
        if not (wishes.of(wind).hand and wishes.states(tile)):
            raise InputError("wish_passed_win", wind=wind)
    return hand


def _next_action(state: HandState, moves: list[Action], table: Table) -> Action:
    """The next planned move, which is last in `moves`, or the answer that lets it come about."""
    seat = state.asked[0]
    wind = Wind(state.position.seat_wind(seat))
    if state.exhausted:
        return Action(seat, Move.NOTEN if table.wishes.of(wind).declares_noten else Move.TENPAI)
    if state.offer and not moves:
        return Action(seat, Move.RON if wind in table.winners else Move.PASS)
    if state.offer and not (moves[-1].move in CALLS and moves[-1].seat == seat):
        return Action(seat, Move.PASS)
    if not moves:
        raise InputError("wish_impossible")
    return moves.pop()


def _flaws(script: PlayedHand, like: Sequence[HandState]) -> int:
    """Wins let pass and furiten hands; or, against an earlier table, mostly the tiles that changed."""
    passed = len(wins_passed(script))
    if like:
        return 2 * passed + changed_tiles(like[-1], script.at_end)
    return 2 * passed + sum(furiten(player, player.waits) is not None for player in script.at_end.players)


def changed_tiles(before: HandState, after: HandState) -> int:
    """How many tiles in the ponds, hands and melds of `after` were not in that place before."""
    changed = 0
    for wind in range(min(before.position.seats, after.position.seats)):
        old, new = (state.players[state.position.seat_of(wind)] for state in (before, after))
        changed += len(new.pond) - sum(a.tile == b.tile for a, b in zip(old.pond, new.pond, strict=False))
        had, has = (Counter([*p.hand, *(tile for meld in p.melds for tile in meld.own)]) for p in (old, new))
        changed += (has - had).total()
    return changed
