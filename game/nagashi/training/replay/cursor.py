"""A game that is being looked through: its lines, and the place that is on the table."""

from collections.abc import Iterable

from nagashi.training.replay.findings import FindingKind
from nagashi.training.replay.hands import ReplayHand, ReplayMoment
from nagashi.training.replay.lines import Parting, ReplayLine, parting


class Replay:
    def __init__(self, lines: Iterable[ReplayLine]) -> None:
        """The first line is the original."""
        self.lines: list[ReplayLine] = []
        self._partings: dict[tuple[ReplayLine, ReplayLine], Parting] = {}
        self.add(lines)
        self.line_index = self.hand_index = self.moment_index = 0
        self.claimed: int | None = None  # the seat that the user has said is theirs in a record

    @property
    def line(self) -> ReplayLine:
        return self.lines[self.line_index]

    @property
    def hand(self) -> ReplayHand:
        return self.line.hands[self.hand_index]

    @property
    def moment(self) -> ReplayMoment:
        return self.hand.moments[self.moment_index]

    @property
    def last_moment(self) -> int:
        return len(self.hand.moments) - 1

    @property
    def in_last_hand(self) -> bool:
        return self.hand_index == len(self.line.hands) - 1

    def first_viewer(self) -> int:
        """The player's own seat or, in someone else's game, that of its first nagashi or near miss."""
        if self.line.seat is not None:
            return self.line.seat
        if self.claimed is not None:
            return self.claimed
        found = [finding for finding in self.line.findings.values() if finding.seats]
        return min(found, key=lambda finding: FindingKind.NAGASHI not in finding.kinds).viewer if found else 0

    def seek(self, hand: int, moment: int = 0) -> None:
        """A place past either end is taken as that end."""
        self.hand_index = max(0, min(hand, len(self.line.hands) - 1))
        self.moment_index = max(0, min(moment, self.last_moment))

    def nearest(self, stops: Iterable[int], direction: int) -> int:
        """The next of these moments in that direction, or else that end of the hand."""
        if direction > 0:
            return min((stop for stop in stops if stop > self.moment_index), default=self.last_moment)
        return max((stop for stop in stops if stop < self.moment_index), default=0)

    def add(self, lines: Iterable[ReplayLine]) -> None:
        for line in lines:
            if all(line.moves != known.moves for known in self.lines):
                self.lines.append(line)

    def parting(self, index: int) -> Parting:
        """From the original."""
        pair = self.lines[index], self.lines[0]
        if pair not in self._partings:
            self._partings[pair] = parting(*pair)
        return self._partings[pair]

    def switch(self, index: int) -> None:
        """To another line, at the place where it parts from the one that is showing."""
        if index != self.line_index:
            where = parting(self.lines[index], self.line)
            self.line_index = index
            self.seek(where.hand, where.moment)

    def replace_line(self, line: ReplayLine) -> None:
        """The same line under other rules."""
        self.lines[self.line_index] = line
        self.seek(self.hand_index, self.moment_index)
