"""settle(ending, rules): the ordered, explained consequences of a hand."""

from collections.abc import Iterator
from functools import cached_property

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import draws, penalties, wins
from nagashi.engine.settlement.ending import Ending, ending_of
from nagashi.engine.settlement.figures import HandFigures
from nagashi.engine.settlement.match import Verdict, conclude, whole_story
from nagashi.engine.settlement.payments import Transfers, net
from nagashi.engine.settlement.steps import NEXT_HAND_TOPICS, Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.errors import InputError


class Settlement(HandFigures, frozen=True, dict=True):
    """The consequences of a hand, as explained steps. Every figure is read off those steps."""

    @cached_property
    def verdict(self) -> Verdict:
        return conclude(self)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return whole_story(self.hand_steps, self.verdict)

    @property
    def game_over(self) -> bool:
        return bool(self.verdict.over)

    def answering(self, *topics: Topic) -> list[Step]:
        """What is told about these topics. The game's end answers for a next hand and for sticks left."""
        asked = set(topics)
        if self.verdict.over is not False and asked.intersection(NEXT_HAND_TOPICS):
            asked.add(Topic.GAME)
        if Topic.STICKS in asked:
            asked.add(Topic.LEFTOVER)
        return [step for step in self.steps if step.reason.topic in asked]

    @cached_property
    def transfers(self) -> Transfers:
        return tuple(transfer for step in self.steps for transfer in step.transfers)

    @cached_property
    def leftover(self) -> tuple[int, ...]:
        """What each seat takes off the table because the game is over."""
        seats = range(self.ending.position.seats)
        return tuple(sum(net(step.transfers, seat) for step in self.verdict.steps) for seat in seats)

    @cached_property
    def hand_totals(self) -> tuple[int, ...]:
        """The hand's own doing: its riichi bets and its payments."""
        return tuple(map(sum, zip(self.riichi_bets, self.deltas, strict=True)))

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """How far each score has moved since the deal."""
        return tuple(map(sum, zip(self.hand_totals, self.leftover, strict=True)))


def settle(ending: Ending, rules: Ruleset) -> Settlement:
    if ending.has_fouls and not rules.penalty.possible:
        raise InputError("no_penalties", rules=rules.name)
    rulings = list(penalties.rulings(ending, rules)) if ending.has_fouls else []
    if penalties.voids_hand(ending, rules):
        steps = [*rulings, *draws.voided_steps(ending, rules), *penalties.replay_steps(ending, rules)]
    else:
        steps = [*_ordinary_steps(ending, rules), *rulings]
        steps.append(_honba(HandFigures(ending, rules, tuple(steps))))
    steps += _last_riichi(ending)
    order = list(Topic)
    return Settlement(ending, rules, tuple(sorted(steps, key=lambda step: order.index(step.reason.topic))))


def settle_hand(state: HandState) -> Settlement:
    """A hand that has ended, under the rules that it was played by."""
    return settle(ending_of(state), state.rules)


def _ordinary_steps(ending: Ending, rules: Ruleset) -> Iterator[Step]:
    if ending.outcome in WINS:
        return wins.steps(ending, rules)
    return (draws.abort_steps if ending.outcome in ABORTS else draws.exhaustive_steps)(ending, rules)


def _honba(so_far: HandFigures) -> Step:
    """The step's number is the next hand's honba."""
    raised = so_far.ending.position.honba + 1
    nagashi_won = bool(so_far.find(Reason.NAGASHI_WON))
    if nagashi_won or so_far.ending.outcome in WINS:
        option = "nagashi.counts_as" if nagashi_won else None
        if so_far.dealer_repeats:
            return Step(Reason.HONBA_AFTER_REPEAT, option, number=raised, also=("win.honba_each",))
        return Step(Reason.HONBA_CLEARED_BY_WIN, option)
    if so_far.rules.draw.honba == "always":
        return Step(Reason.HONBA_AFTER_DRAW, "draw.honba", number=raised, also=("win.honba_each",))
    if so_far.dealer_repeats:
        return Step(Reason.HONBA_AFTER_REPEAT, "draw.honba", number=raised, also=("win.honba_each",))
    return Step(Reason.HONBA_CLEARED_BY_PASS, "draw.honba")


def _last_riichi(ending: Ending) -> Iterator[Step]:
    """Whether a riichi declared on the hand's very last discard cost its stick."""
    seat = ending.last_riichi
    if seat is None or ending.outcome in (Outcome.FOUR_RIICHI, Outcome.CHOMBO):
        return
    if ending.outcome in (Outcome.RON, Outcome.TRIPLE_RON):
        yield Step(Reason.RIICHI_WON_ON, None, (seat,))
    else:
        paid = ending.seats[seat].riichi_paid
        yield Step(
            Reason.RIICHI_PAID_AT_ABORT if paid else Reason.RIICHI_UNPAID_AT_ABORT,
            "abort.riichi_stick",
            (seat,),
        )
