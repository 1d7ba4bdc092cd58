"""Words that hold only under some rules: `{if nagashi.played = false}There is none.{end}`."""

import re

from nagashi.engine.ruleset import Ruleset
from nagashi.training.learn.conditions import Condition, parse_condition
from nagashi.training.present.talk import Slide

_CONDITIONAL = re.compile(r"\{if ([^{}]*)\}(.*?)(?:\{end\}|(?=\{if )|\Z)", re.DOTALL | re.IGNORECASE)


def holding(text: str, rules: Ruleset) -> str:
    """Without the passages whose conditions fail. One runs to `{end}`, the next `{if` or the text's end."""

    def kept(passage: re.Match[str]) -> str:
        return passage[2] if all(each.holds(rules) for each in _conditions(passage)) else ""

    return _CONDITIONAL.sub(kept, text)


def check_conditions(slide: Slide) -> None:
    """In every language, since a talk can change its language while it is given."""
    for words in (slide.caption, slide.notes, slide.ask, *slide.points, *slide.choices):
        for text in [words] if isinstance(words, str) else words.values():
            for passage in _CONDITIONAL.finditer(text):
                _conditions(passage)


def _conditions(passage: re.Match[str]) -> list[Condition]:
    return [parse_condition(each) for each in passage[1].split(",")]
