"""Paying with real point sticks: which to hand over, and the change."""

from itertools import product
from typing import NamedTuple

DENOMINATIONS = (10_000, 5000, 1000, 100)
PointSticks = tuple[int, ...]  # their values, the largest first
_SMALL_CHANGE = (*[100] * 10, *[1000] * 4, *[5000] * 2)


class StickExchange(NamedTuple):
    given: PointSticks
    change: PointSticks = ()

    @property
    def paid(self) -> int:
        return sum(self.given) - sum(self.change)


def sticks_for(amount: int, held: PointSticks | None = None) -> PointSticks:
    """The fewest that make the amount. Out of those `held`, they may fall short of it."""
    sticks: PointSticks = ()
    for value in DENOMINATIONS:
        count = (amount - sum(sticks)) // value
        sticks += (value,) * (count if held is None else min(count, held.count(value)))
    return sticks


def usual_sticks(score: int) -> PointSticks:
    """A score as it is handed out before a game, with small sticks for change."""
    small: list[int] = []
    for value in _SMALL_CHANGE:
        if sum(small) + value <= score:
            small.append(value)
    return tuple(sorted([*small, *sticks_for(max(score - sum(small), 0))], reverse=True))


def hand_over(amount: int, payer: PointSticks, payee: PointSticks) -> StickExchange | None:
    """The exchange that moves the fewest of the sticks that the two hold. None if they cannot make it."""
    counts = (range(min(payer.count(value), amount // value + 1) + 1) for value in DENOMINATIONS)
    offers = (
        tuple(value for value, count in zip(DENOMINATIONS, chosen, strict=True) for _ in range(count))
        for chosen in product(*counts)
    )
    exchanges = (
        StickExchange(given, sticks_for(sum(given) - amount, payee))
        for given in offers
        if sum(given) >= amount
    )
    return min(
        (exchange for exchange in exchanges if exchange.paid == amount),
        key=lambda exchange: (len(exchange.given) + len(exchange.change), len(exchange.change)),
        default=None,
    )
