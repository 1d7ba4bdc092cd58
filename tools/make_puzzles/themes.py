"""What makes a position a puzzle of each theme. The value model only proposes; rollouts decide."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nagashi.engine import shapes
from nagashi.engine.events import DISCARDS, Move
from nagashi.engine.tiles import Tile, count_kinds, without
from nagashi.engine.view import SeatView
from nagashi.players.analysis.efficiency import efficiency
from nagashi.players.value import Estimate, Evaluation, Factor, advantages, deciding_factor
from nagashi.training.puzzles.puzzle import PuzzleTheme
from tools.make_puzzles.policy import chases_nagashi

_OFFERED = (*DISCARDS, Move.CHI, Move.PON, Move.PASS, Move.RON, Move.NINE_TERMINALS, Move.TENPAI, Move.NOTEN)


class Proposal(NamedTuple):
    rivals: list[Estimate]  # the tempting wrong answers
    side: bool | None = None  # in an either-or theme, which way the answer goes


class Recipe(NamedTuple):
    wanted: int
    least_gap: int  # by the model; a smaller one would take too many rollouts to confirm
    fits: Callable[[SeatView], bool]  # a quick test, which spares most evaluations
    propose: Callable[[SeatView, Evaluation], Proposal]


def proposal(recipe: Recipe, view: SeatView, evaluation: Evaluation) -> Proposal | None:
    best, (rivals, side) = evaluation.best, recipe.propose(view, evaluation)
    clear = {one.action: one for one in rivals if best.value - one.value >= recipe.least_gap}
    if not rivals or rivals[0].action not in clear:
        return None
    offered = all(one.action.move in _OFFERED for one in (best, *clear.values()))
    return Proposal(list(clear.values())[:2], side) if offered else None


def _offers(view: SeatView, *moves: Move) -> bool:
    return any(action.move in moves for action in view.choices)


def _shanten(view: SeatView) -> int:
    return shapes.shanten(count_kinds(view.me.hand), view.rules.seats)


def _discarding(view: SeatView, tiles_left: int, shanten: int) -> bool:
    return view.tiles_left <= tiles_left and _offers(view, Move.DISCARD) and 0 <= _shanten(view) <= shanten


def _may_call_for_tenpai(view: SeatView) -> bool:
    return view.tiles_left <= 12 and _offers(view, Move.CHI, Move.PON) and _shanten(view) == 1


def _threatened(view: SeatView) -> bool:
    return any(p.in_riichi or len(p.melds) > 1 for seat, p in enumerate(view.players) if seat != view.seat)


def _dealer(view: SeatView) -> bool:
    return view.seat == view.position.dealer


def _either(
    evaluation: Evaluation, side: Callable[[Estimate], bool], among: Iterable[Estimate] = ()
) -> Proposal:
    """The best choice against the best of those that go the other way."""
    ours = side(evaluation.best)
    return Proposal([one for one in among or evaluation.estimates if side(one) != ours][:1], ours)


def _tenpai_or_not(view: SeatView, evaluation: Evaluation) -> Proposal:
    """Giving up tenpai is offered only where it is the safer way."""
    found = _either(evaluation, lambda one: one.shanten == 0)
    both = sorted([evaluation.best, *found.rivals], key=lambda one: one.shanten)
    return found if both[0].deal_in > both[-1].deal_in + 0.02 else Proposal([])


def _safest_tenpai(view: SeatView, evaluation: Evaluation) -> Proposal:
    best = evaluation.best
    if best.shanten or best.action.move is not Move.DISCARD:
        return Proposal([])
    plain = [one for one in evaluation.estimates if one.action.move is Move.DISCARD]
    riskier = [one for one in plain if one.shanten == 0 and one.deal_in > best.deal_in + 0.05]
    folds = [one for one in plain if one.shanten and one.deal_in <= best.deal_in]
    return Proposal(riskier and riskier[-1:] + folds[:1])


def _riichi_or_not(view: SeatView, evaluation: Evaluation) -> Proposal:
    same_tile = [one for one in evaluation.estimates if one.discard == evaluation.best.discard]
    return _either(evaluation, lambda one: one.action.move is Move.RIICHI, same_tile)


def _chase(view: SeatView, evaluation: Evaluation) -> Proposal:
    plain = [one for one in evaluation.estimates if one.action.move in DISCARDS]
    return _either(evaluation, lambda one: bool(one.discard and one.discard.is_terminal_or_honor), plain)


def _last_hand(view: SeatView, evaluation: Evaluation) -> Proposal:
    """Against the choice that the points alone would make."""
    best = evaluation.best
    by_points = max(evaluation.estimates, key=lambda one: one.value - one.parts.placing)
    return Proposal([by_points] if advantages(best, by_points)[Factor.PLACING] > 0 else [])


def _width(view: SeatView, discard: Tile) -> tuple[int, int]:
    left = efficiency(count_kinds(without(view.me.hand, discard)), view.unseen(), view.rules.seats)
    return -left.shanten, left.copies


def _efficiency(view: SeatView, evaluation: Evaluation) -> Proposal:
    """Counting the useful tiles must lead to the answer too."""
    best = evaluation.best
    widths = {tile: _width(view, tile) for tile in view.me.hand}
    if not best.discard or widths[best.discard] < max(widths.values()):
        return Proposal([])
    alike = (one for one in evaluation.estimates[1:] if one.action.move is best.action.move)
    slower = [one for one in alike if one.shanten == best.shanten and one.win < 0.75 * best.win]
    return Proposal([one for one in slower if deciding_factor(best, one) is Factor.WIN_CHANCE][:1])


def _defence(view: SeatView, evaluation: Evaluation) -> Proposal:
    """Against the tiles that the hand would most like to be rid of. The answer is no honour."""
    best = evaluation.best
    plain = (one for one in evaluation.estimates if one.action.move is Move.DISCARD)
    risky = [one for one in plain if one.deal_in > best.deal_in + 0.07]
    obvious = best.action.move is not Move.DISCARD or best.action.tiles[0].is_honor
    return Proposal([] if obvious else sorted(risky, key=lambda one: (one.shanten, -one.deal_in))[:2])


RECIPES = {
    PuzzleTheme.CALL_OR_FOLD: Recipe(
        36, 450, lambda v: not _dealer(v) and _threatened(v) and _may_call_for_tenpai(v), _tenpai_or_not
    ),
    PuzzleTheme.KEEP_THE_DEAL: Recipe(
        36,
        600,
        lambda v: _dealer(v) and _threatened(v) and (_may_call_for_tenpai(v) or _discarding(v, 10, 0)),
        _tenpai_or_not,
    ),
    PuzzleTheme.SAFEST_TENPAI: Recipe(
        30, 500, lambda v: _threatened(v) and _discarding(v, 16, 0), _safest_tenpai
    ),
    PuzzleTheme.LAST_DISCARD: Recipe(42, 450, lambda v: _discarding(v, v.rules.seats - 1, 0), _tenpai_or_not),
    PuzzleTheme.LATE_RIICHI: Recipe(
        30, 600, lambda v: v.tiles_left <= 20 and _offers(v, Move.RIICHI), _riichi_or_not
    ),
    PuzzleTheme.CHASE_NAGASHI: Recipe(
        36, 500, lambda v: chases_nagashi(v.me, v.rules) and _discarding(v, 22, 1), _chase
    ),
    PuzzleTheme.BREAK_NAGASHI: Recipe(
        30,
        600,
        lambda v: (
            v.tiles_left <= 10
            and _offers(v, Move.CHI, Move.PON)
            and not _offers(v, Move.RON)
            and chases_nagashi(v.players[v.turn], v.rules)
        ),
        lambda _, evaluation: _either(evaluation, lambda one: one.action.move is Move.PASS)._replace(
            side=None
        ),
    ),
    PuzzleTheme.ABORT: Recipe(
        15,
        700,
        lambda v: _offers(v, Move.NINE_TERMINALS),
        lambda _, evaluation: _either(evaluation, lambda one: one.action.move is Move.NINE_TERMINALS),
    ),
    PuzzleTheme.LAST_HAND: Recipe(
        27,
        700,
        lambda v: _offers(v, Move.RON, Move.NOTEN) or (v.tiles_left <= 16 and _shanten(v) == 0),
        _last_hand,
    ),
    PuzzleTheme.EFFICIENCY: Recipe(
        21, 1000, lambda v: v.tiles_left > 20 and not _threatened(v) and _discarding(v, 44, 1), _efficiency
    ),
    PuzzleTheme.DEFENCE: Recipe(
        30, 750, lambda v: _threatened(v) and _discarding(v, 18, 3) and _shanten(v) > 0, _defence
    ),
}
