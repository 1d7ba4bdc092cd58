"""What a chi or pon would make of a hand."""

from msgspec import Struct

from nagashi.engine import legal, shapes
from nagashi.engine.events import Action, Move
from nagashi.engine.tiles import Meld, MeldKind, count_kinds
from nagashi.engine.view import SeatView
from nagashi.players.analysis.efficiency import less, links
from nagashi.players.analysis.routes import Route, best_route, value_honors


class Call(Struct, frozen=True):
    action: Action
    meld: Meld
    before: int  # shanten, along the hand's route if it is already open
    after: int  # shanten after the best discard, yaku aside
    route: Route | None
    torn: float  # how firmly the tiles given up were tied to the rest of the hand

    @property
    def advances(self) -> bool:
        """Whether it is a step towards a win that has a yaku."""
        return self.route is not None and self.route.shanten < self.before

    @property
    def reaches_tenpai(self) -> bool:
        return self.after == 0 < self.before


def calls(view: SeatView) -> list[Call]:
    """Every chi and pon on offer, the most useful first."""
    me, offer = view.me, view.offer
    assert offer
    counts = count_kinds(me.hand)
    now = best_route(view, counts, me.melds) if me.is_open else None
    before = now.shanten if now else shapes.shanten(counts, view.rules.seats)
    found = []
    for action in view.choices:
        if action.move in (Move.PON, Move.CHI):
            rest = less(counts, *[tile.kind for tile in action.tiles])
            meld = Meld(MeldKind(action.move), action.tiles, offer.tile, offer.seat)
            barred = legal.swap_kinds(offer.tile, action.tiles, view.rules)
            after = _shanten_after_discard(rest, barred, view.rules.seats)
            route = best_route(view, rest, (*me.melds, meld)) if after <= before else None
            if route and route.shanten < after:
                route = Route(route.han, after, route.kinds)
            torn = sum(links(rest, tile.kind) - tile.red for tile in action.tiles)
            found.append(Call(action, meld, before, after, route, torn))
    return sorted(found, key=lambda call: (not call.advances, call.after, call.torn))


def secures_yaku(call: Call, view: SeatView) -> bool:
    """Whether it is the pon of a value honour that the hand does not already hold three of."""
    kind = call.meld.own[0].kind
    held = sum(tile.kind == kind for tile in view.me.hand)
    return call.route is not None and held == 2 and kind in value_honors(view) and call.before > 0


def _shanten_after_discard(counts: list[int], barred: set[int], seats: int) -> int:
    after = shapes.shanten_after_discard(counts, seats)
    return min([left for kind, left in enumerate(after) if left is not None and kind not in barred])
