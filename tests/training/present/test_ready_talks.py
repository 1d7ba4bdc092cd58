"""Every ready talk, under every bundled ruleset and a club's own."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.errors import InputError
from nagashi.files.present import talks
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.text.catalogue import set_language
from nagashi.text.present import slide_words
from nagashi.training.present.slide_cursor import PressKind, SlideCursor, TalkCursor
from nagashi.training.present.staging import staging, staging_all
from nagashi.training.present.talk import Slide
from nagashi.work import finish
from tests.sample_talk import SAMPLE
from tests.training.present.test_slide_cursor import bundled

NAGASHI, DRAW, PENALTIES = talks.ready_talks()
CLUB = {"nagashi.played": True, "nagashi.value": "baiman", "penalty.chombo": "reverse_mangan"}
load = cache(talks.load_talk)


def venue(name):
    if name == "club":
        return talks.venue_of(replace(options.changed(bundled_ruleset("ema-2025"), CLUB), name="Our club"))
    return talks.venue_of(bundled_ruleset(name))


@cache
def given(path, name):
    return {staged.slide.title["en"]: staged for staged in finish(staging_all(load(path), venue(name)))}


def words_of(slide):
    return [slide.caption, slide.notes, slide.ask, *slide.points, *slide.choices]


@pytest.mark.parametrize("name", [*bundled_ids(), "club"])
@pytest.mark.parametrize("path", talks.ready_talks(), ids=lambda path: path.stem)
def test_it_runs_to_its_end_and_back_under_the_chosen_rules_or_says_what_they_lack(path, name):
    slides, chosen = list(given(path, name).values()), venue(name).rules
    talk = TalkCursor(slides)

    def place():
        return talk.number, talk.cursor.press, getattr(talk.cursor, "node", 0)

    seen = [place()]
    while not talk.at_end:
        talk.forward()
        seen.append(place())
    for earlier in reversed(seen[:-1]):
        talk.back()
        assert place() == earlier
    for staged in slides:
        assert staged.rules == chosen or staged.borrowing.option, staged.slide.title
        for code in ("ja", "en"):
            set_language(code)
            assert not any("{" in slide_words(words, staged) for words in words_of(staged.slide))


@pytest.mark.parametrize("path", talks.ready_talks(), ids=lambda path: path.stem)
def test_it_has_an_opening_a_recap_and_notes_in_both_languages(path):
    slides = load(path).slides

    assert slides[0].scenario is None and slides[-1].points
    for words in (words for slide in slides for words in (slide.title, slide.notes)):
        assert words["en"] and re.search("[ぁ-ヿ一-龥]|{", words["ja"])


@pytest.mark.parametrize(
    ("path", "title", "name", "deltas"),
    [
        (NAGASHI, "Quiz 1 of 3", "tenhou", (-4000, 8000, -2000, -2000)),
        (NAGASHI, "Quiz 1 of 3", "house-concealed", (-1000, -1000, 3000, -1000)),
        (NAGASHI, "Quiz 3 of 3", "ema-2016", (-1000, -1000, 3000, -1000)),
        (NAGASHI, "Quiz 3 of 3", "house-win", (13300, -4100, -4100, -4100)),
        (NAGASHI, "The settlement", "tenhou-sanma", (-4000, 6000, -2000)),
        (NAGASHI, "The settlement", "club", (-8000, 16000, -4000, -4000)),
        (DRAW, "Your turn: the payments", "tenhou-sanma", (-1000, -1000, 2000)),
        (PENALTIES, "Tsumo on the wrong tile", "club", (4000, 2000, -8000, 2000)),
        (PENALTIES, "A dispute: the fifth copy", "tenhou", (1500, -1500, 1500, -1500)),
        (PENALTIES, "A dispute: the fifth copy", "ema-2016", (-1000, -1000, 3000, -1000)),
    ],
)
def test_the_answer_is_the_chosen_rules(path, title, name, deltas):
    staged = given(path, name)[title]

    assert (staged.hand.settlement.deltas, staged.borrowing) == (deltas, None)


def test_what_the_rules_lack_is_named_and_the_recap_is_their_own():
    slides = given(NAGASHI, "ema-2016")
    recap = slides["To take home"]

    assert slides["The fourth riichi"].borrowing.option == "abort.four_riichi"
    assert slides["The settlement"].borrowing.option == "nagashi.played"
    points = [slide_words(point, recap) for point in recap.slide.points]
    assert points[0].startswith("There is no nagashi") and not any("mangan" in point for point in points)


def test_only_the_subjects_discards_take_a_press():
    cursor, movers = SlideCursor(given(NAGASHI, "tenhou")["The last three discards"]), []
    while not cursor.at_end:
        cursor.forward()
        if cursor.press.kind is PressKind.MOVE:
            movers.append(cursor.last_move[1].seat)

    assert movers == [1, 1, 1]


def test_a_stored_talk_and_a_scenarios_own_words_keep_their_rules():
    concealed = venue("house-concealed")
    stored = finish(staging_all(replace(load(SAMPLE), slides=load(SAMPLE).slides[8:9]), concealed))[0]
    added = finish(staging(Slide.of(bundled("own-call")), concealed))

    assert stored.hand.settlement.achievers == added.hand.settlement.achievers == (1,)
    assert stored.borrowing is None and added.borrowing
    assert slide_words("{rules}", stored) == "{rules}"


def test_a_mistyped_condition_is_refused_before_the_talk_starts():
    with pytest.raises(InputError):
        finish(staging(Slide(None, "T", {"en": "", "ja": "{if nagashi.plaid = true}x"}), venue("tenhou")))


def test_a_stored_talk_with_text_and_a_subject_opens_whole():
    talk = load(SAMPLE.parents[1] / "format-2" / "talk-text.toml")
    text, table = finish(staging_all(talk, venue("ema-2016")))

    assert [slide_words(point, text) for point in text.slide.points] == [
        "We play EMA 2016.",
        "No nagashi here.",
    ]
    assert (text.slide.choices[text.slide.answer], text.slide.notes) == ("Yes", "Wait for quiet.")
    assert table.slide.subject.at == 18 and table.borrowing and table.hand.script.deal.position.may_be_last


@pytest.mark.parametrize(("name", "borrows"), [("ordinary-draw", False), ("first-nagashi", True)])
def test_rules_without_nagashi_keep_a_scenarios_words_unless_a_pond_matters(name, borrows):
    assert bool(finish(staging(Slide.of(bundled(name)), venue("ema-2025"))).borrowing) is borrows
