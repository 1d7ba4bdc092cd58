"""The table of a hand that is over, from which `settling` and `outcome` make their frames."""

from collections.abc import Collection
from functools import cached_property

from pygame import FRect, Vector2

from nagashi.engine.events import Foul, Outcome
from nagashi.engine.hand_value import reading_of_win
from nagashi.engine.readings import BestSplit, HandReading, best_split, tenpai_readings
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.penalties import offenders
from nagashi.engine.settlement.ponds import spoilers_of
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.text.catalogue import say, signed
from nagashi.text.changes import included_words
from nagashi.text.hand_headings import tenpai_word
from nagashi.text.names import SeatNames
from nagashi.text.results import worth
from nagashi.text.sets import missing_sentence
from nagashi.ui.table.frame import Status
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.placement import Arrangement
from nagashi.ui.table.style import NORMAL, TableStyle

SHOWN_UP = (Reason.NOTEN_RIICHI, Reason.FALSE_WIN)  # the fouls that are judged on a hand's tiles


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

    @cached_property
    def wins(self) -> list[Win]:
        """The claims that are paid."""
        return [win for win in self.ending.wins if win.seat in self.settlement.winners]

    @cached_property
    def won(self) -> dict[int, HandReading]:
        """By seat, where the tiles are known."""
        return {win.seat: reading_of_win(self.state, win.seat) for win in self.wins} if self.state else {}

    @cached_property
    def waiting(self) -> dict[int, list[HandReading]]:
        """By seat, for the hands that count as tenpai."""
        return {seat: self._ways_to_wait(seat) for seat in self._known(self.settlement.tenpai or ())}

    @cached_property
    def lacking(self) -> dict[int, BestSplit]:
        """By seat, for the hands that are shown at a draw and are some tiles from tenpai."""
        shown = self._known(() if self.settlement.tenpai is None else self.opened)
        splits = {seat: self._split(seat) for seat in shown if seat not in self.waiting}
        return {seat: split for seat, split in splits.items() if split.shanten > 0}

    @cached_property
    def faulty(self) -> dict[int, BestSplit]:
        """By seat, for the hands that are shown up as a noten riichi or a false win."""
        steps = self.settlement.find(*SHOWN_UP)
        return {seat: self._split(seat) for step in steps for seat in self._known(step.seats)}

    @cached_property
    def readings(self) -> dict[int, list[HandReading]]:
        """By seat from East, for every hand that is judged in the open: the winners', or those at a draw."""
        if self.settlement.tenpai is None:
            shown = self.won | {seat: split.reading for seat, split in self.faulty.items()}
            return {seat: [shown[seat]] for seat in self._known(shown)}
        return {
            seat: [self.lacking[seat].reading]
            if seat in self.lacking
            else self._ways_to_wait(seat) or [self._split(seat).reading]
            for seat in self._known(self.opened)
        }

    def _known(self, seats: Collection[int]) -> list[int]:
        """These seats from East, or none where the tiles are not known."""
        return [seat for seat in self.position.from_east if self.state and seat in seats]

    def _ways_to_wait(self, seat: int) -> list[HandReading]:
        assert self.state
        return tenpai_readings(self.state.players[seat].hand, self.state.players[seat].melds)

    def _split(self, seat: int) -> BestSplit:
        assert self.state
        return best_split(self.state.players[seat].hand, self.state.players[seat].melds, self.position.seats)

    def remark_on(self, seat: int) -> str:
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

    @property
    def nearest(self) -> int:
        return self.position.dealer if self.viewer is None else self.viewer

    def geometry(self, area: FRect) -> Geometry:
        return Geometry.of(self.position.seats, self.nearest, area, self.style)

    def status(self, seat: int, judged: bool = True, ruled: bool = True) -> Status | None:
        """`judged` once the hands have been seen to be tenpai or not, and `ruled` once any foul has."""
        tenpai, wins = self.settlement.tenpai, self.ending.wins
        if seat in self.settlement.winners:
            return Status(say(f"outcome.{self.ending.outcome}"), True, [w.tile for w in wins[:1] if w.tile])
        if seat in self.offenders and ruled:
            return Status(say("outcome.chombo"), False, ())
        ready = seat in (tenpai or ())
        dead = seat in self.ending.fouled(Foul.DEAD_HAND) and not ready
        if not dead and (tenpai is None or not judged):
            return None
        waits = [Tile(kind) for kind in self.ending.seats[seat].waits if ready]
        return Status(tenpai_word(self.settlement, seat), ready, waits)

    def note(self, seat: int, sticks_settled: bool = True) -> str:
        """Beside a seat's change, a line each: the sticks that it includes, and a penalty that it omits."""
        included, penalty = (
            included_words(self.settlement, seat, sticks_settled),
            self.settlement.penalties[seat],
        )
        omitted = say("penalty.note", amount=signed(penalty)) if penalty else ""
        return "\n".join(filter(None, (included, omitted)))

    def tab_spot(self, geometry: Geometry, seat: int) -> Vector2:
        """Beyond the seat's note, if it has one at any step."""
        rows = max(len(self.note(seat, settled).splitlines()) for settled in (False, True))
        return geometry.tag_spot(seat, rows)

    def _opens_hand(self, seat: int) -> bool:
        if self.settlement.tenpai is not None:
            return not self.ending.seats[seat].declared_noten
        claimed = seat in self.ending.declarers or any(win.seat == seat for win in self.ending.wins)
        return claimed or self.ending.outcome is Outcome.FOUR_RIICHI
