"""Dealing again all that one seat cannot see. The real hidden tiles and the value model play no part."""

from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate
from math import comb
from random import Random

from msgspec.structs import replace

from nagashi.engine import legal, shapes, turn
from nagashi.engine.position import first_position
from nagashi.engine.state import HandState
from nagashi.engine.tiles import DRAGONS, EAST, KINDS, ORPHANS, Tile, count_kinds
from nagashi.engine.view import view_for
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.training.play.dealing import shuffled_deal
from nagashi.training.scenarios.builder.hands import RUNS, TRIPLETS
from tools.make_puzzles.policy import chases_nagashi

_CENSUS_HANDS, _FEWEST_SEEN = 250, 12
_TRIES = 40
_ANY = frozenset(range(KINDS))


def redeal(state: HandState, seat: int, random: Random) -> HandState:
    """A table that looks the same from this seat."""
    wall, others = state.wall, state.position.others(seat)
    live_end = len(wall.live) - max(0, state.replacements - len(wall.replacements))
    closed = (wall.live[state.draws : live_end], wall.replacements[state.replacements :])
    closed += (wall.dora[state.indicators :], wall.ura)
    hidden = sorted(tile for part in (*closed, *(state.players[s].hand for s in others)) for tile in part)
    distances = {other: _distance(state, other, random) for other in others}
    while not (hands := _hands(state, distances, count_kinds(hidden), random)):
        pass
    random.shuffle(hidden)
    by_kind = defaultdict(list)
    for tile in hidden:
        by_kind[tile.kind].append(tile)
    players = list(state.players)
    for other, kinds in hands.items():
        hand = tuple(sorted(by_kind[kind].pop() for kind in kinds))
        players[other] = replace(
            players[other], hand=hand, waits=shapes.waits(hand), missed_win=None, declared=None
        )
    rest = [tile for tiles in by_kind.values() for tile in tiles]
    random.shuffle(rest)
    live, replacements, dora, ura = (tuple(rest.pop() for _ in part) for part in closed)
    wall = replace(
        wall,
        live=wall.live[: state.draws] + live + wall.live[live_end:],
        replacements=wall.replacements[: state.replacements] + replacements,
        dora=state.dora_indicators + dora,
        ura=ura,
    )
    state = replace(state, wall=wall, players=tuple(players))
    if state.offer:
        asked = tuple(one for one in state.position.others(state.offer.seat) if legal.claims(state, one))
        state = replace(state, asked=asked, answers=())
    return state


def _look(state: HandState, seat: int) -> tuple[int, bool, int]:
    """What tells most about how near a hand is: its calls, a riichi against it, and its turn."""
    player = state.players[seat]
    return min(len(player.melds), 2), any(one.in_riichi for one in state.players), len(player.pond) // 3


@cache
def _census(seats: int) -> dict[tuple[int, bool, int], list[int]]:
    """The shanten of `standard` bots that are not in riichi, by how they look."""
    rules, seen = bundled_ruleset("tenhou" if seats == 4 else "tenhou-sanma"), defaultdict(list)
    for number in range(_CENSUS_HANDS):
        state = turn.deal(shuffled_deal(first_position(rules), rules, -1, number), rules)[-1]
        while not state.result:
            seat = state.asked[0]
            state = turn.play(state, bot.choose(view_for(state, seat), Level.STANDARD, number))[-1]
            player = state.players[seat]
            if len(player.hand) % 3 == 1 and not player.in_riichi:
                seen[_look(state, seat)].append(shapes.shanten(count_kinds(player.hand), seats))
    return seen


def _distance(state: HandState, seat: int, random: Random) -> int:
    if state.players[seat].in_riichi:
        return 0
    melds, threatened, stage = _look(state, seat)
    census, seen = _census(state.rules.seats), []
    for near in sorted(range(9), key=lambda other: abs(other - stage)):
        if len(seen) < _FEWEST_SEEN:
            seen += census.get((melds, threatened, near), ())
    return random.choice(seen) if len(state.players[seat].hand) > 1 else 0


