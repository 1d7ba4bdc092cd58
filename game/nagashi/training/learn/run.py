"""Taking a lesson: which cue it is, and the moves that bring the table to it."""

from collections.abc import Sequence

from nagashi.engine.events import Action
from nagashi.engine.state import HandState
from nagashi.errors import InputError
from nagashi.training.learn.lesson import Cue, LessonAim, StagedHand


class Run:
    """A place in a lesson: the current cue, and the hand as the learner has played it."""

    def __init__(self, hands: Sequence[StagedHand]) -> None:
        self.cues = [(hand, cue) for hand in hands for cue in hand.cues]
        self.played = self.cues[0][0].opening
        self._entered = [self.played]  # as each cue so far found it

    @property
    def index(self) -> int:
        return len(self._entered) - 1

    @property
    def state(self) -> HandState:
        return self.played.at_end

    @property
    def hand(self) -> StagedHand:
        return self.cues[self.index][0]

    @property
    def cue(self) -> Cue:
        return self.cues[self.index][1]

    @property
    def opens_hand(self) -> bool:
        return self.index == 0 or self.cues[self.index - 1][0] is not self.hand

    @property
    def at_last(self) -> bool:
        return self.index == len(self.cues) - 1

    def lead_in(self) -> list[HandState]:
        """The states on the way to where the hand opens."""
        opening, first = self.hand.opening, self.hand.lead_in
        return [opening.states[first], *(state for _, state in opening.events(first + 1))]

    def scripted(self) -> Action | None:
        """The next move that must be played before the cue can begin."""
        state, cue, viewer = self.state, self.cue, self.hand.viewer
        if state.result and cue.do and not cue.repeat:
            raise InputError("lesson_move_never_due", name=cue.name)
        if state.result or not (cue.do or cue.at_the_end):
            return None
        seat = min(state.asked, key=lambda seat: seat == viewer)
        action = self.hand.follower.action_for(state, seat)
        own_turn = not (state.offer or state.exhausted)
        named = action.move is cue.do or self.hand.follower.scripts(state, seat, cue.do)
        awaited = seat == viewer and (own_turn if isinstance(cue.do, LessonAim) else named)
        return None if awaited else action

    def play(self, action: Action) -> list[HandState]:
        self.played, states = self.played.play(action)
        return states

    def advance(self) -> None:
        if (following := self.cues[self.index + 1][0]) is not self.hand:
            self.played = following.opening
        self._entered.append(self.played)

    def go_back(self) -> None:
        self._entered.pop()
        self.played = self._entered[-1]
