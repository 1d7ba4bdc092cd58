"""The opponents' decisions. `sharp` plays by the value model; what the simple levels do alike is here."""

from typing import Protocol

from nagashi.engine import shapes
from nagashi.engine.events import WIN_MOVES, Action, Move
from nagashi.engine.tiles import NORTH, Tile, count_kinds, orphan_kinds
from nagashi.engine.view import SeatView
from nagashi.players import value
from nagashi.players.analysis.efficiency import less
from nagashi.players.bots import gentle, standard
from nagashi.players.levels import Level

_ALWAYS = (*WIN_MOVES, Move.TENPAI)
_KINDS_FOR_KOKUSHI = 11  # different terminals and honours that make thirteen orphans worth playing for


class Judgement(Protocol):
    def discard(self, view: SeatView, tiles: list[Tile], seed: int) -> Tile: ...
    def call(self, view: SeatView) -> Action | None: ...
    def wants_riichi(self, view: SeatView, tile: Tile) -> bool: ...


_JUDGEMENTS: dict[Level, Judgement] = {Level.GENTLE: gentle, Level.STANDARD: standard}


def choose(view: SeatView, level: Level, seed: int) -> Action:
    """One of the view's choices. The same view, level and seed always give the same action."""
    if len(view.choices) == 1:
        return view.choices[0]
    if level is Level.SHARP:
        return value.evaluate(view).best.action
    judgement = _JUDGEMENTS[level]
    discards = {action.tiles[0]: action for action in view.choices if action.move is Move.DISCARD}
    others = [action for action in view.choices if action.move is not Move.DISCARD]
    for action in others:
        if action.move in _ALWAYS:
            return action
    if view.offer:
        return judgement.call(view) or Action(view.seat, Move.PASS)
    for action in others:
        if _declares(view, action):
            return action
    tile = judgement.discard(view, list(discards), seed)
    if others and (riichi := Action(view.seat, Move.RIICHI, (tile,))) in others:
        return riichi if judgement.wants_riichi(view, tile) else discards[tile]
    return discards[tile]


def _declares(view: SeatView, action: Action) -> bool:
    """Whether to abort, set a north aside or make a kan."""
    if action.move is Move.RIICHI:
        return False
    counts = count_kinds(view.me.hand)
    if action.move is Move.NINE_TERMINALS:
        return orphan_kinds(counts) < _KINDS_FOR_KOKUSHI
    if view.me.in_riichi:
        return True
    before = max(0, shapes.shanten(counts, view.rules.seats))
    after = shapes.shanten(less(counts, *[tile.kind for tile in action.tiles]), view.rules.seats)
    if action.move is Move.NORTH:
        return after <= before or (before > 1 and counts[NORTH] < 3)
    # A kan's new dora would serve whoever is in riichi.
    return after <= min(before, 2) and not (after and any(player.in_riichi for player in view.players))
