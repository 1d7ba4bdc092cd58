import io
import multiprocessing
import re
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from nagashi.engine import options
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import first_position
from nagashi.engine.tiles import Meld, MeldKind, parse_tiles
from nagashi.errors import InputError
from nagashi.files.base import folders
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.text.catalogue import set_language
from nagashi.text.rules import rule_sentence, value_label
from nagashi.text.steps import explain
from nagashi.training.handouts.quiz import LONGEST_QUIZ, QuizPlan, QuizTopic, quiz, topics_under
from nagashi.training.handouts.subjects import Subject, scenario_subject, subject_of
from nagashi.training.referee.question import SingleHand
from nagashi.training.referee.samples import SAMPLES
from nagashi.training.scenarios.builder.wishes import SeatWish, Wishes
from nagashi.training.scenarios.scenario import scenario_of
from nagashi.ui.handouts import diagram, orders, reference_sheet
from nagashi.ui.handouts.dialog import HandoutsDialog, open_handouts
from nagashi.ui.handouts.orders import HandoutKind, Order, make
from nagashi.ui.handouts.paper import BODY, Paper
from nagashi.ui.shell.exported import Exported, address_of
from tests.printed import pages_of
from tests.tables import build

TENHOU = bundled_ruleset("tenhou")


def scenario(name):
    return load_scenario(next(path for path in bundled_scenarios() if path.stem.endswith(name)))


def pages(order):
    return pages_of(io.BytesIO(make(order)))


def test_a_settlement_is_one_page_of_real_text_with_the_words_as_typed():
    title, caption = '<b>A & "B"</b> **流し** {nb}', "--x-- __y__ [z](w) &amp; 「見て」"
    subject = replace(scenario_subject(scenario("first-nagashi"), "en"), title=title, caption=caption)
    [page] = pages(Order(HandoutKind.SETTLEMENT_SHEET, subject))
    for words in (title, caption, "−4,000 −2,000 −2,000 +8,000", "Stated in the Tenhou manual"):
        assert words in page
    assert "Not paid: 3,000" in page


def test_an_ending_from_a_single_hand_is_printed_and_pictured():
    subject = subject_of(SAMPLES["noten_dealer"].case(TENHOU), None)
    assert [kind.topic for kind in HandoutKind if not kind.suits(subject)] == ["position", "position", "talk"]
    assert "+12,000 −4,000 −4,000 −4,000" in pages(Order(HandoutKind.SETTLEMENT_SHEET, subject, "ja"))[0]
    assert pygame.image.load(io.BytesIO(make(Order(HandoutKind.SETTLEMENT_PICTURE, subject)))).size == (
        3840,
        2160,
    )


def test_the_sheet_of_a_last_hand_ends_the_game(tmp_path):
    file = tmp_path / "last.toml"
    file.write_text(
        'rules = "ema-2025"\nround = "south 4"\n[east]\ntenpai = false\n[north]\nriichi = true', "utf-8"
    )
    sheet = pages(Order(HandoutKind.SETTLEMENT_SHEET, scenario_subject(load_scenario(file), "en")))
    for words in (
        "Paid for riichi 0 0 0 −1,000",
        "Leftover sticks 0 0 0 +1,000",
        "Whole hand −1,000 −1,000 −1,000 +3,000",
        "Final score 29,000 29,000 29,000 33,000",
        "The game is over",
        "1st North",
    ):
        assert any(words in page for page in sheet), words
    assert not any("The deal passes" in page for page in sheet)


def test_a_hand_in_progress_shows_no_other_hand(monkeypatch):
    script, printed = scenario("ordinary-draw").script, []
    monkeypatch.setattr(Paper, "tile", lambda paper, tile, x, *_: printed.extend([tile] * paper.inked) or x)
    make(Order(HandoutKind.POSITION_SHEET, subject_of(PlayedHand(script.rules, script.deal, ()), 1)))
    assert printed.count(None) == 14 + 13 + 13


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_every_reference_fits_one_page_in_readable_type(language, size, monkeypatch):
    set_language(language)
    paper, zooms = Paper(size, ""), set()
    monkeypatch.setattr(paper, "tile", lambda tile, x, *_: x)
    monkeypatch.setattr(paper.pdf, "text", lambda *_: zooms.add(paper.zoom))
    for ruleset_id in bundled_ids():
        paper.new_page()
        reference_sheet.add_first_page(paper, bundled_ruleset(ruleset_id), labels=True)
        assert paper.y <= paper.bottom
    assert paper.pdf.pages_count == 1 + len(bundled_ids())
    assert min(zooms) >= 0.85


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_reference_lists_its_other_rules_on_one_page_of_the_shorter_paper(language, monkeypatch):
    set_language(language)
    paper = Paper("letter", "")
    monkeypatch.setattr(paper.pdf, "text", lambda *_: None)
    for ruleset_id in bundled_ids():
        reference_sheet.add_second_page(paper, bundled_ruleset(ruleset_id))
    assert paper.pdf.pages_count == 1 + len(bundled_ids())


