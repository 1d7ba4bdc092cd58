"""Questions that are answered by picking tiles. Each function gives the right kinds for a seat."""

from collections.abc import Collection

from nagashi.engine.hand_value import dora_kind
from nagashi.engine.readings import GroupKind, best_split
from nagashi.engine.state import HandState
from nagashi.engine.tenpai import drawable_waits
from nagashi.engine.tiles import Tile, kinds_in_play
from nagashi.engine.view import view_for
from nagashi.players.analysis.danger import riichi_threats


def terminals(state: HandState, seat: int) -> Collection[int]:
    return {tile.kind for tile in state.players[seat].hand if tile.is_terminal_or_honor}


def bamboo(state: HandState, seat: int) -> Collection[int]:
    return {tile.kind for tile in state.players[seat].hand if tile.suit == "s"}


def honors(state: HandState, seat: int) -> Collection[int]:
    return {tile.kind for tile in state.players[seat].hand if tile.is_honor}


def grouped(kind: GroupKind, state: HandState, seat: int) -> Collection[int]:
    """The tiles in the hand's finished groups of this kind."""
    player = state.players[seat]
    groups = best_split(player.hand, player.melds, state.rules.seats).reading.groups
    return {tile.kind for group in groups if group.kind is kind and not group.needs for tile in group.tiles}


def safe(state: HandState, seat: int) -> Collection[int]:
    """Against everyone who is in riichi."""
    threats = riichi_threats(view_for(state, seat))
    return {t.kind for t in state.players[seat].hand if all(t.kind in threat.safe for threat in threats)}


def waits(state: HandState, seat: int) -> Collection[int]:
    return drawable_waits(state.players[seat].hand, state.players[seat].melds)


def dora(state: HandState, seat: int) -> Collection[int]:
    return {dora_kind(tile, state.rules.seats) for tile in state.dora_indicators}


def around(tiles: Collection[Tile], seats: int) -> list[Tile]:
    """What to pick from: the whole of each suit among these tiles, and their honours."""
    suits = {tile.suit for tile in tiles if not tile.is_honor}
    return [tile for tile in map(Tile, kinds_in_play(seats)) if tile.suit in suits or tile in tiles]
