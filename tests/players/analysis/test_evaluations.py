"""The evaluations behind the bots, against figures worked out from the tiles."""

import pytest

from nagashi.engine.tiles import Tile, count_kinds, notation, parse_tiles
from nagashi.engine.view import view_for
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.analysis.efficiency import efficiency
from nagashi.players.analysis.routes import routes
from tests.tables import PINFU, E, Table, W


def counts(text):
    return count_kinds(parse_tiles(text))


def unseen_besides(text):
    return [4 - held for held in counts(text)]


@pytest.mark.parametrize(
    ("hand", "shanten", "accepts", "copies"),
    [
        (PINFU, 0, "36p", 8),
        ("123m 789m 45p 23s 88s 1z", 1, "36p14s", 16),
        ("1112345678999m", 0, "123456789m", 23),
        ("456p 789s 11z 22z", 0, "12z", 4),
    ],
)
def test_efficiency(hand, shanten, accepts, copies):
    found = efficiency(counts(hand), unseen_besides(hand), 4)
    assert (found.shanten, notation(map(Tile, found.accepts)), found.copies) == (shanten, accepts, copies)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("555z 123m 789p 46s 99s", [(1, 0)]),  # a value triplet
        ("333z 123m 789p 46s 99s", []),
        ("234m 678m 456p 23s 99s", [(1, 2)]),  # all simples
        ("123p 456p 89p 33z 44z 5s", [(2, 1)]),  # a half flush
        ("111m 99m 11p 99p 11s 3z 5s", [(2, 2)]),  # all triplets
    ],
)
def test_routes_to_a_yaku(hand, expected):
    found = routes(view_for(Table().state, E), counts(hand), ())
    assert [(route.han, route.shanten) for route in found] == expected


def test_only_tiles_that_pass_after_the_riichi_become_safe():
    table = Table(hands={E: PINFU}, draws="1z 2z 3z 4z 5z 6z").play("E, S, W, N, E riichi, S, pass")
    (threat,) = riichi_threats(view_for(table.state, W))
    assert notation(map(Tile, sorted(threat.safe))) == "156z"
