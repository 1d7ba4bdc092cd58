"""The adapter to jansou's shanten and waits.

Functions take the concealed tiles, or their counts by kind; the number of melds follows from their number.
"""

from collections.abc import Sequence
from threading import Lock

from jansou.analysis import shanten as jansou_shanten

from nagashi.engine.tiles import COPIES, EAST, Tile, count_kinds

_END_CHARACTERS = (0, 8)
_TABLES = Lock()  # jansou fills its tables as it goes, and the window thinks in threads


def _melds(counts: list[int]) -> int:
    return 4 - (sum(counts) - 1) // 3


def _shanten(counts: list[int], melds: int) -> int:
    with _TABLES:
        return jansou_shanten.shanten_counts(counts, melds)


def _probe(counts: list[int], melds: int, change: int) -> Sequence[int | None]:
    with _TABLES:
        return jansou_shanten.probe_shantens(counts, melds, change)


def is_complete(counts: list[int]) -> bool:
    return _shanten(counts, _melds(counts)) == -1


def shanten(counts: list[int], seats: int) -> int:
    """Tiles away from tenpai: 0 is tenpai and -1 is complete."""
    return _shanten(_without_character_runs(counts) if seats == 3 else counts, _melds(counts))


def shanten_after_draw(counts: list[int], seats: int) -> Sequence[int | None]:
    """By kind drawn; None where all four are in the hand, or the kind is not in play."""
    after = _shanten_after(counts, seats, 1)
    return [after[0], *[None] * 7, *after[8:]] if seats == 3 else after


def shanten_after_discard(counts: list[int], seats: int) -> Sequence[int | None]:
    """By kind discarded; None where the hand has none."""
    return _shanten_after(counts, seats, -1)


def _shanten_after(counts: list[int], seats: int, change: int) -> Sequence[int | None]:
    after = _probe(counts, _melds(counts), change)
    if seats == 4 or all(max(counts[kind], counts[kind] + change) < COPIES for kind in _END_CHARACTERS):
        return after
    return [
        None if left is None else shanten([*counts[:kind], counts[kind] + change, *counts[kind + 1 :]], seats)
        for kind, left in enumerate(after)
    ]


def _without_character_runs(counts: list[int]) -> list[int]:
    """Three players have no 2m to 8m, so jansou must not start a run with a fourth 1m or 9m.

    The four count as an honour that the hand lacks. If it lacks none, a lone honour starts a set as well.
    """
    counts = counts.copy()
    for kind in _END_CHARACTERS:
        if counts[kind] == COPIES and 0 in counts[EAST:]:
            counts[counts.index(0, EAST)], counts[kind] = COPIES, 0
    return counts


def forget() -> None:
    """Empty jansou's memos, which would take a long session past 300 MB. It offers no public way."""
    with _TABLES:
        jansou_shanten._PROBE_MEMO.clear()
        jansou_shanten._COUNT_MEMO.clear()


def waits(hand: Sequence[Tile]) -> frozenset[int]:
    """The kinds that complete the hand, even if its melds hold the other copies."""
    counts = count_kinds(hand)
    melds = _melds(counts)
    if _shanten(counts, melds):
        return frozenset()
    return frozenset(kind for kind, left in enumerate(_probe(counts, melds, 1)) if left == -1)


def waits_on_fifth_copy(hand: Sequence[Tile]) -> bool:
    """Whether a fifth copy of a tile held four times would complete the hand."""
    counts = count_kinds(hand)
    for kind in (kind for kind, held in enumerate(counts) if held == 4):
        # Five copies make a triplet and two more, so set the triplet aside and test the rest.
        if is_complete([2 if other == kind else held for other, held in enumerate(counts)]):
            return True
    return False


def is_always_triplet(hand: Sequence[Tile], kind: int) -> bool:
    """Whether every reading of the ready hand, on every wait, has its three tiles of `kind` as a triplet."""
    for wait in waits(hand):
        complete = count_kinds([*hand, Tile(wait)])
        if complete[kind] != 3 or any(
            _completes_with_run(complete, low) for low in range(kind - 2, kind + 1) if _starts_run(low)
        ):
            return False
    return True


def _starts_run(kind: int) -> bool:
    return 0 <= kind < EAST and kind % 9 < 7


def _completes_with_run(counts: list[int], low: int) -> bool:
    rest = [held - (low <= kind < low + 3) for kind, held in enumerate(counts)]
    return min(rest) >= 0 and is_complete(rest)
