"""`nagashi settle`: settle and explain a draw from its facts."""

import json
import re
from argparse import Namespace

from msgspec.structs import replace

from nagashi.cli.arguments import Parser, whole_number
from nagashi.engine.ending import described_ending, in_riichi
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.payments import POT, Transfers
from nagashi.engine.position import first_position
from nagashi.engine.settlement import Settlement
from nagashi.engine.steps import Step
from nagashi.errors import InputError
from nagashi.files.moves import MAX_COUNTERS
from nagashi.files.rulesets import load_ruleset
from nagashi.text import say
from nagashi.text.catalogue import signed
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import Cast, wind_name
from nagashi.text.steps import explain
from nagashi.training.comparison import DescribedCase, Divergence

WINDS = ("east", "south", "west", "north")
LETTERS = tuple(wind[0].upper() for wind in WINDS)


def configure(parser: Parser) -> None:
    parser.add_rules("tenhou")
    for name in ("tenpai", "nagashi", "opened", "riichi"):
        parser.add_argument(
            f"--{name}", metavar="SEATS", action="append", default=[], help=say(f"cli.settle.{name}")
        )
    parser.add_argument("--last-discard", metavar="SEAT", help=say("cli.settle.last_discard"))
    parser.add_argument(
        "--abort",
        type=lambda text: text.lower().replace("-", "_"),
        choices=[str(kind) for kind in ABORTS],
        help=say("cli.settle.abort"),
    )
    for name in ("honba", "sticks"):
        parser.add_argument(
            f"--{name}", metavar="N", type=whole_number(0, MAX_COUNTERS), help=say(f"cli.settle.{name}")
        )
    parser.add_json()


def run(arguments: Namespace) -> int:
    rules = load_ruleset(arguments.rules)

    def seats(texts: list[str]) -> set[int]:
        return {_seat(word, rules.seats) for word in re.findall(r"[^,\s]+", ",".join(texts))}

    outcome = Outcome(arguments.abort or Outcome.EXHAUSTIVE)
    riichi = in_riichi(outcome, seats(arguments.riichi), rules.seats)
    sticks = len(riichi) if arguments.sticks is None else arguments.sticks
    ending = described_ending(
        replace(first_position(rules), honba=arguments.honba or 0, sticks=sticks),
        outcome,
        tenpai=seats(arguments.tenpai),
        clean=seats(arguments.nagashi),
        opened=seats(arguments.opened),
        riichi=riichi,
        last_discard=_seat(arguments.last_discard, rules.seats) if arguments.last_discard else None,
    )
    result = DescribedCase(rules, ending).under(rules)
    if isinstance(result, Divergence):
        raise InputError("usage", cause=divergence_sentence(result, Cast(ending.position)))
    settlement = result.settlement
    print(json.dumps(_as_json(settlement)) if arguments.json else _as_text(settlement))
    return 0


def _seat(word: str, seats: int) -> int:
    for seat, wind in enumerate(WINDS[:seats]):
        if word.lower() in (wind, wind[0]):
            return seat
    raise InputError("seat_unknown", text=word, valid=LETTERS[:seats])


def _as_text(settlement: Settlement) -> str:
    lines = [
        say("cli.settle.title", outcome=say(f"outcome.{settlement.outcome}"), rules=settlement.rules.name)
    ]
    for number, step in enumerate(settlement.steps, 1):
        told = explain(step, settlement)
        arithmetic = say("cli.settle.not_paid", sum=told.arithmetic) if told.struck_out else told.arithmetic
        details = [told.body, arithmetic, *(source.text for source in told.sources)]
        lines += ["", f"{number}. {told.title}", *(f"   {detail}" for detail in details if detail)]
    changes = (
        say("cli.settle.change", seat=wind_name(s), change=signed(d)) for s, d in enumerate(settlement.deltas)
    )
    return "\n".join([*lines, "", "   ".join(changes)])


def _as_json(settlement: Settlement) -> dict[str, object]:
    return {
        "outcome": settlement.outcome,
        "deltas": settlement.deltas,
        "dealer_repeats": settlement.dealer_repeats,
        "next_honba": settlement.next_honba,
        "sticks_left": settlement.sticks_left,
        "steps": [_step_json(step, settlement) for step in settlement.steps],
    }


def _step_json(step: Step, settlement: Settlement) -> dict[str, object]:
    told = explain(step, settlement)
    return {
        "topic": step.reason.topic,
        "reason": step.reason.key,
        "option": step.option,
        "seats": [LETTERS[seat] for seat in step.seats],
        "transfers": _transfers_json(step.transfers),
        "withheld": _transfers_json(step.withheld),
        "title": told.title,
        "text": told.body,
        "status": told.sources[0].status or "standard",
        "source": " ".join(source.text for source in told.sources),
    }


def _transfers_json(transfers: Transfers) -> list[dict[str, object]]:
    return [
        {"from": "table" if payer == POT else LETTERS[payer], "to": LETTERS[payee], "amount": amount}
        for payer, payee, amount in transfers
    ]
