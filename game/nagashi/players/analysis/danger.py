"""Who is in riichi, and how likely each tile is to deal in to them."""

from collections.abc import Sequence

from msgspec import Struct

from nagashi.engine.state import Player
from nagashi.engine.tiles import EAST, KINDS
from nagashi.engine.view import SeatView

# How much players favour each wait, for each way of holding its tiles.
_OPEN_WAIT, _CLOSED_WAIT, _PAIR_WAIT, _SINGLE_WAIT, _HONOR_SINGLE_WAIT = 1.0, 0.22, 0.7, 0.3, 0.7


class Threat(Struct, frozen=True):
    seat: int
    safe: frozenset[int]


def riichi_threats(view: SeatView) -> list[Threat]:
    return [
        Threat(seat, _gone_by(view, player, player.riichi_at))
        for seat, player in enumerate(view.players)
        if player.riichi_at is not None and seat != view.seat
    ]


def dangers(threat: Threat, unseen: Sequence[int]) -> list[float]:
    """By kind: the share of all the waits they could have that this tile would complete."""
    weights = [0.0 if kind in threat.safe else _narrow_waits(kind, unseen) for kind in range(KINDS)]
    total = sum(weights)
    for low in range(EAST):
        if low % 9 < 6 and low not in threat.safe and low + 3 not in threat.safe:
            ways = _OPEN_WAIT * unseen[low + 1] * unseen[low + 2]
            total += ways
            weights[low] += ways
            weights[low + 3] += ways
    return [weight / (total or 1) for weight in weights]


def rough_danger(kind: int, threats: Sequence[Threat], view: SeatView) -> int:
    """The rule of thumb: what is in their own pond is safe, then honours, then tiles towards the ends."""
    risk = 1 if kind >= EAST else 2 + min(kind % 9, 8 - kind % 9, 3)
    ponds = [view.players[threat.seat].pond for threat in threats]
    return sum([risk for pond in ponds if kind not in [discard.tile.kind for discard in pond]])


def _narrow_waits(kind: int, unseen: Sequence[int]) -> float:
    left, rank = unseen[kind], kind % 9
    weight = _PAIR_WAIT * left * (left - 1) / 2
    if kind >= EAST:
        return weight + _HONOR_SINGLE_WAIT * left
    ways = unseen[kind - 1] * unseen[kind + 1] if 0 < rank < 8 else 0
    if rank in (2, 6):
        outward = -1 if rank == 2 else 1
        ways += unseen[kind + outward] * unseen[kind + 2 * outward]
    return weight + _SINGLE_WAIT * left + _CLOSED_WAIT * ways


def _gone_by(view: SeatView, player: Player, since: int) -> frozenset[int]:
    """The hand has not changed since then, so whatever went by afterwards is not its winning tile."""
    return frozenset(
        d.tile.kind for other in view.players for d in other.pond if other is player or d.at > since
    )
