"""What each level does in arranged positions."""

import pytest
from msgspec.structs import replace

from nagashi.engine import turn
from nagashi.engine.events import Move
from nagashi.engine.position import first_position
from nagashi.engine.tiles import notation
from nagashi.engine.view import view_for
from nagashi.players.bots.bot import choose
from nagashi.players.levels import Level
from nagashi.training.play.dealing import shuffled_deal
from tests.tables import PINFU, TANYAO, E, S, Table, W, ruleset

GENTLE, STANDARD, SHARP = Level
SKILLED = [STANDARD, SHARP]
NO_YAKU = "123m 789m 99s 46p 13s 4z"  # a step from tenpai, with nothing to call for


def decision(table, seat, level, seed=0):
    action = choose(view_for(table.state, seat), level, seed)
    return f"{action.move} {notation(action.tiles)}".strip()


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win(level):
    assert decision(Table(hands={E: PINFU}, draws="3p"), E, level) == "tsumo"
    assert decision(Table(hands={S: TANYAO}, draws="3p").play("E"), S, level) == "ron"


@pytest.mark.parametrize("level", Level)
def test_every_level_shows_its_tenpai(level):
    table = Table("ema-2016", {E: PINFU}, "1z", wall=1).play("E, pass")
    assert table.moves(E) == {Move.TENPAI, Move.NOTEN}
    assert decision(table, E, level) == "tenpai"


@pytest.mark.parametrize("level", Level)
def test_nine_kinds_abort_but_eleven_play_for_thirteen_orphans(level):
    assert decision(Table(hands={E: "19m 19p 19s 123z 2456m"}, draws="7p"), E, level) == "nine_terminals"
    assert decision(Table(hands={E: "19m 19p 19s 12345z 25m"}, draws="7p"), E, level).startswith("discard")


@pytest.mark.parametrize("level", Level)
def test_a_north_is_set_aside_unless_the_hand_needs_it(level):
    assert decision(Table("tenhou-sanma", {E: "123p 789p 45s 24s 88s 1z"}, "4z"), E, level) == "north 4z"
    assert decision(Table("tenhou-sanma", {E: "123p 789p 45s 234s 44z"}, "1z"), E, level).endswith(" 1z")


@pytest.mark.parametrize("level", Level)
def test_a_kan_is_made_only_if_it_costs_nothing(level):
    assert decision(Table(hands={E: "111z 123m 789m 45p 88s"}, draws="1z"), E, level) == "closed_kan 1111z"
    assert "kan" not in decision(Table(hands={E: "1111m 23m 789m 45p 88s"}, draws="7z"), E, level)


@pytest.mark.parametrize("level", Level)
def test_a_pair_of_dragons_is_ponned(level):
    table = Table(hands={S: "55z 123m 78m 40p 88s 9p 4z"}, draws="5z", dora="7s").play("E")
    assert decision(table, S, level) == "pon 55z"


@pytest.mark.parametrize("level", Level)
def test_no_call_without_a_yaku_to_aim_for(level):
    table = Table(hands={S: NO_YAKU}, draws="5p").play("E")
    assert Move.CHI in table.moves(S)
    assert decision(table, S, level) == "pass"


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("open_tanyao", "expected"), [(True, "chi 46p"), (False, "pass")])
def test_a_call_for_all_simples_depends_on_the_ruleset(level, open_tanyao, expected):
    rules = ruleset("tenhou", {"scoring.open_tanyao": open_tanyao})
    table = Table(rules, {S: "234m 67m 46p 30s 88s 8p 4z"}, "5p", dora="7s", wall=40)
    assert decision(table.play("E"), S, level) == expected


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("yakuless", "expected"), [("tenpai", "chi 46p"), ("noten", "pass")])
def test_a_call_for_tenpai_just_before_the_draw(level, yakuless, expected):
    rules = ruleset("tenhou", {"draw.yakuless": yakuless, "nagashi.played": False})
    assert decision(Table(rules, {S: NO_YAKU}, "5p", wall=6).play("E"), S, level) == expected


@pytest.mark.parametrize("level", SKILLED)
def test_riichi_on_the_wider_wait(level):
    """Letting 2p go waits on 3p and 6p; letting 5p go waits on 3p alone."""
    assert decision(Table(hands={E: PINFU}, draws="2p"), E, level) == "riichi 2p"


def test_gentle_is_shy_of_an_early_riichi():
    assert decision(Table(hands={E: PINFU}, draws="7z"), E, GENTLE) == "discard 7z"


@pytest.mark.parametrize("level", SKILLED)
def test_a_distant_hand_breaks_a_run_to_fold_against_riichi(level):
    table = Table(hands={E: PINFU, S: "456s 258m 248p 37m 9s 6p"}, draws="5s 1p", wall=40).play(
        "E riichi, pass"
    )
    assert decision(table, S, level) == "discard 5s"


@pytest.mark.parametrize("level", SKILLED)
def test_a_good_ready_hand_pushes_against_riichi(level):
    table = Table(hands={E: PINFU, S: "234m 678m 23p 406s 77s"}, draws="6s 9p").play("E riichi, pass")
    assert decision(table, S, level).endswith(" 9p")


def test_only_sharp_knows_that_a_tile_passed_after_riichi_is_safe():
    table = Table(hands={E: PINFU, W: "456s 258m 248p 37m 9s 6p"}, draws="7z 5s 1p")
    table.play("E riichi, S, pass")
    assert decision(table, W, SHARP) == "discard 5s"
    assert decision(table, W, STANDARD) != "discard 5s"


def late_west_wind(rules="tenhou", first="1p", wall=24):
    """East has discarded four tiles, the last of them a West wind that South could pon to no purpose."""
    hands = {E: "", S: "33z 147m 258p 369s 12z"}
    table = Table(rules, hands, f"{first} 4m 4p 4s 9p 6m 6p 6s 1s 8m 8p 8s 3z", wall=wall)
    return table.play("E, S, W, N, " * 3 + "E")


def test_only_sharp_calls_from_a_clean_pond_late_in_the_hand():
    assert [decision(late_west_wind(), S, level) for level in Level] == ["pass", "pass", "pon 33z"]


@pytest.mark.parametrize("harmless", [{"wall": None}, {"first": "2m"}, {"rules": "ema-2016"}], ids=str)
def test_sharp_leaves_a_pond_that_is_young_or_spoiled_or_pays_nothing(harmless):
    assert decision(late_west_wind(**harmless), S, SHARP) == "pass"


@pytest.mark.parametrize("rules", ["tenhou", "tenhou-sanma"])
def test_gentle_pays_no_heed_to_other_ponds(rules):
    """Practice deals depend on this."""
    rules = ruleset(rules)
    for seed in range(8):
        state = turn.deal(shuffled_deal(first_position(rules), rules, seed, 0), rules)[-1]
        while not state.result:
            view = view_for(state, state.asked[0])
            blind = replace(
                view, players=tuple(p if p is view.me else replace(p, pond=()) for p in view.players)
            )
            action = choose(view, GENTLE, seed)
            assert choose(blind, GENTLE, seed) == action
            state = turn.play(state, action)[-1]
