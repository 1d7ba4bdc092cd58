import pytest

from nagashi.errors import InputError
from nagashi.files.replay.records.game import WORKED_OUT
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset, inline_ruleset
from nagashi.text import catalogue
from nagashi.text.catalogue import say, set_language, translated
from nagashi.text.names import bare_wind, error_message, wind_name
from nagashi.text.steps import provenance
from nagashi.training.scenarios.builder.wishes import Wind


def test_exactly_the_phrases_of_the_bundled_rulesets_are_translated():
    written = {WORKED_OUT}
    for rules in map(bundled_ruleset, bundled_ids()):
        written |= {rules.name, rules.summary}
        written |= {text for source in rules.sources.values() for text in (source.cite, source.note)}
    assert written - {""} == catalogue.phrases("ja").keys()


def test_a_bundled_name_and_source_are_translated_inside_a_sentence():
    tenhou = bundled_ruleset("tenhou")
    assert say("picker.button", rules=tenhou.name) == "Rules: Tenhou ranked"
    set_language("ja")
    assert say("picker.button", rules=tenhou.name) == "ルール：天鳳（段位戦）"
    assert provenance(tenhou, "nagashi.played").text.startswith("天鳳の")


def test_a_users_own_text_stays_as_typed():
    rules = inline_ruleset({"base": "tenhou", "name": "Tuesday {club}", "summary": "Nagashi is a draw."})
    set_language("ja")
    assert say("picker.button", rules=rules.name) == "ルール：Tuesday {club}"
    assert translated(rules.summary) == "Nagashi is a draw."


def test_a_seat_is_told_from_a_round():
    set_language("ja")
    assert wind_name(1) == "南家"
    assert (
        say("round.with_honba", round=say("round.name", wind=bare_wind(1), number=3), count=2)
        == "南3局 2本場"
    )


def test_an_error_names_seats_in_the_readers_language():
    error = InputError("wish_chi_source", wind=Wind.EAST, source=Wind.SOUTH)
    assert error_message(error).startswith("East cannot call chi from South.")
    set_language("ja")
    assert error_message(error).startswith("東家は南家からチーできません。")


@pytest.mark.parametrize(("count", "opening"), [(0, "Nobody"), (1, "Only one"), (3, "At most 3")])
def test_an_errors_count_chooses_its_form(count, opening):
    assert error_message(InputError("wish_declarers", count=count)).startswith(opening)
