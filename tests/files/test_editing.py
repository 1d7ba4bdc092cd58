"""An edit changes what was asked for in a typed file, and nothing else."""

import codecs
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.errors import InputError
from nagashi.files.base.editing import edited
from nagashi.files.present import talks
from nagashi.files.rulesets import edits, ruleset_file
from nagashi.files.scenarios import scenario_file
from nagashi.files.scenarios.edits import OpenedScenario
from nagashi.text.retyping import retyped
from nagashi.training.present.talk import Hands, Slide
from nagashi.training.rulesets.house_rules import with_option
from nagashi.training.scenarios.builder.flips import SetTenpai
from nagashi.training.scenarios.builder.wishes import Wind

CASES = Path(__file__).parents[1] / "fixtures" / "typed"
CLUB = (CASES / "club-with-comments.toml").read_text("utf-8")
NOTES = """\
title = "Notes" # for March
# before the first
[[slide]]
scenario = "first-nagashi" # one
caption = '''
[[slide]]
# no comment'''

# before the second
[[ slide ]]
Scenario = "spare"
[slide.title]
en = "Two" # two

[scenario.spare] # three
rules = "tenhou"
"""


def filed(home, folder, data):
    path = home / folder / "typed.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def change_house(path, key, value):
    start = ruleset_file.load_ruleset(path)
    rules = with_option(start, key, value)[0]
    saved = edits.replace_house(edits.original_of(start), start, rules)
    assert options.differences(saved, rules) == {}


@pytest.mark.parametrize(("mark", "ending"), [(b"", "\n"), (codecs.BOM_UTF8, "\r\n")])
def test_house_rules_change_by_one_value_and_the_earlier_file_is_kept(nagashi_home, mark, ending):
    data = mark + CLUB.replace("\n", ending).encode()
    path = filed(nagashi_home, "rules", data)

    change_house(path, "nagashi.value", "mangan")  # back to the base's own

    assert path.read_bytes() == data.replace(b'"baiman"', b'"mangan"')
    assert (path.parent / "replaced" / path.name).read_bytes() == data


@pytest.mark.parametrize(
    "text",
    [
        CLUB,
        CLUB.replace("format = 1\n", ""),
        'base = "tenhou" # a\nnagashi.Own-Calls = "disqualify" # b\ngame.start = 27000\nnagashi.played=true',
        'base = "tenhou"\nnagashi = { value = "baiman" } # a\n"game.start" = 27000 # b\n',
    ],
)
def test_any_run_of_changes_to_house_rules_reads_back_with_every_comment(nagashi_home, text):
    path, rng = filed(nagashi_home, "rules", text), random.Random(1)
    keys = [key for key in options.KEYS if key.startswith(("nagashi.", "draw.")) and options.choices(key)]
    changes = [(key, rng.choice(options.choices(key))) for key in rng.sample(keys, 8)]
    changes += [("nagashi.counts_as", "draw"), ("nagashi.counts_as", "win"), ("game.start", 30_000)]
    for key, value in [*changes, ("game.uma", (30, 10, -10, -30))]:
        change_house(path, key, value)

    comments = [line.partition("#")[2] for line in text.splitlines() if "#" in line]
    assert [
        line.partition("#")[2] for line in path.read_text("utf-8").splitlines() if "#" in line
    ] == comments


def test_a_source_is_not_left_vouching_for_another_value(nagashi_home):
    source = '\n[sources.nagashi.value]\nstatus = "stated"\ncite = "Minutes" # page 2\n'
    path = filed(nagashi_home, "rules", CLUB + source)
    change_house(path, "game.start", 30_000)
    assert ruleset_file.load_ruleset(path).source("nagashi.value").cite == "Minutes"

    change_house(path, "nagashi.value", "yakuman")

    assert ruleset_file.load_ruleset(path).source("nagashi.value").status == "house"
    assert '# cite = "Minutes" # page 2' in path.read_text("utf-8")


def test_a_file_that_was_changed_elsewhere_is_left_alone(nagashi_home):
    start = ruleset_file.load_ruleset(path := filed(nagashi_home, "rules", CLUB))
    file = edits.original_of(start)
    path.write_text(newer := CLUB.replace("27000", "30000"), "utf-8")

    assert edits.original_of(start) is None
    with pytest.raises(InputError, match="changed_elsewhere"):
        edits.replace_house(file, start, with_option(start, "nagashi.value", "yakuman")[0])
    assert path.read_text("utf-8") == newer


