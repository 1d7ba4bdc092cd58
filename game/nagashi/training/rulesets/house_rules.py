"""Changing a ruleset one option at a time, without ever leaving it invalid."""

from nagashi.engine import options
from nagashi.engine.options import COUNTS_AS, TREATMENTS, UMA, Value
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError

COMMON_UMA = {
    4: (
        (0, 0, 0, 0),
        (10, 5, -5, -10),
        (15, 5, -5, -15),
        (20, 10, -10, -20),
        (30, 10, -10, -30),
        (30, 15, -15, -30),
    ),
    3: ((0, 0, 0), (10, 0, -10), (15, 0, -15), (20, 0, -20), (30, 0, -30), (30, -10, -20)),
}
_FOR_PLAYERS: dict[Value, dict[str, Value]] = {
    4: {"draw.noten_total": 3000, UMA: (20, 10, -10, -20)},
    3: {"draw.noten_total": 2000, UMA: (20, 0, -20), **dict.fromkeys(options.FOUR_PLAYER_ABORTS, "off")},
}


def with_option(rules: Ruleset, key: str, value: Value) -> tuple[Ruleset, list[str]]:
    """The changed ruleset, and the other options that changed with it."""
    changes = {key: value}
    if key == "game.players" and value != rules.seats:
        changes |= _FOR_PLAYERS[value]
    elif (key, value) == (COUNTS_AS, "win") or (key, rules.nagashi.counts_as) == ("nagashi.played", "win"):
        changes["nagashi.noten_payments"] = "replaced"
    elif key == "nagashi.noten_payments" and value == "paid":
        changes[COUNTS_AS] = "draw"
    elif key == "game.start" and isinstance(value, int):
        changes["game.return_points"] = max(value, rules.game.return_points)
    if (counts_as := changes.get(COUNTS_AS)) and counts_as != rules.nagashi.counts_as:
        changes |= TREATMENTS[counts_as]
    changed = options.changed(rules, changes)
    return changed, [other for other in options.differences(changed, rules) if other != key]


def neighbours(rules: Ruleset, key: str) -> tuple[Value | None, Value | None]:
    """The nearest valid values below and above the current one, for an option with many."""
    current = options.value_of(rules, key)
    values: list[Value] = list(options.choices(key)) or sorted({*COMMON_UMA[rules.seats], rules.game.uma})
    at = values.index(current)
    below, above = values[max(0, at - 3) : at][::-1], values[at + 1 : at + 4]
    return _first_valid(rules, key, below), _first_valid(rules, key, above)


def _first_valid(rules: Ruleset, key: str, values: list[Value]) -> Value | None:
    for value in values:
        try:
            with_option(rules, key, value)
        except InputError:
            continue
        return value
    return None
