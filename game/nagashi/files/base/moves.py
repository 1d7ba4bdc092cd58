"""Deals and actions as short text, shared by every file that stores a hand."""

from typing import Annotated

from msgspec import Meta, Struct

from nagashi.engine.events import Action, Dealt, Move
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import notation, parse_tiles, tile_set
from nagashi.engine.wall import build_wall
from nagashi.errors import InputError
from nagashi.training.scenarios.builder.conflicts import MAX_COUNTERS

# Play that starts from the most that can be asked for goes beyond it, and its save must still open.
Counter = Annotated[int, Meta(ge=0, le=10 * MAX_COUNTERS)]
MAX_POINTS = 99_999_900
Index = Annotated[int, Meta(ge=0, le=3)]


class StoredDeal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    scores: tuple[Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)], ...]
    dealer: Index
    wind: Index
    honba: Counter
    sticks: Counter
    length: Annotated[int, Meta(ge=1, le=2)]
    wall: str  # the hands by seat, the live wall, four replacements, five dora and five ura indicators
    penalties: tuple[Annotated[int, Meta(ge=-MAX_POINTS, le=0)], ...] = ()


def store_deal(deal: Dealt) -> StoredDeal:
    at = deal.position
    return StoredDeal(
        at.scores, at.dealer, at.wind, at.honba, at.sticks, at.length, notation(deal.wall.tiles), at.penalties
    )


def restore_deal(stored: StoredDeal, rules: Ruleset) -> Dealt:
    tiles = parse_tiles(stored.wall)
    if sorted(tiles) != sorted(tile_set(rules.seats, rules.reds)):
        raise InputError("wall_incomplete")
    if not stored.dealer < len(stored.scores) == rules.seats or len(stored.penalties) not in (0, rules.seats):
        raise InputError("wrong_seat_count", seats=rules.seats)
    position = Position(
        stored.scores,
        stored.dealer,
        stored.wind,
        stored.honba,
        stored.sticks,
        stored.length,
        stored.penalties,
    )
    return Dealt(position, build_wall(tiles, rules.seats))


def parse_action(text: str) -> Action:
    """The reverse of `str(action)`, such as "2 pon 55p"."""
    try:
        seat, move, *tiles = text.lower().split()
        return Action(int(seat), Move(move), tuple(sorted(parse_tiles("".join(tiles)))))
    except ValueError:
        raise InputError("move_unreadable", move=text) from None
