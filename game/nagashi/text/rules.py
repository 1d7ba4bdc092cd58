"""A ruleset's options in plain words."""

from collections import Counter
from collections.abc import Sequence

from nagashi.engine.options import Value, differences, value_of
from nagashi.engine.ruleset import Ruleset
from nagashi.files.rulesets.folder import file_holding, is_bundled
from nagashi.text.catalogue import has, points, say, signed, translated

MOST_CHANGES = 3


def option_name(option: str) -> str:
    return say(f"option.{option}.name")


def value_label(option: str, value: Value) -> str:
    if isinstance(value, tuple):
        return " / ".join(map(signed, value))
    key = f"option.{option}.{str(value).lower()}.label"
    return say(key) if has(key) else points(int(value))


def key_for_table(key: str, rules: Ruleset) -> str:
    """Some sentences have a wording of their own for three players."""
    return f"{key}_of_three" if rules.seats == 3 and has(f"{key}_of_three") else key


def rule_sentence(rules: Ruleset, option: str) -> str:
    value = value_of(rules, option)
    key = key_for_table(f"option.{option}.{str(value).lower()}.says", rules)
    if has(key):
        return say(key, target=rules.game.target)
    return say(f"option.{option}.says", value=value_label(option, value), count=value)


def changes_in(rules: Ruleset, other: Ruleset) -> str:
    """The first few options in which they differ, if any, with the values that `rules` has."""
    keys = list(differences(rules, other))
    changes = say("list.comma").join(
        say("shelf.rules.change", option=option_name(key), value=value_label(key, value_of(rules, key)))
        for key in keys[:MOST_CHANGES]
    )
    more = len(keys) - MOST_CHANGES
    return say("shelf.rules.and_more", changes=changes, count=more) if more > 0 else changes


def namesakes(rules: Ruleset, among: Sequence[Ruleset]) -> list[Ruleset]:
    name = translated(rules.name).casefold()
    return [other for other in among if other != rules and translated(other.name).casefold() == name]


def distinct_names(listed: Sequence[Ruleset]) -> list[str]:
    """House rules that share a name with others in the list are told apart by their files."""
    names, copies = [], Counter[str]()
    for rules in listed:
        name = translated(rules.name)
        if not is_bundled(rules) and namesakes(rules, listed):
            if (path := file_holding(rules)) is None:
                copies[name] += 1
            number = f" {copies[name]}" if copies[name] > 1 else ""
            which = path.name if path else say("shelf.rules.copy") + number
            name = say("shelf.rules.namesake", name=name, which=which)
        names.append(name)
    return names
