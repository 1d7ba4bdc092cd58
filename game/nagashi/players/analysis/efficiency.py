"""Tile efficiency: how near a hand is to tenpai, and how many tiles bring it nearer."""

from collections.abc import Sequence

from msgspec import Struct

from nagashi.engine import shapes
from nagashi.engine.tiles import EAST, KINDS

# By rank, how readily a lone tile grows into a run.
_LONE_TILE = (1.0, 2.0, 3.0, 3.1, 3.2, 3.1, 3.0, 2.0, 1.0)
_PAIR, _OPEN_ENDED, _ONE_SIDED = 6.0, 6.0, 3.5


class Efficiency(Struct, frozen=True):
    shanten: int
    accepts: tuple[int, ...]  # the kinds that bring the hand a step nearer; at tenpai, its waits
    copies: int  # of those kinds, unseen


def efficiency(counts: list[int], unseen: Sequence[int], seats: int) -> Efficiency:
    """The shanten and useful tiles of a hand that is waiting to draw."""
    now = shapes.shanten(counts, seats)
    nearer = now - 1
    accepts = [kind for kind, after in enumerate(shapes.shanten_after_draw(counts, seats)) if after == nearer]
    return Efficiency(now, tuple(accepts), sum([unseen[kind] for kind in accepts]))


def less(counts: list[int], *kinds: int) -> list[int]:
    rest = counts.copy()
    for kind in kinds:
        rest[kind] -= 1
    return rest


def _partners(kind: int) -> tuple[tuple[int, float], ...]:
    found = []
    for other in range(kind - 2, kind + 3):
        if kind < EAST and other != kind and other // 9 == kind // 9:
            open_ended = abs(other - kind) == 1 and not {kind % 9, other % 9} & {0, 8}
            found.append((other, _OPEN_ENDED if open_ended else _ONE_SIDED))
    return tuple(found)


_PARTNERS = tuple(map(_partners, range(KINDS)))


def links(counts: list[int], kind: int) -> float:
    """How firmly the rest of the hand holds on to a tile of this kind; 0 for an isolated tile."""
    total = _PAIR if counts[kind] > 1 else 0.0
    for other, strength in _PARTNERS[kind]:
        if counts[other]:
            total += strength
    return total


def promise(kind: int, seats: int) -> float:
    """What a tile is worth on its own. Honours make no runs, nor do characters with three players."""
    return 0.0 if kind >= EAST or (seats == 3 and kind < 9) else _LONE_TILE[kind % 9]
