"""Positions from the player's own games that are to be asked again. Each is a save of part of one hand."""

import hashlib
from pathlib import Path

import msgspec

from nagashi.engine.hand import PlayedHand
from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.players.levels import Level
from nagashi.training.play.session import Game


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]


def mistake_path(key: str) -> Path:
    return paths.user("progress", "mistakes", f"{key}.json")


def keep_mistake(hand: PlayedHand, seat: int) -> str:
    """Returns its key."""
    key, node = digest(hand.deal, hand.actions, seat), len(hand.actions)
    saves.save_game(Game(hand.record, node, seat, Level.STANDARD, 0, node), mistake_path(key))
    return key


def load_mistake(path: Path) -> tuple[PlayedHand, int]:
    """The hand up to the decision, and whose it is."""
    game = saves.load_game(path)
    hand = PlayedHand.of(game.record, game.cursor)
    if game.seat not in hand.at_end.asked:
        raise InputError("save_out_of_order")
    return hand, game.seat
