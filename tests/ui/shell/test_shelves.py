"""Deleting the user's games and house rules, and dropping a newer version of a file."""

import pygame
import pytest

from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.files.settings import load_settings
from nagashi.players.levels import Level
from nagashi.text.rules import distinct_names
from nagashi.training.play.session import new_game
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.rulesets.rules_scene import RulesScene
from nagashi.ui.shell.dialogs import Message

CLUB = 'name = "Thursday club"\nbase = "m-league"\n[game]\nstart = 27000  # since May\n'
UPDATED = CLUB.replace("27000", "30000")
DELETE = ("choice", 0)
CANCEL, KEEP_BOTH, REPLACE = (("choice", index) for index in range(3))


@pytest.fixture
def drop(tmp_path):
    def dropped(driver, text, name="club.toml"):
        (path := tmp_path / "mail" / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        driver.drop(path)
        driver.tick()

    return dropped


def texts(*folder):
    return sorted(path.read_text("utf-8") for path in paths.user(*folder).glob("*.toml"))


def test_a_deleted_game_leaves_the_list_and_comes_back_when_dropped(start):
    game = saves.load_game(saves.example_games()[0])
    saves.save_game(game, path := saves.path_for(game))
    driver = start()
    driver.click("games")
    assert ("delete", saves.example_games()[0]) not in driver.controls
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_RETURN)
    assert saves.saved_games() == [path]
    driver.click(("delete", path), DELETE)
    assert saves.saved_games() == [] and "Your own games will be listed here." in driver.text()
    driver.drop(path.parent / "deleted" / path.name)
    driver.reach(TableScene)
    driver.app.home()
    assert saves.load_game(*saves.saved_games()).record.nodes[:9] == game.record.nodes[:9]


def test_deleted_house_rules_give_way_to_their_base_and_their_games_keep_them(start, drop):
    driver = start()
    driver.click("rules")
    assert "delete" not in driver.controls
    drop(driver, CLUB)
    club = driver.app.profile.rules
    driver.app.change_settings(compared=(club.id, "tenhou"))
    saves.save_game(new_game(club, 1, Level.GENTLE, 1), save := paths.user("games") / "club.json")
    driver.click("delete")
    assert "New games will use M.League" in driver.text()
    driver.click(DELETE)
    assert (texts("rules"), texts("rules", "deleted")) == ([], [CLUB])
    assert (load_settings().ruleset, load_settings().compared) == ("m-league", ("tenhou",))
    carried = saves.load_game(save).record.rules
    assert carried.game.start == 27_000
    driver.app.push(RulesScene(driver.app, carried))
    driver.tick()
    assert "delete" not in driver.controls
    driver.click("use")
    assert ruleset_file.load_ruleset(load_settings().ruleset).game.start == 27_000


def test_a_games_old_rules_are_still_in_use_after_a_restart(start, drop):
    driver = start()
    drop(driver, CLUB)
    old = driver.app.profile.rules
    drop(driver, UPDATED)
    driver.click(REPLACE)
    driver.app.push(RulesScene(driver.app, old))
    driver.tick()
    driver.click("use")
    assert ruleset_file.load_ruleset(load_settings().ruleset).game.start == 27_000 and UPDATED in texts(
        "rules"
    )


def test_damaged_house_rules_can_be_deleted_from_the_list(start):
    paths.user("rules").mkdir(parents=True, exist_ok=True)
    (path := paths.user("rules", "bad.toml")).write_text("base = 3", "utf-8")
    driver = start()
    driver.click("pick_rules", path, DELETE)
    assert path not in driver.controls and texts("rules", "deleted") == ["base = 3"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (UPDATED, "club.toml"),
        (UPDATED, "club (1).toml"),
        (UPDATED.replace("Thursday", "Friday"), "Club.toml"),
    ],
)
def test_an_updated_club_file_replaces_the_old_one_when_asked(start, drop, text, name):
    driver = start()
    drop(driver, CLUB)
    drop(driver, CLUB, "again.toml")
    assert isinstance(driver.scene, RulesScene) and texts("rules") == [CLUB]
    drop(driver, text, name)
    assert "You already have “Thursday club” (club.toml)" in driver.text() and "30,000" in driver.text()
    driver.click(CANCEL)
    assert texts("rules") == [CLUB] and driver.app.profile.rules.game.start == 27_000
    drop(driver, text, name)
    driver.click(REPLACE)
    assert (texts("rules"), texts("rules", "replaced")) == ([text], [CLUB])
    assert ruleset_file.load_ruleset(load_settings().ruleset).game.start == 30_000


def test_a_faulty_update_replaces_nothing(start, drop):
    driver = start()
    drop(driver, CLUB)
    drop(driver, CLUB.replace("start", "strat"))
    assert isinstance(driver.scene, Message) and REPLACE not in driver.controls and texts("rules") == [CLUB]


def test_rulesets_of_one_name_never_look_the_same(start, drop):
    driver = start()
    driver.click("pick_rules")
    drop(driver, CLUB)
    old = driver.app.profile.rules
    drop(driver, UPDATED)
    driver.click(KEEP_BOTH)
    driver.key(pygame.K_ESCAPE)
    driver.hover("house:club.toml")
    assert all(words in driver.text() for words in ("(club.toml)", "(club-2.toml)", "27,000", "30,000"))
    new, tenhou = driver.app.profile.rules, ruleset_file.bundled_ruleset("tenhou")
    paths.user("rules", "club.toml").write_text(f'name = "{tenhou.name}"\nbase = "ema-2016"', "utf-8")
    assert distinct_names([old, new, tenhou, ruleset_file.load_ruleset("house:club.toml")]) == [
        "Thursday club (copy)",
        "Thursday club (club-2.toml)",
        tenhou.name,
        f"{tenhou.name} (club.toml)",
    ]


def test_a_talk_dropped_again_can_replace_the_old_one(start, drop):
    text = 'title = "Draws"\n[[slide]]\nscenario = "ordinary-draw"\n'
    driver = start()
    drop(driver, text, "draws.toml")
    driver.reach(TalksScene)
    drop(driver, text + 'title = "First"\n', "draws-v2.toml")
    driver.click(REPLACE)
    driver.reach(TalksScene)
    assert talks.outline(*talks.user_talks()).slides == ["First"] and texts("talks", "replaced") == [text]


def test_a_scenario_kept_again_can_replace_the_old_one(start, drop):
    text = scenario_file.bundled_scenarios()[0].read_text("utf-8")
    driver = start()
    for version, answer in ((text, ()), (f"# checked\n{text}", (REPLACE,))):
        drop(driver, version, "hand.toml")
        driver.until(lambda: "keep" in driver.controls)
        driver.click("keep", *answer)
    assert (texts("scenarios"), texts("scenarios", "replaced")) == ([f"# checked\n{text}"], [text])
