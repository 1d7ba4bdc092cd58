import pytest
from jansou.analysis import shanten as jansou_shanten

from nagashi.engine import shapes
from nagashi.engine.tiles import Tile, count_kinds, notation, parse_tiles
from tests.tables import PINFU


def test_forgetting_empties_the_memos_that_a_query_fills():
    """They are private, so a new jansou must not change them unnoticed."""
    memos = jansou_shanten._PROBE_MEMO, jansou_shanten._COUNT_MEMO
    before = shapes.waits(parse_tiles(PINFU))
    assert all(memos)
    shapes.forget()
    assert not any(memos)
    assert shapes.waits(parse_tiles(PINFU)) == before


def counts(hand):
    return count_kinds(parse_tiles(hand))


@pytest.mark.parametrize(
    ("hand", "with_four", "with_three"),
    [
        ("1111m 9999m 123p 11z", 1, 2),  # with four players, 23m or 78m would make the last set
        ("1111m 123456p 11z 7s", 1, 1),  # the 7s starts a set instead
        ("9999m 123p 456p 789p", 1, 1),  # the fourth 9m can never be a pair
        ("1111m 1234567z 19p", 2, 2),  # thirteen orphans: ten kinds and a pair
    ],
)
def test_a_fourth_1m_or_9m_starts_no_run_with_three_players(hand, with_four, with_three):
    assert (shapes.shanten(counts(hand), 4), shapes.shanten(counts(hand), 3)) == (with_four, with_three)


def test_three_players_draws_and_discards_count_no_character_runs():
    after = shapes.shanten_after_draw(counts("1111m 999m 123p 11z 5z"), 3)
    assert notation(Tile(kind) for kind, left in enumerate(after) if left == 0) == "15z"
    assert after[1:8] == [None] * 7
    after = shapes.shanten_after_discard(counts("1111m 9999m 123p 11z 5z"), 3)
    assert (after[0], after[8], after[31]) == (1, 1, 2)
