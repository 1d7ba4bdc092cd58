"""Pao, and the end of the game, beyond what the known faults and the options' cases cover."""

import pytest

from nagashi.engine.position import EAST_ONLY
from nagashi.engine.settlement.match import conclude
from tests.engine import situations
from tests.tables import E, N, S, Table, W, drawn, won


def test_the_liable_player_pays_all_of_a_tsumo_and_its_honba():
    table = situations.three_dragons(then="7p 8p 7p 9p", honba=1).play("W, N, E, S tsumo")

    assert table.settlement.deltas == (0, 32300, 0, -32300)


def test_a_liable_player_who_deals_in_pays_everything():
    assert situations.three_dragons(then="7p 9p").play("W, N, S ron").settlement.deltas == (
        0,
        32000,
        0,
        -32000,
    )


def test_with_three_players_the_liable_player_pays_a_tsumo_less_norths_share():
    table = Table("tenhou-sanma", {S: "556677z 246s 1239p"}, "5z 6z 7z 7p 8p 9p", honba=1)
    table.play("E, S pon, S 2s, W, S pon, S 4s, W, S pon, S 6s, W, E, S tsumo")

    assert table.settlement.deltas == (0, 24200, -24200)


def test_nobody_is_liable_while_a_set_of_dragons_was_hidden():
    table = Table(hands={S: "5566777z 24s 123m 9p"}, draws="5z 6z 7p 9p")
    table.play("E, S pon, S 2s, W, S pon, S 4s, W, N, S ron")

    assert table.settlement.deltas == (0, 32000, 0, -32000)


@pytest.mark.parametrize(
    ("rules", "deltas"), [("m-league", (48000, -24000, -24000, 0)), ("tenhou", (48000, 0, -48000, 0))]
)
def test_feeding_a_fourth_kan_is_pao_only_in_some_rulesets(rules, deltas):
    table = Table(rules, {E: situations.THREE_QUADS}, "2s 2s 7p 9p", "2s 2s 7p 8p")
    table.play("E kan 1m, E kan 9m, E kan 1p, E, S, E open_kan, E, S, W, E ron")

    assert table.settlement.deltas == deltas


@pytest.mark.parametrize(("left", "over"), [(8000, False), (7900, True)])
def test_exactly_zero_points_plays_on(left, over):
    settlement = won("tenhou", S, source=W, scores=(30000, 30000, left, 40000 - left))

    assert (conclude(settlement).next is None) is over


def test_nagashi_payments_can_bust_a_player():
    settlement = drawn("mahjong-soul", clean=[N], scores=(3000, 33000, 32000, 32000))

    assert conclude(settlement).final_scores == (-1000, 31000, 30000, 40000)


def test_sticks_on_the_table_do_not_count_towards_the_target():
    settlement = drawn(scores=(29500, 23500, 23000, 23000), wind=1, dealer=3, sticks=1)

    assert conclude(settlement).next.wind == 2


@pytest.mark.parametrize(("wind", "next_wind"), [(0, 1), (1, None)])
def test_an_east_only_game_has_one_extra_round_at_most(wind, next_wind):
    following = conclude(drawn(wind=wind, dealer=3, length=EAST_ONLY)).next

    assert (following and following.wind) == next_wind


def test_three_players_change_the_round_after_the_third_dealer():
    following = conclude(drawn("tenhou-sanma", dealer=2)).next

    assert (following.wind, following.dealer) == (1, 0)


def test_a_dealer_who_shares_a_double_ron_repeats():
    assert won("tenhou", N, E, source=W).dealer_repeats
    assert not won("m-league", N, E, source=W).dealer_repeats


@pytest.mark.parametrize(
    ("rules", "results"),
    [
        ("tenhou", [51000, 9000, -20000, -40000]),
        ("mahjong-soul", [31000, 9000, -10000, -30000]),
        ("m-league", [61000, 9000, -20000, -50000]),
    ],
)
def test_uma_and_oka(rules, results):
    verdict = conclude(drawn(rules, scores=(20000, 40000, 10000, 29000), wind=1, dealer=3, sticks=1))

    assert [(standing.seat, standing.result) for standing in verdict.standings] == list(
        zip((S, N, E, W), results, strict=True)
    )


def test_under_wrc_nobody_takes_the_leftover_sticks():
    scores = (40000, 30000, 29000, 20000)

    assert conclude(drawn("wrc-2025", scores=scores, wind=1, dealer=3, sticks=1)).final_scores == scores
