"""settle(ending, rules): the ordered, explained consequences of a hand."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import draws, wins
from nagashi.engine.settlement.ending import Ending, ending_of
from nagashi.engine.settlement.match import Verdict, conclude, whole_story
from nagashi.engine.settlement.payments import POT, net
from nagashi.engine.settlement.steps import NEXT_HAND_TOPICS, Reason, Step, Topic
from nagashi.engine.state import HandState

DEALER_REPEATS = {
    Reason.DEALER_WON,
    Reason.DEALER_TENPAI,
    Reason.DEALER_ACHIEVED,
    Reason.DEALER_STAYS_AFTER_ABORT,
}


class Settlement(Struct, frozen=True, dict=True):
    """Every figure is read off the steps, so none can disagree with its explanation.

    `hand_steps`, and the figures for the next hand, are as though one followed. What is told is `steps`.
    """

    ending: Ending
    rules: Ruleset
    hand_steps: tuple[Step, ...]

    @cached_property
    def verdict(self) -> Verdict:
        return conclude(self)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return whole_story(self.hand_steps, self.verdict)

    @property
    def game_over(self) -> bool:
        return bool(self.verdict.over)

    def about(self, topic: Topic) -> list[Step]:
        return [step for step in self.hand_steps if step.reason.topic is topic]

    def find(self, *reasons: Reason) -> list[Step]:
        return [step for step in self.hand_steps if step.reason in reasons]

    def answering(self, *topics: Topic) -> list[Step]:
        """What is told about these topics. The game's end answers for a next hand and for sticks left."""
        asked = set(topics)
        if self.verdict.over is not False and asked.intersection(NEXT_HAND_TOPICS):
            asked.add(Topic.GAME)
        if Topic.STICKS in asked:
            asked.add(Topic.LEFTOVER)
        return [step for step in self.steps if step.reason.topic in asked]

    def change(self, account: int) -> int:
        return sum(net(step.transfers, account) for step in self.hand_steps)

    @property
    def achievers(self) -> tuple[int, ...]:
        """Those who are paid for nagashi."""
        return tuple(step.seats[0] for step in self.find(Reason.NAGASHI_PAID, Reason.NAGASHI_WON))

    @property
    def outcome(self) -> Outcome:
        if self.find(Reason.THREE_ABORT):
            return Outcome.TRIPLE_NAGASHI
        return Outcome.NAGASHI if self.achievers else self.ending.outcome

    @property
    def tenpai(self) -> tuple[int, ...] | None:
        steps = self.about(Topic.TENPAI)
        return tuple(sorted(steps[0].seats)) if steps else None

    @property
    def deltas(self) -> tuple[int, ...]:
        return tuple(self.change(seat) for seat in range(self.ending.position.seats))

    @property
    def riichi_bets(self) -> tuple[int, ...]:
        """What each seat put down during the hand, as a change: the position's scores are already less it."""
        return tuple(-RIICHI_STICK * seat.riichi_paid for seat in self.ending.seats)

    @property
    def leftover(self) -> tuple[int, ...]:
        """What each seat takes off the table because the game is over."""
        seats = range(self.ending.position.seats)
        return tuple(sum(net(step.transfers, seat) for step in self.verdict.steps) for seat in seats)

    @property
    def totals(self) -> tuple[int, ...]:
        """How far each score has moved since the deal."""
        return tuple(map(sum, zip(self.riichi_bets, self.deltas, self.leftover, strict=True)))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.ending.position.scores, self.deltas, strict=True)))

    @property
    def dealer_repeats(self) -> bool:
        return bool(self.find(*DEALER_REPEATS))

    @property
    def next_dealer(self) -> int:
        position = self.ending.position
        return position.dealer if self.dealer_repeats else position.after(position.dealer)

    @property
    def next_honba(self) -> int:
        return self.about(Topic.HONBA)[0].number

    @property
    def sticks_left(self) -> int:
        return self.ending.position.sticks + self.change(POT) // RIICHI_STICK


def settle(ending: Ending, rules: Ruleset) -> Settlement:
    if ending.outcome in WINS:
        steps = list(wins.steps(ending, rules))
    elif ending.outcome in ABORTS:
        steps = list(draws.abort_steps(ending, rules))
    else:
        steps = list(draws.exhaustive_steps(ending, rules))
    so_far = Settlement(ending, rules, tuple(steps))
    steps += [_honba(so_far), *_last_riichi(ending)]
    order = list(Topic)
    return Settlement(ending, rules, tuple(sorted(steps, key=lambda step: order.index(step.reason.topic))))


def settle_hand(state: HandState) -> Settlement:
    """A hand that has ended, under the rules that it was played by."""
    return settle(ending_of(state), state.rules)


def _honba(so_far: Settlement) -> Step:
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
    if seat is None or ending.outcome is Outcome.FOUR_RIICHI:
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
