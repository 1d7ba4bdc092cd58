"""Carrying a change of house rules into the file that they came from."""

import tomllib
from contextlib import suppress

from nagashi.engine import options
from nagashi.engine.options import COUNTS_AS, TREATMENTS
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base.editing import UNKNOWN, Original, edited, key_in
from nagashi.files.base.toml_fields import Table, respelt
from nagashi.files.rulesets import ruleset_file
from nagashi.files.rulesets.folder import file_holding


def original_of(rules: Ruleset) -> Original | None:
    """The user's file, if it still holds these very rules. A game keeps a copy, which may be older."""
    if (path := ruleset_file.file_of(rules)) and path == file_holding(rules):
        with suppress(InputError):
            return Original.read(path, ruleset_file.FORMAT)
    return None


def replace_house(file: Original, start: Ruleset, rules: Ruleset) -> Ruleset:
    """An option that goes back to its base's value keeps its line, and with it its comment."""
    document, changes = tomllib.loads(file.text), options.differences(rules, start)
    cited = respelt("sources", respelt("", document).get("sources", {}))
    # Left out, the parts of a win or a draw would mean one thing in format 1 and another in format 2.
    parts = TREATMENTS[rules.nagashi.counts_as] if COUNTS_AS in changes else {}
    before: Table = {}
    after: Table = {}
    for key in changes | parts:
        value = options.value_of(rules, key)
        section, _, name = key.partition(".")
        table, name = (
            (after, key) if key_in(document, key) in document else (after.setdefault(section, {}), name)
        )
        table[name] = list(value) if isinstance(value, tuple) else value
        if key in changes and section in cited:  # a source speaks for the value that it was given with
            before.setdefault("sources", {}).setdefault(section, {})[name] = UNKNOWN
            after.setdefault("sources", {})[section] = {}
    text = edited(file.text, before, after)
    ruleset_file.inline_ruleset(tomllib.loads(text))  # what could not be opened again is never written
    return ruleset_file.load_ruleset(file.replaced(text, ruleset_file.FORMAT).path)
