"""The parts of the course, and where a learner is in it."""

from collections.abc import Collection, Sequence

from nagashi.training.learn.lesson import Cue, Lesson, TablePart


def by_part(lessons: Sequence[Lesson]) -> dict[str, list[Lesson]]:
    parts: dict[str, list[Lesson]] = {}
    for lesson in lessons:
        parts.setdefault(lesson.part, []).append(lesson)
    return parts


def unexplained(lessons: Sequence[Lesson], lesson: Lesson, reached: Sequence[Cue]) -> frozenset[TablePart]:
    """The parts of the table that neither the earlier lessons nor these cues of `lesson` reveal."""
    earlier = [cue for one in lessons[: lessons.index(lesson)] for hand in one.hands for cue in hand.cues]
    return frozenset(TablePart).difference(*(cue.reveals for cue in (*earlier, *reached)))


def next_lesson(lessons: Sequence[Lesson], done: Collection[str], beginner: bool) -> Lesson | None:
    """The first unfinished one. First steps count only for a beginner, or once they are begun."""
    begun = beginner or any(lesson.id in done for lesson in lessons if lesson.part == "steps")
    return next((one for one in lessons if one.id not in done and (begun or one.part != "steps")), None)
