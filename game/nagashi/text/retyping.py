"""Editing a title or a caption in a one-line text box, which shows only one of its languages."""

import unicodedata

from nagashi.text.catalogue import language
from nagashi.text.present import in_our_language
from nagashi.text.typed_text import is_shown
from nagashi.training.scenarios.scenario import Words


def on_one_line(words: Words) -> str:
    return in_our_language(words).replace("\n", " ").replace("\t", " ")


def retyped(words: Words, typed: str, limit: int) -> Words:
    """The words after an edit. Other languages stay, as do unseen characters outside the change."""
    typed = "".join(char for char in typed if unicodedata.category(char) not in ("Cc", "Cs"))  # as pasted
    was, now = _letters(in_our_language(words)), _letters(typed)
    shown = [[on_one_line(letter[0]) for letter in letters] for letters in (was, now)]
    start = _alike(*shown)
    end = _alike(*(letters[start:][::-1] for letters in shown))
    text = "".join([*was[:start], *now[start : len(now) - end], *was[len(was) - end :]])[:limit]
    return words | {language(): text} if isinstance(words, dict) else text


def _alike(first: list[str], second: list[str]) -> int:
    """How many letters they start with in common."""
    differing = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differing, min(len(first), len(second)))


def _letters(text: str) -> list[str]:
    """The text's letters, each with the unseen codes that follow it."""
    letters: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        if letters and not (is_shown(char) or char.isspace()):
            letters[-1] += char
        else:
            letters.append(char)
    return letters
