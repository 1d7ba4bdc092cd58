"""Each discard's prospects weighed against its danger."""

from msgspec import Struct

from nagashi.engine import tenpai
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.danger import RIICHI_POINTS, expected_losses, open_threats, riichi_threats
from nagashi.players.analysis.efficiency import Efficiency, average_wait, efficiency, less, links
from nagashi.players.analysis.prospects import Race, points_for, prospect, stages
from nagashi.players.analysis.reading import read
from nagashi.players.analysis.routes import value_triplets

_LOOKED_AHEAD = 3  # discards whose future waits are worked out
_LONE_DORA = 0.3  # the chance that an isolated dora ends up in the hand
_SHAPE_WEIGHT = 0.002  # per step from tenpai: far from it, shape says more than the count of useful tiles


class Appraisal(Struct, frozen=True):
    """What one discard is expected to gain and to lose, in average points."""

    tile: Tile
    left: Efficiency
    han: float  # a guess at the finished hand
    gain: float
    loss: float


def appraise(view: SeatView, tiles: list[Tile]) -> list[Appraisal]:
    """The discards of these tiles, best first."""
    table = _Table(view)
    found = sorted(map(table.appraisal, tiles), key=table.rank)
    near = [one.tile for one in found[:_LOOKED_AHEAD] if one.left.shanten == 1]
    if len(near) > 1 and near[0] == found[0].tile:
        closer = sorted((table.appraisal(tile, look_ahead=True) for tile in near), key=table.rank)
        return closer + [one for one in found if one.tile not in near]
    return found


class _Table:
    """What the appraisals of one turn share."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.reading, self.unseen = view, read(view), view.unseen()
        threats = riichi_threats(view) + open_threats(view)
        self.losses = expected_losses(threats, self.unseen)
        ready = round(sum(threat.ready * min(1, threat.points / RIICHI_POINTS) for threat in threats), 1)
        self.race = Race(view.draws_left(view.seat), ready, view.rules.draw.noten_total * 5 // 6)
        held = (*view.me.hand, *(tile for meld in view.me.melds for tile in meld.tiles))
        self.bonus = sum(map(self._likely_bonus, held)) + view.me.norths

    def rank(self, one: Appraisal) -> tuple[float, int, float]:
        worth = self.reading.worth(one.tile)
        return one.loss - one.gain * (1 - _SHAPE_WEIGHT * one.left.shanten * worth), one.left.shanten, worth

    def appraisal(self, tile: Tile, look_ahead: bool = False) -> Appraisal:
        view, reading, unseen = self.view, self.reading, self.unseen
        counts = less(reading.counts, tile.kind)
        left, han = efficiency(counts, unseen, view.rules.seats), self._han(tile, counts)
        shanten, copies = left.shanten, left.copies
        if route := reading.route:
            shanten = max(shanten, sum(map(reading.is_stray, view.me.hand)) - reading.is_stray(tile))
            copies = sum(unseen[kind] for kind in left.accepts if kind in route.kinds)
        if shanten == 0 and tenpai.furiten(view.after_discarding(tile), left.accepts):
            copies //= 2
        wait = round(average_wait(counts, left, unseen, view.rules.seats)) if look_ahead else None
        points = points_for(han, view.seat == view.position.dealer)
        gain = prospect(stages(shanten, copies if han or shanten else 0, wait), points, self.race)
        if left.shanten == 0:
            gain = max(gain, prospect((0,), 0, self.race))
        return Appraisal(tile, left, han, gain, self.losses[tile.kind])

    def _likely_bonus(self, tile: Tile) -> float:
        bonus, counts = self.reading.bonus(tile), self.reading.counts
        return _LONE_DORA * bonus if bonus and counts[tile.kind] and not links(counts, tile.kind) else bonus

    def _han(self, tile: Tile, counts: list[int]) -> float:
        me, route = self.view.me, self.reading.route
        bonus = self.bonus - self._likely_bonus(tile)
        if me.is_open:
            return route.han + bonus if route else 0
        # Riichi, and on average one more from tsumo, ippatsu, pinfu or ura dora.
        return 2 + bonus + value_triplets(self.view, counts, me.melds)
