"""The terms of art: their entries, and where a text mentions them."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from nagashi.engine.tiles import Tile, parse_tiles
from nagashi.files.base import paths
from nagashi.text.catalogue import entries, language, languages, names_in, say
from nagashi.text.seating import watched_names
from nagashi.training.any_hand.entered import EnteredHand, WinFacts, read_line

# Anywhere but inside a word. Japanese has no spaces, so there only a run of katakana is known to be one.
_EDGE = re.compile("(?!(?<=[a-zA-Z])[a-zA-Z]|(?<=[ァ-ヺー])[ァ-ヺー])")
_AS_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LONG_VOWEL = re.compile(r"(?<=o)[ou]+|(?<=u)u+|(?<=i)i+")
_BONUS_TERMS = {"north": "north_extraction"}


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    group: str
    tiles: str = ""
    marked: tuple[int, ...] = ()
    sticks: tuple[int, ...] = ()
    hand: str = ""  # only a yaku has one, in place of tiles
    facts: WinFacts = WinFacts()
    doubled: str = ""

    @property
    def is_yaku(self) -> bool:
        return bool(self.hand)

    @property
    def is_yakuman(self) -> bool:
        return self.group == "yakuman_hands"

    @property
    def example(self) -> EnteredHand:
        return read_line(self.hand, self.facts)

    def key(self, part: str) -> str:
        return f"yaku.{self.id}" if self.is_yaku and part == "name" else f"glossary.term.{self.id}.{part}"

    def say(self, part: str) -> str:
        """Its name, also, about or example."""
        return say(self.key(part))

    @property
    def sets(self) -> list[list[Tile | None]]:
        """The example's tiles, in the groups that stand apart. None is face down."""
        return [
            [tile for run in re.split("(#)", part) for tile in ((None,) if run == "#" else parse_tiles(run))]
            for part in self.tiles.split("|")
        ]


class Mention(NamedTuple):
    term: Term
    start: int
    end: int


@cache
def terms() -> tuple[Term, ...]:
    groups = tomllib.loads(paths.bundled("assets", "glossary.toml").read_text("utf-8"))
    return tuple(
        msgspec.convert({"id": name, "group": group, **example}, Term)
        for group, examples in groups.items()
        for name, example in examples.items()
    )


def yaku_term(yaku: str) -> Term:
    """The entry for a line of a win's value, which is a yaku or a kind of dora."""
    return next(term for term in terms() if term.id == _BONUS_TERMS.get(yaku, yaku))


def mentions(text: str) -> tuple[Mention, ...]:
    """The first mention of each term, in reading order. A term within a name that a user gave is none."""
    names = (*names_in(text), *(name for name in watched_names() if name and name in text))
    return _mentions(text, language(), names)


def search(query: str) -> list[Term]:
    """The terms that have this in a name, or that it mentions, in any language."""
    if not query.strip():
        return list(terms())  # without loading every language
    named = {mention.term for code in languages() for mention in _mentions(query, code)}
    return [term for term in terms() if term in named or _folded(query) in _names(term)]


@lru_cache(maxsize=2048)
def _mentions(text: str, code: str, names: tuple[str, ...] = ()) -> tuple[Mention, ...]:
    named = [match.span() for name in names for match in re.finditer(re.escape(name), text)]
    # Lower-case patterns are several times as quick as ones that ignore case. "İ" would become two letters.
    lowered = text.replace("İ", "I").lower()
    found = [
        Mention(term, *match.span())
        for term, words in _patterns(code)
        for match in words.finditer(lowered)
        if _EDGE.match(text, match.start()) and _EDGE.match(text, match.end())
        if not any(start <= match.start() and match.end() <= end for start, end in named)
    ]
    first: dict[Term, Mention] = {}
    reached = 0
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if mention.start >= reached:
            first.setdefault(mention.term, mention)
            reached = mention.end
    return tuple(first.values())


@cache
def _patterns(code: str) -> list[tuple[Term, re.Pattern[str]]]:
    return [(term, re.compile(_written(term, "words", code))) for term in terms()]


def best_match(query: str, found: list[Term]) -> Term | None:
    """The term that the query names in full, if there is one."""
    whole = {m.term for code in languages() for m in _mentions(query, code) if m.end - m.start == len(query)}
    names = re.compile(rf"(?:^|[\n·・,(]){re.escape(_folded(query))}(?:$|[\n·・,()])")
    return next((term for term in found if term in whole or names.search(_names(term))), None)


@cache
def _names(term: Term) -> str:
    return "\n".join(_folded(_written(term, part, code)) for code in languages() for part in ("name", "also"))


def _written(term: Term, part: str, code: str) -> str:
    return entries(code)[term.key(part)]["other"]


def _folded(text: str) -> str:
    """Without what nobody types with care: case, long vowels, spacing, width and the kind of kana."""
    plain = unicodedata.normalize("NFKD", text.strip().casefold()).replace("\N{COMBINING MACRON}", "")
    return _LONG_VOWEL.sub("", re.sub(r"[\s'’ー-]", "", plain)).translate(_AS_KATAKANA)
