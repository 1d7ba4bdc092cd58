"""Fits the value model from nothing, by rounds of self-play, and writes its weights.

Run as `python -m tools.fit_value`. With `--cache FOLDER`, a run that was stopped goes on where it was.
"""

import argparse
import os
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and the sums keep one order

import numpy as np

from nagashi.players.value import network
from nagashi.players.value.network import Weights
from tools.fit_value import learning, selfplay
from tools.fit_value.selfplay import Examples, Stage

# First the model learns to read `standard`, then how its hands end, and then it plays and learns from itself.
ROUNDS = (
    (Stage.READING, 240),
    (Stage.WATCHING, 120),
    *[(Stage.PLAYING, games) for games in (120, 180, 300, 480, 600, 600)],
)
AVERAGED = 4  # fits of the last outcome network; their mean forecasts unseen games better than any one
STATING_GAMES = 360
SHIPPED = Path(network.__file__).with_name(network.WEIGHTS_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_value", description=__doc__)
    parser.add_argument("--cache", type=Path, help="a folder for each round's examples and weights")
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    weights, history, first = None, [], 0
    for number, (stage, games) in enumerate(ROUNDS):
        history.append(_examples(arguments.cache, number, weights, range(first, first + games), stage))
        first += games
        kept = arguments.cache and arguments.cache / f"weights-{number}.npz"
        if kept and kept.exists():
            weights = network.load(kept)
        else:
            weights = learning.fit(history, AVERAGED if len(history) == len(ROUNDS) else 1)
            if kept:
                weights.save(kept)
        hands = sum(len(examples["hands"]) for examples in history)
        print(f"round {number}: {hands} hands, {time.process_time() / 60:.1f} minutes", flush=True)
    stated = _examples(
        arguments.cache, len(ROUNDS), weights, range(first, first + STATING_GAMES), Stage.STATING
    )
    weights._replace(tenpai_odds=learning.tenpai_odds(stated)).save(arguments.output)


def _examples(
    cache: Path | None, number: int, weights: Weights | None, games: range, stage: Stage
) -> Examples:
    if cache is None:
        return selfplay.play(weights, games, stage)
    path = cache / f"examples-{number}.npz"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        np.savez(path, **selfplay.play(weights, games, stage))
    return dict(np.load(path))


if __name__ == "__main__":
    main()
