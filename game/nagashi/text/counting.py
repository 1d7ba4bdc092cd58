"""Counting a win in words: what a question gives, its options, its sums, and the lessons' charts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from nagashi.engine.hand_value import FU_MATTER_BELOW, YAKU, dora_kind, price, reading_of_win
from nagashi.engine.point_sticks import StickExchange
from nagashi.engine.position import first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.tiles import Tile
from nagashi.text import results
from nagashi.text.catalogue import points, say
from nagashi.text.names import SeatNames, bare_wind, listed, tile_name
from nagashi.text.steps import explain
from nagashi.training.any_hand.entered import WinFacts, read_line
from nagashi.training.any_hand.study import score
from nagashi.training.learn.counting import WinPayment, WinScore, owed, payment_of, the_win
from nagashi.training.learn.lesson import Chart
from nagashi.training.learn.questions import Ask, Option, Question
from nagashi.training.replay.imported import shown_indicators

_SET_FORMS = {
    "pon": "pon {0}{0}{0}s",
    "triplet": "{0}{0}{0}s",
    "kan": "kan {0}{0}{0}{0}s",
    "closed": "closed {0}{0}{0}{0}s",
}
_MOST_HAN = 13


def facts(question: Question) -> list[str]:
    """What the question takes as known."""
    settlement = _settlement(question)
    win, position = the_win(settlement), settlement.ending.position
    names = SeatNames(position, question.viewer)
    if question.ask is Ask.CHANGE:
        payer, amount = owed(settlement)
        return [names.about("counting.fact.owes", [payer], amount=amount, winner=names.name(win.seat))]
    if question.ask is Ask.BASE:
        return [say("counting.fact.counted", han=win.value.han, fu=win.value.fu)]
    role = say(f"counting.fact.{'dealer' if win.seat == position.dealer else 'not_dealer'}")
    if question.ask is Ask.POINTS:
        return [say("counting.fact.base", worth=results.worth(win.value), base=win.value.base), role]
    seat_wind = bare_wind(position.seat_wind(win.seat))
    found = [say("counting.fact.winds", seat=seat_wind, round=bare_wind(position.wind))]
    if question.ask in (Ask.HAN, Ask.SCORE):
        for name, tiles in zip(("dora", "ura"), dora_of(question), strict=True):
            found += [say(f"counting.fact.{name}", tiles=listed(map(tile_name, tiles)))] if tiles else []
        if norths := question.state.players[win.seat].norths:
            found.append(say("counting.fact.norths", count=norths))
    return [*found, role] if question.ask is Ask.SCORE else found


def dora_of(question: Question) -> list[list[Tile]]:
    """The dora, and the ura dora."""
    shown = shown_indicators(question.state, after_win=True)
    return [[Tile(dora_kind(tile, question.state.rules.seats)) for tile in row] for row in shown]


def how_won(question: Question) -> str:
    win = the_win(_settlement(question))
    player = question.state.players[win.seat]
    hand = "riichi" if player.in_riichi else "open" if player.is_open else "concealed"
    return say(f"counting.how.{hand}", by=say("outcome.tsumo" if win.source is None else "outcome.ron"))


def label(question: Question, option: Option) -> str:
    match option.value:
        case WinScore(value, payment):
            return say("counting.score", worth=results.worth(value), paid=_payment(payment, "quoted"))
        case WinPayment():
            return _payment(option.value)
        case StickExchange(given, change):
            return say("counting.exchange", count=sum(change), given=sum(given), paid=option.value.paid)
        case str(yaku):
            return say(f"yaku.{yaku}")
    return (
        points(option.value) if question.ask is Ask.BASE else say(f"sum.{question.ask}", count=option.value)
    )


def note(option: Option) -> str:
    """Under the label of a yaku, what it asks for."""
    return say(f"yaku_meaning.{option.value}") if option.value in YAKU else ""


def correction(question: Question, option: Option) -> str:
    if question.ask is Ask.CHANGE:
        return label(question, option)
    if question.ask is Ask.YAKU:
        return say("counting.wrong.yaku", name=say(f"yaku.{option.value}"))
    return say(f"counting.wrong.{option.miscount}")


def confirmation(question: Question) -> list[str]:
    """The sums that lead to the answer."""
    settlement = _settlement(question)
    win = the_win(settlement)
    value = win.value
    terms = (say("counting.term", name=say(f"yaku.{name}"), count=han) for name, han in value.yaku)
    han = say("sum.added", terms=" + ".join(terms), total=say("sum.han", count=value.han))
    match question.ask:
        case Ask.YAKU:
            return [say("counting.right.yaku")]
        case Ask.HAN:
            return [han]
        case Ask.FU:
            return _fu_sum(question)
        case Ask.BASE:
            return _told(question, Reason.FU, Reason.LIMIT)
        case Ask.POINTS:
            return _told(question, Reason.RON_PAID, Reason.TSUMO_PAID)
        case Ask.SCORE:
            paid = _payment(payment_of(settlement, value.base))
            fu = _fu_sum(question) if value.han < FU_MATTER_BELOW else []
            return [han, *fu, say("counting.right.score", base=value.base, paid=paid)]
    right = next(option for option in question.options if option.right)
    return [label(question, right), say("counting.right.change")]


def _settlement(question: Question) -> Settlement:
    assert question.settlement
    return question.settlement


def _payment(payment: WinPayment, wording: str = "paid") -> str:
    form = "ron" if payment.ron else "tsumo" if payment.from_dealer else "all"
    return say(f"counting.{wording}.{form}", **payment._asdict())


def _fu_sum(question: Question) -> list[str]:
    win = the_win(_settlement(question))
    sources = reading_of_win(question.state, win.seat).fu
    raw, fu = sum(source.fu for source in sources), win.value.fu
    lines = [say("counting.fu_line", name=say(f"fu.{source.name}"), count=source.fu) for source in sources]
    return [*lines, say("counting.fu_total" if raw == fu else "counting.fu_rounded", raw=raw, count=fu)]


def _told(question: Question, *reasons: Reason) -> list[str]:
    settlement = _settlement(question)
    told = explain(next(s for s in settlement.steps if s.reason in reasons), settlement, question.viewer)
    return [line for line in (told.body, told.arithmetic) if line]


def chart_rows(chart: Chart, rules: Ruleset) -> list[Sequence[str]]:
    """Under a first row of headings."""
    if chart is Chart.FU:
        rows = [(say(f"counting.chart.{form}"), *map(str, _set_fu(form, rules))) for form in _SET_FORMS]
        return [("", say("counting.chart.simples"), say("counting.chart.orphans")), *rows]
    if chart is Chart.LIMITS:
        limits = groupby((price(han, 30, rules) for han in range(5, _MOST_HAN + 1)), lambda value: value.base)
        rows = []
        for base, values in limits:
            first, *rest = values
            last = rest[-1].han if rest else first.han
            span = f"{first.han}+" if last == _MOST_HAN else f"{first.han}–{last}" if rest else str(last)
            rows.append((results.limit_name(first), span, points(base)))
        return [("", say("counting.chart.han"), say("counting.chart.base")), *rows]
    position, fus = first_position(rules), (30, 40, 50)
    seat = position.dealer if chart is Chart.DEALER_RON else position.after(position.dealer)
    rows = [
        (
            say("sum.han", count=han),
            *(points(payments.ron_amount(position, seat, price(han, fu, rules).base)) for fu in fus),
        )
        for han in range(1, 6)
    ]
    return [("", *(say("sum.fu", count=fu) for fu in fus)), *rows]


@lru_cache(maxsize=16)
def _set_fu(form: str, rules: Ruleset) -> list[int]:
    """Of simples and of terminals, found by scoring a hand with that set."""
    found = []
    for rank in (8, 9):
        line = f"777z 234p 99p 23s {_SET_FORMS[form].format(rank)} win 4s"
        reading = score(read_line(line, WinFacts()), rules).reading
        found += [
            source.fu
            for source in reading.fu
            if source.group is not None and reading.groups[source.group].tiles[0].suit == "s"
        ]
    return found
