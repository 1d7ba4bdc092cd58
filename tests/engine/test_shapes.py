"""The adapter reaches into jansou's private memos, so a new jansou must not change them unnoticed."""

from jansou.analysis import shanten as jansou_shanten

from nagashi.engine import shapes
from nagashi.engine.tiles import parse_tiles
from tests.tables import PINFU


def test_forgetting_empties_the_memos_that_a_query_fills():
    memos = jansou_shanten._PROBE_MEMO, jansou_shanten._COUNT_MEMO
    before = shapes.waits(parse_tiles(PINFU))
    assert all(memos)
    shapes.forget()
    assert not any(memos)
    assert shapes.waits(parse_tiles(PINFU)) == before
