"""A hand on which a class's mistake matters, to go over on the projector."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from nagashi.engine.hand import PlayedHand
from nagashi.engine.nagashi import Cause, nagashi_spoilers
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tenpai import furiten
from nagashi.errors import InputError
from nagashi.training.homework.assignment import FirstTry
from nagashi.training.learn import ready_hands, situations
from nagashi.training.learn.conditions import nearest
from nagashi.training.learn.drills import CONCEPTS, Drill, needs
from nagashi.training.learn.lesson import Lesson, staging_lesson
from nagashi.training.learn.posing import ATTEMPTS, building_quickly
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import AT_THE_END, COUNTS, PARTS, question
from nagashi.training.scenarios.builder.wishes import Wishes
from nagashi.work import Work

Example = tuple[PlayedHand, int]  # with the seat that it is about
_WON = (*CONCEPTS[Drill.YAKU], *CONCEPTS[Drill.SCORE])


def from_lesson(lesson: Lesson, mark: FirstTry, rules: Ruleset, others: Sequence[Ruleset]) -> Work[Example]:
    """The very hand, where the question was about its ending."""
    if mark.ask in AT_THE_END:
        hands = yield from staging_lesson(lesson, nearest(lesson.needs, rules, others), others)
        by_step = [hand for hand in hands for _ in hand.cues]
        if mark.step < len(by_step):
            return by_step[mark.step].script, by_step[mark.step].viewer
    return (yield from built_for(mark, rules, others))


def built_for(mark: FirstTry, rules: Ruleset, others: Sequence[Ruleset]) -> Work[Example]:
    """A new hand on the mark's idea: one that invites its mistake, or failing that any."""
    concept, rng, found = mark.concept or Concept.NEXT_HAND, Random(mark.step), list[Example]()
    rules = nearest(needs(concept, rules), rules, others)
    for _ in range(ATTEMPTS):
        with suppress(InputError):
            wind = rng.randrange(rules.seats)
            wishes = _wishes(concept, wind, rules, rng)
            script = yield from building_quickly(wishes, rules, rng)
            found.append((script, script.seat(wind)))
            if _invites(mark, concept, found[-1], rng):
                return found[-1]
    if not found:
        raise InputError("drill_unbuildable", rules=rules.name)
    return found[0]


def _wishes(concept: Concept, wind: int, rules: Ruleset, rng: Random) -> Wishes:
    if concept is Concept.WAITS:
        return ready_hands.waiting(wind, 0.5, rules, rng)
    if concept is Concept.FURITEN:
        return ready_hands.maybe_furiten(wind, rules, rng)
    if concept in _WON:
        return ready_hands.winning(wind, rules, rng, ron=rng.random() < 0.6, honba=0)
    if concept is Concept.ABORTS:
        concept = Concept.AFTER_ABORT
    return situations.wishes_for(concept, wind, rules, rng, ())


def _invites(mark: FirstTry, concept: Concept, example: Example, rng: Random) -> bool:
    script, seat = example
    if concept in (Concept.WAITS, Concept.FURITEN):
        player = script.at_stop.players[seat]
        is_furiten = furiten(player, player.waits) is not None
        # The table would not show a win that was let pass.
        return not player.missed_win and is_furiten == (mark.mistake == "furiten_missed")
    if mark.ask and mark.ask in (COUNTS if concept in _WON else PARTS):
        options = question(mark.ask, script.at_end, seat, rng).options
        return mark.mistake in (option.mistake_name for option in options)
    spoilers = nagashi_spoilers(script.at_end.players[seat], script.rules)
    for cause in Cause:
        if mark.mistake == f"{cause}_missed" or (cause is Cause.SIMPLE and concept is Concept.SIMPLES):
            return [found.cause for found in spoilers] == [cause]
    return True
