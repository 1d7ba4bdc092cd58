import re

import pytest
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.tiles import MeldKind, parse_tiles
from nagashi.errors import InputError
from nagashi.files.base import paths, shelves
from nagashi.files.kinds import FileKind, kind_of
from nagashi.files.present import talks
from nagashi.files.present.slide_fields import FLIPS
from nagashi.files.rulesets import ruleset_file
from nagashi.text.names import error_message
from nagashi.training.learn.conditions import parse_condition
from nagashi.training.present.staging import staging_all
from nagashi.training.present.talk import Slide, SlideSubject, SubjectKind, Talk
from nagashi.training.scenarios.builder.flips import (
    AddCounters,
    CallDiscard,
    ChangeDiscard,
    SetClean,
    SetTenpai,
    UncallDiscard,
)
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.work import finish
from tests.sample_talk import SAMPLE
from tests.tables import save_talk
from tests.training.scenarios.builder.played import under

AWKWARD = "<b>A & B</b> \"流し\" '''満貫''' {x} \\n\n[[slide]]"
SHORT = 'title = "T"\n[[slide]]\nscenario = "ordinary-draw"\nhands = "all"\nshow = ["result"]\n'


@pytest.fixture(scope="module")
def sample():
    return talks.load_talk(SAMPLE)


def written(folder, text):
    path = folder / "given.toml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


@pytest.mark.parametrize(("version", "in_riichi"), [(1, False), (2, True)])
def test_a_noten_riichi_is_a_foul_except_in_a_talk_stored_before_penalties(version, in_riichi, nagashi_home):
    flips = '[{ rules = "ema-2016" }, { flip = "tenpai", wind = "north", tenpai = false }]'
    text = f'format = {version}\n[[slide]]\nscenario = "against-riichi"\nwhat_if = {flips}\n'
    talk = talks.load_talk(written(nagashi_home, text))

    (staged,) = finish(staging_all(talk))

    assert staged.hand.script.at_end.players[Wind.NORTH].in_riichi is in_riichi
    assert talks.load_talk(save_talk(talk)) == talk


def test_a_talk_comes_back_as_it_was_saved(sample):
    flips = (
        SetTenpai(Wind.EAST, True),
        SetClean(Wind.WEST, False),
        CallDiscard(Wind.SOUTH, 9, Wind.WEST, MeldKind.OPEN_KAN),
        UncallDiscard(Wind.SOUTH, 9),
        ChangeDiscard(Wind.SOUTH, -1, parse_tiles("0p")[0]),
        AddCounters(1, 2),
        ruleset_file.bundled_ruleset("ema-2016"),
    )
    odd = replace(sample.slides[0], title=AWKWARD, caption={"en": "", "ja": AWKWARD}, what_if=flips)
    asking = replace(odd, caption="", ask=AWKWARD, choices=({"ja": "はい"}, "No"), answer=0)
    asking = replace(asking, subject=SlideSubject(Wind.WEST, SubjectKind.TILE, 9), notes={"en": AWKWARD})
    needs = (parse_condition("nagashi.played != false"),)
    text = Slide(None, "", points=(AWKWARD,), tiles=parse_tiles("10m7z"), needs=needs)
    talk = Talk(AWKWARD, (*sample.slides, odd, asking, text), chosen_rules=True)

    path = save_talk(talk)

    assert talks.load_talk(path) == talk
    assert path.read_text("utf-8").count("[scenario.own-1]") == 1  # six slides share it


def test_own_scenarios_and_house_rules_travel_inside_the_file(sample, nagashi_home):
    club = options.changed(ruleset_file.bundled_ruleset("tenhou"), {"nagashi.value": "baiman"})
    club = ruleset_file.save_house(replace(club, name="Club & co"))
    scenario = under(sample.slides[1].scenario, club)
    path = save_talk(Talk("Ours", (replace(Slide.of(scenario), compare=(club,)),)))
    ruleset_file.house_files()[0].unlink()

    slide = talks.load_talk(path).slides[0]

    assert slide.scenario.script.actions == scenario.script.actions
    assert [(r.name, r.nagashi.value) for r in (slide.scenario.rules, *slide.compare)] == [
        ("Club & co", "baiman")
    ] * 2


