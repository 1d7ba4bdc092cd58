"""Playing an imported hand through the engine, and finding where its record disagrees."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import WINS, Action
from nagashi.engine.hand import UNSPOKEN, PlayedHand
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.turn import IllegalAction
from nagashi.training.replay.imported import ImportedHand, RecordedResult


class Difference(StrEnum):
    ILLEGAL_MOVE = auto()
    PLAY_GOES_ON = auto()
    UNSEEN_DORA = auto()
    OUTCOME = auto()
    DELTAS = auto()
    TENPAI = auto()
    NEXT = auto()
    NEXT_SCORES = auto()
    FINAL_SCORES = auto()


class Miscount(StrEnum):
    """How we know that a converter has only miscounted a payment."""

    SCORES = auto()  # the record's own scores afterwards are ours
    STICKS = auto()  # no scores follow, and the winner takes other sticks than were on the table
    HONBA = auto()  # no scores follow, and each of several winners has been given the honba


class Checked(Struct, frozen=True):
    result: RecordedResult | None  # the engine's own; None if the hand could not be played to its end
    differences: tuple[Difference, ...] = ()
    illegal: Action | None = None
    played: int = 0  # how many of the record's moves came before the illegal one
    miscount: Miscount | None = None  # why payments that differ from ours are no disagreement

    @property
    def agrees(self) -> bool:
        return not self.differences


def played_through(hand: ImportedHand, rules: Ruleset) -> tuple[PlayedHand, Action | None]:
    """As far as the first move that these rules forbid, and that move."""
    try:
        for played in PlayedHand(rules, hand.deal).follow(hand.moves):  # noqa: B007
            pass
    except IllegalAction as error:
        return played, error.action
    return played, None


def check_hand(hand: ImportedHand, rules: Ruleset) -> Checked:
    return check_played(hand, *played_through(hand, rules))


def check_played(hand: ImportedHand, played: PlayedHand, illegal: Action | None) -> Checked:
    if illegal:
        made = sum(action.move not in UNSPOKEN for action in played.actions)
        return Checked(None, (Difference.ILLEGAL_MOVE,), illegal, made)
    return check_ending(hand, played.at_end)


def check_ending(hand: ImportedHand, state: HandState) -> Checked:
    """`state` is where the hand's moves, all of them legal, lead."""
    if hand.result is None:
        return Checked(None)
    if state.result is None:
        return Checked(None, (Difference.PLAY_GOES_ON,))
    ours = recorded_result(state)
    miscount = _miscount(state, ours, hand.result)
    theirs = replace(hand.result, deltas=ours.deltas) if miscount else hand.result
    # Rules that turn a kan's dora sooner can reach an indicator that we had to make up.
    unseen_dora = ours.outcome in WINS and state.indicators > hand.indicators
    return Checked(
        ours, (Difference.UNSEEN_DORA,) * unseen_dora + tuple(_differences(ours, theirs)), miscount=miscount
    )


def recorded_result(state: HandState) -> RecordedResult:
    settlement = settle_hand(state)
    verdict = settlement.verdict
    return RecordedResult(
        settlement.outcome, settlement.deltas, settlement.tenpai, verdict.next, verdict.final_scores or None
    )


def _miscount(state: HandState, ours: RecordedResult, theirs: RecordedResult) -> Miscount | None:
    if not (theirs.converted and theirs.deltas_known) or ours.deltas == theirs.deltas:
        return None
    if ours.scores == (theirs.scores or theirs.later_scores):
        return Miscount.SCORES
    if theirs.scores or ours.outcome not in WINS:
        return None
    if _only_sticks_differ(state, ours, theirs):
        return Miscount.STICKS
    rules = replace(state.rules, win=replace(state.rules.win, multiple_ron_honba="each"))
    to_each = recorded_result(replace(state, rules=rules))
    if to_each.deltas == theirs.deltas or _only_sticks_differ(state, to_each, theirs):
        return Miscount.HONBA
    return None


def _only_sticks_differ(state: HandState, ours: RecordedResult, theirs: RecordedResult) -> bool:
    """Sticks left out of the winner's gain, or one counted for a riichi whose tile dealt in."""
    assert state.result
    winner, ending = state.result.seats[0], settle_hand(state).ending
    gaps = [recorded - own for own, recorded in zip(ours.deltas, theirs.deltas, strict=True)]
    sticks, odd = divmod(gaps.pop(winner), RIICHI_STICK)
    possible = -ending.position.sticks <= sticks <= (ending.last_riichi is not None)
    return bool(sticks) and possible and not odd and not any(gaps)


def _differences(ours: RecordedResult, theirs: RecordedResult) -> Iterator[Difference]:
    """Scores carry over, so they are a difference of their own only where the payments agree."""
    if ours.outcome != theirs.outcome:
        yield Difference.OUTCOME
    paid_alike = ours.deltas == theirs.deltas or not theirs.deltas_known
    if not paid_alike:
        yield Difference.DELTAS
    if theirs.tenpai is not None and ours.tenpai != theirs.tenpai:
        yield Difference.TENPAI
    if ours.next and theirs.next:
        if replace(ours.next, scores=theirs.next.scores) != theirs.next:
            yield Difference.NEXT
        elif ours.next.scores != theirs.next.scores and paid_alike:
            yield Difference.NEXT_SCORES
    elif ours.final_scores and theirs.final_scores:
        if ours.final_scores != theirs.final_scores:
            yield Difference.FINAL_SCORES
    elif theirs.next or theirs.final_scores:
        yield Difference.NEXT
