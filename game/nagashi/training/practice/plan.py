"""What a practice deal is meant to show: the table, who becomes tenpai, and the tiles of a clean pond."""

from itertools import combinations
from random import Random

from msgspec import Struct

from nagashi.engine import shapes
from nagashi.engine.hand_value import LIMIT_BASE
from nagashi.engine.position import HANCHAN, RIICHI_STICK, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, NORTH, ORPHANS, Tile, simples_in_play, tile_set
from nagashi.engine.wall import HAND_SIZE

_POND_TILES = 20  # calls can give a seat more than its usual 17 or 18 turns
_SURE_DRAWS = 16
MOST_HELD = 3  # tenpai with more terminals and honours than this is too rare to search for
_MOST_HONBA, _MOST_STICKS = 3, 2


class Plan(Struct, frozen=True):
    position: Position
    seat: int  # the person's
    turns: int | None  # how many of their last turns the person plays; None for the whole hand
    ready_at: tuple[int | None, ...]  # by seat, the tiles left when it should become tenpai, if ever
    supply: tuple[Tile, ...]  # for nagashi, every tile that the person gets, in order


def random_plan(rules: Ruleset, rng: Random, *, nagashi: bool, turns: int | None) -> Plan:
    seat = rng.randrange(rules.seats)
    ready_at = tuple(rng.randint(6, 32) if rng.random() < 0.5 else None for _ in range(rules.seats))
    supply = _nagashi_supply(rules, rng, ready=ready_at[seat] is not None) if nagashi else ()
    return Plan(_position(rules, rng), seat, turns, ready_at, supply)


def invites_a_detour(supply: tuple[Tile, ...]) -> bool:
    """Whether holding on to a few terminals or honours could make the hand tenpai.

    The person would then be offered a win, or a riichi that forces out a simple.
    """
    simples = [index for index, tile in enumerate(supply) if not tile.is_terminal_or_honor]
    for held in range(max(1, HAND_SIZE - len(simples)), MOST_HELD + 1):
        size = HAND_SIZE - held
        hand = [supply[index] for index in simples[:size]]
        so_far = supply[: simples[size]] if size < len(simples) else supply
        choice = sorted(tile for tile in so_far if tile.is_terminal_or_honor)
        if any(shapes.waits((*hand, *extra)) for extra in set(combinations(choice, held))):
            return True
    return False


def _position(rules: Ruleset, rng: Random) -> Position:
    """A random hand of a hanchan, not the last, with scores that a draw cannot take below zero."""
    wind, dealer = divmod(rng.randrange(HANCHAN * rules.seats - 1), rules.seats)
    # The scores have moved, so the first dealer must have repeated. Sticks are left only by a draw.
    honba = max(rng.choice((0, 0, 1, 1, 2, _MOST_HONBA)), int(wind == dealer == 0))
    sticks = rng.randint(0, _MOST_STICKS) if honba and rules.draw.riichi_sticks == "stay" else 0
    floor = _worst_loss(rules)
    # A house ruleset may start with too few points to pay for its own nagashi.
    scores = [max(rules.game.start, floor + sticks * RIICHI_STICK)] * rules.seats
    for _ in range(sticks):
        scores[rng.randrange(rules.seats)] -= RIICHI_STICK
    for _ in range(wind * rules.seats + dealer + honba):
        payer, payee = rng.sample(range(rules.seats), 2)
        amount = rng.choice((1000, 1300, 2000, 2600, 3900, 5200))
        if scores[payer] - amount >= max(floor, rules.game.start * 3 // 4):
            scores[payer] -= amount
            scores[payee] += amount
    return Position(tuple(scores), dealer, wind, honba, sticks)


def _worst_loss(rules: Ruleset) -> int:
    nagashi = 2 * LIMIT_BASE[rules.nagashi.value] + _MOST_HONBA * rules.win.honba_each
    return nagashi + rules.draw.noten_total + RIICHI_STICK


def _nagashi_supply(rules: Ruleset, rng: Random, ready: bool) -> tuple[Tile, ...]:
    """The hand that the person ends with, shuffled in among the tiles of the pond.

    Only thirteen tiles are not for the pond, so a hand of fourteen always holds one that is.
    """
    # No fourth copy, and no north among three players: a kan or a north would shift everybody's draws.
    kinds = sorted(ORPHANS - {NORTH} if rules.seats == 3 else ORPHANS)
    spare = 0 if ready else rng.randint(1, 2)
    tiles = [Tile(kind) for kind in rng.sample(kinds * (COPIES - 1), _POND_TILES + spare)]
    kept = _ready_simples(rules, rng)[: HAND_SIZE - spare]
    dealt = HAND_SIZE - rng.randint(6, 8)
    arrivals = [
        *range(dealt),
        *sorted(rng.sample(range(HAND_SIZE, HAND_SIZE + _SURE_DRAWS), len(kept) - dealt)),
    ]
    for place, tile in zip(arrivals, kept, strict=True):
        tiles.insert(place, tile)
    return tuple(tiles)


def _ready_simples(rules: Ruleset, rng: Random) -> list[Tile]:
    """Thirteen simples, shuffled, that wait only on simples."""
    simples = simples_in_play(rules.seats)
    runs = [(kind, kind + 1, kind + 2) for kind in simples if kind % 9 < 6]
    while True:
        sets = [rng.choice(runs) if rng.random() < 0.8 else (rng.choice(simples),) * 3 for _ in range(3)]
        kinds = [
            *rng.sample(rng.choice(runs), 2),
            *[rng.choice(simples)] * 2,
            *(k for one in sets for k in one),
        ]
        if max(map(kinds.count, kinds)) < COPIES and not shapes.waits([Tile(k) for k in kinds]) & ORPHANS:
            break
    pool = tile_set(rules.seats, rules.reds)
    hand = [
        tile
        for kind in sorted(set(kinds))
        for tile in rng.sample([tile for tile in pool if tile.kind == kind], kinds.count(kind))
    ]
    rng.shuffle(hand)
    return hand
