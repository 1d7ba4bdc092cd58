"""What a seat may do now, and why it may not win."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from nagashi.engine import aborts, shapes, tenpai
from nagashi.engine.aborts import NINE_KINDS
from nagashi.engine.events import FOUL_MOVES, WIN_MOVES, Action, Move
from nagashi.engine.hand_value import value_of_win
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import HandState, Player, could_win_on_offer
from nagashi.engine.tiles import COPIES, NORTH, MeldKind, Tile, count_kinds, orphan_kinds, without
from nagashi.engine.wall import MAX_KANS


class Refusal(Struct, frozen=True):
    """A tile completes the hand, but no win is on offer."""

    tile: Tile
    furiten: tenpai.Furiten | None = None  # None: the hand is dead, or else has no yaku
    because_of: Tile | None = None
    dead: bool = False


def choices(state: HandState, seat: int) -> tuple[Action, ...]:
    if seat not in state.asked:
        return ()
    if state.exhausted:
        return Action(seat, Move.TENPAI), Action(seat, Move.NOTEN)
    if state.offer:
        return *claims(state, seat), Action(seat, Move.PASS)
    return *_discards(state, seat), *_declarations(state, seat)


def allows(state: HandState, action: Action) -> bool:
    """Whether a script may hold this action: one of the seat's choices, or a foul that the rules rule on."""
    offered = choices(state, action.seat)
    if action.move not in FOUL_MOVES:
        return action in offered
    own_turn = bool(offered) and not (state.offer or state.exhausted)
    if not (own_turn and state.rules.penalty.possible) or state.players[action.seat].is_dead:
        return False
    discard, riichi, tsumo = (
        Action(action.seat, move, action.tiles) in offered for move in (Move.DISCARD, Move.RIICHI, Move.TSUMO)
    )
    if action.move is Move.NOTEN_RIICHI:
        return discard and not riichi and _may_riichi(state, action.seat)
    return not action.tiles and (action.move is Move.DEAD_HAND or (state.drawn is not None and not tsumo))


def claims(state: HandState, seat: int) -> list[Action]:
    """Ways to take the tile on offer."""
    offer, player = state.offer, state.players[seat]
    assert offer
    found = [Action(seat, Move.RON)] if _completes(state, seat) and not refusal(state, seat) else []
    if offer.move is not Move.DISCARD or not player.may_call or not state.tiles_left:
        return found
    same = tuple(tile for tile in player.hand if tile.kind == offer.tile.kind)
    calls = [Action(seat, Move.PON, pair) for pair in dict.fromkeys(combinations(same, 2))]
    if may_chi(seat, offer.seat, state.rules.seats):
        calls += [Action(seat, Move.CHI, pair) for pair in _run_partners(player.hand, offer.tile)]
    if not calls or aborts.four_kans(state.rules, state.kans):
        return found
    if len(same) == 3 and _may_kan(state):
        found.append(Action(seat, Move.OPEN_KAN, same))
    for call in calls:
        barred = swap_kinds(offer.tile, call.tiles, state.rules)
        if any(tile.kind not in barred for tile in without(player.hand, *call.tiles)):
            found.append(call)
    return found


def refusal(state: HandState, seat: int) -> Refusal | None:
    if not _completes(state, seat):
        return None
    player = state.players[seat]
    tile = state.offer.tile if state.offer else state.drawn
    assert tile
    if player.is_dead:
        return Refusal(tile, dead=True)
    if state.offer and (blocked := tenpai.furiten(player, player.waits)):
        return Refusal(tile, *blocked)
    return None if value_of_win(state, seat) else Refusal(tile)


def win_passed(state: HandState, action: Action) -> Tile | None:
    """The tile that the seat could win on, if this action gives up that win."""
    tile = state.offer.tile if state.offer else state.drawn
    if tile is None or tile.kind not in state.players[action.seat].waits or action.move in WIN_MOVES:
        return None
    return tile if any(choice.move in WIN_MOVES for choice in choices(state, action.seat)) else None


def swap_kinds(called: Tile, own: tuple[Tile, ...], rules: Ruleset) -> set[int]:
    """What may not be discarded straight after a call: any tile that would have made the same set."""
    if rules.play.swap_calling:
        return set()
    low, high = own[0], own[-1]
    if high.kind - low.kind != 1:
        return {called.kind}
    return {end for end, exists in ((low.kind - 1, low.rank > 1), (high.kind + 1, high.rank < 9)) if exists}


