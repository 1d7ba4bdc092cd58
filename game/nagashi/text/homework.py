"""Homework's tasks, ideas and mistakes in words."""

from nagashi.files.homework.assignments import lesson_of
from nagashi.text.catalogue import has, language, say
from nagashi.text.lessons import title_of
from nagashi.training.homework.assignment import DrillTask, LessonTask, PuzzleTask, Task
from nagashi.training.homework.report import CommonMistake, Idea, SideIdea
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.scenarios.scenario import in_language


def task_title(task: Task) -> str:
    match task:
        case LessonTask():
            return title_of(lesson_of(task))
        case DrillTask():
            return title_of(task.drill)
        case PuzzleTask():
            return say(f"puzzle.theme.{task.theme}.title")
    return in_language(task.title, language()) or say("homework.a_hand")


def task_kind(task: Task) -> str:
    return say(f"homework.kind.{task.__struct_config__.tag}")


def idea_name(idea: Idea) -> str:
    if isinstance(idea, PuzzleTheme):
        return say("homework.puzzles_on", theme=say(f"puzzle.theme.{idea}.title"))
    if isinstance(idea, SideIdea):
        return say(f"homework.{idea}")
    return say(f"concept.{idea}") if idea else say("homework.other_idea")


def mistake_words(mistake: CommonMistake) -> str:
    """What was done or, where a question has its own reply to that answer, the reply."""
    mark = mistake.example
    if isinstance(mistake.idea, PuzzleTheme):
        return say("homework.wrong.puzzle", number=mark.step + 1)
    if has(key := f"homework.mistake.{mark.mistake or mark.ask}"):
        return say(key)
    for key in (f"mistake.{mark.mistake}", f"counting.wrong.{mark.mistake}"):
        if has(key):
            return say("homework.wrong.told", reply=say(key))
    return say("homework.wrong.answer" if mark.ask else "homework.wrong.move")
