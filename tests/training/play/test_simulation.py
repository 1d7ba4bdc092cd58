"""Whole games between bots."""

from collections import Counter
from itertools import cycle, islice

import pytest

from nagashi.engine.events import Outcome
from nagashi.engine.position import EAST_ONLY
from nagashi.files.rulesets.ruleset_file import bundled_ids
from nagashi.players.levels import Level
from nagashi.training.play.simulation import Tally, play_game, play_games
from tests.invariants import check_hand
from tests.tables import ruleset


@pytest.mark.parametrize("name", bundled_ids())
def test_a_game_conserves_tiles_and_points_and_repeats_exactly(name):
    rules = ruleset(name)
    levels, seed = list(islice(cycle(Level), rules.seats)), bundled_ids().index(name)
    hands = list(play_game(rules, levels, seed))
    for hand in hands:
        check_hand(hand)
    assert len(hands[-1].settlement.verdict.standings) == rules.seats
    assert list(play_game(rules, levels, seed)) == hands


def test_neighbouring_seeds_share_no_wall():
    runs = [islice(play_games(ruleset(), [Level.STANDARD] * 4, seed), 20) for seed in (0, 1)]
    assert len({hand.state.wall for run in runs for hand in run}) == 40


def test_standard_bots_resemble_real_play():
    tally = Tally()
    for hand in islice(play_games(ruleset(), [Level.STANDARD] * 4, 1), 500):
        tally.add(hand)
    assert 0.10 <= tally.outcomes[Outcome.EXHAUSTIVE] / tally.hands <= 0.22
    assert 0.14 <= tally.riichi_rate <= 0.25
    assert 0.25 <= tally.open_rate <= 0.40


def test_gentle_bots_win_less_than_half_as_often_as_standard_ones():
    wins = Counter()
    for seed in range(30):
        levels = [Level.GENTLE, Level.STANDARD][:: 1 if seed % 2 else -1] * 2
        for hand in play_game(ruleset(), levels, seed, EAST_ONLY):
            wins.update(levels[win.seat] for win in hand.settlement.ending.wins)
    assert 0 < 2 * wins[Level.GENTLE] < wins[Level.STANDARD]
