"""Time the scenario builder on wishes that can be met: python -m tools.measure_builder"""

import time

from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import bundled_rulesets
from nagashi.training.scenarios.builder.search import building
from nagashi.work import finish
from tests.training.scenarios.builder.played import played_hand, some_wishes

SETS = 1000


def main() -> None:
    rulesets = bundled_rulesets()
    seconds, failed = [], 0
    for seed in range(SETS):
        rules = rulesets[seed % len(rulesets)]
        wishes = some_wishes(played_hand(rules, seed), seed)
        start = time.process_time()
        try:
            finish(building(wishes, rules, seed))
        except InputError:
            failed += 1
        seconds.append(time.process_time() - start)
    seconds.sort()
    print("| Sets of wishes | Given up on | Median | 99th percentile | Slowest |\n|---|---|---|---|---|")
    times = " | ".join(f"{seconds[index] * 1000:.0f} ms" for index in (SETS // 2, SETS * 99 // 100, -1))
    print(f"| {SETS:,} | {failed} | {times} |")


if __name__ == "__main__":
    main()
