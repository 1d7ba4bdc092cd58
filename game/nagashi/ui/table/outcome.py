"""The table with a whole settlement made at once, and the tiles that a flipped fact changed marked."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.engine.state import HandState
from nagashi.text import say
from nagashi.text.steps import sticks_note
from nagashi.training.replay.imported import shown_indicators
from nagashi.ui.kit.canvas import Canvas
from nagashi.ui.kit.timeline import part
from nagashi.ui.table import board, flights, lamp_light
from nagashi.ui.table.placement import Key, Placed, Zone
from nagashi.ui.table.settling import SettlingTable

SECONDS = 2.4
_TURNED = 0.25  # the share of the motion in which changed tiles turn over; then the sticks fly


def changed_keys(tiles: Sequence[Placed], before: HandState, after: HandState) -> Iterator[Key]:
    """The tiles of `after` that lay elsewhere in `before`, and discards that are newly called or not."""
    held = [Counter(tile.kind for tile in player.hand) for player in before.players]
    for placed in tiles:
        old, new = before.players[placed.seat], after.players[placed.seat]
        if placed.zone is Zone.HAND:
            held[placed.seat][placed.tile.kind] -= 1
            same = held[placed.seat][placed.tile.kind] >= 0
        elif placed.zone is Zone.MELD:
            same = placed.order < 0 or any(
                sorted(tile.kind for tile in meld.tiles)
                == sorted(tile.kind for tile in new.melds[placed.order].tiles)
                for meld in old.melds
            )
        else:
            now = new.pond[placed.order]
            same = any(
                (was.tile.kind, was.called_by) == (now.tile.kind, now.called_by)
                for was in old.pond[placed.order : placed.order + 1]
            )
        if not same:
            yield placed.key


class OutcomeTable(SettlingTable):
    """The dealer and the counters stay as they were when the hand ended, since they are facts to flip."""

    def __init__(
        self,
        settlement: Settlement,
        state: HandState,
        viewer: int,
        before: HandState | None = None,
        large: bool = False,
    ) -> None:
        super().__init__(settlement, settlement.steps, state, viewer, large=large)
        self.shown = self.seats
        tiles = self.tiles(self.geometry(FRect(0, 0, 1000, 900)))
        self.changed = frozenset(changed_keys(tiles, before, state) if before else ())

    def opened(self, besides: Collection[int]) -> list[int]:
        """The seats whose hands the ending itself turns face up, and these."""
        return [seat for seat in self.seats if seat in besides or self._opens_hand(seat)]

    def draw_outcome(self, ui: Canvas, area: FRect, progress: float = 1) -> None:
        geometry, state, colours = self.geometry(area), self.state, ui.colours
        assert state
        turned = part(progress, 0, _TURNED)
        tiles = self.drawn = [
            p._replace(face=min(p.face, turned), mark=colours.gold_fill) if p.key in self.changed else p
            for p in self.tiles(geometry)
        ]
        for seat in (seat for step in self.settlement.find(Reason.POND_CLEAN) for seat in step.seats):
            lamp_light.draw_pond_light(ui, geometry, seat, tiles, 0.6)
        riichi = [seat for seat in self.seats if self.ending.seats[seat].riichi_paid]
        board.draw_centre(ui, geometry, self.position, state.tiles_left, riichi)
        board.draw_dora(ui, geometry, *shown_indicators(state))
        board.draw_tiles(ui, tiles, geometry.large)
        if _TURNED < progress < 1:
            for transfer in (transfer for step in self.steps for transfer in step.transfers):
                flights.route(geometry, transfer).draw_sticks(ui, part(progress, _TURNED, 1))
        verdict = self.settlement.verdict
        for seat, change in enumerate(self.settlement.totals):
            name, score = self.cast.label(seat), (verdict.final_scores or self.settlement.scores)[seat]
            line = board.draw_plate(ui, geometry, seat, name, score, board.Change.in_points(change))
            self._draw_status(ui, line, seat)
            if note := sticks_note(self.settlement.riichi_bets[seat], self.settlement.leftover[seat]):
                board.draw_plate_note(ui, geometry, seat, note)
            if place := verdict.places.get(seat):
                board.draw_tab(ui, say(f"place.{place}"), self._tab_spot(geometry, seat), geometry.large)
        board.draw_dealer(ui, board.dealer_spot(geometry, self.position.dealer), large=geometry.large)

    def _through(self, *topics: Topic) -> float:
        return 1