def test_nothing_stored_is_overwritten_or_lost(nagashi_home):
    first, second = save_talk(Talk("Same")), save_talk(Talk("same"))
    given = written(nagashi_home, SHORT)
    adopted = talks.adopt(given)
    assert talks.adopt(given) == adopted
    namesake = talks.adopt(written(nagashi_home, SHORT.replace('"T"', '"U"')))

    kept = shelves.delete(first)

    assert set(talks.user_talks()) == {second, adopted, namesake}
    assert [talks.load_talk(path).title for path in (kept, second, adopted, namesake)] == [
        "Same",
        "same",
        "T",
        "U",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHORT,
        SHORT.replace("\n", "\r\n\r\n"),
        SHORT.upper(),
        SHORT.replace('["result"]', '" Result"').replace("ordinary-draw", "Ordinary draw"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(text, nagashi_home):
    clean = talks.load_talk(written(nagashi_home, SHORT))
    path = written(nagashi_home, text)

    assert kind_of(path) is FileKind.TALK
    assert talks.load_talk(path) == clean


def test_a_talk_without_slides_is_still_known_for_one():
    assert kind_of(save_talk(Talk("No slides yet"))) is FileKind.TALK


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("format = 3\n" + SHORT, "format 3"),
        (SHORT + "captoin = 'x'", "[[slide]] 1: There is no key captoin"),
        (SHORT + "[[slide]]\ntitle = 'x'\nrewind = 1", "[[slide]] 2: The key scenario is missing"),
        (SHORT.replace("ordinary-draw", "../x"), 'no scenario "../x"'),
        (SHORT + "question = 'why'", "tenpai, nagashi, payment, dealer"),
        (SHORT + "subject = 'south tile -1'", "is not a subject"),
        (SHORT + "points = ['x']", "without a scenario"),
        (SHORT + "choices = ['x', 'y']\nanswer = 'C'", "no such choice"),
        (SHORT + "needs = 'nagashi.played = perhaps'", "perhaps"),
        (SHORT + "rewind = -1", "from 0 to 99"),
        (SHORT + f"caption = '{'x' * 601}'", "at most 600"),
        (SHORT + "instead = 'west dances'", "is not a move"),
        (SHORT + "instead = 'west pon 11m'", "never possible"),
        (SHORT + "what_if = { flip = 'called', wind = 'east' }", "what_if.at is missing"),
        (SHORT + "what_if = { rules = 'tenhou-sanma' }", "could not have been played"),
        (SHORT.replace("ordinary-draw", "three-players") + "seat = 'north'", "no North seat"),
        (SHORT + "[scenario.mine]\nseed = 1", "[scenario.mine]: A scenario needs"),
        ("[[slide]]\n" * 41, "at most 40"),
        ("slide = 3", "[[slide]] tables"),
        (SHORT.encode("utf-16"), "not UTF-8"),
        ("[[slide]", "not valid TOML"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(text, said, nagashi_home):
    with pytest.raises(InputError) as refusal:
        finish(staging_all(talks.load_talk(written(nagashi_home, text))))

    assert said in error_message(refusal.value)


def test_the_manuals_examples_work(nagashi_home):
    manual = paths.bundled("docs", "talk-files.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.S)[1]
    flips = re.findall(r"^\| `(\{ .*?\})`", manual, re.M)

    (staged,) = finish(staging_all(talks.load_talk(written(nagashi_home, example))))
    listed = [talks.load_talk(written(nagashi_home, f"{SHORT}what_if = {flip}")) for flip in flips]

    assert staged.before.settlement.dealer_repeats and not staged.hand.settlement.dealer_repeats
    assert len({type(talk.slides[0].what_if[0]) for talk in listed}) == len(FLIPS) + 1  # and a ruleset
