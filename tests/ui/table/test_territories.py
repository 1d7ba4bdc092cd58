"""The fullest table that there can be: everything has its own place, on its owner's felt."""

from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.state import Discard
from nagashi.engine.tiles import Meld, MeldKind, parse_tiles
from nagashi.ui.table import placement
from nagashi.ui.table.geometry import RIM, Geometry
from tests.tables import Table

AREAS = [FRect(0, 0, 1000, 900), FRect(0, 0, 1120, 900), FRect(0, 0, 1000, 1080), FRect(0, 0, 1560, 900)]
ORPHANS = parse_tiles("19m 19p 19s 1234567z")


def fullest(seats, kind=MeldKind.ADDED_KAN, riichi_at=3):
    """More than a wall holds: four kans and 24 discards at every seat, one of them sideways."""
    state, players = Table("tenhou" if seats == 4 else "tenhou-sanma").state, []
    for seat, player in enumerate(state.players):
        pond = [Discard(ORPHANS[n % 13], n, riichi=n == riichi_at, from_draw=n % 5 == 4) for n in range(24)]
        melds = []
        for n in range(4):
            index, tile = 6 + n, ORPHANS[6 + n]
            melds.append(Meld(kind, (tile,) * 3, tile, source=(seat - 1) % seats, at=100 + n))
            pond[index] = replace(pond[index], called_by=(seat + 1) % seats, call=melds[-1])
        norths = 4 if seats == 3 else 0
        players.append(replace(player, hand=ORPHANS[:2], pond=tuple(pond), melds=tuple(melds), norths=norths))
    return replace(state, players=tuple(players), drawn=None)


def inside(point, outline):
    x, y = point
    crossings = [
        a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)
        for a, b in pairwise([*outline, outline[0]])
        if (a.y > y) != (b.y > y)
    ]
    return sum(crossing > x for crossing in crossings) % 2 == 1


def belongings(geometry, state):
    """Each thing with its owner. Tiles may touch."""
    things = [(p.seat, p.key, p.rect.inflate(-1, -1)) for p in placement.place(state, geometry, ())]
    for seat in range(geometry.seats):
        things += [(seat, "plate", geometry.plate(seat)), (seat, "lantern", geometry.lantern(seat))]
    return [*things, (geometry.viewer, "calls", geometry.call_bar)]


@pytest.mark.parametrize("area", AREAS, ids=str)
@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("kind", [MeldKind.ADDED_KAN, MeldKind.OPEN_KAN])
@pytest.mark.parametrize("riichi_at", [0, 11, 17, 23])
def test_nothing_overlaps_or_leaves_its_territory(seats, area, kind, riichi_at):
    geometry = Geometry.of(seats, 1, area)
    things = belongings(geometry, fullest(seats, kind, riichi_at))
    shared = [(None, "centre", geometry.centre_box), (None, "dora", geometry.dora_box)]
    territories = [geometry.territory(seat) for seat in range(seats)]

    assert [(a[:2], b[:2]) for a, b in combinations(things + shared, 2) if a[2].colliderect(b[2])] == []
    assert [name for _, name, rect in things if not area.inflate(-2 * RIM, -2 * RIM).contains(rect)] == []
    assert [
        (seat, name)
        for seat, name, rect in things
        for corner in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright)
        if [inside(corner, outline) for outline in territories] != [n == seat for n in range(seats)]
    ] == []
