"""One slide of a talk as the keys and values of a TOML table."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict, fields, replace

from nagashi.engine.events import Action
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base.moves import parse_action
from nagashi.files.base.toml_fields import (
    Reader,
    Table,
    list_of,
    one_of,
    read_flag,
    read_number,
    read_table,
    read_tile,
    read_words,
    typed_as,
)
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios.wish_fields import CALLS, as_typed, read_wind
from nagashi.training.present.talk import Hands, Part, Slide, SlideQuestion, move_text
from nagashi.training.scenarios.builder import flips
from nagashi.training.scenarios.builder.wishes import winds
from nagashi.training.scenarios.scenario import Scenario
from nagashi.training.scenarios.what_if import Change

MOST_COMPARED, MOST_FLIPS, MOST_REWOUND = 3, 8, 99
FLIPS: dict[str, Any] = {
    "tenpai": flips.SetTenpai,
    "clean": flips.SetClean,
    "dead": flips.SetDead,
    "called": flips.CallDiscard,
    "not_called": flips.UncallDiscard,
    "discard": flips.ChangeDiscard,
    "add": flips.AddCounters,
}


def read_slide(value: Any, scenario_named: Callable[[str], Scenario]) -> Slide:
    table = read_table("", typed_as(dict, "slide", value), ("scenario", *_READERS), ["scenario"])
    slide = Slide.of(scenario_named(typed_as(str, "scenario", table.pop("scenario"))))
    slide = replace(slide, **{key: _READERS[key](key, item) for key, item in table.items()})
    if not {slide.seat, *(move.seat for move in slide.instead)} <= set(winds(slide.scenario.rules)):
        raise InputError("wish_no_north")
    return slide


def slide_table(slide: Slide) -> Table:
    """Only what differs from the scenario's own words and the defaults."""
    written: Table = {
        "title": slide.title,
        "caption": slide.caption,
        "seat": as_typed(slide.seat),
        "hands": str(slide.hands),
        "what_if": [_change_table(change) for change in slide.what_if],
        "rewind": slide.rewind,
        "instead": [move_text(move) for move in slide.instead],
        "show": [str(part) for part in Part if part in slide.show],
        "question": str(slide.question),
        "compare": [ruleset_file.carried(rules) for rules in slide.compare],
    }
    default = Slide.of(slide.scenario)
    return {key: value for key, value in written.items() if getattr(slide, key) != getattr(default, key)}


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


def _change_table(change: Change) -> Table:
    if isinstance(change, Ruleset):
        return {"rules": ruleset_file.carried(change)}
    name = next(name for name, kind in FLIPS.items() if isinstance(change, kind))
    return {"flip": name} | {key: as_typed(item) for key, item in asdict(change).items() if item is not None}


_FLIP_READERS: dict[str, Reader] = {
    "wind": read_wind,
    "by": read_wind,
    "kind": one_of(CALLS),
    "tile": read_tile,
    "at": read_number,
    **dict.fromkeys(("tenpai", "clean", "dead"), read_flag),
    **dict.fromkeys(("honba", "sticks"), _count),
}
_READERS: dict[str, Reader] = {
    "title": read_words,
    "caption": read_words,
    "seat": read_wind,
    "hands": one_of({str(hands): hands for hands in Hands}),
    "what_if": list_of(_change, MOST_FLIPS),
    "rewind": _count,
    "instead": list_of(_move, MOST_FLIPS),
    "show": list_of(one_of({str(part): part for part in Part}), len(Part), frozenset),
    "question": one_of({str(question): question for question in SlideQuestion}),
    "compare": list_of(ruleset_file.read_carried, MOST_COMPARED),
}
