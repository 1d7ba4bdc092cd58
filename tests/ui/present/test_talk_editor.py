import pygame

from nagashi.engine import options
from nagashi.files.base.moves import parse_action
from nagashi.files.present import talks
from nagashi.files.scenarios import scenario_file
from nagashi.text.lessons import rule_blanks
from nagashi.text.present import blank_meanings, planned_move
from nagashi.training.present.talk import Part, SlideQuestion, SlideSubject, SubjectKind
from nagashi.training.scenarios.builder.flips import SetTenpai
from nagashi.training.scenarios.builder.wishes import Wind
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.ui.present.talk_editor_scene import TalkEditor
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.present.what_if_scene import WhatIfScene
from tests.sample_talk import SAMPLE
from tests.tables import ruleset

TYPED = '流し <b>A & "B"</b> {x}'


def add(driver, number):
    driver.click("add")
    driver.until(lambda: not driver.scene.animating)
    driver.click(scenario_file.bundled_scenarios()[number])
    driver.reach(TalkEditor)


def retype(driver, entry, text):
    driver.click(entry)
    driver.key(pygame.K_a, pygame.KMOD_LCTRL)
    driver.type(text)


def saved():
    (path,) = talks.user_talks()
    return talks.load_talk(path)


def editing(start):
    driver = start(reduced_motion=True)
    driver.drop(SAMPLE)
    driver.reach(TalksScene)
    driver.click(("edit", *talks.user_talks()))
    driver.reach(TalkEditor)
    return driver


def test_a_teacher_orders_and_captions_scenarios_and_the_words_appear_as_typed(start):
    driver = start(reduced_motion=True)
    driver.click("talks", "new")
    assert talks.user_talks() == []
    add(driver, 0)
    add(driver, 2)
    retype(driver, "caption", TYPED)
    retype(driver, "talk_title", TYPED)
    driver.click("up", ("question", SlideQuestion.DEALER), ("show", Part.SETTLEMENT))

    talk = saved()
    assert [slide.title["en"] for slide in talk.slides] == ["A first nagashi", "An ordinary draw"]
    assert (talk.title, talk.slides[0].caption["en"], talk.slides[0].question) == (TYPED, TYPED, "dealer")
    driver.click("present")
    driver.reach(PresenterScene)
    assert TYPED in driver.text() and "Who deals next?" in driver.text()
    driver.key(pygame.K_q)
    driver.key(pygame.K_ESCAPE)
    assert TYPED in driver.text()


def test_a_talk_is_edited_undone_and_deleted(start, nagashi_home):
    driver, ready = editing(start), talks.load_talk(SAMPLE)

    driver.click(("slide", 1), "what_if")
    driver.reach(WhatIfScene)
    driver.click("dealer", "close", "add_rules", "ema-2016")
    assert saved().slides[1].what_if == (SetTenpai(Wind.EAST, False),)
    assert [rules.id for rules in saved().slides[1].compare] == ["ema-2016"]
    driver.click("remove")
    assert len(saved().slides) == 11
    driver.click("undo", "undo", "undo")
    assert saved().slides == ready.slides

    (path,) = talks.user_talks()
    driver.click("back", ("delete", path), ("choice", 0))
    assert talks.user_talks() == [] and (nagashi_home / "talks" / "deleted" / path.name).exists()


def test_a_slides_picture_is_painted_again_for_its_table_but_not_for_its_words(start):
    driver = editing(start)
    driver.until(lambda: not driver.scene.animating)

    retype(driver, "caption", "Other words")
    assert not driver.scene.animating
    driver.controls["seat", Wind.WEST].command()
    driver.text()

    assert driver.scene.animating
    driver.until(lambda: not driver.scene.animating)


def test_a_talk_that_cannot_be_saved_is_not_dropped_silently(start):
    driver = editing(start)
    (path,) = talks.user_talks()
    (obstacle := path.with_name("replaced")).write_text("", "utf-8")

    driver.click("down", "back")

    assert "The talk is not saved" in driver.text()
    obstacle.unlink()
    driver.click(("choice", 1), "back")
    assert isinstance(driver.scene, TalksScene) and saved().slides[1].title["en"] == "An ordinary draw"


def test_a_talk_from_elsewhere_is_one_press_from_presenting_beside_a_damaged_one(start, nagashi_home):
    given = nagashi_home / "given.toml"
    given.write_text('title = "Guest"\n[[slide]]\nscenario = "four-winds"\n', "utf-8")
    (nagashi_home / "talks").mkdir()
    (nagashi_home / "talks" / "damaged.toml").write_text("[[slide", "utf-8")
    driver = start()

    driver.drop(given)
    driver.reach(TalksScene)
    assert "not valid TOML" in driver.text()
    driver.key(pygame.K_RETURN)

    assert driver.reach(PresenterScene).talk.cursor.slide.title["en"] == "Four winds"


