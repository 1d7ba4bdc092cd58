import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.hand_value import YAKU
from nagashi.engine.ruleset import Source
from nagashi.engine.settlement.payments import POT
from nagashi.engine.settlement.settle import settle
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.text import catalogue
from nagashi.text.catalogue import set_language
from nagashi.text.compare_rows import cells
from nagashi.text.rules import rule_sentence, value_label
from nagashi.text.steps import explain, gist
from nagashi.training.referee.samples import SAMPLE_NAMES, sample
from tests.engine.situations import three_dragons
from tests.strategies import rulesets, rulesets_with_endings
from tests.tables import E, N, S, W, drawn, ruleset, won


@pytest.fixture(params=catalogue.languages())
def language(request):
    set_language(request.param)


def told(settlement, reason, viewer=None):
    return explain(settlement.find(reason)[0], settlement, viewer)


@pytest.mark.parametrize("code", catalogue.languages())
@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(rulesets_with_endings(), st.none() | st.integers(0, 2))
def test_points_are_conserved_and_every_step_has_its_sentence(code, case, viewer):
    rules, ending = case
    settlement = settle(ending, rules)
    assert sum(settlement.deltas) + settlement.change(POT) == 0
    set_language(code)
    for step in (*settlement.hand_steps, *settlement.steps):
        words = explain(step, settlement, viewer)
        assert words.title and words.sources[0].text
        assert words.body.endswith((".", "。"))
        assert not {"{", "}"} & set(words.title + words.body + words.arithmetic)
    assert all(cell.text and cell.steps for cell in cells(settlement, viewer, 0))


def test_every_reason_and_yaku_is_in_the_catalogue(language):
    keys = [f"step.{reason}.{part}" for reason in Reason for part in ("title", "body")]
    assert [key for key in (*keys, *(f"yaku.{name}" for name in YAKU)) if not catalogue.has(key)] == []


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(rulesets())
def test_every_value_of_every_option_can_be_read_out(rules):
    for key in options.KEYS:
        assert rule_sentence(rules, key).endswith(".")
        labels = [value_label(key, value) for value in options.choices(key)]
        assert len(set(labels)) == len(labels)


def test_a_nagashi_shows_its_sum_and_strikes_out_the_noten_payments():
    settlement = drawn(clean={N}, tenpai={E, S, W})
    paid, replaced = told(settlement, Reason.NAGASHI_PAID, N), told(settlement, Reason.NOTEN_REPLACED, N)
    assert (paid.arithmetic, paid.struck_out) == ("4,000 + 2,000 + 2,000 = 8,000", False)
    assert paid.body.startswith("You collect")
    assert (replaced.arithmetic, replaced.struck_out) == ("3,000 ÷ 3 = 1,000 each", True)
    assert replaced.sources[0].text == "Stated in the Tenhou manual."


@pytest.mark.parametrize(
    ("counted", "title", "base"),
    [(True, "13 han count as a yakuman", "8,000"), (False, "13 han stop at sanbaiman", "6,000")],
)
def test_thirteen_han_are_told_as_a_rule_that_varies(counted, title, base):
    rules = ruleset("tenhou", {"scoring.counted_yakuman": counted})
    step = told(won(rules, S, source=W, han=13), Reason.LIMIT)
    assert step.title == title and base in step.body and "Some rulesets" in step.body


def test_the_gist_of_several_payments_is_their_total():
    settlement = won("tenhou", S, N, source=W, honba=1)
    steps = settlement.about(Topic.PAYMENT)
    assert gist(steps, [explain(step, settlement) for step in steps]) == "16,300 is paid in all"


def test_a_ron_shows_how_han_and_fu_become_points():
    settlement = won("tenhou", S, source=W, han=3, fu=30)
    assert told(settlement, Reason.FU).arithmetic == "30 × 2 × 2 × 2 × 4 = 960"
    assert told(settlement, Reason.RON_PAID).arithmetic == "960 × 4 → 3,900"


@pytest.mark.parametrize(
    ("then", "moves", "reason", "arithmetic"),
    [
        ("7p 8p 7p 2z", "W, N, E, S tsumo", Reason.TSUMO_PAID, "16,000 + 8,000 + 8,000 = 32,000"),
        ("2z", "W, S ron", Reason.RON_PAID, "32,000"),
    ],
)
def test_a_yakuman_beyond_the_liability_is_not_told_as_the_whole_hand(then, moves, reason, arithmetic):
    table = three_dragons("mahjong-soul", "1112z", then=then).play(moves)
    rest = told(table.settlement, reason)
    assert rest.body.startswith("Here liability covers only the yakuman that was fed.")
    assert (rest.arithmetic, rest.sources[0].status) == (arithmetic, "stated")


def test_an_unconfirmed_rule_is_called_our_assumption_wherever_it_has_a_say():
    unsure = replace(ruleset("wrc-2025"), sources={"draw.may_declare_noten": Source("assumed")})
    sources = told(drawn(unsure, tenpai={S}), Reason.SOME_TENPAI).sources
    assert [source.status for source in sources] == [None, "assumed"]
    assert "WRC" not in sources[1].text


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_an_ending_without_tiles_has_its_sentences_too(language, name):
    rules = ruleset("tenhou", {"penalty.chombo": "reverse_mangan"})
    settlement = settle(sample(name, rules).ending(rules), rules)
    assert all(explain(step, settlement).body for step in settlement.steps)


@pytest.mark.parametrize("change", [{"nagashi.counts_as": "win"}, {"nagashi.value": "baiman"}])
def test_a_house_rule_is_never_credited_to_its_base(change):
    settlement = drawn(ruleset("tenhou", change), clean={S})
    (paid,) = settlement.find(Reason.NAGASHI_PAID, Reason.NAGASHI_WON)
    assert [source.text for source in explain(paid, settlement).sources] == ["A house rule."]


def test_a_house_target_is_named_beside_the_stated_rule():
    rules = ruleset("tenhou", {"game.target": 35_000})
    settlement = drawn(rules, tenpai={N}, dealer=N, wind=1, scores=(20_000, 20_000, 20_000, 40_000))
    sources = explain(settlement.verdict.steps[0], settlement).sources
    assert [source.status for source in sources] == ["stated", "house"]


def test_the_last_hand_says_nothing_of_a_next_one():
    settlement = drawn("wrc-2025", dealer=N, wind=1, sticks=1)
    topics = {step.reason.topic for step in settlement.steps}
    assert Topic.LEFTOVER in topics and not topics & {Topic.DEALER, Topic.HONBA, Topic.STICKS}


@pytest.mark.parametrize(("rules", "named"), [("tenhou", False), ("tenhou-sanma", True)])
def test_the_nine_terminals_rule_names_a_north_set_aside_only_with_three_players(rules, named):
    assert ("North" in rule_sentence(ruleset(rules), "abort.nine_terminals")) is named
