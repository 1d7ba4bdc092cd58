"""Lesson files. Their words are in the catalogues; docs/lesson-files.md describes the format."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from nagashi.engine import options
from nagashi.engine.events import Move
from nagashi.engine.hand_value import BONUSES, YAKU
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.tiles import parse_tiles
from nagashi.errors import InputError
from nagashi.files.base import disk, paths
from nagashi.files.base.documents import Format
from nagashi.files.base.toml_fields import member_of, read_table
from nagashi.files.scenarios.wish_fields import READERS, read_wind, read_wishes
from nagashi.training.learn.conditions import parse_condition
from nagashi.training.learn.lesson import Chapter, Chart, Cue, Lesson, LessonAim, LessonHand, TablePart
from nagashi.training.learn.progress import Concept
from nagashi.training.learn.questions import Ask

FORMAT = Format(version=1, kilobytes=32)
_read_goal = member_of((*LessonAim, *Move))
_read_yaku = member_of(name for name in YAKU if name not in BONUSES)


class _Cue(Struct, forbid_unknown_fields=True):
    name: str = ""
    do: str | None = None
    tile: str = ""
    repeat: bool = False
    ask: Ask | None = None
    of: str | None = None
    watch: tuple[Topic, ...] = ()
    tiles: str = ""
    examples: tuple[str, ...] = ()
    sets: bool = False
    rules: tuple[str, ...] = ()
    chances: bool = False
    yaku: tuple[str, ...] = ()
    chart: Chart | None = None
    reveals: tuple[TablePart, ...] = ()
    when: tuple[str, ...] = ()
    concept: Concept | None = None


class _Hand(Struct, forbid_unknown_fields=True):
    seat: str
    cues: Annotated[list[_Cue], Meta(min_length=1)]
    table: dict[str, Any] | None = None
    seed: int = 0
    under: tuple[str, ...] = ()
    turn: Annotated[int, Meta(ge=1)] | None = None
    when: tuple[str, ...] = ()


class _File(Struct, forbid_unknown_fields=True):
    format: int
    chapter: Chapter
    hand: Annotated[list[_Hand], Meta(min_length=1)]
    concept: Concept | None = None
    needs: tuple[str, ...] = ()
    standard: bool = False
    rules: tuple[str, ...] = ()


@cache
def bundled_lessons() -> tuple[Lesson, ...]:
    """In the order of the course."""
    lessons = map(load_lesson, sorted(paths.bundled("assets", "lessons").glob("*/*.toml")))
    return tuple(sorted(lessons, key=lambda lesson: get_args(Chapter).index(lesson.chapter)))


def load_lesson(path: Path) -> Lesson:
    """The id is the file's name without its number."""
    with disk.reading(path):
        try:
            file = msgspec.convert(FORMAT.read_toml(path), _File)
        except msgspec.ValidationError as error:
            raise InputError("lesson_invalid", cause=error) from error
        hands: list[LessonHand] = []
        for hand in file.hand:
            hands.append(_hand(hand, hands[-1] if hands else None))
        needs = tuple(map(parse_condition, file.needs))
        lesson_id = path.stem.lstrip("0123456789-")
        return Lesson(
            lesson_id, file.chapter, file.concept, tuple(hands), needs, _options(file.rules), file.standard
        )


def _hand(hand: _Hand, previous: LessonHand | None) -> LessonHand:
    seat = read_wind("seat", hand.seat)
    if hand.table is not None:
        wishes, seed = read_wishes(read_table("table", hand.table, READERS), seat), hand.seed
    elif previous:
        wishes, seed = previous.wishes, previous.seed
    else:
        raise InputError("lesson_no_table")
    under, when = (tuple(map(parse_condition, texts)) for texts in (hand.under, hand.when))
    return LessonHand(seat, wishes, seed, tuple(map(_cue, hand.cues)), under, hand.turn, when)


def _cue(cue: _Cue) -> Cue:
    tasks, tile = sum(map(bool, (cue.do, cue.ask, cue.watch))), parse_tiles(cue.tile)
    if tasks > 1 or len(tile) > 1 or not (cue.name or cue.ask or cue.watch):
        raise InputError("lesson_cue", name=cue.name)
    return Cue(
        name=cue.name,
        do=None if cue.do is None else _read_goal("do", cue.do),
        tile=tile[0] if tile else None,
        repeat=cue.repeat,
        ask=cue.ask,
        of=None if cue.of is None else read_wind("of", cue.of),
        watch=cue.watch,
        tiles=parse_tiles(cue.tiles),
        examples=tuple(map(parse_tiles, cue.examples)),
        sets=cue.sets,
        rules=_options(cue.rules),
        chances=cue.chances,
        yaku=tuple(_read_yaku("yaku", name) for name in cue.yaku),
        chart=cue.chart,
        reveals=cue.reveals,
        when=tuple(map(parse_condition, cue.when)),
        concept=cue.concept,
    )


def _options(keys: tuple[str, ...]) -> tuple[str, ...]:
    for key in keys:
        options.check_key(key)
    return keys
