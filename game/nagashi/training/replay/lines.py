"""The ways through a game: as it was recorded, as it was played on, and as it was before an undo."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Action, Dealt, Move
from nagashi.engine.hand import UNSPOKEN, PlayedHand
from nagashi.engine.red_fives import action_under, wall_under, with_reds
from nagashi.engine.ruleset import Ruleset
from nagashi.training.play.session import Game
from nagashi.training.replay.findings import Finding, finding_of
from nagashi.training.replay.hands import ReplayHand
from nagashi.training.replay.imported import ImportedGame, ImportedHand
from nagashi.training.replay.missing_dora import fitted_again


class Origin(StrEnum):
    RECORDED = auto()
    OWN = auto()
    PLAYED_ON = auto()
    UNDONE = auto()


@dataclass(frozen=True, eq=False)
class ReplayLine:
    origin: Origin
    hands: tuple[ReplayHand, ...]
    source: ImportedGame | None = None  # what it is checked against, untouched by any change of rules
    seat: int | None = None  # the player's own
    inherited: int = 0  # how many of its deals and moves came before the player took that seat
    bots: tuple[int, ...] = ()  # as in a `Game`

    @property
    def rules(self) -> Ruleset:
        return self.hands[0].played.rules

    @property
    def length(self) -> int:
        return self.hands[0].position.length

    @property
    def moves(self) -> list[tuple[Action, ...]]:
        return [hand.played.actions for hand in self.hands]

    @cached_property
    def findings(self) -> dict[int, Finding]:
        """By hand."""
        found = (finding_of(index, hand.settlement) for index, hand in enumerate(self.hands))
        return {finding.hand: finding for finding in found if finding}

    @cached_property
    def scores(self) -> list[tuple[int, ...]]:
        """A row for the start of each hand, and one for the end."""
        return [*(hand.position.scores for hand in self.hands), self.hands[-1].scores_after]

    def first_own_move(self, hand: int) -> int:
        """The node of that hand from which the player held their seat. It may lie past the hand's end."""
        return max(0, self.inherited - sum(len(before.played.actions) + 1 for before in self.hands[:hand]))

    def as_recorded(self) -> ImportedGame:
        return self.source or ImportedGame(self.rules, tuple(hand.as_recorded() for hand in self.hands))

    def under(self, rules: Ruleset, length: int) -> "ReplayLine":
        source = self.as_recorded()
        if rules == source.rules or source.rules.is_table_of(rules):
            rules = source.rules  # with its table's own choices, such as open tanyao
        else:  # the set stays the one that was played with, but for suits in which these rules have no red
            suits = zip(source.rules.reds, rules.reds, strict=True)
            rules = with_reds(rules, tuple(played if allowed else 0 for played, allowed in suits))
        hands = (fitted_again(_refitted(hand, rules, length), source.rules, rules) for hand in source.hands)
        return ReplayLine(self.origin, _checked(hands, rules), source, self.seat, self.inherited, self.bots)


class Parting(Struct, frozen=True):
    """The last moment of a line that another line shares."""

    hand: int
    moment: int


def recorded_line(game: ImportedGame) -> ReplayLine:
    return ReplayLine(Origin.RECORDED, _checked(game.hands, game.rules), game)


def lines_of(game: Game, origin: Origin = Origin.OWN) -> Iterator[ReplayLine]:
    """The line that play has reached, and then each that was undone."""
    record = game.record
    parents = {node.parent for node in record.nodes}
    tips = [node for node in range(len(record.nodes)) if node not in parents and node != game.cursor]
    played: dict[int, ReplayHand] = {}
    inherited = len(record.line(game.start)) - 1
    for tip in (game.cursor, *tips):
        ends = [hand[-1] for hand in record.hands(tip)]
        played |= {end: ReplayHand(PlayedHand.of(record, end)) for end in ends if end not in played}
        hands = tuple(played[end] for end in ends)
        kind = origin if tip == game.cursor else Origin.UNDONE
        yield ReplayLine(kind, hands, None, game.seat, inherited, game.bots)


def dealt_tiles(hand: ReplayHand) -> list[list[int]]:
    """What makes two hands the same deal, whatever their rules and unseen tiles."""
    return [sorted(tile.kind for tile in tiles) for tiles in hand.played.deal.wall.hands]


def parting(line: ReplayLine, other: ReplayLine) -> Parting:
    for index, hand in enumerate(line.hands):
        twin = next((theirs for theirs in other.hands if dealt_tiles(theirs) == dealt_tiles(hand)), None)
        ours, theirs = _public(hand), _public(twin) if twin else {}
        if list(ours.values()) != list(theirs.values()):
            following = iter(theirs.values())
            made = next(
                (n for n, move in ours.items() if move != next(following, None)), len(hand.played.actions)
            )
            return Parting(index, sum(moment.moves <= made for moment in hand.moments) - 1)
    return Parting(len(line.hands) - 1, len(line.hands[-1].moments) - 1)


def _public(hand: ReplayHand) -> dict[int, tuple[int, Move, list[int]]]:
    """By their place among all the moves."""
    return {
        index: (action.seat, action.move, [tile.kind for tile in action.tiles])
        for index, action in enumerate(hand.played.actions)
        if action.move not in UNSPOKEN
    }


def _checked(recorded: Iterable[ImportedHand], rules: Ruleset) -> tuple[ReplayHand, ...]:
    return tuple(ReplayHand.following(hand, rules, check=True) for hand in recorded)


def _refitted(hand: ImportedHand, rules: Ruleset, length: int) -> ImportedHand:
    """In a game of this length, without red fives or declarations of noten where the rules have none."""
    moves = [move for move in hand.moves if move.move is not Move.NOTEN or rules.draw.may_declare_noten]
    result = hand.result
    if result and result.next:
        result = replace(result, next=replace(result.next, length=length))
    return replace(
        hand,
        deal=Dealt(replace(hand.deal.position, length=length), wall_under(hand.deal.wall, rules)),
        moves=tuple(action_under(move, rules) for move in moves),
        result=result,
        shown=hand.shown and wall_under(hand.shown, rules),
    )
