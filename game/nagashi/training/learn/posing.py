"""A drill's questions, each on a legal hand built to test one idea."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.hand_value import BONUSES
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.training.learn import abort_check, counting, ready_hands, situations
from nagashi.training.learn.drills import ASK_LESSONS, Drill, asks_of
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import COUNTS, Ask, Question, abort_question, question
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.builder.wishes import Wishes
from nagashi.work import Work

ATTEMPTS = 30
QUICK_SEARCH = 600  # in the builder's units of work
LAST_HANDS = 0.15  # of the questions on what comes next
LIMITS_LESSON, TSUMO_LESSON = "limits", "paying-a-tsumo"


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
                asked = yield from _on_table(ask, concept, rules, rng, finished)
        except InputError:
            continue
        if asked is None:
            continue
        if len(asked.options) == 1:  # no mistake changes this answer, as for the payments after some aborts
            return question(Ask.KIND, asked.state, asked.viewer, rng)
        if ask is not Ask.TERMINALS or any(option.right for option in asked.options):
            return asked
    raise InputError("drill_unbuildable", rules=rules.name)


def building_quickly(wishes: Wishes, rules: Ruleset, rng: Random) -> Work[PlayedHand]:
    """It gives up soon, because other wishes are cheaper than a long search."""
    return building(wishes, rules, rng.getrandbits(32), limit=QUICK_SEARCH)


def _on_waits(ask: Ask, hardness: float, rules: Ruleset, rng: Random) -> Work[Question | None]:
    """None after a win that was let pass, which the table would not show."""
    wind = rng.randrange(rules.seats)
    if ask is Ask.WAITS:
        wishes = ready_hands.waiting(wind, hardness, rules, rng)
    else:
        wishes = ready_hands.maybe_furiten(wind, rules, rng)
    script = yield from building_quickly(wishes, rules, rng)
    state, seat = script.at_stop, script.seat(wind)
    player = state.players[seat]
    return None if player.missed_win and ask is Ask.FURITEN else question(ask, state, seat, rng)


def _on_win(ask: Ask, rules: Ruleset, rng: Random, finished: Collection[str]) -> Work[Question | None]:
    """None where the hand has happened on something that is not taught yet."""
    on_course = ASK_LESSONS[ask] in finished
    ron = ask is Ask.CHANGE or (ask is Ask.POINTS and on_course and TSUMO_LESSON not in finished)
    wind = rng.randrange(rules.seats)
    wishes = ready_hands.winning(wind, rules, rng, ron, honba=rng.randrange(3) * (ask is Ask.CHANGE))
    script = yield from building_quickly(wishes, rules, rng)
    asked = question(ask, script.at_end, script.seat(wind), rng)
    assert asked.settlement
    value = counting.the_win(asked.settlement).value
    too_soon = ask is Ask.BASE and value.limit and on_course and LIMITS_LESSON not in finished
    known = all(name in counting.TAUGHT_YAKU or name in BONUSES for name, _ in value.yaku)
    return asked if known and not too_soon else None


def _on_table(
    ask: Ask, concept: Concept, rules: Ruleset, rng: Random, finished: Collection[str]
) -> Work[Question]:
    wind = rng.randrange(rules.seats)
    wishes = situations.wishes_for(concept, wind, rules, rng, finished)
    if ask is Ask.NEXT and rng.random() < LAST_HANDS:
        wishes = situations.in_last_hand(wishes, rules, rng)
    script = yield from building_quickly(wishes, rules, rng)
    seat = script.seat(wind)
    if ask is Ask.TERMINALS:
        return question(ask, script.states[0], seat, rng)
    if ask is not Ask.ALIVE:
        return question(ask, script.at_end, rng.randrange(rules.seats), rng)
    late = [state for state in script.states if state.drawn and 0 < state.tiles_left <= 3 * rules.seats]
    return question(ask, rng.choice(late), rng.choice((seat, rng.randrange(rules.seats))), rng, seat)


def _on_abort(rules: Ruleset, rng: Random, finished: Collection[str]) -> Work[Question]:
    kind, wishes, lenient = situations.near_abort(rules, rng, finished)
    script = yield from building_quickly(wishes, lenient, rng)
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
