"""One ending under several rulesets."""

from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import aborts
from nagashi.engine.events import Outcome
from nagashi.engine.hand import Divergence, Settled
from nagashi.engine.hand_value import LIMIT_BASE, HandValue, price
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.settlement.steps import Step
from nagashi.work import Work


class Case(Protocol):
    """An ending that can be settled again."""

    @property
    def rules(self) -> Ruleset: ...

    def under(self, rules: Ruleset) -> Settled | Divergence: ...

    def settling(self, rules: Ruleset) -> Work[Settled | Divergence]:
        """`under`, a move at a time."""


class DescribedCase(Struct, frozen=True):
    rules: Ruleset
    ending: Ending

    def under(self, rules: Ruleset) -> Settled | Divergence:
        ending = self.ending
        if rules.seats != ending.position.seats:
            return Divergence(rules, "game.players")
        if ending.has_fouls and not rules.penalty.possible:
            return Divergence(rules, "penalty.chombo")
        if aborts.is_off(rules, ending.outcome):
            return Divergence(rules, f"abort.{ending.outcome}")
        if ending.four_riichi_come_first(rules):
            return Divergence(rules, "abort.four_riichi", aborted=Outcome.FOUR_RIICHI)
        repriced = tuple(replace(win, value=_repriced(win.value, rules)) for win in ending.wins)
        return Settled(settle(replace(ending, wins=repriced), rules))

    def settling(self, rules: Ruleset) -> Work[Settled | Divergence]:
        yield
        return self.under(rules)


def _repriced(value: HandValue, rules: Ruleset) -> HandValue:
    if not value.yakuman:
        return price(value.han, value.fu, rules)
    scoring = rules.scoring
    count = value.yakuman if scoring.yakuman_add else min(value.yakuman, 1 + scoring.double_yakuman)
    decided_by = ("scoring.yakuman_add",) if value.yakuman > 1 else ()
    return replace(value, base=LIMIT_BASE["yakuman"] * count, yakuman=count, decided_by=decided_by)


def changed_steps(before: Settlement, after: Settlement) -> list[Step]:
    """The steps of `after` that say or pay something new."""

    def gist(step: Step) -> object:
        return step.reason, step.seats, step.transfers, step.number

    known = {gist(step) for step in before.steps}
    return [step for step in after.steps if gist(step) not in known]
