"""Who owes what, for three or four seats."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset

POT = -1  # the riichi sticks on the table, as an account


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: int


Transfers = tuple[Transfer, ...]


def net(transfers: Iterable[Transfer], account: int) -> int:
    return sum(t.amount * ((t.payee == account) - (t.payer == account)) for t in transfers)


def _round_up(points: int) -> int:
    return -(-points // 100) * 100


def ron_amount(position: Position, winner: int, base: int) -> int:
    return _round_up(base * (6 if winner == position.dealer else 4))


def tsumo_transfers(position: Position, winner: int, base: int, rules: Ruleset) -> Transfers:
    """The dealer pays double, and is paid double."""

    def share(double: bool) -> int:
        return _round_up(base * (2 if double or winner == position.dealer else 1))

    made_up = _round_up(share(False) // 2) if position.seats == 3 and not rules.win.tsumo_loss else 0
    return tuple(
        Transfer(payer, winner, share(payer == position.dealer) + made_up)
        for payer in position.from_east
        if payer != winner
    )


def nagashi_transfers(position: Position, achiever: int, rules: Ruleset) -> Transfers:
    return tsumo_transfers(position, achiever, LIMIT_BASE[rules.nagashi.value], rules)


def honba_transfers(position: Position, winner: int, rules: Ruleset, payer: int | None = None) -> Transfers:
    """Everyone pays a share, unless one `payer` answers for all of them."""
    share = position.honba * rules.win.honba_each
    if not share:
        return ()
    if payer is not None:
        return (Transfer(payer, winner, share * (position.seats - 1)),)
    return tuple(Transfer(seat, winner, share) for seat in position.from_east if seat != winner)


def noten_transfers(position: Position, tenpai: Sequence[int], rules: Ruleset) -> Transfers:
    noten = [seat for seat in position.from_east if seat not in tenpai]
    total = rules.draw.noten_total
    if not (noten and tenpai and total):
        return ()
    # Two against two, each noten player pays one tenpai player, as at a real table.
    pairs = list(zip(noten, tenpai, strict=True)) if len(noten) == len(tenpai) else None
    pairs = pairs or [(payer, payee) for payer in noten for payee in tenpai]
    return tuple(Transfer(payer, payee, total // len(pairs)) for payer, payee in pairs)
