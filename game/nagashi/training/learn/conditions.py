"""What a lesson asks of a ruleset, such as `abort.four_winds != off`."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError


class Condition(Struct, frozen=True):
    option: str
    value: options.Value
    equal: bool = True

    def holds(self, rules: Ruleset) -> bool:
        return (options.value_of(rules, self.option) == self.value) == self.equal


FOULS_POSSIBLE = Condition("penalty.chombo", "impossible", equal=False)


def parse_condition(text: str) -> Condition:
    if not (match := re.fullmatch(r"\s*([\w.]+)\s*(!?=)\s*(\w+)\s*", text.lower())):
        raise InputError("lesson_condition", text=text)
    option, sign, value = match.groups()
    options.check_key(option)
    valid = {str(choice).lower(): choice for choice in options.choices(option)}
    if value not in valid:
        raise InputError("option_value", option=option, value=value, valid=list(valid))
    return Condition(option, valid[value], sign == "=")


def unmet(conditions: Iterable[Condition], rules: Ruleset) -> list[str]:
    """The options that stand in the way. Those that the ruleset has no use for come last."""
    failed = [condition.option for condition in conditions if not condition.holds(rules)]
    return sorted(failed, key=lambda option: not options.applies(rules, option))


def nearest(conditions: Sequence[Condition], own: Ruleset, others: Iterable[Ruleset]) -> Ruleset:
    """The learner's own rules if they will do, or else the first that will, for as many players if any."""
    for rules in sorted((own, *others), key=lambda rules: rules.seats != own.seats):
        if all(condition.holds(rules) for condition in conditions):
            return rules
    raise InputError("lesson_no_ruleset")
