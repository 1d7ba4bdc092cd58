"""Shuffling."""

from random import Random

from nagashi.engine.events import Dealt
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import tile_set
from nagashi.engine.wall import build_wall


def shuffled_deal(position: Position, rules: Ruleset, seed: int, hand_number: int) -> Dealt:
    """Each hand of a game has its own wall, which undoing earlier hands does not change."""
    tiles = tile_set(rules.seats, rules.reds)
    Random(f"{seed}/{hand_number}").shuffle(tiles)
    return Dealt(position, build_wall(tiles, rules.seats))
