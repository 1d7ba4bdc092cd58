"""Twenty-five faults that other mahjong programs have had, each with the right result."""

import pytest

from nagashi.engine.events import Move, Outcome
from nagashi.engine.position import Position
from nagashi.engine.settlement.match import conclude
from nagashi.engine.tenpai import Furiten, furiten
from tests.engine import situations
from tests.engine.situations import ALL_READY, THREE_QUADS
from tests.tables import PINFU, E, N, S, Table, W, drawn, then, won

NOTHING = (0, 0, 0, 0)
SOUTH_4 = {"wind": 1, "dealer": 3}


def test_01_the_dealer_repeats_by_tenpai_whoever_made_nagashi():
    table = Table(hands={E: PINFU}, draws="2p 7p 1z 8p 2p 7p 2z 8p", wall=8, wind=1)
    settlement = table.play("E riichi").play_out().settlement

    assert settlement.deltas == (-4000, -2000, 8000, -2000)
    assert conclude(settlement).next == Position((20000, 23000, 33000, 23000), E, wind=1, honba=1, sticks=1)


def test_01_a_noten_dealers_own_nagashi_passes_the_deal():
    settlement = Table(draws="1z 2p 7p 8p", wall=4).play_out().settlement

    assert (settlement.deltas, then(settlement)) == ((12000, -4000, -4000, -4000), (S, 1, 0))


def test_02_a_called_discard_ends_nagashi():
    table = Table(hands={E: PINFU, W: "11z 4m"}, draws="2p 1z 7p 8p 9p 2p 7p 8p", wall=8)
    settlement = table.play("E, S, W pon, W 4m").play_out().settlement

    assert [str(discard.tile) for discard in table.player(S).pond] == ["1z", "9p"]
    assert (settlement.outcome, settlement.deltas) == (Outcome.EXHAUSTIVE, (3000, -1000, -1000, -1000))


def test_03_three_achievers_are_all_paid():
    assert Table(draws="2p 1z 2z 3z", wall=4).play_out().settlement.deltas == (-12000, 4000, 4000, 4000)


def test_04_a_riichi_stick_stays_on_the_table_through_nagashi():
    table = Table(hands={N: PINFU}, draws="2p 1z 7p 8p 2p 2z 7p 8p", wall=8)
    settlement = table.play("E, S, W, N riichi").play_out().settlement

    assert (settlement.scores, settlement.sticks_left) == ((21000, 33000, 23000, 22000), 1)


@pytest.mark.parametrize("rules", ["tenhou", "mahjong-soul", "ema-2016", "m-league"])
def test_05_a_wait_on_a_fifth_concealed_copy_is_noten(rules):
    table = Table(rules, {S: "123456789m 1111p"}, "2s 3s 4s 6s", wall=4)

    assert table.play_out().settlement.tenpai == ()


@pytest.mark.parametrize(
    ("rules", "tenpai"), [("tenhou", (S,)), ("mahjong-soul", (S,)), ("ema-2016", ()), ("m-league", ())]
)
def test_05_a_wait_on_a_fifth_copy_beside_a_pon_depends_on_the_ruleset(rules, tenpai):
    assert situations.melded_fifth_copy(rules).settlement.tenpai == tenpai


def test_06_tenpai_players_get_what_the_noten_player_pays():
    table = Table(hands=ALL_READY | {N: ""}, draws="2p 7p 8p 2p", wall=4)

    assert table.play_out().settlement.deltas == (1000, 1000, 1000, -3000)


def test_07_riichi_needs_a_discard_that_keeps_tenpai():
    assert Table(hands={E: "123m 456p 23789s 11z"}, draws="9p").tiles_for(E, Move.RIICHI) == {"9p"}


def test_08_a_triple_ron_on_the_last_discard_is_an_abort():
    table = situations.three_wait_on_the_discard(wall=5).play("S ron, W ron, N ron")

    assert (table.state.tiles_left, table.outcome) == (0, Outcome.TRIPLE_RON)
    assert (table.settlement.deltas, then(table.settlement)) == (NOTHING, (E, 1, 0))


