"""How a pond's nagashi stands during play, from what one seat can see."""

from msgspec import Struct

from nagashi.engine.events import CALLS, DISCARDS, Action
from nagashi.engine.nagashi import Spoiler, nagashi_spoilers, own_calls_spoil
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView

LATE = 0.55  # the share of its discards after which a lit pond is a threat


class Lamp(Struct, frozen=True):
    """Whether a seat's nagashi is still possible, and how far it has come."""

    played: bool
    made: int  # discards so far
    clean: int  # of those, the ones before any break
    to_go: int  # discards still to make if nobody calls
    keepers: tuple[Tile, ...]  # the tiles in hand that keep it alive; known for the viewer only
    spoiler: Spoiler | None

    @property
    def alive(self) -> bool:
        return self.played and self.spoiler is None

    @property
    def progress(self) -> float:
        """The clean share of all the hand's discards, which stops growing once the lamp is out."""
        return self.clean / max(1, self.made + self.to_go)


def lamp_for(view: SeatView, seat: int) -> Lamp:
    player = view.players[seat]
    spoiler = next(iter(nagashi_spoilers(player, view.rules.nagashi)), None)
    clean = [d for d in player.pond if spoiler is None or (d.at < spoiler.at and d.call is None)]
    # In riichi only the drawn tile can be discarded.
    free = [view.drawn] if player.in_riichi and seat == view.seat else list(player.hand)
    return Lamp(
        played=view.rules.nagashi.played,
        made=len(player.pond),
        clean=len(clean),
        to_go=view.draws_left(seat) + view.must_discard(seat),
        keepers=tuple(tile for tile in free if tile and tile.is_terminal_or_honor),
        spoiler=spoiler,
    )


def would_spoil(view: SeatView, action: Action) -> bool:
    """Whether the viewer's own action would put out a lamp that is still lit."""
    rule = view.rules.nagashi
    if not lamp_for(view, view.seat).alive:
        return False
    if action.move in DISCARDS:
        return bool(nagashi_spoilers(view.after_discarding(action.tiles[0]), rule))
    return action.move in CALLS and own_calls_spoil(rule)
