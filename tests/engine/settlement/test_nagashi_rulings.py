"""Nagashi mangan and the exhaustive draw. East deals; changes are for East, South, West and North."""

import pytest

from nagashi.engine.events import Move, Outcome
from nagashi.engine.settlement.steps import Reason
from nagashi.errors import InputError
from tests.tables import PINFU, TANYAO, E, N, S, Table, W, drawn, ruleset, then

NORTH_CLEAN = {"clean": [N], "tenpai": [E, S, W], "sticks": 2}
EAST_CLEAN = {"clean": [E], "honba": 1, "sticks": 1}
SOUTH_CALLED = {"clean": [S], "opened": [S], "tenpai": [W]}
FOUR_RIICHI = {"clean": [S], "outcome": Outcome.FOUR_RIICHI, "tenpai": [E, S, W, N], "sticks": 4}


@pytest.mark.parametrize(
    ("rules", "facts", "deltas", "dealer_honba_sticks"),
    [
        ("tenhou", NORTH_CLEAN, (-4000, -2000, -2000, 8000), (E, 1, 2)),
        ("mahjong-soul", NORTH_CLEAN, (-4000, -2000, -2000, 8000), (E, 1, 2)),
        ("ema-2016", NORTH_CLEAN, (1000, 1000, 1000, -3000), (E, 1, 2)),
        ("house-win", NORTH_CLEAN, (-4000, -2000, -2000, 10000), (S, 0, 0)),
        ("tenhou", EAST_CLEAN, (12000, -4000, -4000, -4000), (S, 2, 1)),
        ("house-win", EAST_CLEAN, (13300, -4100, -4100, -4100), (E, 2, 0)),
        ("tenhou", {"clean": [E, W]}, (8000, -6000, 4000, -6000), (S, 1, 0)),
        ("tenhou", {"clean": [E, W], "tenpai": [E]}, (8000, -6000, 4000, -6000), (E, 1, 0)),
        ("tenhou", SOUTH_CALLED, (-4000, 8000, -2000, -2000), (S, 1, 0)),
        ("house-concealed", SOUTH_CALLED, (-1000, -1000, 3000, -1000), (S, 1, 0)),
        ("mahjong-soul", FOUR_RIICHI, (0, 0, 0, 0), (E, 1, 4)),
        ("tenhou-sanma", {"clean": [S]}, (-4000, 6000, -2000), (S, 1, 0)),
        ("tenhou-sanma", {"clean": [S], "tenpai": [E]}, (-4000, 6000, -2000), (E, 1, 0)),
        ("tenhou-sanma", {"clean": [E]}, (8000, -4000, -4000), (S, 1, 0)),
        ("house-sanma-yakuman", {"clean": [S], "honba": 1, "sticks": 1}, (-16100, 25200, -8100), (S, 0, 0)),
        # Both are paid, and the first from East also gets the honba and the stick.
        ("house-win", {"clean": [S, N], "honba": 1, "sticks": 1}, (-8100, 7300, -4100, 5900), (S, 0, 0)),
    ],
)
def test_worked_ruling(rules, facts, deltas, dealer_honba_sticks):
    settlement = drawn(rules, **facts)

    assert settlement.deltas == deltas
    assert then(settlement) == dealer_honba_sticks


@pytest.mark.parametrize(
    ("several", "clean", "paid"),
    [
        ("all", [E, S, N], (E, S, N)),
        ("first_from_east", [S, N], (S,)),
        ("first_from_west", [E, S, N], (N,)),
        ("first_from_west", [E, S], (E,)),
        ("first_to_finish", [E, S, W], (E,)),  # West made the last discard
        ("three_abort", [E, S], (E, S)),
        ("three_abort", [E, S, W], ()),
    ],
)
def test_who_is_paid_among_several_clean_ponds(several, clean, paid):
    assert (
        drawn(ruleset("tenhou", {"nagashi.several": several}), clean=clean, last_discard=W).achievers == paid
    )


def test_three_clean_ponds_can_abort_the_hand():
    settlement = drawn(ruleset("tenhou", {"nagashi.several": "three_abort"}), clean=[E, S, W], tenpai=[N])

    assert settlement.outcome is Outcome.TRIPLE_NAGASHI
    assert (settlement.deltas, then(settlement)) == ((0, 0, 0, 0), (E, 1, 0))


def test_the_first_pond_to_finish_is_read_from_the_table():
    rules = ruleset("tenhou", {"nagashi.several": "first_to_finish"})

    assert Table(rules, draws="1z 2p 2z 7p 3z", wall=5).play_out().settlement.achievers == (W,)


def test_four_ponds_cannot_all_be_clean():
    with pytest.raises(InputError, match="four_clean_ponds"):
        drawn(clean=[E, S, W, N])


