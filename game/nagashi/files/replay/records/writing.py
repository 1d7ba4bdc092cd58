"""What every export takes from a game."""

from collections.abc import Iterator, Sequence

from nagashi.engine.hand import PlayedHand
from nagashi.engine.record import Record
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.payments import net
from nagashi.engine.settlement.settle import Settlement


def hands_down_to(record: Record, node: int) -> list[PlayedHand]:
    return [PlayedHand.of(record, nodes[-1]) for nodes in record.hands(node)]


def names_by_seat(names: Sequence[str], seats: int) -> list[str]:
    return list(names) or [f"P{seat + 1}" for seat in range(seats)]


def paid_wins(settlement: Settlement) -> Iterator[tuple[Win, list[int]]]:
    """Each winner who is paid, with that winner's part of the payments."""
    transfers = [transfer for step in settlement.hand_steps for transfer in step.transfers]
    for win in settlement.ending.wins:
        if own := [transfer for transfer in transfers if transfer.payee == win.seat]:
            yield win, [net(own, seat) for seat in range(settlement.rules.seats)]
