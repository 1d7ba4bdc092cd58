"""Rollouts are played as by `standard`, but a seat keeps up a long clean pond and breaks another's."""

from nagashi.engine.events import Action, Move
from nagashi.engine.nagashi import nagashi_spoilers
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import Player
from nagashi.engine.view import SeatView
from nagashi.players.bots import bot
from nagashi.players.levels import Level

_MEANS_IT = 8  # clean discards


def looks_clean(player: Player) -> bool:
    pond = player.pond
    return len(pond) >= _MEANS_IT and all(discard.tile.is_terminal_or_honor for discard in reversed(pond))


def chases_nagashi(player: Player, rules: Ruleset) -> bool:
    return looks_clean(player) and rules.nagashi.played and not nagashi_spoilers(player, rules)


def choose(view: SeatView, seed: int) -> Action:
    usual = bot.choose(view, Level.STANDARD, seed)
    if usual.move in (Move.RON, Move.TSUMO, Move.TENPAI):
        return usual
    if chases_nagashi(view.me, view.rules):
        return keeping_clean(view) or usual
    if view.offer and chases_nagashi(view.players[view.offer.seat], view.rules):
        return any_call(view) or usual
    return usual


def any_call(view: SeatView) -> Action | None:
    return next((action for action in view.choices if action.move in (Move.PON, Move.CHI)), None)


def keeping_clean(view: SeatView) -> Action | None:
    """A pass, or the terminal or honour that is hardest to call."""
    if view.offer:
        return Action(view.seat, Move.PASS)
    unseen = view.unseen()
    clean = (one for one in view.choices if one.move is Move.DISCARD and one.tiles[0].is_terminal_or_honor)
    return min(clean, key=lambda action: unseen[action.tiles[0].kind], default=None)
