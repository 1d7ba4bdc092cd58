"""Which control an arrow key leads to."""

from collections.abc import Sequence

from pygame import FRect


def nearest(origin: FRect, candidates: Sequence[FRect], direction: tuple[int, int]) -> int | None:
    """The index of the nearest rectangle in that direction, favouring those in line with the origin."""
    dx, dy = direction

    def cost(rect: FRect) -> tuple[float, float] | None:
        apart_x = max(rect.left - origin.right, origin.left - rect.right)
        apart_y = max(rect.top - origin.bottom, origin.top - rect.bottom)
        along, across = (apart_x, apart_y) if dx else (apart_y, apart_x)
        offset_x, offset_y = rect.centerx - origin.centerx, rect.centery - origin.centery
        if offset_x * dx + offset_y * dy <= 0 or along < -4:
            return None
        return along + 4 * max(across, 0) + 40 * (across > 0), abs(offset_y if dx else offset_x)

    costs = {index: found for index, rect in enumerate(candidates) if (found := cost(rect))}
    return min(costs, key=costs.__getitem__, default=None)
