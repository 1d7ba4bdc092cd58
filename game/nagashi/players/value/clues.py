"""What the opponents' ponds and melds give away, as terms for the two networks that read them."""

from typing import NamedTuple

import numpy as np

from nagashi.engine.state import Discard, Player
from nagashi.engine.tiles import EAST, KINDS, ORPHANS, MeldKind
from nagashi.engine.view import SeatView
from nagashi.players.value.network import Array
from nagashi.players.value.outlook import APART, NEXT_TO, SAME_SUIT, TWO_FROM, Outlook, value_kinds

TILE_TERMS = 30
_SHARED = 9  # the wait network sees this many of an opponent's terms too; the first is the look of a flush
_EARLY = 6  # discards

_KIND, _ONE_OF = np.arange(KINDS), np.eye(KINDS, dtype=np.float32)
_DEPTH = np.where(_KIND >= EAST, -1, np.minimum(_KIND % 9, 8 - _KIND % 9))  # from the end of the suit
_BY_DEPTH = np.eye(5, dtype=np.float32)[np.minimum(_DEPTH, 3) + 1].T
_MIDDLE = frozenset(np.flatnonzero(_DEPTH >= 2).tolist())
_NEAR = NEXT_TO + TWO_FROM
_OUTSIDE_OF = ((APART <= 2) & (_DEPTH[:, None] > _DEPTH)).astype(np.float32)
_LOW = np.flatnonzero((_KIND < EAST) & (_KIND % 9 < 6))  # the lower winning tile of each two-sided wait
_BOTH_ENDS = _ONE_OF[_LOW] + _ONE_OF[_LOW + 3]
_ONE_SIDED = np.array(  # each one's winning tile, and its own two
    [(kind, kind - 1, kind + 1) for kind in range(EAST) if 0 < kind % 9 < 8]
    + [(low + 2, low, low + 1) for low in (0, 9, 18)]
    + [(low + 6, low + 7, low + 8) for low in (0, 9, 18)]
).T
_ONE_END = _ONE_OF[_ONE_SIDED[0]]


class Clues(NamedTuple):
    """Rows are opponents in turn order."""

    terms: Array
    tile_terms: Array  # by kind
    furiten: Array  # by kind: they cannot win on it


class _Marks(NamedTuple):
    """The kinds that say something about one opponent."""

    pond: list[int]
    early: list[int]
    furiten: list[int]
    passed: list[int]  # since their hand last changed
    last: list[int]  # their last discard from the hand
    melded: list[int]
    value: list[int]


def clues_of(outlook: Outlook) -> Clues:
    view = outlook.view
    seats = view.position.others(view.seat)
    marks = [_marks(view, seat) for seat in seats]
    terms = np.array([_terms(outlook, *pair) for pair in zip(seats, marks, strict=True)], np.float32)
    lists = [kinds for field in zip(*marks, strict=True) for kinds in field]
    marked = np.zeros((len(_Marks._fields), len(seats), KINDS), np.float32)
    marked.put([row * KINDS + kind for row, kinds in enumerate(lists) for kind in kinds], 1)
    return Clues(terms, _tile_terms(outlook, marked, terms), marked[_Marks._fields.index("furiten")] > 0)


def _tile_terms(outlook: Outlook, marked: Array, terms: Array) -> Array:
    pond, early, furiten, passed, last, melded, value = marked
    unseen, live = outlook.unseen, 1 - np.maximum(furiten, passed)
    # The ways in which they could hold each wait, and so each kind's share of all their possible waits.
    two_sided = unseen[_LOW + 1] * unseen[_LOW + 2] * live[:, _LOW] * live[:, _LOW + 3]
    one_sided = (unseen[_ONE_SIDED[1]] * unseen[_ONE_SIDED[2]]) @ _ONE_END
    on_two_sides, paired = two_sided @ _BOTH_ENDS, unseen * (unseen - 1) / 2
    narrow = live * (0.25 * one_sided + 0.7 * paired + 0.4 * unseen)
    share = (on_two_sides + narrow) / (two_sided.sum(1) + narrow.sum(1) + 1)[:, None]
    in_suit, flush = melded @ SAME_SUIT, terms[:, :1]
    off_suit = (melded[:, :EAST].sum(1)[:, None] - in_suit) * (_KIND < EAST)
    by_kind = (
        np.log(share + 0.001) / 2 + 2,
        on_two_sides / 16,
        one_sided / 16,
        paired / 3,
        unseen > 0,
        passed,
        value,
        outlook.dora,
        outlook.dora @ _NEAR,
        pond @ NEXT_TO,
        pond @ TWO_FROM,
        early @ _OUTSIDE_OF,
        last @ _NEAR,
        pond @ SAME_SUIT / (pond.sum(1)[:, None] + 2) * 3,
        flush * in_suit / 6,
        flush * off_suit / 6,
        *_BY_DEPTH,
    )
    tile_terms = np.empty((TILE_TERMS, len(terms), KINDS), np.float32)
    for index, term in enumerate(by_kind):
        tile_terms[index] = term
    tile_terms[len(by_kind) :] = terms.T[:_SHARED, :, None]
    return tile_terms.transpose(1, 2, 0)


