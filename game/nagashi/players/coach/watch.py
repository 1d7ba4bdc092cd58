"""Opponents whose ponds are clean late in the hand, and the viewer's means of calling from them."""

from msgspec import Struct

from nagashi.engine import legal
from nagashi.engine.events import CALLS
from nagashi.engine.lamp import LATE, lamp_for
from nagashi.engine.tiles import EAST, ORPHANS, Tile, count_kinds, run_mates
from nagashi.engine.view import SeatView


class Watch(Struct, frozen=True):
    seat: int
    clean: int
    tiles: tuple[Tile, ...]  # those that the viewer could call from that seat
    now: bool  # the one tile is on offer


def watch(view: SeatView) -> Watch | None:
    """The most pressing such opponent, if any."""
    found = []
    for seat in view.position.others(view.seat):
        lamp = lamp_for(view, seat)
        if not lamp.alive or lamp.progress < LATE:
            continue
        if view.offer and view.offer.seat == seat and any(c.move in CALLS for c in view.choices):
            return Watch(seat, lamp.clean, (view.offer.tile,), now=True)
        # The last discard of a hand cannot be called.
        makes_last = view.tiles_left % view.position.seats == (seat - view.turn) % view.position.seats
        if lamp.to_go > makes_last and (tiles := _callable(view, seat)):
            found.append(Watch(seat, lamp.clean, tiles, now=False))
    return max(found, key=lambda one: one.clean, default=None)


def _callable(view: SeatView, seat: int) -> tuple[Tile, ...]:
    if not view.me.may_call:
        return ()
    counts, unseen = count_kinds(view.me.hand), view.unseen()
    may_chi = legal.may_chi(view.seat, seat, view.position.seats)

    def completes_run(kind: int) -> bool:
        return may_chi and kind < EAST and all(counts[mate] for mate in run_mates(kind))

    return tuple(Tile(k) for k in sorted(ORPHANS) if unseen[k] and (counts[k] > 1 or completes_run(k)))
