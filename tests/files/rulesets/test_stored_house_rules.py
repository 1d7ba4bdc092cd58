"""What is stored about house rules: whose they are, and never where they lie."""

import io
import json
import os
import shutil

import pytest
from msgspec.structs import replace

from nagashi.cli import main
from nagashi.engine import options
from nagashi.files import settings
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.talk import Slide, Talk
from nagashi.training.rulesets.house_rules import with_option
from nagashi.ui.shell.profile import Profile
from tests.files.fuzzing import FIXTURES
from tests.printed import pages_of
from tests.tables import ruleset, save_talk

CLUB = "Tuesday club 雀"
OLD_PATHS = [
    "/home/alice/.local/share/nagashi/rules/ruleset.toml",
    "C:\\Users\\alice\\AppData\\Local\\nagashi\\rules\\ruleset.toml",
]


def assumed(rules):
    used = (key for key in options.KEYS if options.applies(rules, key))
    return {key for key in used if rules.source(key).status == "assumed"}


def store_old_settings(chosen):
    old = {"format": 1, "ruleset": str(chosen), "compared": ["tenhou", str(chosen)], "theme": "light"}
    settings.settings_path().write_text(json.dumps(old), "utf-8")


def exported(game):
    return records.write_mjai(game.record, game.cursor)


@pytest.mark.parametrize("base", ruleset_file.bundled_ids())
def test_no_change_adds_an_assumption(base):
    rules = ruleset(base)
    for key in options.KEYS:
        for value in options.choices(key) if len(options.choices(key)) <= 5 else ():
            if options.applies(rules, key):
                changed, _ = with_option(rules, key, value)
                assert assumed(changed) <= assumed(rules), key


def test_what_a_club_sets_or_switches_on_stays_its_own_wherever_the_rules_travel(tmp_path):
    table = {"base": "ema-2025", "nagashi.played": True, "abort.four_kans": "deal_passes"}
    rules = ruleset_file.inline_ruleset(table | {"draw.yakuless": "tenpai"})  # as we assume of its base
    scenario = scenario_file.finish(scenario_file.building({"rules": ruleset_file.carried(rules)}, "Club"))
    game = replace(saves.load_game(FIXTURES / "save.json"), record=scenario.script.record, cursor=0)
    saves.save_game(game, tmp_path / "game.json")
    copies = [
        rules,
        ruleset_file.save_house(rules),
        scenario.rules,
        saves.load_game(tmp_path / "game.json").record.rules,
        records.read_text(exported(game)).rules,
    ]
    not_found = {f"penalty.{name}" for name in ("with_win", "at_draw", "noten_riichi", "dead_riichi")}
    for copy in copies:
        assert assumed(copy) == {"draw.melded_fifth_copy", *not_found}
        own = ("nagashi.value", "nagashi.several", "abort.riichi_stick", "draw.yakuless")
        assert {copy.source(key).status for key in own} == {"house"}


def test_the_printed_sheet_calls_them_house_rules(tmp_path):
    club = tmp_path / "club.toml"
    club.write_text('base = "m-league"\nnagashi.played = true\ndraw.yakuless = "tenpai"', "utf-8")
    assert main(["export", str(club), "-o", str(tmp_path / "club.pdf")]) == 0
    page, *_ = pages_of(io.BytesIO((tmp_path / "club.pdf").read_bytes()))
    assert "A house rule" in page and "ssum" not in page
    assert tmp_path.name not in page and tmp_path.name.encode() not in (tmp_path / "club.pdf").read_bytes()


@pytest.mark.parametrize("load", [ruleset_file.adopt, ruleset_file.load_ruleset])
def test_nothing_stored_says_where_the_rules_were(load, nagashi_home):
    rules = load(FIXTURES / "ruleset.toml")
    game = saves.load_game(FIXTURES / "save.json")
    game = replace(game, record=replace(game.record, rules=rules))
    scenario = scenario_file.load_scenario(FIXTURES / "scenario.toml")
    saves.save_game(game, saves.path_for(game))
    save_talk(Talk("Talk", (replace(Slide.of(scenario), compare=(rules,)),)))
    settings.save_settings(settings.Settings(ruleset=rules.id))
    files = [path for path in nagashi_home.rglob("*") if path.is_file()]
    for text in (exported(game), *(path.read_text("utf-8") for path in files)):
        assert nagashi_home.name not in text and FIXTURES.name not in text


