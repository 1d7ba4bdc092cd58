"""`nagashi check`: play game records through the engine and compare the results."""

import argparse
import json
import sys
from collections.abc import Iterator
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
from nagashi.text.checking import difference_sentences, gaps_in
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
    return max(_check_file(name, chosen, arguments.json) for name in arguments.files)


def _check_file(name: str, chosen: Ruleset | None, as_json: bool) -> int:
    try:
        with disk.reading(Path(name)):
            game = records.read_game(Path(name))
            rules = _rules_for(game, chosen)
    except InputError as error:
        error.file = name
        print(f"nagashi: {error_message(error)}", file=sys.stderr)
        return BAD_INPUT
    hands = game.hands if rules is game.rules else [fitted_again(hand, rules) for hand in game.hands]
    checks = [(hand, check_hand(hand, rules)) for hand in hands]
    notes = [say("error.in_file", file=name, message=note) for note in gaps_in(game, rules)]
    if as_json:
        print(*_json_lines(name, checks), sep="\n", flush=True)
        sys.stderr.writelines(f"nagashi: {note}\n" for note in notes)
    else:
        print(*_text_lines(name, checks, rules), *notes, sep="\n", flush=True)
    return AGREES if all(checked.agrees for _, checked in checks) else DISAGREES


def _rules_for(game: ImportedGame, chosen: Ruleset | None) -> Ruleset:
    """Naming the record's own ruleset keeps its table's choice of red fives and open tanyao."""
    if chosen is None or game.rules.is_table_of(chosen):
        return game.rules
    if chosen.seats != game.rules.seats:
        raise InputError("record_players", players=game.rules.seats, rules=chosen.name, seats=chosen.seats)
    return chosen


def _json_lines(name: str, checks: list[tuple[ImportedHand, Checked]]) -> Iterator[str]:
    for index, (hand, checked) in enumerate(checks):
        ours = checked.result
        line = {
            "file": name,
            "hand": index,
            "outcome": ours and ours.outcome,
            "deltas": ours and ours.deltas,
            "tenpai": ours and ours.tenpai,
            "next": ours and ours.next and _next_hand(ours.next),
            "final_scores": ours and ours.final_scores,
            "agrees": checked.agrees,
            "differences": difference_sentences(hand, checked),
        }
        yield json.dumps(line | {"fitted_dora": True} if hand.fitted_dora else line)


def _next_hand(position: Position) -> dict[str, int]:
    return {
        "round": position.wind * len(WINDS) + position.dealer,
        "dealer": position.dealer,
        "honba": position.honba,
        "sticks": position.sticks,
    }


def _text_lines(name: str, checks: list[tuple[ImportedHand, Checked]], rules: Ruleset) -> Iterator[str]:
    differing = sum(not checked.agrees for _, checked in checks)
    fitted = sum(hand.fitted_dora for hand, _ in checks)
    key = "check.disagrees" if differing else "check.unconfirmed" if fitted else "check.agrees"
    yield say(key, file=name, rules=rules.name, count=differing or fitted or len(checks), hands=len(checks))
    for number, (hand, checked) in enumerate(checks, 1):
        sentences = difference_sentences(hand, checked) or ([] if hand.result else [say("check.cut_short")])
        for sentence in sentences + [say("record_note.fitted_dora")] * hand.fitted_dora:
            yield say("check.hand", number=number, name=hand_name(hand.deal.position), sentence=sentence)
