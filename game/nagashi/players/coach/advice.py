"""Advice as facts. Each reason has one sentence in the catalogue, and is given only where that is true."""

from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import Action
from nagashi.engine.tiles import Tile
from nagashi.players.analysis.routes import Aim


class AdviceReason(StrEnum):
    # The shape that a discard leaves.
    FORCED = auto()
    LONE_TILE = auto()
    WIDEST = auto()
    SHAPE = auto()
    STRAY = auto()
    TENPAI = auto()
    TENPAI_AT_DRAW = auto()
    OUT_OF_TIME = auto()
    KOKUSHI = auto()
    FURITEN = auto()
    NO_YAKU = auto()
    FIFTH_COPY = auto()
    # Its safety.
    RIICHI_THREAT = auto()
    OPEN_THREAT = auto()
    SAFE = auto()
    NO_OPEN_WAIT = auto()
    SAFER = auto()
    PUSH = auto()
    # Nagashi.
    CHASE = auto()
    PRACTISE = auto()
    UNCALLABLE = auto()
    LEAST_CALLED = auto()
    RISKY_FIRST = auto()
    KEEPS = auto()
    KEEPS_LONG_SHOT = auto()
    ENDS_LONG_SHOT = auto()
    ENDS_OUTWEIGHED = auto()
    CANNOT_KEEP = auto()
    REPLACEMENT_SAVES = auto()
    NAGASHI_OVER_WIN = auto()
    # Declarations.
    WIN = auto()
    SHOW_TENPAI = auto()
    RIICHI_FOR_YAKU = auto()
    RIICHI_FOR_VALUE = auto()
    QUIET_WITH_YAKU = auto()
    QUIET_TOO_LATE = auto()
    QUIET_DEAD_WAIT = auto()
    QUIET_FURITEN = auto()
    KAN = auto()
    NORTH = auto()
    ABORT = auto()
    # Calls.
    BREAK_NAGASHI = auto()
    CALL_VALUE = auto()
    CALL_TENPAI = auto()
    CALL_NEARER = auto()
    PASS_OWN_CALL = auto()
    PASS_FOR_NAGASHI = auto()
    PASS_TENPAI = auto()
    PASS_NO_GAIN = auto()
    PASS_NO_YAKU = auto()
    PASS_THREAT = auto()
    PASS_LITTLE_GAIN = auto()
    # What a move cost, beside the coach's.
    COST_NAGASHI = auto()
    COST_DANGER = auto()
    COST_STEP = auto()
    COST_TILES = auto()


class Point(Struct, frozen=True):
    reason: AdviceReason
    tile: Tile | None = None
    seats: tuple[int, ...] = ()
    steps: int = 0  # from tenpai
    copies: int = 0  # unseen tiles
    chance: float = 0
    points: int = 0
    aim: Aim | None = None


class Advice(Struct, frozen=True):
    """The move that the coach recommends, and its reasons."""

    action: Action
    points: tuple[Point, ...]  # to be said in this order
