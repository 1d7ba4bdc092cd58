"""Our own files, in TOML or JSON: each has a version, which is looked at first, and a limit to its size."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.base.toml_fields import Table, spelling

T = TypeVar("T")
DEEPEST = 24
MOST_BITS = 128
# tomllib takes minutes and gigabytes over a key of thousands of dotted parts, so it must not meet one.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST}}}", re.MULTILINE)
# What people type where TOML wants something else: each message, and the sign of it in the faulty line.
_TYPING_MISTAKES = {
    "toml_truth": r"""(?i)^[^"']*=\s*(?!(?-i:true|false)\b)(true|false|yes|no)\s*(#|$)""",
    "toml_lookalike": r"""^[^"'#]*[“”‘’＂＝，［］「」\u00a0\u3000]""",
    "toml_thousands": r"^[^=]*=\s*\d+,\d{3}\b",
    "toml_unquoted": r"^[^=]*=\s*(?!(true|false)\b)[^\W\d]",
}


class Format(Struct, frozen=True):
    version: int
    kilobytes: int

    @property
    def size_limit(self) -> int:
        return self.kilobytes * 1024

    def read_toml(self, path: Path) -> Table:
        return self.parse_toml(disk.read_text(path, self.size_limit))

    def parse_toml(self, text: str) -> Table:
        if _DEEP_KEY.search(text):
            raise InputError("too_deep")
        try:
            document = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise _typing_mistake(text, error) from error
        except ValueError as error:
            raise InputError("long_number") from error
        _check_bounds(document)
        self.check_table(document)
        return document

    def read_json(self, path: Path, shape: type[T], damaged: str, kind: str | None = None) -> T:
        """`damaged` is the key of the message for a fault. Only a save states its `kind`."""
        try:
            document = msgspec.json.decode(disk.read_text(path, self.size_limit), type=Table)
            if kind and document.get("kind") != kind:
                raise InputError("not_a_save")
            _check_bounds(document)
            check_version(document.get("format", self.version), self.version)
            return msgspec.convert(document, shape, str_keys=True)
        except msgspec.DecodeError as error:
            raise InputError(damaged, cause=error) from error

    def check_table(self, document: Table) -> None:
        """A file that states none is taken to have ours."""
        check_version(stated_version(document, self.version), self.version)

    def write(self, path: Path, data: bytes) -> None:
        """Write a file, unless it would be too large to open again."""
        if len(data) > self.size_limit:
            raise InputError("too_large_to_write", path=str(path), kilobytes=self.kilobytes)
        disk.write_atomically(path, data)


def stated_version(document: Table, otherwise: object) -> object:
    return next((value for key, value in document.items() if spelling(key) == "format"), otherwise)


def check_version(stated: object, ours: int) -> None:
    if type(stated) is not int or stated < 1:
        raise InputError("format_value", version=ours)
    if stated > ours:
        raise InputError("newer_format", version=stated)


def _typing_mistake(text: str, error: tomllib.TOMLDecodeError) -> InputError:
    place = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n")
    number = int(place[1]) if place else len(lines)
    for key, sign in _TYPING_MISTAKES.items():
        if re.search(sign, lines[number - 1]):
            return InputError(key, line=number)
    return InputError("not_toml", cause=error)


def _check_bounds(value: Any, depth: int = 0) -> None:
    """Python cannot print a value beyond these, not even in a message about it."""
    if depth > DEEPEST:
        raise InputError("too_deep")
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        raise InputError("long_number")
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_bounds(item, depth + 1)
