"""Our rules and game length as a field of an exported record, which other readers ignore."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.options import KEYS, Value, changed, value_of
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.files.base.documents import check_version
from nagashi.files.base.toml_fields import is_printable
from nagashi.files.rulesets.ruleset_file import (
    NAME_LIMIT,
    UNFILED,
    bundled_ids,
    bundled_ruleset,
    inline_ruleset,
)

FORMAT = 2


class OurTable(Struct, frozen=True):
    format: int
    length: Literal[1, 2]
    base: str | None  # a bundled ruleset
    house_name: str | None
    options: dict[str, Value]  # all of them, as a later version's base may differ
    house: tuple[str, ...] = ()  # the options that the house chose, even where it chose as its base does
    declared_noten: tuple[tuple[int, ...], ...] = ()  # seats by hand, in Tenhou JSON


def store_rules(rules: Ruleset, length: int) -> dict[str, object]:
    bundled = rules.id in bundled_ids()
    return {
        "format": FORMAT,
        "length": length,
        "base": rules.id if bundled else rules.base,
        "house_name": None if bundled else rules.name,
        "options": {key: value_of(rules, key) for key in KEYS},
        "house": [key for key, source in rules.sources.items() if source.status == "house"],
    }


def check_format(table: object) -> None:
    """Before its shape, which a later version may have changed."""
    if isinstance(table, dict):
        check_version(table.get("format"), FORMAT)


def restore_rules(table: OurTable) -> Ruleset:
    name = " ".join(filter(is_printable, (table.house_name or "").split()))[:NAME_LIMIT] or table.base or ""
    if table.base not in bundled_ids():
        return inline_ruleset({**table.options, "name": name})
    rules = changed(bundled_ruleset(table.base), table.options)
    rules = replace(
        rules, sources=rules.sources | {key: Source("house") for key in KEYS if key in table.house}
    )
    return replace(rules, id=UNFILED, name=name, summary="", base=table.base) if table.house_name else rules
