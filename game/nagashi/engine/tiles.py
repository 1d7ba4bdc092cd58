"""Tiles, melds and the `123m456p0s11z` notation, in which 0 is a red five."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from msgspec import Struct

from nagashi.errors import InputError

SUITS = "mpsz"
KINDS = 34
COPIES = 4
EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = range(27, KINDS)
WINDS = (EAST, SOUTH, WEST, NORTH)
DRAGONS = (WHITE, GREEN, RED)
ORPHANS = frozenset({0, 8, 9, 17, 18, 26, *WINDS, *DRAGONS})
FIVES = (4, 13, 22)

Reds = tuple[int, ...]  # how many fives are red, by suit
NO_REDS: Reds = (0, 0, 0)
USUAL_REDS: Reds = (1, 1, 1)


class Tile(NamedTuple):
    kind: int  # 0-8 characters, 9-17 circles, 18-26 bamboo, 27-33 honours
    red: bool = False

    @property
    def suit(self) -> str:
        return SUITS[self.kind // 9]

    @property
    def rank(self) -> int:
        return self.kind % 9 + 1

    @property
    def is_honor(self) -> bool:
        return self.kind >= EAST

    @property
    def is_terminal_or_honor(self) -> bool:
        return self.kind in ORPHANS

    def __str__(self) -> str:
        return f"{0 if self.red else self.rank}{self.suit}"


class MeldKind(StrEnum):
    CHI = auto()
    PON = auto()
    OPEN_KAN = auto()
    ADDED_KAN = auto()
    CLOSED_KAN = auto()

    @property
    def first_made_as(self) -> "MeldKind":
        return MeldKind.PON if self is MeldKind.ADDED_KAN else self


class Meld(Struct, frozen=True):
    kind: MeldKind
    own: tuple[Tile, ...]  # from the hand; an added kan's fourth tile comes last
    called: Tile | None = None
    source: int | None = None  # the seat that fed it
    at: int = 0  # the hand's clock when it was first made
    added_at: int = 0

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.own if self.called is None else (self.called, *self.own)

    @property
    def is_open(self) -> bool:
        return self.kind is not MeldKind.CLOSED_KAN

    @property
    def is_kan(self) -> bool:
        return self.kind not in (MeldKind.CHI, MeldKind.PON)


def meld_kind(tiles: tuple[Tile, ...]) -> MeldKind | None:
    """The open meld that these tiles make, if any."""
    kinds = sorted(tile.kind for tile in tiles)
    if len(set(kinds)) == 1:
        return {3: MeldKind.PON, COPIES: MeldKind.OPEN_KAN}.get(len(kinds))
    is_run = len(kinds) == 3 and kinds == list(range(kinds[0], kinds[0] + 3))
    return MeldKind.CHI if is_run and not min(tiles).is_honor and min(tiles).rank <= 7 else None


def parse_tiles(text: str) -> tuple[Tile, ...]:
    compact = "".join(text.lower().split())
    if not re.fullmatch(r"([0-9]+[mps]|[1-7]+z)*", compact):
        raise InputError("notation", text=text)
    return tuple(
        Tile(SUITS.index(suit) * 9 + (int(digit) or 5) - 1, red=digit == "0")
        for digits, suit in re.findall(r"(\d+)(\D)", compact)
        for digit in digits
    )


def notation(tiles: Iterable[Tile]) -> str:
    """The tiles in their given order, naming each suit once per run."""
    return re.sub(r"([mpsz])(?=\d\1)", "", "".join(map(str, tiles)))


def count_kinds(tiles: Iterable[Tile]) -> list[int]:
    counts = [0] * KINDS
    for tile in tiles:
        counts[tile.kind] += 1
    return counts


def orphan_kinds(counts: Sequence[int]) -> int:
    """How many different terminals and honours are among the counted tiles."""
    return sum(counts[kind] > 0 for kind in ORPHANS)


def run_mates(terminal: int) -> tuple[int, int]:
    """The two kinds that make a run with a 1 or a 9."""
    inward = 1 if terminal % 9 == 0 else -1
    return terminal + inward, terminal + 2 * inward


TileOrKind = TypeVar("TileOrKind", Tile, int)


def without(tiles: Iterable[TileOrKind], *removed: TileOrKind) -> tuple[TileOrKind, ...]:
    rest = list(tiles)
    for tile in removed:
        rest.remove(tile)
    return tuple(rest)


def kinds_in_play(seats: int) -> list[int]:
    """Three players leave out the 2 to 8 of characters."""
    return [kind for kind in range(KINDS) if seats == 4 or not 1 <= kind <= 7]


def simples_in_play(seats: int) -> list[int]:
    return [kind for kind in kinds_in_play(seats) if kind not in ORPHANS]


def reds_of(kind: int, reds: Reds) -> int:
    """How many of this kind's four copies are red."""
    return reds[kind // 9] if kind in FIVES else 0


def tile_set(seats: int, reds: Reds) -> list[Tile]:
    return [Tile(kind, copy < reds_of(kind, reds)) for kind in kinds_in_play(seats) for copy in range(COPIES)]