def test_the_choice_moves_with_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NAGASHI_HOME", str(tmp_path / "old"))
    settings.save_settings(settings.Settings(ruleset=ruleset_file.adopt(FIXTURES / "ruleset.toml").id))
    monkeypatch.setenv("NAGASHI_HOME", str((tmp_path / "old").rename(tmp_path / "new")))
    profile = Profile()
    assert (profile.rules.name, profile.notices) == (CLUB, [])


@pytest.mark.parametrize("old", OLD_PATHS)
def test_old_settings_find_their_rules_in_a_folder_that_has_moved(old):
    ruleset_file.adopt(FIXTURES / "ruleset.toml")
    store_old_settings(old)
    profile = Profile()
    assert (profile.rules.name, profile.settings.theme, profile.notices) == (CLUB, "light", [])
    assert profile.settings.compared == ("tenhou", profile.rules.id)
    assert "alice" not in settings.settings_path().read_text("utf-8")


def test_old_settings_in_a_copied_folder_mean_the_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("NAGASHI_HOME", str(tmp_path / "old"))
    store_old_settings(ruleset_file.file_of(ruleset_file.adopt(FIXTURES / "ruleset.toml")))
    monkeypatch.setenv("NAGASHI_HOME", str(shutil.copytree(tmp_path / "old", tmp_path / "new")))
    paths.user("rules", "ruleset.toml").write_text('name = "Edited"\nbase = "tenhou"', "utf-8")
    assert (Profile().rules.name, len(ruleset_file.house_files())) == ("Edited", 1)


def test_old_settings_that_name_a_file_elsewhere_take_it_in():
    store_old_settings(FIXTURES / "ruleset.toml")
    assert ruleset_file.load_ruleset(settings.load_settings().ruleset).name == CLUB
    assert [path.name for path in ruleset_file.house_files()] == ["ruleset.toml"]


@pytest.mark.parametrize("old", OLD_PATHS)
@pytest.mark.parametrize("folder", ["games", "games/undone"])
def test_old_saves_lose_the_path_and_nothing_else(old, folder):
    save = json.loads((FIXTURES / "save.json").read_bytes())
    save["rules"]["id"] = old
    paths.user(folder).mkdir(parents=True)
    (path := paths.user(folder, "game.json")).write_text(json.dumps(save), "utf-8")
    os.utime(path, (1000, 1000))
    saves.migrate_saved_games()
    save["format"], save["rules"]["id"] = saves.FORMAT.version, "house:ruleset.toml"
    migrated = json.loads(path.read_bytes())
    for name, part in save.pop("rules").items():  # a section may have gained options
        now = migrated["rules"][name]
        assert part.items() <= now.items() if isinstance(part, dict) else part == now
    assert save.items() <= migrated.items()
    assert path.stat().st_mtime == 1000


@pytest.mark.parametrize(("old", "new"), [('"format":1', '"format":99'), ('"seat":2', '"seat":')])
def test_a_newer_or_damaged_save_is_not_migrated(old, new):
    text = (FIXTURES / "save.json").read_text("utf-8").replace(old, new)
    paths.user("games").mkdir()
    (path := paths.user("games", "game.json")).write_text(text, "utf-8")
    saves.migrate_saved_games()
    assert path.read_text("utf-8") == text


def test_one_clubs_record_can_be_checked_under_another_clubs_rules(tmp_path):
    (other := tmp_path / "other.toml").write_text('base = "tenhou"\ndraw.noten_total = 6000', "utf-8")
    assert main(["check", str(FIXTURES / "export.jsonl")]) == 0
    assert main(["check", str(FIXTURES / "export.jsonl"), "--rules", str(other)]) == 1
