"""Questions about what a win is worth: the engine's answer, and the answers that usual miscounts give."""

from collections.abc import Hashable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from nagashi.engine.hand_value import BONUSES, LIMIT_BASE, HandValue, price
from nagashi.engine.point_sticks import StickExchange, hand_over, sticks_for, usual_sticks
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.settle import Settlement
from nagashi.errors import InputError

CHOICES = 4
VALUE_TILES = tuple(f"yakuhai_{name}" for name in ("haku", "hatsu", "chun", "round", "seat"))
# Those that lessons teach. A drill's hand has no other.
TAUGHT_YAKU = (
    *("riichi", "menzen_tsumo", "tanyao", *VALUE_TILES),
    *("pinfu", "iipeikou", "sanshoku_doujun", "ittsu", "chiitoitsu", "toitoi", "honitsu", "chinitsu"),
)


class Count(NamedTuple):
    value: Hashable
    miscount: str = ""  # that leads to it. The right answer has none.


class WinPayment(NamedTuple):
    """For the hand alone, without honba or riichi sticks."""

    ron: int = 0
    from_dealer: int = 0
    from_other: int = 0


class WinScore(NamedTuple):
    value: HandValue
    payment: WinPayment


def the_win(settlement: Settlement) -> Win:
    return settlement.ending.wins[0]


def payment_of(settlement: Settlement, base: int, swapped: bool = False) -> WinPayment:
    """`swapped` takes the dealer for a non-dealer, and the other way round."""
    win, position = the_win(settlement), settlement.ending.position
    seat = win.seat
    if swapped:
        seat = position.after(seat) if seat == position.dealer else position.dealer
    if win.source is not None:
        return WinPayment(ron=payments.ron_amount(position, seat, base))
    shares = payments.tsumo_transfers(position, seat, base, settlement.rules)
    return WinPayment(0, shares[0].amount * (seat != position.dealer), shares[-1].amount)


def owed(settlement: Settlement) -> tuple[int, int]:
    """Who pays the winner most, and how much in all."""
    payer = min(settlement.ending.position.from_east, key=lambda seat: settlement.deltas[seat])
    return payer, -settlement.deltas[payer]


def yaku(settlement: Settlement, rng: Random) -> list[Count]:
    """Up to three that the hand has, among others that it lacks."""
    scored = [name for name, _ in the_win(settlement).value.yaku if name not in BONUSES]
    # One value triplet is enough of a decoy, and three players have no runs of characters.
    spare = {*VALUE_TILES} - {rng.choice(VALUE_TILES)}
    spare |= {"sanshoku_doujun"} if settlement.rules.seats == 3 else set()
    spare |= set() if settlement.rules.scoring.open_tanyao else {"tanyao"}
    lacking = [name for name in TAUGHT_YAKU if name not in scored and name not in spare]
    right = [Count(name) for name in rng.sample(scored, min(len(scored), CHOICES - 1))]
    return [*right, *(Count(name, "yaku") for name in rng.sample(lacking, CHOICES - len(right)))]


def han(settlement: Settlement, rng: Random) -> list[Count]:
    right = the_win(settlement).value.han
    bonus = sum(count for name, count in the_win(settlement).value.yaku if name in BONUSES)
    near = _window(range(1, right + CHOICES), right, rng)
    return [Count(n, "bonus" if 0 < bonus == right - n else _off("han", n, right)) for n in near]


def fu(settlement: Settlement, rng: Random) -> list[Count]:
    value = the_win(settlement).value
    raw = sum(count for _, count in value.fu_parts)
    near = _window(sorted({raw, value.fu, *range(20, value.fu + 10 * CHOICES, 10)}), value.fu, rng)
    fixed = value.fu_parts[0][0] != "base"

    def miscount(count: int) -> str:
        return "fixed_fu" if fixed else "unrounded" if count == raw else _off("fu", count, value.fu)

    return [Count(n) if n == value.fu else Count(n, miscount(n)) for n in near]


