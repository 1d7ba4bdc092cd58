"""Reading the opponents: who is ready, for how much, and on which tiles."""

from typing import NamedTuple

import numpy as np

from nagashi.engine.state import Player
from nagashi.engine.tiles import DRAGONS, KINDS, WINDS
from nagashi.engine.view import SeatView
from nagashi.players.value.clues import TILE_TERMS, Clues
from nagashi.players.value.network import Array, Weights, sigmoid, softmax
from nagashi.players.value.sizes import SIZES, YAKUMAN, size_of

# The opponent network's outputs: three chances, then two sizes.
TENPAI_NOW, TENPAI_AT_DRAW, WINS = range(3)
RON_SIZE, WIN_SIZE = slice(3, 3 + SIZES), slice(3 + SIZES, 3 + 2 * SIZES)


class Reads(NamedTuple):
    """Rows are opponents in turn order."""

    tenpai: Array
    tenpai_at_draw: Array
    wins: Array  # the chance of winning the hand
    ron_size: Array  # if they won on a discard now
    win_size: Array  # whenever they win
    waits: Array  # by kind: the chance that they would win on it, were they tenpai
    deal_in: Array  # by kind: the chance that they would win on it


def read_opponents(view: SeatView, clues: Clues, weights: Weights) -> Reads:
    logits = weights.opponent(clues.terms)
    chances = sigmoid(logits[:, : RON_SIZE.start])
    sizes = softmax(logits[:, RON_SIZE.start :].reshape(-1, 2, SIZES))
    for row, seat in enumerate(view.position.others(view.seat)):
        player = view.players[seat]
        if player.in_riichi or len(player.melds) == 4:
            chances[row, [TENPAI_NOW, TENPAI_AT_DRAW]] = 1
        if player.is_dead:
            chances[row, [TENPAI_NOW, WINS]] = 0
            chances[row, TENPAI_AT_DRAW] *= view.rules.penalty.dead_hand != "noten"
        if _shows_yakuman(player):
            sizes[row] = size_of(YAKUMAN)
    waits = (
        sigmoid(weights.wait(clues.tile_terms.reshape(-1, TILE_TERMS))).reshape(-1, KINDS) * ~clues.furiten
    )
    # Nobody is ever sure not to win, or there would be no sharing out who does.
    tenpai, at_draw, wins = (
        chances[:, TENPAI_NOW],
        chances[:, TENPAI_AT_DRAW],
        np.maximum(chances[:, WINS], 1e-6),
    )
    return Reads(tenpai, at_draw, wins, sizes[:, 0], sizes[:, 1], waits, tenpai[:, None] * waits)


def to_anyone(deal_in: Array) -> Array:
    """The chance of dealing in at all, from the chances by opponent in each row."""
    chances: Array = 1 - (1 - deal_in).prod(1)
    return chances


def _shows_yakuman(player: Player) -> bool:
    kinds = {meld.own[0].kind for meld in player.melds}
    return kinds >= set(DRAGONS) or kinds >= set(WINDS)
