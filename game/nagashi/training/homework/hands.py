"""The hands that homework is about, under the club's rules wherever they can be."""

from collections.abc import Sequence
from random import Random

from nagashi.engine import options
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.training.follower import played_out
from nagashi.training.homework.assignment import Homework, ScenarioTask
from nagashi.training.learn.drills import CONCEPTS, DRILL_LENGTH, Drill, drill_rules, playable, taught
from nagashi.training.learn.mistakes import answer_result
from nagashi.training.learn.posing import posing
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask, Question
from nagashi.training.scenarios.scenario import Scenario
from nagashi.training.scenarios.what_if import Diverged, replaying
from nagashi.work import Work

_TRAPS = {
    "call_forgotten": Concept.CALLED,
    "simple_forgiven": Concept.SIMPLES,
    "own_calls_allowed": Concept.OWN_CALL,
    "own_calls_disqualify": Concept.OWN_CALL,
}


def finishing_under(scenario: Scenario, rules: Ruleset) -> Work[PlayedHand]:
    """Played to its end. It keeps its own rules if these would not allow its moves."""
    hand = yield from played_out(scenario.script)
    try:
        return (yield from replaying(hand, rules))
    except Diverged:
        return hand


def scenario_task(scenario: Scenario, file: str, rules: Ruleset) -> Work[ScenarioTask]:
    """The title stays while the result does, but a caption may speak of any rule, or of where it stops."""
    hand = yield from finishing_under(scenario, rules)
    if not options.differences(hand.rules, scenario.rules):
        borrowed = scenario.rules.name if options.differences(hand.rules, rules) else ""
        caption = scenario.caption if scenario.script.at_stop.result else ""
        return ScenarioTask(file, scenario.title, caption, borrowed)
    own = yield from finishing_under(scenario, scenario.rules)
    alike = answer_result(hand.settlement) == answer_result(own.settlement)
    return ScenarioTask(
        file, scenario.title if alike and rules.nagashi.played == own.rules.nagashi.played else ""
    )


def trap_in(asked: Question) -> Concept | None:
    """The idea that a payment turns on, where a pond only just makes or misses nagashi."""
    names = (option.mistake_name for option in asked.options)
    return next((_TRAPS[name] for name in names if name in _TRAPS), None) if asked.ask is Ask.PAYS else None


def drill_question(
    homework: Homework, drill: Drill, number: int, others: Sequence[Ruleset]
) -> tuple[Concept, Work[Question]]:
    """The same for every learner. It keeps to the homework's lessons, if any of them is the drill's."""
    rules, lessons = drill_rules(drill, homework.rules, others), homework.lessons
    concepts = playable(CONCEPTS[drill], rules)
    known = taught(drill, concepts, lessons)
    concept = (known or concepts)[number % len(known or concepts)]
    rng = Random(f"{homework.id} {drill} {number}")
    return concept, posing(drill, concept, rules, rng, lessons if known else (), number / (DRILL_LENGTH - 1))
