"""Who looks ready to win, and how likely each tile is to deal in to them."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.hand_value import dora_kind
from nagashi.engine.state import Player
from nagashi.engine.tiles import EAST, KINDS
from nagashi.engine.view import SeatView

RIICHI_POINTS = 5500  # what dealing in to a non-dealer's riichi costs on average
_RIICHI_BY_SEATS = {4: RIICHI_POINTS, 3: 7000}  # hands are dearer with fewer kinds of tile
_PER_DORA = 1900
# How much players favour each wait, for each way of holding its tiles.
_OPEN_WAIT, _CLOSED_WAIT, _PAIR_WAIT, _SINGLE_WAIT, _HONOR_SINGLE_WAIT = 1.0, 0.22, 0.7, 0.3, 0.7


class Cover(StrEnum):
    """The best reason to think a tile safe."""

    FURITEN = auto()  # they discarded it, or have let it pass
    HONOR = auto()
    SUJI = auto()  # every two-sided wait on it would be furiten
    BLOCKED = auto()  # the tiles for a two-sided wait on it are all in sight
    NONE = auto()


class Threat(Struct, frozen=True):
    seat: int
    ready: float  # the chance that they are tenpai
    points: int  # a guess at what dealing in would cost
    safe: frozenset[int]


class Danger(Struct, frozen=True):
    chance: float  # of dealing in, if they are tenpai
    cover: Cover


def riichi_threats(view: SeatView) -> list[Threat]:
    return [
        _threat(view, seat, 1.0, _RIICHI_BY_SEATS[view.rules.seats] + _PER_DORA * _dora_shown(view, player))
        for seat, player in enumerate(view.players)
        if player.riichi_at is not None and seat != view.seat
    ]


def open_threats(view: SeatView) -> list[Threat]:
    """Those whose melds and pond make tenpai likely."""
    found = []
    for seat, player in enumerate(view.players):
        ready = min(0.9, len(player.melds) * len(player.pond) / 40)
        if ready >= 0.5 and seat != view.seat and not player.in_riichi:
            found.append(
                _threat(view, seat, ready, min(10_000, 2000 + _PER_DORA * _dora_shown(view, player)))
            )
    return found


def dangers(threat: Threat, unseen: Sequence[int]) -> list[Danger]:
    """By kind: the share of all the waits they could have that this tile would complete."""
    weights = [0.0 if kind in threat.safe else _narrow_waits(kind, unseen) for kind in range(KINDS)]
    total = sum(weights)
    covers = [Cover.SUJI] * EAST + [Cover.HONOR] * (KINDS - EAST)
    for low in range(EAST):
        if low % 9 < 6 and low not in threat.safe and low + 3 not in threat.safe:
            ways = _OPEN_WAIT * unseen[low + 1] * unseen[low + 2]
            total += ways
            for end in (low, low + 3):
                weights[end] += ways
                covers[end] = Cover.NONE if ways or covers[end] is Cover.NONE else Cover.BLOCKED
    return [
        Danger(weight / (total or 1), Cover.FURITEN if kind in threat.safe else covers[kind])
        for kind, weight in enumerate(weights)
    ]


def expected_losses(threats: Sequence[Threat], unseen: Sequence[int]) -> list[float]:
    """By kind, the points that discarding it costs on average."""
    losses = [0.0] * KINDS
    for threat in threats:
        for kind, danger in enumerate(dangers(threat, unseen)):
            losses[kind] += threat.ready * danger.chance * threat.points
    return losses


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


def _threat(view: SeatView, seat: int, ready: float, points: int) -> Threat:
    player = view.players[seat]
    # The hand has not changed since then, so whatever went by afterwards is not its winning tile.
    since = player.pond[-1].at if player.riichi_at is None else player.riichi_at
    safe = {d.tile.kind for other in view.players for d in other.pond if other is player or d.at > since}
    return Threat(seat, ready, points * 3 // 2 if seat == view.position.dealer else points, frozenset(safe))


def _dora_shown(view: SeatView, player: Player) -> int:
    dora = [dora_kind(indicator, view.rules.seats) for indicator in view.dora_indicators]
    return player.norths + sum(tile.red + dora.count(tile.kind) for m in player.melds for tile in m.tiles)
