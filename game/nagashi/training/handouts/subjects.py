"""What a picture or a sheet is about."""

from msgspec import Struct

from nagashi.engine.hand import PlayedHand, Settled
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import settle_hand
from nagashi.engine.state import HandState
from nagashi.training.compare.cases import Case
from nagashi.training.scenarios.scenario import Scenario, in_language


class Subject(Struct, frozen=True):
    """The hand on a handout. With no position or settlement, only ruleset sheets can be made."""

    rules: Ruleset
    position: HandState | None = None
    settled: Settled | None = None
    viewer: int | None = None
    title: str = ""
    caption: str = ""
    all_hands: bool = True  # whether a position shows the hands that the viewer cannot see

    def nearest(self, position: Position) -> int:
        return position.dealer if self.viewer is None else self.viewer


def subject_of(case: Case, viewer: int | None) -> Subject:
    """A hand that is still being played keeps its secrets."""
    state = case.at_end if isinstance(case, PlayedHand) else None
    if state and state.result is None:
        return Subject(case.rules, state, None, viewer, all_hands=False)
    settled = case.under(case.rules)
    assert isinstance(settled, Settled)
    return Subject(case.rules, state, settled, viewer)


def scenario_subject(scenario: Scenario, language: str) -> Subject:
    """The position where it stops, and the settlement of its ending."""
    script = scenario.script
    title, caption = (in_language(words, language) for words in (scenario.title, scenario.caption))
    return Subject(script.rules, script.at_stop, settled_at(script.at_end), scenario.viewer, title, caption)


def settled_at(state: HandState) -> Settled | None:
    return Settled(settle_hand(state), state) if state.result else None
