"""Ruleset files: the bundled ones, and house rules that name a base and their differences."""

import os
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

import msgspec
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.options import COUNTS_AS, TREATMENTS
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format, stated_version
from nagashi.files.base.toml_fields import Table, dotted, is_printable, respelt, spelling

FORMAT = Format(version=2, kilobytes=64)
NAME_LIMIT = 40
NOTE_LIMIT = 2000
HEAD = ("format", "name", "summary", "base", "order")
# Ids are stored and passed round, so they never hold a path.
FILED = "house:"  # followed by the name of a file in the user's folder
UNFILED = "house"  # the id of all other house rules


@cache
def bundled_files() -> dict[str, Path]:
    """By id."""
    return {path.stem: path for path in paths.bundled("rules").glob("*.toml")}


@cache
def bundled_ids() -> tuple[str, ...]:
    """In the order in which they are listed, for which it reads them all."""
    files = bundled_files()
    return tuple(sorted(files, key=lambda ruleset_id: _read(files[ruleset_id])["order"]))


@cache
def bundled_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in bundled_files():
        raise InputError("ruleset_unknown", name=ruleset_id, valid=bundled_ids())
    return _ruleset(_read(bundled_files()[ruleset_id]), ruleset_id, ruleset_id)


def bundled_rulesets() -> tuple[Ruleset, ...]:
    return tuple(map(bundled_ruleset, bundled_ids()))


def load_ruleset(name: str | Path) -> Ruleset:
    """Load a ruleset by its id or its path."""
    path, as_id = _filed_path(str(name)) or Path(name), str(name).strip().lower()
    if as_id in bundled_files() or not (path.suffix or os.path.lexists(path)):
        return bundled_ruleset(as_id)
    with disk.reading(path):
        return _ruleset(_read(path), id_for(path), path.stem)


def id_for(path: Path) -> str:
    return FILED + path.name if path.parent.resolve() == paths.user("rules").resolve() else UNFILED


def file_of(rules: Ruleset) -> Path | None:
    """The user's file with this id. A game's copy of the rules may differ from what that holds now."""
    path = _filed_path(rules.id)
    return path if path in house_files() else None


def _filed_path(ruleset_id: str) -> Path | None:
    name = Path(ruleset_id.removeprefix(FILED)).name
    return paths.user("rules", name) if ruleset_id.startswith(FILED) else None


def _migrated_id(stored: str) -> str:
    """Format 1 named house rules by their path, on any system and wherever the data folder then was."""
    path = PureWindowsPath(stored)  # which takes either kind of slash
    if len(path.parts) < 2:
        return stored
    return FILED + path.name if path.parent.name == "rules" else id_for(Path(stored))


def inline_ruleset(table: Table) -> Ruleset:
    """House rules that another file carries as a table."""
    FORMAT.check_table(table)
    return _ruleset(_flatten(table), UNFILED, UNFILED)


def with_format_handed_down(value: Any, version: object = None, is_rules: bool = False) -> Any:
    """Give the rules inside a scenario or a talk its format, unless they state their own."""
    if isinstance(value, list):
        return [with_format_handed_down(item, version, is_rules) for item in value]
    if not isinstance(value, dict):
        return value
    if is_rules:
        return {"format": 1} | value if version == 1 and stated_version(value, None) is None else value
    version = stated_version(value, version)
    return {
        key: with_format_handed_down(item, version, spelling(key) in ("rules", "compare"))
        for key, item in value.items()
    }


def read_carried(name: str, value: Any) -> Ruleset:
    """Rules inside a scenario or a talk: a bundled id or a table, never a path."""
    if isinstance(value, dict):
        return inline_ruleset(value)
    if (ruleset_id := spelling(str(value), "-")) not in bundled_files():
        raise InputError("needs_rules", name=name, value=value, valid=bundled_ids())
    return bundled_ruleset(ruleset_id)


def carried(rules: Ruleset) -> str | Table:
    """The reverse of `read_carried`."""
    if rules.id in bundled_files() and not options.differences(rules, bundled_ruleset(rules.id)):
        return rules.id
    return _house_table(rules)


def checked(rules: Ruleset) -> Ruleset:
    """Rules that a save holds whole. They need no base, so one that this version lacks is only forgotten."""
    _check_words(rules)
    options.validate(rules)
    for key in rules.sources:
        options.check_key(key)
    base = rules.base if rules.base in bundled_files() else None
    return _with_later_options(replace(rules, id=_migrated_id(rules.id), base=base))


def _with_later_options(rules: Ruleset) -> Ruleset:
    """Options that are newer than the save would otherwise pass for the house's own."""
    known = next(
        (bundled_ruleset(name) for name in (rules.id, rules.base) if name and name in bundled_files()), rules
    )
    if "penalty.chombo" not in rules.sources and not rules.penalty.possible:
        rules = replace(rules, penalty=known.penalty)
    changed = options.differences(rules, known)
    later = {key: source for key, source in known.sources.items() if key not in changed}
    return replace(rules, sources=later | rules.sources)


def house_files() -> list[Path]:
    return shelves.files_in(paths.user("rules"), ".toml")


def house_text(rules: Ruleset) -> str:
    import tomlkit  # here, to keep it out of the launch

    return tomlkit.dumps({"format": FORMAT.version} | _house_table(rules))


