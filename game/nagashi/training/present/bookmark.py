"""Where a talk was left."""

from collections.abc import Sequence
from copy import copy
from typing import Annotated

from msgspec import Meta, Struct, field

from nagashi.training.present.audience import Votes
from nagashi.training.present.slide_cursor import SlideCursor, TalkCursor
from nagashi.training.scenarios.scenario import Words

Index = Annotated[int, Meta(ge=0, le=999)]


class Bookmark(Struct, frozen=True, forbid_unknown_fields=True):
    slide: Index
    title: Words  # which finds the slide again in a talk that has been edited
    presses: Index = 0  # since the slide began
    votes: dict[str, Votes] = field(default_factory=dict)

    def slide_among(self, titles: Sequence[Words]) -> int:
        same = [number for number, title in enumerate(titles) if title == self.title]
        return min(same or range(len(titles)), key=lambda number: abs(number - self.slide))


def bookmark_of(talk: TalkCursor, votes: dict[str, Votes]) -> Bookmark:
    """The teacher's own moves are not kept, so a slide that has them is marked at its start."""
    cursor, presses = copy(talk.cursor), 0
    left_script = isinstance(cursor, SlideCursor) and (cursor.branched or cursor.first < cursor.staged.first)
    while not (left_script or cursor.at_start):
        cursor.back()
        presses += 1
    return Bookmark(talk.number, cursor.slide.title, presses, votes)


def resume(talk: TalkCursor, mark: Bookmark) -> None:
    talk.open(mark.slide_among([staged.slide.title for staged in talk.slides]))
    for _ in range(mark.presses if talk.cursor.slide.title == mark.title else 0):
        if not talk.cursor.at_end:
            talk.forward()
