"""A lesson's words describe its table, so no ruleset and no accepted move may change that table's facts."""

from random import Random

import pytest

from nagashi.engine import legal
from nagashi.engine.nagashi import all_spoilers
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import settle
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.training.learn.conditions import nearest, parse_condition, unmet
from nagashi.training.learn.lesson import LessonAim, staging_lesson
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import question
from nagashi.training.learn.run import Run
from nagashi.training.learn.slips import slip_of
from nagashi.work import finish
from tests.learner import check_wording, house_rules

BUNDLED = [bundled_ruleset(name) for name in bundled_ids()]
HOUSES = [house_rules(seed) for seed in range(8)]


def facts(state, viewer):
    """What lessons say of an ending. Where they leave the learner a free discard, they don't speak of it."""
    settlement = settle(ending_of(state), state.rules)
    others_tenpai = [seat for seat in settlement.tenpai or () if seat != viewer]
    return (
        settlement.outcome,
        settlement.achievers,
        others_tenpai,
        [not all_spoilers(p) for p in state.players],
    )


def take(lesson, rules, rng):
    run = Run(finish(staging_lesson(lesson, rules, BUNDLED)))
    while True:
        while action := run.scripted():
            run.play(action)
        cue, hand = run.cue, run.hand
        if cue.do and not run.state.result:
            choices = legal.choices(run.state, hand.viewer)
            right = [choice for choice in choices if slip_of(cue, run.state, choice) is None]
            assert right and (len(right) < len(choices) or not isinstance(cue.do, LessonAim))
            run.play(rng.choice(right))
            if cue.repeat:
                continue
        if cue.at_the_end:
            assert facts(run.state, hand.viewer) == facts(hand.script.at_end, hand.viewer)
        if cue.ask:
            asked = question(
                cue.ask, run.state, hand.viewer, rng, None if cue.of is None else hand.script.seat(cue.of)
            )
            assert {option.right for option in asked.options} == {True, False}
            check_wording(asked)
        if run.at_last:
            return
        run.advance()


@pytest.mark.parametrize("lesson", bundled_lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_holds_under_house_rules_whichever_right_move_is_made(lesson):
    allowed = [rules for rules in HOUSES if not unmet(lesson.needs, rules)]
    assert allowed
    for rules in allowed[:4]:
        take(lesson, rules, Random(0))


def test_the_course_teaches_every_idea():
    cues = [(lesson, cue) for lesson in bundled_lessons() for hand in lesson.hands for cue in hand.cues]

    assert {cue.concept or lesson.concept for lesson, cue in cues if cue.ask} >= set(Concept)


@pytest.mark.parametrize(
    ("own", "need", "lent"),
    [
        ("mahjong-soul", "nagashi.played = true", "mahjong-soul"),
        ("ema-2025", "Nagashi.Played=TRUE", "tenhou"),
        ("mahjong-soul", "abort.triple_ron != off", "tenhou"),
        ("tenhou-sanma", "nagashi.counts_as = win", "house-sanma-yakuman"),
    ],
)
def test_rules_are_borrowed_only_when_needed_and_for_the_same_players_if_possible(own, need, lent):
    assert nearest([parse_condition(need)], bundled_ruleset(own), BUNDLED).id == lent
