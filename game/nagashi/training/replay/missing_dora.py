"""Indicators for a win whose record leaves them out, as some converters do."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from nagashi.engine.events import KAN_MOVES, WIN_MOVES, WINS, Move
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.wall import INDICATORS, Wall, build_wall
from nagashi.training.replay.checking import played_through
from nagashi.training.replay.imported import FittedWall, ImportedHand
from nagashi.training.replay.wall_filling import unseen_places

Gaps = Callable[[Settlement], list[int]]  # by seat, how much more we pay than the record


def with_fitting_dora(hand: ImportedHand, rules: Ruleset) -> ImportedHand:
    """The hand with unseen tiles as indicators that give the recorded scores or payments, if any do.

    Random ones would explain a payment that nobody made. Either way the wall is marked as ours.
    """
    result, shown = hand.result, hand.shown
    if not shown:
        return hand
    as_dealt = _marked(hand, hand.deal.wall, shown) if hand.lacks_dora else hand
    if not (result and result.outcome in WINS):
        return as_dealt
    winners = {move.seat for move in hand.moves if move.move in WIN_MOVES}
    riichi = any(move.move is Move.RIICHI and move.seat in winners for move in hand.moves)
    has_ura = riichi and rules.scoring.ura_dora
    most = 1 + rules.play.kan_dora * sum(move.move in KAN_MOVES for move in hand.moves)
    if len(shown.dora) >= most and (not has_ura or len(shown.ura) >= most):
        return _unmarked(hand)
    played, illegal = played_through(hand, rules)
    if illegal:
        return as_dealt
    state = played.at_end
    ura = len(state.wall.tiles) - INDICATORS
    counted = [first + n for first in (ura - INDICATORS, ura)[: 1 + has_ura] for n in range(state.indicators)]
    unseen = unseen_places(hand)
    missing = [place for place in counted if place in unseen]
    if not (missing and state.result):
        return as_dealt if hand.lacks_dora else _unmarked(hand)
    fitting = next(filter(None, (_fitted(state, missing, unseen, gaps) for gaps in _measures(hand))), None)
    indicators = state.indicators if fitting else max(1, len(shown.dora))
    return replace(_marked(hand, fitting or hand.deal.wall, shown), indicators=indicators)


def fitted_again(hand: ImportedHand, played_by: Ruleset, rules: Ruleset) -> ImportedHand:
    """The hand with its missing indicators chosen anew, for other rules than its game's."""
    counts_more = (
        rules.scoring.ura_dora > played_by.scoring.ura_dora or rules.play.kan_dora > played_by.play.kan_dora
    )
    return with_fitting_dora(hand, rules) if hand.fitted_dora or counts_more else hand


def _marked(hand: ImportedHand, wall: Wall, shown: Wall) -> ImportedHand:
    ours = FittedWall(
        wall.hands, wall.live, wall.replacements, wall.dora, wall.ura, len(shown.dora), len(shown.ura)
    )
    return replace(hand, deal=replace(hand.deal, wall=ours))


def _unmarked(hand: ImportedHand) -> ImportedHand:
    """These rules count no indicator of ours, although others may have."""
    if not isinstance(hand.deal.wall, FittedWall):
        return hand
    wall = build_wall(hand.deal.wall.tiles, hand.deal.position.seats)
    return replace(hand, deal=replace(hand.deal, wall=wall), indicators=hand.deal.wall.known_dora)


def _measures(hand: ImportedHand) -> Iterator[Gaps]:
    """The scores come first, since converters miscount payments."""
    result, before = hand.result, hand.deal.position.scores
    assert result

    def from_scores(after: Sequence[int]) -> Gaps:
        return lambda ours: [a + change - b for a, change, b in zip(before, ours.totals, after, strict=True)]

    if result.scores:
        yield from_scores(result.scores)
    if result.deltas_known:
        yield lambda ours: [own - theirs for own, theirs in zip(ours.deltas, result.deltas, strict=True)]
    if result.later_scores:
        yield from_scores(result.later_scores)


def _fitted(state: HandState, missing: list[int], unseen: list[int], gaps_of: Gaps) -> Wall | None:
    """Settle one indicator at a time on the tile that comes nearest, going round twice."""

    def swapped(wall: Wall, one: int, other: int) -> Wall:
        tiles = wall.tiles
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return build_wall(tiles, state.position.seats)

    def distance(wall: Wall) -> tuple[int, int]:
        """Between two limits the points stand still, so the han show the way."""
        settlement = settle_hand(replace(state, wall=wall))
        han = sum(win.value.han for win in settlement.ending.wins)
        gaps = gaps_of(settlement)
        overpaid = sum(gaps[win.seat] for win in settlement.ending.wins) > 0
        return sum(map(abs, gaps)), han if overpaid else -han

    wall = state.wall
    for place in missing * min(2, len(missing)):
        if distance(wall)[0] == 0:
            return wall
        tiles = wall.tiles
        spare = {tiles[other].kind: other for other in unseen if other == place or other not in missing}
        wall = min((swapped(wall, place, other) for other in spare.values()), key=distance)
    return None if distance(wall)[0] else wall
