"""How a pond's nagashi stands during play, from what one seat can see."""

from collections.abc import Iterator

from msgspec import Struct

from nagashi.engine.events import CALLS, DISCARDS, Action, Foul, Outcome
from nagashi.engine.fouls import chombo_voids, riichi_is_chombo
from nagashi.engine.nagashi import Cause, Spoiler, nagashi_spoilers, own_calls_spoil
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
    spoilers = (*nagashi_spoilers(player, view.rules), *_chombos(view))
    spoiler = min(spoilers, key=lambda found: found.at, default=None)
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
    if not lamp_for(view, view.seat).alive:
        return False
    if action.move in DISCARDS:
        return bool(nagashi_spoilers(view.after_discarding(action.tiles[0]), view.rules))
    return action.move in CALLS and own_calls_spoil(view.rules.nagashi)


def _chombos(view: SeatView) -> Iterator[Spoiler]:
    """The fouls that the viewer knows of, after which no draw can be paid."""
    for player in view.players:
        if not player.fouls:
            continue
        if Foul.FALSE_WIN in player.fouls:
            yield Spoiler(Cause.FALSE_WIN, player.fouled_at)
        voids = riichi_is_chombo(player.fouls, view.rules) and chombo_voids(Outcome.EXHAUSTIVE, view.rules)
        if voids and player.riichi_at is not None:
            if Foul.NOTEN_RIICHI in player.fouls:
                yield Spoiler(Cause.NOTEN_RIICHI, player.riichi_at)
            else:
                yield Spoiler(Cause.DEAD_RIICHI, player.fouled_at)
