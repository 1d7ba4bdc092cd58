"""`nagashi review`: the coach's judgement of each decision in a game."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from nagashi.cli.arguments import Parser, whole_number
from nagashi.engine.events import Action
from nagashi.engine.tiles import WINDS, notation
from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.replay import replays
from nagashi.text.catalogue import say, signed
from nagashi.text.checking import gaps_in
from nagashi.text.coach import choice_name
from nagashi.text.names import hand_name
from nagashi.text.replay import seating_of
from nagashi.text.review import place_of, reason_of, repeats_note, tally_sentence
from nagashi.text.seating import set_watched
from nagashi.training.replay.lines import ReplayLine
from nagashi.training.review.judging import GameReview, reviewing
from nagashi.work import finish


def configure(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=say("cli.review.file"))
    parser.add_argument(
        "--seat", metavar="N", type=whole_number(0, len(WINDS) - 1), help=say("cli.review.seat")
    )
    parser.add_json()


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.file)
    with disk.reading(path):
        replay = replays.replay_of(replays.read_source(path))
    line, seats = replay.line, _seats(replay.line, arguments.seat)
    sys.stderr.writelines(f"nagashi: {note}\n" for note in _notes(line))
    players = seating_of(line)
    set_watched(players)
    try:
        for seat in seats:
            review, name = finish(reviewing(line, seat)), players.names[seat]
            with players.speaking_of(seat):
                lines = _json_lines(review) if arguments.json else _text_lines(review, name)
                sys.stdout.writelines(f"{text}\n" for text in lines)
    finally:
        set_watched(None)
    return 0


def _seats(line: ReplayLine, wanted: int | None) -> list[int]:
    seat, seats = line.seat if wanted is None else wanted, line.rules.seats
    if seat is not None and seat >= seats:
        raise InputError("review_seat", seat=seat, last=seats - 1)
    return list(range(seats)) if seat is None else [seat]


def _notes(line: ReplayLine) -> Iterator[str]:
    """What the review could not see."""
    if line.source:
        yield from gaps_in(line.source, line.rules)
    for hand in line.hands:
        if hand.disagrees and hand.settlement is None:
            yield say("cli.review.stops", hand=hand_name(hand.position), rules=line.rules.name)


def _json_lines(review: GameReview) -> Iterator[str]:
    for move in review.moves:
        verdict = move.assessment
        fields = {
            "hand": move.hand,
            "seat": review.seat,
            "turn": move.turn,
            "kind": move.kind,
            "played": _spelled(verdict.played.action),
            "advised": _spelled(verdict.best.action),
            "grade": verdict.grade,
            "cost": verdict.cost,
            "reason": reason_of(move),
        }
        yield json.dumps(fields, ensure_ascii=False)


def _spelled(action: Action) -> str:
    return f"{action.move} {notation(action.tiles)}".strip()


def _text_lines(review: GameReview, name: str) -> Iterator[str]:
    yield say("cli.review.player", seat=review.seat, name=name, tally=tally_sentence(review))
    for number, move in enumerate(review.costliest, 1):
        verdict = move.assessment
        grade, cost = say(f"review.grade.{verdict.grade}"), signed(-verdict.cost)
        yield say("cli.review.fault", number=number, place=place_of(move), grade=grade, cost=cost)
        played, best = verdict.played.action, verdict.best.action
        yield say("cli.review.moves", played=choice_name(played, best), advised=choice_name(best, played))
        yield from (f"     {line}" for line in (reason_of(move), repeats_note(review, move)) if line)
