"""What the rules hold against the hand that a choice leaves, which no figure in a table would tell."""

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import legal, shapes, tenpai
from nagashi.engine.events import CALLS, Action
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.ready import wait_values
from nagashi.players.value import Estimate, Evaluation
from nagashi.players.value.candidates import Holding, holdings

_LITTLE_HOPE = 0.2  # of a yaku


class Drawback(Struct, frozen=True):
    no_yaku: bool = False  # on any wait; or, after a call short of tenpai, little hope of one
    furiten: tuple[tenpai.Furiten, Tile] | None = None
    ends_riichi: bool = False  # a call that opens the hand


def drawbacks(view: SeatView, evaluation: Evaluation) -> dict[Action, Drawback]:
    """For each choice that has any. They all bear on winning, so there are none once it is too late to."""
    if view.me.is_dead or not view.tiles_left:
        return {}
    found = {}
    for holding in holdings(view):
        for action in {candidate.action for candidate in holding.candidates}:
            if (drawback := _drawback(view, holding, evaluation.of(action))) != Drawback():
                found[action] = drawback
    return found


def _drawback(view: SeatView, holding: Holding, choice: Estimate) -> Drawback:
    player, call = holding.player, choice.action.move in CALLS
    ends_riichi = call and _could_riichi_later(view)
    if choice.shanten > 0:
        return Drawback(call and choice.has_yaku < _LITTLE_HOPE, None, ends_riichi)
    if choice.discard:
        player = view.with_me(player).after_discarding(choice.discard)
    player = replace(player, waits=shapes.waits(player.hand))
    no_yaku = player.is_open and not any(wait_values(view.with_me(player), None, False).values())
    if view.me.missed_win and not player.in_riichi:  # which soon ends, and is none of this choice's doing
        player = replace(player, missed_win=None)
    return Drawback(no_yaku, tenpai.furiten(player, player.waits), ends_riichi)


def _could_riichi_later(view: SeatView) -> bool:
    rules, draws = view.rules, view.draws_to_come(view.seat)
    in_time = bool(draws) and draws[0] >= rules.play.riichi_needs_tiles
    return in_time and not view.me.is_open and legal.can_pay_riichi(view.position.scores[view.seat], rules)
