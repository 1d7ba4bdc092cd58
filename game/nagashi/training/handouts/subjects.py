"""What handouts are about: a hand to show, and the questions of a printed quiz."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.hand import PlayedHand, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import Settlement, settle, settle_hand
from nagashi.engine.state import HandState
from nagashi.training.compare.cases import Case
from nagashi.training.learn.situations import played_aborts
from nagashi.training.referee.calculator import Facts
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.builder.wishes import Wishes
from nagashi.training.scenarios.scenario import Scenario, in_language
from nagashi.work import finish


class Subject(Struct, frozen=True):
    """The hand on a handout. With no position or settlement, only ruleset sheets can be made."""

    rules: Ruleset
    position: HandState | None = None
    settled: Settled | None = None
    viewer: int | None = None
    title: str = ""
    caption: str = ""
    all_hands: bool = True  # whether a position shows the hands that the viewer cannot see


def subject_of(case: Case, viewer: int | None) -> Subject:
    """A hand that is still being played keeps its secrets."""
    state = case.at_end if isinstance(case, PlayedHand) else None
    if state and state.result is None:
        return Subject(case.rules, state, None, viewer, all_hands=False)
    settled = case.under(case.rules)
    assert isinstance(settled, Settled)
    return Subject(case.rules, state, settled, viewer)


def scenario_subject(scenario: Scenario, language: str) -> Subject:
    """The position where it stops, and the settlement of its ending."""
    script = scenario.script
    title, caption = (in_language(words, language) for words in (scenario.title, scenario.caption))
    return Subject(script.rules, script.at_stop, settled_at(script.at_end), scenario.viewer, title, caption)


def settled_at(state: HandState) -> Settled | None:
    return Settled(settle_hand(state), state) if state.result else None


class QuizQuestion(Struct, frozen=True):
    """One question of a printed quiz, shown as tiles or as facts. East deals."""

    given: HandState | Facts
    answer: Settlement


def quiz(rules: Ruleset, seed: int) -> list[QuizQuestion]:
    """One table to read, then endings that each turn on a rule that learners get wrong."""
    rng = Random(seed)
    table = _table(rules, rng)
    described = [QuizQuestion(facts, settle(facts.ending(rules), rules)) for facts in _endings(rules, rng)]
    unscored = replace(ending_of(table), scores_known=False)  # the sheet gives none, so nobody can go bust
    return [QuizQuestion(table, settle(unscored, rules)), *described]


def _table(rules: Ruleset, rng: Random) -> HandState:
    wishes = Wishes(honba=rng.randrange(3))
    for wind in rng.sample(range(rules.seats), rng.randint(1, 2)):
        wishes = wishes.with_seat(wind, tenpai=True)
    spoiler = rng.choice(("clean", "clean", "only_simple", "only_called"))
    pond = {spoiler: True if spoiler == "clean" else rng.randint(4, 12)}
    return finish(
        building(wishes.with_seat(rng.randrange(rules.seats), **pond), rules, rng.getrandbits(32))
    ).at_end


def _endings(rules: Ruleset, rng: Random) -> list[Facts]:
    dealer = frozenset({0})

    def others(count: int = 1) -> frozenset[int]:
        return frozenset(rng.sample(range(1, rules.seats), count))

    def honba() -> int:
        return rng.randint(1, 3)

    ready, caller = others(), others()
    aborts = sorted(set(played_aborts(rules)) - {Outcome.NINE_TERMINALS})
    last = (
        Facts(rng.choice(aborts), honba=honba(), sticks=1)
        if aborts
        else Facts(tenpai=dealer | others(rules.seats - 1), honba=honba())
    )
    return [
        Facts(tenpai=ready | rng.choice((dealer, frozenset())), riichi=ready, honba=honba()),
        Facts(tenpai=dealer, clean=others(), honba=honba(), sticks=rng.randint(1, 2)),
        Facts(tenpai=others(rng.randint(1, 2)), clean=dealer if rules.nagashi.played else frozenset()),
        Facts(tenpai=others(), clean=caller, opened=caller)
        if rules.nagashi.played
        else Facts(tenpai=dealer | others(rules.seats - 2), riichi=dealer, sticks=1),
        last,
    ]
