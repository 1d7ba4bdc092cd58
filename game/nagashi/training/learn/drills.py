"""The drills: which ideas each covers, the lessons and rules that those need, and which to ask next."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum, auto
from random import Random

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.training.learn import situations
from nagashi.training.learn.conditions import FOULS_POSSIBLE, Condition, nearest, unmet
from nagashi.training.learn.progress import TOP_LEVEL, Concept, Mastery, Progress
from nagashi.training.learn.questions import Ask

DRILL_LENGTH = 10
DUE_WEIGHT = 4


class Drill(StrEnum):
    WAITS = auto()
    FURITEN = auto()
    ALIVE = auto()
    TENPAI = auto()
    PAYS = auto()
    NEXT = auto()
    ABORTS = auto()
    KIND = auto()
    YAKU = auto()
    SCORE = auto()
    REVIEW = auto()

    @property
    def id(self) -> str:
        return f"drill-{self}"


_SCORING = {
    Concept.HAN: (Ask.HAN,),
    Concept.FU: (Ask.FU,),
    Concept.BASE_VALUE: (Ask.BASE,),
    Concept.WIN_PAYS: (Ask.POINTS, Ask.SCORE),
    Concept.CHANGE: (Ask.CHANGE,),
}
CONCEPTS = {
    Drill.WAITS: (Concept.WAITS,),
    Drill.FURITEN: (Concept.FURITEN,),
    Drill.ALIVE: (Concept.SIMPLES, Concept.CALLED, Concept.OWN_CALL),
    Drill.TENPAI: (Concept.TENPAI,),
    Drill.PAYS: (
        Concept.NOTEN_PAYMENTS,
        Concept.NAGASHI_PAYS,
        Concept.CALLED,
        Concept.OWN_CALL,
        Concept.SEVERAL,
        Concept.AFTER_ABORT,
        Concept.DRAW_OR_WIN,
        Concept.PENALTIES,
    ),
    Drill.NEXT: (Concept.NEXT_HAND, Concept.NOTEN_DEALER, Concept.AFTER_ABORT, Concept.PENALTIES),
    Drill.ABORTS: (Concept.ABORTS,),
    Drill.KIND: (
        Concept.DRAW_OR_WIN,
        Concept.SIMPLES,
        Concept.WIN_FIRST,
        Concept.AFTER_ABORT,
        Concept.PENALTIES,
    ),
    Drill.YAKU: (Concept.YAKU,),
    Drill.SCORE: tuple(_SCORING),
    Drill.REVIEW: tuple(Concept),
}
_ANYWHERE = (
    *(Concept.TENPAI, Concept.NOTEN_PAYMENTS, Concept.NEXT_HAND, Concept.DRAW_OR_WIN),
    *(Concept.WAITS, Concept.FURITEN, Concept.YAKU, *_SCORING),
)
# The lesson that teaches each idea, and the one after which each kind of question is fair.
CONCEPT_LESSONS = {
    Concept.WAITS: "waits",
    Concept.FURITEN: "furiten",
    Concept.SIMPLES: "terminals-and-honours",
    Concept.TENPAI: "tenpai",
    Concept.NOTEN_PAYMENTS: "tenpai",
    Concept.NEXT_HAND: "next-hand",
    Concept.NAGASHI_PAYS: "first-nagashi",
    Concept.CALLED: "one-call",
    Concept.OWN_CALL: "own-call",
    Concept.NOTEN_DEALER: "noten-dealer",
    Concept.WIN_FIRST: "last-tile",
    Concept.SEVERAL: "two-achievers",
    Concept.ABORTS: "nine-terminals",
    Concept.AFTER_ABORT: "four-winds",
    Concept.DRAW_OR_WIN: "draw-win-or-not",
    Concept.PENALTIES: "penalties",
    Concept.YAKU: "everyday-yaku",
    Concept.HAN: "han",
    Concept.FU: "fu",
    Concept.BASE_VALUE: "base-value",
    Concept.WIN_PAYS: "paying-a-ron",
    Concept.CHANGE: "point-sticks",
}
ASK_LESSONS = {
    Ask.WAITS: "waits",
    Ask.FURITEN: "furiten",
    Ask.TERMINALS: "terminals-and-honours",
    Ask.TENPAI: "tenpai",
    Ask.PAYS: "tenpai",
    Ask.NEXT: "next-hand",
    Ask.ALIVE: "one-simple",
    Ask.KIND: "last-tile",
    Ask.ABORTS: "nine-terminals",
    Ask.YAKU: "everyday-yaku",
    Ask.HAN: "han",
    Ask.FU: "fu",
    Ask.BASE: "base-value",
    Ask.POINTS: "paying-a-ron",
    Ask.CHANGE: "point-sticks",
    Ask.SCORE: "a-whole-count",
}


def asks_of(drill: Drill, concept: Concept) -> list[Ask]:
    """The simplest first. A review takes its forms from every drill that has the idea."""
    if drill is not Drill.REVIEW:
        return list(_SCORING[concept]) if drill is Drill.SCORE else [Ask(drill)]
    drills = [other for other, ideas in CONCEPTS.items() if concept in ideas and other is not drill]
    forms = [ask for other in drills for ask in asks_of(other, concept)]
    return [Ask.TERMINALS, *forms] if concept is Concept.SIMPLES else forms


def taught(drill: Drill, concepts: Sequence[Concept], finished: Collection[str]) -> list[Concept]:
    """Those that the drill can ask about after these lessons."""
    return [
        concept
        for concept in concepts
        if CONCEPT_LESSONS[concept] in finished
        and any(ASK_LESSONS[ask] in finished for ask in asks_of(drill, concept))
    ]


def lessons_before(drill: Drill, concept: Concept) -> set[str]:
    """What the drill's simplest question on this idea needs."""
    return {CONCEPT_LESSONS[concept], ASK_LESSONS[asks_of(drill, concept)[0]]}


def needs(concept: Concept, rules: Ruleset) -> tuple[Condition, ...]:
    """What a ruleset must have for this idea to be asked. For aborts, any one will do."""
    if concept in (Concept.ABORTS, Concept.AFTER_ABORT):
        kind = next(iter(situations.played_aborts(rules)), Outcome.NINE_TERMINALS)
        return (Condition(f"abort.{kind}", "off", equal=False),)
    if concept is Concept.PENALTIES:
        return (FOULS_POSSIBLE,)
    return () if concept in _ANYWHERE else (Condition("nagashi.played", True),)


def playable(concepts: Sequence[Concept], rules: Ruleset) -> list[Concept]:
    return [concept for concept in concepts if not unmet(needs(concept, rules), rules)]


def drill_rules(drill: Drill, rules: Ruleset, others: Sequence[Ruleset]) -> Ruleset:
    """These rules, unless they have nothing that the drill asks about."""
    concepts = CONCEPTS[drill]
    return rules if playable(concepts, rules) else nearest(needs(concepts[0], rules), rules, others)


def weighted_pick(concepts: Sequence[Concept], progress: Progress, today: date, rng: Random) -> Concept:
    """Shaky ideas come more often, and those that are due most of all."""
    due = progress.due(today)
    levels = [progress.mastery.get(concept, Mastery()).level for concept in concepts]
    weights = [
        1 + TOP_LEVEL - level + DUE_WEIGHT * (c in due) for c, level in zip(concepts, levels, strict=True)
    ]
    return rng.choices(concepts, weights)[0]
