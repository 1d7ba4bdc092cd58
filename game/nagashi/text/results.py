"""A whole settlement in a few lines: what a win is worth, where its points come from, and what follows."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from nagashi.engine.events import WINS
from nagashi.engine.hand_value import FU_MATTER_BELOW, HandValue
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.payments import net
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.text.catalogue import points, say
from nagashi.text.game_end import why_over
from nagashi.text.names import SeatNames, han_or_yakuman, listed, round_name

_PAY_FOR_HAND = (Reason.RON_PAID, Reason.TSUMO_PAID, Reason.PAO_RON, Reason.PAO_TSUMO)


class ResultRow(NamedTuple):
    name: str
    figure: str
    note: str = ""


def outcome_title(settlement: Settlement) -> str:
    drawn = settlement.find(Reason.NAGASHI_PAID)
    return say("settlement.nagashi_draw" if drawn else f"outcome.{settlement.outcome}")


def outcome_sentence(settlement: Settlement, names: Sequence[str]) -> str:
    """Who won or made a nagashi, and otherwise how the hand ended. `names` go by seat."""
    won = settlement.outcome in WINS
    if seats := settlement.winners if won else settlement.achievers:
        return say(
            f"results.by.{settlement.outcome if won else 'nagashi'}", who=listed(names[s] for s in seats)
        )
    return outcome_title(settlement)


def limit_name(value: HandValue) -> str:
    if value.yakuman:
        return say("sum.yakuman", count=value.yakuman)
    return say(f"result.limit.{value.limit}") if value.limit else ""


def worth(value: HandValue) -> str:
    """From five han on, fu no longer count."""
    if value.yakuman:
        return limit_name(value)
    key = "sum.han" if value.han >= FU_MATTER_BELOW else "sum.han_and_fu"
    counted = say(key, count=value.han, han=value.han, fu=value.fu)
    return say("result.with_limit", limit=limit_name(value), worth=counted) if value.limit else counted


def who_won(win: Win, names: SeatNames) -> str:
    blanks = {"who": names.title(win.seat), "source": "" if win.source is None else names.name(win.source)}
    return say("result.by" if win.source is None else "result.by_from", you=win.seat == names.own, **blanks)


def yaku_rows(value: HandValue) -> list[ResultRow]:
    return [
        ResultRow(say(f"yaku.{name}"), han_or_yakuman(count, value.yakuman > 0), say(f"yaku_meaning.{name}"))
        for name, count in value.yaku
    ]


def gain_rows(settlement: Settlement, seat: int, names: SeatNames) -> list[ResultRow]:
    """They add up to the winner's change over the whole hand."""
    shares: Counter[int] = Counter()
    for payer, payee, amount in (t for step in settlement.find(*_PAY_FOR_HAND) for t in step.transfers):
        shares[payer] += amount * (payee == seat)
    payers = [
        say("result.share", who=names.name(payer), amount=amount) for payer, amount in (+shares).items()
    ]
    paid_by = say("result.paid_by", shares=listed(payers)) if len(payers) > 1 else ""
    honba = sum(net(step.transfers, seat) for step in settlement.find(Reason.HONBA_PAID))
    sticks = sum(net(step.transfers, seat) for step in settlement.about(Topic.STICKS))
    extras = (
        (say("result.honba", count=settlement.ending.position.honba), honba),
        (say("result.sticks", count=sticks // RIICHI_STICK), sticks),
        (say("result.own_riichi"), settlement.riichi_bets[seat]),
        (say("result.leftover"), settlement.leftover[seat]),
    )
    hand = ResultRow(say("result.hand"), points(shares.total()), paid_by)
    return [hand, *(ResultRow(name, points(amount)) for name, amount in extras if amount)]


def what_follows(settlement: Settlement, names: SeatNames, round_known: bool = True) -> tuple[str, str]:
    """A title and a line under it."""
    following = settlement.verdict.next
    if following is None:
        return say("result.game_over"), why_over(settlement, names)
    dealer, replayed = following.dealer, settlement.find(Reason.HAND_REPLAYED)
    title = say(
        "result.next" if round_known else "result.next_deals",
        you=dealer == names.own,
        who=names.title(dealer),
        round=round_name(following),
    )
    sentences = [
        say("penalty.replayed")
        if replayed
        else say("result.repeats" if settlement.dealer_repeats else "result.passes"),
        say(
            "penalty.same_honba" if settlement.find(Reason.HONBA_UNCHANGED) else "result.next_honba",
            count=following.honba,
        ),
        *([say("result.carried", count=following.sticks)] if following.sticks else []),
    ]
    if settlement.verdict.over is None:
        title = say("game_end.if_play_goes_on", title=title)
    return title, reduce(lambda first, second: say("result.sentences", first=first, second=second), sentences)
