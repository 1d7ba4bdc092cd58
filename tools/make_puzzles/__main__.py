"""Makes the puzzles anew, or only those of the given themes. The file is written once, at the end.

Run as `python -m tools.make_puzzles [THEME...]`.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import compress
from math import ceil
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import msgspec

from nagashi.files.puzzles.collection import BUNDLED, bundled_puzzles
from nagashi.training.puzzles.puzzle import PuzzleTheme
from tools.make_puzzles.recipes import RECIPES
from tools.make_puzzles.rollouts import holds_up
from tools.make_puzzles.search import PuzzleSearch

_TURN = 5  # seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_puzzles", description=__doc__)
    parser.add_argument("themes", nargs="*", type=PuzzleTheme, default=list(PuzzleTheme))
    parser.add_argument("--output", type=Path, default=BUNDLED)
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--minutes", type=float, default=40, help="of processor time for the search, at most")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of puzzles, for a trial")
    arguments = parser.parse_args()
    themes, share = arguments.themes, arguments.share
    searches = [PuzzleSearch(one.name, ceil(share * one.wanted)) for one in RECIPES if one.theme in themes]
    searches = _take_turns(searches, 60 * arguments.minutes, arguments.processes)
    for one in searches:
        print(f"{one.name}: {len(one.found)} of {one.wanted}, from {one.hands} hands in {one.spent:.0f} s")
    found = [puzzle for search in searches for puzzle in search.found]
    with ProcessPoolExecutor(arguments.processes) as pool:
        puzzles = list(compress(found, pool.map(holds_up, found)))
    print(f"{len(puzzles)} of {len(found)} hold up on fresh deals")
    puzzles += [puzzle for puzzle in bundled_puzzles() if puzzle.theme not in themes]
    puzzles.sort(key=lambda puzzle: puzzle.id)
    arguments.output.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
    print(f"{len(puzzles)} puzzles in {arguments.output}")


def _take_turns(searches: list[PuzzleSearch], seconds: float, processes: int) -> list[PuzzleSearch]:
    """Turns are equal, so that only the slowest searches are short if time runs out."""
    with ProcessPoolExecutor(processes) as pool:
        while going := sum(not search.done for search in searches):
            if (left := seconds - sum(search.spent for search in searches)) <= 0:
                break
            further = partial(PuzzleSearch.further, seconds=min(_TURN, left / going))
            searches = list(pool.map(further, searches))
            print(f"{sum(len(search.found) for search in searches)} found", flush=True)
    return searches


if __name__ == "__main__":
    main()