def test_replaced_noten_payments_are_shown_and_not_made():
    (step,) = drawn(**NORTH_CLEAN).find(Reason.NOTEN_REPLACED)

    assert step.transfers == ()
    assert sorted(step.withheld) == [(N, E, 1000), (N, S, 1000), (N, W, 1000)]


@pytest.mark.parametrize(
    ("rules", "tenpai", "deltas"),
    [
        ("tenhou", [], (0, 0, 0, 0)),
        ("tenhou", [S], (-1000, 3000, -1000, -1000)),
        ("tenhou", [S, N], (-1500, 1500, -1500, 1500)),
        ("tenhou", [E, S, N], (1000, 1000, -3000, 1000)),
        ("tenhou", [E, S, W, N], (0, 0, 0, 0)),
        ("tenhou-sanma", [S], (-1000, 2000, -1000)),
        ("tenhou-sanma", [S, W], (-2000, 1000, 1000)),
        ("tenhou-sanma", [E, S, W], (0, 0, 0)),
    ],
)
def test_noten_payments(rules, tenpai, deltas):
    assert drawn(rules, tenpai=tenpai).deltas == deltas


def test_a_win_on_the_last_discard_comes_before_nagashi():
    table = Table(hands={W: TANYAO}, draws="2p 1z 7p 8p 3p", wall=5).play("E, S, W, N, E, W ron")

    assert table.yaku == {"pinfu": 1, "tanyao": 1, "houtei": 1}
    assert table.settlement.deltas == (-3900, 0, 3900, 0)
    assert table.settlement.find(Reason.CLEAN_BUT_WON)[0].seats == (S,)


def test_a_win_on_the_last_draw_comes_before_nagashi():
    table = Table(hands={E: PINFU}, draws="2p 1z 7p 8p 3p", wall=5).play("E, S, W, N, E tsumo")

    assert table.yaku == {"pinfu": 1, "menzen_tsumo": 1, "haitei": 1}
    assert table.settlement.deltas == (3900, -1300, -1300, -1300)


def test_the_last_discard_cannot_be_called_so_it_cannot_spoil_a_pond():
    table = Table(hands={E: "111z"}, draws="2p 7p 8p 1z", wall=4).play("E, S, W, N")

    assert table.state.result.outcome is Outcome.EXHAUSTIVE
    assert table.settlement.achievers == (N,)


@pytest.mark.parametrize(("rules", "paid"), [("tenhou", (S,)), ("house-win", (S,)), ("house-concealed", ())])
def test_an_own_pon_ends_nagashi_only_where_the_hand_must_stay_concealed(rules, paid):
    table = Table(rules, {S: "22p 1z"}, "2p 7p 8p 7p", wall=4).play("E, S pon, S 1z")

    assert table.play_out().settlement.achievers == paid


def test_a_closed_kan_leaves_the_hand_concealed():
    table = Table("house-concealed", {S: "2222s"}, "2p 7p 8p 7p", "1z", wall=5).play("E, S kan")

    assert table.play_out().settlement.achievers == (S,)


def test_setting_a_north_aside_is_neither_a_discard_nor_a_call():
    rules = ruleset("tenhou-sanma", {"nagashi.own_calls": "disqualify"})
    table = Table(rules, draws="2p 4z 7p", replacements="1z", wall=4).play("E, S north").play_out()

    assert len(table.player(S).pond) == 1
    assert table.settlement.deltas == (-4000, 6000, -2000)


def two_tenpai(rules):
    return Table(rules, {E: PINFU, W: TANYAO}, "2p 7p 8p 2p 7p 8p", wall=6)


def test_tenpai_players_declare_in_turn_from_east_and_may_say_noten():
    table = two_tenpai("ema-2016").play("E, S, W, N, E, S")
    assert (table.state.asked, table.moves(E)) == ((E,), {Move.TENPAI, Move.NOTEN})
    assert table.play("E noten").state.asked == (W,)

    settlement = table.play("W tenpai").settlement

    assert (settlement.deltas, then(settlement)) == ((-1000, -1000, 3000, -1000), (S, 1, 0))
    assert settlement.find(Reason.DECLARED_NOTEN)[0].seats == (E,)


def test_a_player_in_riichi_must_show_tenpai():
    table = two_tenpai("ema-2016").play("E riichi, S, W, N, E, S")

    assert table.state.asked == (W,)
    assert table.play("W noten").settlement.tenpai == (E,)


def test_nobody_is_asked_where_tenpai_is_always_shown():
    table = two_tenpai("tenhou").play("E, S, W, N, E, S")

    assert table.state.result.outcome is Outcome.EXHAUSTIVE
    assert table.settlement.tenpai == (E, W)


def test_a_hand_is_tenpai_although_others_have_discarded_all_its_waits():
    table = Table(hands={E: "123m 789m 13p 234s 88s"}, draws="7p 222p 8p 2p", wall=6)

    assert table.play_out().settlement.tenpai == (E,)
