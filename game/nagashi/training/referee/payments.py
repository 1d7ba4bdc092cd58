"""Who pays whom at a real table, and with which point sticks."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from nagashi.engine.point_sticks import StickExchange, hand_over, sticks_for, usual_sticks
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.settlement.payments import POT, Transfer
from nagashi.engine.settlement.steps import Step


def payments_of(steps: Iterable[Step]) -> list[Transfer]:
    """One net payment for each pair of players, honba included. The table's come last."""
    owed: Counter[tuple[int, int]] = Counter()
    for payer, payee, amount in (transfer for step in steps for transfer in step.transfers):
        owed[payer, payee] += amount
        owed[payee, payer] -= amount
    payments = (Transfer(*pair, amount) for pair, amount in owed.items() if amount > 0)
    return sorted(payments, key=lambda payment: (payment.payer == POT, payment))


@lru_cache(maxsize=64)
def exchange_for(payment: Transfer, scores: tuple[int, ...]) -> StickExchange:
    """Nobody enters their own sticks, so each is taken to hold the usual ones for their score."""
    if payment.payer == POT:
        whole, odd = divmod(payment.amount, RIICHI_STICK)
        return StickExchange((RIICHI_STICK,) * whole + sticks_for(odd))
    held = usual_sticks(scores[payment.payer]), usual_sticks(scores[payment.payee])
    return hand_over(payment.amount, *held) or StickExchange(sticks_for(payment.amount))
