"""No edit destroys what was not changed, and no way of leaving loses work unasked."""

from pathlib import Path

import pygame
import pytest

from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import folder, scenario_file
from nagashi.players.levels import Level
from nagashi.training.play.session import new_game
from nagashi.ui.main.loop import Loop
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.present.talk_editor_scene import TalkEditor
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.rulesets.editor_scene import EditorScene
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.scenarios.browser_scene import save_position
from nagashi.ui.scenarios.builder_scene import BuilderScene
from nagashi.ui.scenarios.scenario_scene import ScenarioScene
from nagashi.ui.scenarios.words_dialog import WordsDialog
from nagashi.ui.shell.dialogs import UnsavedQuestion

CASES = Path(__file__).parents[1] / "fixtures" / "typed"
CANCEL, COPY, REPLACE = (("choice", number) for number in range(3))
LEAVE, STAY = CANCEL, COPY


def text_of(path):
    return path.read_text("utf-8")


def earlier(path):
    return [text_of(kept) for kept in (path.parent / "replaced").iterdir()]


def type_at_end(driver, entry, text):
    driver.click(entry)
    driver.key(pygame.K_END)
    driver.type(text)


def close_window(driver):
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    driver.post(pygame.QUIT)


def editing_club(start, name):
    driver = start()
    driver.drop(CASES / name)
    driver.reach(RulesScene)
    driver.click("edit", ("nagashi.value", "yakuman"))
    return driver, *ruleset_file.house_files()


def editing_talk(start):
    driver = start(reduced_motion=True)
    driver.drop(CASES / "talk-with-notes.toml")
    driver.reach(TalksScene)
    (path,) = talks.user_talks()
    driver.click(("edit", path))
    driver.reach(TalkEditor)
    return driver, path


def test_house_rules_are_replaced_only_when_asked_and_keep_their_comments(start):
    driver, path = editing_club(start, "club-with-comments.toml")
    typed = text_of(CASES / "club-with-comments.toml")

    driver.click("save")
    assert "Replace “Thursday club”?" in driver.text()
    driver.click(CANCEL)
    assert text_of(path) == typed
    driver.click("save", REPLACE)

    assert text_of(path) == typed.replace("baiman", "yakuman") and earlier(path) == [typed]


def test_house_rules_can_be_saved_beside_their_original(start):
    driver, _ = editing_club(start, "club.toml")
    driver.click("save", COPY)
    saved = {(r.name, r.nagashi.value) for r in map(ruleset_file.load_ruleset, ruleset_file.house_files())}
    assert saved == {("Thursday club", "baiman"), ("Thursday club (copy)", "yakuman")}


def test_house_rules_made_from_an_older_games_copy_leave_the_current_file_alone(start):
    driver, path = editing_club(start, "club.toml")
    game = new_game(driver.app.profile.rules, 1, Level.STANDARD, 1)
    driver.click("save", REPLACE, ("choice", 0))
    current = text_of(path)

    driver.app.push(RulesScene(driver.app, game.record.rules))
    driver.tick()
    driver.click("edit", ("nagashi.own_calls", "disqualify"))
    assert "saving makes a new ruleset" in driver.text()
    driver.click("save")

    assert text_of(path) == current
    saved = {
        (r.nagashi.value, r.nagashi.own_calls)
        for r in map(ruleset_file.load_ruleset, ruleset_file.house_files())
    }
    assert saved == {("yakuman", "allowed"), ("baiman", "disqualify")}


def test_typing_in_a_talk_changes_only_those_characters(start):
    driver, path = editing_talk(start)
    typed = text_of(CASES / "talk-with-notes.toml")

    type_at_end(driver, "title", "!")
    type_at_end(driver, "caption", "?")

    assert text_of(path) == typed.replace(' nagashi"', ' nagashi!"').replace(
        '"""Line one\nLine two', '"""\nLine one\nLine two?'
    )
    assert earlier(path) == [typed]
    driver.click("remove", "undo", "undo", "undo")
    assert text_of(path) == typed