def base(settlement: Settlement, rng: Random) -> list[Count]:
    value = the_win(settlement).value
    doubled = value.fu << (value.han + 2)
    if value.limit:
        wrong = [Count(doubled, "past_limit")] if value.han <= 5 and doubled > value.base else []
        wrong += [Count(limit, "other_limit") for limit in _window(LIMIT_BASE.values(), value.base, rng)]
    else:
        wrong = [Count(doubled // 4, "two_more"), Count(doubled // 2, "too_seldom")]
        wrong += [Count(value.fu * value.han * 4, "multiplied"), Count(doubled * 2, "too_often")]
        wrong = rng.sample(wrong, len(wrong))
    return _distinct([Count(value.base), *wrong])


def points(settlement: Settlement, rng: Random) -> list[Count]:
    value = the_win(settlement).value
    other = _other_han(value, settlement.rules, rng)
    return _distinct(
        [
            Count(payment_of(settlement, value.base)),
            Count(payment_of(settlement, value.base, swapped=True), _swap(settlement)),
            Count(payment_of(settlement, other.base), "other_base"),
            Count(payment_of(settlement, other.base, swapped=True), "other_base"),
        ]
    )


def score(settlement: Settlement, rng: Random) -> list[Count]:
    """Two miscounts, alone and together, so that the right answer is not the one most like the others."""
    rules, value = settlement.rules, the_win(settlement).value
    other = _other_han(value, rules, rng).han
    other_fu = (
        30 if value.fu in (20, 25) else rng.choice([n for n in (value.fu - 10, value.fu + 10) if n > 20])
    )

    def scored(han: int, fu: int, swapped: bool = False) -> WinScore:
        priced = price(han, fu, rules)
        return WinScore(priced, payment_of(settlement, priced.base, swapped))

    by_fu = max(value.han, other) < 4
    second = _off("fu", other_fu, value.fu) if by_fu else _swap(settlement)
    wrong_fu, wrong_han = other_fu if by_fu else value.fu, _off("han", other, value.han)
    return [
        Count(scored(value.han, value.fu)),
        Count(scored(value.han, wrong_fu, not by_fu), second),
        Count(scored(other, value.fu), wrong_han),
        Count(scored(other, wrong_fu, not by_fu), wrong_han),
    ]


def change(settlement: Settlement, rng: Random) -> list[Count]:
    scores, (payer, amount) = settlement.ending.position.scores, owed(settlement)
    right = hand_over(amount, usual_sticks(scores[payer]), usual_sticks(scores[the_win(settlement).seat]))
    if right is None:
        raise InputError("drill_unbuildable", rules=settlement.rules.name)
    wrong = list(_miscounted(right))
    return _distinct([Count(right), *(Count(one, "change") for one in rng.sample(wrong, len(wrong)))])


def _miscounted(right: StickExchange) -> Iterator[StickExchange]:
    given, back = sum(right.given), sum(right.change)
    for error in (-1000, -100, 100, 1000):
        if 0 <= back + error < given and back:
            yield StickExchange(right.given, sticks_for(back + error))
        elif not back and given + error > 0:
            yield StickExchange(sticks_for(given + error))
    mistaken = 10_000 if right.given[0] == 5000 else 5000  # the stick that looks most like it
    yield StickExchange((mistaken, *right.given[1:]), right.change)


def _other_han(value: HandValue, rules: Ruleset, rng: Random) -> HandValue:
    """The nearest count of han, above or below, that has another base value."""
    least = 2 if value.fu in (20, 25) else 1
    others = [price(han, value.fu, rules) for han in range(least, 14)]
    differing = [other for other in others if other.base != value.base]
    return min(rng.sample(differing, len(differing)), key=lambda other: abs(other.han - value.han))


def _swap(settlement: Settlement) -> str:
    return "is_dealer" if the_win(settlement).seat == settlement.ending.position.dealer else "not_dealer"


def _off(name: str, count: int, right: int) -> str:
    return "" if count == right else f"{name}_{'high' if count > right else 'low'}"


def _window(numbers: Iterable[int], right: int, rng: Random) -> list[int]:
    """Neighbours in order, among which the right one has any place."""
    row = list(numbers)
    first = min(max(row.index(right) - rng.randrange(CHOICES), 0), len(row) - CHOICES)
    return row[first : first + CHOICES]


def _distinct(counts: Iterable[Count]) -> list[Count]:
    by_value: dict[Hashable, Count] = {}
    for count in counts:
        by_value.setdefault(count.value, count)
    return list(by_value.values())[:CHOICES]
