"""One slide of a talk as the keys and values of a TOML table."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, fields, replace

from nagashi.engine.events import Action
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile
from nagashi.errors import InputError
from nagashi.files.base.moves import parse_action
from nagashi.files.base.toml_fields import (
    WORD_LIMITS,
    Reader,
    Table,
    list_of,
    member_of,
    one_of,
    read_flag,
    read_number,
    read_table,
    read_tile,
    read_tiles,
    read_words,
    respelt,
    spelling,
    typed_as,
)
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios.wish_fields import CALL_NAMES, as_typed, read_wind
from nagashi.training.compare.cases import MOST_COMPARED
from nagashi.training.learn.conditions import Condition, parse_condition
from nagashi.training.present.talk import (
    LETTERS,
    Hands,
    Part,
    Slide,
    SlideQuestion,
    SlideSubject,
    SubjectKind,
    move_text,
)
from nagashi.training.scenarios.builder import flips
from nagashi.training.scenarios.builder.wishes import winds
from nagashi.training.scenarios.scenario import Scenario, Words
from nagashi.training.scenarios.what_if import Change

MOST_FLIPS, MOST_REWOUND = 8, 99
MOST_POINTS, MOST_TILES, MOST_NEEDS = 6, 18, 8
LIMITS = WORD_LIMITS | {"notes": 1200, "points": 300, "ask": 200, "choices": 120}
TABLE_KEYS = ("seat", "hands", "what_if", "rewind", "instead", "show", "question", "compare", "subject")
FLIPS: dict[str, Any] = {
    "tenpai": flips.SetTenpai,
    "clean": flips.SetClean,
    "dead": flips.SetDead,
    "called": flips.CallDiscard,
    "not_called": flips.UncallDiscard,
    "discard": flips.ChangeDiscard,
    "own_call": flips.SetCalled,
    "riichi": flips.SetRiichi,
    "last_tile": flips.WinLastTile,
    "false_win": flips.WinFalsely,
    "last_hand": flips.LastHand,
    "add": flips.AddCounters,
}


def read_slide(value: Any, scenario_named: Callable[[str], Scenario], version: int) -> Slide:
    table = read_table("", typed_as(dict, "slide", value), ("scenario", *_READERS))
    if "scenario" not in table and ("title" not in table or table.keys() & TABLE_KEYS):
        raise InputError("key_missing", name="scenario")
    scenario = (
        scenario_named(typed_as(str, "scenario", table.pop("scenario"))) if "scenario" in table else None
    )
    slide = replace(Slide.of(scenario), **{key: _READERS[key](key, item) for key, item in table.items()})
    if scenario and version == 1 and "what_if" in table:
        slide = replace(
            slide, what_if=tuple(_as_in_format_1(slide.what_if, table["what_if"], scenario.rules))
        )
    if scenario and (slide.points or slide.tiles):
        raise InputError("talk_text_only", name="points" if slide.points else "tiles")
    if scenario and not replace(slide, what_if=()).winds <= set(winds(scenario.rules)):
        raise InputError("wish_no_north")
    if slide.answer is not None and slide.answer >= len(slide.choices):
        raise InputError("talk_answer", letter=LETTERS[slide.answer])
    return slide


def _as_in_format_1(changes: Sequence[Change], typed: Any, rules: Ruleset) -> Iterator[Change]:
    """It knew no penalties, so a riichi that was made noten was taken back."""
    for change, table in zip(changes, typed if isinstance(typed, list) else [typed], strict=True):
        rules = change if isinstance(change, Ruleset) else rules
        noten = isinstance(change, flips.SetTenpai) and not change.tenpai
        unsaid = noten and rules.penalty.possible and "foul" not in respelt("what_if", table)
        yield replace(change, foul=False) if unsaid else change


def slide_table(slide: Slide) -> Table:
    """Only what differs from the scenario's own words and the defaults."""
    written: Table = {
        "title": slide.title,
        "caption": slide.caption,
        "points": list(slide.points),
        "tiles": " ".join(map(str, slide.tiles)),
        "needs": [_condition_text(condition) for condition in slide.needs],
        "subject": slide.subject and _subject_text(slide.subject),
        "seat": as_typed(slide.seat),
        "hands": str(slide.hands),
        "what_if": list(_change_tables(slide)),
        "rewind": slide.rewind,
        "instead": [move_text(move) for move in slide.instead],
        "show": [str(part) for part in Part if part in slide.show],
        "question": str(slide.question),
        "compare": [ruleset_file.carried(rules) for rules in slide.compare],
        "ask": slide.ask,
        "choices": list(slide.choices),
        "answer": None if slide.answer is None else LETTERS[slide.answer],
        "notes": slide.notes,
    }
    default = Slide.of(slide.scenario)
    changed = {key: value for key, value in written.items() if getattr(slide, key) != getattr(default, key)}
    return changed if slide.scenario else {"title": slide.title} | changed


