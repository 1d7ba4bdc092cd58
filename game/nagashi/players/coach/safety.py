"""The tiles in hand that are safe against every riichi, the risk of the rest, and why one is safer."""

from enum import IntEnum, auto

from msgspec import Struct

from nagashi.engine.tiles import EAST, Tile, tile_set
from nagashi.engine.view import SeatView
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.value import deal_in_chances


class Safety(Struct, frozen=True):
    seats: tuple[int, ...]  # those in riichi
    safe: tuple[Tile, ...]  # furiten bars them all from ron
    risks: dict[Tile, float]  # of dealing in to anyone with each other kind in hand, the least first


def safety(view: SeatView) -> Safety | None:
    """None unless an opponent is in riichi."""
    if not (threats := riichi_threats(view)):
        return None
    held = sorted({tile.kind: tile for tile in view.me.hand}.values())
    safe = tuple(tile for tile in held if all(tile.kind in threat.safe for threat in threats))
    chances = deal_in_chances(view)
    risks = [(chances[tile.kind], tile) for tile in held]
    others = {tile: risk for risk, tile in sorted(risks) if tile not in safe}
    return Safety(tuple(threat.seat for threat in threats), safe, others)


class Cover(IntEnum):
    """What keeps an opponent's waits off a tile, the surest first."""

    DISCARDED = auto()
    PASSED = auto()  # since their riichi
    NO_RUN = auto()
    SUJI = auto()
    KABE = auto()
    ONE_SIDE = auto()  # one two-sided wait is left for it, where a middle tile has two
    NONE = auto()


def cover(view: SeatView, seat: int, tile: Tile) -> Cover:
    kind, own = tile.kind, {discard.tile.kind for discard in view.players[seat].pond}
    barred = next((threat.safe for threat in riichi_threats(view) if threat.seat == seat), own)
    if kind in barred:
        return Cover.DISCARDED if kind in own else Cover.PASSED
    # The directions in which two tiles could wait on it and on the tile three further on
    sides = [step for step in (-1, 1) if kind < EAST and 0 <= kind % 9 + 3 * step <= 8]
    in_play = {each.kind for each in tile_set(view.rules.seats, view.rules.reds)}
    if not any(kind + step in in_play for step in sides):
        return Cover.NO_RUN
    if not (sides := [step for step in sides if kind + 3 * step not in barred]):
        return Cover.SUJI
    unseen = view.unseen()
    left = sum(bool(unseen[kind + step] and unseen[kind + 2 * step]) for step in sides)
    return (Cover.KABE, Cover.ONE_SIDE, Cover.NONE)[left]
