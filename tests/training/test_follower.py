from nagashi.engine.events import Action, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.tiles import parse_tiles
from nagashi.training.follower import Follower, passive, stand_in
from tests.tables import Table, ruleset


def test_the_fallback_answers_a_discard_that_the_script_never_had():
    """South waits on 1s and 4s. It let the 1s pass in the script, and now East discards the 4s."""
    table = Table("tenhou", hands={0: "19m19p149s234567z", 1: "234m567m234p55p23s"}, draws="8m")
    dealt = PlayedHand(ruleset("tenhou"), table.deal)
    one, four = (dealt.then(Action(0, Move.DISCARD, parse_tiles(tile))) for tile in ("1s", "4s"))
    script = one.then(Action(1, Move.PASS))

    assert Follower(script, stand_in).action_for(one.at_end, 1).move is Move.PASS
    assert Follower(script, stand_in).action_for(four.at_end, 1).move is Move.RON
    assert Follower(script, passive).action_for(four.at_end, 1).move is Move.PASS
