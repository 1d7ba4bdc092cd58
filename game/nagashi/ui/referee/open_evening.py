"""The evening that is being kept, which is saved after every change."""

import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.referee import evenings
from nagashi.training.referee.evening import Evening
from nagashi.training.referee.facts import HandFacts
from nagashi.training.referee.sheet import ScoreSheet
from nagashi.ui.shell.app import App

SAME_EVENING = 8 * 3600  # seconds since the last entry, so that an evening can run past midnight


class OpenEvening:
    def __init__(self, app: App, path: Path | None = None) -> None:
        """Without a path, or with a file that cannot be read, a new evening begins."""
        stored = app.profile.load_or_set_aside(path, evenings.load_evening) if path else None
        self.app, self.evening = app, stored or Evening(date.today())
        self.path = path if stored else None  # None until there is something to save
        self.saved = True
        self.earlier: dict[int, list[ScoreSheet]] = {}  # for undo, by table

    @classmethod
    def latest(cls, app: App) -> "OpenEvening":
        recent = (
            path for path in evenings.evening_files() if time.time() - path.stat().st_mtime < SAME_EVENING
        )
        return cls(app, max(recent, key=lambda path: path.stat().st_mtime, default=None))

    def put(self, index: int, sheet: ScoreSheet) -> None:
        before = self.evening.tables[index : index + 1]
        self._keep(self.evening.with_table(index, sheet))
        self.earlier.setdefault(index, []).extend(before)

    def put_in_progress(self, index: int, facts: HandFacts) -> None:
        """It is no step to undo, and a disk that is known to fail is not reported at every tap."""
        sheet = self.evening.tables[index].with_in_progress(facts)
        self._keep(self.evening.with_table(index, sheet), quietly=not self.saved)

    def undo(self, index: int) -> None:
        sheet = self.earlier[index].pop().with_in_progress(self.evening.tables[index].in_progress)
        self._keep(self.evening.with_table(index, sheet))

    def remove(self, index: int) -> None:
        evenings.keep_deleted(self.evening, index)
        self.earlier = {}
        self._keep(self.evening.with_table(index, None))

    def _keep(self, evening: Evening, quietly: bool = False) -> None:
        """An entry that cannot be written is reported and kept, and the next one writes it too."""
        self.evening, self.saved = evening, False
        self.path = self.path or evenings.new_evening_path(evening.day)
        with suppress(InputError) if quietly else self.app.reporting():
            evenings.save_evening(evening, self.path)
            self.saved = True
