"""Sitting down at a saved game."""

from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.play import saves
from nagashi.text.catalogue import say
from nagashi.training.play.session import Session
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import Loading


def open_save(app: App, path: Path, over_menu: bool = True) -> None:
    """The player's own saves are played on in place. Any other is copied, and so never changed.

    The table opens `over_menu`, or else over the screen that is showing.
    """
    own = next((save for save in saves.saved_games() if save.resolve() == path.resolve()), None)

    def read() -> Session | InputError:
        try:
            session = Session(saves.load_game(path))
        except InputError as error:
            return error
        session.settlements()  # plays its hands now, for the history and the results
        return session

    def sit_down(found: Session | InputError) -> None:
        if isinstance(found, InputError):
            if not (own and app.profile.set_aside(own, found)):
                raise found
        elif over_menu:
            app.go_home(lambda: app.push(TableScene(app, found, own)))
        else:
            app.push(TableScene(app, found, own))

    app.push(Loading(app, say("replay.opening"), read, sit_down))