def _house_table(rules: Ruleset) -> Table:
    """The ruleset as its base and its differences."""
    bases = [name for name in (rules.id, rules.base) if name and name in bundled_files()][:1] or bundled_ids()
    base = min(map(bundled_ruleset, bases), key=lambda other: len(options.differences(rules, other)))
    document: Table = {"name": rules.name, "base": base.id}
    if rules.summary and rules.summary != base.summary:
        document["summary"] = rules.summary
    for key in _own_keys(rules, base):
        section, _, name = key.partition(".")
        document.setdefault(section, {})[name] = options.value_of(rules, key)
    for key, source in rules.sources.items():
        if source.status != "house" and source != base.source(key):
            section, _, name = key.partition(".")
            document.setdefault("sources", {}).setdefault(section, {})[name] = msgspec.to_builtins(source)
    return document


def _own_keys(rules: Ruleset, base: Ruleset) -> list[str]:
    """The differences, and whatever the house has settled that the base only assumes.

    The parts of a win or a draw are spelt out, so that the table means the same in either format.
    """
    own = set(options.differences(rules, base))
    if COUNTS_AS in own:
        own |= TREATMENTS[rules.nagashi.counts_as].keys()
    own |= {
        key
        for key in options.KEYS
        if (base.source(key).status, rules.source(key).status) == ("assumed", "house")
    }
    return [key for key in options.KEYS if key in own]


def save_house(rules: Ruleset) -> Ruleset:
    """Write a new file in the user's folder."""
    _check_words(rules)
    path = shelves.titled_path(paths.user("rules"), "house", rules.name, ".toml")
    FORMAT.write(path, house_text(rules).encode())
    return load_ruleset(path)


def adopt(path: Path, replacing: Path | None = None) -> Ruleset:
    rules = load_ruleset(path)
    kept = shelves.adopt(path, paths.user("rules"), FORMAT.size_limit, replacing=replacing)
    return replace(rules, id=id_for(kept))


def _read(path: Path) -> Table:
    return _flatten(FORMAT.read_toml(path))


def _flatten(table: Table, within: str = "") -> Table:
    """By dotted key, such as `nagashi.own_calls`."""
    flat: Table = {}
    for name, value in respelt(within, table).items():
        key = dotted(within, name)
        entries = _flatten(value, key) if isinstance(value, dict) else {key: value}
        if twice := flat.keys() & entries.keys():
            raise InputError("key_twice", name=min(twice))
        flat |= entries
    return flat


def _check_words(rules: Ruleset) -> None:
    if not (rules.name.strip() and len(rules.name) <= NAME_LIMIT and is_printable(rules.name)):
        raise InputError("ruleset_name", most=NAME_LIMIT)
    notes = {f"sources.{key}": source.cite + source.note for key, source in rules.sources.items()}
    for key, text in {"summary": rules.summary, **notes}.items():
        if len(text) > NOTE_LIMIT or not is_printable(text):
            raise InputError("long_words", name=key, most=NOTE_LIMIT)


def _ruleset(flat: Table, ruleset_id: str, unnamed: str) -> Ruleset:
    if stray := [key for key in flat if "." not in key and key not in HEAD]:
        in_section = [key for key in options.KEYS if key.endswith(f".{stray[0]}")]
        raise InputError("option_unknown", option=stray[0], valid=in_section or (*HEAD, *options.SECTIONS))
    own = {
        key: spelling(value) if isinstance(value, str) else value
        for key, value in flat.items()
        if key not in HEAD and not key.startswith("sources.")
    }
    if "base" not in flat and "game.players" not in own:
        raise InputError("ruleset_base", valid=bundled_ids())
    base = _base(flat["base"]) if "base" in flat else None
    inherited = {key: options.value_of(base, key) for key in options.KEYS} if base else {}
    # In format 1, whatever a file left out was its base's, even where that made half a win.
    if flat.get("format") != 1 and own.get(COUNTS_AS) != inherited.get(COUNTS_AS):
        own = TREATMENTS.get(str(own.get(COUNTS_AS)), {}) | own
    name = " ".join(str(flat.get("name", unnamed[:NAME_LIMIT])).split())
    rules = options.build(
        inherited | own,
        id=ruleset_id,
        name=name,
        summary=str(flat.get("summary", "")),
        base=base.id if base else None,
        sources=(base.sources if base else {}) | dict.fromkeys(own, Source("house")) | _sources(flat),
    )
    _check_words(rules)
    return rules


def _base(value: Any) -> Ruleset:
    if (ruleset_id := spelling(str(value), "-")) not in bundled_files():
        raise InputError("option_value", option="base", value=value, valid=bundled_ids())
    return bundled_ruleset(ruleset_id)


def _sources(flat: Table) -> dict[str, Source]:
    entries: dict[str, Table] = {}
    for key, value in flat.items():
        if key.startswith("sources."):
            option, _, field = key.removeprefix("sources.").rpartition(".")
            options.check_key(option)
            entries.setdefault(option, {})[field] = spelling(str(value)) if field == "status" else value
    sources = {}
    for option, entry in entries.items():
        try:
            sources[option] = msgspec.convert(entry, Source)
        except msgspec.ValidationError as error:
            raise InputError("ruleset_source", option=option) from error
    return sources
