"""The homework file, and the homework that this computer has set or been given."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from nagashi.engine import options
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base import disk, folders, paths, shelves
from nagashi.files.base.documents import Format
from nagashi.files.base.toml_fields import read_words
from nagashi.files.kinds import HOMEWORK_KIND
from nagashi.files.learn.lessons import bundled_lessons
from nagashi.files.puzzles.collection import StoredPuzzle, bundled_puzzles
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.homework.assignment import (
    MOST_TASKS,
    DrillTask,
    Homework,
    LessonTask,
    ScenarioTask,
    Task,
)
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.lesson import Lesson
from nagashi.training.learn.progress import Moment
from nagashi.training.puzzles.puzzle import PuzzleTheme
from nagashi.training.scenarios.scenario import Scenario
from nagashi.work import Work

FORMAT = Format(version=1, kilobytes=256)
PUZZLES_IN_A_TASK = 3


class _HomeworkFile(Struct, forbid_unknown_fields=True):
    kind: str
    format: int
    title: str
    set_at: Moment  # tells this homework from the same tasks set for another class
    rules: str | dict[str, Any]
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1, max_length=MOST_TASKS)]


def kept_files() -> list[Path]:
    """The newest first."""
    return sorted(shelves.files_in(paths.user("homework"), ".json"), key=shelves.last_change, reverse=True)


def last_changes() -> list[int]:
    """They differ once any homework, answer or result has been stored or deleted."""
    top = paths.user("homework")
    results = (top / "results" / path.stem for path in shelves.files_in(top, ".json"))
    return list(map(shelves.last_change, (top, top / "answers", *results)))


def kept_path(homework_id: str) -> Path:
    return paths.user("homework", f"{homework_id}.json")


def load_homework(path: Path) -> Homework:
    """Its scenarios are not yet played."""
    with disk.reading(path):
        return _checked(FORMAT.read_json(path, _HomeworkFile, "homework_damaged"))


def save_homework(title: str, rules: Ruleset, tasks: Sequence[Task], now: datetime) -> Homework:
    carried = ruleset_file.carried(rules)
    if isinstance(carried, dict):
        carried = {"format": ruleset_file.FORMAT.version} | carried
    stored = _HomeworkFile(HOMEWORK_KIND, FORMAT.version, title, now, carried, tuple(tasks))
    data = msgspec.json.encode(stored)
    homework = _checked(msgspec.json.decode(data, type=_HomeworkFile))
    FORMAT.write(kept_path(homework.id), data)
    return homework


def adopting(path: Path) -> Work[Homework]:
    """Keep a copy of a file from elsewhere, once all of it is known to work."""
    homework = load_homework(path)
    with disk.reading(path):
        for task in homework.tasks:
            if isinstance(task, ScenarioTask):
                yield from unpacking(task)
                yield
        data = disk.read_bytes(path, FORMAT.size_limit)
    FORMAT.write(kept_path(homework.id), data)
    return homework


def export_homework(homework: Homework, prefix: str) -> Path:
    with disk.reading(kept := kept_path(homework.id)):
        data = disk.read_bytes(kept, FORMAT.size_limit)
    path = shelves.titled_path(folders.exports(), prefix, homework.title, ".json")
    disk.write_atomically(path, data)
    return path


def unpacking(task: ScenarioTask) -> Work[Scenario]:
    return scenario_file.building(scenario_file.FORMAT.parse_toml(task.file), "scenario")


def lesson_of(task: LessonTask) -> Lesson:
    if lesson := next((lesson for lesson in bundled_lessons() if lesson.id == task.id), None):
        return lesson
    raise InputError("homework_lesson", name=task.id)


def puzzles_for(theme: PuzzleTheme, rules: Ruleset) -> list[StoredPuzzle]:
    """An answer holds only under the rules that it was measured by, so those nearest the club's are taken."""

    def distance(puzzle: StoredPuzzle) -> tuple[bool, int, int]:
        own = ruleset_file.bundled_ruleset(puzzle.ruleset)
        return own.seats != rules.seats, len(options.differences(own, rules)), puzzle.rating

    return sorted((one for one in bundled_puzzles() if one.theme is theme), key=distance)[:PUZZLES_IN_A_TASK]


def _checked(stored: _HomeworkFile) -> Homework:
    if not (title := " ".join(str(read_words("title", stored.title)).split())):
        raise InputError("homework_title")
    for task in stored.tasks:
        match task:
            case LessonTask():
                lesson_of(task)
            case DrillTask(drill=Drill.REVIEW):  # which is different for everyone
                raise InputError("homework_lesson", name=task.drill.id)
            case ScenarioTask():
                read_words("title", task.title)
                read_words("title", task.borrowed)
                read_words("caption", task.caption)
                if len(task.file) > scenario_file.FORMAT.size_limit:
                    raise InputError("too_large", kilobytes=scenario_file.FORMAT.kilobytes)
    digest = hashlib.sha256(msgspec.json.encode(stored, order="sorted")).hexdigest()[:16]
    return Homework(digest, title, ruleset_file.read_carried("rules", stored.rules), stored.tasks)
