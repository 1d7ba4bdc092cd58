"""The estimates against the bots, and the play that they are fitted to and checked by."""

from collections import Counter
from itertools import islice
from math import log
from random import Random
from statistics import fmean

import pytest

from nagashi.engine.tiles import tile_set
from nagashi.players.analysis.exact_odds import Supply
from nagashi.players.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from nagashi.players.odds.risk import likely_last, likely_supply, reaches_draw
from nagashi.players.odds.risk_terms import Stage
from tests.tables import ruleset
from tools.check_risks import trials
from tools.clean_ponds import clean_pond, observe


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [3, 4])
def test_the_draw_is_never_certain_and_is_likelier_at_the_end(level, seats):
    for riichi in range(seats):
        for opened in range(seats - riichi):
            stages = (Stage(level, seats, left, riichi, opened, opened, 0.3) for left in (40, 15, 0))
            early, late, last = map(reaches_draw, stages)
            assert 0 < early < late < last < 1


@pytest.mark.parametrize("orphans", [0, 1, 10, 49, 50])
def test_the_estimate_keeps_what_is_impossible_or_certain(orphans):
    found = likely_supply(Supply(0, 1, orphans, 50), Stage(Level.STANDARD, 4, 4, 0, 0, 0, 0.3)).orphans
    assert (found == 0, found == 50) == (orphans == 0, orphans == 50)


@pytest.mark.parametrize("level", [Level.GENTLE, Level.STANDARD])
def test_bots_that_will_draw_more_terminals_and_honours_win_less_often(level):
    poor, rich = (reaches_draw(Stage(level, 3, 30, 0, 0, 0, share)) for share in (0.25, 0.45))
    assert poor < rich


def test_a_north_that_a_bot_sets_aside_can_spare_the_last_draw():
    """Three tiles are left, and the bots draw two of the 16 that are in no hand before the chaser's last."""
    supply, stage = Supply(0, 1, 12, 42), Stage(Level.GENTLE, 3, 3, 0, 0, 0, 0.3)
    by_drawing = likely_last(supply, stage, [0], unseen_norths=0)
    assert likely_last(supply, stage, [0], 1) == pytest.approx(2 / 16 + 14 / 16 * by_drawing)
    assert likely_last(supply._replace(held=1), stage, [0], 3) == 1
    four = stage._replace(seats=4, tiles_left=4)
    assert likely_last(supply, four, [0], 3) == likely_last(supply, four, [0], 0)


def test_sharp_bots_are_expected_to_call_from_a_late_pond_and_gentle_ones_to_reach_the_draw():
    rules = ruleset("tenhou")
    ponds = filter(None, (clean_pond(rules, Level.GENTLE, Random(seed), 12) for seed in range(50)))
    view = next(ponds).view
    gentle, standard, sharp = (nagashi_chance(view, level) for level in Level)
    assert gentle.tiles_last == standard.tiles_last == sharp.tiles_last
    assert sharp.uncalled < min(standard.uncalled, gentle.uncalled)
    assert gentle.reaches_draw > standard.reaches_draw


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-sanma"])
def test_gifts_and_reshuffling_keep_the_set_whole_and_repeat_from_a_seed(rules):
    rules = ruleset(rules)
    seed = next(seed for seed in range(50) if clean_pond(rules, Level.GENTLE, Random(seed), 10))
    chase, again = (clean_pond(rules, Level.GENTLE, Random(seed), 10) for _ in range(2))
    assert chase.state == again.state and chase.is_clean and len(chase.view.me.pond) == 9
    chase.reshuffle()
    assert chase.view == again.view and chase.state.wall != again.state.wall
    assert Counter(chase.state.wall.tiles) == Counter(tile_set(rules.seats, rules.reds))


def test_the_shipped_weights_still_describe_the_bots():
    """Only a large drift shows in so few hands. The limits are about three standard errors."""
    rules, level = ruleset("tenhou-sanma"), Level.GENTLE
    hands = [observe(rules, level, Random(f"test/{number}")) for number in range(100)]
    assert fmean(reaches_draw(hand.stages[0]) - hand.drawn for hand in hands) == pytest.approx(0, abs=0.15)
    found = list(islice(trials(rules, level), 60))
    assert fmean(one.predicted - one.observed for one in found) == pytest.approx(0, abs=0.08)


def test_the_regression_recovers_known_odds():
    pytest.importorskip("numpy", reason="the fit needs numpy")
    from tools.fit_risks import Sample, regression

    samples = [Sample({"base": 1, "x": 0}, 2000, 10_000), Sample({"base": 1, "x": 1}, 5000, 10_000, log(2))]
    assert regression(samples) == pytest.approx({"base": log(1 / 4), "x": log(2)}, abs=0.01)
