"""Saving after every action, without making a frame wait for the disk."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.play import saves
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.training.play.session import Game
from nagashi.ui.shell import background
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Message


class Autosave:
    """Saves a game in the background, one write at a time.

    The table makes no move while it is `busy`, so the file is at most one action behind.
    """

    def __init__(self, app: App, game: Game, path: Path | None, held: bool = False) -> None:
        """`path` is the game's own save, if it has one already."""
        self.app = app
        self.held = held  # nothing is saved while it is
        self.path = path or saves.path_for(game)
        self._kept = game if path and path.exists() else None
        self._saved = 0  # nodes
        self._due: Game | None = None
        self._writing: Future[None] | None = None
        self._problem = ""  # with the latest write
        self._question: Message | None = None

    @property
    def at_risk(self) -> bool:
        """A prepared deal is not worth a question: the next one replaces it anyway."""
        return bool(self._problem and self._kept and not self._kept.prepared)

    @property
    def busy(self) -> bool:
        return bool(self._due or (self._writing and not self._writing.done()))

    def keep(self, game: Game) -> None:
        if self.held:
            return
        if self._writing and self._writing.done():
            known = self._problem
            self._collect()
            if self._problem and not known:  # every later move tries again, and writes the whole game
                self.app.profile.notices.append(say("table.not_saved", problem=self._problem))
        if game is not self._kept:
            self._kept = self._due = game
        if self._due:
            self.app.after_frame(self._begin)  # or the thread would take turns with the drawing

    def keep_now(self, game: Game) -> None:
        """As the table closes, after which no later move would try again."""
        if self.held:
            return
        self._finish()
        if self._problem or game is not self._kept:
            self._kept = self._due = game
            self._finish()
        if self.at_risk:
            self.app.after_frame(partial(self._ask, game))

    def _ask(self, game: Game) -> None:
        if self._question not in self.app.scenes:
            message = say("error.unsaved.message", problem=self._problem)
            again = (say("error.unsaved.again"), partial(self.keep_now, game))
            buttons = [(say("error.unsaved.give_up"), None), again]
            self._question = Message(self.app, say("dialog.problem"), message, buttons)
            self.app.push(self._question)

    def _begin(self) -> None:
        if self._due and not self._writing:
            self._writing, self._due = background.begin(partial(self._write, self._due)), None

    def _write(self, game: Game) -> None:
        saves.save_game(game, self.path, self._saved)
        self._saved = len(game.record.nodes)

    def _finish(self) -> None:
        self._collect()
        self._begin()
        self._collect()

    def _collect(self) -> None:
        """Waits for any write that is under way."""
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            writing.result()
            self._problem = ""
        except InputError as error:
            self._problem = error_message(error)
