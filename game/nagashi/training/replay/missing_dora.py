"""Indicators for a win whose record leaves them out, as some converters do."""

from msgspec.structs import asdict, replace

from nagashi.engine.events import KAN_MOVES, WINS, Move
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.turn import IllegalAction
from nagashi.engine.wall import INDICATORS, Wall, build_wall
from nagashi.training.replay.imported import FittedWall, ImportedHand, unseen_places


def with_fitting_dora(hand: ImportedHand, rules: Ruleset) -> ImportedHand:
    """The hand with unseen tiles as indicators that give the recorded payments, if any do.

    Random ones would explain a payment that nobody made. Either way the wall is marked as ours.
    """
    result, shown = hand.result, hand.shown
    if not (result and shown and result.outcome in WINS):
        return hand
    winners = {move.seat for move in hand.moves if move.move in (Move.RON, Move.TSUMO)}
    riichi = any(move.move is Move.RIICHI and move.seat in winners for move in hand.moves)
    has_ura = riichi and rules.scoring.ura_dora
    most = 1 + rules.play.kan_dora * sum(move.move in KAN_MOVES for move in hand.moves)
    if len(shown.dora) >= most and (not has_ura or len(shown.ura) >= most):
        return hand
    try:
        *_, played = PlayedHand(rules, hand.deal).follow(hand.moves)
    except IllegalAction:
        return hand
    state = played.at_end
    ura = len(state.wall.tiles) - INDICATORS
    counted = [first + n for first in (ura - INDICATORS, ura)[: 1 + has_ura] for n in range(state.indicators)]
    unseen = unseen_places(hand)
    missing = [place for place in counted if place in unseen]
    if not (missing and state.result):
        return hand
    fitting = _fitted(state, missing, unseen, result.deltas) if result.deltas_known else None
    parts = asdict(fitting or hand.deal.wall)
    wall = FittedWall(**parts, known_dora=len(shown.dora), known_ura=len(shown.ura))
    indicators = state.indicators if fitting else hand.indicators
    return replace(hand, deal=replace(hand.deal, wall=wall), indicators=indicators)


def fitted_again(hand: ImportedHand, rules: Ruleset) -> ImportedHand:
    """Indicators that were chosen to fit other rules say nothing under these."""
    if not (hand.fitted_dora and hand.shown):
        return hand
    deal = replace(hand.deal, wall=build_wall(hand.deal.wall.tiles, rules.seats))
    again = with_fitting_dora(replace(hand, deal=deal, indicators=len(hand.shown.dora)), rules)
    return again if again.fitted_dora or not rules.scoring.ura_dora else hand


def _fitted(state: HandState, missing: list[int], unseen: list[int], deltas: tuple[int, ...]) -> Wall | None:
    """Settle one indicator at a time on the tile that comes nearest, going round twice."""

    def swapped(wall: Wall, one: int, other: int) -> Wall:
        tiles = wall.tiles
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return build_wall(tiles, state.position.seats)

    def distance(wall: Wall) -> tuple[int, int]:
        """Between two limits the points stand still, so the han show the way."""
        settlement = settle_hand(replace(state, wall=wall))
        han = sum(win.value.han for win in settlement.ending.wins)
        gap = sum(abs(ours - theirs) for ours, theirs in zip(settlement.deltas, deltas, strict=True))
        return gap, han if min(settlement.deltas) < min(deltas) else -han

    wall = state.wall
    for place in missing * min(2, len(missing)):
        if distance(wall)[0] == 0:
            return wall
        tiles = wall.tiles
        spare = {tiles[other].kind: other for other in unseen if other == place or other not in missing}
        wall = min((swapped(wall, place, other) for other in spare.values()), key=distance)
    return None if distance(wall)[0] else wall
