"""A club player: plays for speed rather than value, calls towards a yaku, and folds against riichi."""

from nagashi.engine import tenpai
from nagashi.engine.events import Action
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import waits_of
from nagashi.players.analysis.calls import Call, calls, secures_yaku
from nagashi.players.analysis.danger import riichi_threats, rough_danger
from nagashi.players.analysis.efficiency import efficiency, less
from nagashi.players.analysis.reading import Reading, plays_for_the_draw, read

_COMPARED = 2  # near tenpai, this many of the loosest tiles are counted out
_POOR_WAIT, _RICH = 4, 3  # winning tiles unseen, and dora held


def discard(view: SeatView, tiles: list[Tile], seed: int) -> Tile:
    reading = read(view)
    shanten, nearest = reading.nearest(tiles)
    threats = riichi_threats(view)
    if not (threats and shanten):
        best = _most_efficient(reading, shanten, nearest, seed)
        if not threats or plays_for_the_draw(view) or not _has_poor_wait(view, best):
            return best
    return min(tiles, key=lambda tile: (rough_danger(tile.kind, threats, view), reading.worth(tile)))


def call(view: SeatView) -> Action | None:
    """Against riichi, only a call that makes the hand tenpai."""
    threatened = any(player.in_riichi for player in view.players)
    for option in calls(view):
        if _is_worthwhile(option, view) and not (threatened and option.after):
            return option.action
    return None


def wants_riichi(view: SeatView, tile: Tile) -> bool:
    """A hand that has a yaku already stays quiet if its wait is poor or it is rich in dora."""
    player = view.after_discarding(tile)
    if _has_poor_wait(view, tile) or sum(map(read(view).bonus, player.hand)) >= _RICH:
        waits = waits_of(player, view.seat, view.position, view.rules)
        if all(wait.by_ron for wait in waits):
            return False
    return view.draws_left(view.seat) > 0 and _winning_tiles(view, tile) > 0


def _winning_tiles(view: SeatView, discarded: Tile) -> int:
    unseen = view.unseen()
    return sum(unseen[kind] for kind in view.after_discarding(discarded).waits)


def _has_poor_wait(view: SeatView, discarded: Tile) -> bool:
    return _winning_tiles(view, discarded) <= _POOR_WAIT


def _most_efficient(reading: Reading, shanten: int, nearest: list[Tile], seed: int) -> Tile:
    if len(nearest) == 1:
        return nearest[0]
    if shanten > 1:
        return reading.loosest_by_eye(nearest, reading.whim(seed))
    loosest = sorted(nearest, key=lambda tile: (reading.use(tile), reading.bonus(tile)))
    unseen = reading.view.unseen()
    return max(loosest[:_COMPARED] if shanten else loosest, key=lambda tile: _width(reading, tile, unseen))


def _width(reading: Reading, tile: Tile, unseen: list[int]) -> float:
    """The useful tiles that are left after this discard."""
    left = efficiency(less(reading.counts, tile.kind), unseen, reading.view.rules.seats)
    copies: float = left.copies
    if reading.route:
        copies = sum([unseen[kind] for kind in left.accepts if kind in reading.route.kinds]) + copies / 100
    if left.shanten == 0 and tenpai.furiten(reading.view.after_discarding(tile), left.accepts):
        return copies / 3
    return copies


def _is_worthwhile(option: Call, view: SeatView) -> bool:
    if secures_yaku(option, view) or (option.reaches_tenpai and plays_for_the_draw(view)):
        return True
    return option.advances
