"""Counting nagashi as a win brings a win's treatment, wherever it is chosen. Format 1 keeps its meaning."""

import itertools
import json
import tomllib

import pytest

from nagashi.cli import main
from nagashi.engine import options
from nagashi.files.present import talks
from nagashi.files.replay import records
from nagashi.files.rulesets import ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.training.rulesets.house_rules import with_option
from tests.tables import ruleset, save_talk

WIN, DRAW = ("added", "taken", "achiever"), ("not_added", "stay", "tenpai")
CLUB = 'name = "Club"\nbase = "ema-2025"\n[nagashi]\nplayed = true\ncounts_as = "win"\n'
CARRIED = '{ base = "tenhou", nagashi = { counts_as = "win" } }'
FORMATS = [("", WIN), ("format = 2\n", WIN), ("format = 1\n", DRAW), ("Format = 1\n", DRAW)]


def treatment(rules):
    return rules.nagashi.honba, rules.nagashi.riichi_sticks, rules.nagashi.dealer_repeats


@pytest.fixture
def file(tmp_path):
    def written(text):
        (path := tmp_path / "mine.toml").write_text(text, "utf-8")
        return path

    return written


@pytest.mark.parametrize(
    ("head", "deltas", "then"),
    [
        ("", [-4100, 10_300, -2100, -2100], (False, 0, 0)),
        ("format = 1\n", [-4000, 8000, -2000, -2000], (True, 2, 2)),
    ],
)
def test_the_ruling(capsys, file, head, deltas, then):
    facts = "--nagashi S --tenpai E --honba 1 --sticks 2"
    main(["settle", "--json", "--rules", str(file(head + CLUB)), *facts.split()])
    result = json.loads(capsys.readouterr().out)
    assert result["deltas"] == deltas
    assert (result["dealer_repeats"], result["next_honba"], result["sticks_left"]) == then
    assert "assumption" not in " ".join(step["source"] for step in result["steps"])


def test_a_file_may_set_each_part(file):
    rules = ruleset_file.load_ruleset(file(CLUB + 'riichi_sticks = "stay"'))
    assert treatment(rules) == ("added", "stay", "achiever")


@pytest.mark.parametrize(("head", "expected"), [("", DRAW), ("format = 1\n", WIN)])
def test_a_file_that_goes_back_to_a_draw(file, head, expected):
    text = head + 'base = "house-win"\nnagashi.counts_as = "Draw"'
    assert treatment(ruleset_file.load_ruleset(file(text))) == expected


@pytest.mark.parametrize(("head", "expected"), FORMATS)
def test_carried_rules_have_the_format_of_their_scenario(file, head, expected):
    scenario = scenario_file.load_scenario(file(f"{head}rules = {CARRIED}"))
    saved = scenario_file.load_scenario(scenario_file.save_scenario(scenario))
    assert treatment(scenario.rules) == treatment(saved.rules) == expected


@pytest.mark.parametrize(("head", "expected"), FORMATS)
def test_carried_rules_have_the_format_of_their_talk(file, head, expected):
    slide = f'[[slide]]\nscenario = "own"\ncompare = [{CARRIED}]\nwhat_if = {{ rules = {CARRIED} }}\n'
    talk = talks.load_talk(file(f"{head}{slide}[scenario.own]\nrules = {CARRIED}"))
    for (slide,) in (talk.slides, talks.load_talk(save_talk(talk)).slides):
        assert [*map(treatment, (slide.scenario.rules, *slide.compare, *slide.what_if))] == [expected] * 3


def test_the_nearest_format_decides(file):
    text = f'format = 2\n[[slide]]\nscenario = "old"\n[scenario.old]\nformat = 1\nrules = {CARRIED}'
    assert treatment(talks.load_talk(file(text)).slides[0].scenario.rules) == DRAW


@pytest.mark.parametrize("head", ["", "format = 1\n"])
def test_an_exported_record_keeps_the_treatment(file, head):
    script = scenario_file.load_scenario(file(f"{head}rules = {CARRIED}")).script
    text = records.write_mjai(script.record, len(script.record.nodes) - 1)
    assert treatment(records.read_text(text).rules) == (DRAW if head else WIN)


@pytest.mark.parametrize(("base", "version"), [*itertools.product(["tenhou", "house-win"], [1, 2])])
def test_every_mixture_is_written_so_that_both_formats_read_it_alike(base, version):
    keys = ["nagashi.counts_as", "nagashi.honba", "nagashi.riichi_sticks", "nagashi.dealer_repeats"]
    for values in itertools.product(*map(options.choices, keys)):
        rules = ruleset(base, dict(zip(keys, values, strict=True)))
        table = tomllib.loads(ruleset_file.house_text(rules)) | {"format": version}
        assert ruleset_file.inline_ruleset(table).nagashi == rules.nagashi


def test_choosing_brings_the_treatment_and_names_it():
    won, named = with_option(ruleset("tenhou"), "nagashi.counts_as", "win")
    assert treatment(won) == WIN
    assert named == ["nagashi.honba", "nagashi.riichi_sticks", "nagashi.dealer_repeats"]
    assert treatment(with_option(won, "nagashi.counts_as", "draw")[0]) == DRAW
    assert treatment(with_option(won, "nagashi.noten_payments", "paid")[0]) == DRAW  # which no win has


def test_a_part_stays_changed_when_a_win_is_chosen_again():
    rules, named = with_option(ruleset("house-win"), "nagashi.honba", "not_added")
    assert (rules.nagashi.counts_as, named) == ("win", [])
    assert with_option(rules, "nagashi.counts_as", "win") == (rules, [])
