"""Nothing is missing from any language, or from the font."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from nagashi.text import catalogue
from nagashi.ui.kit import fonts

ROOT = Path(__file__).resolve().parents[2]
SOURCES = sorted((ROOT / "game").rglob("*.py"))
LANGUAGES = catalogue.languages()
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
# Each is filled along with its twin.
CAPITALISED = {name: name.lower() for name in ("Who", "Other", "Caller", "Best", "Rival")}


def blanks(entry):
    names = {name for form in entry.values() for _, name, _, _ in Formatter().parse(form) if name}
    return {CAPITALISED.get(name, name) for name in names}


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def literals(node):
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) else []


def test_the_game_is_in_english_and_japanese():
    assert LANGUAGES == ["en", "ja"]


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_both_languages_have_the_same_keys(code):
    assert sorted(catalogue.entries("en").keys() ^ catalogue.entries(code).keys()) == []


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_uses_no_blank_that_the_english_lacks(code):
    english = catalogue.entries("en")
    strays = {
        key: stray
        for key, entry in catalogue.entries(code).items()
        if key in english and (stray := blanks(entry) - blanks(english[key]))
    }
    assert strays == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_key_is_in_two_files(code):
    keys = Counter(
        key
        for file in (ROOT / "assets" / "text" / code).glob("*.toml")
        for key, _ in catalogue._walk(tomllib.loads(file.read_text("utf-8")), "")
    )
    assert keys.keys() == catalogue.entries(code).keys()
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_in_the_source_has_an_entry():
    prefixes = {"say": "", "InputError": "error."}
    used = {
        prefixes[node.func.id] + key
        for file in SOURCES
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in prefixes and node.args
        for key in literals(node.args[0])
    }
    assert {"button.back", "error.notation"} <= used
    assert sorted(used - catalogue.entries("en").keys()) == []


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_character(bold):
    with Path(fonts.font_path(fonts.MAIN, bold)).open("rb") as file:
        known = set(map(chr, TTFont(file, lazy=True).getBestCmap())) | {"\n"}
    missing = {}
    for folder in ("assets", "rules", "saves"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".toml", ".json"):
                text = path.read_text("utf-8")
                shown = "".join(strings(tomllib.loads(text))) if path.suffix == ".toml" else text
                missing |= dict.fromkeys(set(shown) - known, path.name)
    assert missing == {}


@pytest.mark.parametrize("stray", ["[a-zA-Z}]'", "tiles? from tenpai"])
def test_english_has_curly_apostrophes_and_counts_steps_from_tenpai(stray):
    files = [*(ROOT / "assets" / "text" / "en").glob("*.toml"), *(ROOT / "saves").rglob("*.toml")]
    texts = (text for file in files for text in strings(tomllib.loads(file.read_text("utf-8"))))
    assert [text for text in texts if re.search(stray, text)] == []
