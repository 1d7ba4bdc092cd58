"""The single hand: where the game stands, and what it changes unasked."""

import pygame
import pytest

from nagashi.engine.events import Outcome
from nagashi.training.referee.facts import FOULS, TICKS
from nagashi.ui.referee.question_form import QuestionForm
from tests.tables import E, N, S, W, ruleset


def type_scores(driver, *scores):
    for seat, score in enumerate(scores):
        driver.click(("score", seat))
        driver.type(score)


def test_the_last_hand_ends_the_game_once_the_round_and_scores_are_given(start):
    driver = start()
    driver.click("referee", "question", ("dealer", 3), ("riichi", 2))
    assert "The deal passes to South" in driver.text() and "assumes that the game goes on" in driver.text()
    driver.click(("wind", 1))
    assert "The game ends if anyone has 30,000" in driver.text()
    type_scores(driver, "24,000", "２４０００", "27000", "24000")
    text = driver.text()
    assert "The last stick goes to North" in text and "North finishes first" in text
    assert "The deal passes" not in text and "come to" not in text


def test_scores_that_cannot_be_right_are_pointed_out(start):
    driver = start()
    driver.click("referee", "question", ("wind", 0))
    type_scores(driver, "31200", "25000", "25000", "2500")
    driver.type("0")
    assert "come to 106,200, but the game began with 100,000" in driver.text()
    driver.type("x")
    assert "Type each score in points" in driver.text()


def test_a_riichi_that_is_dropped_is_named_until_the_next_tap(start):
    driver = start()
    driver.click("referee", "question", ("riichi", W), ("tenpai", W))
    assert "West is no longer in riichi, which needs a tenpai hand" in driver.text()
    driver.click(("tenpai", E))
    assert "also changed" not in driver.text()


@pytest.mark.parametrize(
    ("taps", "named"),
    [
        (
            [("opened", S), ("riichi", S)],
            ["South is now tenpai", "South is no longer marked as having made a call"],
        ),
        ([("riichi", S), ("opened", S)], ["South is no longer in riichi, which needs a concealed hand"]),
        ([("tenpai", S), ("dealer", 1)], ["now have other winds"]),
        ([("outcome", Outcome.FOUR_RIICHI)], ["their four sticks"]),
        ([("outcome", Outcome.FOUR_RIICHI), ("outcome", Outcome.FOUR_KANS)], ["Only the players who are"]),
        (
            [("outcome", Outcome.RON), ("discarder", S), ("winner", S)],
            ["South is no longer marked as having"],
        ),
        (
            [("outcome", Outcome.RON), ("winner", E), ("discarder", E)],
            ["East is no longer marked as a winner"],
        ),
        ([("outcome", Outcome.TSUMO), ("winner", E), ("han", 2), ("fu", 20), ("han", 1)], ["from 20 to 30"]),
        (
            [
                ("outcome", Outcome.TSUMO),
                ("winner", E),
                ("han", 2),
                ("fu", 20),
                ("outcome", Outcome.EXHAUSTIVE),
            ],
            [],
        ),
        ([("wind", 1), ("dealer", 3)], ["now South 4"]),
        ([("wind", 2), ("length", 1)], ["now South 1"]),
        ([("wind", 2), ("rules", "ema-2025")], ["now South 1"]),
        ([("riichi", N), ("rules", "tenhou-sanma")], ["ticks are gone: tenpai and riichi"]),
        ([("dealer", 3), ("rules", "tenhou-sanma")], ["Seat 1 now deals"]),
        ([("outcome", Outcome.FOUR_WINDS), ("rules", "tenhou-sanma")], ["“4 winds” cannot happen"]),
        ([("scores", (25000,) * 4), ("rules", "tenhou-sanma")], ["are cleared"]),
        ([("clean", S), ("rules", "ema-2016")], []),
        ([("rules", "wrc-2025"), ("riichi", S), ("tenpai", S)], ["that is a noten riichi"]),
        ([("rules", "wrc-2025"), ("noten_riichi", S)], ["South is now in riichi"]),
        ([("rules", "wrc-2025"), ("noten_riichi", S), ("tenpai", S)], ["no longer has a noten riichi"]),
    ],
)
def test_whatever_changes_unasked_is_named(taps, named):
    form = QuestionForm(ruleset("tenhou"))
    for name, value in taps:
        if name == "rules":
            form.use_rules(ruleset(value))
        elif name in ("han", "fu"):
            form.change_claim(form.facts.claims[0], name, value)
        elif name in ("winner", "discarder"):
            getattr(form, f"choose_{name}")(value)
        else:
            (form.toggle if name in (*TICKS, *FOULS) else form.set)(name, value)

    assert len(form.side_effects) == len(named)
    assert all(words in sentence for words, sentence in zip(named, form.side_effects, strict=True))


def test_leaving_wipes_nothing_and_the_result_keeps_the_order_of_the_form(start):
    driver = start()
    driver.click("referee", "question", ("dealer", 2), ("tenpai", 0))
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    driver.click("referee", "question")
    assert "West +3,000 North −1,000 East −1,000 South −1,000" in driver.text()


def test_a_penalty_can_be_asked_about(start):
    driver = start(ruleset="wrc-2025")
    driver.click("referee", "question", ("kind", Outcome.CHOMBO), ("false_win", W))
    assert "30,000" in driver.text() and "explain" in driver.controls


def test_a_foul_ticked_for_another_ending_does_not_follow_a_nagashi_to_its_twin(start):
    driver = start()
    driver.click("referee", "question", ("kind", Outcome.CHOMBO), ("false_win", S))
    driver.click(("kind", Outcome.EXHAUSTIVE), ("clean", S))
    assert "+8,000 With a mangan tsumo instead" in driver.text()
