"""Who is in riichi, what is safe against them, suji, and how the `standard` bot ranks the rest."""

from collections.abc import Container, Sequence

from msgspec import Struct

from nagashi.engine.state import Player
from nagashi.engine.tiles import EAST
from nagashi.engine.view import SeatView


class Threat(Struct, frozen=True):
    seat: int
    safe: frozenset[int]


def riichi_threats(view: SeatView) -> list[Threat]:
    return [
        Threat(seat, _gone_by(view, player, player.riichi_at))
        for seat, player in enumerate(view.players)
        if player.riichi_at is not None and seat != view.seat and not player.is_dead
    ]


def open_sides(kind: int, barred: Container[int] = ()) -> list[int]:
    """The directions, -1 and 1, in which a two-sided wait on this kind has a far end that is not barred."""
    sides = [step for step in (-1, 1) if kind < EAST and 0 <= kind % 9 + 3 * step <= 8]
    return [step for step in sides if kind + 3 * step not in barred]


def is_suji(kind: int, barred: Container[int]) -> bool:
    return kind < EAST and not open_sides(kind, barred)


def rough_danger(kind: int, threats: Sequence[Threat], view: SeatView) -> int:
    """The rule of thumb: what is in their own pond is safe, then honours, then tiles towards the ends."""
    risk = 1 if kind >= EAST else 2 + min(kind % 9, 8 - kind % 9, 3)
    ponds = [view.players[threat.seat].pond for threat in threats]
    return sum([risk for pond in ponds if kind not in [discard.tile.kind for discard in pond]])


def _gone_by(view: SeatView, player: Player, since: int) -> frozenset[int]:
    """The hand has not changed since then, so whatever went by afterwards is not its winning tile."""
    return frozenset(
        d.tile.kind for other in view.players for d in other.pond if other is player or d.at > since
    )
