"""Playing an imported hand through the engine, and finding where its record disagrees."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import WINS, Action
from nagashi.engine.hand import UNSPOKEN, PlayedHand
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


class Checked(Struct, frozen=True):
    result: RecordedResult | None  # the engine's own; None if the hand could not be played to its end
    differences: tuple[Difference, ...] = ()
    illegal: Action | None = None
    played: int = 0  # how many of the record's moves came before the illegal one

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
    state = played.at_end
    if illegal:
        made = sum(action.move not in UNSPOKEN for action in played.actions)
        return Checked(None, (Difference.ILLEGAL_MOVE,), illegal, made)
    if hand.result is None:
        return Checked(None)
    if state.result is None:
        return Checked(None, (Difference.PLAY_GOES_ON,))
    ours = result_of(state)
    # Rules that turn a kan's dora sooner can reach an indicator that we had to make up.
    unseen_dora = ours.outcome in WINS and state.indicators > hand.indicators
    return Checked(ours, (Difference.UNSEEN_DORA,) * unseen_dora + tuple(_differences(ours, hand.result)))


def result_of(state: HandState) -> RecordedResult:
    settlement = settle_hand(state)
    verdict = settlement.verdict
    return RecordedResult(
        settlement.outcome, settlement.deltas, settlement.tenpai, verdict.next, verdict.final_scores or None
    )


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