def test_08_a_fourth_kan_that_empties_the_wall_is_an_abort_without_nagashi():
    table = situations.fourth_kan(replacement="3z", wall=6).play("S")

    assert (table.state.tiles_left, table.outcome) == (0, Outcome.FOUR_KANS)
    assert (table.settlement.deltas, then(table.settlement)) == (NOTHING, (E, 1, 0))


def test_09_an_abort_never_stops_the_last_dealer():
    scores = (20000, 22000, 23000, 35000)
    table = Table(hands={3: situations.NINE_KINDS}, draws="7p", scores=scores, **SOUTH_4)

    assert conclude(table.play("N nine_terminals").settlement).next == Position(scores, honba=1, **SOUTH_4)


def test_10_a_win_on_the_discard_after_the_fourth_kan_stands():
    table = situations.fourth_kan().play("S, W ron")

    assert (table.outcome, table.settlement.deltas) == (Outcome.RON, (0, -2000, 2000, 0))


def test_11_the_discard_after_the_fourth_kan_cannot_be_called():
    table = situations.fourth_kan().play("S")

    assert (table.moves(W), table.moves(N)) == ({Move.RON, Move.PASS}, set())
    assert table.outcome is Outcome.FOUR_KANS


def test_11_mahjong_soul_keeps_the_stick_of_a_riichi_on_that_discard():
    settlement = situations.fourth_kan("mahjong-soul").play("S riichi").settlement

    assert settlement.outcome is Outcome.FOUR_KANS
    assert (settlement.scores, settlement.sticks_left) == ((25000, 24000, 25000, 25000), 1)


def test_12_nine_kinds_on_the_second_draw_are_too_late():
    table = Table(hands={E: "19m 19p 19s 12z 24678p"}, draws="2s 3s 4s 6s 3z")

    assert Move.NINE_TERMINALS not in table.moves(E)
    assert table.play("E, S, W, N, pass").moves(E) == {Move.DISCARD}


def test_13_a_triple_ron_pays_nobody():
    settlement = situations.three_wait_on_the_discard(sticks=1).play("S ron, W ron, N ron").settlement

    assert (settlement.deltas, then(settlement)) == (NOTHING, (E, 1, 1))


def test_14_a_riichi_that_three_win_on_pays_no_stick():
    settlement = situations.three_riichi(last="3p").play("E riichi, S ron, W ron, N ron").settlement

    assert settlement.outcome is Outcome.TRIPLE_RON
    assert (settlement.scores, settlement.sticks_left) == ((25000, 24000, 24000, 24000), 3)


@pytest.mark.parametrize(("passed", "may_win"), [("1m", False), ("9m", True)])
def test_15_a_winning_tile_without_a_yaku_still_makes_furiten(passed, may_win):
    table = situations.after_chi(draws=f"{passed} 4m").play("W, N")

    assert (Move.RON in table.moves(S)) is may_win


@pytest.mark.parametrize(("declaration", "wins_later"), [("W", True), ("W riichi", False)])
def test_16_declining_to_rob_a_kan_makes_furiten(declaration, wins_later):
    table = Table(hands={S: "33p 1z", W: PINFU}, draws="3p 2p 7p 8p 3p 2p 6p", replacements="6p")
    table.play(f"E, S pon, S 1z, {declaration}, N, E, S kan 3p")
    assert Move.RON in table.moves(W)

    assert Move.RON not in table.play("S").moves(W)
    assert (Move.RON in table.play("W, N").moves(W)) is wins_later


def test_17_temporary_furiten_outlasts_an_own_call_until_the_discard():
    table = Table(hands={W: PINFU}, draws="3p 8s").play("E, S, W pon")
    assert furiten(table.player(W), table.player(W).waits)[0] is Furiten.MISSED_WIN

    table.play("W 4p")

    assert table.player(W).waits
    assert furiten(table.player(W), table.player(W).waits) is None