def may_chi(caller: int, discarder: int, seats: int) -> bool:
    return seats == 4 and caller == (discarder + 1) % seats


def can_pay_riichi(score: int, rules: Ruleset) -> bool:
    return score >= RIICHI_STICK or not rules.play.riichi_needs_points


def _completes(state: HandState, seat: int) -> bool:
    if state.offer:
        return could_win_on_offer(state, seat)
    if seat != state.turn or state.drawn is None:
        return False
    return shapes.is_complete(count_kinds(state.players[seat].hand))


def _run_partners(hand: tuple[Tile, ...], called: Tile) -> Iterator[tuple[Tile, ...]]:
    if called.is_honor:
        return
    near = dict.fromkeys(t for t in hand if 0 < abs(t.kind - called.kind) <= 2 and t.suit == called.suit)
    for pair in combinations(near, 2):
        low, middle, high = sorted((pair[0].kind, pair[1].kind, called.kind))
        if low + 1 == middle == high - 1:
            yield pair


def _discards(state: HandState, seat: int) -> list[Action]:
    player = state.players[seat]
    tiles = list(dict.fromkeys(player.hand))
    if state.drawn is None:
        meld = player.melds[-1]
        assert meld.called
        barred = swap_kinds(meld.called, meld.own, state.rules)
        tiles = [tile for tile in tiles if tile.kind not in barred]
    elif player.in_riichi:
        tiles = [state.drawn]
    return [Action(seat, Move.DISCARD, (tile,)) for tile in tiles]


def _declarations(state: HandState, seat: int) -> Iterator[Action]:
    """Everything but a plain discard. All of it needs a drawn tile, so none follows a chi or pon."""
    player = state.players[seat]
    if state.drawn is None or player.is_dead:
        return
    counts = count_kinds(player.hand)
    distance = shapes.shanten(counts, state.rules.seats)
    if distance == -1 and value_of_win(state, seat):
        yield Action(seat, Move.TSUMO)
    if distance <= 0 and _may_riichi(state, seat):
        for tile in dict.fromkeys(player.hand):
            if tenpai.counts_as_tenpai(
                tenpai.shape_of(without(player.hand, tile), player.melds), state.rules
            ):
                yield Action(seat, Move.RIICHI, (tile,))
    yield from _kans(state, seat, counts)
    holds_north = state.drawn.kind == NORTH if player.in_riichi else counts[NORTH] > 0
    if state.rules.seats == 3 and holds_north and state.tiles_left:
        yield Action(seat, Move.NORTH, (Tile(NORTH),))
    may_abort = state.is_first_turn(seat) and state.rules.abort.nine_terminals != "off"
    if may_abort and orphan_kinds(counts) >= NINE_KINDS:
        yield Action(seat, Move.NINE_TERMINALS)


def _may_riichi(state: HandState, seat: int) -> bool:
    player, rules = state.players[seat], state.rules
    in_time = state.tiles_left >= rules.play.riichi_needs_tiles
    free = not (player.in_riichi or player.is_open)
    return free and in_time and can_pay_riichi(state.position.scores[seat], rules)


def _may_kan(state: HandState) -> bool:
    return state.tiles_left > 0 and len(state.kans) < MAX_KANS


def _kans(state: HandState, seat: int, counts: list[int]) -> Iterator[Action]:
    player = state.players[seat]
    ponned = [meld.own[0].kind for meld in player.melds if meld.kind is MeldKind.PON]
    if not (ponned or COPIES in counts) or not _may_kan(state):
        return
    for kind in dict.fromkeys(tile.kind for tile in player.hand):
        if kind in ponned or counts[kind] == COPIES:
            tiles = tuple(tile for tile in player.hand if tile.kind == kind)
            if not player.in_riichi or _keeps_riichi_hand(state, player, tiles):
                yield Action(seat, Move.ADDED_KAN if kind in ponned else Move.CLOSED_KAN, tiles)


def _keeps_riichi_hand(state: HandState, player: Player, quad: tuple[Tile, ...]) -> bool:
    if state.drawn is None or state.drawn not in quad:
        return False
    if shapes.waits(without(player.hand, *quad)) != player.waits:
        return False
    before = without(player.hand, state.drawn)
    return state.rules.play.riichi_kan == "same_waits" or shapes.is_always_triplet(before, quad[0].kind)
