"""A drill's questions, each on a legal hand built to test one idea."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from random import Random

from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.training.learn import abort_check, situations
from nagashi.training.learn.conditions import Condition, unmet
from nagashi.training.learn.progress import TOP_LEVEL, Concept, Mastery, Progress
from nagashi.training.learn.questions import Ask, Question, abort_question, question
from nagashi.training.scenarios.builder.search import building
from nagashi.work import Work

DRILL_LENGTH = 10
ATTEMPTS = 30
WORK_LIMIT = 600  # other wishes are cheaper than a long search
DUE_WEIGHT = 4
LAST_HANDS = 0.15  # of the questions on what comes next


class Drill(StrEnum):
    ALIVE = auto()
    TENPAI = auto()
    PAYS = auto()
    NEXT = auto()
    ABORTS = auto()
    KIND = auto()
    REVIEW = auto()

    @property
    def id(self) -> str:
        return f"drill-{self}"


CONCEPTS = {
    Drill.ALIVE: (Concept.SIMPLES, Concept.CALLED, Concept.OWN_CALL),
    Drill.TENPAI: (Concept.TENPAI,),
    Drill.PAYS: (
        Concept.NOTEN_PAYMENTS,
        Concept.NAGASHI_PAYS,
        Concept.CALLED,
        Concept.OWN_CALL,
        Concept.WIN_FIRST,
        Concept.SEVERAL,
        Concept.AFTER_ABORT,
        Concept.DRAW_OR_WIN,
    ),
    Drill.NEXT: (Concept.NEXT_HAND, Concept.NOTEN_DEALER, Concept.AFTER_ABORT),
    Drill.ABORTS: (Concept.ABORTS,),
    Drill.KIND: (Concept.DRAW_OR_WIN, Concept.SIMPLES, Concept.WIN_FIRST, Concept.AFTER_ABORT),
    Drill.REVIEW: tuple(Concept),
}
_ANYWHERE = (Concept.TENPAI, Concept.NOTEN_PAYMENTS, Concept.NEXT_HAND, Concept.DRAW_OR_WIN)


def needs(concept: Concept, rules: Ruleset) -> tuple[Condition, ...]:
    """What a ruleset must have for this idea to be asked. For aborts, any one will do."""
    if concept in (Concept.ABORTS, Concept.AFTER_ABORT):
        kind = next(iter(situations.played_aborts(rules)), Outcome.NINE_TERMINALS)
        return (Condition(f"abort.{kind}", "off", equal=False),)
    return () if concept in _ANYWHERE else (Condition("nagashi.played", True),)


def playable(concepts: Sequence[Concept], rules: Ruleset) -> list[Concept]:
    return [concept for concept in concepts if not unmet(needs(concept, rules), rules)]


def weighted_pick(concepts: Sequence[Concept], progress: Progress, today: date, rng: Random) -> Concept:
    """Shaky ideas come more often, and those that are due most of all."""
    due = progress.due(today)
    levels = [progress.mastery.get(concept, Mastery()).level for concept in concepts]
    weights = [
        1 + TOP_LEVEL - level + DUE_WEIGHT * (c in due) for c, level in zip(concepts, levels, strict=True)
    ]
    return rng.choices(concepts, weights)[0]


def posing(drill: Drill, concept: Concept, rules: Ruleset, rng: Random) -> Work[Question]:
    """A new question, built in slices. A review takes its form from any drill that has the idea."""
    forms = [form for form, concepts in CONCEPTS.items() if concept in concepts and form is not Drill.REVIEW]
    for _ in range(ATTEMPTS):
        ask = Ask(rng.choice(forms) if drill is Drill.REVIEW else drill)
        try:
            asked = yield from (_on_abort(rules, rng) if ask is Ask.ABORTS else _on(ask, concept, rules, rng))
        except InputError:
            continue
        if len(asked.options) == 1:  # no mistake changes this answer, as for the payments after some aborts
            return question(Ask.KIND, asked.state, asked.viewer, rng)
        return asked
    raise InputError("drill_unbuildable", rules=rules.name)


def _on(ask: Ask, concept: Concept, rules: Ruleset, rng: Random) -> Work[Question]:
    wind = rng.randrange(rules.seats)
    wishes = situations.wishes_for(concept, wind, rules, rng)
    if ask is Ask.NEXT and rng.random() < LAST_HANDS:
        wishes = situations.in_last_hand(wishes, rules, rng)
    script = yield from building(wishes, rules, rng.getrandbits(32), limit=WORK_LIMIT)
    seat = script.seat(wind)
    if ask is not Ask.ALIVE:
        return question(ask, script.at_end, rng.randrange(rules.seats), rng)
    late = [state for state in script.states if state.drawn and 0 < state.tiles_left <= 3 * rules.seats]
    return question(ask, rng.choice(late), rng.choice((seat, rng.randrange(rules.seats))), rng, seat)


def _on_abort(rules: Ruleset, rng: Random) -> Work[Question]:
    kind, wishes, lenient = situations.near_abort(rules, rng)
    script = yield from building(wishes, lenient, rng.getrandbits(32), limit=WORK_LIMIT)
    if kind is Outcome.NINE_TERMINALS:
        state = replace(script.at_stop, rules=rules)
        return abort_question(abort_check.on_draw(state), state.turn)
    node = situations.deciding_discard(kind, script)
    ended = script.at_end.result
    claimants = ended.seats if ended and kind is Outcome.TRIPLE_RON else ()
    found = abort_check.on_discard(
        kind, replace(script.states[node], rules=rules), script.actions[node], claimants
    )
    return abort_question(found, rng.randrange(rules.seats))
