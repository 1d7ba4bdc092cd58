"""`nagashi odds`: the exact chance that your terminals and honours last."""

import argparse
import json

from nagashi.cli.arguments import Parser, whole_number
from nagashi.engine.tiles import COPIES, KINDS, ORPHANS
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.players.analysis.exact_odds import Supply, tiles_last
from nagashi.text.catalogue import say
from nagashi.text.odds import percent

ALL_ORPHANS, ALL_TILES = COPIES * len(ORPHANS), COPIES * KINDS
_MOST = {"held": HAND_SIZE, "draws": ALL_TILES, "orphans": ALL_ORPHANS, "unseen": ALL_TILES}


def configure(parser: Parser) -> None:
    for name, most in _MOST.items():
        parser.add_argument(
            f"--{name}", metavar="N", type=whole_number(0, most), required=True, help=say(f"cli.odds.{name}")
        )
    parser.add_json()


def run(arguments: argparse.Namespace) -> int:
    supply = Supply(arguments.held, arguments.draws, arguments.orphans, arguments.unseen)
    _check(supply)
    chance = tiles_last(supply)
    if arguments.json:
        print(json.dumps({"tiles_last": chance}))
    else:
        print(say("cli.odds.result", chance=percent(chance, decimals=2)))
    return 0


def _check(supply: Supply) -> None:
    for name in ("orphans", "draws"):
        if (count := getattr(supply, name)) > supply.unseen:
            raise InputError("odds_over_unseen", option=name, number=count, unseen=supply.unseen)
    if supply.held + supply.orphans > ALL_ORPHANS:
        raise InputError("odds_over_set", total=supply.held + supply.orphans, most=ALL_ORPHANS)
    if supply.unseen - supply.orphans > ALL_TILES - ALL_ORPHANS:
        raise InputError(
            "odds_over_simples", total=supply.unseen - supply.orphans, most=ALL_TILES - ALL_ORPHANS
        )
