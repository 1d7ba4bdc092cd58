"""One hand of a replay: the moments at which the table changes, and those worth a mark."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from nagashi.engine import events as ev
from nagashi.engine.hand import UNSPOKEN, PlayedHand
from nagashi.engine.lamp import lamp_for
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.state import HandState
from nagashi.engine.view import view_for
from nagashi.training.replay.checking import Checked, check_played, played_through, recorded_result
from nagashi.training.replay.imported import ImportedHand

_VISIBLE = (ev.Drew, ev.Discarded, ev.Called, ev.KanDeclared, ev.NorthSetAside, ev.Ended)


class ReplayMoment(Struct, frozen=True):
    state: HandState
    moves: int  # how many of the hand's moves lead to it


class Sign(StrEnum):
    RIICHI = auto()
    CALL = auto()  # any chi, pon or kan
    LAMP_OUT = auto()


class Mark(Struct, frozen=True):
    moment: int
    seat: int
    sign: Sign


@dataclass(frozen=True, eq=False)
class ReplayHand:
    """A played hand in a replay, with what its record says of it."""

    played: PlayedHand  # as far as the rules let it be played
    recorded: ImportedHand | None = None  # None for a hand played here and seen under its own rules
    checked: Checked | None = None

    @classmethod
    def following(cls, recorded: ImportedHand, rules: Ruleset, check: bool = False) -> "ReplayHand":
        """As far as the first move that these rules forbid."""
        played, illegal = played_through(recorded, rules)
        checked = check_played(recorded, played, illegal) if check else None
        # Nobody knows that the last tile of a broken record was let pass.
        while recorded.result is None and played.actions and played.actions[-1].move in UNSPOKEN:
            played = played.upto(len(played.actions) - 1)
        return cls(played, recorded, checked)

    @property
    def position(self) -> Position:
        return self.played.deal.position

    @property
    def end(self) -> HandState:
        return self.played.at_end

    @property
    def settlement(self) -> Settlement | None:
        """None for a hand that does not reach its end."""
        return self.played.settlement if self.end.result else None

    @property
    def disagrees(self) -> bool:
        return self.checked is not None and not self.checked.agrees

    @property
    def fitted_dora(self) -> bool:
        return self.recorded is not None and self.recorded.fitted_dora

    @property
    def scores_after(self) -> tuple[int, ...]:
        """By the record where it says, and otherwise by our settlement."""
        theirs = self.recorded and self.recorded.result
        for result in (theirs, self.end.result and recorded_result(self.end)):
            if result and result.scores:
                return result.scores
        return self.end.position.scores

    @cached_property
    def moments(self) -> tuple[ReplayMoment, ...]:
        moments = [
            ReplayMoment(state, node)
            for node, state in self.played.events()
            if isinstance(state.last, _VISIBLE)
        ]
        while len(moments) > 1 and self._made_up(moments[-1].state):
            moments.pop()
        return tuple(moments)

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        marks = [mark for index in range(len(self.moments)) for mark in self._declarations(index)]
        for seat in range(self.position.seats):
            lamp = lamp_for(view_for(self.moments[-1].state, seat), seat)
            if lamp.played and (spoiler := lamp.spoiler):
                index = next(n for n, moment in enumerate(self.moments) if moment.state.clock >= spoiler.at)
                marks.append(Mark(index, seat, Sign.LAMP_OUT))
        return tuple(sorted(marks, key=lambda mark: mark.moment))

    def turns(self, seat: int) -> list[int]:
        """The moments at which the seat has drawn or called, and is to discard."""
        return [index for index, moment in enumerate(self.moments) if moment.state.asked == (seat,)]

    def played_to(self, moment: int) -> PlayedHand:
        return self.played.upto(self.moments[moment].moves)

    def still_open(self, moment: int) -> int:
        """The latest moment up to this one from which there is something left to play."""
        ending = len(self.played.actions) if self.end.result else None
        return next(index for index in range(moment, -1, -1) if self.moments[index].moves != ending)

    def as_recorded(self) -> ImportedHand:
        """The hand as a record of it would read, so that it can be put under other rules."""
        if self.recorded:
            return self.recorded
        public = tuple(move for move in self.played.actions if move.move not in UNSPOKEN)
        result = recorded_result(self.end) if self.end.result else None
        return ImportedHand(self.played.deal, public, len(self.played.deal.wall.dora), result)

    def _declarations(self, index: int) -> Iterator[Mark]:
        match self.moments[index].state.last:
            case ev.Discarded(seat, _, True):
                yield Mark(index, seat, Sign.RIICHI)
            case ev.Called(seat) | ev.KanDeclared(seat):
                yield Mark(index, seat, Sign.CALL)

    def _made_up(self, state: HandState) -> bool:
        """Whether a tile has been drawn that the record does not show."""
        shown = self.recorded.shown if self.recorded else None
        return shown is not None and (
            state.draws > len(shown.live) or state.replacements > len(shown.replacements)
        )
