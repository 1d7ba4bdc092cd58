"""How fast the bots play, and how well."""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

from jansou.core.rules import preset
from jansou.game.agents import SmartEfficiencyAgent
from jansou.game.environment import Environment

from nagashi.engine.events import Outcome
from nagashi.engine.position import EAST_ONLY
from nagashi.players.levels import Level
from nagashi.training.play.simulation import Tally, play_game, play_games
from tools.benchmark.frames import TENHOU

HANDS = 1500
MATCHES = ((Level.STANDARD, Level.GENTLE, 100), (Level.SHARP, Level.STANDARD, 600))


def speed() -> Iterator[str]:
    tally, began = Tally(), time.perf_counter()
    for hand in islice(play_games(TENHOU, [Level.STANDARD] * 4, 1), HANDS):
        tally.add(hand)
    ours = HANDS / (time.perf_counter() - began)
    theirs = _jansou_hands_a_second(HANDS // 3)
    yield f"{ours:.0f} hands a second; jansou {theirs:.0f}; ratio {ours / theirs:.1f}"
    draws = tally.outcomes[Outcome.EXHAUSTIVE] / HANDS
    yield f"exhaustive draws {draws:.1%}, riichi {tally.riichi_rate:.1%}, open hands {tally.open_rate:.1%}"


def _jansou_hands_a_second(least: int) -> float:
    hands, seeds, began = 0, count(), time.perf_counter()
    while hands < least:
        game = Environment(preset("tenhou"), seed=next(seeds))
        game.run([SmartEfficiencyAgent(seed) for seed in range(4)])
        hands += len(game.records)
    return hands / (time.perf_counter() - began)


def strength() -> Iterator[str]:
    """Two of each level sit crosswise, and play each deal from both pairs of seats. Even is 2.5."""
    for higher, lower, deals in MATCHES:
        places = [statistics.mean(_places(higher, lower, seed)) for seed in range(deals)]
        mean, margin = statistics.mean(places), 1.96 * statistics.stdev(places) / deals**0.5
        yield f"{2 * deals} games, mean place ± {margin:.2f}: {higher} {mean:.2f}, {lower} {5 - mean:.2f}"


def _places(higher: Level, lower: Level, seed: int) -> Iterator[int]:
    for levels in ([higher, lower] * 2, [lower, higher] * 2):
        *_, last = play_game(TENHOU, levels, seed, EAST_ONLY)
        standings = last.settlement.verdict.standings
        yield from (standing.place for standing in standings if levels[standing.seat] is higher)