def _hands(state: HandState, distances: dict[int, int], left: list[int], random: Random) -> dict | None:
    """The kinds in each hand. The nearest to tenpai choose first, being the hardest to fit."""
    hands = {}
    for seat in sorted(distances, key=lambda seat: (not state.players[seat].in_riichi, distances[seat])):
        player = state.players[seat]
        kinds = None
        if chases_nagashi(player, state.rules) and not player.in_riichi:
            kinds = _chasers_hand(len(player.hand), left, random)
        elif player.pond:
            kinds = _shaped_hand(state, seat, distances[seat], left, random)
        if kinds is None and player.in_riichi:
            return None
        hands[seat] = kinds or random.sample(range(KINDS), len(player.hand), counts=left)
        for kind in hands[seat]:
            left[kind] -= 1
    return hands


def _chasers_hand(size: int, left: list[int], random: Random) -> list[int]:
    """It has thrown its terminals and honours all along, so it holds two at most."""
    tiles = random.sample(range(KINDS), sum(left), counts=left)
    keepers = [kind for kind in tiles if kind in ORPHANS][: random.randrange(3)]
    return (keepers + sorted(tiles, key=ORPHANS.__contains__))[:size]


def _shaped_hand(state: HandState, seat: int, distance: int, left: list[int], random: Random) -> list | None:
    """A complete hand less one tile, with one more exchanged for each step from tenpai."""
    size, passed, suited = len(state.players[seat].hand), _passed(state, seat), _yaku_kinds(state, seat)
    usable = [count * (kind in suited) for kind, count in enumerate(left)]
    sets = RUNS + TRIPLETS
    # Players collect triplets more often than a shuffle would deal them.
    ways = [usable[a] * usable[b] * usable[c] if a < b else 2 * comb(usable[a], 3) for a, b, c in sets]
    set_ways, pair_ways = list(accumulate(ways)), list(accumulate(comb(count, 2) for count in usable))
    if not (set_ways[-1] and pair_ways[-1]):
        return None
    for _ in range(_TRIES):
        kinds = random.choices(range(KINDS), cum_weights=pair_ways) * 2
        for group in random.choices(sets, cum_weights=set_ways, k=12):
            if len(kinds) <= size and all(kinds.count(k) + group.count(k) <= left[k] for k in group):
                kinds += group
        if len(kinds) <= size:
            continue
        kinds = random.sample(kinds, max(0, size - distance))
        if distance:
            held = Counter(kinds)
            spare = [count - held[kind] for kind, count in enumerate(left)]
            kinds += random.sample(range(KINDS), size - len(kinds), counts=spare)
        waits = shapes.waits([Tile(kind) for kind in kinds])
        if not waits if distance else waits and not waits & passed:
            return kinds
    return None


def _passed(state: HandState, seat: int) -> set[int]:
    """The kinds that the seat would have won on, or be furiten for, if it waited on them."""
    player = state.players[seat]
    since = player.pond[-1].at if player.riichi_at is None else player.riichi_at
    pending = state.players[state.offer.seat].pond[-1:] if state.offer else ()
    gone_by = (d for other in state.players for d in other.pond if d.at > since and d not in pending)
    return {discard.tile.kind for discard in (*player.pond, *gone_by)}


def _yaku_kinds(state: HandState, seat: int) -> frozenset[int]:
    """An open hand without a value honour is taken to be all simples or a flush, if its melds allow it."""
    player, position = state.players[seat], state.position
    melded = {tile.kind for meld in player.melds for tile in meld.tiles}
    if not player.is_open or melded & {*DRAGONS, EAST + position.wind, EAST + position.seat_wind(seat)}:
        return _ANY
    if not melded & ORPHANS:
        return _ANY - ORPHANS
    suits = {kind // 9 for kind in melded if kind < EAST}
    return frozenset(kind for kind in _ANY if kind >= EAST or kind // 9 in suits) if len(suits) == 1 else _ANY
