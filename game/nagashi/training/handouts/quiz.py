"""The questions of a printed quiz."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import count, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import ending_of
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.state import HandState
from nagashi.errors import InputError
from nagashi.training.learn.situations import played_aborts
from nagashi.training.referee.question import SingleHand
from nagashi.training.scenarios.builder.search import building
from nagashi.training.scenarios.builder.wishes import Wishes
from nagashi.work import finish

LONGEST_QUIZ = 20


class QuizTopic(StrEnum):
    TABLE = auto()  # reading hands and ponds from the tiles
    NOTEN = auto()
    NAGASHI = auto()  # also where it is not played, and a clean pond earns nothing
    ABORTS = auto()


class QuizPlan(Struct, frozen=True):
    topics: frozenset[QuizTopic] = frozenset(QuizTopic)
    length: int = 6


class QuizQuestion(Struct, frozen=True):
    """One question of a printed quiz, shown as tiles or as facts. East deals."""

    given: HandState | SingleHand
    answer: Settlement


def topics_under(rules: Ruleset) -> list[QuizTopic]:
    return [topic for topic in QuizTopic if topic is not QuizTopic.ABORTS or _aborts(rules)]


def quiz(rules: Ruleset, seed: int, plan: QuizPlan) -> list[QuizQuestion]:
    """No question comes twice, and every topic comes once before any is left out for lack of room."""
    if not (topics := plan.topics.intersection(topics_under(rules))):
        raise InputError("quiz_no_aborts", rules=rules.name)
    found = list(islice(_candidates(rules, Random(seed), topics), max(plan.length, QuizPlan().length)))
    firsts = {topic: index for index, (topic, _) in reversed(list(enumerate(found)))}.values()
    kept = sorted(range(len(found)), key=lambda index: index not in firsts)[: plan.length]
    return [_question(found[index][1], rules) for index in sorted(kept)]


def _candidates(
    rules: Ruleset, rng: Random, topics: frozenset[QuizTopic]
) -> Iterator[tuple[QuizTopic, HandState | SingleHand]]:
    """In rounds: one table to read, then endings that each turn on a rule that learners get wrong."""
    asked: list[SingleHand] = []
    for round_number in count():
        if QuizTopic.TABLE in topics:
            yield QuizTopic.TABLE, _table(rules, rng)
        for facts in _endings(rules, rng):
            if round_number:  # more counters make for enough different questions on any one topic
                honba = rng.randint(1, 6)
                facts = replace(facts, honba=honba, sticks=rng.randint(0, min(honba, 4)))
            if (topic := _topic_of(facts)) in topics and facts not in asked:
                asked.append(facts)
                yield topic, facts


def _topic_of(facts: SingleHand) -> QuizTopic:
    if facts.outcome is not Outcome.EXHAUSTIVE:
        return QuizTopic.ABORTS
    return QuizTopic.NAGASHI if facts.clean else QuizTopic.NOTEN


def _question(given: HandState | SingleHand, rules: Ruleset) -> QuizQuestion:
    if isinstance(given, SingleHand):
        return QuizQuestion(given, settle(given.ending(rules), rules))
    unscored = replace(ending_of(given), scores_known=False)  # the sheet gives none, so nobody can go bust
    return QuizQuestion(given, settle(unscored, rules))


def _aborts(rules: Ruleset) -> list[Outcome]:
    """Those that a sentence can describe."""
    return sorted(set(played_aborts(rules)) - {Outcome.NINE_TERMINALS})


def _table(rules: Ruleset, rng: Random) -> HandState:
    wishes = Wishes(honba=rng.randrange(3))
    for wind in rng.sample(range(rules.seats), rng.randint(1, 2)):
        wishes = wishes.with_seat(wind, tenpai=True)
    spoiler = rng.choice(("clean", "clean", "only_simple", "only_called"))
    pond = {spoiler: True if spoiler == "clean" else rng.randint(4, 12)}
    return finish(
        building(wishes.with_seat(rng.randrange(rules.seats), **pond), rules, rng.getrandbits(32))
    ).at_end


def _endings(rules: Ruleset, rng: Random) -> list[SingleHand]:
    dealer = frozenset({0})

    def others(count: int = 1) -> frozenset[int]:
        return frozenset(rng.sample(range(1, rules.seats), count))

    def honba() -> int:
        return rng.randint(1, 3)

    ready, caller = others(), others()
    aborts = _aborts(rules)
    last = (
        SingleHand(rng.choice(aborts), honba=honba(), sticks=1)
        if aborts
        else SingleHand(tenpai=dealer | others(rules.seats - 1), honba=honba())
    )
    return [
        SingleHand(tenpai=ready | rng.choice((dealer, frozenset())), riichi=ready, honba=honba()),
        SingleHand(tenpai=dealer, clean=others(), honba=honba(), sticks=rng.randint(1, 2)),
        SingleHand(tenpai=others(rng.randint(1, 2)), clean=dealer if rules.nagashi.played else frozenset()),
        SingleHand(tenpai=others(), clean=caller, opened=caller)
        if rules.nagashi.played
        else SingleHand(tenpai=dealer | others(rules.seats - 2), riichi=dealer, honba=1, sticks=1),
        last,
    ]
