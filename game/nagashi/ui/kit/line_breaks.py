"""Where a line may end: after a space, or between Japanese phrases."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain

_KANA = re.compile("[ぁ-ヺ]")
# No line ends with an opening mark or starts with a closing one.
_OPENING, _CLOSING = "「『（【", "、。，．・：！？」』）】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々"
# A word in kanji or katakana, a number with its counter and a polite ending each read better whole.
_COUNTER, _ENDING = (
    "本場|[点枚本翻符局人回巡位問件卓萬筒索]目?",
    "ま(?:す|せん|した|しょう)|です|でした|ください",
)
_SPLIT_BY_BUDOUX = "捨て牌|喰い替え|数え役満|そのため|ずつ|明るい|しくみ|切り替|当てはま"
# BudouX also starts phrases inside 点数記録表, 3巡目, 1〜4, 1枚ずつ, このルール, あと1枚, として and による,
# and between a word and its reading.
_JOINED = re.compile(
    "(?<=[0-9一-龯々])[一-龯〜]|ずつ|(?<=[こそど]の)[ァ-ヺ一-龯]|(?<=あと)[0-9]"
    "|(?<=と)して|(?<=に)(?:よ[るっり]|つき)|（[ァ-ヺー]+）"
)
# These lean on the phrase that follows.
_DETERMINER = re.compile("(?:^|[、。「（])(?:[こそあど]の|あと|もう|うち|次の|前の|ほかの|別の|同じ)$")
_SHORT_BRACKET = re.compile("（[^（）]{1,10}）|「[^「」]{1,10}」")
_PATH_PART = re.compile(r"[^-/\\]*[-/\\]|[^-/\\]+")
_STEM = rf"[^\s\u3000-\uffff]+(?:{_COUNTER})?|[ァ-ヺー]+|[가-힣]+|[一-龯]{{2,4}}|{_ENDING}"
_WORD = re.compile(rf"[{_OPENING}]*(?:{_SPLIT_BY_BUDOUX}|{_STEM}|\S)[{_CLOSING}]* *|\s+")


def pieces(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """What stays on one line: a short bracket, or else a phrase, a word, and so on down to letters."""
    for phrases in _runs(paragraph):
        if len(phrases) > 1 and fits(run := "".join(chain(*phrases))):
            yield run
        else:
            for words in phrases:
                yield from _phrase_pieces(words, fits)


def _phrase_pieces(words: list[str], fits: Callable[[str], bool]) -> Iterator[str]:
    if len(words) > 1 and fits(phrase := "".join(words)):
        yield phrase
    else:
        for word in words:
            for part in [word] if fits(word) else _PATH_PART.findall(word):
                yield from [part] if fits(part) else part


@lru_cache(maxsize=1024)
def _runs(paragraph: str) -> list[list[list[str]]]:
    """The phrases, with those together that share a short bracket, or a determiner and its noun."""
    inside = {
        at
        for bracket in _SHORT_BRACKET.finditer(paragraph)
        for at in range(bracket.start() + 1, bracket.end())
    }
    runs: list[list[list[str]]] = []
    offset, previous = 0, ""
    for words in _phrases(paragraph):
        if offset not in inside and not _DETERMINER.search(previous):
            runs.append([])
        runs[-1].append(words)
        previous = "".join(words)
        offset += len(previous)
    return runs


def _phrases(paragraph: str) -> list[list[str]]:
    if not _KANA.search(paragraph):
        return [[word] for word in _WORD.findall(paragraph)]
    starts, offset = set(), 0
    for phrase in _parser()(paragraph):
        if not offset or not _JOINED.match(paragraph, offset):
            starts.add(offset)
        offset += len(phrase)
    phrases: list[list[str]] = []
    for word in _WORD.finditer(paragraph):
        if word.start() in starts or paragraph[word.start() - 1] in " \u3000、。・：":
            phrases.append([])
        phrases[-1].append(word[0])
    return phrases


@cache
def _parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
