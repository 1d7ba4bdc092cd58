"""Random wishes for the drills on one hand: its waits, its furiten and its win."""

from collections.abc import Sequence
from random import Random

from nagashi.engine import shapes
from nagashi.engine.events import Outcome
from nagashi.engine.readings import SETS
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, DRAGONS, EAST, ORPHANS, Tile, count_kinds, kinds_in_play
from nagashi.training.scenarios.builder.hands import RUNS, Group
from nagashi.training.scenarios.builder.wishes import MeldWish, Wind, Wishes, winds

TRIPLET_SHARE = 0.25
PATTERNS = ("any", "runs", "runs", "simples", "value", "value", "twins", "colours", "straight")
RARE_PATTERNS = ("pairs", "triplets", "half_flush", "flush")
_OPEN_YAKU = ("value", "triplets", "half_flush", "flush")


def waiting(wind: int, hardness: float, rules: Ruleset, rng: Random) -> Wishes:
    """A tenpai hand, between turns. From a `hardness` of 0 to 1, ever more of it is in one suit."""
    return _between_turns(wind, _ready(1 + round(hardness * (SETS - 1)), rules, rng), rules, rng)


def maybe_furiten(wind: int, rules: Ruleset, rng: Random) -> Wishes:
    """The pond has one of the waits, or only a tile that is near to one."""
    hand = _ready(rng.randint(1, 2), rules, rng)
    waits = sorted(shapes.waits(hand))
    near = [k for k in kinds_in_play(rules.seats) if k not in waits and k // 9 == waits[0] // 9]
    discard = Tile(rng.choice(waits if rng.random() < 0.5 else near))
    return _between_turns(wind, hand, rules, rng).with_seat(wind, pond=(*[None] * rng.randrange(6), discard))


def winning(wind: int, rules: Ruleset, rng: Random, ron: bool, honba: int) -> Wishes:
    """A win with everyday yaku. It is by ron or by tsumo, unless it must be a `ron`."""
    pattern = rng.choice(RARE_PATTERNS if rng.random() < 0.25 else PATTERNS)
    while max(count_kinds(_tiles(groups := _complete(pattern, rules, rng)))) > COPIES:
        pass
    callable_sets = [group for group in groups if len(group) == 3 and group[0] == group[1]]
    opened = pattern == "triplets" or (pattern in _OPEN_YAKU and rng.random() < 0.6)
    called = callable_sets[: 2 * opened]
    hand = _tiles([group for group in groups if group not in called])
    rng.shuffle(hand)
    ending = Outcome.RON if ron or rng.random() < 0.6 else Outcome.TSUMO
    riichi = not called and (pattern in ("any", "runs") or rng.random() < 0.4)
    wishes = Wishes(
        round=rng.choice((Wind.EAST, Wind.SOUTH)), honba=honba, ending=ending, declarers=(Wind(wind),)
    )
    return wishes.with_seat(
        wind,
        hand=tuple(hand),
        melds=tuple(MeldWish(tiles=tuple(_tiles([group]))) for group in called),
        riichi_at=rng.randint(4, 6) if riichi else None,
        discards=rng.randint(8, 11),
    )


def _between_turns(wind: int, hand: Sequence[Tile], rules: Ruleset, rng: Random) -> Wishes:
    following = winds(rules)[(wind + 1) % rules.seats]
    return Wishes(turns_left=rng.randint(6, 9), turns_of=following).with_seat(wind, hand=tuple(hand))


def _ready(crowded: int, rules: Ruleset, rng: Random) -> list[Tile]:
    """The pair and `crowded` sets are in one suit, and so is the gap. No wait is a fifth copy."""
    kinds = kinds_in_play(rules.seats)
    suit = rng.choice([suit for suit in range(3) if 9 * suit + 1 in kinds])
    inside, outside = ([k for k in kinds if (k // 9 == suit) == same] for same in (True, False))
    while True:
        crowd = _tiles([*(_set(inside, rng) for _ in range(crowded)), (rng.choice(inside),) * 2])
        crowd.remove(rng.choice(crowd))
        hand = [*crowd, *_tiles([_set(outside, rng) for _ in range(SETS - crowded)])]
        counts, waits = count_kinds(hand), shapes.waits(hand)
        if max(counts) < COPIES and len(waits) >= min(crowded, 3):
            return hand


def _complete(pattern: str, rules: Ruleset, rng: Random) -> list[Group]:
    kinds, suit, low = kinds_in_play(rules.seats), rng.choice((9, 18)), rng.randrange(7)
    groups: list[Group] = []
    match pattern:
        case "pairs":
            return [(kind,) * 2 for kind in rng.sample(kinds, 7)]
        case "simples":
            kinds = [kind for kind in kinds if kind not in ORPHANS]
        case "half_flush" | "flush":
            kinds = [k for k in kinds if suit <= k < suit + 9 or (k >= EAST and pattern == "half_flush")]
        case "value":
            groups = [(rng.choice(DRAGONS),) * 3]
        case "colours" if rules.seats == 4:
            groups = [_run(start + low) for start in (0, 9, 18)]
        case "twins" | "colours":
            groups = [_run(suit + low)] * 2
        case "straight":
            groups = [_run(suit + start) for start in (0, 3, 6)]
    triplets = {"runs": 0, "triplets": 1}.get(pattern, TRIPLET_SHARE)
    groups += [_set(kinds, rng, triplets) for _ in range(SETS - len(groups))]
    return [*groups, (rng.choice(kinds),) * 2]


def _run(low: int) -> Group:
    return low, low + 1, low + 2


def _set(kinds: Sequence[int], rng: Random, triplets: float = TRIPLET_SHARE) -> Group:
    if rng.random() < triplets:
        return (rng.choice(kinds),) * 3
    return rng.choice([run for run in RUNS if all(kind in kinds for kind in run)])


def _tiles(groups: Sequence[Group]) -> list[Tile]:
    return [Tile(kind) for group in groups for kind in group]
