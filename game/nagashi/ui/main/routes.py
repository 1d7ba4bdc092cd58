"""Where each of `shell.routes.Routes` leads. mypy checks this module against that protocol.

It imports every feature, so the launch leaves it until the menu is on screen.
"""

from collections.abc import Callable

from nagashi.ui.any_hand.any_hand_scene import AnyHandScene
from nagashi.ui.any_hand.any_hand_scene import open_any_hand as open_any_hand
from nagashi.ui.handouts.dialog import open_handouts as open_handouts
from nagashi.ui.homework.shelf_scene import HomeworkScene
from nagashi.ui.learn.course_scene import CourseScene
from nagashi.ui.main.opening import open_file as open_file
from nagashi.ui.play.new_game_scene import NewGameScene, PracticeScene
from nagashi.ui.play.new_game_scene import start_game as start_game
from nagashi.ui.present.presenter_scene import present_hand as present_hand
from nagashi.ui.present.presenter_scene import present_scenario as present_scenario
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.present.what_if_scene import open_what_if as open_what_if
from nagashi.ui.puzzles.progress_scene import ProgressScene
from nagashi.ui.puzzles.puzzle_scene import due_sources as due_sources
from nagashi.ui.puzzles.puzzle_scene import start_due as start_due
from nagashi.ui.puzzles.themes_scene import ThemesScene
from nagashi.ui.referee.evening_scene import EveningScene
from nagashi.ui.replay.games_scene import GamesScene
from nagashi.ui.replay.opening import open_link as open_link
from nagashi.ui.replay.opening import replay_own as replay_own
from nagashi.ui.replay.opening import review_own as review_own
from nagashi.ui.rulesets.picker import pick_rules as pick_rules
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.scenarios.browser_scene import ScenariosScene
from nagashi.ui.scenarios.browser_scene import save_position as save_position
from nagashi.ui.settle.compare_scene import open_comparison as open_comparison
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.dialogs import ask_to_discard as ask_to_discard
from nagashi.ui.shell.dialogs import open_key_list as open_key_list
from nagashi.ui.shell.dialogs import show_problem as show_problem
from nagashi.ui.shell.glossary_scene import GlossaryScene
from nagashi.ui.shell.glossary_scene import open_glossary as open_glossary
from nagashi.ui.shell.glossary_scene import open_term as open_term
from nagashi.ui.shell.settings_scene import SettingsScene
from nagashi.ui.shell.sources import open_sources as open_sources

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
