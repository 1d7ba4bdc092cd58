"""Checking an imported hand, whatever format it came in."""

import pytest

from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.tiles import parse_tiles
from nagashi.training.replay.checking import Difference, check_hand
from nagashi.training.replay.imported import ImportedHand, RecordedResult
from tests.tables import PINFU, E, S, Table, ruleset


@pytest.mark.parametrize(
    ("dora", "differences"), [("at_discard", ()), ("at_once", (Difference.UNSEEN_DORA,))]
)
def test_a_win_that_rests_on_an_indicator_the_record_never_shows_does_not_agree(dora, differences):
    deal = Table(hands={S: "333z 123m 789m 45p 88s"}, draws="3z", replacements="3p").deal
    moves = (
        Action(E, Move.DISCARD, parse_tiles("3z")),
        Action(S, Move.OPEN_KAN, parse_tiles("333z")),
        Action(S, Move.TSUMO),
    )
    # Rinshan alone, with 20 + 16 + 2 fu.
    hand = ImportedHand(deal, moves, 1, RecordedResult(Outcome.TSUMO, (-700, 1500, -400, -400), None))

    assert check_hand(hand, ruleset("tenhou", {"play.open_kan_dora": dora})).differences == differences


@pytest.mark.parametrize(
    ("outcome", "tenpai", "differences"),
    [
        (Outcome.EXHAUSTIVE, (S,), ()),
        (Outcome.EXHAUSTIVE, (E,), (Difference.TENPAI,)),
        (Outcome.NAGASHI, (S,), (Difference.OUTCOME,)),
    ],
)
def test_outcome_and_tenpai_are_compared_even_where_the_payments_agree(outcome, tenpai, differences):
    deal = Table(hands={S: PINFU}, draws="2p 7p 8p 2p", wall=4).deal
    moves = tuple(Action(seat, Move.DISCARD, (tile,)) for seat, tile in enumerate(deal.wall.live))
    hand = ImportedHand(deal, moves, 1, RecordedResult(outcome, (-1000, 3000, -1000, -1000), tenpai))

    assert check_hand(hand, ruleset()).differences == differences