def test_the_editor_makes_text_slides_questions_notes_and_subjects(start):
    driver = start(reduced_motion=True)
    driver.click("talks", "new", "add_text")
    typed = {"points0": "Under {rules}", "notes": "Slowly", "ask": "Why?", "choices0": "So", "choices1": "No"}
    for entry, text in typed.items():
        retype(driver, entry, text)
    driver.click(("answer", 1))
    add(driver, 0)
    driver.click(("subject", SubjectKind.HAND), ("whose", Wind.WEST), ("needs", "nagashi"))

    talk = saved()
    text, table = talk.slides
    assert (text.points, text.notes, text.choices, text.answer) == (
        ("Under {rules}",),
        "Slowly",
        ("So", "No"),
        1,
    )
    assert talk.chosen_rules and table.needs and table.subject == SlideSubject(Wind.WEST, SubjectKind.HAND)
    driver.click(("slide", 0), "present")
    driver.reach(PresenterScene)
    assert "Under Tenhou" in driver.text() and "Slowly" not in driver.text()


def test_the_editor_names_the_rules_that_the_room_will_see_and_flips_under_them(start):
    driver = start(reduced_motion=True, ruleset="ema-2025")
    driver.click("talks", "new")
    add(driver, 2)
    driver.until(lambda: "Borrowed: Tenhou" in driver.text())
    assert "Write your own" in driver.text()

    retype(driver, "title", "A clean pond")
    retype(driver, "caption", "What is paid?")
    driver.until(lambda: "Borrowed" not in driver.text())
    assert "A first nagashi · EMA 2025" in driver.text()
    driver.click("what_if")

    assert driver.reach(WhatIfScene).hand.script.rules.id == "ema-2025"


def conditional(start, nagashi_home, caption):
    (path := nagashi_home / "talks" / "own.toml").parent.mkdir()
    path.write_text(f'chosen_rules = true\n[[slide]]\ntitle = "Hi"\ncaption = "{caption}"', "utf-8")
    driver = start(reduced_motion=True)
    driver.click("talks", ("edit", path))
    driver.reach(TalkEditor)
    return driver


def test_a_conditional_passage_is_edited_under_its_condition_in_words(start, nagashi_home):
    none, some = "{if nagashi.played = false}", "{if nagashi.played = true}"
    driver = conditional(start, nagashi_home, f"Welcome.{none} None.{some} It is in {{rules}}.")
    assert "{if" not in driver.text() and "Only if Nagashi is “Not played”" in driver.text()
    assert "this reads: Welcome. It is in Tenhou ranked." in driver.text()

    retype(driver, ("caption", 1), " No luck.")
    assert saved().slides[0].caption == f"Welcome.{none} No luck.{some} It is in {{rules}}."
    driver.click(("caption", 3, "always"))
    assert saved().slides[0].caption == f"Welcome.{none} No luck.{{end}} It is in {{rules}}."


def test_each_blank_is_explained_where_it_is_typed(start, nagashi_home):
    driver = conditional(start, nagashi_home, "{if nagashi.played = false}{rules}: {nagashi.value} {smile}")
    assert "{rules} stands for the name of the rules." in driver.text()
    assert "{nagashi.value} stands for what the rules say on “Value” (Nagashi)." in driver.text()
    assert "{smile} stands" not in driver.text()

    driver.click("chosen_rules")
    assert "{rules} and {nagashi.value} will show as typed." in driver.text()


def test_every_blank_that_a_talk_fills_has_a_meaning():
    for name in (*rule_blanks(ruleset()), "noten_total", *options.KEYS):
        assert len(blank_meanings(f"{{{name}}}", filled=True)) == 1, name


def test_a_slides_other_moves_are_told_in_words():
    moves = ("1 discard 5p", "2 pon 77z", "0 chi 23m", "3 pass", "3 dead_hand")
    assert [planned_move(parse_action(move)) for move in moves] == [
        "South discards the 5 of circles",
        "West: Pon (red dragon)",
        "East: Chi (2 of characters and 3 of characters)",
        "North: Pass",
        "North: Dead hand",
    ]


def test_a_faulty_condition_is_named_and_can_be_mended(start, nagashi_home):
    driver = conditional(start, nagashi_home, "{if nagashi.played = maybe}Hello")
    assert "maybe" in driver.text()
    retype(driver, "caption", "Hello")
    assert saved().slides[0].caption == "Hello" and "maybe" not in driver.text()


def test_new_talks_can_be_told_apart(start):
    driver = start(reduced_motion=True)
    driver.click("talks", *("new", "add_text", "back") * 2)
    first, second = sorted(talks.outline(path).title for path in talks.user_talks())
    assert first.startswith("Club night, 2") and second == f"{first} (2)"


def test_a_copy_renamed_in_japanese_has_that_name_in_english_too(start):
    driver = start(language="ja")
    driver.click("talks")
    driver.click(("copy", talks.ready_talks()[0]))
    driver.reach(TalkEditor)
    driver.click("talk_title")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("木曜会")
    assert [talks.load_talk(path).title for path in talks.user_talks()] == ["木曜会"]
