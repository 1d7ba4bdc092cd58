"""A hand as somebody enters it, with the facts that its tiles do not show."""

import re
import unicodedata
from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.hand_value import WinMoment
from nagashi.engine.position import Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import Player
from nagashi.engine.tiles import NORTH, Meld, MeldKind, Tile, meld_kind, notation, parse_tiles
from nagashi.errors import InputError

_HONOURS = {ord(name): f"{rank}z" for name, rank in zip("東南西北白發発中", "12345667", strict=True)}
_KEYWORDS = re.compile(r"(closed(?:[ -]?kan)?|ankan|meld|chii?|pon|kan|win|dora|ura)")


class HandPart(StrEnum):
    """Where a tile can go. All but the first are also the words that begin those parts of a typed line."""

    HAND = auto()
    CHI = auto()
    PON = auto()
    KAN = auto()
    CLOSED = auto()
    WIN = auto()
    DORA = auto()
    URA = auto()

    @classmethod
    def of_meld(cls, meld: Meld) -> "HandPart":
        if meld.is_kan:
            return cls.KAN if meld.is_open else cls.CLOSED
        return cls(meld.kind)


class Occasion(StrEnum):
    """When the winning tile came. No two of these can be true together."""

    ORDINARY = auto()
    LAST_TILE = auto()
    REPLACEMENT = auto()
    ROBBED_KAN = auto()
    FIRST_TURN = auto()


class WinFacts(Struct, frozen=True, forbid_unknown_fields=True):
    """The seat and the round are winds, and 0 is East."""

    tsumo: bool = False
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    occasion: Occasion = Occasion.ORDINARY
    seat: int = 1
    round: int = 0
    norths: int = 0

    @property
    def in_riichi(self) -> bool:
        return self.riichi or self.double_riichi


class EnteredHand(Struct, frozen=True):
    """It may be unfinished or impossible: `checks.check` says."""

    tiles: tuple[Tile, ...] = ()  # concealed, without the winning tile
    melds: tuple[Meld, ...] = ()
    win: Tile | None = None
    dora: tuple[Tile, ...] = ()  # indicators, as are the ura
    ura: tuple[Tile, ...] = ()
    facts: WinFacts = WinFacts()

    @property
    def size(self) -> int:
        """Without the winning tile, and with a kan counted as three."""
        return len(self.tiles) + 3 * len(self.melds)

    @property
    def in_sight(self) -> list[Tile]:
        melded = [tile for meld in self.melds for tile in meld.tiles]
        won = [self.win] if self.win else []
        return [*self.tiles, *melded, *won, *self.dora, *self.ura, *[Tile(NORTH)] * self.facts.norths]

    @property
    def player(self) -> Player:
        facts = self.facts
        return Player(
            tuple(sorted(self.tiles)),
            melds=self.melds,
            norths=facts.norths,
            riichi_at=0 if facts.in_riichi else None,
            double_riichi=facts.double_riichi,
            ippatsu=facts.ippatsu,
        )

    @property
    def moment(self) -> WinMoment:
        occasion = self.facts.occasion
        return WinMoment(
            tsumo=self.facts.tsumo,
            last_tile=occasion is Occasion.LAST_TILE,
            replacement=occasion is Occasion.REPLACEMENT,
            robbed_kan=occasion is Occasion.ROBBED_KAN,
            first_turn=occasion is Occasion.FIRST_TURN,
            dora=self.dora,
            ura=self.ura,
        )

    def position(self, rules: Ruleset) -> Position:
        """Seat 0 deals, so each seat's number is its wind."""
        return Position(first_position(rules).scores, wind=self.facts.round)


def typed_tiles(text: str) -> tuple[Tile, ...]:
    """A Japanese keyboard types them at full width, and players there write honours by name."""
    return parse_tiles(unicodedata.normalize("NFKC", text).translate(_HONOURS))


def one_tile(text: str) -> Tile:
    tiles = typed_tiles(text)
    if len(tiles) != 1:
        raise InputError("hand.one_winning_tile", text=text.strip())
    return tiles[0]


def meld_of(tiles: tuple[Tile, ...], closed: bool = False) -> Meld:
    kind, ordered = meld_kind(tiles), tuple(sorted(tiles))
    if closed:
        if kind is not MeldKind.OPEN_KAN:
            raise InputError("hand.not_a_kan", text=notation(tiles))
        return Meld(MeldKind.CLOSED_KAN, ordered)
    if kind is None:
        raise InputError("hand.not_a_meld", text=notation(tiles))
    return Meld(kind, ordered[1:], ordered[0])


def read_line(line: str, facts: WinFacts) -> EnteredHand:
    """A hand on one line, such as `234m67s88p pon 777z closed 1111p win 5s dora 3p`."""
    tiles, *parts = _KEYWORDS.split(unicodedata.normalize("NFKC", line).lower())
    named = {"win": "", "dora": "", "ura": ""}
    melds = []
    for word, text in zip(parts[::2], parts[1::2], strict=True):
        if word in named:
            named[word] += text
        elif text.strip():
            melds.append(meld_of(typed_tiles(text), closed=word.startswith(("closed", "ankan"))))
    win = one_tile(named["win"]) if named["win"].strip() else None
    dora, ura = typed_tiles(named["dora"]), typed_tiles(named["ura"])
    return EnteredHand(typed_tiles(tiles), tuple(melds), win, dora, ura, facts)


def as_line(hand: EnteredHand) -> str:
    parts = [
        ("", sorted(hand.tiles)),
        *((HandPart.of_meld(meld), meld.tiles) for meld in hand.melds),
        ("win", [hand.win] if hand.win else []),
        ("dora", hand.dora),
        ("ura", hand.ura),
    ]
    return " ".join(f"{word} {notation(tiles)}" for word, tiles in parts if tiles).strip()
