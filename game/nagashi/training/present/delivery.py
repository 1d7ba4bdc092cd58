"""One giving of a talk: its place, the question before the room, and the room's answers."""

from copy import copy

from nagashi.training.present.audience import Audience
from nagashi.training.present.bookmark import Bookmark, bookmark_of
from nagashi.training.present.polls import Poll, engine_poll, own_poll
from nagashi.training.present.slide_cursor import PressKind, SlideCursor, TalkCursor

_ANSWERS = (PressKind.ANSWER, PressKind.OWN_ANSWER)


class Delivery:
    """`catch_up` follows every move of the cursor."""

    def __init__(self, talk: TalkCursor, audience: Audience) -> None:
        self.talk, self.audience = talk, audience
        self.catch_up()

    def catch_up(self) -> None:
        self.poll = self._poll()
        self._upcoming: TalkCursor | None = None
        self.mark_answers()

    def mark_answers(self) -> None:
        if self.poll and self.revealed:
            self.audience.reveal(self.poll)

    @property
    def revealed(self) -> bool:
        return self.talk.cursor.press.kind in _ANSWERS

    @property
    def scores(self) -> list[int]:
        return self.audience.scores(None if self.revealed else self.poll)

    @property
    def upcoming(self) -> TalkCursor:
        """The talk as the next press will leave it."""
        if self._upcoming is None:
            self._upcoming = copy(self.talk)
            self._upcoming.cursor = copy(self.talk.cursor)
            self._upcoming.forward()
        return self._upcoming

    @property
    def bookmark(self) -> Bookmark | None:
        """None where there is nothing to resume."""
        untouched = self.talk.at_start and not self.audience.votes
        return None if untouched else bookmark_of(self.talk, self.audience.votes)

    def _poll(self) -> Poll | None:
        number, cursor = self.talk.number, self.talk.cursor
        if cursor.press.kind in (PressKind.OWN_QUESTION, PressKind.OWN_ANSWER):
            return own_poll(number, cursor.slide)
        question = cursor.slide.question
        if (
            question
            and isinstance(cursor, SlideCursor)
            and cursor.press.kind in (PressKind.QUESTION, *_ANSWERS)
        ):
            return engine_poll(number, question, cursor.hand.settlement, cursor.hand.script.at_end)
        return None
