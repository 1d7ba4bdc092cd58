"""One turn's discards, weighed for an ordinary win, and what can truly be said of each."""

from collections.abc import Iterator

from nagashi.engine import tenpai
from nagashi.engine.events import Move
from nagashi.engine.tiles import ORPHANS, Tile
from nagashi.engine.view import SeatView
from nagashi.engine.waiting import readiness, waits_of
from nagashi.players.analysis.appraisal import appraise
from nagashi.players.analysis.danger import Cover, Threat, dangers, open_threats, riichi_threats, rough_danger
from nagashi.players.analysis.efficiency import links
from nagashi.players.analysis.reading import ENDGAME_TILES, read
from nagashi.players.coach.advice import AdviceReason, Point


class Discards:
    def __init__(self, view: SeatView) -> None:
        self.view, self.reading, self.unseen = view, read(view), view.unseen()
        self.tiles = [choice.tiles[0] for choice in view.choices if choice.move is Move.DISCARD]
        self.appraisals = {one.tile: one for one in appraise(view, self.tiles)}
        self.nearest = min(one.left.shanten for one in self.appraisals.values())
        self.threats = riichi_threats(view) + open_threats(view)
        self._dangers = [dangers(threat, self.unseen) for threat in self.threats]

    @property
    def out_of_time(self) -> bool:
        return self.nearest > self.view.draws_left(self.view.seat)

    def best(self) -> Tile:
        view = self.view
        if not self.out_of_time:
            shanten, nearest = self.reading.nearest(self.tiles)
            # Far from tenpai, counting useful tiles overrates seven pairs; shape is the better guide.
            if not self.threats and (shanten > 1 or len(nearest) == 1):
                return min(nearest, key=self.reading.worth)
            return appraise(view, self.tiles if self.threats else nearest)[0].tile
        others = [Threat(seat, 0, 0, frozenset()) for seat in view.position.others(view.seat)]
        return min(self.tiles, key=lambda t: (self.appraisals[t].loss, rough_danger(t.kind, others, view)))

    def worth(self, tile: Tile) -> float:
        return self.appraisals[tile].gain - self.appraisals[tile].loss

    def is_safe(self, tile: Tile) -> bool:
        """Whether there are threats, and furiten bars every one of them from winning on it."""
        return bool(self.threats) and all(tile.kind in threat.safe for threat in self.threats)

    def kokushi_spare(self) -> Tile | None:
        """The tile that thirteen orphans can best spare, while every missing kind can still be drawn."""
        counts = self.reading.counts
        if self.view.me.melds or any(not counts[kind] and not self.unseen[kind] for kind in ORPHANS):
            return None
        pairs = sum(counts[kind] > 1 for kind in ORPHANS)
        spare = [
            t for t in self.tiles if not t.is_terminal_or_honor or counts[t.kind] > (1 if pairs > 1 else 2)
        ]
        return min(spare, key=lambda t: (t.is_terminal_or_honor, self.reading.worth(t)), default=None)

    def reasons(self, tile: Tile) -> Iterator[Point]:
        """The reasons for the discard that `best` chose."""
        fastest = min(self.appraisals.values(), key=lambda one: (one.left.shanten, -one.left.copies))
        chosen = self.appraisals[tile]
        if self.out_of_time:
            yield Point(AdviceReason.OUT_OF_TIME)
            if self.is_safe(tile):
                yield from self.safety(tile)
        elif chosen.left.shanten > self.nearest and chosen.loss < fastest.loss:
            yield self._threat()
            yield from self.safety(tile) or [Point(AdviceReason.SAFER, fastest.tile)]
        else:
            yield from self._shape(tile)
            if self.is_safe(tile):
                yield from self.safety(tile)
            elif chosen.loss < fastest.loss and chosen.left.copies < fastest.left.copies:
                yield Point(AdviceReason.SAFER, fastest.tile)
            elif any(one.loss < chosen.loss for one in self.appraisals.values()):
                yield Point(
                    AdviceReason.PUSH, tile, tuple(t.seat for t in self.threats if tile.kind not in t.safe)
                )

    def safety(self, tile: Tile) -> list[Point]:
        seats = tuple(threat.seat for threat in self.threats)
        if self.is_safe(tile):
            return [Point(AdviceReason.SAFE, tile, seats)]
        if seats and all(by_kind[tile.kind].cover is not Cover.NONE for by_kind in self._dangers):
            return [Point(AdviceReason.NO_OPEN_WAIT, tile, seats)]
        return []

    def _threat(self) -> Point:
        if riichi := tuple(t.seat for t in self.threats if self.view.players[t.seat].in_riichi):
            return Point(AdviceReason.RIICHI_THREAT, seats=riichi)
        return Point(AdviceReason.OPEN_THREAT, seats=tuple(threat.seat for threat in self.threats))

    def _shape(self, tile: Tile) -> Iterator[Point]:
        left, reading = self.appraisals[tile].left, self.reading
        if left.shanten == 0:
            yield from self._tenpai(tile)
            return
        rivals = [one.left.copies for one in self.appraisals.values() if one.left.shanten == self.nearest]
        if reading.route and reading.is_stray(tile):
            yield Point(AdviceReason.STRAY, tile, aim=reading.route.aim)
            return
        if not links(reading.counts, tile.kind):
            reason = AdviceReason.LONE_TILE
        elif left.shanten == self.nearest and left.copies == max(rivals):
            reason = AdviceReason.WIDEST
        else:
            reason = AdviceReason.SHAPE
        yield Point(reason, tile, steps=left.shanten, copies=left.copies)

    def _tenpai(self, tile: Tile) -> Iterator[Point]:
        view, player = self.view, self.view.after_discarding(tile)
        where = view.seat, view.position, view.rules
        if not tenpai.counts_as_tenpai(readiness(player, *where), view.rules):
            yield Point(AdviceReason.NO_YAKU if waits_of(player, *where) else AdviceReason.FIFTH_COPY)
            return
        if view.tiles_left <= ENDGAME_TILES and view.rules.draw.noten_total:
            yield Point(AdviceReason.TENPAI_AT_DRAW, tile)
        else:
            yield Point(AdviceReason.TENPAI, tile, copies=sum(self.unseen[kind] for kind in player.waits))
        if blocked := tenpai.furiten(player, player.waits):
            yield Point(AdviceReason.FURITEN, blocked[1])
        elif (waits := waits_of(player, *where)) and not any(wait.by_tsumo for wait in waits):
            yield Point(AdviceReason.NO_YAKU)
