"""Changing a file that someone may have typed, and leaving alone all that they did not change.

An editor states its change as two tables: what it would have written before, and what it would write now.
Only the difference reaches the file. tomlkit is imported on first use, to keep it out of the launch.
"""

import codecs
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from functools import partial
from operator import setitem
from pathlib import Path
from typing import Any

from msgspec import Struct

from nagashi.errors import InputError
from nagashi.files.base import disk, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.toml_fields import WORD_LIMITS, Table, spelling, value_text

UNKNOWN = object()  # in `before`: whatever the file has under this key is to be replaced whole
_STRING = r'''"""(?:[^\\]|\\[\s\S])*?"{3,5}|'{3}[\s\S]*?'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*\''''
_TOKEN = re.compile(rf"{_STRING}|(?P<comment>#.*)|(?P<heading>^[ \t]*\[)", re.MULTILINE)


class Original(Struct, frozen=True):
    """A file as an editor found it, or last left it."""

    path: Path
    data: bytes

    @classmethod
    def read(cls, path: Path, form: Format) -> "Original":
        with disk.reading(path):
            original = cls(path, disk.read_bytes(path, form.size_limit))
            form.parse_toml(original.text)
        return original

    @property
    def text(self) -> str:
        return self.data.decode("utf-8-sig").replace("\r\n", "\n")

    @property
    def is_current(self) -> bool:
        """False once something else has changed, moved or deleted the file."""
        with suppress(OSError, InputError):
            return disk.read_bytes(self.path, len(self.data)) == self.data
        return False

    def replaced(self, text: str, form: Format, keep: bool = True) -> "Original":
        """Write `text` with the file's own line endings. `keep` first puts a copy among the replaced."""
        if not self.is_current:
            raise InputError("changed_elsewhere", path=str(self.path))
        mark = codecs.BOM_UTF8 if self.data.startswith(codecs.BOM_UTF8) else b""
        data = mark + (text.replace("\n", "\r\n") if b"\r\n" in self.data else text).encode()
        if data != self.data:
            if keep:
                shelves.keep_replaced(self.path)
            form.write(self.path, data)
        return Original(self.path, data)


def edited(text: str, before: Table, after: Table, inside: str | None = None) -> str:
    """With `inside`, the text is one table of that array, and the change is to that table.

    The line of a comment that loses its place is kept at the end, commented out.
    """
    import tomlkit

    def table_of(document: Any) -> Any:
        return document[key_in(document, inside)][0] if inside else document

    wanted = tomllib.loads(text)
    _apply(table_of(wanted), before, after)
    if wanted == tomllib.loads(text):
        return text
    body = text.rstrip("\n") + "\n" if text else ""
    # tomlkit cannot add to every mixture of dotted keys and headings. Then the layout gives way.
    result = None
    with suppress(tomlkit.exceptions.TOMLKitError, ValueError):
        document = tomlkit.parse(body)
        _apply(table_of(document), before, after, partial(_put, top=document))
        if tomllib.loads(document.as_string()) == wanted:
            result = document.as_string()
    result = tomlkit.dumps(wanted) if result is None else result
    return result + "".join(_lost_comments(text, result)) + text[len(body) :]


def sections(text: str) -> list[str]:
    """What comes before the first heading, and then each table with the comments that stand just above it."""
    cuts = [0]
    comments: dict[int, int] = {}  # for the line after a run of comments, where the run starts
    for token in _TOKEN.finditer(text):
        start = text.rfind("\n", 0, token.start()) + 1
        if token["comment"] and not text[start : token.start()].strip():
            comments[token.end() + 1] = comments.get(start, start)
        elif token["heading"]:
            cuts.append(comments.get(start, start))
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def key_in(table: MutableMapping[str, Any], key: str) -> str:
    """The key as this table spells it."""
    return next((typed for typed in table if spelling(typed) == spelling(key)), key)


def _apply(table: Any, before: Table, after: Table, put: Callable[[Any, str, Any], None] = setitem) -> None:
    for key in before | after:
        typed, old, new = key_in(table, key), before.get(key, {}), after.get(key)
        if key not in after:
            if typed in table:
                del table[typed]
        elif key in before and old == new:
            continue
        elif all(isinstance(value, dict) for value in (old, new, table.get(typed))):
            _apply(table[typed], old, after[key], put)
        elif table.get(typed) != new:
            put(table, typed, new)


def _put(table: Any, key: str, value: Any, top: Any) -> None:
    """Set a key, in the layout of the files that we write whole."""
    import tomlkit

    new_table = isinstance(value, dict) and key not in table
    if new_table and key in WORD_LIMITS:
        for code, words in value.items():
            table.append(tomlkit.key([key, code]), words)
    elif new_table and table is top:
        table[key] = tomlkit.table()
        for name, item in value.items():
            _put(table[key], name, item, top)
    elif isinstance(value, str) and "\n" in value:
        quoted = tomlkit.string(value, multiline=True).as_string()
        table[key] = tomlkit.value(f'"""\n{quoted[3:]}')
    else:
        table[key] = tomlkit.value(value_text(value))


def _lost_comments(old: str, new: str) -> Iterator[str]:
    left = Counter(token["comment"] for token in _TOKEN.finditer(new))
    for token in _TOKEN.finditer(old):
        left[token["comment"]] -= 1
        if token["comment"] and left[token["comment"]] < 0:
            line = old[old.rfind("\n", 0, token.start()) + 1 : token.end()].strip()
            yield f"{line}\n" if line.startswith("#") else f"# {line}\n"
