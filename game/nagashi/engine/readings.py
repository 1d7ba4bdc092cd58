"""A hand split into its sets: as it won, in each way that it waits, or as near as it has come."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import shapes
from nagashi.engine.tenpai import drawable_waits
from nagashi.engine.tiles import COPIES, EAST, ORPHANS, Meld, MeldKind, Tile, count_kinds, without

Kinds = tuple[int, ...]  # in ascending order
_Placed = tuple[int, tuple[Kinds, ...], tuple[Kinds, ...]]
SETS, PAIRS = 4, 7


class GroupKind(StrEnum):
    RUN = auto()
    TRIPLET = auto()
    KAN = auto()
    PAIR = auto()
    ORPHANS = auto()
    LOOSE = auto()  # tiles that belong to nothing yet


class WaitKind(StrEnum):
    TWO_SIDED = auto()
    CLOSED = auto()
    EDGE = auto()
    TWO_PAIRS = auto()
    SINGLE = auto()
    ORPHAN = auto()
    THIRTEEN_SIDED = auto()


class TileGroup(Struct, frozen=True):
    """A set or a pair. One that `needs` a tile is named for what it would become."""

    kind: GroupKind
    tiles: tuple[Tile, ...]
    meld: MeldKind | None = None
    wait: WaitKind | None = None  # how it waits, or waited for the winning tile
    needs: Kinds = ()  # any one of these fills its gap


class FuSource(Struct, frozen=True):
    name: str  # as in `HandValue.fu_parts`
    fu: int
    group: int | None  # an index into the reading's groups; None for fu that the whole hand earns


class HandReading(Struct, frozen=True):
    """Finished sets come first, then melds, the pair, and whatever waits."""

    groups: tuple[TileGroup, ...]
    winning_tile: Tile | None = None  # the last tile of the last group
    fu: tuple[FuSource, ...] = ()

    @property
    def wait(self) -> WaitKind | None:
        return self.groups[-1].wait

    @property
    def is_ready(self) -> bool:
        """Whether it is complete or lacks one tile, so that whatever it needs is a wait."""
        begun = [group.kind for group in self.groups if group.needs]
        loose = any(group.kind is GroupKind.LOOSE for group in self.groups)
        return not loose and (len(begun) < 2 or begun == [GroupKind.TRIPLET] * 2)

    @property
    def needs(self) -> Kinds:
        return tuple(sorted({kind for group in self.groups for kind in group.needs}))


class BestSplit(Struct, frozen=True):
    """A hand that is not ready, and what it lacks besides the gaps in its groups."""

    reading: HandReading
    shanten: int
    sets_missing: int  # not even begun
    pairs_missing: int


def won_reading(
    finished: Iterable[Kinds], hand: Sequence[Tile], tile: Tile, melds: Sequence[Meld]
) -> HandReading:
    """`finished` are the concealed groups that were whole before `tile` came. `hand` has the tile in it."""
    pool = sorted(without(hand, tile))
    groups = _laid_out(finished, pool, melds)
    gap = _gap(_kinds(pool), pool)
    return HandReading((*groups, replace(gap, tiles=(*gap.tiles, tile), needs=())), tile)


def tenpai_readings(hand: Sequence[Tile], melds: Sequence[Meld] = ()) -> list[HandReading]:
    """Every reading of a ready hand, the widest wait first. Together they need exactly its waits."""
    waits = drawable_waits(hand, melds) or sorted(shapes.waits(hand))
    splits: dict[tuple[Kinds, ...], tuple[list[Kinds], list[Kinds]]] = {}
    for wait in waits:
        for whole in _complete_splits(_kinds([*hand, Tile(wait)])):
            for index, group in enumerate(whole):
                if wait in group:
                    finished, gaps = [*whole[:index], *whole[index + 1 :]], [without(group, wait)]
                    if group == (wait,) * 3:  # either pair may become the triplet
                        gaps = sorted([*gaps, *(kinds for kinds in finished if len(kinds) == 2)])
                        finished = [kinds for kinds in finished if len(kinds) == 3]
                    splits.setdefault(tuple(sorted([*finished, *gaps])), (finished, gaps))
    readings = []
    for finished, gaps in splits.values():
        pool = sorted(hand)
        groups = _laid_out(finished, pool, melds)
        for gap in (_gap(kinds, pool) for kinds in gaps):
            groups.append(replace(gap, needs=tuple(kind for kind in gap.needs if kind in waits)))
        readings.append(HandReading(tuple(groups)))
    return sorted(readings, key=lambda reading: -len(reading.needs))


def further_waits(readings: Sequence[HandReading]) -> list[int]:
    """Those that the first reading leaves out. Whatever shows it alone must show these too."""
    return sorted(
        {kind for reading in readings[1:] for kind in reading.needs if kind not in readings[0].needs}
    )


def best_split(hand: Sequence[Tile], melds: Sequence[Meld] = (), seats: int = 4) -> BestSplit:
    """The split that is nearest to winning, as four sets and a pair unless a special hand is nearer."""
    kinds, pool, room = _kinds(hand), sorted(hand), SETS - len(melds)
    placed, head, blocks = _most_placed(kinds, room, True)
    pairs = [(kind, kind) for kind in sorted(set(kinds)) if kinds.count(kind) > 1]
    orphans = tuple(sorted([*ORPHANS.intersection(kinds), *[k for k, _ in pairs if k in ORPHANS][:1]]))
    # Each counts the tiles of a winning hand that are there already. Any tile begins a set or a pair.
    ordinary = placed + room + 1 + 3 * len(melds)
    as_pairs = 0 if melds else len(pairs) + min(PAIRS, len(set(kinds)))
    if not melds and len(orphans) > max(ordinary, as_pairs):
        groups, missing = [_gap(orphans, pool)], (0, 0)
    elif as_pairs > ordinary:
        groups, missing = _laid_out(pairs, pool, ()), (0, PAIRS - len(pairs))
    else:
        groups = _laid_out([*(block for block in blocks if len(block) == 3), *head], pool, melds)
        held = count_kinds([*hand, *(tile for meld in melds for tile in meld.tiles)])
        for gap in (_gap(block, pool) for block in blocks if len(block) == 2):
            drawable = tuple(kind for kind in gap.needs if held[kind] < COPIES)
            groups.append(replace(gap, needs=drawable or gap.needs))  # with none it would pass for a set
        missing = room - len(blocks), 1 - len(head)
    if pool:
        groups.append(TileGroup(GroupKind.LOOSE, tuple(pool)))
    return BestSplit(HandReading(tuple(groups)), shapes.shanten(count_kinds(hand), seats), *missing)


def _kinds(tiles: Iterable[Tile]) -> Kinds:
    return tuple(sorted(tile.kind for tile in tiles))


def _begun_by(kinds: Kinds, steps: Iterable[Kinds]) -> Iterator[Kinds]:
    """The groups, given as steps up from the lowest tile, that these tiles can make."""
    low = kinds[0]
    for offsets in steps:
        group = tuple(low + offset for offset in offsets)
        in_suit = not offsets[-1] or (low < EAST and group[-1] // 9 == low // 9)
        if in_suit and all(kinds.count(kind) >= group.count(kind) for kind in group):
            yield group


def _complete_splits(kinds: Kinds) -> Iterator[tuple[Kinds, ...]]:
    yield from _sets_and_pair(kinds)
    distinct = sorted(set(kinds))
    if len(distinct) == PAIRS and all(kinds.count(kind) == 2 for kind in distinct):
        yield tuple((kind, kind) for kind in distinct)
    if set(kinds) == ORPHANS:
        yield (kinds,)


def _sets_and_pair(kinds: Kinds) -> Iterator[tuple[Kinds, ...]]:
    if not kinds:
        yield ()
        return
    for group in _begun_by(kinds, [(0, 0, 0), (0, 1, 2), *([(0, 0)] if len(kinds) % 3 else [])]):
        for rest in _sets_and_pair(without(kinds, *group)):
            yield group, *rest


@lru_cache(maxsize=4096)
def _most_placed(kinds: Kinds, room: int, pair: bool) -> _Placed:
    """How many tiles join another at best, with the pair, if any, and up to `room` sets, whole or begun."""
    if not kinds:
        return 0, (), ()
    options: list[_Placed] = []
    for group in _begun_by(kinds, [(0, 0)] * pair):
        placed, _, blocks = _most_placed(without(kinds, *group), room, False)
        options.append((placed + 1, (group,), blocks))
    steps = [(0, 0, 0), (0, 1, 2), (0, 1), (0, 0), (0, 2)] if room else []
    for group in _begun_by(kinds, steps):
        placed, head, blocks = _most_placed(without(kinds, *group), room - 1, pair)
        options.append((placed + len(group) - 1, head, (group, *blocks)))
    return max([*options, _most_placed(kinds[1:], room, pair)], key=_promise)


def _promise(split: _Placed) -> tuple[int, int, int, int]:
    """Among equals, whole sets come first, then a pair, and then the gaps that most tiles fill."""
    placed, head, blocks = split
    begun = [block for block in blocks if len(block) == 2]
    return placed, len(blocks) - len(begun), len(head), sum(len(_awaited(block)[2]) for block in begun)


def _take(kinds: Kinds, pool: list[Tile]) -> tuple[Tile, ...]:
    return tuple(pool.pop([tile.kind for tile in pool].index(kind)) for kind in kinds)


def _group_kind(tiles: Sequence[Tile]) -> GroupKind:
    if tiles[0].kind != tiles[1].kind:
        return GroupKind.RUN
    return {2: GroupKind.PAIR, 3: GroupKind.TRIPLET, 4: GroupKind.KAN}[len(tiles)]


def _laid_out(finished: Iterable[Kinds], pool: list[Tile], melds: Sequence[Meld]) -> list[TileGroup]:
    """Takes the tiles of the finished groups out of `pool`."""
    held = [_take(kinds, pool) for kinds in sorted(finished)]
    groups = [TileGroup(_group_kind(tiles), tiles) for tiles in held]
    groups += [TileGroup(_group_kind(meld.tiles), tuple(sorted(meld.tiles)), meld.kind) for meld in melds]
    return sorted(groups, key=lambda group: group.kind is GroupKind.PAIR)


def _gap(kinds: Kinds, pool: list[Tile]) -> TileGroup:
    if len(kinds) > len(ORPHANS):  # all thirteen and their pair, so no gap is left
        return TileGroup(GroupKind.ORPHANS, _take(kinds, pool))
    if len(kinds) > 2:
        lacking = tuple(sorted(ORPHANS.difference(kinds)))
        wait = WaitKind.ORPHAN if lacking else WaitKind.THIRTEEN_SIDED
        return TileGroup(GroupKind.ORPHANS, _take(kinds, pool), None, wait, lacking or kinds)
    kind, wait, needs = _awaited(kinds)
    return TileGroup(kind, _take(kinds, pool), None, wait, needs)


def _awaited(kinds: Kinds) -> tuple[GroupKind, WaitKind, Kinds]:
    low, high = kinds[0], kinds[-1]
    if len(kinds) == 1:
        return GroupKind.PAIR, WaitKind.SINGLE, (low,)
    if low == high:
        return GroupKind.TRIPLET, WaitKind.TWO_PAIRS, (low,)
    if high - low == 2:
        return GroupKind.RUN, WaitKind.CLOSED, (low + 1,)
    ends = tuple(kind for kind in (low - 1, high + 1) if kind // 9 == low // 9)
    return GroupKind.RUN, WaitKind.TWO_SIDED if len(ends) == 2 else WaitKind.EDGE, ends
