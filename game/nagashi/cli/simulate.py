"""`nagashi simulate`: bots play whole games, and the outcomes are counted."""

import argparse
import json
import secrets
import sys
import time
from collections.abc import Iterator
from itertools import islice

from nagashi.cli.arguments import Parser, whole_number
from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.players.levels import Level
from nagashi.text.catalogue import say
from nagashi.training.play.simulation import Tally, play_games

MAX_HANDS = 10_000_000
_HANDS_PER_UPDATE = 10


def configure(parser: Parser) -> None:
    parser.add_argument(
        "--hands", metavar="N", type=whole_number(1, MAX_HANDS), required=True, help=say("cli.simulate.hands")
    )
    parser.add_rules("tenhou")
    parser.add_argument(
        "--bots",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.STANDARD,
        help=say("cli.simulate.bots"),
    )
    parser.add_seed()
    parser.add_json()


def run(arguments: argparse.Namespace) -> int:
    rules, level = load_ruleset(arguments.rules), Level(arguments.bots)
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    began = time.perf_counter()
    tally = _play(rules, level, seed, arguments.hands)
    seconds = time.perf_counter() - began
    print(
        _as_json(tally, seconds) if arguments.json else "\n".join(_lines(tally, seconds, rules, level, seed))
    )
    return 0


def _play(rules: Ruleset, level: Level, seed: int, hands: int) -> Tally:
    tally, line = Tally(), ""
    try:
        for hand in islice(play_games(rules, [level] * rules.seats, seed), hands):
            tally.add(hand)
            if tally.hands % _HANDS_PER_UPDATE == 0 and sys.stderr.isatty():
                line = say("cli.simulate.progress", done=tally.hands, hands=hands)
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return tally


def _as_json(tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "hands": tally.hands,
            "seconds": seconds,
            "outcomes": {outcome: tally.outcomes[outcome] for outcome in Outcome},
            "riichi_rate": tally.riichi_rate,
            "open_rate": tally.open_rate,
        }
    )


def _lines(tally: Tally, seconds: float, rules: Ruleset, level: Level, seed: int) -> Iterator[str]:
    yield say(
        "cli.simulate.title", count=tally.hands, level=say(f"level.{level}"), rules=rules.name, seed=str(seed)
    )
    for outcome, hands in tally.outcomes.most_common():
        yield say(
            "cli.simulate.outcome", outcome=say(f"outcome.{outcome}"), hands=hands, share=hands / tally.hands
        )
    yield say("cli.simulate.rates", riichi=tally.riichi_rate, opened=tally.open_rate)
    yield say("cli.simulate.speed", seconds=seconds, rate=tally.hands / seconds)
