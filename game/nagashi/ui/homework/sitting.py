"""A learner's worksheet while they work on it. Each answer is stored at once."""

import os
import secrets
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from nagashi.errors import InputError
from nagashi.files.homework import worksheets
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.training.homework.assignment import FirstTry, Homework, Worksheet
from nagashi.ui.shell.profile import Profile


def now() -> datetime:
    """In UTC, so that a file does not say where its writer lives."""
    return datetime.now(UTC).replace(microsecond=0)


class Sitting:
    def __init__(self, profile: Profile, homework: Homework) -> None:
        self.profile, self.homework, self.path = profile, homework, worksheets.own_path(homework)
        self.stored = True
        load = partial(worksheets.load_for, homework)
        found = profile.load_or_set_aside(self.path, load) if os.path.lexists(self.path) else None
        self._may_store = found is not None or not os.path.lexists(self.path)
        self.sheet = found or Worksheet(
            homework=homework.id, title=homework.title, copy=secrets.token_hex(8), name="", at=now()
        )

    def mark(self, mark: FirstTry) -> None:
        self._keep(self.sheet.marked(mark))

    def finish(self, task: int) -> None:
        self._keep(replace(self.sheet, finished=self.sheet.finished | {task}))

    def so_far(self, task: int) -> list[bool]:
        """A task that is finished begins again, for practice."""
        return [] if task in self.sheet.finished else self.sheet.results_of(task)

    def hand_in(self, name: str) -> Path:
        self._keep(replace(self.sheet, name=name, at=now()))
        return worksheets.hand_in(self.sheet, say("homework.file.result"))

    def _keep(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        try:
            if self._may_store:
                worksheets.save_worksheet(sheet, self.path)
            self.stored = self._may_store
        except InputError as error:
            if self.stored:
                self.profile.notices.append(say("course.not_saved", problem=error_message(error)))
            self.stored = False
