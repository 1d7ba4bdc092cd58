"""The keys and values of a TOML table, read however they are spelt, and written one to a line."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from nagashi.engine.tiles import Tile, parse_tiles
from nagashi.errors import InputError
from nagashi.training.scenarios.scenario import Words

T = TypeVar("T")
Table = dict[str, Any]
Reader = Callable[[str, Any], Any]  # from a key's full name and its value

LANGUAGES = ("en", "ja")
WORD_LIMITS = {"title": 80, "caption": 600}


def spelling(word: str, joiner: str = "_") -> str:
    """A key's plain form, whatever its letter case, separators or full-width letters."""
    return re.sub(r"[\s_-]+", joiner, unicodedata.normalize("NFKC", word).strip().lower())


def respelt(name: str, value: Any) -> Table:
    """The table with its keys in one spelling, so that `Own-Calls` is `own_calls`."""
    table: Table = {}
    for typed, item in typed_as(dict, name, value).items():
        if (key := spelling(typed)) in table:
            raise InputError("key_twice", name=dotted(name, key))
        table[key] = item
    return table


def dotted(name: str, key: str) -> str:
    return f"{name}.{key}" if name else key


def read_table(name: str, value: Any, valid: Iterable[str], needed: Iterable[str] = ()) -> Table:
    table, valid = respelt(name, value), list(valid)
    if unknown := [key for key in table if key not in valid]:
        raise InputError("key_unknown", name=dotted(name, unknown[0]), valid=valid)
    if missing := [key for key in needed if key not in table]:
        raise InputError("key_missing", name=dotted(name, missing[0]))
    return table


def typed_as(kind: type[T], name: str, value: Any) -> T:
    if type(value) is not kind:
        raise InputError(f"needs_{kind.__name__}", name=name, value=value)
    return value


def read_number(name: str, value: Any) -> int:
    return typed_as(int, name, value)


def read_flag(name: str, value: Any) -> bool:
    return typed_as(bool, name, value)


def read_tiles(name: str, value: Any) -> tuple[Tile, ...]:
    return parse_tiles(typed_as(str, name, value))


def read_tile(name: str, value: Any) -> Tile:
    if len(tiles := read_tiles(name, value)) != 1:
        raise InputError("needs_one_tile", name=name, value=value)
    return tiles[0]


def read_words(name: str, value: Any, most: int = 0) -> Words:
    """For every language or by language. A title and a caption have their own limits."""
    most = most or WORD_LIMITS[name]

    def read_text(item: Any) -> str:
        text = typed_as(str, name, item)
        if len(text) > most or not is_printable(text):
            raise InputError("long_words", name=name, most=most)
        return text

    if isinstance(value, dict) and value:
        return {code: read_text(item) for code, item in read_table(name, value, LANGUAGES).items()}
    return read_text(value)


def is_printable(text: str) -> bool:
    """Unlike `str.isprintable`, this allows line breaks, the joiners within emoji, and the newest emoji."""
    return all(char in "\n\t" or unicodedata.category(char) not in ("Cc", "Cs") for char in text)


def one_of(choices: Mapping[str, Any]) -> Reader:
    def read(name: str, value: Any) -> Any:
        if spelling(str(value)) not in choices:
            raise InputError("option_value", option=name, value=value, valid=list(choices))
        return choices[spelling(str(value))]

    return read


def member_of(members: Iterable[str]) -> Reader:
    """For choices that a file spells as they are, such as those of a `StrEnum`."""
    return one_of({str(member): member for member in members})


def list_of(read: Reader, most: int, kind: Callable[[Iterable[Any]], Any] = tuple) -> Reader:
    """A list of one may go without its brackets."""

    def read_all(name: str, value: Any) -> Any:
        items = value if isinstance(value, list) else [value]
        if len(items) > most:
            raise InputError("long_list", name=name, most=most)
        return kind(read(name, item) for item in items)

    return read_all


def table_text(table: Table) -> str:
    """Words that are given by language get a line for each, such as `title.ja = ...`."""
    lines = []
    for key, value in table.items():
        by_language = key in WORD_LIMITS and isinstance(value, dict)
        entries = {dotted(key, code): text for code, text in value.items()} if by_language else {key: value}
        lines += [f"{name} = {value_text(item)}\n" for name, item in entries.items()]
    return "".join(lines)


def value_text(value: Any) -> str:
    """A value as TOML on one line, however it nests."""
    import tomlkit  # here, to keep it out of the launch

    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {value_text(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    return str(tomlkit.item(value).as_string())
