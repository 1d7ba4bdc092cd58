"""Talk files. A bundled scenario is named, and any other travels inside the talk."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.editing import Original
from nagashi.files.base.toml_fields import (
    LANGUAGES,
    WORD_LIMITS,
    Table,
    read_flag,
    read_table,
    read_words,
    respelt,
    spelling,
    table_text,
    typed_as,
)
from nagashi.files.present.slide_fields import read_slide
from nagashi.files.present.talk_edits import TalkText
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.talk import Slide, Talk
from nagashi.training.present.venue import Venue
from nagashi.training.scenarios.scenario import Scenario, Words, in_language
from nagashi.work import Work, finish

FORMAT = Format(version=2, kilobytes=512)
MOST_SLIDES = 40
READY = ("nagashi-in-fifteen-minutes", "the-ordinary-draw", "penalties-and-disputes")
KEYS = ("format", "title", "chosen_rules", "slide", "scenario")


class Outline(NamedTuple):
    title: Words
    slides: list[Words]  # their own titles; one that takes its scenario's has none here


def ready_talks() -> list[Path]:
    return [paths.bundled("saves", "talks", f"{name}.toml") for name in READY]


def venue_of(rules: Ruleset) -> Venue:
    """A slide may borrow any bundled ruleset."""
    return Venue(rules, ruleset_file.bundled_rulesets())


def user_talks() -> list[Path]:
    return shelves.files_in(paths.user("talks"), ".toml")


def load_talk(path: Path) -> Talk:
    return finish(loading(path))


def loading(path: Path) -> Work[Talk]:
    """`load_talk` a hand at a time."""
    with disk.reading(path):
        document, carried = _document(path), {}
        for name, table in document.get("scenario", {}).items():
            with _within(path, f"[scenario.{name}]"):
                carried[spelling(name)] = yield from scenario_file.building(typed_as(dict, name, table), name)
            yield
        slides, version = [], document.get("format", FORMAT.version)
        for number, table in enumerate(document["slide"], 1):
            with _within(path, f"[[slide]] {number}"):
                slides.append(read_slide(table, partial(_scenario_named, carried), version))
            yield
        chosen_rules = read_flag("chosen_rules", document.get("chosen_rules", False))
        return Talk(_title(document, path), tuple(slides), chosen_rules)


def outline(path: Path) -> Outline:
    """A talk's title and size, read without playing its hands."""
    with disk.reading(path):
        document = _document(path)
        titles = (respelt("slide", table).get("title", "") for table in document["slide"])
        return Outline(_title(document, path), [read_words("title", title) for title in titles])


def unused_title(title: str) -> str:
    """With a number after it, if one of the user's talks has it already."""
    taken = {known for path in user_talks() for known in shelves.titles(path, FORMAT)}
    numbered = (title[: WORD_LIMITS["title"] - len(f" ({n})")] + f" ({n})" for n in count(2))
    return next(each for each in chain([title[: WORD_LIMITS["title"]]], numbered) if each not in taken)


def with_slide(talk: Talk, index: int, slide: Slide) -> Talk:
    if len(talk.slides) >= MOST_SLIDES:
        raise InputError("talk_full", most=MOST_SLIDES)
    return replace(talk, slides=(*talk.slides[:index], slide, *talk.slides[index:]))


def save_text(talk: Talk, text: str) -> Original:
    """Write a new file in the user's folder."""
    path = shelves.titled_path(paths.user("talks"), "talk", in_language(talk.title, LANGUAGES[0]), ".toml")
    FORMAT.write(path, text.encode())
    return Original(path, text.encode())


def adopt(path: Path, replacing: Path | None = None) -> Path:
    load_talk(path)
    return shelves.adopt(path, paths.user("talks"), FORMAT.size_limit, ready_talks(), replacing)


def talk_text(talk: Talk) -> str:
    head = table_text({"format": FORMAT.version, "title": talk.title, "slide": []})
    return edited_text(head, Talk(talk.title), talk)


def edited_text(text: str, before: Talk, after: Talk) -> str:
    """`text` is that of `before`. All that did not change stays as it was typed."""
    parts = TalkText.split(text, _bundled_name)
    parts.change(before, after)
    text = str(parts)
    _checked(FORMAT.parse_toml(text))  # what could not be opened again is never written
    return text


def _document(path: Path) -> Table:
    return _checked(FORMAT.read_toml(path))


def _checked(table: Table) -> Table:
    document = read_table("", ruleset_file.with_format_handed_down(table), KEYS)
    if not isinstance(document.get("slide"), list) or len(document["slide"]) > MOST_SLIDES:
        raise InputError("talk_slides", most=MOST_SLIDES)
    if len(respelt("scenario", document.get("scenario", {}))) > MOST_SLIDES:
        raise InputError("long_list", name="scenario", most=MOST_SLIDES)
    return document


def _title(document: Table, path: Path) -> Words:
    return read_words("title", document.get("title", path.stem[: WORD_LIMITS["title"]]))


@contextmanager
def _within(path: Path, table: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.file = f"{path.name} {table}"
        raise


@cache
def _bundled_paths() -> dict[str, Path]:
    """By name, without the number that gives the teaching order."""
    return {path.stem.partition("-")[2]: path for path in scenario_file.bundled_scenarios()}


@cache
def _bundled(name: str) -> Scenario:
    return scenario_file.load_scenario(_bundled_paths()[name])


@cache
def _bundled_titles() -> dict[str, Any]:
    return {name: scenario_file.FORMAT.read_toml(path)["title"] for name, path in _bundled_paths().items()}


def _bundled_name(scenario: Scenario) -> str | None:
    namesakes = (name for name, title in _bundled_titles().items() if title == scenario.title)
    return next((name for name in namesakes if _bundled(name) == scenario), None)


def _scenario_named(carried: dict[str, Scenario], name: str) -> Scenario:
    if spelling(name) in carried:
        return carried[spelling(name)]
    if spelling(name, "-") not in _bundled_paths():
        raise InputError("talk_scenario", name=name)
    return _bundled(spelling(name, "-"))
