"""What a draw says of a hand whose winning tiles lie in the ponds."""

import pytest

from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.engine.view import view_for
from tests.tables import PINFU, E, S, Table

PASSED, FURITEN = Reason.WIN_PASSED_UP, Reason.FURITEN_IN_RIICHI
NO_YAKU = "111m 789m 45p 234s 88s"


@pytest.mark.parametrize(
    ("hand", "draws", "first", "said"),
    [
        (PINFU, "2p 3p 7p 8p 2p", "E riichi", [(PASSED, "3p"), (FURITEN, None)]),
        (PINFU, "2p 3p 7p 8p 2p", "E", [(PASSED, "3p")]),
        (PINFU, "2p 7p 7p 8p 6p", "E riichi", [(PASSED, "6p"), (FURITEN, None)]),  # a tsumo
        (PINFU, "2p 3p 6p 8p 2p", "E riichi", [(PASSED, "3p"), (FURITEN, None)]),  # furiten by the 6
        (NO_YAKU, "2p 3p 7p 8p 2p", "E", []),
        (PINFU, "2p 7p 7p 8p 2p", "E riichi", []),
    ],
)
def test_a_win_passed_up_is_told_and_the_hand_is_still_tenpai(hand, draws, first, said):
    table = Table(hands={E: hand}, draws=draws, wall=5).play(first).play_out()

    remarks = table.settlement.about(Topic.TENPAI)[1:]
    assert [(step.reason, step.tile and str(step.tile)) for step in remarks] == said
    assert table.settlement.tenpai == (E,)
    assert view_for(table.state, S).players[E].passed_win is None
