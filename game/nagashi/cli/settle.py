"""`nagashi settle`: settle and explain a draw or a penalty from its facts."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from nagashi.cli.arguments import WIND_WORDS, Parser, choice_word, whole_number
from nagashi.engine.events import ABORTS, Foul, Outcome
from nagashi.engine.hand import Divergence
from nagashi.engine.position import HANCHAN, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import described_ending, in_riichi
from nagashi.engine.settlement.payments import POT, Transfers
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Step
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import load_ruleset
from nagashi.files.scenarios.wish_fields import READERS
from nagashi.text.catalogue import say, signed
from nagashi.text.changes import change_rows
from nagashi.text.comparison import divergence_sentence
from nagashi.text.names import SeatNames, round_name
from nagashi.text.referee import total_warning
from nagashi.text.steps import explain
from nagashi.training.compare.cases import settle_described
from nagashi.training.referee.question import read_score, round_winds
from nagashi.training.scenarios.builder.conflicts import MAX_COUNTERS, MAX_SCORE

LETTERS = ("E", "S", "W", "N")


def configure(parser: Parser) -> None:
    parser.add_rules("tenhou")
    for name in ("tenpai", "nagashi", "opened", "riichi", "chombo", "noten_riichi", "dead"):
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            metavar="SEATS",
            action="append",
            default=[],
            help=say(f"cli.settle.{name}"),
        )
    parser.add_argument("--last-discard", metavar="SEAT", help=say("cli.settle.last_discard"))
    parser.add_argument(
        "--abort",
        type=choice_word,
        choices=[str(kind) for kind in ABORTS],
        help=say("cli.settle.abort"),
    )
    for name in ("honba", "sticks"):
        parser.add_argument(
            f"--{name}", metavar="N", type=whole_number(0, MAX_COUNTERS), help=say(f"cli.settle.{name}")
        )
    parser.add_argument("--round", metavar="ROUND", help=say("cli.settle.round"))
    parser.add_argument("--length", metavar="LENGTH", help=say("cli.settle.length"))
    parser.add_argument("--scores", metavar="SCORES", help=say("cli.settle.scores"))
    parser.add_json()


def run(arguments: Namespace) -> int:
    rules = load_ruleset(arguments.rules)
    position = _position(arguments, rules)

    def seats(texts: list[str]) -> set[int]:
        return {_seat(word, position) for word in re.findall(r"[^,\s]+", ",".join(texts))}

    fouls = {
        Foul.CHOMBO: seats(arguments.chombo),
        Foul.NOTEN_RIICHI: seats(arguments.noten_riichi),
        Foul.DEAD_HAND: seats(arguments.dead),
    }
    if any(fouls.values()) and not rules.penalty.possible:
        raise InputError("no_penalties", rules=rules.name)
    # A chombo stops play, unless something is given that only the draw could show.
    stopped = fouls[Foul.CHOMBO] and not (arguments.tenpai or arguments.nagashi or arguments.noten_riichi)
    outcome = Outcome(arguments.abort or (Outcome.CHOMBO if stopped else Outcome.EXHAUSTIVE))
    riichi = in_riichi(outcome, seats(arguments.riichi) | fouls[Foul.NOTEN_RIICHI], rules.seats)
    sticks = len(riichi) if arguments.sticks is None else arguments.sticks
    ending = described_ending(
        replace(position, honba=arguments.honba or 0, sticks=sticks),
        outcome,
        tenpai=seats(arguments.tenpai),
        clean=seats(arguments.nagashi),
        opened=seats(arguments.opened),
        riichi=riichi,
        last_discard=_seat(arguments.last_discard, position) if arguments.last_discard else None,
        scores_known=arguments.scores is not None,
        fouls=fouls,
    )
    result = settle_described(ending, rules)
    if isinstance(result, Divergence):
        raise InputError("usage", cause=divergence_sentence(result, SeatNames(ending.position)))
    settlement = result.settlement
    print(json.dumps(_as_json(settlement)) if arguments.json else _as_text(settlement))
    return 0


def _position(arguments: Namespace, rules: Ruleset) -> Position:
    """Arguments count from East, and seats from the first dealer, since that order can break a tie."""
    wind, dealer = (0, 0) if arguments.round is None else READERS["round"]("--round", arguments.round)
    length = HANCHAN if arguments.length is None else READERS["length"]("--length", arguments.length)
    position = replace(first_position(rules, length), wind=int(wind), dealer=dealer)
    winds = round_winds(rules, length)
    if wind not in winds or dealer >= rules.seats:
        last = round_name(replace(position, wind=winds[-1], dealer=rules.seats - 1))
        raise InputError("round_never_played", round=round_name(position), rules=rules.name, last=last)
    if arguments.scores is None:
        return position
    scores = _scores(arguments.scores, rules.seats)
    return replace(position, scores=tuple(scores[position.seat_wind(seat)] for seat in range(rules.seats)))


def _scores(text: str, seats: int) -> list[int]:
    """A comma parts two scores or, where that gives too many, the thousands of one."""
    words = re.findall(r"[^,，、\s]+", text)
    if len(words) > seats:
        words = re.findall(r"[^,，、\s]+", re.sub(r"(?<!\d)(\d{1,3}),(?=\d{3}\b)", r"\1", text))
    scores = [score for word in words if (score := read_score(word)) is not None]
    if not len(words) == len(scores) == seats:
        raise InputError("wish_scores", seats=seats, most=MAX_SCORE)
    return scores


def _seat(word: str, position: Position) -> int:
    if (wind := WIND_WORDS.get(word.lower())) is None or wind >= position.seats:
        raise InputError("seat_unknown", text=word, valid=LETTERS[: position.seats])
    return position.seat_of(wind)


def _as_text(settlement: Settlement) -> str:
    ending, rules = settlement.ending, settlement.rules
    lines = [say("cli.settle.title", outcome=say(f"outcome.{settlement.outcome}"), rules=rules.name)]
    if ending.scores_known and (warning := total_warning(ending.position, rules)):
        lines.append(warning)
    for number, step in enumerate(settlement.steps, 1):
        told = explain(step, settlement)
        arithmetic = say("cli.settle.not_paid", sum=told.arithmetic) if told.struck_out else told.arithmetic
        details = [
            told.body,
            *map("  ".join, told.rows),
            arithmetic,
            *(source.text for source in told.sources),
        ]
        lines += ["", f"{number}. {told.title}", *(f"   {detail}" for detail in details if detail)]
    return "\n".join([*lines, "", *_changes(settlement)])


def _changes(settlement: Settlement) -> Iterator[str]:
    """A single row needs no name."""
    position, rows = settlement.ending.position, change_rows(settlement)
    if any(settlement.penalties):
        rows.append((say("changes.penalties"), settlement.penalties))
    for name, changes in rows:
        figures = "   ".join(
            say("cli.settle.change", seat=SeatNames(position).wind(seat), change=signed(changes[seat]))
            for seat in position.from_east
        )
        yield say("changes.line", name=name, figures=figures) if len(rows) > 1 else figures


def _as_json(settlement: Settlement) -> dict[str, object]:
    def from_east(by_seat: Sequence[int]) -> list[int]:
        return [by_seat[seat] for seat in settlement.ending.position.from_east]

    final_scores = settlement.verdict.final_scores
    return {
        "outcome": settlement.outcome,
        "deltas": from_east(settlement.deltas),
        "penalties": from_east(settlement.penalties),
        "dealer_repeats": settlement.dealer_repeats,
        "next_honba": None if settlement.game_over else settlement.next_honba,
        "sticks_left": None if settlement.game_over else settlement.sticks_left,
        "game_over": settlement.game_over,
        "final_scores": from_east(final_scores) if final_scores else None,
        "steps": [_step_json(step, settlement) for step in settlement.steps],
    }


def _step_json(step: Step, settlement: Settlement) -> dict[str, object]:
    def letter(account: int) -> str:
        return "table" if account == POT else LETTERS[settlement.ending.position.seat_wind(account)]

    def listed(transfers: Transfers) -> list[dict[str, object]]:
        return [{"from": letter(payer), "to": letter(payee), "amount": n} for payer, payee, n in transfers]

    told = explain(step, settlement)
    return {
        "topic": step.reason.topic,
        "reason": step.reason.key,
        "option": step.option,
        "seats": [letter(seat) for seat in step.seats],
        "transfers": listed(step.transfers),
        "withheld": listed(step.withheld),
        "title": told.title,
        "text": told.body,
        "status": told.sources[0].status or "standard",
        "source": " ".join(source.text for source in told.sources),
    }
