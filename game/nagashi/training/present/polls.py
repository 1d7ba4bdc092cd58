"""A slide's question as lettered choices. The engine gives the right one, and the usual mistakes the rest."""

from collections.abc import Hashable, Iterable, Iterator
from random import Random
from typing import Any
from zlib import crc32

from msgspec import Struct

from nagashi.engine.readings import best_split
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.state import HandState
from nagashi.training.learn.mistakes import USUAL_SHARE, EndingKind, answer_result, mistakes
from nagashi.training.learn.questions import PARTS, Ask
from nagashi.training.present.talk import LETTERS, Slide, SlideQuestion

USUAL_HONBA = 100  # from each payer
_ASKS = {
    SlideQuestion.NAGASHI: Ask.KIND,
    SlideQuestion.PAYMENT: Ask.PAYS,
    SlideQuestion.DEALER: Ask.DEALER,
    SlideQuestion.HONBA: Ask.HONBA,
    SlideQuestion.STICKS: Ask.STICKS,
}


class PollChoice(Struct, frozen=True):
    value: Any  # the teacher's words, the seats that are tenpai, or a part of a result
    mistake: str = ""  # that leads to it


class Poll(Struct, frozen=True):
    """The teacher's own has no `settlement`, and perhaps no choice that is `right`."""

    number: int  # of its slide
    choices: tuple[PollChoice, ...]
    right: int | None
    question: SlideQuestion | None = None
    settlement: Settlement | None = None

    @property
    def key(self) -> str:
        """Answers are kept under this, so other rules or an edit never show them against other choices."""
        return f"{self.number}-{crc32(repr((self.choices, self.right)).encode()):08x}"


def own_poll(number: int, slide: Slide) -> Poll:
    return Poll(number, tuple(map(PollChoice, slide.choices)), slide.answer)


def engine_poll(number: int, question: SlideQuestion, true: Settlement, state: HandState) -> Poll:
    wrong: list[tuple[Hashable, str]]
    if question is SlideQuestion.TENPAI:
        right: Hashable = _from_east(true, true.tenpai or ())
        wrong = [(_from_east(true, seats), name) for seats, name in _misjudged(true, state)]
    else:
        part = PARTS[_ASKS[question]]
        right = part(answer_result(true))
        wrong = [(part(mistake.result), mistake.name) for mistake in mistakes(true, state)]
        wrong += _otherwise(question, true)
        if question is SlideQuestion.PAYMENT and (deltas := _with_honba(true)):
            wrong.insert(0, (deltas, "honba_at_a_draw"))
    found = {right: ""}
    for value, name in wrong:
        if len(found) < len(LETTERS):
            found.setdefault(value, name)
    # The same order each time that the talk is given, and no pattern from one slide to the next.
    values = Random(f"{number} {question}").sample(list(found), len(found))
    choices = tuple(PollChoice(value, found[value]) for value in values)
    return Poll(number, choices, values.index(right), question, true)


def _from_east(true: Settlement, seats: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(seats, key=true.ending.position.seat_wind))


def _with_honba(true: Settlement) -> tuple[int, ...] | None:
    """The noten payments, with the honba added as at a tsumo."""
    ready, seats, each = true.tenpai, true.rules.seats, USUAL_HONBA * true.ending.position.honba
    if not (ready and each and any(true.deltas)) or true.achievers or true.ending.has_fouls:
        return None
    return tuple(
        delta + each * (seats - len(ready) if seat in ready else -len(ready))
        for seat, delta in enumerate(true.deltas)
    )


def _otherwise(question: SlideQuestion, true: Settlement) -> Iterator[tuple[Hashable, str]]:
    """What must be on offer however the hand went, or its absence would give the answer away."""
    if question is SlideQuestion.NAGASHI:
        yield EndingKind.NAGASHI_DRAW, ""
        yield EndingKind.NAGASHI_WIN, ""
        yield EndingKind.DRAW, ""
        yield EndingKind.ABORT, ""
    elif question is SlideQuestion.DEALER:
        position = true.ending.position
        yield from ((seat, "") for seat in (position.dealer, position.after(position.dealer)))
        yield from ((seat, "achiever_deals") for seat in true.achievers)
    elif question is SlideQuestion.HONBA:
        yield from ((count, "") for count in (0, true.ending.position.honba + 1))
    elif question is SlideQuestion.STICKS:
        yield from ((count, "") for count in (0, true.ending.position.sticks or 1))
    elif any(true.deltas):
        yield (0,) * true.rules.seats, ""
    else:
        seats, dealer = true.rules.seats, true.ending.position.dealer
        yield tuple(USUAL_SHARE * (1 - seats if seat == dealer else 1) for seat in range(seats)), ""


def _misjudged(true: Settlement, state: HandState) -> Iterator[tuple[set[int], str]]:
    """Who might be taken for tenpai, the most telling first."""
    ready, players = set(true.tenpai or ()), state.players
    for step in true.about(Topic.TENPAI)[1:]:
        if step.option:  # a ruling on a doubtful hand
            yield ready ^ set(step.seats), "tenpai_by_looks"
    yield {seat for seat in ready if not players[seat].is_open}, "open_is_noten"
    away = {
        seat: best_split(player.hand, player.melds, len(players)).shanten
        for seat, player in enumerate(players)
        if seat not in ready
    }
    nearest = sorted(away, key=away.__getitem__)
    hardest = sorted(ready, key=lambda seat: len(true.ending.seats[seat].waits))
    for seat in nearest[:1]:
        yield ready | {seat}, "nearly_is_tenpai"
    for seat in hardest[:1]:
        yield ready - {seat}, "wait_missed"
        # Both slips at once, or the right choice would be the one that agrees most with the others.
        yield (ready - {seat}) | set(nearest[:1]), "wait_missed"
    yield from ((ready | {seat}, "nearly_is_tenpai") for seat in nearest[1:])
    yield from ((ready - {seat}, "wait_missed") for seat in hardest[1:])
