"""A game at a real table. Only each hand's facts are kept: the engine works out everything else."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from nagashi.engine.events import Outcome
from nagashi.engine.hand import Divergence
from nagashi.engine.position import HANCHAN, RIICHI_STICK, Position, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.match import Standing
from nagashi.engine.settlement.settle import Settlement
from nagashi.errors import InputError
from nagashi.training.referee.facts import FactsCase, HandFacts

LONGEST_NAME, MOST_HANDS = 24, 100
PlayerName = Annotated[str, Meta(max_length=LONGEST_NAME)]
KnockOnKind = Literal["moved", "repriced", "uncounted", "counted", "reopened"]
Obstacle = InputError | Divergence  # why some facts cannot be settled
BLANK = HandFacts(Outcome.RON)


class SheetLine(Struct, frozen=True):
    dealt: Position
    case: FactsCase
    settlement: Settlement

    @property
    def scores(self) -> tuple[int, ...]:
        """After the hand alone."""
        return tuple(map(sum, zip(self.dealt.scores, self.settlement.hand_totals, strict=True)))

    @property
    def final_scores(self) -> tuple[int, ...]:
        """With any sticks that the game's end awards."""
        return tuple(map(sum, zip(self.scores, self.settlement.leftover, strict=True)))


def settled_line(
    facts: HandFacts, dealt: Position, rules: Ruleset, time_called: bool = False
) -> SheetLine | Obstacle:
    paid = facts.paid_riichi(dealt.seats)
    scores = tuple(score - RIICHI_STICK * (seat in paid) for seat, score in enumerate(dealt.scores))
    try:
        ending = facts.ending_at(replace(dealt, scores=scores, sticks=dealt.sticks + len(paid)), rules)
    except InputError as error:
        return error
    case = FactsCase(rules, replace(ending, time_called=time_called), facts)
    result = case.under(rules)
    return result if isinstance(result, Divergence) else SheetLine(dealt, case, result.settlement)


class SheetTally(Struct, frozen=True):
    """The hands that count. Any after them are kept, and count again once nothing is in their way."""

    lines: tuple[SheetLine, ...]
    next: Position | None  # None once the game is over
    obstacle: Obstacle | None = None  # in the hand at `next`

    @property
    def scores(self) -> tuple[int, ...]:
        return self.next.scores if self.next else self.lines[-1].final_scores

    @property
    def standings(self) -> tuple[Standing, ...]:
        return () if self.next else self.lines[-1].settlement.verdict.standings

    def dealt(self, index: int) -> Position | None:
        """Where the hand with this index begins, if the game gets that far."""
        if index < len(self.lines):
            return self.lines[index].dealt
        return self.next if index == len(self.lines) else None


class ScoreSheet(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    players: tuple[PlayerName, ...]  # from the first dealer; "" for one without a name
    rules: Ruleset
    length: Annotated[int, Meta(ge=1, le=HANCHAN)] = HANCHAN
    hands: Annotated[tuple[HandFacts, ...], Meta(max_length=MOST_HANDS)] = ()
    time_called: bool = False  # the last of the hands then ends the game
    in_progress: HandFacts = BLANK  # what is known so far of the hand after them

    @cached_property
    def tally(self) -> SheetTally:
        lines: list[SheetLine] = []
        position: Position | None = first_position(self.rules, self.length)
        for number, facts in enumerate(self.hands, 1):
            if position is None:
                break
            line = settled_line(facts, position, self.rules, self.time_called and number == len(self.hands))
            if not isinstance(line, SheetLine):
                return SheetTally(tuple(lines), position, line)
            lines.append(line)
            position = line.settlement.verdict.next
        return SheetTally(tuple(lines), position)

    def with_hand(self, index: int, facts: HandFacts, inserted: bool = False) -> "ScoreSheet":
        """Adds a hand at the end, corrects one, or inserts one that was forgotten."""
        hands = (*self.hands[:index], facts.bare(), *self.hands[index + (not inserted) :])
        return replace(self, hands=hands, in_progress=BLANK if index == len(self.hands) else self.in_progress)

    def with_in_progress(self, facts: HandFacts) -> "ScoreSheet":
        return replace(self, in_progress=facts.fitted(self.rules.seats))

    def without_hand(self, index: int) -> "ScoreSheet":
        hands = (*self.hands[:index], *self.hands[index + 1 :])
        return replace(self, hands=hands, time_called=self.time_called and bool(hands))


class KnockOn(Struct, frozen=True):
    """What a correction does to hands that were not touched. They are numbered from 1, as they now stand."""

    kind: KnockOnKind
    hands: tuple[int, ...]


def knock_ons(before: ScoreSheet, after: ScoreSheet, start: int) -> Iterator[KnockOn]:
    """For the hands of `after` from the index `start` on, which are also the last of `before`."""
    shift, old, new = len(before.hands) - len(after.hands), before.tally.lines, after.tally.lines
    found: dict[KnockOnKind, list[int]] = {}
    for index in range(start, len(after.hands)):
        counted, counts = index + shift < len(old), index < len(new)
        if counted != counts:
            found.setdefault("counted" if counts else "uncounted", []).append(index + 1)
        elif counts:
            was, now = old[index + shift], new[index]
            if (was.dealt.wind, was.dealt.dealer) != (now.dealt.wind, now.dealt.dealer):
                found.setdefault("moved", []).append(index + 1)
            if (was.settlement.deltas, was.settlement.penalties) != (
                now.settlement.deltas,
                now.settlement.penalties,
            ):
                found.setdefault("repriced", []).append(index + 1)
    yield from (KnockOn(kind, tuple(hands)) for kind, hands in found.items())
    if after.tally.next and not before.tally.next and not after.tally.obstacle:
        yield KnockOn("reopened", ())
