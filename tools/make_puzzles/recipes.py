"""What makes a position a puzzle of each theme. The value model only proposes; rollouts decide."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nagashi.engine import shapes
from nagashi.engine.events import DISCARDS, Move
from nagashi.engine.tiles import Tile, count_kinds, without
from nagashi.engine.view import SeatView
from nagashi.players.analysis.efficiency import efficiency
from nagashi.players.value import Estimate, Evaluation, Factor, deciding_factor
from nagashi.training.puzzles.puzzle import PuzzleTheme
from tools.make_puzzles.policy import chases_nagashi, looks_clean
from tools.make_puzzles.selfplay import Twist

_ANSWERS = (*DISCARDS, Move.CHI, Move.PON, Move.PASS, Move.RON, Move.NINE_TERMINALS)
_EITHER_OR = (PuzzleTheme.LATE_RIICHI, PuzzleTheme.ABORT)  # these do not ask which tile
_FAR_WORSE = 600  # what the model must hold against a choice to rule it out without rollouts
_MOST_RIVALS = 2
Tempter = Callable[[SeatView, Evaluation], Estimate | None]


class Recipe(NamedTuple):
    """For the puzzles of a theme whose answers go one way."""

    theme: PuzzleTheme
    answer: str
    wanted: int
    least_gap: int  # by the model; a smaller one would take too many rollouts to confirm
    fits: Callable[[SeatView], bool]  # a quick test, which spares most evaluations
    tempting: Tempter  # the wrong answer that makes it a puzzle, if there is one
    twist: Twist | None = None

    @property
    def name(self) -> str:
        return f"{self.theme}/{self.answer}"


class Proposal(NamedTuple):
    best: Estimate
    rivals: list[Estimate]  # to be played out against it
    ruled_out: list[Estimate]  # every other choice, where the solver may make any


def proposal(recipe: Recipe, view: SeatView, evaluation: Evaluation) -> Proposal | None:
    best, *others = evaluation.estimates
    if best.action.move not in _ANSWERS or not (tempting := recipe.tempting(view, evaluation)):
        return None
    if view.offer or recipe.theme in _EITHER_OR:
        others = [tempting]
    near = [one for one in others if best.value - one.value < _FAR_WORSE * max(1, evaluation.swing)]
    rivals = [one for one in others if one in (others[0], tempting, *near)]
    if len(rivals) > _MOST_RIVALS or best.value - rivals[0].value < recipe.least_gap:
        return None
    return Proposal(best, rivals, [one for one in others if one not in rivals])


def _offers(view: SeatView, *moves: Move) -> bool:
    return any(action.move in moves for action in view.choices)


def _shanten(view: SeatView) -> int:
    return shapes.shanten(count_kinds(view.me.hand), view.rules.seats)


def _discarding(view: SeatView, tiles_left: int, shanten: int) -> bool:
    return view.tiles_left <= tiles_left and _offers(view, Move.DISCARD) and 0 <= _shanten(view) <= shanten


def _may_call(view: SeatView, tiles_left: int) -> bool:
    return view.tiles_left <= tiles_left and _offers(view, Move.CHI, Move.PON) and not _offers(view, Move.RON)


def _threatened(view: SeatView) -> bool:
    return any(p.in_riichi or len(p.melds) > 1 for seat, p in enumerate(view.players) if seat != view.seat)


def _may_call_for_tenpai(view: SeatView) -> bool:
    return _threatened(view) and _may_call(view, 24) and _shanten(view) == 1


def _deal_at_stake(view: SeatView) -> bool:
    dealing = view.seat == view.position.dealer
    return dealing and (_may_call_for_tenpai(view) or (_threatened(view) and _discarding(view, 10, 0)))


def _last_discard(view: SeatView) -> bool:
    return _threatened(view) and _discarding(view, view.rules.seats - 1, 0)


def _late_riichi(view: SeatView) -> bool:
    return view.tiles_left <= 20 and _offers(view, Move.RIICHI)


def _chasing(view: SeatView) -> bool:
    return chases_nagashi(view.me, view.rules) and _discarding(view, 22, 1)


def _may_break(view: SeatView) -> bool:
    return _may_call(view, 16) and chases_nagashi(view.players[view.turn], view.rules)


def _seems_to_break(view: SeatView) -> bool:
    return _may_call(view, 16) and looks_clean(view.players[view.turn]) and not _may_break(view)


def _may_abort(view: SeatView) -> bool:
    return _offers(view, Move.NINE_TERMINALS)


def _may_win_behind(view: SeatView) -> bool:
    return _offers(view, Move.RON) and view.position.scores[view.seat] < max(view.position.scores)


def _best_of(estimates: Iterable[Estimate]) -> Estimate | None:
    return max(estimates, key=lambda one: one.value, default=None)


def _either(side: Callable[[Estimate], bool], answer: bool) -> Tempter:
    """Where the answer is on this side, the best choice on the other."""

    def tempting(view: SeatView, evaluation: Evaluation) -> Estimate | None:
        if side(evaluation.best) != answer:
            return None
        return _best_of(one for one in evaluation.estimates if side(one) != answer)

    return tempting


def _making(move: Move, answer: bool) -> Tempter:
    return _either(lambda one: one.action.move is move, answer)


def _keeping_clean(answer: bool) -> Tempter:
    return _either(lambda one: not one.discard or one.discard.is_terminal_or_honor, answer)


def _tenpai(answer: bool) -> Tempter:
    """It is a question only where tenpai is the riskier way."""

    def tempting(view: SeatView, evaluation: Evaluation) -> Estimate | None:
        if not (rival := _either(lambda one: one.shanten == 0, answer)(view, evaluation)):
            return None
        push, fold = (evaluation.best, rival) if answer else (rival, evaluation.best)
        return rival if push.deal_in > fold.deal_in + 0.02 else None

    return tempting


def _riichi(answer: bool) -> Tempter:
    def tempting(view: SeatView, evaluation: Evaluation) -> Estimate | None:
        best, *others = evaluation.estimates
        twins = (one for one in others if one.action.move in DISCARDS and one.discard == best.discard)
        return _best_of(twins) if (best.action.move is Move.RIICHI) == answer else None

    return tempting


def _letting_the_nagashi_be(view: SeatView, evaluation: Evaluation) -> Estimate | None:
    """The call must be for the nagashi's sake, and not only for the hand's."""
    passing = _making(Move.PASS, False)(view, evaluation)
    return passing if passing and evaluation.best.parts.nagashi > passing.parts.nagashi + 300 else None


def _riskier_tenpai(view: SeatView, evaluation: Evaluation) -> Estimate | None:
    best = evaluation.best
    ready = (one for one in evaluation.estimates if one.shanten == 0 == best.shanten)
    return _best_of(one for one in ready if one.deal_in > best.deal_in + 0.05)


def _best_by_points(view: SeatView, evaluation: Evaluation) -> Estimate | None:
    by_points = max(evaluation.estimates, key=lambda one: one.value - one.parts.placing)
    return None if by_points is evaluation.best else by_points


def _width(view: SeatView, discard: Tile) -> tuple[int, int]:
    left = efficiency(count_kinds(without(view.me.hand, discard)), view.unseen(), view.rules.seats)
    return -left.shanten, left.copies


def _narrower(view: SeatView, evaluation: Evaluation) -> Estimate | None:
    """Counting the useful tiles must lead to the answer too."""
    best, *others = evaluation.estimates
    alike = (one for one in others if one.action.move is best.action.move and one.shanten == best.shanten)
    rival = _best_of(one for one in alike if deciding_factor(best, one) is Factor.WIN_CHANCE)
    if rival and best.discard and _width(view, best.discard) == max(_width(view, t) for t in view.me.hand):
        return rival
    return None


def _riskier(view: SeatView, evaluation: Evaluation) -> Estimate | None:
    """The tile that the hand would most like to be rid of. An honour is too obvious an answer."""
    best = evaluation.best
    if not best.discard or best.discard.is_honor:
        return None
    risky = (one for one in evaluation.estimates if one.deal_in > best.deal_in + 0.07)
    return min(risky, key=lambda one: (one.shanten, -one.value), default=None)


RECIPES = (
    Recipe(PuzzleTheme.CALL_OR_FOLD, "call", 16, 700, _may_call_for_tenpai, _tenpai(True)),
    Recipe(PuzzleTheme.CALL_OR_FOLD, "fold", 10, 550, _may_call_for_tenpai, _tenpai(False), Twist.PERIL),
    Recipe(PuzzleTheme.KEEP_THE_DEAL, "push", 20, 800, _deal_at_stake, _tenpai(True)),
    Recipe(PuzzleTheme.KEEP_THE_DEAL, "fold", 10, 500, _deal_at_stake, _tenpai(False), Twist.PERIL),
    Recipe(PuzzleTheme.LAST_DISCARD, "push", 20, 800, _last_discard, _tenpai(True)),
    Recipe(PuzzleTheme.LAST_DISCARD, "fold", 10, 500, _last_discard, _tenpai(False), Twist.PERIL),
    Recipe(PuzzleTheme.LATE_RIICHI, "riichi", 16, 900, _late_riichi, _riichi(True)),
    Recipe(PuzzleTheme.LATE_RIICHI, "quiet", 10, 500, _late_riichi, _riichi(False)),
    Recipe(PuzzleTheme.CHASE_NAGASHI, "chase", 22, 800, _chasing, _keeping_clean(True)),
    Recipe(PuzzleTheme.CHASE_NAGASHI, "give_up", 14, 700, _chasing, _keeping_clean(False)),
    Recipe(PuzzleTheme.BREAK_NAGASHI, "call", 20, 700, _may_break, _letting_the_nagashi_be),
    Recipe(PuzzleTheme.BREAK_NAGASHI, "pass", 4, 600, _may_break, _making(Move.PASS, True)),
    Recipe(
        PuzzleTheme.BREAK_NAGASHI, "decoy", 14, 800, _seems_to_break, _making(Move.PASS, True), Twist.DECOY
    ),
    Recipe(PuzzleTheme.ABORT, "abort", 12, 700, _may_abort, _making(Move.NINE_TERMINALS, True)),
    Recipe(PuzzleTheme.ABORT, "play_on", 12, 1500, _may_abort, _making(Move.NINE_TERMINALS, False)),
    Recipe(PuzzleTheme.LAST_HAND, "win", 5, 2000, _may_win_behind, _making(Move.RON, True)),
    Recipe(PuzzleTheme.LAST_HAND, "pass", 4, 800, _may_win_behind, _making(Move.RON, False)),
    Recipe(PuzzleTheme.LAST_HAND, "discard", 8, 700, lambda view: _discarding(view, 24, 0), _best_by_points),
    Recipe(
        PuzzleTheme.SAFEST_TENPAI,
        "safest",
        44,
        800,
        lambda view: _threatened(view) and _discarding(view, 16, 0),
        _riskier_tenpai,
    ),
    Recipe(
        PuzzleTheme.EFFICIENCY,
        "widest",
        26,
        1100,
        lambda view: view.tiles_left > 20 and not _threatened(view) and _discarding(view, 44, 1),
        _narrower,
    ),
    Recipe(
        PuzzleTheme.DEFENCE,
        "safest",
        32,
        700,
        lambda view: _threatened(view) and _discarding(view, 18, 3) and _shanten(view) > 0,
        _riskier,
    ),
)
