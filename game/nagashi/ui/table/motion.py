"""Tiles on their way: the deal, and the slide from one arrangement to the next."""

from collections.abc import Sequence

from nagashi.engine.position import Position
from nagashi.ui.kit.timeline import ease_out, part
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Placed, Zone

_BLOCK = 4  # tiles are dealt four at a time
_BLOCK_SHARE = 0.25  # of the deal, for which one block is moving


def deal(tiles: Sequence[Placed], progress: float, geometry: Geometry, position: Position) -> list[Placed]:
    """Block by block round the table, from the dealer."""
    moved = []
    for placed in tiles:
        if placed.zone is Zone.HAND:
            block = placed.order // _BLOCK * geometry.seats + position.seat_wind(placed.seat)
            start = (1 - _BLOCK_SHARE) * block / (_BLOCK * geometry.seats - 1)
            placed = _arriving(placed, ease_out(part(progress, start, start + _BLOCK_SHARE)), geometry)
        moved.append(placed)
    return moved


def slide(
    before: Sequence[Placed], after: Sequence[Placed], progress: float, geometry: Geometry
) -> list[Placed]:
    earlier = {placed.key: placed for placed in before}
    remaining = {placed.key for placed in after}
    left_hand = {p.seat: p for p in before if p.zone is Zone.HAND and p.key not in remaining}
    moved = []
    for placed in after:
        start = earlier.get(placed.key) or earlier.get(placed.origin or ())
        if start is None and placed.zone is not Zone.HAND:
            start = left_hand.get(placed.seat)
        if start is None:
            placed = _arriving(placed, progress, geometry)
        elif start.centre != placed.centre:
            turned = (start.turn - placed.turn + 2) % 4 - 2
            placed = placed._replace(
                centre=start.centre.lerp(placed.centre, progress),
                turn=placed.turn + turned * (1 - progress),
                zoom=1 + (start.width / placed.width - 1) * (1 - progress),
            )
        moved.append(placed)
    return moved


def _arriving(placed: Placed, progress: float, geometry: Geometry) -> Placed:
    """From the wall, which is the ring in the middle."""
    if progress >= 1:
        return placed
    start = placed.centre + geometry.point(placed.seat, 0, -1.5 * placed.width) - geometry.middle
    return placed._replace(centre=start.lerp(placed.centre, progress), opacity=min(1, 1.6 * progress))
