"""Starting the window."""

from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.base import disk
from nagashi.files.base.lock import AlreadyOpen, claim_data_folder
from nagashi.files.play import saves
from nagashi.files.settings import settings_path
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.main.language_dialog import LanguageDialog
from nagashi.ui.main.loop import run
from nagashi.ui.main.menu_scene import MenuScene
from nagashi.ui.main.welcome_scene import WelcomeScene
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import LastWord
from nagashi.ui.shell.profile import Profile
from nagashi.ui.shell.routes import Routes
from nagashi.ui.shell.windows import SMALLEST


def start(
    file: Path | None = None,
    rules: Ruleset | None = None,
    seed: int | None = None,
    language: str | None = None,
    lesson: str | None = None,
    size: tuple[int, int] | None = None,
) -> App:
    """The app on its first screen, ready to run."""
    saves.migrate_saved_games()
    first_launch = not settings_path().exists()
    profile = Profile(seed)
    profile.rules = rules or profile.rules
    if language:
        profile.settings = replace(profile.settings, language=language)
    app = App(profile, _routes, size)
    app.on_drop = lambda path: app.routes.open_file(app, path)
    app.on_paste = lambda text: app.routes.open_link(app, text)
    app.push(MenuScene(app))
    if file and first_launch and not language:  # the welcome, which would offer one, is not shown
        app.push(LanguageDialog(app, partial(_open, app, file)))
    elif file:
        _open(app, file)
    elif lesson:
        open_lesson(app, lesson)
    elif not profile.settings.welcomed:
        app.push(WelcomeScene(app))
    return app


def _open(app: App, file: Path) -> None:
    with app.reporting():
        app.routes.open_file(app, file)


def launch(
    file: Path | None, rules: Ruleset | None, seed: int | None, language: str | None, lesson: str | None
) -> None:
    if file:
        with disk.reading(file):
            file.lstat()  # a name that leads nowhere was typed, so the terminal is the place to say so
    claim, problem = None, None
    try:
        claim = claim_data_folder()
    except InputError as error:
        problem = error
    if isinstance(problem, AlreadyOpen):
        run(_only_saying(problem))
        raise problem
    app = start(file, rules, seed, language, lesson)
    if problem:
        app.alert(say("dialog.cannot_store", problem=error_message(problem)))
    with claim or nullcontext():
        run(app)
        while any(isinstance(scene, TableScene) and scene.autosave.at_risk for scene in app.scenes):
            app.home()  # where the player is asked what is to become of the game
            app.running = True
            run(app)


def say_without_a_window(message: str) -> None:
    """For a double-clicked application that has failed before its own window could say so."""
    with suppress(pygame.error):
        pygame.display.message_box("Nagashi", message, "error")


def _routes() -> Routes[App]:
    from nagashi.ui.main import routes

    return routes


def _only_saying(problem: InputError) -> App:
    """Someone who double-clicked the application sees no terminal, so this is said in a window too."""
    app = App(Profile(), _routes, SMALLEST)
    app.push(LastWord(app, error_message(problem)))
    return app
