"""`nagashi check`: play game records through the engine and compare the results."""

import argparse
import glob
import json
import os
import sys
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from nagashi.cli.arguments import Parser
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import WINDS
from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.text.catalogue import say
from nagashi.text.checking import difference_sentences, gaps_in, remarks_on
from nagashi.text.names import error_message, hand_name
from nagashi.training.replay.checking import Checked, check_hand
from nagashi.training.replay.imported import ImportedGame, ImportedHand
from nagashi.training.replay.missing_dora import fitted_again

AGREES, DISAGREES, BAD_INPUT = range(3)


def configure(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=say("cli.check.files"))
    parser.add_rules(None)
    parser.add_json()


def run(arguments: argparse.Namespace) -> int:
    chosen = None if arguments.rules is None else load_ruleset(arguments.rules)
    names = (name for pattern in arguments.files for name in _expanded(pattern))
    return max(_check_file(name, chosen, arguments.json) for name in names)


def _expanded(name: str) -> list[str]:
    """Windows shells leave `*` and `?` to the program. Square brackets are ordinary characters there."""
    matches = [] if os.path.lexists(name) else glob.glob(name.replace("[", "[[]"))  # noqa: PTH207
    return sorted(matches) or [name]


def _check_file(name: str, chosen: Ruleset | None, as_json: bool) -> int:
    try:
        if {"*", "?"} & set(name) and not os.path.lexists(name):
            raise InputError("no_such_path", path=name)
        with disk.reading(Path(name)):
            game = records.read_game(Path(name), fit=chosen is None)
            rules = _rules_for(game, chosen)
    except InputError as error:
        error.file = name
        print(f"nagashi: {error_message(error)}", file=sys.stderr)
        return BAD_INPUT
    hands = (
        game.hands if rules is game.rules else [fitted_again(hand, game.rules, rules) for hand in game.hands]
    )
    checks = [(hand, check_hand(hand, rules)) for hand in hands]
    gaps = [*gaps_in(game, rules), *([say("check.other_rules")] if game.fit and game.fit.hands else [])]
    notes = [say("error.in_file", file=name, message=note) for note in gaps]
    if as_json:
        lines = sorted([*_json_lines(name, checks), *_unread_lines(name, game)], key=itemgetter("hand"))
        print(*map(json.dumps, lines), sep="\n", flush=True)
        sys.stderr.writelines(f"nagashi: {note}\n" for note in notes)
    else:
        print(*_text_lines(name, checks, rules, len(game.unread)), *notes, sep="\n", flush=True)
    return AGREES if all(checked.agrees for _, checked in checks) and not game.unread else DISAGREES


def _rules_for(game: ImportedGame, chosen: Ruleset | None) -> Ruleset:
    """Naming the record's own ruleset keeps its table's choice of red fives and open tanyao."""
    if chosen is None or game.rules.is_table_of(chosen):
        return game.rules
    if chosen.seats != game.rules.seats:
        raise InputError("record_players", players=game.rules.seats, rules=chosen.name, seats=chosen.seats)
    return chosen


def _json_lines(name: str, checks: list[tuple[ImportedHand, Checked]]) -> Iterator[dict[str, object]]:
    for hand, checked in checks:
        ours = checked.result
        line: dict[str, object] = {
            "file": name,
            "hand": hand.number,
            "outcome": ours and ours.outcome,
            "deltas": ours and ours.deltas,
            "tenpai": ours and ours.tenpai,
            "next": ours and ours.next and _next_hand(ours.next),
            "final_scores": ours and ours.final_scores,
            "agrees": checked.agrees,
            "differences": difference_sentences(hand, checked),
        }
        occasional = {"fitted_dora": hand.fitted_dora, "notes": remarks_on(hand, checked)}
        yield line | {key: value for key, value in occasional.items() if value}


def _unread_lines(name: str, game: ImportedGame) -> Iterator[dict[str, object]]:
    unknown = dict.fromkeys(("outcome", "deltas", "tenpai", "next", "final_scores"))
    for hand in game.unread:
        verdict = {"agrees": False, "differences": [error_message(hand.error)]}
        yield {"file": name, "hand": hand.number, **unknown, **verdict}


def _next_hand(position: Position) -> dict[str, int]:
    return {
        "round": position.wind * len(WINDS) + position.dealer,
        "dealer": position.dealer,
        "honba": position.honba,
        "sticks": position.sticks,
    }


def _text_lines(
    name: str, checks: list[tuple[ImportedHand, Checked]], rules: Ruleset, unread: int
) -> Iterator[str]:
    differing = sum(not checked.agrees for _, checked in checks)
    fitted = sum(hand.fitted_dora for hand, _ in checks)
    counts = {"disagrees": differing, "unread": unread, "unconfirmed": fitted, "agrees": len(checks)}
    verdict = next(key for key, count in counts.items() if count)
    yield say(
        f"check.{verdict}", file=name, rules=rules.name, count=counts[verdict], hands=len(checks) + unread
    )
    for hand, checked in checks:
        sentences = difference_sentences(hand, checked) or ([] if hand.result else [say("check.cut_short")])
        for sentence in sentences + remarks_on(hand, checked):
            yield say(
                "check.hand", number=hand.number + 1, name=hand_name(hand.deal.position), sentence=sentence
            )
