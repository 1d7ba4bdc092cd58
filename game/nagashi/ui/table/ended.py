"""The table of a hand that is over, from which `settling` and `outcome` make their frames."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from pygame import FRect, Vector2

from nagashi.engine.events import Foul, Outcome
from nagashi.engine.hand_value import reading_of_win
from nagashi.engine.readings import BestSplit, HandReading, best_split, tenpai_readings
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.penalties import offenders
from nagashi.engine.settlement.ponds import spoilers_of
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say, signed
from nagashi.text.names import SeatNames
from nagashi.text.results import worth
from nagashi.text.sets import missing_sentence
from nagashi.text.steps import sticks_note
from nagashi.ui.table.frame import Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Arrangement, Key, Placed, Zone
from nagashi.ui.table.style import NORMAL, TableStyle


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


class EndedTable:
    """`state` is None for an ending of which only the facts are known, which has no tiles."""

    def __init__(
        self, settlement: Settlement, state: HandState | None, viewer: int | None, style: TableStyle = NORMAL
    ) -> None:
        self.settlement, self.state, self.viewer, self.style = settlement, state, viewer, style
        self.ending, self.position = settlement.ending, settlement.ending.position
        self.seats = range(self.position.seats)
        self.names = SeatNames(self.position, None if style.room else viewer)
        self.spoilers = [spoilers_of(self.ending, seat, settlement.rules) for seat in self.seats]
        self.clean = [seat for step in settlement.find(Reason.POND_CLEAN) for seat in step.seats]
        self.riichi = [seat for seat in self.seats if self.ending.seats[seat].riichi_paid]
        self.opened = [seat for seat in self.seats if self._opens_hand(seat)]
        self.offenders = offenders(self.ending, settlement.rules)
        self.shown: Collection[int] = () if viewer is None else (viewer,)  # face up from the start
        self.tiles = Arrangement(state)
        self._compared: object = None

    @cached_property
    def wins(self) -> list[Win]:
        """The claims that are paid."""
        paid = [seat for step in self.settlement.about(Topic.WIN)[:1] for seat in step.seats]
        return [win for win in self.ending.wins if win.seat in paid]

    @cached_property
    def won(self) -> dict[int, HandReading]:
        """By seat, where the tiles are known."""
        return {win.seat: reading_of_win(self.state, win.seat) for win in self.wins} if self.state else {}

    @cached_property
    def waiting(self) -> dict[int, list[HandReading]]:
        """By seat, for the hands that count as tenpai."""
        players, tenpai = self.state.players if self.state else (), self.settlement.tenpai or ()
        seats = [seat for seat in self.position.from_east if players and seat in tenpai]
        return {seat: tenpai_readings(players[seat].hand, players[seat].melds) for seat in seats}

    @cached_property
    def lacking(self) -> dict[int, BestSplit]:
        """By seat, for the hands that are shown at a draw and are some tiles from tenpai."""
        players = self.state.players if self.state and self.settlement.tenpai is not None else ()
        splits = {
            seat: best_split(players[seat].hand, players[seat].melds, len(players))
            for seat in self.position.from_east
            if players and seat in self.opened and seat not in self.waiting
        }
        return {seat: split for seat, split in splits.items() if split.shanten > 0}

    @cached_property
    def faulty(self) -> dict[int, BestSplit]:
        """By seat, for the hands that are shown up as a noten riichi or a false win."""
        players = self.state.players if self.state else ()
        steps = self.settlement.find(Reason.NOTEN_RIICHI, Reason.FALSE_WIN) if players else []
        seats = (seat for step in steps for seat in step.seats)
        return {seat: best_split(players[seat].hand, players[seat].melds, len(players)) for seat in seats}

    @cached_property
    def readings(self) -> dict[int, list[HandReading]]:
        """By seat from East, for every hand that is judged in the open: the winners', or those at a draw."""
        if self.state is None or self.settlement.tenpai is None:
            shown = self.won | {seat: split.reading for seat, split in self.faulty.items()}
            return {seat: [shown[seat]] for seat in self.position.from_east if seat in shown}
        players = self.state.players
        return {
            seat: [self.lacking[seat].reading]
            if seat in self.lacking
            else tenpai_readings(players[seat].hand, players[seat].melds)
            or [best_split(players[seat].hand, players[seat].melds, len(players)).reading]
            for seat in self.position.from_east
            if seat in self.opened
        }

    def standing(self, seat: int) -> str:
        """A sentence on one of the `readings`: what it is worth, how it waits or what it lacks."""
        if seat in self.won:
            return next(worth(win.value) for win in self.wins if win.seat == seat)
        if seat in self.waiting:
            return say("result.hands.tenpai", count=len(self.waiting[seat]))
        if seat in self.lacking:
            return say("result.hands.noten", missing=missing_sentence(self.lacking[seat]))
        if seat in self.ending.fouled(Foul.FALSE_WIN):
            return say(
                "penalty.shown.no_yaku" if self.faulty[seat].shanten < 0 else "penalty.shown.incomplete"
            )
        if seat in self.faulty and self.faulty[seat].shanten > 0:
            return say("result.hands.noten", missing=missing_sentence(self.faulty[seat]))
        dead = seat in self.ending.fouled(Foul.DEAD_HAND)
        return say("penalty.shown.dead" if dead else "result.hands.noten_by_rule")

    def changed_since(self, before: HandState, tiles: list[Placed]) -> set[Key]:
        """Among the tiles that can be seen. They are compared again only when they are laid out anew."""
        if self._compared != (before, tiles):
            assert self.state
            seen = [p for p in tiles if p.face or p.zone is not Zone.HAND]
            self._changed = set(changed_keys(seen, before, self.state))
        self._compared = before, tiles
        return self._changed

    @property
    def nearest(self) -> int:
        return self.position.dealer if self.viewer is None else self.viewer

    def geometry(self, area: FRect) -> Geometry:
        return Geometry.of(self.position.seats, self.nearest, area, self.style)

    def status(self, seat: int, judged: bool = True, ruled: bool = True) -> Status | None:
        """`judged` once the hands have been seen to be tenpai or not, and `ruled` once any foul has."""
        tenpai, wins = self.settlement.tenpai, self.ending.wins
        if wins and seat in self.settlement.about(Topic.WIN)[0].seats:
            return Status(say(f"outcome.{self.ending.outcome}"), True, [w.tile for w in wins[:1] if w.tile])
        if seat in self.offenders and ruled:
            return Status(say("outcome.chombo"), False, ())
        if seat in self.ending.fouled(Foul.DEAD_HAND) and seat not in (tenpai or ()):
            return Status(say("foul.dead_hand"), False, ())
        if tenpai is None or not judged:
            return None
        waits = [Tile(kind) for kind in self.ending.seats[seat].waits if seat in tenpai]
        return Status(say("table.tenpai" if seat in tenpai else "table.noten"), seat in tenpai, waits)

    def note(self, seat: int, leftover: int) -> str:
        """Beside a seat's change: a penalty that it leaves out, or else the sticks that it includes."""
        if penalty := self.settlement.penalties[seat]:
            return say("penalty.note", amount=signed(penalty))
        return sticks_note(self.settlement.riichi_bets[seat], leftover)

    def tab_spot(self, geometry: Geometry, seat: int) -> Vector2:
        """Beyond the note on the seat's riichi, if there is one."""
        return geometry.tag_spot(seat, row=bool(self.note(seat, 0)))

    def _opens_hand(self, seat: int) -> bool:
        if self.settlement.tenpai is not None:
            return not self.ending.seats[seat].declared_noten
        claimed = seat in self.ending.declarers or any(win.seat == seat for win in self.ending.wins)
        return claimed or self.ending.outcome is Outcome.FOUR_RIICHI