def test_a_talk_that_was_changed_elsewhere_goes_on_in_a_new_file(start):
    driver, path = editing_talk(start)
    path.write_text(newer := text_of(path) + "# added in a text editor\n", "utf-8")

    type_at_end(driver, "talk_title", "!")

    assert text_of(path) == newer
    assert {talks.outline(each).title["en"] for each in talks.user_talks()} == {"Night", "Night!"}


def test_a_new_caption_in_one_language_leaves_the_other(start):
    driver = start(reduced_motion=True)
    driver.drop(CASES / "scenario-bilingual.toml")
    driver.reach(ScenarioScene)
    driver.click("keep", "more", "edit")
    driver.until(lambda: not driver.scene.animating)
    driver.click("save")
    type_at_end(driver, "caption", " pon")
    driver.click(REPLACE)

    (path,), typed = scenario_file.user_scenarios(), text_of(CASES / "scenario-bilingual.toml")
    assert text_of(path).startswith(typed.replace("West calls", "West calls pon"))
    assert earlier(path) == [typed]


def with_changed_rules(start):
    return editing_club(start, "club.toml")[0], EditorScene


def with_a_typed_name(start):
    driver = start()
    driver.click("rules", "edit")
    type_at_end(driver, "name", "!")
    return driver, EditorScene


def with_a_typed_caption(start):
    driver, script = start(), scenario_file.load_scenario(scenario_file.bundled_scenarios()[0]).script
    save_position(driver.app, script, 0)
    driver.tick()
    type_at_end(driver, "caption", "Look")
    return driver, WordsDialog


def with_a_flipped_slide(start):
    driver, _ = editing_talk(start)
    driver.click("what_if")
    driver.reach(WhatIfScene)
    driver.click("dealer")
    return driver, WhatIfScene


def with_wishes_that_make_no_table(start):
    driver = start()
    driver.click("scenarios", "build")
    type_at_end(driver, "notation", "11111m")
    return driver, BuilderScene


@pytest.mark.parametrize(
    "working",
    [
        with_changed_rules,
        with_a_typed_name,
        with_a_typed_caption,
        with_a_flipped_slide,
        with_wishes_that_make_no_table,
    ],
)
def test_closing_the_window_or_dropping_a_file_asks_about_unsaved_work(start, nagashi_home, working):
    driver, editor = working(start)
    saves.save_game(new_game(driver.app.profile.rules, 1, Level.STANDARD, 1), game := nagashi_home / "g.json")

    for dropped in (game, talks.ready_talks()[0]):
        driver.drop(dropped)
        driver.reach(UnsavedQuestion)
        driver.click(STAY)
    close_window(driver)
    driver.click(STAY)
    assert driver.app.running and isinstance(driver.scene, editor) and driver.scene.unsaved

    close_window(driver)
    driver.click(LEAVE)
    assert not driver.app.running and not any(scene.unsaved for scene in driver.app.scenes)


def test_a_dropped_game_opens_once_the_work_is_given_up(start, nagashi_home):
    driver, _ = with_a_typed_name(start)
    saves.save_game(new_game(driver.app.profile.rules, 1, Level.STANDARD, 1), game := nagashi_home / "g.json")
    driver.drop(game)
    driver.reach(UnsavedQuestion)
    driver.click(LEAVE)
    assert isinstance(driver.scene, TableScene) and ruleset_file.house_files() == []


@pytest.mark.parametrize(
    ("working", "stored"),
    [(with_a_typed_name, ruleset_file.house_files), (with_a_typed_caption, folder.drafts)],
)
def test_an_unexpected_error_stores_unsaved_work_as_a_new_file(start, working, stored):
    driver, _ = working(start)
    loop = Loop.__new__(Loop)  # without its changes to the garbage collector
    loop.app, loop._failed_at = driver.app, -1
    driver.scene.update = lambda dt: 1 / 0
    loop.frame([], 1)
    assert len(stored()) == 1
