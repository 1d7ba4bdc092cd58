"""The learner's progress as the window keeps it: all that is on disk, and this run's answers."""

from datetime import date, datetime
from weakref import WeakKeyDictionary

from nagashi.errors import InputError
from nagashi.files.learn.progress import Journal, load_entries, progress_files
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.training.learn.progress import AnswerEntry, Concept, Entry, Finished, Progress, progress_of
from nagashi.ui.shell.app import App
from nagashi.ui.shell.profile import Profile


def local_time() -> datetime:
    return datetime.now().astimezone()


class Learner:
    def __init__(self, notices: list[str]) -> None:
        self.notices, self.clock = notices, local_time
        self.progress = Progress()
        self._journal = Journal()
        self._earlier: list[Entry] = []
        self._save_failed = False

    @property
    def today(self) -> date:
        return self.clock().date()

    def reload(self, profile: Profile) -> None:
        """Take in what other runs of the game have written."""
        paths = [path for path in progress_files() if not self._journal.owns(path)]
        pages = [profile.load_or_set_aside(path, load_entries) or [] for path in paths]
        self._earlier = [entry for page in pages for entry in page]
        self._tally()

    def answered(self, concept: Concept, right: bool) -> None:
        self.add(AnswerEntry(self.clock(), concept, right))

    def finished(self, lesson: str) -> None:
        self.add(Finished(self.clock(), lesson))

    def add(self, entry: Entry) -> None:
        try:
            self._journal.add(entry)
            self._save_failed = False
        except InputError as error:
            if not self._save_failed:
                self.notices.append(say("course.not_saved", problem=error_message(error)))
            self._save_failed = True
        self._tally()

    def _tally(self) -> None:
        self.progress = progress_of([*self._earlier, *self._journal.entries])


_learners = WeakKeyDictionary[Profile, Learner]()


def learner_of(app: App) -> Learner:
    if app.profile not in _learners:
        _learners[app.profile] = Learner(app.profile.notices)
        _learners[app.profile].reload(app.profile)
    return _learners[app.profile]
