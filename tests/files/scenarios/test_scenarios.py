import pytest
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import Outcome
from nagashi.engine.tiles import parse_tiles
from nagashi.errors import InputError
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.files.scenarios import scenario_file
from nagashi.files.scenarios.scenario_file import load_scenario, save_scenario, scenario_text, user_scenarios
from nagashi.text.names import error_message
from nagashi.training.scenarios.builder.search import changed_tiles
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.training.scenarios.scenario import Scenario, in_language
from tests.tables import build, parse_scenario, scenario_at
from tests.training.scenarios.builder.played import played_hand, some_wishes, under

TYPED = """\
title = "One call"
seat = "south"
rules = "tenhou"
round = "south 3"
honba = 1
turns_left = 2

[south]
pond = "19m ? 1z"
only_called = 4
called = { by = "west", kind = "pon" }

[east]
tenpai = true
"""


@pytest.fixture(scope="module")
def typed():
    return parse_scenario(TYPED)


def test_a_typed_file_is_built_on_opening(typed):
    state = typed.script.at_stop
    pond = state.players[typed.viewer].pond
    assert (state.position.wind, state.position.dealer, state.position.honba, state.asked) == (1, 2, 1, (3,))
    assert (pond[0].tile, pond[1].tile, pond[3].tile) == parse_tiles("19m1z")
    assert pond[3].called_by == 0
    assert len(typed.script.at_end.players[3].pond) == len(pond) + 2


def test_a_saved_file_opens_without_the_builder(typed, monkeypatch):
    monkeypatch.delattr(scenario_file, "rebuilding")
    assert load_scenario(save_scenario(typed)) == typed


@pytest.mark.parametrize("seed", range(11))
def test_any_wishes_survive_a_file(seed):
    rules = bundled_ruleset(bundled_ids()[seed])
    wishes = some_wishes(played_hand(rules, seed), seed)
    scenario = Scenario("Any", wishes, build(wishes, rules, seed), seed=seed)
    assert parse_scenario(scenario_text(scenario)) == scenario


@pytest.mark.parametrize("seed", range(6))
def test_any_position_of_a_game_can_be_saved(seed):
    played = played_hand(bundled_ruleset(bundled_ids()[2 * seed]), seed)
    for node in {*range(0, len(played.states), 13), len(played.actions)}:
        opened = parse_scenario(scenario_text(scenario_at(played.record, node, 1, "Here")))
        assert (opened.script.at_stop, opened.viewer) == (played.states[node], 1)


def test_an_edited_wish_wins_and_the_table_stays_as_far_as_it_can(typed):
    edited = parse_scenario(scenario_text(typed).replace("tenpai = true", "tenpai = false"))
    assert not edited.script.at_end.players[2].waits
    assert changed_tiles(typed.script.at_end, edited.script.at_end) == 1


def test_an_edited_round_or_stop_keeps_the_tiles(typed):
    moved = parse_scenario(scenario_text(typed).replace("south 3", "east 1"))
    assert moved.script.at_end.players[1].hand == typed.script.at_end.players[3].hand
    unstopped = parse_scenario(scenario_text(typed).replace("turns_left = 2", ""))
    assert unstopped.script.at_stop.result.outcome is Outcome.EXHAUSTIVE
    assert changed_tiles(typed.script.at_end, unstopped.script.at_end) == 0


def test_other_rules_build_the_hand_again(typed):
    ema = bundled_ruleset("ema-2016")
    scenario = parse_scenario(scenario_text(typed).replace("tenhou", "ema-2016"))
    assert scenario.rules == ema
    assert scenario.script.at_end.players[3].pond[3].called_by == 0


@pytest.mark.parametrize("head", [{}, {"id": "club.toml", "name": "Club <&>"}])
def test_house_rules_travel_in_the_file(typed, head):
    rules = replace(
        options.changed(typed.rules, {"nagashi.value": "baiman", "game.uma": (3, 1, -1, -3)}), **head
    )
    opened = parse_scenario(scenario_text(under(typed, rules)))
    assert (opened.rules.name, options.differences(opened.rules, rules)) == (rules.name, {})


@pytest.mark.parametrize(
    "title", ['<b>Tom & "Jerry\'s"</b>', "流し満貫", "../../up", "CON", "???", "a\\b\n''' {x}", "𠮷" * 80]
)
def test_a_title_survives_as_typed_under_a_safe_name(typed, title, nagashi_home):
    scenario = replace(typed, title=title, caption={"ja": title})
    first, second = save_scenario(scenario), save_scenario(scenario)
    assert first != second
    assert set(user_scenarios()) == set((nagashi_home / "scenarios").iterdir()) == {first, second}
    opened = load_scenario(first)
    assert in_language(opened.title, "ja") == in_language(opened.caption, "en") == title


def test_a_file_may_be_typed_carelessly(typed, tmp_path):
    text = (
        TYPED.upper()
        .replace("TRUE", "true")
        .replace("ONLY_CALLED", "Only-Called")
        .replace("ONE CALL", "One call")
    )
    (path := tmp_path / "typed.toml").write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert load_scenario(path) == typed
    assert typed.seat is Wind.SOUTH


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("honba", "homba", "no key homba. The valid keys there are: format, title"),
        ("tenpai", "tempai", "no key east.tempai. The valid keys there are: hand, draws"),
        ("honba = 1", "honba = 1\nHonba = 2", "given twice"),
        ("honba = 1", 'honba = "1"', "whole number"),
        ("honba = 1", "honba = true", "whole number"),
        ("honba = 1", "honba = " + "9" * 5000, "too many digits"),
        ("format = 2", "format = 3\nlater = true", "Update Nagashi"),
        ('"west"', '"left"', "east, south, west, north"),
        ('"tenhou"', '"../tenhou.toml"', "bundled rulesets are"),
        ("south 3", "south 5", "a wind and a number"),
        ("19m ?", "19 ?", "not tile notation"),
        ("One call", "x" * 81, "at most 80"),
        ("One call", " ", "1 to 80"),
        ("[built]", "#" * 40_000, "limit of 32 KB"),
        ("stop = ", "stop = 9", "table is damaged"),
        (" discard ", " drop ", "is not a move"),
    ],
)
def test_a_mistake_is_explained(typed, tmp_path, old, new, words):
    (path := tmp_path / "mine.toml").write_text(scenario_text(typed).replace(old, new), "utf-8")
    with pytest.raises(InputError) as refusal:
        load_scenario(path)
    assert error_message(refusal.value).startswith("mine.toml: ")
    assert words in error_message(refusal.value)


def test_an_unplayable_hand_without_wishes_is_not_silently_replaced():
    text = scenario_text(parse_scenario('title = "Bare"\nrules = "tenhou"'))
    with pytest.raises(InputError, match="scenario_unplayable"):
        parse_scenario(text.replace("0 discard", "1 discard", 1))