def test_a_scenario_takes_another_ones_wishes_and_keeps_its_comments(nagashi_home):
    text = (CASES / "scenario-bilingual.toml").read_text("utf-8").replace("= true", "= true # as in May")
    path = filed(nagashi_home, "scenarios", text)
    scenario = scenario_file.load_scenario(path)

    for other in map(scenario_file.load_scenario, scenario_file.bundled_scenarios()[::4]):
        OpenedScenario.at(path, scenario).replace_with(other)
        scenario = scenario_file.load_scenario(path)
        assert scenario == other

    assert path.read_text("utf-8").startswith("# my notes\n") and "# as in May" in path.read_text("utf-8")


def test_the_line_of_a_comment_that_loses_its_key_stays_commented_out():
    assert edited('a = 1 # why\nb = "#"\n', {"a": 1, "b": "#"}, {"c": 2}) == "c = 2\n# a = 1 # why\n"


class TestTalks:
    @pytest.fixture
    def edit(self, nagashi_home):
        def edited_talk(text, change):
            before = talks.load_talk(path := filed(nagashi_home, "talks", text))
            after = replace(before, slides=tuple(change(*before.slides)))
            path.write_text(text := talks.edited_text(text, before, after), "utf-8")
            assert talks.load_talk(path) == after
            return text

        return edited_talk

    def test_comments_move_with_their_slide(self, edit):
        text = edit(NOTES, lambda one, two: (two, one))
        order = ["# for March", "# before the second", "# two", "# before the first", "# one", "# three"]
        assert sorted(order, key=text.index) == order

    def test_of_two_equal_slides_the_one_that_stays_keeps_its_own_comment(self, edit):
        slide = '[[slide]]\nscenario = "first-nagashi" # {}\n'
        assert edit(slide.format("a") + slide.format("b"), lambda one, two: [two]) == slide.format("b")

    def test_a_typed_scenario_outlives_its_slides(self, edit):
        assert '[scenario.spare] # three\nrules = "tenhou"' in edit(NOTES, lambda one, two: [])

    def test_a_scenario_that_the_editor_brought_in_leaves_with_its_slide(self, edit):
        text = edit(NOTES, lambda one, two: (one, two, Slide.of(replace(one.scenario, title="Mine"))))
        assert "[scenario.own-1]" in text
        assert edit(text, lambda one, two, three: (one, two)).strip() == NOTES.strip()

    def test_new_keys_join_their_slide(self, edit):
        more = {"hands": Hands.ALL, "what_if": (SetTenpai(Wind.EAST, False),)}
        text = edit(NOTES, lambda one, two: (replace(one, title={"en": "A", "ja": "あ"}, **more), two))
        added = 'title.en = "A"\ntitle.ja = "あ"\nhands = "all"\n'
        added += 'what_if = [{ flip = "tenpai", wind = "east", tenpai = false }]\n'
        assert text == NOTES.replace("# no comment'''\n", f"# no comment'''\n{added}")
        assert "# two" in edit(NOTES, lambda one, two: (one, replace(two, title={"en": "2"}, **more)))

    def test_slides_in_one_list_can_be_edited(self, edit):
        text = 'slide = [\n  # first\n  { scenario = "first-nagashi", title = { en = "A" } },\n]\n'
        assert "# first" in edit(text, lambda one: (one, replace(one, rewind=1)))


@pytest.mark.parametrize(
    ("old", "typed", "new"),
    [
        ("a\nb\tc", "a b c!", "a\nb\tc!"),
        ("a\nb", "ab", "ab"),
        ("I \u2764\u200e it", "We \u2764 it", "We \u2764\u200e it"),
        ("น", "น้", "น้"),
        ("I \u2764\ufe0f it", "I  it", "I  it"),
        ("aa", "aaa", "aaa"),
    ],
)
def test_typing_leaves_what_an_entry_cannot_show(old, typed, new):
    assert retyped({"en": old, "ja": "和"}, typed, 80) == {"en": new, "ja": "和"}
