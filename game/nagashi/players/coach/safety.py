"""The tiles in hand that are safe against every riichi, the risk of the rest, and why one is safer."""

from enum import IntEnum, auto

from msgspec import Struct

from nagashi.engine.tiles import Tile, kinds_in_play
from nagashi.engine.view import SeatView
from nagashi.players.analysis.danger import is_suji, open_sides, riichi_threats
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
    if not any(kind + step in kinds_in_play(view.rules.seats) for step in open_sides(kind)):
        return Cover.NO_RUN
    if is_suji(kind, barred):
        return Cover.SUJI
    unseen = view.unseen()
    left = sum(bool(unseen[kind + step] and unseen[kind + 2 * step]) for step in open_sides(kind, barred))
    return (Cover.KABE, Cover.ONE_SIDE, Cover.NONE)[left]
