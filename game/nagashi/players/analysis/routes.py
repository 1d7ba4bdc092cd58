"""Which yaku a hand could still reach once it is open, and how far away each is."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from nagashi.engine import shapes
from nagashi.engine.tiles import DRAGONS, EAST, KINDS, ORPHANS, Meld, MeldKind
from nagashi.engine.view import SeatView

EVERY_KIND = frozenset(range(KINDS))
_SIMPLES = EVERY_KIND - ORPHANS
_SUITS_WITH_HONORS = [frozenset({*range(low, low + 9), *range(EAST, KINDS)}) for low in (0, 9, 18)]
# Tiles that join nothing, to stand in for those that a route has no use for.
_FILLERS = (*range(EAST, KINDS), 0, 8, 9, 17, 18, 26)
MAX_STRAYS = 4


class Route(Struct, frozen=True):
    han: int
    shanten: int  # counting only the tiles that the yaku can use
    kinds: frozenset[int]  # those tiles


def value_honors(view: SeatView) -> tuple[int, ...]:
    """The honours whose triplet is a yaku for this seat. A double wind is there twice."""
    return *DRAGONS, EAST + view.position.wind, EAST + view.position.seat_wind(view.seat)


def value_triplets(view: SeatView, counts: list[int], melds: Sequence[Meld]) -> int:
    melded = [meld.own[0].kind for meld in melds]
    return sum([counts[kind] >= 3 or kind in melded for kind in value_honors(view)])


def best_route(view: SeatView, counts: list[int], melds: Sequence[Meld]) -> Route | None:
    """The nearest route to a yaku, where each han is worth going a little further for."""
    return min(routes(view, counts, melds), key=lambda route: route.shanten - 0.4 * route.han, default=None)


def routes(view: SeatView, counts: list[int], melds: Sequence[Meld]) -> Iterator[Route]:
    """Routes to a value triplet, all simples, a half flush and all triplets, with these tiles and melds."""
    melded = {tile.kind for meld in melds for tile in meld.tiles}
    if in_hand := value_triplets(view, counts, melds):
        yield Route(in_hand, shapes.shanten(counts, view.rules.seats), EVERY_KIND)
    limited = [(1, _SIMPLES)] if view.rules.scoring.open_tanyao else []
    limited += [(2 + in_hand, kinds) for kinds in _SUITS_WITH_HONORS]
    for han, kinds in limited:
        if melded <= kinds and (distance := _shanten_within(counts, kinds, view.rules.seats)) is not None:
            yield Route(han, distance, kinds)
    if all(meld.kind is not MeldKind.CHI for meld in melds):
        paired = frozenset([kind for kind, held in enumerate(counts) if held > 1])
        if len(melds) + len(paired) >= 5:
            triplets = len(melds) + sum(counts[kind] > 2 for kind in paired)
            yield Route(2 + in_hand, max(0, 3 - triplets), paired)


def _shanten_within(counts: list[int], kinds: frozenset[int], seats: int) -> int | None:
    """None when too much of the hand would have to go."""
    strays = sum(counts) - sum([counts[kind] for kind in kinds])
    if strays > MAX_STRAYS:
        return None
    kept = [held if kind in kinds else 0 for kind, held in enumerate(counts)]
    for kind in [kind for kind in _FILLERS if kind not in kinds][:strays]:
        kept[kind] = 1
    about_to_discard = sum(counts) % 3 == 2
    return max(shapes.shanten(kept, seats), strays - about_to_discard)
