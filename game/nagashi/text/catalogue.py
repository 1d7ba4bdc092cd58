"""Whole sentences by key, from the TOML files under assets/text/LANGUAGE/.

An entry is a string, or a table of forms: `you` (about the player alone), `zero`, `one` and `other`.
The English that bundled data files carry is translated phrase by phrase, under LANGUAGE/phrases/.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import tomli  # tomllib compiled, which reads the catalogue in a third of the time

from nagashi.files.base import paths

FORMS = ("you", "zero", "one", "other")
_QUOTED_BLANKS = ("rules", "base", "cite")  # filled from ruleset files
_NAME_BLANKS = ("rules", "base", "usual", "file", "folder", "path")  # which a user may have named
Entry = dict[str, str]

_language = "en"
_watched_name = ""
_naming: deque[tuple[str, str]] = deque(maxlen=128)  # the latest sentences with such a name, and that name


def languages() -> list[str]:
    return sorted(path.name for path in paths.bundled("assets", "text").iterdir() if path.is_dir())


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@cache
def entries(code: str) -> dict[str, Entry]:
    files = sorted(paths.bundled("assets", "text", code).glob("*.toml"))
    return {key: entry for file in files for key, entry in _walk(tomli.loads(file.read_text("utf-8")), "")}


@cache
def phrases(code: str) -> dict[str, str]:
    files = paths.bundled("assets", "text", code).glob("phrases/*.toml")
    return dict(pair for file in files for pair in tomli.loads(file.read_text("utf-8")).items())


def translated(phrase: str) -> str:
    """A ruleset's name, summary, cite or note. What a user wrote has no translation, and stays as typed."""
    return phrases(_language).get(phrase, phrase)


def has(key: str) -> bool:
    return key in entries(_language)


@contextmanager
def speaking_of(name: str) -> Iterator[None]:
    """Meanwhile, a sentence that addresses the player gives way to its twin under `onlooker`."""
    global _watched_name
    _watched_name = name
    try:
        yield
    finally:
        _watched_name = ""


def say(key: str, /, *, you: bool = False, **details: object) -> str:
    """The entry with its blanks filled. `you` and the detail `count` choose among its forms."""
    if _watched_name and has(f"onlooker.{key}"):
        key, details = f"onlooker.{key}", {**details, "name": _watched_name}
    entry = entries(_language)[key]
    template = entry["other"] if len(entry) == 1 else _form(entry, you, details.get("count"))
    blanks = {name: _worded(name, value) for name, value in details.items()}
    sentence = template.format_map(blanks)
    for name in (str(blanks[blank]) for blank in _NAME_BLANKS if blank in blanks):
        if name != sentence and (sentence, name) not in _naming:
            _naming.append((sentence, name))
    return sentence


def names_in(text: str) -> list[str]:
    """The names of rulesets and files that `say` has put into this text."""
    return [name for sentence, name in tuple(_naming) if sentence in text]


def reworded(text: str, written_in: str) -> str:
    """An entry without blanks that was said in another language, in the current one."""
    if written_in == _language:
        return text
    return next((say(key) for key, entry in entries(written_in).items() if entry == {"other": text}), text)


def points(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def signed(amount: int) -> str:
    return f"+{points(amount)}" if amount > 0 else points(amount)


def _form(entry: Entry, you: bool, count: object) -> str:
    wanted = zip(FORMS, (you, count == 0, count == 1, True), strict=True)
    return next(entry[form] for form, fits in wanted if fits and form in entry)


def _worded(blank: str, value: object) -> object:
    if type(value) is int:
        return points(value)
    return translated(value) if blank in _QUOTED_BLANKS and isinstance(value, str) else value


def _walk(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
    for name, value in table.items():
        if isinstance(value, str):
            yield prefix + name, {"other": value}
        elif "other" in value and value.keys() <= set(FORMS):
            yield prefix + name, value
        else:
            yield from _walk(value, f"{prefix}{name}.")
