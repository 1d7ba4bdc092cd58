"""Going through a talk one press at a time, forwards and back."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from nagashi.engine.events import Action, Move
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.training.follower import QUIET, Follower, node_before, stand_in
from nagashi.training.present.staging import Staged, StagedSlide
from nagashi.training.present.talk import ON_NEXT_HAND, Part, Slide, SlideQuestion
from nagashi.training.scenarios.what_if import Variation

_TOPICS = {
    SlideQuestion.TENPAI: Topic.TENPAI,
    SlideQuestion.NAGASHI: Topic.PONDS,
    SlideQuestion.PAYMENT: Topic.PAYMENT,
    SlideQuestion.DEALER: Topic.DEALER,
    SlideQuestion.HONBA: Topic.HONBA,
    SlideQuestion.STICKS: Topic.STICKS,
}


class PressKind(Enum):
    OPENING = auto()
    MOVE = auto()
    SUBJECT = auto()
    OWN_QUESTION = auto()
    OWN_ANSWER = auto()
    QUESTION = auto()
    ANSWER = auto()
    STEP = auto()
    RESULT = auto()
    COMPARISON = auto()


_WHERE_PLAY_STANDS = (PressKind.SUBJECT, PressKind.OWN_QUESTION, PressKind.OWN_ANSWER)
_CARRY_WORDS = (PressKind.SUBJECT, PressKind.OWN_QUESTION, PressKind.QUESTION)


class Press(NamedTuple):
    """What one press shows."""

    kind: PressKind
    number: int = 0  # of the settlement's step, or of the last ruleset in view

    @property
    def asks(self) -> bool:
        return self.kind in (PressKind.QUESTION, PressKind.OWN_QUESTION)


def answering_step(question: SlideQuestion, settlement: Settlement) -> int | None:
    """None where the question has no answer: after a win or an abort nobody's tenpai is judged."""
    about = [settlement.steps.index(step) for step in settlement.answering(_TOPICS[question])]
    if question is SlideQuestion.DEALER or (question in ON_NEXT_HAND and settlement.game_over):
        # Where the game is over, the last word on it says why.
        return about[-1]
    if question is SlideQuestion.NAGASHI:
        # The last word on the ponds is the most particular. Without any, a win has made them moot.
        return about[-1] if about else 0
    return about[0] if about else None


def payment_steps(settlement: Settlement) -> list[Step]:
    """All that the answer to who pays what is made of: the first word on it, and whatever else is paid."""
    first = settlement.about(Topic.PAYMENT)[:1]
    return [step for step in settlement.hand_steps if step in first or step.transfers]


def own_question_presses(slide: Slide) -> list[Press]:
    if not any([slide.ask] if isinstance(slide.ask, str) else slide.ask.values()):
        return []
    return [Press(PressKind.OWN_QUESTION), *[Press(PressKind.OWN_ANSWER)] * (slide.answer is not None)]


class TextCursor:
    """A slide without a table shows all its words at once, and holds back only its answer."""

    def __init__(self, staged: Staged) -> None:
        self.staged, self.slide = staged, staged.slide
        self._presses = own_question_presses(self.slide) or [Press(PressKind.OPENING)]
        self._index = 0

    @property
    def press(self) -> Press:
        return self._presses[self._index]

    @property
    def at_start(self) -> bool:
        return self._index == 0

    @property
    def at_end(self) -> bool:
        return self._index == len(self._presses) - 1

    def go_to_end(self) -> None:
        self._index = len(self._presses) - 1

    def forward(self, played: int | None = None) -> list[HandState]:
        self._index += not self.at_end
        return []

    def back(self) -> None:
        self._index -= not self.at_start


