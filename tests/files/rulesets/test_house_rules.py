import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.errors import InputError
from nagashi.files.rulesets import ruleset_file
from nagashi.text.names import error_message
from tests.strategies import rulesets as random_rulesets
from tests.tables import ruleset

CLUB = 'name = "Club"\nbase = "tenhou"\n\n[nagashi]\nvalue = "baiman"\nown_calls = "disqualify"\n'
CHANGES = {"nagashi.value": "baiman", "nagashi.own_calls": "disqualify"}


@pytest.fixture
def load(tmp_path):
    def loaded(content):
        path = tmp_path / "club.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ruleset_file.load_ruleset(path)

    return loaded


@pytest.mark.parametrize(
    "text",
    [
        CLUB,
        "\ufeff" + CLUB,
        CLUB.replace("\n", "\r\n"),
        CLUB.replace("\n", "\n\n"),
        CLUB.upper(),
        CLUB.replace("baiman", "ｂａｉｍａｎ"),
        CLUB.replace("_", "-"),
    ],
)
def test_a_file_names_its_base_and_its_differences_however_it_is_typed(load, text):
    rules = load(text)
    assert options.differences(rules, ruleset("tenhou")) == CHANGES
    assert [rules.source(key).status for key in ("nagashi.value", "nagashi.played")] == ["house", "stated"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (CLUB.replace("value", "valeu"), ["nagashi.valeu", "nagashi.value"]),
        (CLUB.replace("[nagashi]", "[nagasi]"), ["nagasi.value", "nagashi, draw"]),
        (CLUB.replace("baiman", "haneman"), ["nagashi.value", "mangan, baiman, sanbaiman, yakuman"]),
        (CLUB.replace("[nagashi]\n", ""), ["value", "nagashi.value"]),
        (
            CLUB + 'counts_as = "win"\nnoten_payments = "paid"',
            ["nagashi.noten_payments", "counts_as", "replaced"],
        ),
        (CLUB + "[game]\nplayers = 3", ["abort.four_winds", "game.players", "off"]),
        (CLUB + "[game]\numa = [10, 0, 0, 0]", ["game.uma", "adding up to 0"]),
        (CLUB + "[game]\nstart = 25500", ["game.start", "steps of 1000"]),
        (CLUB + 'Value = "mangan"', ["nagashi.value", "twice"]),
        (CLUB.replace("tenhou", "tenho"), ['base cannot be "tenho"', "ema-2016"]),
        (CLUB.replace('base = "tenhou"', ""), ["base", "ema-2016"]),
        ("format = 3\n" + CLUB, ["Update Nagashi"]),
        (CLUB + "played = yes", ["Line 7", "true or false"]),
        (CLUB.encode("utf-16"), ["UTF-8"]),
        ("a = " + "[" * 5000, ["nested"]),
        ("#" * 70_000, ["64 KB"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_mistake_is_named_with_the_valid_choices(load, text, named):
    with pytest.raises(InputError) as caught:
        load(text)
    message = error_message(caught.value)
    assert [words for words in ["club.toml", *named] if words not in message] == []


def test_saved_house_rules_are_only_their_differences():
    text = ruleset_file.house_text(ruleset("ema-2016", {"nagashi.played": True}))
    assert text == 'format = 2\nname = "EMA 2016"\nbase = "ema-2016"\n\n[nagashi]\nplayed = true\n'


@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(random_rulesets())
def test_any_ruleset_survives_saving(rules):
    assert options.differences(ruleset_file.save_house(rules), rules) == {}


def test_a_source_given_in_a_file_survives_saving_it_again(load):
    rules = load(CLUB + '[sources.nagashi]\nvalue = { status = "stated", cite = "our club sheet" }')
    assert ruleset_file.save_house(rules).source("nagashi.value").cite == "our club sheet"


@pytest.mark.parametrize(
    "name", ['<b>A & "B"</b>', "../../up", "CON", "流し満貫の会", "👨‍👩‍👧 club 🀄\U0001faea"]
)
def test_a_name_stays_text_and_never_overwrites(load, nagashi_home, name):
    saved = [ruleset_file.save_house(replace(load(CLUB), name=name)) for _ in range(2)]
    assert [rules.name for rules in saved] == [name, name]
    assert len(list((nagashi_home / "rules").iterdir())) == 2
