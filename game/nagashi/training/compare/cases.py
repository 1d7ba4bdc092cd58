"""One ending under several rulesets."""

from collections.abc import Generator
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import ABORTS, Action, Dealt, Move, Outcome
from nagashi.engine.follow import follow
from nagashi.engine.hand_value import LIMIT_BASE, HandValue, price
from nagashi.engine.record import Node, Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement, settle, settle_hand
from nagashi.engine.settlement.steps import Step
from nagashi.engine.state import HandState
from nagashi.engine.turn import IllegalAction
from nagashi.errors import InputError
from nagashi.training.compare.red_fives import action_under, wall_under
from nagashi.training.scenarios.builder.search import finish


class Settled(Struct, frozen=True):
    settlement: Settlement
    state: HandState | None = None  # the table, where the tiles are known


class Divergence(Struct, frozen=True):
    """Play itself would have differed under these rules, so there is no score to give.

    With neither an action nor an abort, the hand would have gone on, or had another number of players.
    """

    rules: Ruleset
    option: str | None  # None where no single option accounts for it
    refused: Action | None = None  # a move that these rules do not allow
    aborted: Outcome | None = None  # how these rules end the hand before its moves are done


Settling = Generator[None, None, Settled | Divergence]


class Case(Protocol):
    """An ending that can be settled again."""

    @property
    def rules(self) -> Ruleset: ...

    def under(self, rules: Ruleset) -> Settled | Divergence: ...

    def settling(self, rules: Ruleset) -> Settling:
        """`under`, a move at a time."""


class PlayedCase(Struct, frozen=True):
    rules: Ruleset
    deal: Dealt
    moves: tuple[Action, ...]

    @classmethod
    def of(cls, record: Record, node: int) -> "PlayedCase":
        """The hand as far as this node. Only a finished one can be settled."""
        deal, *moves = (record.nodes[index].move for index in record.hands(node)[-1])
        assert isinstance(deal, Dealt)
        return cls(record.rules, deal, tuple(move for move in moves if isinstance(move, Action)))

    def record(self) -> Record:
        """The hand as a record of one line."""
        moves = (Node(parent, move) for parent, move in enumerate(self.moves))
        return Record(self.rules, (Node(None, self.deal), *moves))

    def states(self) -> list[HandState]:
        """After the deal, and after each move."""
        return self.record().replay(list(range(len(self.moves) + 1)))

    def under(self, rules: Ruleset) -> Settled | Divergence:
        return finish(self.settling(rules))

    def settling(self, rules: Ruleset) -> Settling:
        if rules.seats != self.rules.seats:
            return Divergence(rules, "game.players")
        result = yield from self._replay(rules)
        if isinstance(result, HandState):
            return Settled(settle_hand(result), result)
        return replace(result, option=(yield from self._blame(result)))

    def _replay(self, rules: Ruleset) -> Generator[None, None, HandState | Divergence]:
        # `follow` supplies the passes, and a hand that may not be hidden is simply shown.
        silent = {Move.PASS, Move.TENPAI} | (set() if rules.draw.may_declare_noten else {Move.NOTEN})
        moves = [action_under(move, rules) for move in self.moves if move.move not in silent]
        deal = replace(self.deal, wall=wall_under(self.deal.wall, rules))
        try:
            for _, state in follow(deal, moves, rules):  # noqa: B007
                yield
        except IllegalAction as error:
            ended = error.state.result
            if ended and error.action.move is Move.NOTEN:
                return error.state
            if ended and ended.outcome in ABORTS:
                return Divergence(rules, None, aborted=ended.outcome)
            return Divergence(rules, None, refused=error.action)
        return state if state.result else Divergence(rules, None)

    def _blame(self, divergence: Divergence) -> Generator[None, None, str | None]:
        """The option which, put back alone, removes this difference."""
        for key, value in options.differences(self.rules, divergence.rules).items():
            if not key.startswith(("abort.", "play.", "scoring.", "draw.")):
                continue
            try:
                result = yield from self._replay(options.changed(divergence.rules, {key: value}))
            except InputError:
                continue
            if isinstance(result, HandState) or replace(result, rules=divergence.rules) != divergence:
                return key
        return None


class DescribedCase(Struct, frozen=True):
    rules: Ruleset
    ending: Ending

    def under(self, rules: Ruleset) -> Settled | Divergence:
        ending = self.ending
        if rules.seats != ending.position.seats:
            return Divergence(rules, "game.players")
        if ending.outcome in ABORTS and options.value_of(rules, f"abort.{ending.outcome}") == "off":
            return Divergence(rules, f"abort.{ending.outcome}")
        if ending.four_riichi_come_first(rules):
            return Divergence(rules, "abort.four_riichi", aborted=Outcome.FOUR_RIICHI)
        repriced = tuple(replace(win, value=_repriced(win.value, rules)) for win in ending.wins)
        return Settled(settle(replace(ending, wins=repriced), rules))

    def settling(self, rules: Ruleset) -> Settling:
        yield
        return self.under(rules)


def _repriced(value: HandValue, rules: Ruleset) -> HandValue:
    if not value.yakuman:
        return price(value.han, value.fu, rules)
    scoring = rules.scoring
    count = value.yakuman if scoring.yakuman_add else min(value.yakuman, 1 + scoring.double_yakuman)
    decided_by = ("scoring.yakuman_add",) if value.yakuman > 1 else ()
    return replace(value, base=LIMIT_BASE["yakuman"] * count, yakuman=count, decided_by=decided_by)


def changed_steps(before: Settlement, after: Settlement) -> list[Step]:
    """The steps of `after` that say or pay something new."""

    def gist(step: Step) -> object:
        return step.reason, step.seats, step.transfers, step.number

    known = {gist(step) for step in before.steps}
    return [step for step in after.steps if gist(step) not in known]
