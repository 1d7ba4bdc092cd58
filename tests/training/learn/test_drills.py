from collections import Counter
from datetime import date
from random import Random

import pytest

from nagashi.engine import options
from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.tiles import WINDS
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.learn.drills import (
    ASK_LESSONS,
    CONCEPT_LESSONS,
    CONCEPTS,
    Drill,
    asks_of,
    playable,
    taught,
    weighted_pick,
)
from nagashi.training.learn.posing import posing
from nagashi.training.learn.progress import Concept, Mastery, Progress
from nagashi.training.learn.questions import ON_SEATS, Ask
from nagashi.work import finish
from tests.learner import check_wording, house_rules

SEVERAL_RIGHT = (*ON_SEATS, Ask.WAITS, Ask.YAKU)


@pytest.mark.parametrize("rules", ["tenhou", "ema-2025", "house-sanma-yakuman", 1, 2])
def test_every_drill_poses_a_fair_question_on_each_of_its_ideas(rules):
    rules = bundled_ruleset(rules) if isinstance(rules, str) else house_rules(rules)
    rng = Random(0)
    for drill in (drill for drill in Drill if drill is not Drill.REVIEW):
        for concept in playable(CONCEPTS[drill], rules):
            question = finish(posing(drill, concept, rules, rng))

            assert question.state.rules == rules
            assert len({option.value for option in question.options}) == len(question.options) > 1
            assert question.ask in SEVERAL_RIGHT or sum(option.right for option in question.options) == 1
            check_wording(question)


def test_every_idea_and_every_form_of_question_has_a_lesson_that_asks_it():
    asked = {
        lesson.id: [
            (cue.ask, cue.concept or lesson.concept) for hand in lesson.hands for cue in hand.cues if cue.ask
        ]
        for lesson in bundled_lessons()
    }
    # These two lessons ask for the tile to blame, where the drills ask whether there is one.
    alike = {Ask.FURITEN: Ask.FURITEN_TILE, Ask.ALIVE: Ask.SPOILER}
    for concept in Concept:
        assert concept in {idea for _, idea in asked[CONCEPT_LESSONS[concept]]}
        for ask in asks_of(Drill.REVIEW, concept):
            assert {ask, alike.get(ask)} & {form for form, _ in asked[ASK_LESSONS[ask]]}, ask


def test_a_review_after_each_lesson_asks_only_what_has_been_taught():
    rng, finished = Random(0), set()
    for lesson in bundled_lessons():
        finished.add(lesson.id)
        for concept in (concept for concept in Concept if CONCEPT_LESSONS[concept] == lesson.id):
            assert taught(Drill.REVIEW, [concept], finished)
            rules = bundled_ruleset("wrc-2025" if concept is Concept.PENALTIES else "tenhou")
            asked = finish(posing(Drill.REVIEW, concept, rules, rng, finished))
            assert ASK_LESSONS[asked.ask] in finished
            outcome = asked.abort.kind if asked.abort else asked.settlement and asked.settlement.outcome
            assert outcome not in ABORTS or outcome.replace("_", "-") in finished
            assert asked.ask is not Ask.PAYS or not asked.settlement.ending.wins


@pytest.mark.parametrize("name", ["tenhou", "tenhou-sanma"])
def test_the_waits_grow_into_one_suit_hands_and_furiten_goes_both_ways(name):
    rules, rng = bundled_ruleset(name), Random(0)
    hardest = finish(posing(Drill.WAITS, Concept.WAITS, rules, rng, hardness=1))
    assert len({tile.suit for tile in hardest.state.players[hardest.seat].hand}) == 1
    assert sum(option.right for option in hardest.options) >= 3
    answers = set()
    for _ in range(8):
        asked = finish(posing(Drill.FURITEN, Concept.FURITEN, rules, rng))
        player = asked.state.players[asked.seat]
        right = next(option.value for option in asked.options if option.right)
        assert len(player.hand) == 13 and player.waits
        assert right == any(discard.tile.kind in player.waits for discard in player.pond)
        answers.add(right)
    assert answers == {True, False}


def test_the_penalty_questions_have_every_foul_and_a_riichi_that_is_none():
    rng, seen = Random(1), set()
    for drill in [Drill.KIND, Drill.PAYS, Drill.NEXT] * 8:
        asked = finish(posing(drill, Concept.PENALTIES, bundled_ruleset("wrc-2025"), rng))
        check_wording(asked)
        seen.add("".join(foul for player in asked.state.players for foul in player.fouls))
    assert seen == {"noten_riichi", "dead_hand", "false_win", ""}


def aborts_by_the_book(abort):
    state = abort.state
    if options.value_of(state.rules, abort.option) == "off":
        return False
    match abort.kind:
        case Outcome.NINE_TERMINALS:
            player = state.players[state.turn]
            kinds = {tile.kind for tile in player.hand if tile.is_honor or tile.rank in (1, 9)}
            return len(kinds) >= 9 and not player.pond and not state.interrupted
        case Outcome.FOUR_WINDS:
            discards = [discard.tile.kind for player in state.players for discard in player.pond]
            return any(discards == [wind] * 4 for wind in WINDS)
        case Outcome.FOUR_RIICHI:
            return all(player.in_riichi for player in state.players)
        case Outcome.FOUR_KANS:
            return len(state.kans) == 4 and len(set(state.kans)) > 1
    return len(abort.seats) == 3


def test_the_abort_drill_has_every_abort_and_its_near_misses():
    rng, seen = Random(3), set()
    for name in ["tenhou"] * 60 + ["mahjong-soul"] * 12:
        question = finish(posing(Drill.ABORTS, Concept.ABORTS, bundled_ruleset(name), rng))
        assert question.abort.aborts == aborts_by_the_book(question.abort)
        assert question.state.result is None
        if question.abort.kind is Outcome.FOUR_RIICHI:  # the last discard has passed
            assert all(player.riichi_paid == player.in_riichi for player in question.state.players)
        check_wording(question)
        seen.add((question.abort.kind, question.abort.aborts))

    assert len(seen) == 10


def test_a_missed_idea_comes_up_more_than_a_mastered_one():
    today, rng = date(2030, 1, 1), Random(0)
    progress = Progress({Concept.CALLED: Mastery(0, today), Concept.SIMPLES: Mastery(5, today)})

    picks = Counter(weighted_pick(CONCEPTS[Drill.ALIVE], progress, today, rng) for _ in range(300))

    assert picks[Concept.CALLED] > picks[Concept.OWN_CALL] > picks[Concept.SIMPLES] > 0


@pytest.mark.parametrize("name", ["tenhou", "house-sanma-yakuman"])
def test_the_next_hand_drill_has_last_hands_that_end_the_game_and_that_do_not(name, monkeypatch):
    monkeypatch.setattr("nagashi.training.learn.posing.LAST_HANDS", 1)
    rules, rng, over = bundled_ruleset(name), Random(0), set()
    for concept in playable(CONCEPTS[Drill.NEXT], rules) * 3:
        question = finish(posing(Drill.NEXT, concept, rules, rng))
        position = question.state.position
        assert sum(position.scores) + 1000 * position.sticks == rules.game.start * rules.seats
        check_wording(question)
        over.add(next(option.right for option in question.options if option.value is None))

    assert over == {True, False}
