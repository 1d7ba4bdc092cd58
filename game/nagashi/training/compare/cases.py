"""What a comparison needs of an ending, whether it was played or only described."""

from typing import Protocol

from nagashi.engine import aborts
from nagashi.engine.events import Outcome
from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.settlement.steps import Step
from nagashi.work import Work

MOST_COMPARED = 3  # rulesets side by side, which a room still reads easily


class Case(Protocol):
    """An ending that can be settled again."""

    @property
    def rules(self) -> Ruleset: ...

    def under(self, rules: Ruleset) -> Settled | Divergence: ...

    def settling(self, rules: Ruleset) -> Work[Settled | Divergence]:
        """`under`, a move at a time."""


def settle_described(ending: Ending, rules: Ruleset) -> Settled | Divergence:
    """Settles an ending that was entered as facts, unless it cannot arise under these rules."""
    if ending.has_fouls and not rules.penalty.possible:
        return Divergence(rules, "penalty.chombo")
    if aborts.is_off(rules, ending.outcome):
        return Divergence(rules, f"abort.{ending.outcome}")
    if ending.four_riichi_come_first(rules):
        return Divergence(rules, "abort.four_riichi", aborted=Outcome.FOUR_RIICHI)
    return Settled(settle(ending, rules))


def changed_steps(before: Settlement, after: Settlement) -> list[Step]:
    """The steps of `after` that say or pay something new."""

    def gist(step: Step) -> object:
        return step.reason, step.seats, step.transfers, step.number

    known = {gist(step) for step in before.steps}
    return [step for step in after.steps if gist(step) not in known]
