"""What a nagashi's chance against the bots depends on, as the terms of logistic models.

tools/fit_risks.py fits a weight to each term, and risk.py applies them.
"""

from collections.abc import Mapping
from math import exp, log, prod
from typing import Literal, NamedTuple

from nagashi.engine import legal
from nagashi.engine.lamp import LATE
from nagashi.engine.tiles import DRAGONS, EAST, ORPHANS, run_mates
from nagashi.engine.view import SeatView
from nagashi.engine.wall import live_tiles
from nagashi.players.levels import Level

STEP = 7  # tiles between the points at which the share of hands still going is kept
_LIVE_TILES = {seats: live_tiles(seats) for seats in (3, 4)}
Terms = Mapping[str, float]
Sort = Literal["terminal", "value", "seat_wind", "guest_wind"]


class Fit(NamedTuple):
    """What is known of one level of bot at one size of table."""

    draw: Terms
    pon: Terms
    chi: Terms
    wall: Terms
    still_going: tuple[float, ...]  # the share of hands that last, by tiles left in steps of STEP


class Stage(NamedTuple):
    """How far a hand has come, and what shows how near the opponents are to a win."""

    level: Level
    seats: int
    tiles_left: int
    riichi: int
    opened: int
    melds: int
    orphans: float  # their share of the unseen tiles: the more the bots draw, the slower their hands


class Exposure(NamedTuple):
    """A terminal or honour as it is discarded from a clean pond."""

    level: Level
    seats: int
    tiles_left: int
    discards: int  # those that the pond will have at the draw, if nobody calls
    sort: Sort
    unseen: int  # copies that the discarder cannot see
    passed: bool  # a copy lies in a pond already
    callers: int  # opponents who may call
    opened: int  # opponents with an open hand
    runs: int  # pairs of unseen tiles with which the next player could call chi
    next_is_open: bool

    @property
    def may_be_ponned(self) -> bool:
        return self.tiles_left > 0 and self.callers > 0 and self.unseen >= 2

    @property
    def may_be_chied(self) -> bool:
        return self.tiles_left > 0 and self.runs > 0

    @property
    def is_watched(self) -> bool:
        """Whether the bots would call it just to end the nagashi."""
        made = self.discards - self.tiles_left // self.seats
        return self.level is Level.SHARP and made / self.discards >= LATE


def stage_of(view: SeatView, level: Level, unseen: list[int]) -> Stage:
    others = [
        view.players[seat] for seat in view.position.others(view.seat) if not view.players[seat].is_dead
    ]
    return Stage(
        level=level,
        seats=view.position.seats,
        tiles_left=view.tiles_left,
        riichi=sum(player.in_riichi for player in others),
        opened=sum(player.is_open for player in others),
        melds=sum(len(player.melds) for player in others),
        orphans=sum(unseen[kind] for kind in ORPHANS) / sum(unseen),
    )


def exposure_of(view: SeatView, level: Level, kind: int, unseen: list[int]) -> Exposure:
    position = view.position
    callers = [seat for seat in position.others(view.seat) if view.players[seat].may_call]
    following, runs = position.after(view.seat), 0
    if kind < EAST and following in callers and legal.may_chi(following, view.seat, position.seats):
        runs = prod(unseen[mate] for mate in run_mates(kind))
    return Exposure(
        level=level,
        seats=position.seats,
        tiles_left=view.tiles_left,
        discards=len(view.me.pond) + view.must_discard(view.seat) + view.draws_left(view.seat),
        sort=_sort(view, kind, callers),
        unseen=unseen[kind],
        passed=any(discard.tile.kind == kind for player in view.players for discard in player.pond),
        callers=len(callers),
        opened=sum(view.players[seat].is_open for seat in callers),
        runs=runs,
        next_is_open=view.players[following].is_open,
    )


def draw_terms(stage: Stage) -> Terms:
    time, riichi = log((stage.tiles_left + 1) / 20), stage.riichi > 0
    orphans = stage.orphans - 1 / 3
    return {
        "base": 1,
        "time": time,
        "time_squared": time**2,
        "time_cubed": time**3,
        "riichi": riichi,
        "riichi_by_time": riichi * time,
        "further_riichi": max(0, stage.riichi - 1),
        "opened": stage.opened,
        "further_melds": stage.melds - stage.opened,
        "melds_by_riichi": stage.melds * riichi,
        "orphans": orphans,
        "orphans_by_time": orphans * time,
    }


def pon_terms(tile: Exposure) -> Terms:
    late, valued, watched = _lateness(tile), tile.sort in ("value", "seat_wind"), tile.is_watched
    # Bots that watch the pond call whatever they can, so what the tile is worth to them stops counting.
    return {
        "base": 1,
        "value": tile.sort == "value" and not watched,
        "seat_wind": tile.sort == "seat_wind" and not watched,
        "guest_wind": tile.sort == "guest_wind",
        "two_unseen": tile.unseen == 2,
        "passed": tile.passed,
        "passed_by_valued": tile.passed * valued,
        "late": late,
        "late_squared": late**2,
        "late_by_valued": late * valued,
        "callers": log(tile.callers / (tile.seats - 1)),
        "in_riichi": tile.callers < tile.seats - 1,
        "opened": tile.opened * (not watched),
        "watched": watched,
    }


def chi_terms(tile: Exposure) -> Terms:
    late, watched = _lateness(tile), tile.is_watched
    return {
        "base": 1,
        "runs": log(tile.runs),
        "late": late,
        "late_squared": late**2,
        "next_is_open": tile.next_is_open and not watched,
        "watched": watched,
    }


def wall_terms(stage: Stage, orphans: int, unseen: int) -> Terms:
    late = _lateness(stage)
    return {"base": 1, "unseen": log(orphans / (unseen - orphans)), "late": late, "late_squared": late**2}


def logistic(terms: Terms, weights: Terms) -> float:
    return 1 / (1 + exp(-sum([weights[name] * value for name, value in terms.items()])))


def _lateness(moment: Exposure | Stage) -> float:
    """From 0 at the deal to 1 at the last tile."""
    return 1 - moment.tiles_left / _LIVE_TILES[moment.seats]


def _sort(view: SeatView, kind: int, callers: list[int]) -> Sort:
    """By how many of those who may call would get a yaku from it: all, one or none."""
    if kind < EAST:
        return "terminal"
    if kind in DRAGONS or kind == EAST + view.position.wind:
        return "value"
    return "seat_wind" if kind - EAST in map(view.position.seat_wind, callers) else "guest_wind"
