"""Terms for how near each candidate's hand is to a win, to each yaku and to its dora."""

from math import log

import numpy as np

from nagashi.engine.tiles import KINDS, ORPHANS, count_kinds
from nagashi.players.value import targets
from nagashi.players.value.candidates import Holding
from nagashi.players.value.network import Array
from nagashi.players.value.outlook import NEXT_TO, TWO_FROM, Outlook
from nagashi.players.value.targets import NEAREST, WIDE, WITH_DORA, Goal

_SEVEN_PAIRS = len(Goal)  # a column after the goals
# By column: about how many han it adds to a concealed hand, and to an open one.
_HAN = np.array([[0, 0.7, 1, 2, 2, 1, 2, 3, 3, 2, 1.5], [0, 0, 1, 2, 1, 1, 1, 2, 3, 1, 0]], np.float32)
_PON_WEIGHT = {4: 2.0, 3: 3.0}  # by seats: without chi, a pon is the only way to hurry
_LINKS = 1.5 * NEXT_TO + TWO_FROM
_INNER = 1 - 0.5 * np.isin(range(KINDS), list(ORPHANS))
_RUN_PARTNERS = NEXT_TO * np.outer(_INNER, _INNER) + 0.5 * TWO_FROM
_LOG_FLOORS, _LOG_SCALES = np.array([-26, -13]), np.array([4, 2])  # for the NEAREST and WIDE sums
_TINY = 1e-25


def looseness(hands: Array) -> Array:
    """By kind, how little the rest of the hand holds on to it: 1 for a lone tile, which is the next to go."""
    held = np.minimum(hands, 1)
    loose: Array = held * np.exp(-held @ _LINKS - 1.5 * (hands - 1))
    return loose


def shape_terms(outlook: Outlook, holding: Holding, hands: Array, loose: Array) -> tuple[Array, Array]:
    """Also the share of the nearest complete hands that could win."""
    player, sums = holding.player, _sums(outlook, holding, hands)
    any_shape = sums[..., Goal.ANY] + sums[..., _SEVEN_PAIRS] + _TINY
    open_yaku = sums[..., Goal.ALL_TRIPLETS : _SEVEN_PAIRS].sum(2) - sums[..., Goal.FULL_FLUSH]
    if outlook.view.rules.scoring.open_tanyao:
        open_yaku += sums[..., Goal.ALL_SIMPLES]
    elif player.is_open:
        sums[..., Goal.ALL_SIMPLES] = 0
    open_yaku = np.minimum(open_yaku, sums[..., Goal.ANY]) + _TINY
    winnable = open_yaku if player.is_open else any_shape
    shares = np.minimum(sums[:, WIDE] / winnable[:, WIDE, None], 3)
    if player.is_open:
        shares[:, Goal.ALL_RUNS] = 0

    dora = np.log(winnable[:, WITH_DORA] / winnable[:, WIDE]) / log(targets.DORA_WEIGHT)
    dora += _other_dora(outlook, holding, loose)
    han = shares @ _HAN[int(player.is_open)]
    melded_value = any(outlook.facts.value[meld.own[0].kind] for meld in player.melds)
    nearness = np.log(np.stack([winnable, sums[..., Goal.ANY] + _TINY, open_yaku], 1)[..., :WITH_DORA])
    singles = (
        np.minimum(dora, 6) / 2,
        han / 2,
        np.minimum(dora + han, 7) / 3,
        open_yaku[:, NEAREST] / any_shape[:, NEAREST],
        ((hands > 2) @ outlook.value > 0) | melded_value,
        (hands > 1).sum(1) / 3,
        # What the lone tiles could grow into: runs, and triplets that are a yaku.
        loose @ (outlook.unseen @ _RUN_PARTNERS) / 16,
        loose @ (outlook.unseen * outlook.value) / 4,
    )
    columns = (
        (np.maximum(nearness, _LOG_FLOORS) / _LOG_SCALES + 1).reshape(len(hands), -1),
        np.sqrt(shares[:, Goal.ANY + 1 :]),
        np.array(singles).T,
    )
    return np.concatenate(columns, 1), winnable[:, NEAREST] / any_shape[:, NEAREST]


def _sums(outlook: Outlook, holding: Holding, hands: Array) -> Array:
    """By candidate, weighting and goal."""
    player, counts = holding.player, count_kinds(holding.player.hand)
    held = [kind for kind, count in enumerate(counts) if count]
    rows = [1 + held.index(one.discard.kind) if one.discard else 0 for one in holding.candidates]
    pon_weight = _PON_WEIGHT[outlook.view.position.seats] if player.is_open else 1.0
    sums = np.zeros((len(rows), WITH_DORA + 1, _SEVEN_PAIRS + 1))
    sums[..., :_SEVEN_PAIRS] = targets.reach(counts, player.melds, outlook.facts, pon_weight)[rows]
    if not player.melds:
        sums[..., _SEVEN_PAIRS] = targets.seven_pairs(hands, outlook.unseen, outlook.dora)
    return sums


def _other_dora(outlook: Outlook, holding: Holding, loose: Array) -> Array:
    """Those that the sums leave out: norths, a kan's fourth tile and red fives, which may yet go if loose."""
    player = holding.player
    fourths = sum(outlook.facts.dora[meld.own[0].kind] for meld in player.melds if meld.is_kan)
    melded = sum(tile.red for meld in player.melds for tile in meld.tiles)
    dora = np.full(len(loose), float(player.norths + fourths + melded))
    for red in (tile for tile in player.hand if tile.red):
        kept = [candidate.discard != red for candidate in holding.candidates]
        dora += kept * (1 - 0.4 * loose[:, red.kind])
    return dora
