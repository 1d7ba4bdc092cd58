"""The size of a win that is not yet certain, as chances over a scale of base points."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from nagashi.engine.hand_value import HandValue, WinMoment, evaluate, price
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import Player
from nagashi.engine.tenpai import drawable_waits
from nagashi.engine.tiles import Tile
from nagashi.players.value.network import Array

BASES = (240, 320, 480, 640, 960, 1280, 1600, 2000, 3000, 4000, 6000, 8000)
SIZES, YAKUMAN = len(BASES), BASES[-1]
_HIDDEN_DORA = (0.68, 0.25, 0.055, 0.015)  # how many han an indicator that is still face down adds
_IPPATSU = 0.19  # the share of riichi wins that come at once


class WinningTile(NamedTuple):
    """Each value is None where that win would have no yaku."""

    kind: int
    ron: HandValue | None
    tsumo: HandValue | None


@cache
def size_of(base: float) -> Array:
    """Shared between the two nearest steps of the scale, so that the mean is kept."""
    return np.array([np.interp(base, BASES, step) for step in np.eye(SIZES)])


@lru_cache(maxsize=2048)
def likely_size(value: HandValue, hidden_indicators: int, may_be_ippatsu: bool, rules: Ruleset) -> Array:
    if value.yakuman or not value.fu:
        return size_of(value.base)
    extra = np.array([1 - _IPPATSU, _IPPATSU] if may_be_ippatsu and rules.scoring.ippatsu else [1.0])
    for _ in range(hidden_indicators):
        extra = np.convolve(extra, _HIDDEN_DORA)
    sizes: Array = extra @ [size_of(_base(value.han + han, value.fu, rules)) for han in range(len(extra))]
    return sizes


@cache
def one_more_han() -> Array:
    """A matrix from sizes to sizes. A han doubles a small hand, and is about half a step above mangan."""
    return np.array([size_of(min(2 * base, 2000) if base < 2000 else 1.25 * base) for base in BASES])


@lru_cache(maxsize=512)
def winning_tiles(
    player: Player, seat: int, position: Position, rules: Ruleset, dora: tuple[Tile, ...]
) -> tuple[WinningTile, ...]:
    def value(tile: Tile, tsumo: bool) -> HandValue | None:
        return evaluate(
            (*player.hand, tile), tile, player, seat, position, rules, WinMoment(tsumo, dora=dora)
        )

    waits = drawable_waits(player.hand, player.melds)
    return tuple(WinningTile(kind, value(Tile(kind), False), value(Tile(kind), True)) for kind in waits)


@cache
def _base(han: int, fu: int, rules: Ruleset) -> int:
    return price(han, fu, rules).base