def test_the_reference_gives_the_payments_and_marks_assumptions():
    page = pages(Order(HandoutKind.REFERENCE, Subject(TENHOU)))[0]
    assert "1 +3,000 −1,000 2 +1,500 −1,500 3 +1,000 −3,000" in page
    assert "+8,000 −4,000 −2,000" in page
    assert "+12,000 – −4,000" in page
    assert "Riichi on the aborting discard Assumed" in page


def test_the_reference_does_not_tell_a_real_table_that_fouls_cannot_happen():
    assert "These rules set no penalties" in pages(Order(HandoutKind.REFERENCE, Subject(TENHOU)))[1]
    set_language("ja")
    assert "罰則の定めがありません" in rule_sentence(TENHOU, "penalty.chombo")


@pytest.mark.parametrize("base", ["tenhou-sanma", "ema-2025"])
def test_the_reference_leaves_out_no_rule(base):
    changes = {"scoring.ippatsu": False, "play.red_fives": True, "play.red_circles": 2}
    rules = options.changed(bundled_ruleset(base), changes)

    printed = pages(Order(HandoutKind.REFERENCE, Subject(rules)))

    in_force = [key for key in options.KEYS if options.applies(rules, key)]
    assert [key for key in in_force if not any(rule_sentence(rules, key) in page for page in printed)] == []
    assert any(value_label("game.uma", rules.game.uma) in page for page in printed)


def test_the_quiz_keeps_its_answers_in_a_file_of_their_own():
    [questions], [key] = map(pages, Order(HandoutKind.QUIZ, Subject(TENHOU), paper="letter").files)
    assert not re.search(r"[+−]\d", questions.text)
    assert "East has a clean pond" in questions
    assert "No hand ends the game" in questions and "With what was paid for riichi" in key
    assert "+12,000 −4,000 −4,000 −4,000 South 1 0" in key  # a noten dealer loses the deal all the same


@pytest.mark.parametrize("ruleset_id", bundled_ids())
def test_every_ruleset_has_a_quiz(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    table, *described = quiz(rules, 7, QuizPlan())
    assert table.given.tiles_left == 0
    assert [type(question.given) for question in described] == [SingleHand] * 5
    assert any(question.answer.achievers for question in described) == rules.nagashi.played


def test_no_quiz_hand_ends_the_game_however_few_points_it_starts_with():
    rules = options.changed(TENHOU, {"game.start": 1000})
    assert not any(question.answer.game_over for question in quiz(rules, 1, QuizPlan()))


@pytest.mark.parametrize("ruleset_id", bundled_ids())
def test_the_longest_quiz_keeps_to_one_topic_without_repeating_itself(ruleset_id):
    rules = bundled_ruleset(ruleset_id)
    for topic in set(topics_under(rules)) - {QuizTopic.TABLE}:
        asked = [question.given for question in quiz(rules, 3, QuizPlan(frozenset({topic}), LONGEST_QUIZ))]
        assert len(set(asked)) == LONGEST_QUIZ
        assert {(facts.outcome != "exhaustive", bool(facts.clean)) for facts in asked} == {
            (topic is QuizTopic.ABORTS, topic is QuizTopic.NAGASHI)
        }


def test_the_window_prints_a_talk_under_the_chosen_rules(start, nagashi_home):
    (talk := nagashi_home / "talks" / "own.toml").parent.mkdir()
    talk.write_text(
        'title = "Thursday"\nchosen_rules = true\n[[slide]]\ntitle = "Hi"\nnotes = "We play {rules}."',
        "utf-8",
    )
    game = start(ruleset="ema-2016")
    game.click("talks", ("print", talk))
    game.until(lambda: isinstance(game.scene, Exported) or pygame.time.wait(20) < 0)
    [path] = game.scene.paths
    assert path.name == "talk-thursday.pdf"
    assert "Notes We play EMA 2016." in pages_of(path)[0]


def test_a_short_quiz_still_has_each_of_its_topics():
    first, second = quiz(TENHOU, 1, QuizPlan(frozenset({QuizTopic.NAGASHI, QuizTopic.ABORTS}), 2))
    assert first.given.clean and second.given.outcome != "exhaustive"


def test_the_window_makes_the_chosen_quiz_and_its_key_and_shows_their_folder(start, monkeypatch):
    opened, game = [], start()
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    open_handouts(game.app, None, None)
    game.tick()
    game.click(HandoutKind.QUIZ, QuizTopic.TABLE, QuizTopic.NAGASHI, ("length", "more"), ("choice", 1))
    game.until(lambda: isinstance(game.scene, Exported) or pygame.time.wait(20) < 0)
    [questions], [key] = map(pages_of, game.scene.paths)
    assert questions.text.count("Nextdealer") == key.text.count("Nextdealer") == 7
    assert "Answer key" in key and "Answer key" not in questions and "Read the table" not in questions
    game.tick()
    game.click(("choice", 0))
    assert opened == [address_of(folders.exports())]


def test_the_window_makes_a_file_in_another_process_and_shows_its_path(start):
    game = start()
    open_handouts(game.app, None, None)
    game.tick()
    game.click(("paper", "letter"), HandoutKind.REFERENCE)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, HandoutsDialog)
    for worker in multiprocessing.active_children():
        worker.join()
    assert not folders.exports().exists()
    game.click(HandoutKind.REFERENCE)
    game.until(lambda: isinstance(game.scene, Exported) or pygame.time.wait(20) < 0)
    [path] = folders.exports().iterdir()
    assert path.name in game.text()
    assert PdfReader(path).pages[0].mediabox[2:] == [612, 792]


