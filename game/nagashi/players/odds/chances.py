"""The whole chance of a nagashi or of thirteen orphans: the tiles' odds, times the risks from the bots."""

from collections.abc import Sequence
from math import prod

from msgspec import Struct

from nagashi.engine.lamp import lamp_for
from nagashi.engine.tiles import NORTH, ORPHANS, Tile, count_kinds, orphan_kinds
from nagashi.engine.view import SeatView
from nagashi.players.analysis.exact_odds import (
    DiscardsAhead,
    Supply,
    discards_ahead,
    kokushi_within,
    supply_of,
    tiles_last,
)
from nagashi.players.levels import Level
from nagashi.players.odds.risk import call_risk, later_call_risk, likely_last, reaches_draw, still_going
from nagashi.players.odds.risk_terms import exposure_of, stage_of


class Release(Struct, frozen=True):
    """A terminal or honour that could be the next discard."""

    tile: Tile
    risk: float  # that it is called now
    uncalled: float  # that neither it nor any later discard is


class NagashiChance(Struct, frozen=True):
    supply: Supply
    tiles_last: float  # exact, if all unseen tiles are equally likely; the rest are estimates
    likely_last: float  # the same, allowing for what the bots keep and set aside
    reaches_draw: float
    uncalled: float
    releases: tuple[Release, ...]  # best first; empty unless a discard is due
    stuck: bool  # a discard is due, and none keeps the pond clean

    @property
    def whole(self) -> float:
        return self.whole_if(self.uncalled)

    def whole_if(self, uncalled: float) -> float:
        return self.likely_last * self.reaches_draw * uncalled


class KokushiChance(Struct, frozen=True):
    kinds: int  # different terminals and honours in hand
    draws: int
    tiles_come: float  # exact, by the viewer's own draws, if the hand lasts
    whole: float  # an estimate, in which the hand may end first


def nagashi_chance(view: SeatView, level: Level = Level.STANDARD) -> NagashiChance | None:
    """The viewer's chance against bots of that level, or None once the lamp is out."""
    if not lamp_for(view, view.seat).alive:
        return None
    ahead, stage = discards_ahead(view), stage_of(view, level, view.unseen())
    supply, risks = supply_of(view, ahead), _CallRisks(view, level, ahead)
    releases = sorted(map(risks.release, ahead.ready), key=lambda one: (-one.uncalled, -one.risk))
    return NagashiChance(
        supply=supply,
        tiles_last=0.0 if ahead.stuck else tiles_last(supply),
        likely_last=0.0 if ahead.stuck else likely_last(supply, stage, ahead.draws, risks.unseen[NORTH]),
        reaches_draw=reaches_draw(stage),
        uncalled=releases[0].uncalled if releases else risks.uncalled(ahead.stock, ahead.turns),
        releases=tuple(releases),
        stuck=ahead.stuck,
    )


def kokushi_chance(view: SeatView, level: Level = Level.STANDARD) -> KokushiChance:
    ahead, counts, unseen = discards_ahead(view), count_kinds(view.me.hand), view.unseen()
    turns = ahead.draws
    within = [kokushi_within(draws, counts, unseen) for draws in range(len(turns) + 1)]
    stage = stage_of(view, level, unseen)
    whole = sum(
        (after - before) * still_going(stage, left)
        for before, after, left in zip(within, within[1:], turns, strict=False)
    )
    return KokushiChance(orphan_kinds(counts), len(turns), within[-1], within[0] + whole)


class _CallRisks:
    """The risk of a call on each kind, at each of the viewer's turns."""

    def __init__(self, view: SeatView, level: Level, ahead: DiscardsAhead) -> None:
        self.ahead, self.unseen = ahead, view.unseen()
        self.now = {kind: exposure_of(view, level, kind, self.unseen) for kind in ORPHANS}
        self.all_unseen = sum(self.unseen)
        self.to_draw = {left: self._of_a_drawn_tile(left) for left in ahead.turns}

    def release(self, tile: Tile) -> Release:
        risk, rest = call_risk(self.now[tile.kind]), list(self.ahead.stock)
        rest.remove(tile)
        return Release(tile, risk, (1 - risk) * self.uncalled(rest, self.ahead.turns[1:], tile))

    def uncalled(self, held: Sequence[Tile], turns: Sequence[int], gone: Tile | None = None) -> float:
        """The tiles in hand take the first turns, the riskiest choosing first; drawn tiles take the rest."""
        free, rows = list(turns[: len(held)]), []
        for index, tile in enumerate(held if free else ()):
            exposure = self.now[tile.kind]
            if tile == gone or tile in held[:index]:
                exposure = exposure._replace(passed=True)
            rows.append({left: later_call_risk(exposure, left, self.all_unseen) for left in free})
        rows.sort(key=lambda row: max(row.values()))
        risks = [self.to_draw[left] for left in turns[len(held) :]]
        if free and free[-1] == 0:
            # The last discard of a hand cannot be called, so any tile will do for it.
            free.pop()
        for row in reversed(rows[: len(free)]):
            free.remove(turn := min(free, key=row.__getitem__))
            risks.append(row[turn])
        return prod(1 - risk for risk in risks)

    def _of_a_drawn_tile(self, tiles_left: int) -> float:
        total = sum(
            tile.unseen * later_call_risk(tile._replace(unseen=tile.unseen - 1), tiles_left, self.all_unseen)
            for tile in self.now.values()
            if tile.unseen
        )
        return total / max(1, sum(tile.unseen for tile in self.now.values()))
