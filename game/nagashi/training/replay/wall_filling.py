"""Making a whole wall of the part that a record shows."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from random import Random

from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import Tile, notation, tile_set
from nagashi.engine.wall import HAND_SIZE, Wall, build_wall
from nagashi.errors import InputError
from nagashi.training.replay.imported import ImportedHand


def unseen_places(hand: ImportedHand) -> list[int]:
    """Where, in the deal's `wall.tiles`, the tiles are that the record never showed."""
    wall, shown = hand.deal.wall, hand.shown or hand.deal.wall
    from_live_wall = len(shown.replacements[len(wall.replacements) :])
    places: list[int] = []
    start = sum(map(len, wall.hands))
    for part, seen, at_end in (
        (wall.live, shown.live, from_live_wall),
        (wall.replacements, shown.replacements, 0),
        (wall.dora, shown.dora, 0),
        (wall.ura, shown.ura, 0),
    ):
        places += range(start + len(seen), start + len(part) - at_end)
        start += len(part)
    return places


def fill_wall(shown: Wall, rules: Ruleset, shuffler: Random | None = None) -> Wall:
    """One full set of tiles that begins, in each of its parts, with those that a record shows.

    The rest are shuffled, and without a shuffler always alike.
    """
    full = tile_set(rules.seats, rules.reds)
    sizes = build_wall(full, rules.seats)
    if [len(hand) for hand in shown.hands] != [HAND_SIZE] * rules.seats:
        raise InputError("record_deal")
    if surplus := Counter(shown.tiles) - Counter(full):
        raise InputError("record_tile", tile=str(min(surplus)))
    unseen = sorted((Counter(full) - Counter(shown.tiles)).elements())
    (shuffler or Random(notation(shown.tiles))).shuffle(unseen)
    spare = iter(unseen)

    def filled(start: Sequence[Tile], like: Sequence[Tile], end: Sequence[Tile] = ()) -> tuple[Tile, ...]:
        if len(start) + len(end) > len(like):
            raise InputError("record_wall")
        return (*start, *islice(spare, len(like) - len(start) - len(end)), *end)

    dead = len(sizes.replacements)
    return Wall(
        hands=tuple(tuple(sorted(hand)) for hand in shown.hands),
        live=filled(shown.live, sizes.live, end=shown.replacements[dead:][::-1]),
        replacements=filled(shown.replacements[:dead], sizes.replacements),
        dora=filled(shown.dora, sizes.dora),
        ura=filled(shown.ura, sizes.ura),
    )
