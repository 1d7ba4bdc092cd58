"""Terms that are counted out exactly: the waits of a ready hand, and the ways in for one a step from it."""

from math import exp, log
from typing import NamedTuple

import numpy as np

from nagashi.engine import shapes
from nagashi.engine.events import Move
from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.position import Position
from nagashi.engine.state import Player
from nagashi.engine.tenpai import Readiness, counts_as_tenpai
from nagashi.engine.tiles import EAST, ORPHANS, without
from nagashi.players.analysis.danger import is_suji
from nagashi.players.value.candidates import Candidate, Holding, is_first_turn
from nagashi.players.value.network import Array
from nagashi.players.value.opponents import Reads
from nagashi.players.value.outlook import Outlook
from nagashi.players.value.sizes import BASES, SIZES, WinningTile, likely_size, winning_tiles

READY_TERMS, NEAR_TERMS = 11, 3


class ReadyHand(NamedTuple):
    terms: list[float]
    counts_as_tenpai: bool
    sizes: Array  # of a tsumo and of a ron; zero if its waits say little about what it would win with


def near_terms(outlook: Outlook, counts: list[int], draws: int) -> tuple[float, float, float]:
    unseen, after = outlook.facts.unseen, shapes.shanten_after_draw(counts, outlook.view.position.seats)
    accepts = [kind for kind, shanten in enumerate(after) if shanten == 0]
    copies = sum([unseen[kind] for kind in accepts])
    by_pon = sum([unseen[kind] for kind in accepts if counts[kind] == 2])
    return copies**0.5 / 4, by_pon / 4, outlook.within(draws, copies)


def ready_hand(
    outlook: Outlook, holding: Holding, candidate: Candidate, draws: int, reads: Reads
) -> ReadyHand:
    view, player, unseen = outlook.view, holding.player, outlook.facts.unseen
    riichi, tiles = candidate.declares or player.in_riichi, _winning_tiles(outlook, player, candidate)
    gone = {discard.tile.kind for discard in player.pond}
    if candidate.discard:
        gone.add(candidate.discard.kind)
    furiten = any(tile.kind in gone for tile in tiles) or (player.in_riichi and bool(player.missed_win))
    by_tsumo = {tile.kind: tile.tsumo for tile in tiles if tile.tsumo}
    by_ron = {tile.kind: tile.ron for tile in tiles if tile.ron and not furiten}
    tsumo_copies, ron_copies = (sum(unseen[kind] for kind in kinds) for kinds in (by_tsumo, by_ron))

    has_ura = riichi and view.rules.scoring.ura_dora
    hidden = (len(view.dora_indicators) + holding.new_dora) * has_ura + holding.new_dora
    sizes = np.zeros((2, SIZES))
    for size, values in zip(sizes, (by_tsumo, by_ron or by_tsumo), strict=True):
        for kind, value in values.items():
            size += (unseen[kind] + 0.01) * likely_size(value, hidden, candidate.declares, view.rules)
    sizes /= sizes.sum(1, keepdims=True) + 1e-12
    base = float(sizes[int(ron_copies > 0)] @ BASES)

    readiness = Readiness.READY if by_tsumo else Readiness.YAKULESS if tiles else Readiness.MELDED_FIFTH_COPY
    tenpai, danger = counts_as_tenpai(readiness, view.rules), reads.deal_in.sum(0)
    terms = [
        tenpai,
        tsumo_copies**0.5 / 2,
        ron_copies**0.5 / 2,
        ron_copies / 6 * riichi,
        # The tiles that others let go most readily.
        sum(unseen[kind] * _outerness(kind) for kind in by_ron) / 3,
        sum(unseen[kind] for kind in by_ron if kind >= EAST) / 2,
        sum(unseen[kind] for kind in by_ron if is_suji(kind, gone)) / 3,
        sum(unseen[kind] * exp(-40 * danger[kind]) for kind in by_ron) / 4 * float(reads.tenpai.max()),
        furiten,
        outlook.within(draws, tsumo_copies),
        log(max(base, 200) / 200) / 2,
    ]
    # Without riichi or a ron it mostly wins after it changes, unless it is too big to change.
    settled = riichi or ron_copies > 0 or base >= LIMIT_BASE["haneman"]
    return ReadyHand(terms, tenpai, sizes * settled)


def _winning_tiles(outlook: Outlook, player: Player, candidate: Candidate) -> tuple[WinningTile, ...]:
    """With all that has no bearing on their values left out, so that they are kept from turn to turn."""
    view, position = outlook.view, outlook.view.position
    bare = Player(
        without(player.hand, candidate.discard) if candidate.discard else player.hand,
        melds=player.melds,
        norths=player.norths,
        riichi_at=0 if candidate.declares or player.in_riichi else None,
        double_riichi=player.double_riichi or (candidate.action.move is Move.RIICHI and is_first_turn(view)),
    )
    winds = Position((0,) * position.seats, position.dealer, position.wind)
    return winning_tiles(bare, view.seat, winds, view.rules, view.dora_indicators)


def _outerness(kind: int) -> float:
    return 1 if kind in ORPHANS else 0.5 if kind % 9 in (1, 7) else 0
