"""Files that the first version wrote. Every later version must open them: never write them again."""

import shutil
from datetime import date

from nagashi.engine import options
from nagashi.engine.events import Outcome
from nagashi.engine.position import Position
from nagashi.engine.tiles import notation
from nagashi.files import settings
from nagashi.files.learn import progress
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.learn.progress import Mastery, progress_of
from nagashi.training.play.session import Session
from nagashi.training.replay.checking import check_hand
from nagashi.training.replay.lines import lines_of
from nagashi.training.scenarios.builder.flips import AddCounters, SetTenpai
from nagashi.training.scenarios.builder.wishes import Wind
from tests.files.fuzzing import FIXTURES

CLUB = {"nagashi.value": "baiman", "nagashi.own_calls": "disqualify", "game.uma": (15, 5, -5, -15)}


def is_the_clubs(rules):
    changes = options.differences(rules, ruleset_file.bundled_ruleset("tenhou"))
    return (rules.name, rules.base, changes) == ("Tuesday club 雀", "tenhou", CLUB)


def test_a_ruleset():
    rules = ruleset_file.load_ruleset(FIXTURES / "ruleset.toml")
    assert is_the_clubs(rules) and rules.summary == "Nagashi pays double."
    assert rules.source("nagashi.own_calls").cite == "Club sheet, rule 7"


def test_a_save_with_house_rules_and_an_undone_branch():
    game = saves.load_game(FIXTURES / "save.json")
    state = Session(game).state
    assert is_the_clubs(game.record.rules)
    assert (game.seat, game.level, game.seed, game.cursor, len(game.record.nodes)) == (
        2,
        "standard",
        7,
        118,
        119,
    )
    assert (game.record.nodes[112].parent, str(game.record.nodes[112].move)) == (104, "2 chi 24p")
    assert [line.origin for line in lines_of(game)] == ["own", "undone"]
    assert state.position == Position((25500, 23500, 25500, 23500), 0, 0, 1, 2, 1)
    assert notation(state.players[2].hand) == "566m57p77789s"


def test_a_prepared_deal():
    game = saves.load_game(FIXTURES / "prepared-deal.json")
    session = Session(game)
    assert (game.prepared, game.start, game.cursor, game.record.rules.id) == (
        "nagashi_finish",
        61,
        61,
        "tenhou",
    )
    assert session.awaits_person and notation(session.state.players[0].hand) == "678m340p22345679s"


def test_settings():
    shutil.copy(FIXTURES / "settings.json", settings.settings_path())
    read = settings.load_settings()
    assert (read.language, read.ruleset, read.compared) == ("ja", "ema-2016", ("wrc-2025", "tenhou"))
    assert (read.length, read.speed, read.theme, read.text_size) == (2, "fast", "light", "largest")
    assert (read.sound, read.welcomed, read.paper) == (False, True, "letter")


def test_progress():
    made = progress_of(progress.load_entries(FIXTURES / "progress.json"))
    day = date(2026, 3, 2)
    assert made.lessons == {"tenpai"}
    assert made.mastery == {"tenpai": Mastery(2, day, 2, 2), "called": Mastery(0, day, 0, 1)}


def test_a_scenario_keeps_the_very_hand_that_it_stored():
    scenario = scenario_file.load_scenario(FIXTURES / "scenario.toml")
    script = scenario.script
    assert scenario.title == {"en": "A clean pond", "ja": "きれいな河"}
    assert (scenario.caption, scenario.seat) == ("South keeps it clean.", Wind.SOUTH)
    assert is_the_clubs(scenario.rules)
    assert (script.deal.position.wind, script.deal.position.dealer, script.deal.position.honba) == (1, 2, 1)
    assert (script.stop, notation(script.deal.wall.hands[2])) == (76, "2366m58p6789s157z")
    assert script.at_end.result.outcome is Outcome.EXHAUSTIVE


def test_a_talk():
    talk = talks.load_talk(FIXTURES / "talk.toml")
    first, second = talk.slides
    assert talk.title == {"en": "Club night", "ja": "例会"}
    assert (first.title, first.question) == ("First, a plain draw", "payment")
    assert second.scenario == scenario_file.load_scenario(FIXTURES / "scenario.toml")
    assert (second.hands, second.what_if) == ("all", (SetTenpai(Wind.EAST, False), AddCounters(1, 2)))
    assert second.compare[0].id == "ema-2016" and is_the_clubs(second.compare[1])


def test_an_exported_record():
    game = records.read_game(FIXTURES / "export.jsonl")
    (hand,) = game.hands
    assert is_the_clubs(game.rules) and check_hand(hand, game.rules).agrees
    assert (hand.result.deltas, hand.result.tenpai) == ((1500, -1500, 1500, -1500), (0, 2))
