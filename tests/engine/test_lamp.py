import pytest

from nagashi.engine.events import Action, Move
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.nagashi import Cause
from nagashi.engine.tiles import MeldKind, notation, parse_tiles
from nagashi.engine.view import view_for
from tests.tables import PINFU, E, N, S, Table, W


def lamp(table, seat, viewer=None):
    return lamp_for(view_for(table.state, seat if viewer is None else viewer), seat)


@pytest.mark.parametrize(
    ("rules", "discards"), [("tenhou", [18, 18, 17, 17]), ("tenhou-sanma", [19, 18, 18])]
)
def test_an_uninterrupted_hand_gives_each_seat_its_share_of_the_wall(rules, discards):
    table = Table(rules)
    assert [lamp(table, seat).to_go for seat in range(len(discards))] == discards


def test_a_pon_moves_the_turn_and_with_it_the_discards_to_go():
    # 69 tiles are left, drawn in turn from North: 18 for North and 17 for the others. West also discards now.
    table = Table(hands={E: "1z", W: "11z"}).play("E 1z, W pon")
    assert [lamp(table, seat).to_go for seat in (E, S, W, N)] == [17, 17, 18, 18]


def test_the_lamp_counts_clean_discards_and_the_tiles_that_keep_it_alive():
    table = Table(hands={E: "1234567m 345p 9s 12z"}, draws="5s").play("E 1z")
    assert (lamp(table, E).alive, lamp(table, E).clean) == (True, 1)
    assert notation(lamp(table, E).keepers) == "1m9s2z"
    assert lamp(table, E, viewer=S).keepers == ()


def test_in_riichi_only_the_drawn_tile_can_keep_it_alive():
    table = Table(hands={E: PINFU}, draws="1z 2z 3z 4z 5s").play("E riichi 1z, S, W, N, pass")
    assert lamp(table, E).keepers == ()


def test_a_called_discard_names_the_caller():
    spoiler = lamp(Table(hands={E: "1z", W: "11z"}).play("E 1z, W pon"), E).spoiler
    assert (spoiler.cause, str(spoiler.tile), spoiler.by, spoiler.call) == (
        Cause.CALLED,
        "1z",
        W,
        MeldKind.PON,
    )


def test_only_a_simple_is_warned_about_and_only_while_the_lamp_is_lit():
    def warned(rules, tile):
        view = view_for(Table(rules, hands={E: "19m 5p"}).state, E)
        return would_spoil(view, Action(E, Move.DISCARD, parse_tiles(tile)))

    assert [warned("tenhou", "5p"), warned("tenhou", "9m"), warned("ema-2016", "5p")] == [True, False, False]


@pytest.mark.parametrize(("rules", "warned"), [("tenhou", False), ("house-concealed", True)])
def test_your_own_call_is_warned_about_by_ruleset(rules, warned):
    view = view_for(Table(rules, hands={E: "1z", W: "11z"}).play("E 1z").state, W)
    assert would_spoil(view, Action(W, Move.PON, parse_tiles("11z"))) is warned


def test_a_lamp_that_is_out_makes_no_progress_as_the_wall_runs_down():
    table = Table(hands={E: "1z 5m"}).play("E 1z, S, W, N, E 5m")
    assert lamp(table, E).progress == 1 / 18
    assert lamp(table.play("S, W, N, E, S, W, N, E"), E).progress == 1 / 18
