import pytest
from msgspec.structs import replace

from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.engine.turn import IllegalAction
from tests.tables import Table, ruleset

WEST_TILE = parse_tiles("3z")


@pytest.fixture
def four_winds():
    hand = PlayedHand(ruleset("tenhou"), Table("tenhou", draws="3333z").deal)
    for seat in range(4):
        hand = hand.then(Action(seat, Move.DISCARD, WEST_TILE))
    return hand


def test_a_hand_played_move_by_move_has_the_tables_of_one_played_at_once(four_winds):
    at_once = PlayedHand.of(four_winds.record, 4)
    assert at_once == four_winds and at_once.states == four_winds.states
    assert at_once.settlement.outcome == "four_winds"


def test_a_hand_cut_short_stops_at_its_new_end(four_winds):
    state = four_winds.upto(2).at_stop
    assert [len(player.pond) for player in state.players] == [1, 1, 0, 0]
    assert list(four_winds.upto(2).choice_points(2)) == [2]


def test_a_changed_copy_does_not_inherit_the_tables(four_winds):
    assert replace(four_winds, rules=ruleset("ema-2016")).at_end.result is None


def test_a_move_out_of_turn_is_refused(four_winds):
    with pytest.raises(IllegalAction):
        four_winds.upto(0).then(Action(1, Move.DISCARD, WEST_TILE))
