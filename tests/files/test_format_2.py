"""Files of format 2. Every later version must open them: never write them again."""

import shutil
from datetime import date

import pytest

from nagashi.engine.settlement.settle import settle_hand
from nagashi.files import settings
from nagashi.files.learn.progress import load_entries
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.text.replay import seating_of
from nagashi.training.learn.progress import progress_of
from nagashi.training.play.session import Session
from nagashi.training.replay.lines import lines_of
from tests.files import fuzzing

FIXTURES = fuzzing.FIXTURES.with_name("format-2")
# South's mangan with two sticks. The club adds no honba.
PAYMENTS = (-4000, 10_000, -2000, -2000)


@pytest.mark.parametrize(
    "read",
    [
        lambda: ruleset_file.load_ruleset(FIXTURES / "ruleset.toml"),
        lambda: saves.load_game(FIXTURES / "save.json").record.rules,
        lambda: scenario_file.load_scenario(FIXTURES / "scenario.toml").rules,
        lambda: talks.load_talk(FIXTURES / "talk.toml").slides[0].scenario.rules,
        lambda: talks.load_talk(FIXTURES / "talk.toml").slides[0].compare[1],
        lambda: records.read_game(FIXTURES / "export.jsonl").rules,
    ],
    ids=["ruleset", "save", "scenario", "talk", "compared", "mjai"],
)
def test_the_clubs_rules(read):
    rules = read()
    rule = rules.nagashi
    assert (rules.name, rules.base, rule.counts_as) == ("Friday club 雀", "ema-2025", "win")
    assert (rule.honba, rule.riichi_sticks, rule.dealer_repeats) == ("not_added", "taken", "achiever")
    assert rules.source("draw.yakuless").status == "house"


def test_a_save_and_a_scenario_keep_their_hand():
    assert settle_hand(Session(saves.load_game(FIXTURES / "save.json")).state).deltas == PAYMENTS
    assert (
        settle_hand(scenario_file.load_scenario(FIXTURES / "scenario.toml").script.at_end).deltas == PAYMENTS
    )


def test_a_save_keeps_the_names_of_its_bots():
    def names(file):
        return seating_of(next(lines_of(saves.load_game(FIXTURES / file)))).names

    assert names("save.json") == ["Carp", "You", "Fox", "Crane"]
    assert names("changed-seats.json") == ["Fox", "You", "Crane", "Carp"]


def test_settings():
    shutil.copy(FIXTURES / "settings.json", settings.settings_path())
    ruleset_file.adopt(FIXTURES / "ruleset.toml")
    read = settings.load_settings()
    names = [ruleset_file.load_ruleset(name).name for name in (read.ruleset, *read.compared)]
    assert names == ["Friday club 雀", "Tenhou ranked", "Friday club 雀"]
    assert read.own_seats == {"5e0c21ab": 2}


def test_progress():
    made = progress_of(load_entries(FIXTURES / "progress.json"))
    assert (made.lessons, made.ratings) == ({"tenpai"}, (1000, 980))
    assert made.positions_due(date(2027, 1, 3)) == ["defence-3", "00112233445566ff"]
    assert [(game.hands, game.wins, game.mistakes["defence"]) for game in made.games] == [(9, 2, 3)]
