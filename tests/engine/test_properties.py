"""What holds under any valid ruleset."""

from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from nagashi.engine import legal, options, turn
from nagashi.engine.events import Dealt, Move, Outcome
from nagashi.engine.position import RIICHI_STICK, first_position
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.payments import POT
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.tiles import NORTH, Tile, tile_set
from nagashi.engine.view import view_for
from nagashi.training.play.dealing import shuffled_deal
from tests import strategies
from tests.tables import PINFU, TANYAO, E, S, Table, ruleset


def examples(count):
    return settings(
        max_examples=count, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


def check_settlement(settlement):
    position = settlement.ending.position
    assert settlement.sticks_left >= 0
    assert sum(settlement.deltas) == (position.sticks - settlement.sticks_left) * RIICHI_STICK
    for step in settlement.steps:
        assert {step.option, *step.also} <= {None, *options.KEYS}
        for payer, payee, amount in (*step.transfers, *step.withheld):
            assert (
                payer != payee and payer in (POT, *range(position.seats)) and payee in range(position.seats)
            )
            assert amount > 0 and amount % 100 == 0
    assert len(settlement.about(Topic.DEALER)) == len(settlement.about(Topic.HONBA)) == 1
    check_penalties(settlement)
    if settlement.outcome is not Outcome.CHOMBO:
        assert settlement.next_honba in (0, position.honba + 1)
        assert settlement.next_honba or not settlement.dealer_repeats


def check_penalties(settlement):
    ending, rule = settlement.ending, settlement.rules.penalty
    for seat, penalty in zip(ending.seats, settlement.penalties, strict=True):
        assert penalty == 0 or (
            penalty == -rule.chombo_points and seat.fouls and rule.chombo == "final_result"
        )
    if settlement.outcome is Outcome.CHOMBO:
        assert not settlement.achievers and not ending.wins
        assert settlement.next_honba == ending.position.honba + (rule.honba == "added")
        assert settlement.dealer_repeats or ending.seats[ending.position.dealer].fouls
        if rule.chombo == "final_result":
            assert any(settlement.penalties)
            returned = rule.riichi_sticks == "returned"
            assert settlement.deltas == tuple(-bet * returned for bet in settlement.riichi_bets)


def check_going_on(settlement, following):
    position, rule = settlement.ending.position, settlement.rules.game
    assert (following.scores, following.sticks) == (settlement.scores, settlement.sticks_left)
    assert sum(following.penalties) == sum(position.penalties) + sum(settlement.penalties)
    assert not (rule.bust and min(following.scores) < 0)
    hands_on = (following.wind - position.wind) * position.seats + following.dealer - position.dealer
    assert hands_on == (0 if settlement.dealer_repeats else 1)
    assert following.wind < position.length + rule.extra_round
    if hands_on and following.wind >= position.length:
        assert max(following.scores) < rule.target


def check_game_over(settlement, verdict):
    position, rule = settlement.ending.position, settlement.rules.game
    in_last_hands = (position.wind, position.dealer) >= (position.length - 1, position.seats - 1)
    assert in_last_hands or (rule.bust and min(settlement.scores) < 0)
    awarded = 0 if rule.leftover_sticks == "nobody" else settlement.sticks_left * RIICHI_STICK
    assert sum(verdict.final_scores) == sum(settlement.scores) + awarded
    assert all(score % 100 == 0 for score in verdict.final_scores)

    standings = verdict.standings
    assert sorted(standing.seat for standing in standings) == list(range(position.seats))
    assert [s.score for s in standings] == sorted(verdict.final_scores, reverse=True)
    for standing in standings:
        assert standing.place > sum(score > settlement.scores[standing.seat] for score in settlement.scores)
    total = sum(verdict.final_scores) - rule.start * position.seats
    total += sum(position.penalties) + sum(settlement.penalties)
    assert sum(standing.result for standing in standings) == pytest.approx(total, abs=1e-6)


@examples(400)
@given(strategies.rulesets_with_endings())
def test_any_ending_conserves_points_and_has_a_consistent_verdict(pair):
    rules, ending = pair
    settlement = settle(ending, rules)
    verdict = conclude(settlement)

    check_settlement(settlement)
    assert bool(verdict.next) != bool(verdict.standings)
    if verdict.next:
        check_going_on(settlement, verdict.next)
    else:
        check_game_over(settlement, verdict)


def tiles_on_table(state):
    wall = state.wall
    undrawn = (*wall.live[state.draws :], *wall.replacements, *wall.dora, *wall.ura)
    tiles = Counter(undrawn) - Counter(map(wall.replacement, range(state.replacements)))
    for player in state.players:
        tiles.update(
            (*player.hand, *(discard.tile for discard in player.pond), *[Tile(NORTH)] * player.norths)
        )
        tiles.update(tile for meld in player.melds for tile in meld.own)
    return tiles


@examples(40)
@given(strategies.rulesets(), st.integers(0, 10**6))
def test_any_legal_play_ends_the_hand_and_conserves_tiles(rules, seed):
    random = Random(seed)
    state = turn.deal(shuffled_deal(first_position(rules), rules, seed, 0), rules)[-1]
    while state.result is None:
        choices = legal.choices(state, random.choice(state.asked))
        bold = [action for action in choices if action.move not in (Move.DISCARD, Move.PASS)]
        state = turn.play(state, random.choice(bold or choices))[-1]

    assert tiles_on_table(state) == Counter(tile_set(rules.seats, rules.reds))
    check_settlement(settle(ending_of(state), rules))


def views_at_own_turns(deal, rules, seat, draws):
    """Everyone discards their draws and passes, so no dealt hand is ever shown."""
    state, views = turn.deal(deal, rules)[-1], []
    while state.draws < draws:
        if state.asked == (seat,) and not state.offer:
            views.append(view_for(state, seat))
        choices = legal.choices(state, state.asked[0])
        quiet = (
            a for a in choices if a.move is Move.PASS or (a.move, a.tiles) == (Move.DISCARD, (state.drawn,))
        )
        state = turn.play(state, next(quiet))[-1]
    return views


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["tenhou", "tenhou-sanma"])
def test_hidden_tiles_never_alter_a_view(name, seed):
    rules, draws = ruleset(name), 24
    deal = shuffled_deal(first_position(rules), rules, seed, 0)
    wall = deal.wall
    hidden = [*sum(wall.hands[1:], ()), *wall.live[draws:], *wall.replacements, *wall.dora[1:], *wall.ura]
    Random(seed).shuffle(hidden)

    def redealt(part, shown=0):
        return (*part[:shown], *(hidden.pop() for _ in part[shown:]))

    other = replace(
        wall,
        hands=(wall.hands[0], *map(redealt, wall.hands[1:])),
        live=redealt(wall.live, draws),
        replacements=redealt(wall.replacements),
        dora=redealt(wall.dora, 1),
        ura=redealt(wall.ura),
    )

    views = views_at_own_turns(deal, rules, E, draws)
    assert len(views) >= 6
    assert views == views_at_own_turns(Dealt(deal.position, other), rules, E, draws)


def test_a_view_does_not_tell_a_declared_noten_from_a_true_one():
    def souths_view(east, script):
        table = Table("ema-2016", {E: east, S: TANYAO}, "2p 7p 8p 2p", dora="1z", wall=4)
        return view_for(table.play(script).state, S)

    assert souths_view(PINFU, "E, S, W, N, E noten") == souths_view("", "E, S, W, N")
