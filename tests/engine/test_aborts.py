"""The exact moment of each abortive draw."""

import pytest

from nagashi.engine.events import ABORTS, Move, Outcome
from nagashi.engine.settlement.steps import Reason
from nagashi.errors import InputError
from tests.engine import situations
from tests.engine.situations import NINE_KINDS, THREE_QUADS
from tests.tables import TANYAO, E, S, Table, W, drawn, then


@pytest.mark.parametrize("outcome", ABORTS)
def test_an_abort_pays_nothing_keeps_the_dealer_and_the_sticks_and_adds_a_honba(outcome):
    settlement = drawn("tenhou", outcome, clean=[S], tenpai=[W], honba=2, sticks=4)

    assert (settlement.deltas, then(settlement), settlement.tenpai) == ((0, 0, 0, 0), (E, 3, 4), None)


@pytest.mark.parametrize("outcome", ABORTS)
def test_an_abort_that_a_ruleset_lacks_cannot_be_settled(outcome):
    with pytest.raises(InputError, match=f"no_{outcome}"):
        drawn("ema-2016", outcome, sticks=4)


def test_nine_terminals_is_a_choice():
    assert situations.nine_kinds().play("E nine_terminals").outcome is Outcome.NINE_TERMINALS
    assert situations.nine_kinds().play("E").outcome is None


@pytest.mark.parametrize(("draw", "offered"), [("3z", True), ("2z", False)])
def test_nine_terminals_counts_different_kinds_among_fourteen_tiles(draw, offered):
    table = Table(hands={E: "119m 199p 19s 12z 246p"}, draws=draw)

    assert (Move.NINE_TERMINALS in table.moves(E)) is offered


@pytest.mark.parametrize(
    ("rules", "before", "offered"),
    [
        ("tenhou", "E, S", True),
        ("tenhou", "E, S pon, S 4z", False),
        ("tenhou", "E, S kan, S", False),
        ("tenhou-sanma", "E, S", True),
        ("tenhou-sanma", "E, S north, S", False),
    ],
)
def test_nine_terminals_needs_an_unbroken_first_go_around(rules, before, offered):
    table = Table(rules, {S: "77p 2222s 4z", W: NINE_KINDS}, "7p 3s 4s").play(f"{before}, pass")

    assert table.state.asked == (W,)
    assert (Move.NINE_TERMINALS in table.moves(W)) is offered


def test_four_winds_ends_on_the_fourth_discard():
    table = situations.three_winds()

    assert table.outcome is None
    assert table.play("N").outcome is Outcome.FOUR_WINDS


@pytest.mark.parametrize("discards", ["3332z", "5555z", "1111m", "1z 3333z"])
def test_four_winds_needs_one_wind_as_the_first_four_discards(discards):
    assert Table(draws=f"{discards} 2p").play("E, S, W, N, E").outcome is None


def test_a_closed_kan_prevents_four_winds():
    table = Table(hands={S: "2222s"}, draws="3z 2p 33z", replacements="3z")

    assert table.play("E, S kan, S, W, N").outcome is None


def test_a_wind_that_would_start_four_winds_can_be_won_on():
    table = Table(hands={S: "19m 19p 19s 1245677z"}, draws="3z").play("E, S ron")

    assert table.yaku == {"kokushi": 1}


def test_three_players_have_no_abort_for_winds_or_riichi():
    hands = {E: "123456789p 23s 99s", S: "123456789p 23s 88s", W: "111999m 123p 23s 77s"}

    assert Table("tenhou-sanma", hands, "3333z").play("E riichi, S riichi, W riichi, E").outcome is None


def test_four_riichi_ends_once_the_fourth_discard_is_not_won_on():
    table = situations.three_riichi(last="3p").play("E riichi")
    assert table.state.result is None

    assert table.outcome is Outcome.FOUR_RIICHI
    assert (table.settlement.scores, table.settlement.sticks_left) == ((24000,) * 4, 4)


def test_a_win_on_the_fourth_riichi_discard_takes_only_three_sticks():
    settlement = situations.three_riichi(last="3p").play("E riichi, S ron").settlement

    # Double riichi, ippatsu and pinfu are 4 han 30 fu.
    assert settlement.scores == (25000 - 7700, 24000 + 7700 + 3000, 24000, 24000)
    assert settlement.find(Reason.RIICHI_WON_ON)[0].seats == (E,)


def test_four_kans_waits_for_the_discard():
    table = situations.fourth_kan(replacement="8p")

    assert table.outcome is None
    assert table.play("S").outcome is Outcome.FOUR_KANS


def test_the_fourth_kans_replacement_tile_can_win():
    assert situations.fourth_kan(replacement="1z").play("S tsumo").yaku["rinshan"] == 1


def test_four_kans_by_one_player_go_on_without_a_fifth():
    table = Table(hands={E: THREE_QUADS, S: "222s"}, draws="9p", replacements="99p 7p 2s")
    table.play("E kan 1m, E kan 9m, E kan 1p, E kan 9p, E 2s")

    assert table.moves(S) >= {Move.PON} and Move.OPEN_KAN not in table.moves(S)
    assert table.outcome is None


def test_a_robbed_fourth_kan_is_a_win():
    hands = {E: THREE_QUADS, S: "33p 1z", W: TANYAO}
    table = Table(hands=hands, draws="2p 2p 7p 8p 3p", replacements="7p 8p 3p")
    table.play("E kan 1m, E kan 9m, E kan 1p, E, S pon, S 1z, W, N, E, S kan 3p, W ron")

    assert table.yaku == {"pinfu": 1, "tanyao": 1, "chankan": 1}


def test_triple_ron_needs_all_three_to_claim():
    table = situations.three_wait_on_the_discard().play("N ron, S ron")

    assert (table.outcome, table.settlement.deltas) == (Outcome.RON, (-3000, 1000, 0, 2000))
