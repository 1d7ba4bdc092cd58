"""The decision to go back to, after a hand in which the person's lamp went out."""

from itertools import takewhile

from msgspec import Struct

from nagashi.engine.events import DISCARDS, WINS
from nagashi.engine.lamp import lamp_for
from nagashi.engine.nagashi import Cause, Spoiler
from nagashi.engine.view import view_for
from nagashi.players.coach.stakes import LONG_SHOT
from nagashi.players.odds.chances import nagashi_chance
from nagashi.training.play.session import Session


class Relight(Struct, frozen=True):
    node: int
    spoiler: Spoiler
    direct: bool  # this decision put the lamp out; otherwise it was the last before a forced discard did
    avoidable: bool  # it had another choice that keeps the pond clean
    chance: float  # of a nagashi by the best such choice, as estimated from what could be seen then


def relight(session: Session) -> Relight | None:
    """None if the lamp is lit, is not played, or went out before the person's first decision."""
    game, view = session.game, view_for(session.state, session.game.seat)
    lamp = lamp_for(view, game.seat)
    if not lamp.played or (spoiler := lamp.spoiler) is None:
        return None
    this_hand = set(game.record.hands(game.cursor)[-1])
    decisions = takewhile(lambda decision: decision.node in this_hand, session.decisions())
    if (found := next((d for d in decisions if d.state.clock < spoiler.at), None)) is None:
        return None
    then = view_for(found.state, game.seat)
    if (chance := nagashi_chance(then, game.level)) is None:
        return None
    if spoiler.cause is Cause.OWN_CALL:
        return Relight(found.node, spoiler, direct=True, avoidable=True, chance=chance.whole)
    direct = found.action.move in DISCARDS and len(then.me.pond) == spoiler.index
    others = [release for release in chance.releases if not direct or release.tile != spoiler.tile]
    best = chance.whole_if(others[0].uncalled) if others else 0
    return Relight(found.node, spoiler, direct, avoidable=bool(others), chance=best)


def missed_prospect(session: Session) -> Relight | None:
    """In a real game, only a nagashi that was worth playing for is offered again, and never over a win."""
    result = session.state.result
    if session.finished or (result and result.outcome in WINS and session.game.seat in result.seats):
        return None
    moment = relight(session)
    return moment if moment and moment.chance >= LONG_SHOT else None
