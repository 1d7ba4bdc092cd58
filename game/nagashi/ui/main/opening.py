"""Opening a file that was dropped on the window, named on the command line or chosen from a list."""

from functools import partial
from pathlib import Path

from nagashi.errors import InputError
from nagashi.files.kinds import FileKind, kind_of
from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.text.catalogue import say
from nagashi.text.names import error_message
from nagashi.text.present import in_our_language
from nagashi.text.rules import changes_in
from nagashi.ui.homework.report_scene import ReportScene, open_result
from nagashi.ui.homework.worksheet_scene import open_homework
from nagashi.ui.play.opening import open_save
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.replay.opening import open_folder, open_record
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.scenarios.browser_scene import open_scenario
from nagashi.ui.shell.app import App
from nagashi.ui.shell.background import Loading
from nagashi.ui.shell.shelving import take_in


def open_file(app: App, path: Path) -> None:
    if isinstance(app.scene, ReportScene):  # which names and skips whatever is no result
        app.scene.take(path)
        return
    openers = {
        FileKind.FOLDER: open_folder,
        FileKind.SAVE: open_save,
        FileKind.RULESET: _open_ruleset,
        FileKind.SCENARIO: open_scenario,
        FileKind.TALK: _open_talk,
        FileKind.HOMEWORK: open_homework,
        FileKind.RESULT: open_result,
        FileKind.RECORD: open_record,
    }
    openers[kind_of(path)](app, path)


def _open_talk(app: App, path: Path) -> None:
    """A talk from elsewhere joins the teacher's own, ready to present."""

    def show(kept: Path) -> None:
        app.go_home(lambda: app.push(TalksScene(app, kept)))
        app.toast(say("talks.adopted", title=in_our_language(talks.outline(kept).title)))

    def adopt(replacing: Path | None) -> None:
        app.push(Loading(app, path.name, partial(talks.adopt, path, replacing), show))

    talks.outline(path)  # a file that is no talk is refused before any question
    take_in(app, "talks", talks.FORMAT, path, adopt)


def _open_ruleset(app: App, path: Path) -> None:
    dropped = ruleset_file.load_ruleset(path)

    def changes(earlier: Path) -> str:
        try:
            found = changes_in(dropped, ruleset_file.load_ruleset(earlier))
        except InputError as error:
            return error_message(error)
        return say("shelf.rules.changes", changes=found) if found else say("shelf.rules.same_options")

    def adopt(replacing: Path | None) -> None:
        rules = ruleset_file.adopt(path, replacing)
        if isinstance(app.scene, RulesScene):  # which may be showing the old version
            app.pop()
        app.push(RulesScene(app, rules))
        app.toast(say("rules.adopted", rules=rules.name))
        app.choose_rules(rules)

    take_in(app, "rules", ruleset_file.FORMAT, path, adopt, changes)
