"""Words that hold only under some rules: `{if nagashi.played = false}There is none.{end}`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nagashi.engine.ruleset import Ruleset
from nagashi.training.learn.conditions import Condition, parse_condition, unmet
from nagashi.training.present.talk import Slide

_CONDITIONAL = re.compile(r"\{if ([^{}]*)\}(.*?)(\{end\}|(?=\{if )|\Z)", re.DOTALL | re.IGNORECASE)


class Passage(NamedTuple):
    """A conditional one runs to `{end}`, the next `{if` or the text's end."""

    words: str
    written_conditions: str | None = None
    end: str = ""  # its `{end}`, if it has one

    def conditions(self) -> list[Condition]:
        written = self.written_conditions
        return [] if written is None else [parse_condition(each) for each in written.split(",")]


def passages(text: str) -> list[Passage]:
    """Plain and conditional ones by turns. The first and last are plain, and any may be empty."""
    found, start = [], 0
    for match in _CONDITIONAL.finditer(text):
        found += [Passage(text[start : match.start()]), Passage(match[2], match[1], match[3])]
        start = match.end()
    return [*found, Passage(text[start:])]


def joined(parts: Sequence[Passage]) -> str:
    text, unclosed = "", False
    for words, conditions, end in parts:
        if conditions is not None:
            text, unclosed = f"{text}{{if {conditions}}}{words}{end}", not end
        elif words:
            text, unclosed = text + "{end}" * unclosed + words, False
    return text


def holding(text: str, rules: Ruleset) -> str:
    """Without the passages whose conditions fail."""
    return "".join(part.words for part in passages(text) if not unmet(part.conditions(), rules))


def check_conditions(slide: Slide) -> None:
    """In every language, since a talk can change its language while it is given."""
    for words in (slide.caption, slide.notes, slide.ask, *slide.points, *slide.choices):
        for text in [words] if isinstance(words, str) else words.values():
            for passage in passages(text):
                passage.conditions()
