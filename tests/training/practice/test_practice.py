"""Practice deals, played on from where the person takes over."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from nagashi.engine import turn
from nagashi.engine.events import DISCARDS, Action, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.tiles import tile_set
from nagashi.engine.view import view_for
from nagashi.files.rulesets.ruleset_file import bundled_ids
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.session import Session
from nagashi.training.practice.deals import Practice, prepare
from nagashi.work import finish
from tests.tables import ruleset

HAND, FINISH, ORDINARY = Practice


@cache
def deal(kind, name, seed):
    return finish(prepare(kind, ruleset(name), seed))


def clean_moves(view):
    """Passing every call, and any discard of a terminal or honour, with riichi or without."""
    if view.offer:
        return [Action(view.seat, Move.PASS)]
    return [
        a for a in view.choices if not a.tiles or (a.move in DISCARDS and a.tiles[0].is_terminal_or_honor)
    ]


def sensible_moves(view):
    return clean_moves(view) if view.offer else [bot.choose(view, level, 0) for level in Level]


def play_on(game, moves):
    session, rng = Session(game), Random(game.seed)
    while not session.state.result:
        session.play(session.bot_action() or rng.choice(moves(view_for(session.state, game.seat))))
    return session.settlement()


def every_ending(game, state):
    if state.result:
        yield state
        return
    view = view_for(state, state.asked[0])
    actions = clean_moves(view) if view.seat == game.seat else [bot.choose(view, game.level, game.seed)]
    assert actions
    for action in actions:
        yield from every_ending(game, turn.play(state, action)[-1])


@pytest.mark.parametrize("kind", Practice)
@pytest.mark.parametrize("name", bundled_ids())
def test_a_deal_is_legal_and_ends_as_its_kind_says(kind, name):
    rules, game = ruleset(name), deal(kind, name, bundled_ids().index(name))
    opening = game.record.nodes[0].move
    assert Counter(opening.wall.tiles) == Counter(tile_set(rules.seats, rules.reds))
    assert (game.prepared, game.start) == (kind, game.cursor)
    assert Session(game).awaits_person
    assert (
        sum(opening.position.scores) + opening.position.sticks * RIICHI_STICK
        == rules.game.start * rules.seats
    )

    settlement = play_on(game, sensible_moves if kind is ORDINARY else clean_moves)
    paid = kind is not ORDINARY and rules.nagashi.played
    assert settlement.ending.outcome is Outcome.EXHAUSTIVE
    assert settlement.achievers == ((game.seat,) if paid else ())
    if kind is not ORDINARY and not paid:
        assert settlement.find(Reason.NAGASHI_NOT_PLAYED)[0].seats == (game.seat,)
    assert min(settlement.scores) >= 0
    assert conclude(settlement).next


@pytest.mark.parametrize("name", ["tenhou", "tenhou-sanma"])
@pytest.mark.parametrize("seed", range(8))
def test_every_clean_way_through_a_finish_is_a_nagashi(name, seed):
    game = deal(FINISH, name, seed)
    start = Session(game).state
    for end in every_ending(game, start):
        assert settle(ending_of(end), end.rules).achievers == (game.seat,)
        assert 4 <= len(end.players[game.seat].pond) - len(start.players[game.seat].pond) <= 6


@pytest.mark.parametrize("seed", range(15))
def test_a_whole_hand_reaches_nagashi_in_a_random_order(seed):
    game = deal(HAND, "tenhou", seed)
    assert not Session(game).state.players[game.seat].pond
    assert play_on(game, clean_moves).achievers == (game.seat,)


def test_ordinary_deals_reach_the_draw():
    outcomes = [play_on(deal(ORDINARY, "tenhou", seed), sensible_moves).outcome for seed in range(20)]
    assert outcomes.count(Outcome.EXHAUSTIVE) >= 19


def test_the_bots_played_the_prepared_moves_honestly():
    game = deal(FINISH, "tenhou", 0)
    states = PlayedHand.of(game.record, game.cursor).states
    for state, node in zip(states, game.record.nodes[1:], strict=False):
        if node.move.seat != game.seat:
            assert bot.choose(view_for(state, node.move.seat), game.level, game.seed) == node.move


def test_deals_vary():
    seen = {}
    for seed in range(24):
        game = deal(FINISH, "tenhou", seed)
        opening, settlement = game.record.nodes[0].move, play_on(game, clean_moves)
        position = opening.position
        facts = {
            "wall": opening.wall,
            "seat wind": position.seat_wind(game.seat),
            "round": position.wind,
            "honba": position.honba > 0,
            "sticks": position.sticks > 0,
            "tenpai": game.seat in settlement.tenpai,
            "dealer tenpai": position.dealer in settlement.tenpai,
            "riichi": settlement.ending.position.sticks > position.sticks,
        }
        for name, value in facts.items():
            seen.setdefault(name, set()).add(value)
    assert {name: len(values) for name, values in seen.items()} == dict.fromkeys(seen, 2) | {
        "wall": 24,
        "seat wind": 4,
    }


def test_the_same_seed_gives_the_same_deal_in_many_slices():
    assert finish(prepare(FINISH, ruleset(), 0)) == deal(FINISH, "tenhou", 0)
    assert len(list(prepare(FINISH, ruleset(), 0))) > 20


def test_nobody_goes_bust_under_a_house_ruleset_with_few_points_and_a_dear_nagashi():
    rules = ruleset("house-win", {"game.start": 1000, "nagashi.value": "yakuman"})
    settlement = play_on(finish(prepare(FINISH, rules, 0)), clean_moves)
    assert settlement.outcome is Outcome.NAGASHI
    assert min(settlement.scores) >= 0
