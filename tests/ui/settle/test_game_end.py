"""What the screens say of a hand that ends the game, of riichi bets and of the next dealer."""

import pygame
import pytest
from msgspec.structs import replace

from nagashi.engine.hand import Settled
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.settlement.steps import Topic
from nagashi.players.levels import Level
from nagashi.text.compare_rows import cells
from nagashi.text.steps import explain
from nagashi.training.play.session import Session
from nagashi.training.scenarios.scenario import game_from
from nagashi.ui.play.results_scene import ResultsScene
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.table import plates as painted
from tests.tables import E, N, S, W, drawn, parse_scenario, ruleset

LAST_HAND = """
rules = "ema-2025"
round = "south 4"
honba = 2
east = { tenpai = false }
north = { riichi = true }
"""
NON_DEALERS_NAGASHI = """
rules = "tenhou"
east = { tenpai = false }
south = { clean = true }
west = { riichi = true }
"""
OF_A_NEXT_HAND = ("deal passes", "Deals next", "Honba rises", "stays on the table", "3 honba", "Next honba")


@pytest.fixture(scope="module")
def last_hand():
    return parse_scenario(LAST_HAND, "Last hand").script


def watch(driver, script, viewer=None):
    driver.app.push(SettlementScene(driver.app, Settled(settle_hand(script.at_end), script.at_end), viewer))
    driver.tick()
    return driver.scene


def told(text):
    assert [words for words in OF_A_NEXT_HAND if words in text] == []
    return text


def test_a_watched_last_hand_ends_the_game(start, last_hand):
    driver, text = start(), ""
    scene = watch(driver, last_hand)
    for index in range(len(scene.show.steps)):
        scene.timeline.seek(index)
        scene.timeline.finish_motion()
        text += told(driver.text())
    for words in ("The game is over", "The dealer is noten.", "last stick goes to North", "33,000 1st North"):
        assert words in text


def test_a_scenario_says_why_the_game_ends(start, tmp_path):
    (path := tmp_path / "last.toml").write_text(f'format = 1\ntitle = "Last"{LAST_HAND}', "utf-8")
    driver = start()
    driver.drop(path)
    driver.until(lambda: "watch" in driver.controls)
    text = told(driver.text())
    assert (
        "This was the last hand" in text and "1st Carp +3,000 incl. riichi −1,000 incl. sticks +1,000" in text
    )


def test_compare_gives_each_rulesets_own_end(start, last_hand):
    driver = start()
    driver.app.change_settings(compared=("ema-2025", "wrc-2025", "tenhou"))
    driver.app.push(CompareScene(driver.app, last_hand, None))
    text = told(driver.text())
    assert text.count("Nobody: the game is over") == 3 and "Nobody takes the last stick" in text
    assert "North > South = West = East" in text and "North > South > West > East" in text


def test_columns_keep_the_same_rows_when_only_one_ruleset_ends_the_game():
    facts = {"clean": {S}, "scores": (1000, 41_000, 30_000, 28_000)}
    bust, goes_on = drawn("tenhou", **facts), drawn(ruleset("tenhou", {"game.bust": False}), **facts)
    ours, theirs = ({c.heading: c for c in cells(s, None, S, [bust, goes_on])} for s in (bust, goes_on))
    assert list(ours) == list(theirs)
    assert ours["Next dealer"].note == "East fell below zero"
    assert (ours["Next honba"].text, theirs["Next honba"].text) == ("No hand follows", "1")
    assert ours["Places"].text == "South > West > North > East"


def test_the_uma_says_that_a_tie_splits_it(last_hand):
    shared = settle_hand(last_hand.at_end)
    by_seat = settle_hand(
        parse_scenario(LAST_HAND.replace("ema-2025", "tenhou").replace("south", "west"), "T").script.at_end
    )
    bodies = [explain(each.verdict.steps[-1], each).body for each in (shared, by_seat)]
    assert ["split the uma" in body for body in bodies] == [True, False]


def test_compare_counts_a_riichi_bet():
    own = cells(drawn(riichi={W}, sticks=1), None, W)[1]
    assert (own.amount, own.note) == (2000, "Includes West’s −1,000 for riichi")


def test_the_next_hand_is_conditional_where_unknown_scores_decide():
    settlement = drawn(tenpai={E}, wind=1, dealer=N, scores_known=False)
    assert [explain(step, settlement).title for step in settlement.answering(Topic.DEALER)] == [
        "The game ends if anyone has 30,000",
        "The deal passes to South, if play goes on",
    ]


@pytest.mark.parametrize(
    ("rules", "answer"),
    [
        ("ema-2025", ("Nobody The game is over", "last stick goes to North", "North > South = West = East")),
        ("tenhou", ("The deal passes to South", "Play goes on in an extra round")),
    ],
)
def test_who_deals_next_is_answered_with_the_state_of_the_game(start, tmp_path, rules, answer):
    path = tmp_path / "talk.toml"
    path.write_text(
        'format = 1\ntitle = "T"\n[[slide]]\nscenario = "a"\nquestion = "dealer"\n[scenario.a]'
        + LAST_HAND.replace("ema-2025", rules),
        "utf-8",
    )
    driver = start()
    driver.drop(path)
    driver.until(lambda: any(key[0] == "present" for key in driver.controls if isinstance(key, tuple)))
    driver.click(next(key for key in driver.controls if isinstance(key, tuple) and key[0] == "present"))
    driver.reach(PresenterScene).step_on()
    text = driver.text()
    assert [words for words in answer if words not in text] == []


def test_the_last_step_keeps_this_hands_dealer_apart_from_the_next(start, monkeypatch):
    driver, script, spots = start(), parse_scenario(NON_DEALERS_NAGASHI, "Nagashi").script, {}
    monkeypatch.setattr(painted, "draw_dealer", lambda ui, centre, **_: spots.update(dealer=centre))
    monkeypatch.setattr(painted, "draw_tab", lambda ui, tab, style: spots.update({tab.text: tab.centre}))
    scene, plates, draw_plate = watch(driver, script, S), {}, painted.draw_plate

    def noting_plate(ui, geometry, seat, *rest):
        plates[seat] = geometry.plate(seat)
        return draw_plate(ui, geometry, seat, *rest)

    monkeypatch.setattr(painted, "draw_plate", noting_plate)
    driver.key(pygame.K_END)
    driver.key(pygame.K_LEFT)
    scene.timeline.finish_motion()
    text = driver.text()
    assert plates[E].collidepoint(spots["dealer"])
    assert plates[S].inflate(0, 40).collidepoint(spots["Deals next"])
    assert "+8,000 You" in text and "0→1 honba" in text
    assert "−3,000 Fox" in text and "W 22,000" in text and "incl. riichi −1,000" in text


def test_the_results_list_every_point_that_moved(start):
    scenario = parse_scenario(LAST_HAND.replace("ema-2025", "m-league"), "Last hand")
    game = game_from(scenario, Level.GENTLE, 1)
    session = Session(replace(game, record=scenario.script.record, cursor=len(scenario.script.actions)))
    driver = start()
    driver.app.push(ResultsScene(driver.app, session))
    text = driver.text()
    assert "Exhaustive draw +2,000 −1,000 −1,000 −1,000" in text
    assert "Leftover sticks To first place +1,000 0 0 0" in text
