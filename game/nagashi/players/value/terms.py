"""What the outcome network is told about each candidate: its hand, its safe tiles and the table.

The weights depend on every term's meaning, scale and place, so any change to a term needs a new fit.
"""

from typing import NamedTuple

import numpy as np

from nagashi.engine import shapes
from nagashi.engine.tiles import KINDS, count_kinds
from nagashi.players.value.candidates import Holding
from nagashi.players.value.network import Array
from nagashi.players.value.opponents import Reads
from nagashi.players.value.outlook import Outlook
from nagashi.players.value.shape_terms import looseness, shape_terms
from nagashi.players.value.sizes import BASES, SIZES
from nagashi.players.value.wait_terms import NEAR_TERMS, READY_TERMS, near_terms, ready_hand

CANDIDATE_TERMS = 71
_ONE_OF = np.eye(KINDS + 1, KINDS, dtype=np.float32)  # the last row is for no discard
_SHANTEN = np.eye(5, dtype=np.float32)
_FOLDS = np.array([1, 3, 6], np.float32)  # numbers of discards


class Prospects(NamedTuple):
    """Rows are candidates."""

    terms: Array
    hands: Array  # counts by kind
    shanten: Array
    tenpai: Array  # whether it would count as tenpai at a draw
    has_yaku: Array  # the share of the hands it could become that could win
    sizes: Array  # of a tsumo and of a ron, for a ready hand that can win; otherwise zero
    riichi: Array
    concealed: Array
    draws: Array  # to come, if nobody calls


def prospects_of(outlook: Outlook, holding: Holding, reads: Reads, table: list[float]) -> Prospects:
    view, player, candidates = outlook.view, holding.player, holding.candidates
    counts, seats, rows = count_kinds(player.hand), view.position.seats, len(candidates)
    kinds = [candidate.discard.kind if candidate.discard else KINDS for candidate in candidates]
    hands = np.array(counts, np.float32) - _ONE_OF[kinds]
    if candidates[0].discard:
        after = shapes.shanten_after_discard(counts, seats)
        shanten = np.array([after[kind] for kind in kinds])
    else:
        shanten = np.full(rows, shapes.shanten(counts, seats))
    riichi = np.array([player.in_riichi or candidate.declares for candidate in candidates])
    draws = len(view.draws_to_come(view.seat, holding.next_drawer))

    ready, near = np.zeros((rows, READY_TERMS)), np.zeros((rows, NEAR_TERMS))
    tenpai, sizes = np.zeros(rows, bool), np.zeros((rows, 2, SIZES))
    for row in np.flatnonzero(shanten == 0):
        ready[row], tenpai[row], sizes[row] = ready_hand(outlook, holding, candidates[row], draws, reads)
    for row in np.flatnonzero(shanten == 1):
        near[row] = near_terms(outlook, hands[row].astype(int).tolist(), draws)
    loose = looseness(hands)
    shape, has_yaku = shape_terms(outlook, holding, hands, loose)
    shared = [
        *table,
        player.is_open,
        len(player.melds) / 2,
        draws / 9,
        min(draws, 4) / 2,
        draws == 0,
        (view.seat - holding.next_drawer) % seats / 2,
        len(view.dora_indicators) + holding.new_dora - 1,
    ]
    columns = (
        _SHANTEN[np.minimum(shanten, 4)],
        riichi[:, None],
        ready,
        near,
        shape,
        _safety_terms(hands, loose, reads) * ~riichi[:, None],
        np.array([shared]).repeat(rows, 0),
    )
    terms, concealed = np.concatenate(columns, 1, dtype=np.float32), np.full(rows, not player.is_open)
    return Prospects(terms, hands, shanten, tenpai, has_yaku, sizes, riichi, concealed, np.full(rows, draws))


def table_terms(outlook: Outlook, reads: Reads, gain: float, loss: float) -> list[float]:
    """`gain` and `loss` are what an ordinary win and deal-in are worth, as multiples of the usual."""
    view, position = outlook.view, outlook.view.position
    others = position.others(view.seat)
    riichi = sum(view.players[seat].in_riichi for seat in others)
    dearness = reads.ron_size @ BASES / [1000 if seat == position.dealer else 1500 for seat in others]
    return [
        position.seats == 3,
        view.seat == position.dealer,
        view.tiles_left / 35,
        min(view.tiles_left, 8) / 8,
        riichi > 0,
        riichi > 1,
        *sorted(reads.tenpai.tolist(), reverse=True)[:2],
        float(reads.tenpai @ dearness),
        float(reads.wins.sum()) * 2,
        float(reads.tenpai @ reads.waits @ outlook.unseen) / outlook.all_unseen * 15,
        any(view.rules.reds),
        min(max(gain, 0), 3),
        min(max(loss, 0), 3),
    ]


def _safety_terms(hands: Array, loose: Array, reads: Reads) -> Array:
    danger, held = reads.deal_in.sum(0) * 10, np.flatnonzero(hands.any(0))
    safest_first = held[danger[held].argsort()]
    ordered = hands[:, safest_first]
    # The kinds that go in a fold of each length. Further copies of a tile that has passed are free.
    folded = (ordered.cumsum(1) - ordered < _FOLDS[:, None, None]) & (ordered > 0)
    # By kind and opponent: how safe it will be if they get ready, weighted by how likely they are to win.
    safe_later = np.exp(-60 * reads.waits).T * (reads.wins / reads.wins.sum())
    terms = (
        *(folded @ danger[safest_first] / _FOLDS[:, None] ** 0.5),
        loose @ danger / (loose.sum(1) + 0.05),
        np.minimum(hands @ safe_later, 4 * safe_later.max(0)).sum(1) / 2,
        ((hands[:, :, None] > 0) * safe_later).max(1).sum(1),
    )
    return np.array(terms).T
