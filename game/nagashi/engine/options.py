"""Rulesets as flat lists of options such as `nagashi.value`: listing, checking and changing them."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from nagashi.engine.events import ABORTS, Outcome
from nagashi.engine.ruleset import Ruleset, Section, Source
from nagashi.errors import InputError

Value = bool | int | str | tuple[int, ...]
UMA = "game.uma"
MAX_UMA = 100
FOUR_PLAYER_ABORTS = ("abort.four_winds", "abort.four_riichi", "abort.triple_ron")
RED_COUNTS = ("play.red_characters", "play.red_circles", "play.red_bamboo")
COUNTS_AS = "nagashi.counts_as"
# What comes with counting nagashi as a win or as a draw, unless a part is chosen otherwise.
TREATMENTS: dict[Value, dict[str, Value]] = {
    "win": {"nagashi.honba": "added", "nagashi.riichi_sticks": "taken", "nagashi.dealer_repeats": "achiever"},
    "draw": {
        "nagashi.honba": "not_added",
        "nagashi.riichi_sticks": "stay",
        "nagashi.dealer_repeats": "tenpai",
    },
}

_FIELDS = {
    f"{section.name}.{field.name}": field
    for section in msgspec.structs.fields(Ruleset)
    if isinstance(section.type, type) and issubclass(section.type, Section)
    for field in msgspec.structs.fields(section.type)
}
KEYS = tuple(_FIELDS)
SECTIONS = tuple(dict.fromkeys(key.partition(".")[0] for key in KEYS))


def value_of(rules: Ruleset, key: str) -> Value:
    section, _, name = key.partition(".")
    value: Value = getattr(getattr(rules, section), name)
    return value


def choices(key: str) -> tuple[Value, ...]:
    """Every value that the option can take. Empty for uma, which is a free list of numbers."""
    annotation = _FIELDS[key].type
    match inspect.type_info(annotation):
        case inspect.BoolType():
            return (True, False)
        case inspect.LiteralType():
            return tuple(annotation.__args__)
        case inspect.IntType(ge=int(low), le=int(high), multiple_of=step):
            return tuple(range(low, high + 1, step or 1))
    return ()


def possible_aborts(rules: Ruleset) -> list[Outcome]:
    """The aborts that can arise with this many players, whether or not the rules play them."""
    return [kind for kind in ABORTS if applies(rules, f"abort.{kind}")]


def applies(rules: Ruleset, key: str) -> bool:
    """Whether the option can decide anything, given the ruleset's other choices."""
    match key.split("."):
        case ["nagashi", name]:
            return name == "played" or rules.nagashi.played
        case _ if key in FOUR_PLAYER_ABORTS:
            return rules.seats == 4
        case ["abort", "riichi_stick"]:
            return rules.abort.four_winds != "off" or rules.abort.four_kans != "off"
        case ["play", "red_characters"]:
            return rules.play.red_fives and rules.seats == 4
        case ["play", "red_circles" | "red_bamboo"]:
            return rules.play.red_fives
        case ["play", "open_kan_dora"]:
            return rules.play.kan_dora
        case ["win", "multiple_ron_honba" | "multiple_ron_sticks"]:
            return rules.win.multiple_ron == "all"
        case ["win", "pao_covers"]:
            return rules.win.pao != "none" and rules.scoring.yakuman_add
        case ["win", "pao_honba"]:
            return rules.win.pao != "none"
        case ["win", "tsumo_loss"]:
            return rules.seats == 3
        case ["penalty", "chombo_points"]:
            return rules.penalty.chombo == "final_result"
        case ["penalty", "dead_nagashi"]:
            return rules.penalty.possible and rules.nagashi.played
        case ["penalty", name]:
            return name == "chombo" or rules.penalty.possible
        case ["game", "target"]:
            return rules.game.dealer_stop or rules.game.extra_round
        case ["game", "final_hand_repeats"]:
            return rules.game.extra_round
    return True


def differences(rules: Ruleset, base: Ruleset) -> dict[str, Value]:
    return {key: value_of(rules, key) for key in KEYS if value_of(rules, key) != value_of(base, key)}


def build(values: Mapping[str, object], **head: object) -> Ruleset:
    """A checked ruleset from its options; `head` holds its id, name, summary, sources and base."""
    tables: dict[str, dict[str, object]] = {section: {} for section in SECTIONS}
    for key, value in values.items():
        section, _, name = key.partition(".")
        checked = _checked(key, value)
        tables[section][name] = checked
    if missing := [key for key, field in _FIELDS.items() if field.required and key not in values]:
        raise InputError("option_missing", option=missing[0])
    rules = msgspec.convert({**head, **tables}, Ruleset)
    validate(rules)
    return rules


def changed(rules: Ruleset, changes: Mapping[str, object], source: Source | None = None) -> Ruleset:
    """The ruleset with some options changed, which makes them house rules unless a source is given."""
    values = {key: value_of(rules, key) for key in KEYS}
    moved = [key for key, value in changes.items() if values.get(key) != value]
    sources = rules.sources | dict.fromkeys(moved, source or Source("house"))
    head = {"id": rules.id, "name": rules.name, "summary": rules.summary, "base": rules.base}
    return build({**values, **changes}, sources=sources, **head)


def check_key(key: str) -> None:
    section = key.partition(".")[0]
    if section not in SECTIONS:
        raise InputError("option_unknown", option=key, valid=SECTIONS)
    if key not in KEYS:
        raise InputError("option_unknown", option=key, valid=[k for k in KEYS if k.startswith(f"{section}.")])


def _checked(key: str, value: object) -> Any:
    check_key(key)
    try:
        return msgspec.convert(value, _FIELDS[key].type)
    except msgspec.ValidationError:
        raise _bad_value(key, value) from None


def _bad_value(key: str, value: object) -> InputError:
    if key == UMA:
        return InputError("option_uma", option=key, value=value, most=MAX_UMA)
    match inspect.type_info(_FIELDS[key].type):
        case inspect.IntType(ge=low, le=high, multiple_of=step):
            return InputError("option_range", option=key, value=value, low=low, high=high, step=step or 1)
    return InputError("option_value", option=key, value=value, valid=choices(key))


def validate(rules: Ruleset) -> None:
    """Refuse options that are each valid but cannot hold together."""

    def require(key: str, valid: list[Value], because: str) -> None:
        if value_of(rules, key) not in valid:
            raise InputError(
                "option_conflict",
                option=key,
                value=value_of(rules, key),
                other=because,
                other_value=value_of(rules, because),
                valid=valid,
            )

    game = rules.game
    if rules.nagashi.played and rules.nagashi.counts_as == "win":
        require("nagashi.noten_payments", ["replaced"], COUNTS_AS)
    if rules.seats == 3:
        for key in FOUR_PLAYER_ABORTS:
            require(key, ["off"], "game.players")
    else:
        require("draw.noten_total", list(choices("draw.noten_total")[::3]), "game.players")
    if len(game.uma) != rules.seats or sum(game.uma) != 0 or max(map(abs, game.uma)) > MAX_UMA:
        raise _bad_value(UMA, game.uma)
    if game.return_points < game.start:
        raise InputError("option_below", option="game.return_points", other="game.start", low=game.start)