class SlideCursor:
    """The line holds only the moves made so far, so stepping back also takes back the teacher's own."""

    def __init__(self, staged: StagedSlide) -> None:
        self.staged, self.slide, self.script = staged, staged.slide, staged.hand.script
        self.first, self.last = staged.first, staged.last
        self.line = self.script.upto(self.first)
        self.hand = staged.hand  # how the line ends, once it has
        self._follower = Follower(self.script, stand_in)
        self._closing = self._closing_presses()
        self._index = 0 if self.skips_opening else -1  # among the closing presses

    @property
    def node(self) -> int:
        return len(self.line.actions)

    @property
    def branched(self) -> bool:
        return self.line.actions != self.script.actions[: self.node]

    @property
    def press(self) -> Press:
        if self._index >= 0:
            return self._closing[self._index]
        return Press(
            PressKind.OPENING
            if self.node == self.first == self.staged.first and not self.branched
            else PressKind.MOVE
        )

    @property
    def state(self) -> HandState:
        settling = self._index >= 0 and self.press.kind not in _WHERE_PLAY_STANDS
        return self.hand.script.at_end if settling else self.line.at_end

    @property
    def skips_opening(self) -> bool:
        """A still table needs no press of its own without words, or if what follows can carry them."""
        still = self.first == self.last and bool(self._closing)
        has_words = self.slide.caption or self.slide.what_if
        return still and (not has_words or self._closing[0].kind in _CARRY_WORDS)

    @property
    def shows_subject(self) -> bool:
        """It stays large for a question that is about it."""
        kind = self.press.kind
        asked_about = kind is PressKind.QUESTION and self.slide.question is SlideQuestion.NAGASHI
        return self.slide.subject is not None and (kind in _WHERE_PLAY_STANDS or asked_about)

    @property
    def at_start(self) -> bool:
        return self._index == 0 if self.skips_opening else self._index < 0 and self.node <= self.first

    @property
    def at_end(self) -> bool:
        return self._moves_done and self._index == len(self._closing) - 1

    @property
    def last_move(self) -> tuple[HandState, Action] | None:
        """The latest visible move, and the table before it."""
        node = node_before(self.line, self.node)
        return (self.line.states[node], self.line.actions[node]) if self.node else None

    def go_to(self, node: int) -> None:
        self.line, self._index = self.script.upto(node), -1

    def go_to_end(self) -> None:
        self.go_to(self.last)
        self._index = len(self._closing) - 1

    def forward(self, played: int | None = None) -> list[HandState]:
        """Returns the state after each event. The seat that is `played` is never passed for unasked."""
        if self._moves_done:
            self._index += not self.at_end
            return []
        states = self.play(self._follower.next_action(self.line), played)
        while played is None and self._passes_by:
            states += self.play(self._follower.next_action(self.line))
        return states

    def play(self, action: Action, played: int | None = None) -> list[HandState]:
        states: list[HandState] = []
        while True:
            self.line, events = self.line.play(action)
            states += events
            if self.line.at_end.result:
                self.hand = Variation(self.line)
                self._closing = self._closing_presses()
                return states
            if played in self.line.at_end.asked:
                return states
            if (action := self._follower.next_action(self.line)).move not in QUIET:
                return states

    def back(self) -> None:
        if self._index >= 0:
            self._index -= not self.at_start
        else:
            self.line = self.line.upto(max(self.first, node_before(self.line, self.node)))
            if self._passes_by:
                self.back()

    def take_seat(self, seat: int) -> None:
        """Open the rest of the hand to play. If the seat has no choice to come, go back to its last."""
        none_to_come = not self.branched and next(self.script.choice_points(seat), -1) < self.node
        if self.line.at_end.result or none_to_come:
            self.line = self.line.upto(next(self.line.choice_points(seat), 0))
        self.first, self.last, self._index = min(self.first, self.node), len(self.script.actions), -1

    @property
    def _moves_done(self) -> bool:
        return bool(self.line.at_end.result) or (self.node >= self.last and not self.branched)

    @property
    def _passes_by(self) -> bool:
        """On a slide with a subject, the other seats' plain discards take no press of their own."""
        subject, move = self.slide.subject, self.last_move
        if not (subject and move) or self.branched or self._moves_done or self.node <= self.first:
            return False
        return move[1].move in (Move.DISCARD, Move.NORTH) and move[1].seat != self.script.seat(subject.wind)

    def _closing_presses(self) -> list[Press]:
        slide, settlement = self.slide, self.hand.settlement
        presses = own_question_presses(slide)
        if slide.subject and not presses and slide.question is not SlideQuestion.NAGASHI:
            presses.append(Press(PressKind.SUBJECT))
        if slide.question and (answer := answering_step(slide.question, settlement)) is not None:
            presses += [Press(PressKind.QUESTION), Press(PressKind.ANSWER, answer)]
        if Part.SETTLEMENT in slide.show or self.branched:
            presses += [
                Press(PressKind.STEP, number)
                for number, step in enumerate(settlement.steps)
                if step.reason is not Reason.PONDS_IRRELEVANT  # a room without nagashi has not asked
            ]
        if Part.RESULT in slide.show:
            presses.append(Press(PressKind.RESULT))
        return presses + [Press(PressKind.COMPARISON, number) for number in range(len(slide.compare))]


class TalkCursor:
    """A slide is entered afresh each time, so whatever was tried on it leaves the talk as it was."""

    def __init__(self, slides: Sequence[Staged]) -> None:
        self.slides = slides
        self.open(0)

    @property
    def at_start(self) -> bool:
        return self.number == 0 and self.cursor.at_start

    @property
    def at_end(self) -> bool:
        return self.number == len(self.slides) - 1 and self.cursor.at_end

    def open(self, number: int) -> None:
        self.number, staged = number, self.slides[number]
        self.cursor = SlideCursor(staged) if isinstance(staged, StagedSlide) else TextCursor(staged)

    def forward(self, played: int | None = None) -> list[HandState]:
        if self.cursor.at_end and not self.at_end:
            self.open(self.number + 1)
            return []
        return self.cursor.forward(played)

    def back(self) -> None:
        if self.cursor.at_start and not self.at_start:
            self.open(self.number - 1)
            self.cursor.go_to_end()
        else:
            self.cursor.back()
