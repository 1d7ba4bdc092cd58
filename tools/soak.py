"""Bots play many hands under every ruleset, checking what must always hold.

Run as `python -m tools.soak --hands 100000`. It needs the test extras.
"""

import argparse
from collections import Counter
from itertools import islice

from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.players.levels import Level
from nagashi.training.play.simulation import play_games
from tests.invariants import check_hand
from tests.scored_sets import check_wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    each = -(-arguments.hands // len(bundled_ids()))
    total: Counter[str] = Counter()
    for number, name in enumerate(bundled_ids()):
        rules = bundled_ruleset(name)
        levels = [Level.STANDARD, Level.SHARP, Level.GENTLE, Level.STANDARD][: rules.seats]
        tally: Counter[str] = Counter()
        for hand in islice(play_games(rules, levels, arguments.seed * 100 + number), each):
            tally.update(("hands", hand.settlement.outcome.value, *check_hand(hand)))
            tally["readings"] += check_wins(hand.state, hand.settlement)
        print(name, dict(tally), flush=True)
        total += tally
    print("all", dict(total))


if __name__ == "__main__":
    main()
