"""The steps of a win by tsumo or ron."""

from collections.abc import Iterator

from nagashi.engine.events import Move
from nagashi.engine.hand_value import FU_MATTER_BELOW, LIMIT_BASE
from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments, ponds
from nagashi.engine.settlement.ending import Ending, Win
from nagashi.engine.settlement.payments import POT, Transfer, Transfers
from nagashi.engine.settlement.shared_steps import absent_north, dealer_step, sticks_back
from nagashi.engine.settlement.steps import Reason, Step

_RON_REASONS = {
    Move.DISCARD: (Reason.RON, None),
    Move.ADDED_KAN: (Reason.ROBBED_KAN, None),
    Move.CLOSED_KAN: (Reason.ROBBED_CLOSED_KAN, "play.kokushi_robs_closed_kan"),
    Move.NORTH: (Reason.RON_ON_NORTH, None),
}


def steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    position, claimants = ending.position, tuple(win.seat for win in ending.wins)
    wins = ending.wins if rules.win.multiple_ron == "all" else ending.wins[:1]
    winners = claimants[: len(wins)]
    yield _how(wins[0], winners)
    if len(claimants) > 1:
        reason = Reason.SEVERAL_WIN if len(winners) > 1 else Reason.HEAD_BUMP
        also = ("abort.triple_ron",) if len(claimants) == 3 else ()
        yield Step(reason, "win.multiple_ron", winners, others=claimants[len(wins) :], also=also)
    yield from ponds.at_win(ending, rules)
    for win in wins:
        yield from _value(win)
        yield from _payment(position, win, rules)
        if win is wins[0] or rules.win.multiple_ron_honba == "each":
            yield from _honba(position, win, rules, several=len(wins) > 1)
    if len(wins) > 1 and position.honba and rules.win.multiple_ron_honba == "nearest":
        yield Step(Reason.HONBA_TO_FIRST_ONLY, "win.multiple_ron_honba", winners[:1], others=winners[1:])
    yield dealer_step(ending, Reason.DEALER_WON if position.dealer in winners else Reason.DEALER_DID_NOT_WIN)
    yield from _sticks(ending, winners, rules)


def _how(win: Win, winners: tuple[int, ...]) -> Step:
    if win.source is None:
        return Step(Reason.TSUMO, None, winners, win=win)
    return Step(*_RON_REASONS[win.taken_from], winners, others=(win.source,), win=win)


def _value(win: Win) -> Iterator[Step]:
    value, seats = win.value, (win.seat,)
    option, also = next(iter(value.decided_by), None), value.decided_by[1:]
    if value.yakuman:
        yield Step(Reason.YAKUMAN, option, seats, number=value.yakuman, win=win, also=also)
        return
    if value.yaku:
        yield Step(Reason.YAKU, None, seats, number=value.han, win=win)
    yield Step(Reason.LIMIT if value.han >= FU_MATTER_BELOW else Reason.FU, option, seats, win=win, also=also)


def _ordinary(position: Position, win: Win, base: int, rules: Ruleset) -> Transfers:
    if win.source is None:
        return payments.tsumo_transfers(position, win.seat, base, rules)
    return (Transfer(win.source, win.seat, payments.ron_amount(position, win.seat, base)),)


def _payment(position: Position, win: Win, rules: Ruleset) -> Iterator[Step]:
    base, seats = win.value.base, (win.seat,)
    if win.liability:
        own_part = dict(win.value.yaku).get(win.liability.yaku, win.value.yakuman) * LIMIT_BASE["yakuman"]
        covered = base if rules.win.pao_covers == "whole_hand" else own_part
        total = sum(transfer.amount for transfer in _ordinary(position, win, covered, rules))
        payers = tuple(dict.fromkeys(seat for seat in (win.liability.seat, win.source) if seat is not None))
        owed = tuple(Transfer(payer, win.seat, total // len(payers)) for payer in payers)
        reason = Reason.PAO_TSUMO if win.source is None else Reason.PAO_RON
        also = ("win.pao_covers",) if own_part < base else ()
        yield Step(reason, "win.pao", seats, owed, others=payers[:1], win=win, also=also)
        base -= covered
    if not base:
        return
    option, owed = "win.pao_covers" if win.liability else None, _ordinary(position, win, base, rules)
    if win.source is None:
        yield Step(Reason.TSUMO_PAID, option, seats, owed, win=win)
        yield from absent_north(position, rules)
    else:
        yield Step(Reason.RON_PAID, option, seats, owed, others=(win.source,), win=win)


def _honba(position: Position, win: Win, rules: Ruleset, several: bool) -> Iterator[Step]:
    payer, also = win.source, ["win.multiple_ron_honba"] if several else []
    if win.liability:
        also += [] if win.source is None else ["win.pao_honba"]
        if win.source is None or rules.win.pao_honba == "liable":
            payer = win.liability.seat
    if owed := payments.honba_transfers(position, win.seat, rules, payer):
        yield Step(
            Reason.HONBA_PAID, "win.honba_each", (win.seat,), owed, number=position.honba, also=tuple(also)
        )


def _sticks(ending: Ending, winners: tuple[int, ...], rules: Ruleset) -> Iterator[Step]:
    sticks, option = ending.position.sticks, "win.multiple_ron_sticks"
    if not sticks:
        yield Step(Reason.NO_STICKS)
        return
    own = tuple(seat for seat in winners[1:] if ending.seats[seat].riichi_paid)
    if own and rules.win.multiple_ron_sticks == "own_back":
        yield sticks_back(Reason.OWN_STICK_BACK, option, own)
        sticks -= len(own)
    taken = (Transfer(POT, winners[0], sticks * RIICHI_STICK),)
    if sticks and len(winners) > 1:
        yield Step(Reason.STICKS_TO_NEAREST, option, winners[:1], taken, number=sticks)
    elif sticks:
        yield Step(Reason.STICKS_TO_WINNER, None, winners, taken, number=sticks)