@pytest.mark.parametrize("title", ["../../con", "a/b\\c:*?", "流" * 80, "..."])
def test_a_file_gets_a_safe_name_and_never_replaces_another(title):
    order = Order(HandoutKind.POSITION_PICTURE, Subject(TENHOU, title=title))
    first, second = orders.keep(order, b"1"), orders.keep(order, b"2")
    assert (first.read_bytes(), second.read_bytes()) == (b"1", b"2")
    assert first.parent == folders.exports()
    assert re.fullmatch(r"position[\w-]{0,40}\.png", first.name)


def test_a_printed_draw_splits_each_hand_and_says_what_a_noten_one_lacks():
    [page] = pages(Order(HandoutKind.SETTLEMENT_SHEET, scenario_subject(scenario("ordinary-draw"), "en")))
    assert all(words in page for words in ("two-sided wait", "edge wait", "run begun", "steps from tenpai"))


def test_every_script_is_printed_and_what_no_font_has_is_a_box():
    title = "Klub Łódź · Plzeň · 流局满贯 · 서울 · Київ"
    subject = replace(scenario_subject(scenario("first-nagashi"), "en"), title=title, caption="Αθήνα 😀 听牌")
    [page] = pages(Order(HandoutKind.SETTLEMENT_SHEET, subject))
    assert title in page and "Αθήνα □ 听牌" in page


@pytest.mark.parametrize("symptom", [EOFError, BrokenPipeError])
def test_a_dead_worker_is_reported(monkeypatch, symptom):
    pipe = Mock(**{"poll.side_effect": symptom})
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: Mock(Pipe=lambda duplex: (pipe, pipe)))
    with pytest.raises(InputError, match="handout_failed"):
        next(orders.made_apart(bytes))


def test_a_quiz_carries_a_stick_over_only_with_a_honba():
    questions = quiz(bundled_ruleset("ema-2025"), 1, QuizPlan(frozenset({QuizTopic.NOTEN}), 12))

    assert {bool(question.given.honba) for question in questions if question.given.sticks} == {True}


@pytest.mark.parametrize(
    ("kind", "own", "source", "sideways"),
    [
        (MeldKind.PON, "77z", 3, [0]),
        (MeldKind.PON, "77z", 2, [1]),
        (MeldKind.PON, "77z", 1, [2]),
        (MeldKind.OPEN_KAN, "777z", 1, [3]),
        (MeldKind.ADDED_KAN, "777z", 2, [1, 2]),
    ],
)
def test_a_printed_meld_shows_who_fed_it(kind, own, source, sideways):
    meld = Meld(kind, parse_tiles(own), *parse_tiles("7z"), source)
    slots = diagram._meld(first_position(TENHOU), 0, meld)
    assert [place for place, slot in enumerate(slots) if slot.sideways] == sideways


def test_a_long_table_runs_on_under_its_headings():
    paper = Paper("letter", "")
    paper.add_grid([["Name", "Total"], *([f"Player {n}\nof two lines", "0"] for n in range(30))], 0)
    assert paper.y <= paper.bottom
    first, second = pages_of(io.BytesIO(paper.finish("")))
    assert "Name Total Player 0" in first and "Name Total Player" in second and "Player 29" in second


def test_japanese_breaks_between_sentences_where_that_costs_no_line():
    first, second = "4人目のリーチが成立すると途中流局です。", "親は連荘です。"
    paper = Paper("a4", "")
    assert paper.lines(first + second, BODY, 78) == (first, second)
    assert paper.lines(first + second, BODY, 120) == (first + second,)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_settlement_too_long_for_a_page_has_all_its_steps_on_the_second(language):
    club = options.changed(TENHOU, {"nagashi.noten_payments": "paid"})
    clean, riichi = SeatWish(clean=True), SeatWish(riichi=True)
    hand = build(Wishes(clean, clean, riichi, honba=1), club)
    subject = scenario_subject(scenario_of(hand, 0, "Long"), language)

    table, steps = pages(Order(HandoutKind.SETTLEMENT_SHEET, subject, language))

    set_language(language)
    titles = [explain(step, hand.settlement).title for step in hand.settlement.steps]
    assert all(title in steps and title not in table for title in titles)
