"""The chapter on counting, against the figures of a score table."""

from random import Random

import pytest

from nagashi.engine.settlement.settle import settle_hand
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text.counting import chart_rows
from nagashi.training.learn.counting import TAUGHT_YAKU
from nagashi.training.learn.lesson import Chart, staging_lesson
from nagashi.training.learn.questions import question
from nagashi.work import finish
from tests.learner import check_wording

BUNDLED = [bundled_ruleset(name) for name in bundled_ids()]
LESSONS = [lesson for lesson in bundled_lessons() if lesson.chapter == "counting"]
# Each hand's han and fu, and the right answer to its question.
COUNTED = {
    "everyday-yaku": [
        (3, 30, {"pinfu", "tanyao", "iipeikou"}),
        (4, 30, {"yakuhai_chun", "ittsu", "honitsu"}),
    ],
    "han": [(3, 30, None), (3, 30, {3})],
    "fu": [(1, 40, {40}), (1, 30, {30}), (2, 25, {25})],
    "base-value": [(2, 30, {480}), (2, 40, {640})],
    "limits": [(4, 40, {2000}), (6, 50, {3000})],
    "paying-a-ron": [(3, 30, {(3900, 0, 0)}), (3, 30, {(5800, 0, 0)})],
    "paying-a-tsumo": [(2, 30, {(0, 1000, 500)}), (2, 30, {(0, 0, 1000)})],
    "why-nagashi-pays": [(5, 30, {(0, 4000, 2000)})],
    "honba-and-sticks": [(2, 30, None), (2, 30, None)],
    "point-sticks": [(3, 30, {((5000,), (1000, 100))}), (2, 40, None)],
    "a-whole-count": [(2, 40, None), (3, 30, None)],
}


@pytest.mark.parametrize("rules", BUNDLED, ids=bundled_ids())
def test_each_lessons_hands_are_worth_what_its_words_assume(rules):
    for lesson in LESSONS:
        assert not lesson.needs
        hands = finish(staging_lesson(lesson, rules, BUNDLED))
        for hand, (han, fu, right) in zip(hands, COUNTED[lesson.id], strict=False):
            state = hand.script.at_end
            [win] = settle_hand(state).ending.wins
            ura = dict(win.value.yaku).get("ura_dora", 0)  # which no wish can choose
            assert (lesson.id, win.value.han - ura, win.value.fu) == (lesson.id, han, fu)
            ask = next(cue.ask for cue in hand.cues if cue.ask)
            asked = question(ask, state, hand.viewer, Random(0))
            assert right in (None, {option.value for option in asked.options if option.right})
            check_wording(asked)


def test_a_nagashi_is_paid_4000_and_2000_under_any_rules():
    lesson = next(lesson for lesson in LESSONS if lesson.id == "why-nagashi-pays")
    for name in ("tenhou", "ema-2025", "house-sanma-yakuman"):
        script = finish(staging_lesson(lesson, bundled_ruleset(name), BUNDLED))[-1].script
        assert settle_hand(script.at_end).deltas == (-4000, 8000, -2000, -2000)


def test_the_charts_match_the_score_table():
    tenhou = bundled_ruleset("tenhou")
    fu = [row[1:] for row in chart_rows(Chart.FU, tenhou)[1:]]
    assert fu == [("2", "4"), ("4", "8"), ("8", "16"), ("16", "32")]
    assert [row[1] for row in chart_rows(Chart.RON, tenhou)[1:]] == [
        "1,000",
        "2,000",
        "3,900",
        "7,700",
        "8,000",
    ]
    assert chart_rows(Chart.DEALER_RON, bundled_ruleset("m-league"))[4][1] == "12,000"
    assert [row[1] for row in chart_rows(Chart.LIMITS, tenhou)[1:]] == ["5", "6–7", "8–10", "11–12", "13+"]
    assert chart_rows(Chart.LIMITS, bundled_ruleset("ema-2016"))[-1] == ("Sanbaiman", "11+", "6,000")


def test_the_yaku_of_the_drills_are_those_that_the_lessons_show():
    shown = {name for lesson in LESSONS for hand in lesson.hands for cue in hand.cues for name in cue.yaku}
    assert shown == {name for name in TAUGHT_YAKU if not name.startswith("yakuhai")} | {"yakuhai_chun"}
