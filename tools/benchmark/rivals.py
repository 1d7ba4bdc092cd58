"""Two yardstick opponents, each in a process of its own: `sharp` as released in 0.1.0, and majiang-ai."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from nagashi.engine.events import CALLS, Action, Move
from nagashi.engine.tiles import Meld, Tile, parse_tiles, without
from nagashi.engine.view import SeatView
from nagashi.players.bots import bot
from nagashi.players.levels import Level

Policy = Callable[[SeatView], Action]
ROOT = Path(__file__).resolve().parents[2]
RELEASE = "a9426c8"
_OWN_KANS = (Move.CLOSED_KAN, Move.ADDED_KAN)
# Run by the released code: a view without its rules comes in, and the number of a choice goes out.
_RELEASED_SHARP = """
import sys, msgspec
from nagashi.engine.view import SeatView
from nagashi.files.rulesets import bundled_ruleset
from nagashi.players.bots import Level, choose

rules = bundled_ruleset("tenhou")
Seen = msgspec.defstruct("Seen", [(one.name, one.type) for one in msgspec.structs.fields(SeatView)[1:]])
for line in sys.stdin:
    view = SeatView(rules, *msgspec.structs.astuple(msgspec.json.decode(line, type=Seen)))
    print(view.choices.index(choose(view, Level.SHARP, 0)), flush=True)
"""


@contextmanager
def _server(*command: str, **options) -> Iterator[Callable[[str], str]]:
    """A program that answers each line with a line."""
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options
    ) as process:

        def ask(line: str) -> str:
            print(line, file=process.stdin, flush=True)
            return process.stdout.readline()

        yield ask


@contextmanager
def released_sharp() -> Iterator[Policy]:
    """It plays under `tenhou` only."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        with _server(
            sys.executable, "-c", _RELEASED_SHARP, env=os.environ | {"PYTHONPATH": f"{folder}/game"}
        ) as ask:

            def policy(view: SeatView) -> Action:
                seen = msgspec.structs.asdict(view) | {"rules": None}
                return view.choices[int(ask(msgspec.json.encode(seen).decode()))]

            yield policy


@contextmanager
def majiang_ai(bridge: Path) -> Iterator[Policy]:
    """`bridge` is a script that gives majiang-ai's discard or call in answer to a `_question`."""
    with _server("node", bridge.name, cwd=bridge.parent) as ask:

        def policy(view: SeatView) -> Action:
            usual = bot.choose(view, Level.STANDARD, 0)
            if view.me.in_riichi or usual.move in (Move.RON, Move.TSUMO, Move.TENPAI, Move.NINE_TERMINALS):
                return usual
            return _action(view, json.loads(ask(json.dumps(_question(view))))[0]) or usual

        yield policy


def _name(tile: Tile) -> str:
    return str(tile)[::-1]


def _meld(meld: Meld, seat: int) -> str:
    called = "" if meld.called is None else str(meld.called)[0] + " +=-"[(meld.source - seat) % 4]
    return meld.own[0].suit + "".join(str(tile)[0] for tile in meld.own) + called


def _question(view: SeatView) -> dict:
    me, position = view.me, view.position
    players = [view.players[seat] for seat in position.from_east]
    hand = (*without(me.hand, view.drawn), view.drawn) if view.drawn else me.hand
    groups = ["".join(map(_name, hand)), *(_meld(meld, view.seat) for meld in me.melds)]
    discards = [discard for player in players for discard in player.pond]
    melded = [tile for player in players for meld in player.melds for tile in meld.own]
    passed = [[d for d in discards if d in p.pond or (p.in_riichi and d.at > p.riichi_at)] for p in players]
    return {
        "hand": ",".join(groups) + "," * (not view.offer and not view.drawn),
        "seen": list(map(_name, [*me.hand, *view.dora_indicators, *(d.tile for d in discards), *melded])),
        "safe": [[_name(Tile(discard.tile.kind)) for discard in safe] for safe in passed],
        "wind": position.wind,
        "me": position.seat_wind(view.seat),
        "dora": list(map(_name, view.dora_indicators)),
        "riichi": [player.in_riichi for player in players],
        "score": position.scores[view.seat],
        "left": view.tiles_left,
        "kan": any(choice.move in _OWN_KANS for choice in view.choices),
        "offer": view.offer and {"l": position.seat_wind(view.offer.seat), "p": _name(view.offer.tile)},
    }


def _action(view: SeatView, said: str) -> Action | None:
    """None where its rules allow what ours do not."""
    if not said:
        return Action(view.seat, Move.PASS)
    tiles = tuple(sorted(parse_tiles("".join(re.findall(r"\d(?![-+=])", said)) + said[0])))
    if view.offer:
        return next((c for c in view.choices if c.move in CALLS and c.tiles == tiles), None)
    if len(tiles) > 1:
        return next(
            (c for c in view.choices if c.move in _OWN_KANS and c.tiles[0].kind == tiles[0].kind), None
        )
    action = Action(view.seat, Move.RIICHI if "*" in said else Move.DISCARD, tiles)
    return action if action in view.choices else None
