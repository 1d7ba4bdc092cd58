"""Where each of `shell.routes.Routes` leads. mypy checks this module against that protocol.

It imports every feature, so the launch leaves it until the menu is on screen.
"""

from collections.abc import Callable

from nagashi.ui.any_hand.any_hand_scene import AnyHandScene
from nagashi.ui.homework.shelf_scene import HomeworkScene
from nagashi.ui.learn.course_scene import CourseScene
from nagashi.ui.play.new_game_scene import NewGameScene, PracticeScene
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.puzzles.progress_scene import ProgressScene
from nagashi.ui.puzzles.themes_scene import ThemesScene
from nagashi.ui.referee.evening_scene import EveningScene
from nagashi.ui.replay.games_scene import GamesScene
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.scenarios.browser_scene import ScenariosScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.glossary_scene import GlossaryScene
from nagashi.ui.shell.settings_scene import SettingsScene

SCENES: dict[str, Callable[[App], Scene]] = {
    "play": NewGameScene,
    "learn": CourseScene,
    "practice": PracticeScene,
    "puzzles": ThemesScene,
    "progress": ProgressScene,
    "games": GamesScene,
    "talks": TalksScene,
    "homework": HomeworkScene,
    "scenarios": ScenariosScene,
    "referee": EveningScene,
    "rules": lambda app: RulesScene(app, app.profile.rules),
    "glossary": GlossaryScene,
    "any_hand": AnyHandScene,
    "settings": SettingsScene,
}


def open_from_menu(app: App, entry: str) -> None:
    app.push(SCENES[entry](app))
