"""What the player has stored, as the window needs it: settings, and the rulesets to choose from."""

import os
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom
from typing import TypeVar

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base import disk, paths, shelves
from nagashi.files.rulesets import folder, ruleset_file
from nagashi.files.settings import Settings, load_settings, save_settings, settings_path
from nagashi.text.catalogue import language, say, set_language, translated
from nagashi.text.names import error_message
from nagashi.text.rules import distinct_names

T = TypeVar("T")
_UNDAMAGED = ("newer_format", "unreadable")  # another version, or another day, may well read such a file


class Profile:
    def __init__(self, seed: int | None = None) -> None:
        self.notices: list[str] = []  # problems met while loading, for the window to show
        self._mentioned: set[Path] = set()  # folders for which an unread file has had its notice
        stored = self.load_or_set_aside(settings_path(), lambda _: load_settings())
        self.settings = stored or Settings()
        self._may_store = stored is not None or not os.path.lexists(settings_path())
        if not self._may_store:
            self.notices.append(say("error.settings_left", problem=self.notices.pop()))
        set_language(self.settings.language)  # for the notices
        self._seed = seed
        self._label: tuple[object, str] = None, ""  # with the rules and the folder that it was made for
        self.rules = ruleset_file.bundled_ruleset(Settings().ruleset)  # for new games
        try:
            self.rules = ruleset_file.load_ruleset(self.settings.ruleset)
        except InputError as error:
            self.notices.append(
                say("dialog.ruleset_lost", problem=error_message(error), rules=self.rules.name)
            )

    def store(self, settings: Settings) -> None:
        self.settings = settings
        if self._may_store:
            save_settings(settings)

    def next_seed(self) -> int:
        if self._seed is None:
            return SystemRandom().getrandbits(48)
        self._seed += 1
        return self._seed - 1

    def label_of(self, rules: Ruleset) -> str:
        """The name, with the file where another ruleset has that name too."""
        if folder.is_bundled(rules):  # it has no file to name, so the launch need not read the others
            return translated(rules.name)
        key = rules, language(), shelves.last_change(paths.user("rules"))
        if self._label[0] != key:
            others = [other for other in self.all_rulesets()[0] if other.id != rules.id]
            self._label = key, distinct_names([rules, *others])[0]
        return self._label[1]

    def all_rulesets(self) -> tuple[list[Ruleset], dict[Path, str]]:
        """The bundled and the house rulesets, and a message for each file that cannot be used."""
        found, problems = list(ruleset_file.bundled_rulesets()), {}
        for path in ruleset_file.house_files():
            try:
                found.append(ruleset_file.load_ruleset(path))
            except InputError as error:
                problems[path] = error_message(error)
        if all(rules.id != self.rules.id for rules in found):
            found.append(self.rules)
        return found, problems

    def load_or_set_aside(self, path: Path, load: Callable[[Path], T]) -> T | None:
        """What is left unread in one folder gets one notice, since there may be a file for every run."""
        try:
            return load(path)
        except InputError as error:
            if not self.set_aside(path, error) and path.parent not in self._mentioned:
                self._mentioned.add(path.parent)
                self.notices.append(say("error.left_in_place", problem=error_message(error)))
        return None

    def set_aside(self, path: Path, error: InputError) -> bool:
        """Rename a damaged file, and say so. Returns False for one that stays where it is."""
        if error.key in _UNDAMAGED:
            return False
        try:
            kept = disk.set_aside(path)
        except InputError:
            return False
        self.notices.append(say("dialog.set_aside", problem=error_message(error), path=kept))
        return True
