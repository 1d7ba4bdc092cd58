"""What is true of a played hand: whether it meets some wishes, and the wishes that describe it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, permutations
from typing import TypeVar

from msgspec.structs import replace

from nagashi.engine import legal
from nagashi.engine.events import WINS, Fouled, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.nagashi import Cause, pond_spoilers
from nagashi.engine.state import HandState, Player
from nagashi.engine.tenpai import counts_as_tenpai
from nagashi.engine.tiles import Meld, MeldKind, Tile, without
from nagashi.engine.waiting import readiness
from nagashi.training.scenarios.builder.wishes import (
    ON_A_DRAW,
    CallWish,
    MeldWish,
    SeatWish,
    Wind,
    Wishes,
    fits,
    index_of,
    position_of,
    winds,
)

A = TypeVar("A")
B = TypeVar("B")


def wishes_of(states: Sequence[HandState], tiles: bool = True) -> Wishes:
    """Wishes that describe a hand, given its state after each node. Without `tiles`, only its facts."""
    position, end = states[0].position, states[-1]
    result, last = end.result, _wind(end, end.turn)
    wishes = Wishes(
        round=Wind(position.wind),
        dealer=position.dealer,
        length=position.length,
        scores=tuple(position.scores[seat] for seat in position.from_east),
        honba=position.honba,
        sticks=position.sticks,
        dora_indicators=end.dora_indicators if tiles else (),
    )
    wishes = replace(
        wishes, **{wind.name.lower(): _seat_wish(states, wind, tiles) for wind in winds(end.rules)}
    )
    if result is None:
        return wishes
    won_on = end.offer.tile if end.offer else end.drawn
    return replace(
        wishes,
        ending=result.outcome,
        ends_at=end.tiles_left,
        declarers=tuple(_wind(end, seat) for seat in result.seats),
        discarder=None if result.outcome in ON_A_DRAW else last,
        winning_tile=won_on if tiles and result.outcome in (*WINS, Outcome.TRIPLE_RON) else None,
    )


def stop_of(wishes: Wishes, states: Sequence[HandState]) -> int | None:
    """The node at which the wishes stop this hand; None if it never gets there."""
    if not wishes.stops_early:
        return len(states) - 1
    end, seat = states[-1], states[-1].position.seat_of(wishes.turns_of)
    turns = len(end.players[seat].pond) + (end.drawn is not None and end.turn == seat)
    for node, state in enumerate(states):
        to_move = state.asked == (seat,) and not state.offer and not state.exhausted
        if state.tiles_left == wishes.tiles_left or (
            to_move and turns - len(state.players[seat].pond) == wishes.turns_left
        ):
            return node
    return None


def draws_in(states: Sequence[HandState], wind: int) -> list[Tile]:
    """What a seat drew, starting with a tile that it has just drawn in the first state."""
    return [
        state.drawn
        for index, state in enumerate(states)
        if state.drawn and state.turn == state.position.seat_of(wind)
        if not (index and (state.result or isinstance(state.last, Fouled)))
    ]


def meets(script: PlayedHand, wishes: Wishes) -> bool:
    """Whether the hand has all that these wishes, once spelt out, ask for."""
    end, facts = script.at_end, wishes_of(script.states)
    return (
        script.deal.position == position_of(wishes, script.rules)
        and wishes.tiles_left in (None, script.at_stop.tiles_left)
        and (wishes.tiles_left is not None or script.stop == stop_of(wishes, script.states))
        and _begins(wishes.dora_indicators, script.deal.wall.dora)
        and wishes.ending in (None, facts.ending)
        and wishes.ends_at in (None, facts.ends_at)
        and wishes.discarder in (None, facts.discarder)
        and set(wishes.declarers) <= set(facts.declarers)
        and (wishes.ending is not Outcome.RON or len(wishes.declarers) in (0, len(facts.declarers)))
        and _begins([wishes.winning_tile], [facts.winning_tile])
        and all(
            _pond_meets(wishes.of(wind), facts.of(wind), end.players[script.seat(wind)])
            and _hand_meets(wishes.of(wind), facts, script, wind)
            for wind in winds(script.rules)
        )
    )


def wins_passed(script: PlayedHand) -> list[tuple[Wind, Tile]]:
    """Each win that a seat gives up, and the last winning tile that goes by a riichi, even a furiten one."""
    end, moves = script.at_end, zip(script.states, script.actions, strict=False)
    passed = [(action.seat, legal.win_passed(state, action)) for state, action in moves]
    passed += [(seat, p.missed_win) for seat, p in enumerate(end.players) if p.in_riichi and not p.is_dead]
    return [(_wind(end, seat), tile) for seat, tile in passed if tile]


def resting_hand(state: HandState, seat: int) -> tuple[Tile, ...]:
    """The concealed tiles without one that has just been drawn."""
    hand = state.players[seat].hand
    return without(hand, state.drawn) if state.drawn and state.turn == seat else hand


def _wind(state: HandState, seat: int) -> Wind:
    return Wind(state.position.seat_wind(seat))


def _seat_wish(states: Sequence[HandState], wind: Wind, tiles: bool) -> SeatWish:
    end, seat = states[-1], states[-1].position.seat_of(wind)
    player, hand = end.players[seat], resting_hand(end, seat)
    won = bool(end.result and end.result.outcome in (*WINS, Outcome.TRIPLE_RON) and seat in end.result.seats)
    ready = len(hand) % 3 == 1 and counts_as_tenpai(
        readiness(replace(player, hand=hand), seat, end.position, end.rules), end.rules
    )
    norths = [
        len(after.players[seat].pond) + 1
        for before, after in pairwise(states)
        if after.players[seat].norths > before.players[seat].norths
    ]
    return SeatWish(
        hand=hand if tiles else (),
        draws=tuple(draws_in([end], wind)) if tiles else (),
        pond=tuple(discard.tile for discard in player.pond) if tiles else (),
        discards=len(player.pond) if tiles else None,
        clean=not pond_spoilers(player),
        melds=tuple(_meld_wish(end, player, meld, tiles) for meld in player.melds),
        norths=tuple(norths),
        tenpai=ready or won,
        declares_noten=player.declared is Move.NOTEN,
        riichi=player.in_riichi,
        dead=player.is_dead,
        riichi_at=next((index + 1 for index, discard in enumerate(player.pond) if discard.riichi), None),
    )


def _meld_wish(state: HandState, player: Player, meld: Meld, tiles: bool) -> MeldWish:
    declared_at = meld.added_at or (meld.at if meld.kind is MeldKind.CLOSED_KAN else None)
    turn = declared_at and 1 + sum(discard.at < declared_at for discard in player.pond)
    shown = tuple(sorted(meld.tiles)) if tiles else ()
    if meld.source is None:
        return MeldWish(meld.kind, shown, turn=turn)
    at = sum(discard.at < meld.at for discard in state.players[meld.source].pond)
    return MeldWish(meld.kind, shown, _wind(state, meld.source), at, turn)


def _begins(wished: Sequence[Tile | None], tiles: Sequence[Tile | None]) -> bool:
    pairs = zip(wished, tiles, strict=False)
    return len(wished) <= len(tiles) and all(not wish or (tile and fits(wish, tile)) for wish, tile in pairs)


def _among(wished: Iterable[Tile], tiles: Iterable[Tile]) -> bool:
    rest = sorted(tiles)
    for wish in sorted(wished, reverse=True):
        if (tile := next((tile for tile in rest if fits(wish, tile)), None)) is None:
            return False
        rest.remove(tile)
    return True


def _each_has_its_own(wished: Sequence[A], found: Sequence[B], matches: Callable[[A, B], bool]) -> bool:
    options = [item for item in found if any(matches(wish, item) for wish in wished)]
    return any(all(map(matches, wished, order)) for order in permutations(options, len(wished)))


def _pond_meets(wish: SeatWish, facts: SeatWish, player: Player) -> bool:
    length = len(player.pond)
    spoilt = {(found.cause, found.index) for found in pond_spoilers(player)}
    only = {
        (cause, index_of(place, length))
        for cause, place in ((Cause.SIMPLE, wish.only_simple), (Cause.CALLED, wish.only_called))
        if place
    }
    return (
        _begins(wish.pond, facts.pond)
        and wish.discards in (None, length)
        and wish.clean in (None, facts.clean)
        and (not only or only == spoilt)
        and wish.riichi_at in (None, facts.riichi_at)
    )


def _hand_meets(wish: SeatWish, table: Wishes, script: PlayedHand, wind: Wind) -> bool:
    facts = table.of(wind)

    def is_place(place: int | None, meld: MeldWish) -> bool:
        if place is None or meld.source is None:
            return place is None
        return index_of(place, len(table.of(meld.source).pond)) + 1 == meld.at

    def is_meld(wished: MeldWish, meld: MeldWish) -> bool:
        return (
            (meld.kind is wished.kind if wished.kind else meld.kind is not MeldKind.CLOSED_KAN)
            and _among(wished.tiles, meld.tiles)
            and wished.source in (None, meld.source)
            and wished.turn in (None, meld.turn)
            and is_place(wished.at, meld)
        )

    def is_call(wished: CallWish, call: tuple[Wind, MeldWish]) -> bool:
        caller, meld = call
        kind = meld.kind and meld.kind.first_made_as
        return wished.by in (None, caller) and wished.kind in (None, kind) and is_place(wished.at, meld)

    calls = [(caller, meld) for caller in Wind for meld in table.of(caller).melds if meld.source == wind]
    return (
        _among(wish.hand, resting_hand(script.at_stop, script.seat(wind)))
        and _begins(wish.draws, draws_in(script.states[script.stop :], wind))
        and _each_has_its_own(wish.melds, facts.melds, is_meld)
        and _each_has_its_own(wish.called, calls, is_call)
        and _each_has_its_own(wish.norths, facts.norths, int.__eq__)
        and wish.tenpai in (None, facts.tenpai)
        and (wish.riichi, wish.noten_riichi, wish.dead) == (facts.riichi, facts.noten_riichi, facts.dead)
        and wish.declares_noten == facts.declares_noten
    )
