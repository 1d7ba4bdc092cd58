"""A drill's questions, each on a legal hand built to test one idea."""

from collections.abc import Collection, Sequence
from datetime import date
from enum import StrEnum, auto
from random import Random

from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.hand_value import BONUSES
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.training.learn import abort_check, counting, ready_hands, situations
from nagashi.training.learn.conditions import Condition, unmet
from nagashi.training.learn.progress import TOP_LEVEL, Concept, Mastery, Progress
from nagashi.training.learn.questions import COUNTS, Ask, Question, abort_question, question
from nagashi.training.scenarios.builder.search import building
from nagashi.work import Work

DRILL_LENGTH = 10
ATTEMPTS = 30
WORK_LIMIT = 600  # other wishes are cheaper than a long search
DUE_WEIGHT = 4
LAST_HANDS = 0.15  # of the questions on what comes next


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
LIMITS_LESSON, TSUMO_LESSON = "limits", "paying-a-tsumo"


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
        return (Condition("penalty.chombo", "impossible", equal=False),)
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


def posing(
    drill: Drill,
    concept: Concept,
    rules: Ruleset,
    rng: Random,
    finished: Collection[str] = (),
    hardness: float = 0,
) -> Work[Question]:
    """A new question, built in slices, that keeps to what the `finished` lessons teach.

    One who chooses a drill before its lessons gets all of it. `hardness` runs from 0 to 1.
    """
    asks = asks_of(drill, concept)
    fair = [ask for ask in asks if ASK_LESSONS[ask] in finished] or (
        asks[:1] if drill is Drill.REVIEW else asks
    )
    for _ in range(ATTEMPTS):
        ask = rng.choice(fair)
        try:
            if ask in COUNTS:
                asked = yield from _on_win(ask, rules, rng, finished)
            elif ask in (Ask.WAITS, Ask.FURITEN):
                asked = yield from _on_waits(ask, hardness, rules, rng)
            elif ask is Ask.ABORTS:
                asked = yield from _on_abort(rules, rng, finished)
            else:
                asked = yield from _on(ask, concept, rules, rng, finished)
        except InputError:
            continue
        if asked is None:
            continue
        if len(asked.options) == 1:  # no mistake changes this answer, as for the payments after some aborts
            return question(Ask.KIND, asked.state, asked.viewer, rng)
        if ask is not Ask.TERMINALS or any(option.right for option in asked.options):
            return asked
    raise InputError("drill_unbuildable", rules=rules.name)


def _on_waits(ask: Ask, hardness: float, rules: Ruleset, rng: Random) -> Work[Question | None]:
    """None after a win that was let pass, which the table would not show."""
    wind = rng.randrange(rules.seats)
    if ask is Ask.WAITS:
        wishes = ready_hands.waiting(wind, hardness, rules, rng)
    else:
        wishes = ready_hands.maybe_furiten(wind, rules, rng)
    script = yield from building(wishes, rules, rng.getrandbits(32), limit=WORK_LIMIT)
    state, seat = script.at_stop, script.seat(wind)
    player = state.players[seat]
    return None if player.missed_win and ask is Ask.FURITEN else question(ask, state, seat, rng)


def _on_win(ask: Ask, rules: Ruleset, rng: Random, finished: Collection[str]) -> Work[Question | None]:
    """None where the hand has happened on something that is not taught yet."""
    on_course = ASK_LESSONS[ask] in finished
    ron = ask is Ask.CHANGE or (ask is Ask.POINTS and on_course and TSUMO_LESSON not in finished)
    wind = rng.randrange(rules.seats)
    wishes = ready_hands.winning(wind, rules, rng, ron, honba=rng.randrange(3) * (ask is Ask.CHANGE))
    script = yield from building(wishes, rules, rng.getrandbits(32), limit=WORK_LIMIT)
    asked = question(ask, script.at_end, script.seat(wind), rng)
    assert asked.settlement
    value = counting.the_win(asked.settlement).value
    too_soon = ask is Ask.BASE and value.limit and on_course and LIMITS_LESSON not in finished
    known = all(name in counting.TAUGHT_YAKU or name in BONUSES for name, _ in value.yaku)
    return asked if known and not too_soon else None


def _on(ask: Ask, concept: Concept, rules: Ruleset, rng: Random, finished: Collection[str]) -> Work[Question]:
    wind = rng.randrange(rules.seats)
    wishes = situations.wishes_for(concept, wind, rules, rng, finished)
    if ask is Ask.NEXT and rng.random() < LAST_HANDS:
        wishes = situations.in_last_hand(wishes, rules, rng)
    script = yield from building(wishes, rules, rng.getrandbits(32), limit=WORK_LIMIT)
    seat = script.seat(wind)
    if ask is Ask.TERMINALS:
        return question(ask, script.states[0], seat, rng)
    if ask is not Ask.ALIVE:
        return question(ask, script.at_end, rng.randrange(rules.seats), rng)
    late = [state for state in script.states if state.drawn and 0 < state.tiles_left <= 3 * rules.seats]
    return question(ask, rng.choice(late), rng.choice((seat, rng.randrange(rules.seats))), rng, seat)


def _on_abort(rules: Ruleset, rng: Random, finished: Collection[str]) -> Work[Question]:
    kind, wishes, lenient = situations.near_abort(rules, rng, finished)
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
