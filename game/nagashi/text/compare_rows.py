"""The rows of a comparison: one settlement boiled down to a few words on each question."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.settlement import Settlement
from nagashi.engine.steps import Reason, Step, Topic
from nagashi.text.catalogue import say, signed
from nagashi.text.names import Cast, capital, round_name
from nagashi.text.steps import explain

# Why a clean pond earns nothing, which is as much a reason for a score as any payment.
_UNPAID = (
    Reason.NAGASHI_NOT_PLAYED,
    Reason.SPOILED_BY_OWN_CALL,
    Reason.FIRST_FROM_EAST,
    Reason.FIRST_FROM_WEST,
    Reason.FIRST_TO_FINISH,
    Reason.THREE_ABORT,
)
_NOTEN = (
    Reason.NOTEN_PAID,
    Reason.NOTEN_ALSO_PAID,
    Reason.NOTEN_NOT_DUE,
    Reason.NOTEN_NOT_PLAYED,
    Reason.NOTEN_REPLACED,
    Reason.NO_NOTEN_AFTER_WIN,
    Reason.NOTHING_PAID,
)


@dataclass(frozen=True)
class Cell:
    heading: str
    text: str
    value: Hashable  # cells differ when these do
    steps: Sequence[Step]  # its reasons
    amount: int | None = None


def cells(settlement: Settlement, viewer: int | None, focus: int) -> list[Cell]:
    """`focus` is the seat whose change gets a row to itself."""
    position = settlement.ending.position
    cast, deltas = Cast(position, viewer), settlement.deltas
    rest = [seat for seat in position.from_east if seat != focus]
    paying = [
        s for s in settlement.steps if s.reason.topic is Topic.PAYMENT or s.transfers or s.reason in _UNPAID
    ]
    dealer, sticks = settlement.about(Topic.DEALER), settlement.about(Topic.STICKS)
    next_dealer = cast.about(
        f"compare.dealer.{dealer[0].reason.key}",
        (position.dealer,),
        name=capital(cast.name(settlement.next_dealer)),
    )
    return [
        _counts_as(settlement, cast),
        Cell(capital(cast.name(focus)), signed(deltas[focus]), deltas[focus], paying, deltas[focus]),
        Cell(
            say("list.comma").join(cast.wind(seat) for seat in rest),
            "   ".join(signed(deltas[seat]) for seat in rest),
            tuple(deltas[seat] for seat in rest),
            paying,
        ),
        _hand_value(settlement) if settlement.ending.wins else _noten(settlement, cast),
        Cell(say("compare.row.dealer"), next_dealer, settlement.next_dealer, dealer),
        Cell(
            say("compare.row.honba"),
            str(settlement.next_honba),
            settlement.next_honba,
            settlement.about(Topic.HONBA),
        ),
        Cell(
            say("compare.row.sticks"),
            explain(sticks[0], settlement, viewer).title,
            tuple(transfer for step in sticks for transfer in step.transfers),
            sticks,
        ),
    ]


def situation(settlement: Settlement, viewer: int | None) -> str:
    """The facts that every column starts from."""
    ending, cast = settlement.ending, Cast(settlement.ending.position, viewer)
    facts = [] if ending.seats[0].discards is None else [round_name(ending.position)]
    if clean := settlement.find(Reason.POND_CLEAN, Reason.NAGASHI_NOT_PLAYED):
        facts.append(cast.about("step.ponds.pond_clean.title", clean[0].seats))
    facts.append(explain(settlement.steps[0], settlement, viewer).title)
    facts += [
        say("table.honba", count=ending.position.honba),
        say("table.sticks", count=ending.position.sticks),
    ]
    return "  ·  ".join(facts)


def _counts_as(settlement: Settlement, cast: Cast) -> Cell:
    outcome, heading = settlement.outcome, say("compare.row.counts_as")
    steps = [step for topic in (Topic.ABORT, Topic.WIN, Topic.PONDS) for step in settlement.about(topic)]
    steps += settlement.find(Reason.NAGASHI_PAID, Reason.NAGASHI_WON)[:1]
    if outcome in WINS or settlement.find(Reason.NAGASHI_WON):
        winners = settlement.achievers or steps[0].seats
        return Cell(heading, cast.about("compare.kind.win", winners), winners, steps)
    kind = "abort" if outcome in (*ABORTS, Outcome.TRIPLE_NAGASHI) else outcome
    return Cell(heading, say(f"compare.kind.{kind}"), (kind, settlement.achievers), steps)


def _noten(settlement: Settlement, cast: Cast) -> Cell:
    steps = settlement.find(*_NOTEN)
    total = sum(transfer.amount for transfer in steps[0].transfers)
    text = say(f"compare.noten.{steps[0].reason.key}", total=total, who=cast.names(steps[0].seats))
    return Cell(
        say("compare.row.noten"),
        text,
        (steps[0].reason, steps[0].transfers),
        [*steps, *settlement.about(Topic.TENPAI)],
    )


def _hand_value(settlement: Settlement) -> Cell:
    steps = settlement.about(Topic.VALUE)
    values = list({step.win.seat: step.win.value for step in steps if step.win}.values())
    words = [
        say("sum.yakuman", count=value.yakuman)
        if value.yakuman
        else say("sum.han_and_fu", han=value.han, fu=value.fu)
        for value in values
    ]
    return Cell(say("compare.row.value"), " / ".join(words), tuple(value.base for value in values), steps)
