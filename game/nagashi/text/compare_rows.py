"""The rows of a comparison: one settlement boiled down to a few words on each question."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from nagashi.engine.events import ABORTS, WINS, Foul, Outcome
from nagashi.engine.red_fives import turns_plain
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import DECIDE_THE_OUTCOME, UNPAID_PONDS, Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.text.catalogue import say, signed
from nagashi.text.game_end import places_line, why_over
from nagashi.text.names import SeatNames, round_name
from nagashi.text.results import worth
from nagashi.text.steps import explain

# Why a clean pond earns nothing, which is as much a reason for a score as any payment.
_UNPAID = (*UNPAID_PONDS, Reason.THREE_ABORT)
_NOTEN = (
    Reason.NOTEN_PAID,
    Reason.NOTEN_ALSO_PAID,
    Reason.NOTEN_NOT_DUE,
    Reason.NOTEN_NOT_PLAYED,
    Reason.NOTEN_REPLACED,
    Reason.NO_NOTEN_AFTER_WIN,
    Reason.NOTHING_PAID,
    Reason.NO_NOTEN_AFTER_CHOMBO,
)


@dataclass(frozen=True)
class Cell:
    heading: str
    text: str
    value: Hashable  # cells differ when these do
    steps: Sequence[Step]  # its reasons
    amount: int | None = None
    note: str = ""  # in small print


def cells(
    settlement: Settlement,
    viewer: int | None,
    focus: int,
    beside: Sequence[Settlement] = (),
    played: HandState | None = None,
) -> list[Cell]:
    """`focus` is the seat whose change gets a row to itself. Those `beside` it have the same rows.

    `played` is the final table under the hand's own rules.
    """
    position = settlement.ending.position
    names, columns = SeatNames(position, viewer), (settlement, *beside)
    rest = [seat for seat in settlement.ending.seat_order if seat != focus]
    own = _changes(settlement, names.title(focus), [focus], names)
    rows = [
        _counts_as(settlement, names),
        replace(own, amount=settlement.totals[focus]),
        _changes(settlement, say("list.comma").join(map(names.title, rest)), rest, names),
    ]
    if any(column.ending.has_fouls for column in columns):
        rows.append(_penalty(settlement, names))
    if settlement.ending.wins:  # red fives change nothing but what a win is worth
        value, plain = _hand_value(settlement), played and turns_plain(played, settlement.rules)
        rows.append(replace(value, note=say("compare.plain_fives")) if plain else value)
    else:
        rows.append(_noten(settlement, names))
    rows.append(_next_dealer(settlement, names))
    if not all(column.game_over for column in columns):
        rows.append(_next_honba(settlement))
    rows.append(_sticks(settlement, viewer))
    if any(column.verdict.standings for column in columns):
        rows.append(_places(settlement, names))
    return rows


def situation(settlement: Settlement, viewer: int | None) -> str:
    """The facts that every column starts from."""
    ending, names = settlement.ending, SeatNames(settlement.ending.position, viewer)
    facts = [] if ending.described else [round_name(ending.position)]
    if clean := settlement.find(Reason.POND_CLEAN, Reason.NAGASHI_NOT_PLAYED):
        facts.append(names.about("compare.clean", clean[0].seats))
    if ending.outcome is not Outcome.CHOMBO:
        facts.append(explain(settlement.steps[0], settlement, viewer).title)
    facts += [
        say("penalty.by", foul=say(f"foul.{foul}"), who=names.listed(seats, opening=True))
        for foul in Foul
        if (seats := ending.fouled(foul))
    ]
    facts += [
        say("table.honba", count=ending.position.honba),
        say("table.sticks", count=ending.position.sticks),
    ]
    return "  ·  ".join(facts)


def _changes(settlement: Settlement, heading: str, seats: Sequence[int], names: SeatNames) -> Cell:
    totals = tuple(settlement.totals[seat] for seat in seats)
    paying = [
        s for s in settlement.steps if s.reason.topic is Topic.PAYMENT or s.transfers or s.reason in _UNPAID
    ]
    in_riichi = [seat for seat in seats if settlement.standing_bets[seat]]
    note = names.about("change.riichi_of", in_riichi) if in_riichi else ""
    return Cell(heading, "   ".join(map(signed, totals)), totals, paying, note=note)


def _next_dealer(settlement: Settlement, names: SeatNames) -> Cell:
    heading, steps = say("compare.row.dealer"), settlement.answering(Topic.DEALER)
    if settlement.game_over:
        return Cell(heading, say("game_end.no_dealer"), None, steps, note=why_over(settlement, names))
    text = names.about(
        f"compare.dealer.{settlement.about(Topic.DEALER)[0].reason.key}",
        (settlement.ending.position.dealer,),
        name=names.title(settlement.next_dealer),
    )
    noted = (Reason.EXTRA_ROUND, Reason.ENDS_IF_TARGET_REACHED, Reason.ENDS_IF_DEALER_LEADS)
    caveats = [step for step in settlement.verdict.steps if step.reason in noted]
    note = explain(caveats[0], settlement, names.viewer).title if caveats else ""
    steps += [step for step in caveats if step not in steps]
    return Cell(heading, text, (settlement.next_dealer, settlement.verdict.over), steps, note=note)


def _next_honba(settlement: Settlement) -> Cell:
    heading, steps = say("compare.row.honba"), settlement.answering(Topic.HONBA)
    if settlement.game_over:
        return Cell(heading, say("game_end.no_honba"), None, steps)
    note = say("game_end.unless_over") if settlement.verdict.over is None else ""
    return Cell(heading, str(settlement.next_honba), settlement.next_honba, steps, note=note)


def _sticks(settlement: Settlement, viewer: int | None) -> Cell:
    steps = settlement.answering(Topic.STICKS)
    # A riichi that cost no stick is an aside, and comes first only where the game's end decides the rest.
    main = next((step for step in steps if step.number), steps[-1 if settlement.game_over else 0])
    moved = tuple(transfer for step in steps for transfer in step.transfers)
    lost = any(step.reason is Reason.LEFTOVER_TO_NOBODY for step in steps)
    unnamed = main.reason is Reason.LEFTOVER_TO_UNKNOWN_FIRST
    title = explain(main, settlement, viewer).title
    return Cell(say("compare.row.sticks"), title, (moved, lost, unnamed), steps)


def _places(settlement: Settlement, names: SeatNames) -> Cell:
    heading, places = say("topic.ranking"), settlement.verdict.places
    if not places:
        return Cell(heading, say("game_end.no_places"), None, settlement.answering(Topic.DEALER))
    steps = settlement.answering(Topic.RANKING)
    due = settlement.rules.game.total_points
    note = (
        ""
        if any(step.reason is Reason.UMA for step in settlement.verdict.steps)
        else say("compare.no_uma", due=due)
    )
    return Cell(heading, places_line(settlement, names), tuple(places.items()), steps, note=note)


def _counts_as(settlement: Settlement, names: SeatNames) -> Cell:
    outcome, heading = settlement.outcome, say("compare.row.counts_as")
    steps = [step for topic in DECIDE_THE_OUTCOME for step in settlement.about(topic)]
    steps += settlement.find(Reason.NAGASHI_PAID, Reason.NAGASHI_WON)[:1]
    if outcome in WINS or settlement.find(Reason.NAGASHI_WON):
        winners = settlement.achievers or steps[0].seats
        return Cell(heading, names.about("compare.kind.win", winners), winners, steps)
    kind = "abort" if outcome in (*ABORTS, Outcome.TRIPLE_NAGASHI) else outcome
    return Cell(heading, say(f"compare.kind.{kind}"), (kind, settlement.achievers), steps)


def _penalty(settlement: Settlement, names: SeatNames) -> Cell:
    charges = settlement.find(Reason.CHOMBO_DEDUCTED, Reason.CHOMBO_PAID)
    dead = settlement.find(Reason.DEAD_HAND_NOTEN, Reason.DEAD_HAND_TENPAI)
    steps = [*charges, *settlement.about(Topic.PENALTY), *dead] or settlement.steps[:1]
    kind, cost = (charges[0].reason.key, charges[0].number) if charges else ("none", 0)
    seats = [seat for step in charges for seat in step.seats]
    text = names.about(f"compare.penalty.{kind}", seats, number=signed(-cost))
    return Cell(say("compare.row.penalty"), text, (kind, cost, tuple(seats)), steps)


def _noten(settlement: Settlement, names: SeatNames) -> Cell:
    if not (steps := settlement.find(*_NOTEN)):
        text, value = say("compare.noten.no_noten_after_chombo"), (Reason.NO_NOTEN_AFTER_CHOMBO, ())
        return Cell(say("compare.row.noten"), text, value, settlement.about(Topic.PENALTY))
    total = sum(transfer.amount for transfer in steps[0].transfers)
    text = say(f"compare.noten.{steps[0].reason.key}", total=total, who=names.listed(steps[0].seats))
    return Cell(
        say("compare.row.noten"),
        text,
        (steps[0].reason, steps[0].transfers),
        [*steps, *settlement.about(Topic.TENPAI)],
    )


def _hand_value(settlement: Settlement) -> Cell:
    steps = settlement.about(Topic.VALUE)
    values = list({step.win.seat: step.win.value for step in steps if step.win}.values())
    words = map(worth, values)
    return Cell(say("compare.row.value"), " / ".join(words), tuple(value.base for value in values), steps)
