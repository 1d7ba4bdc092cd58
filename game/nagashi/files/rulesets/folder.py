"""Looking after the user's house rules, of which games, scenarios and talks carry copies of their own."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.rulesets import ruleset_file


def is_bundled(rules: Ruleset) -> bool:
    return rules.id in ruleset_file.bundled_files()


def file_holding(rules: Ruleset) -> Path | None:
    """The user's file with these rules, or None if it has changed, is gone or was never here."""
    own = ruleset_file.file_of(rules)
    for path in () if is_bundled(rules) else sorted(ruleset_file.house_files(), key=lambda path: path != own):
        with suppress(InputError):
            held = ruleset_file.load_ruleset(path)
            if held.name == rules.name and not options.differences(held, rules):
                return path
    return None


def filed(rules: Ruleset) -> Ruleset:
    """The same rules under an id that finds them again, for which a copy is given a file."""
    if is_bundled(rules):
        return rules
    path = file_holding(rules)
    return ruleset_file.load_ruleset(path) if path else ruleset_file.save_house(rules)


def unused_name(name: str) -> str:
    """The name, numbered if a bundled ruleset or a file of the user's has it already."""
    taken = set[str]()
    for source in (*ruleset_file.bundled_ids(), *map(str, ruleset_file.house_files())):
        with suppress(InputError):
            taken.add(ruleset_file.load_ruleset(source).name.casefold())
    numbered = (name[: ruleset_file.NAME_LIMIT - len(f" {n}")] + f" {n}" for n in count(2))
    return next(free for free in chain([name], numbered) if free.casefold() not in taken)
