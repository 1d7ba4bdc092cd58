"""Hands played without the builder, and random wishes that are true of them and so can be met."""

from random import Random

from msgspec.structs import replace

from nagashi.engine import legal, shapes, turn
from nagashi.engine.events import Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import Position
from nagashi.engine.tiles import MeldKind, count_kinds
from nagashi.training.play.dealing import shuffled_deal
from nagashi.training.scenarios.builder.facts import draws_in, resting_hand, wishes_of
from nagashi.training.scenarios.builder.search import rebuilding
from nagashi.training.scenarios.builder.wishes import CallWish, SeatWish, Wind
from nagashi.work import finish

KEENNESS = {
    Move.CHI: 0.06,
    Move.PON: 0.2,
    Move.OPEN_KAN: 0.4,
    Move.RIICHI: 0.6,
    Move.NOTEN: 0.1,
    Move.PASS: 0,
}


def played_hand(rules, seed):
    """Each seat plays for a quick tenpai, and now and then one throws terminals and honours first."""
    rng = Random(seed)
    position = Position(
        (30_000,) * rules.seats, rng.randrange(rules.seats), rng.randrange(2), seed % 3, seed % 2
    )
    deal, actions = shuffled_deal(position, rules, seed, 0), []
    state, idle = turn.deal(deal, rules)[-1], rng.sample(range(rules.seats), rng.randrange(rules.seats))
    while not state.result:
        actions.append(_choose(state, state.asked[0] in idle, rng))
        state = turn.play(state, actions[-1])[-1]
    return PlayedHand(rules, deal, tuple(actions))


def _choose(state, idle, rng):
    choices = legal.choices(state, state.asked[0])
    discards = [action for action in choices if action.move is Move.DISCARD]
    for action in reversed(choices):
        if action not in discards and rng.random() < KEENNESS.get(action.move, 1):
            return action
    if not discards:
        return choices[0 if state.exhausted else -1]
    if idle:
        return min(discards, key=lambda action: rng.random() - action.tiles[0].is_terminal_or_honor)
    after = shapes.shanten_after_discard(count_kinds(state.players[state.turn].hand), state.rules.seats)
    return min(
        discards, key=lambda a: (after[a.tiles[0].kind], rng.random() - a.tiles[0].is_terminal_or_honor)
    )


def under(scenario, rules):
    script = finish(rebuilding(scenario.wishes, rules, scenario.seed, scenario.script.states))
    return replace(scenario, script=script)


def some_wishes(script, seed):
    """A random part of the truth about a hand."""
    rng, whole = Random(seed), wishes_of(script.states)
    share = rng.choice([0.15, 0.3, 0.6])

    def maybe(value, otherwise=None):
        return value if rng.random() < share else otherwise

    draws = [node for node, state in enumerate(script.states[:-1]) if state.drawn]
    stop = rng.choice(draws[-16:]) if draws and rng.random() < 0.4 else len(script.actions)
    wishes = replace(
        whole,
        dora_indicators=maybe(whole.dora_indicators, ()),
        tiles_left=script.states[stop].tiles_left if stop < len(script.actions) else None,
        ends_at=maybe(whole.ends_at),
        declarers=maybe(whole.declarers, ()),
        discarder=maybe(whole.discarder),
        winning_tile=maybe(whole.winning_tile),
    )
    for wind in list(Wind)[: script.rules.seats]:
        seat, hand = whole.of(wind), resting_hand(script.states[stop], script.seat(wind))
        hand = hand[: 13 - 3 * len(script.states[stop].players[script.seat(wind)].melds)]
        if seat.tenpai and not shapes.waits(hand):
            hand = hand[:4]  # the builder keeps a stated hand as it is, and does not develop it further
        calls = [(by, meld) for by in Wind for meld in whole.of(by).melds if meld.source == wind]
        wish = SeatWish(
            hand=maybe(rng.choice([hand, tuple(rng.sample(hand, len(hand) // 2))]), ()),
            draws=maybe(tuple(draws_in(script.states[stop:], wind)[:2]), ()),
            pond=maybe(tuple(rng.choice([tile, tile, None]) for tile in seat.pond[: rng.randrange(30)]), ()),
            clean=maybe(seat.clean),
            called=maybe(tuple(CallWish(maybe(meld.at), maybe(by)) for by, meld in calls), ()),
            melds=tuple(
                replace(meld, tiles=maybe(meld.tiles, ()), source=maybe(meld.source), at=None, turn=None)
                for meld in seat.melds
                if meld.kind is MeldKind.CLOSED_KAN or maybe(True)
            ),
            tenpai=maybe(seat.tenpai),
            riichi=seat.riichi,
            riichi_at=maybe(seat.riichi_at),
        )
        wishes = replace(wishes, **{wind.name.lower(): wish})
    return wishes