def test_17_another_players_call_does_not_clear_temporary_furiten():
    table = Table(hands={W: PINFU, N: "336p"}, draws="3p").play("E, N pon, N 6p")

    assert Move.RON not in table.moves(W)


@pytest.mark.parametrize(("wall", "kans"), [(2, set()), (3, {"9999m"})])
def test_18_a_kan_on_a_replacement_tile_needs_a_live_tile_too(wall, kans):
    table = Table(hands={E: "1111m 999m"}, draws="2p", replacements="9m", wall=wall)

    assert table.play("E kan 1m").tiles_for(E, Move.CLOSED_KAN) == kans


@pytest.mark.parametrize(("south", "kans"), [("S kan, S", set()), ("S", {"5555z"})])
def test_18_there_is_no_fifth_kan_in_riichi(south, kans):
    hands = {E: THREE_QUADS, S: "9999s", W: "555z 234m 678m 45p 77s"}
    table = Table("ema-2016", hands, "2p 2p 2p 7p 7p 7p 5z", "8888p")
    table.play(f"E kan 1m, E kan 9m, E kan 1p, E, {south}, W riichi, N, E, S, pass")

    assert table.tiles_for(W, Move.CLOSED_KAN) == kans


def test_19_a_kan_in_riichi_needs_the_tile_just_drawn():
    table = Table(hands={E: "111123m 456p 789s 5z"}, draws="2p 7p 8p 2p 4m")

    assert table.play("E riichi, S, W, N, pass").moves(E) == {Move.DISCARD}


def test_20_an_added_kans_dora_misses_a_win_on_the_replacement():
    assert situations.added_kan().play("S tsumo").yaku == {"yakuhai_haku": 1, "rinshan": 1}


def test_20_an_added_kans_dora_counts_for_a_ron_on_the_next_discard():
    assert situations.added_kan().play("S, W ron").yaku == {"pinfu": 1, "tanyao": 1, "dora": 2}


def test_21_a_dealers_win_collects_honba():
    second = conclude(won("tenhou", E)).next

    assert won("tenhou", E, scores=second.scores, honba=second.honba).scores == (49300, 16900, 16900, 16900)


@pytest.mark.parametrize(
    ("rules", "deltas"), [("tenhou", (0, 32600, -16000, -16600)), ("ema-2016", (0, 32600, -16600, -16000))]
)
def test_22_who_pays_the_honba_of_a_pao_ron(rules, deltas):
    assert situations.three_dragons(rules, honba=2).play("W, S ron").settlement.deltas == deltas


def test_23_a_dealer_repeat_comes_before_the_end_of_the_extra_round():
    # In West 2 seat 1 deals, so seat 2 is South.
    settlement = drawn(scores=(24000, 22000, 29000, 24000), wind=2, dealer=1, sticks=1, tenpai=[1, 2])

    assert conclude(settlement).next == Position((22500, 23500, 30500, 22500), 1, wind=2, honba=1, sticks=1)


def test_23_the_extra_round_ends_with_the_sticks_going_to_first_place():
    settlement = drawn(scores=(24000, 23500, 27500, 24000), wind=2, dealer=1, sticks=1, tenpai=[2])

    assert conclude(settlement).final_scores == (23000, 22500, 31500, 23000)


@pytest.mark.parametrize(("before", "over"), [(28000, True), (26000, False)])
def test_24_the_last_dealer_stops_on_tenpai_only_with_the_target(before, over):
    settlement = drawn(scores=(24000, 24000, 52000 - before, before), tenpai=[3], **SOUTH_4)

    assert settlement.dealer_repeats
    assert (conclude(settlement).next is None) is over


def test_25_a_last_dealer_who_ties_with_the_first_dealer_is_not_first():
    settlement = drawn(scores=(30500, 19500, 19500, 30500), tenpai=[0, 3], **SOUTH_4)

    assert conclude(settlement).next == Position((32000, 18000, 18000, 32000), honba=1, **SOUTH_4)