def _from_hand(player: Player) -> list[Discard]:
    return [discard for discard in player.pond if not discard.from_draw or discard.riichi]


def _latest(discards: list[Discard], player: Player) -> int:
    """The clock at the last of these discards, or at a later meld."""
    return max([discard.at for discard in discards[-1:]] + [meld.at for meld in player.melds], default=0)


def _marks(view: SeatView, seat: int) -> _Marks:
    player = view.players[seat]
    kinds, from_hand = [discard.tile.kind for discard in player.pond], _from_hand(player)
    changed_at = _latest(from_hand, player)
    # A tile that they let go by keeps them furiten until their next turn, or for good in riichi.
    bound_at = player.riichi_at or _latest(list(player.pond), player)
    # The tile on offer has not gone by yet, but it will have before the viewer discards.
    since = min(changed_at, bound_at)
    gone = [discard for other in view.players for discard in other.pond if discard.at > since]
    return _Marks(
        pond=kinds,
        early=kinds[:_EARLY],
        furiten=kinds + [discard.tile.kind for discard in gone if discard.at > bound_at],
        passed=[discard.tile.kind for discard in gone if discard.at > changed_at],
        last=[discard.tile.kind for discard in from_hand[-1:]],
        melded=[tile.kind for meld in player.melds for tile in meld.tiles],
        value=list(value_kinds(view, seat)),
    )


def _terms(outlook: Outlook, seat: int, marks: _Marks) -> list[float]:
    view, player, dora = outlook.view, outlook.view.players[seat], outlook.facts.dora
    pond, melds, from_hand = player.pond, player.melds, _from_hand(player)
    called, changed_at = sum([meld.is_open for meld in melds]), _latest(from_hand, player)
    value_sets = sum([marks.value.count(meld.own[0].kind) for meld in melds])
    shown_dora = player.norths + sum([tile.red + dora[tile.kind] for meld in melds for tile in meld.tiles])
    suits, pond_suits = (
        {kind // 9 for kind in marks.melded if kind < EAST},
        [kind // 9 for kind in marks.pond],
    )
    # Discards of the suits that they have melded or, without any, of each suit that has runs.
    by_suit = [pond_suits.count(suit) for suit in suits or range(view.rules.seats == 3, 3)]
    rivals = [other for other in view.players if other is not player and other.in_riichi]
    return [
        called > 0 and len(suits) <= 1 and by_suit[0] * len(suits) <= len(pond) / 4,
        player.in_riichi,
        called / 2,
        len(pond) / 12,
        called > 0 and ORPHANS.isdisjoint(marks.melded),
        value_sets > 0,
        called > 1 and all(meld.kind is not MeldKind.CHI for meld in melds),
        view.rules.seats == 3,
        view.tiles_left == 0,
        *(called == count for count in (0, 1, 2)),
        view.tiles_left / 35,
        min(view.tiles_left, 12) / 12,
        seat == view.position.dealer,
        value_sets / 2,
        shown_dora / 2,
        float(outlook.unseen @ outlook.dora) / 4,
        len(view.dora_indicators) - 1,
        any(view.rules.reds),
        player.ippatsu and view.rules.scoring.ippatsu,
        len(suits) == 1,
        min(by_suit) / (len(pond) + 2) * 4,
        sum([kind in _MIDDLE for kind in marks.pond]) / 4,
        sum([kind in _MIDDLE for kind in marks.early]) / 2,
        sum([discard.tile.kind in _MIDDLE for discard in from_hand]) / 3,
        len(from_hand) / 8,
        not _MIDDLE.isdisjoint(marks.last),
        min(6, sum([discard.at > changed_at for discard in pond])) / 3,
        any(dora[discard.tile.kind] or discard.tile.red for discard in pond),
        len(rivals),
        *_pushing(view, player, rivals),
    ]


def _pushing(view: SeatView, player: Player, rivals: list[Player]) -> tuple[float, float, bool]:
    """Against the first riichi: simples risked, safe tiles taken from the hand, and whether the last was."""
    if not rivals or player.in_riichi:
        return 0, 0, False
    rival = min(rivals, key=lambda other: other.riichi_at or 0)
    since = rival.riichi_at or 0
    safe_from = {discard.tile.kind: 0 for discard in rival.pond if discard.at <= since}
    for discard in (d for other in view.players for d in other.pond if d.at > since):
        safe_from[discard.tile.kind] = min(discard.at, safe_from.get(discard.tile.kind, discard.at))
    answers = [(d, safe_from[d.tile.kind] < d.at) for d in player.pond if d.at > since]
    risked = sum([not safe and d.tile.kind not in ORPHANS for d, safe in answers])
    folded = [safe and not d.from_draw for d, safe in answers]
    return min(risked, 4) / 2, min(sum(folded), 4) / 2, any(folded[-1:])
