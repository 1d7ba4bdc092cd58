"""A settlement's steps in words, with their arithmetic and their sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset, Status
from nagashi.engine.settlement.match import looks_ahead
from nagashi.engine.settlement.payments import POT, Transfers
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.text.catalogue import has, points, say, signed
from nagashi.text.names import SeatNames, han_or_yakuman, tile_name
from nagashi.text.rules import option_name
from nagashi.text.standings import placed, thousands

Rows = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Provenance:
    status: Status | None  # None for a rule that all rulesets share
    text: str


@dataclass(frozen=True)
class Explanation:
    title: str
    body: str
    rows: Rows  # the items that `arithmetic` adds up
    arithmetic: str
    struck_out: bool  # the arithmetic is of a payment that is not made
    sources: tuple[Provenance, ...]


def explain(step: Step, settlement: Settlement, viewer: int | None = None) -> Explanation:
    names, rules = SeatNames(settlement.ending.position, viewer), settlement.rules
    key, blanks = f"step.{_wording(step, rules)}", _blanks(step, names, rules)
    body = "body_if_none" if not step.withheld and has(f"{key}.body_if_none") else "body"
    title, words = (names.about(f"{key}.{part}", step.seats, **blanks) for part in ("title", body))
    if step.because:
        words = say("game_end.because", cause=say(f"game_end.cause.{step.because.key}"), body=words)
    places = settlement.verdict.places
    if step.reason is Reason.UMA and any(settlement.game_penalties):
        words = say("game_end.uma_less_penalties", body=words)
    if step.reason is Reason.UMA and len(set(places.values())) < len(places):
        words = say("game_end.uma_shared", body=words)
    if settlement.verdict.over is None and looks_ahead(step):
        title = say("game_end.if_play_goes_on", title=title)
    closing = step.reason in (Reason.RANKED, Reason.UMA)
    return Explanation(
        title=title,
        body=words,
        rows=_standing_rows(step, settlement, names) if closing else _rows(step),
        arithmetic=_arithmetic(step, settlement),
        struck_out=bool(step.withheld),
        sources=tuple(_sources(step, rules)),
    )


def gist(steps: Sequence[Step], told: Sequence[Explanation]) -> str:
    """One line that sums up all the steps of a topic."""
    paying = [step for step in steps if step.transfers]
    if len(paying) > 1:
        return say("sum.in_all", total=sum(_total(step.transfers) for step in paying))
    hands = [n for n, step in enumerate(steps) if step.reason in (Reason.YAKU, Reason.YAKUMAN)]
    return " · ".join(told[n].title for n in hands or [0])


def _sources(step: Step, rules: Ruleset) -> Iterator[Provenance]:
    """The source of the step's option, and of any other option that had a say in it."""
    yield (own := provenance(rules, step.option))
    for option in step.also:
        status = rules.source(option).status
        if status == "assumed" or (status == "house" and own.status != "house"):
            yield Provenance(status, say(f"source.also_{status}", option=option_name(option)))


def provenance(rules: Ruleset, option: str | None) -> Provenance:
    if option is None:
        return Provenance(None, say("source.standard"))
    source = rules.source(option)
    return Provenance(
        source.status, say(f"source.{source.status}", cite=source.cite or say("source.uncited"))
    )


def _wording(step: Step, rules: Ruleset) -> str:
    """Some reasons have more than one wording."""
    if step.reason is Reason.NINE_TERMINALS and rules.seats == 3:
        return "abort.nine_terminals_of_three"
    if step.reason is Reason.LEFTOVER_TO_FIRST and step.others:
        return "leftover.leftover_by_seat"
    if step.reason is Reason.PAO_RON and len(step.transfers) == 1:
        return "payment.pao_own_discard"
    if step.option == "win.pao_covers":
        return f"{step.reason}_beyond_pao"
    if step.reason is Reason.FU and step.win and step.win.value.limit:
        return "value.rounded_up" if step.option == "scoring.kiriage_mangan" else "value.capped"
    if step.option == "scoring.counted_yakuman" and step.win:
        return "value.counted" if step.win.value.limit == "yakuman" else "value.not_counted"
    return step.reason


