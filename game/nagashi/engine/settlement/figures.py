"""The figures of one hand, read off its steps."""

from msgspec import Struct

from nagashi.engine.events import Outcome
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.payments import POT, net
from nagashi.engine.settlement.steps import Reason, Step, Topic

DEALER_REPEATS = {
    Reason.DEALER_WON,
    Reason.DEALER_TENPAI,
    Reason.DEALER_ACHIEVED,
    Reason.DEALER_STAYS_AFTER_ABORT,
    Reason.HAND_REPLAYED,
}


class HandFigures(Struct, frozen=True):
    """What a hand pays and leaves for the next, as though one followed.

    Every figure is read off the steps, so none can disagree with its explanation.
    """

    ending: Ending
    rules: Ruleset
    hand_steps: tuple[Step, ...]

    def about(self, topic: Topic) -> list[Step]:
        return [step for step in self.hand_steps if step.reason.topic is topic]

    def find(self, *reasons: Reason) -> list[Step]:
        return [step for step in self.hand_steps if step.reason in reasons]

    def change(self, account: int) -> int:
        return sum(net(step.transfers, account) for step in self.hand_steps)

    @property
    def winners(self) -> tuple[int, ...]:
        """Those whose claim is paid."""
        steps = self.about(Topic.WIN)
        return steps[0].seats if steps and self.ending.wins else ()

    @property
    def achievers(self) -> tuple[int, ...]:
        """Those who are paid for nagashi."""
        return tuple(step.seats[0] for step in self.find(Reason.NAGASHI_PAID, Reason.NAGASHI_WON))

    @property
    def outcome(self) -> Outcome:
        if self.find(Reason.HAND_REPLAYED, Reason.OFFENDER_LOSES_DEAL):
            return Outcome.CHOMBO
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
    def penalties(self) -> tuple[int, ...]:
        """What this hand takes off each final result, and not off the table: zero or less."""
        steps, seats = self.find(Reason.CHOMBO_DEDUCTED), range(self.ending.position.seats)
        return tuple(-sum(step.number for step in steps if seat in step.seats) for seat in seats)

    @property
    def game_penalties(self) -> tuple[int, ...]:
        """With those of earlier hands. Empty while there are none, as in a position."""
        earlier = self.ending.position.penalties
        if not self.find(Reason.CHOMBO_DEDUCTED):
            return earlier
        return tuple(map(sum, zip(earlier, self.penalties, strict=True))) if earlier else self.penalties

    @property
    def riichi_bets(self) -> tuple[int, ...]:
        """What each seat put down during the hand, as a change: the position's scores are already less it."""
        return tuple(-RIICHI_STICK * seat.riichi_paid for seat in self.ending.seats)

    @property
    def standing_bets(self) -> tuple[int, ...]:
        """The riichi bets, without those that went back to their owners with a void hand."""
        returned = [seat for step in self.find(Reason.STICKS_BACK_AFTER_CHOMBO) for seat in step.seats]
        return tuple(0 if seat in returned else bet for seat, bet in enumerate(self.riichi_bets))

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