def _condition_text(condition: Condition) -> str:
    return f"{condition.option} {'=' if condition.equal else '!='} {str(condition.value).lower()}"


def _subject_text(subject: SlideSubject) -> str:
    return f"{as_typed(subject.wind)} {subject.kind} {subject.at or ''}".strip()


def _subject(name: str, value: Any) -> SlideSubject:
    match spelling(typed_as(str, name, value)).split("_"):
        case [wind, "hand" | "pond" | "tile" as kind]:
            return SlideSubject(read_wind(name, wind), SubjectKind(kind))
        case [wind, "tile", at] if at.isdecimal() and len(at) <= 2 and not re.search(r"-\s*\d", value):
            return SlideSubject(read_wind(name, wind), SubjectKind.TILE, int(at))
    raise InputError("talk_subject", value=value)


def _words(name: str, value: Any) -> Words:
    return read_words(name, value, LIMITS[name])


def _tiles(name: str, value: Any) -> tuple[Tile, ...]:
    if len(tiles := read_tiles(name, value)) > MOST_TILES:
        raise InputError("long_list", name=name, most=MOST_TILES)
    return tiles


def _count(name: str, value: Any) -> int:
    if not 0 <= read_number(name, value) <= MOST_REWOUND:
        raise InputError("wish_range", wish=name, value=value, low=0, high=MOST_REWOUND)
    return int(value)


def _move(name: str, value: Any) -> Action:
    wind, _, rest = typed_as(str, name, value).strip().partition(" ")
    try:
        return parse_action(f"{int(read_wind(name, wind))} {rest}")
    except InputError:
        raise InputError("talk_move", move=value) from None


def _change(name: str, value: Any) -> Change:
    table = read_table(name, value, ("flip", "rules", *_FLIP_READERS))
    if table.keys() == {"rules"}:
        return ruleset_file.read_carried(f"{name}.rules", table["rules"])
    flip = one_of(FLIPS)(f"{name}.flip", table.get("flip", ""))
    keys, needed = ["flip", *flip.__struct_fields__], [f.name for f in fields(flip) if f.required]
    table = read_table(name, table, keys, needed)
    change: Change = flip(**{k: _FLIP_READERS[k](f"{name}.{k}", v) for k, v in table.items() if k != "flip"})
    return change


def _change_tables(slide: Slide) -> Iterator[Table]:
    """`foul` is written wherever a format 1 file would be read otherwise without it."""
    rules = slide.scenario.rules if slide.scenario else None
    for change in slide.what_if:
        rules, table = change if isinstance(change, Ruleset) else rules, _change_table(change)
        if table.get("foul") and (table["tenpai"] or not (rules and rules.penalty.possible)):
            del table["foul"]
        yield table


def _change_table(change: Change) -> Table:
    if isinstance(change, Ruleset):
        return {"rules": ruleset_file.carried(change)}
    name = next(name for name, kind in FLIPS.items() if isinstance(change, kind))
    return {"flip": name} | {key: as_typed(item) for key, item in asdict(change).items() if item is not None}


_FLIP_READERS: dict[str, Reader] = {
    "wind": read_wind,
    "by": read_wind,
    "kind": one_of(CALL_NAMES),
    "tile": read_tile,
    "at": read_number,
    **dict.fromkeys(("tenpai", "foul", "called", "riichi", "clean", "dead"), read_flag),
    **dict.fromkeys(("honba", "sticks"), _count),
}
_READERS: dict[str, Reader] = {
    **dict.fromkeys(("title", "caption", "notes", "ask"), _words),
    "points": list_of(_words, MOST_POINTS),
    "tiles": _tiles,
    "choices": list_of(_words, len(LETTERS)),
    "answer": one_of({letter.lower(): number for number, letter in enumerate(LETTERS)}),
    "needs": list_of(lambda name, value: parse_condition(typed_as(str, name, value)), MOST_NEEDS),
    "subject": _subject,
    "seat": read_wind,
    "hands": member_of(Hands),
    "what_if": list_of(_change, MOST_FLIPS),
    "rewind": _count,
    "instead": list_of(_move, MOST_FLIPS),
    "show": list_of(member_of(Part), len(Part), frozenset),
    "question": member_of(SlideQuestion),
    "compare": list_of(ruleset_file.read_carried, MOST_COMPARED),
}