def _blanks(step: Step, names: SeatNames, rules: Ruleset) -> dict[str, object]:
    blanks: dict[str, object] = {
        "other": names.listed(step.others),
        "Other": names.listed(step.others, opening=True),
        "number": step.number,
        "total": _total(step.transfers or step.withheld),
        "each": rules.win.honba_each * (rules.seats - 1),
        "nagashi": say(f"limit.{rules.nagashi.value}"),
        "start": rules.game.start,
        "par": rules.game.return_points,
        "uma": "/".join(map(signed, rules.game.uma)),
    }
    if step.reason.topic in (Topic.STICKS, Topic.LEFTOVER) or step.reason is Reason.YAKUMAN:
        blanks["count"] = step.number
    if tile := (step.win or step.spoiler or step).tile:
        blanks["tile"] = tile_name(tile)
    if step.spoiler and step.spoiler.call:
        blanks["call"] = say(f"call.{step.spoiler.call}")
    if step.win:
        value = step.win.value
        blanks |= {"han": value.han, "fu": value.fu, "base": value.base}
        blanks["limit"] = say(f"limit.{value.limit}") if value.limit else ""
    return blanks


def _total(transfers: Transfers) -> int:
    return sum(transfer.amount for transfer in transfers)


def _standing_rows(step: Step, settlement: Settlement, names: SeatNames) -> Rows:
    return tuple(
        (
            placed(s.place, names.title(s.seat)),
            thousands(s.result) if step.reason is Reason.UMA else points(s.score),
        )
        for s in settlement.verdict.standings
    )


def _rows(step: Step) -> Rows:
    if step.win is None:
        return ()
    value = step.win.value
    match step.reason:
        case Reason.YAKU | Reason.YAKUMAN:
            return tuple(
                (say(f"yaku.{name}"), han_or_yakuman(count, value.yakuman > 0)) for name, count in value.yaku
            )
        case Reason.FU if value.fu_parts:
            rows = [(say(f"fu.{name}"), say("sum.fu", count=fu)) for name, fu in value.fu_parts]
            if (raw := sum(fu for _, fu in value.fu_parts)) != value.fu:
                rows.append((say("fu.rounded"), say("sum.fu_rounded", raw=raw, count=value.fu)))
            return tuple(rows)
    return ()


def _arithmetic(step: Step, settlement: Settlement) -> str:
    moved = step.transfers or step.withheld
    total, value = _total(moved), step.win.value if step.win else None
    if step.reason.topic is Topic.HONBA and step.reason is not Reason.HONBA_UNCHANGED:
        return say("sum.change", before=settlement.ending.position.honba, after=step.number)
    if step.reason is Reason.FU and value and not value.limit:
        return say("sum.doubled", fu=value.fu, doublings=" × ".join("2" * value.han), total=value.base)
    if step.reason is Reason.RON_PAID and value and step.option is None:
        multiple = total // value.base
        form = "sum.rounded" if total % value.base else "sum.exact"
        return say(form, each=value.base, count=multiple, total=total)
    if not moved:
        return ""
    if moved[0].payer == POT:
        return say("sum.times", count=step.number, each=RIICHI_STICK, total=total)
    if step.reason in (Reason.HONBA_PAID, Reason.HONBA_NOT_ADDED):
        return say("sum.times", count=step.number, each=total // step.number, total=total)
    if len({transfer.payee for transfer in moved}) > 1 and step.reason is not Reason.CHOMBO_PAID:
        return say("sum.shared", total=total, count=len(moved), each=moved[0].amount)
    terms = " + ".join(points(transfer.amount) for transfer in moved)
    return say("sum.added", terms=terms, total=total) if len(moved) > 1 else terms
