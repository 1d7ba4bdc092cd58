"""Plays a sample of the puzzles out on fresh deals, to show how much choosing them has flattered their leads.

Run as `python -m tools.make_puzzles.recheck`.
"""

import argparse
from random import Random
from statistics import fmean

from nagashi.files.puzzles.collection import bundled_puzzles
from tools.make_puzzles.rollouts import fresh_lead


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_puzzles.recheck", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=40)
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    stated, fresh = [], []
    for puzzle in Random(0).sample(bundled_puzzles(), arguments.puzzles):
        stated.append(puzzle.lead)
        fresh.append(fresh_lead(puzzle, "recheck", arguments.deals))
        print(f"{puzzle.id}: stated {stated[-1]}, fresh {fresh[-1]:.0f}", flush=True)
    print(f"The answer leads again in {sum(lead > 0 for lead in fresh)} of {len(fresh)}.")
    print(f"Mean lead: stated {fmean(stated):.0f}, fresh {fmean(fresh):.0f}")


if __name__ == "__main__":
    main()
