"""Wishes as the keys and values of a TOML table."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.engine.tiles import MeldKind, Tile, notation, parse_tiles
from nagashi.errors import InputError
from nagashi.files.base.toml_fields import (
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
    spelling,
    typed_as,
)
from nagashi.training.scenarios.builder.wishes import CallWish, MeldWish, SeatWish, Wind, Wishes

OPEN_PLACE = "?"
LIST_LIMIT = 8
WIND_NAMES = {wind.name.lower(): wind for wind in Wind}
LENGTHS = {"east_only": EAST_ONLY, "hanchan": HANCHAN}
CALL_NAMES = {
    "chi": MeldKind.CHI,
    "pon": MeldKind.PON,
    "kan": MeldKind.OPEN_KAN,
    "open_kan": MeldKind.OPEN_KAN,
}


def _pond(name: str, value: Any) -> tuple[Tile | None, ...]:
    runs = typed_as(str, name, value).split(OPEN_PLACE)
    return tuple(tile for run in runs for tile in (None, *parse_tiles(run)))[1:]


def _struct(kind: Callable[..., Any], readers: Mapping[str, Reader]) -> Reader:
    def read(name: str, value: Any) -> Any:
        table = read_table(name, value, readers)
        return kind(**{key: readers[key](f"{name}.{key}", item) for key, item in table.items()})

    return read


def _meld(name: str, value: Any) -> Any:
    kinds = CALL_NAMES | {kind.value: kind for kind in MeldKind}
    readers = {
        "kind": one_of(kinds),
        "tiles": read_tiles,
        "source": read_wind,
        "at": read_number,
        "turn": read_number,
    }
    return _struct(MeldWish, readers)(name, {"tiles": value} if isinstance(value, str) else value)


def _round(name: str, value: Any) -> tuple[Wind, int]:
    if not (match := re.fullmatch(f"({'|'.join(WIND_NAMES)})_?([1-4])", spelling(str(value)))):
        raise InputError("scenario_round", name=name, value=value)
    return WIND_NAMES[match[1]], int(match[2]) - 1


read_wind = one_of(WIND_NAMES)
_SEAT = {
    "hand": read_tiles,
    "draws": read_tiles,
    "pond": _pond,
    "discards": read_number,
    "clean": read_flag,
    "only_simple": read_number,
    "only_called": read_number,
    "called": list_of(
        _struct(CallWish, {"at": read_number, "by": read_wind, "kind": one_of(CALL_NAMES)}), LIST_LIMIT
    ),
    "melds": list_of(_meld, LIST_LIMIT),
    "norths": list_of(read_number, LIST_LIMIT),
    "tenpai": read_flag,
    "declares_noten": read_flag,
    "riichi": read_flag,
    "riichi_at": read_number,
    "dead": read_flag,
}
READERS: dict[str, Reader] = {
    "round": _round,
    "length": one_of(LENGTHS),
    "scores": list_of(read_number, LIST_LIMIT),
    "honba": read_number,
    "sticks": read_number,
    "dora_indicators": read_tiles,
    "tiles_left": read_number,
    "turns_left": read_number,
    "turns_of": read_wind,
    "ending": member_of((Outcome.EXHAUSTIVE, *WINS, *ABORTS, Outcome.CHOMBO)),
    "ends_at": read_number,
    "declarers": list_of(read_wind, LIST_LIMIT),
    "discarder": read_wind,
    "winning_tile": read_tile,
    **dict.fromkeys(WIND_NAMES, _struct(SeatWish, _SEAT)),
}


def read_wishes(table: Table, seat: Wind) -> Wishes:
    """The wishes among the keys of a table from `read_table`. Turns are `seat`'s unless it says otherwise."""
    values = {key: READERS[key](key, value) for key, value in table.items() if key in READERS}
    if "round" in values:
        values["round"], values["dealer"] = values["round"]
    if "turns_left" in values:
        values.setdefault("turns_of", seat)
    return Wishes(**values)


def wish_table(wishes: Wishes, seat: Wind) -> Table:
    """The reverse of `read_wishes`, without whatever is left to its default."""
    table: Table = as_typed(replace(wishes, round=Wind.EAST, dealer=0, length=HANCHAN, turns_of=Wind.EAST))
    if wishes.turns_left is not None and wishes.turns_of != seat:
        table["turns_of"] = as_typed(wishes.turns_of)
    if wishes.round or wishes.dealer:
        table["round"] = f"{as_typed(Wind(wishes.round))} {wishes.dealer + 1}"
    if wishes.length == EAST_ONLY:
        table["length"] = "east_only"
    return {key: table[key] for key in READERS if key in table}


def as_typed(value: Any) -> Any:
    """A wish, or any part of one, as a file has it."""
    match value:
        case Wind():
            return value.name.lower()
        case Tile() | str():
            return str(value)
        case Struct():
            values = {field.name: getattr(value, field.name) for field in fields(value)}
            stated = [field.name for field in fields(value) if values[field.name] != field.default]
            return {name: as_typed(values[name]) for name in stated}
        case (Tile() | None, *_):
            return _pond_text(value)
        case tuple():
            return [as_typed(item) for item in value]
    return value


def _pond_text(places: Iterable[Tile | None]) -> str:
    text = "".join(str(tile) if tile else f" {OPEN_PLACE} " for tile in places)
    runs = (run if run == OPEN_PLACE else notation(parse_tiles(run)) for run in text.split())
    return re.sub(r"([mpsz])(?=\d)", r"\1 ", " ".join(runs))
