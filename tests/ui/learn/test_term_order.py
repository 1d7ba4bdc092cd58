"""A beginner who takes the course in order meets no term of art before it is taught, anywhere on screen."""

import re

import pytest

from nagashi.files.learn.lessons import bundled_lessons
from nagashi.text.catalogue import has, language, say
from nagashi.text.glossary import mentions, terms
from nagashi.text.lessons import title_of
from nagashi.training.learn.drills import Drill
from nagashi.training.learn.questions import ON_SEATS
from nagashi.ui.learn.beats import Acting, Questioning, Watching
from nagashi.ui.learn.course_scene import open_lesson
from nagashi.ui.learn.drill_scene import DrillScene
from nagashi.ui.learn.learner import learner_of
from nagashi.ui.learn.lesson_scene import LessonScene
from nagashi.ui.learn.tutor import BorrowRules
from nagashi.ui.main.welcome_scene import WelcomeScene
from tests.learner import move, press, right_answer, wrong_answer
from tests.ui.learn.test_course import QUICK, arrive

# The glossary's terms, by the cue that explains them. Any other term must not be used at all.
TAUGHT_AT = {
    "the-tiles.circles": "suit",
    "the-tiles.honours": "honour wind dragon",
    "the-tiles.red": "red_five",
    "sets-and-a-pair.groups": "set run triplet pair",
    "sets-and-a-pair.triplet": "complete_hand",
    "sets-and-a-pair.loose": "partial_set loose_tile",
    "sets-and-a-pair.special": "chiitoitsu kokushi",
    "a-turn.table": "wall dealer non_dealer turn haitei",
    "a-turn.first": "discard",
    "a-turn.second": "pond",
    "a-turn.end": "hand round exhaustive_draw win",
    "waits.ready": "tenpai",
    "waits.gaps": "wait two_sided_wait closed_wait edge_wait",
    "waits.pairs": "pair_wait two_pair_wait",
    "calls.pon": "call pon",
    "calls.discard": "meld concealed",
    "calls.kan": "kan replacement_tile",
    "calls.three": "north_extraction",
    "calls.chi": "chi",
    "needing-a-yaku.yaku": "yaku value_tile",
    "needing-a-yaku.ron": "ron",
    "needing-a-yaku.simples": "simple tanyao",
    "needing-a-yaku.tsumo": "tsumo menzen_tsumo",
    "riichi.declare": "riichi",
    "riichi.locked": "riichi_stick point_sticks",
    "furiten.find": "furiten",
    "dora.indicator": "han dora",
    "dora.more": "ura_dora",
    "safe-tiles.threat": "deal_in",
    "safe-tiles.find": "safe_tile",
    "safe-tiles.fold": "fold",
    "first-win.won": "pinfu",
    "first-win.paid": "fu base_value mangan yakuman honba",
    "terminals-and-honours.find": "terminal terminal_or_honour",
    "terminals-and-honours.discard": "clean_pond nagashi",
    "terminals-and-honours.lamp": "lamp",
    "tenpai.ready": "noten",
    "tenpai.pays": "noten_payments",
    "next-hand.dealer": "dealer_repeat",
    "next-hand.end": "hanchan last_hand extra_round target_score",
    "one-call.ends": "abortive_draw",
    "last-tile.paid": "houtei",
    "nine-terminals.count": "nine_terminals",
    "four-winds.match": "four_winds",
    "four-riichi.fourth": "four_riichi",
    "four-kans.kan": "four_kans",
    "triple-ron.ends": "triple_ron",
    "penalties.riichi": "chombo noten_riichi uma",
    "penalties.dead": "dead_hand",
    "penalties.cost": "false_win",
    "everyday-yaku.known": "yakuhai_haku yakuhai_hatsu yakuhai_chun yakuhai_seat yakuhai_round",
    "everyday-yaku.runs": "iipeikou",
    "everyday-yaku.longer": "ittsu",
    "everyday-yaku.colours": "sanshoku_doujun",
    "everyday-yaku.alike": "toitoi",
    "everyday-yaku.flush": "honitsu chinitsu",
    "limits.limits": "limit limit_hands",
}
# Plain words, and the terms of a settlement step that says in the same breath what they mean.
SELF_EXPLAINED = {"three_players", "kiriage", "tsumo_loss"}
# Named in English by words that a beginner has met by then.
PLAIN_NAMES = {"nine_terminals", "four_winds", "four_riichi", "four_kans", "triple_ron"}
# The glossary links these words only in set phrases, but a beginner stumbles on any use.
PLAIN_WORDS = {"discard": r"discard", "wait": r"\bwaits?\b", "call": r"\bcalls?\b", "abortive_draw": "abort"}
_DRAWING = re.compile("ツモ[りる]")  # the verb, which comes with the first turn, and not the win


def written(driver):
    """Everything on the screen, without the cost of painting it."""
    ui, found = driver.app.ui, []
    text, button = ui.text, ui.button
    ui.text = lambda words, *rest, **more: (found.append(words), text(words, *rest, **more))[1]
    ui.button = lambda *args, **more: (found.append(args[2]), button(*args, **more))[1]
    ui.part = lambda name, draw, *facts: draw(ui, *facts)
    driver.app._declare()
    del ui.text, ui.button, ui.part
    return (" " if language() == "en" else "").join(found)


def screens(driver):
    """Stops at each screen of the open lesson, with wrong answers and every step of a settlement."""
    erred = None
    while isinstance(driver.scene, LessonScene) and (beat := arrive(driver)):
        yield beat.cue
        if isinstance(beat, Acting):
            if erred is not beat and (wrong := move(beat, driver.app.ui.bounds, right=False)):
                erred = beat
                press(driver, *wrong)
                yield beat.cue
                press(driver, "main")
            press(driver, *move(beat, driver.app.ui.bounds, right=True))
            continue
        if isinstance(beat, Questioning):
            press(driver, *wrong_answer(beat.asking))
            yield beat.cue
            options = beat.asking.question.options
            if beat.asking.question.ask not in ON_SEATS and len(options) <= 4:
                for index in (n for n, option in enumerate(options) if not option.right):
                    if index not in beat.asking.attempt.chosen:
                        press(driver, ("option", index))
                        yield beat.cue
            press(driver, *right_answer(beat.asking))
            yield beat.cue
        if isinstance(beat, Watching):
            for index in range(len(beat.show.steps)):
                beat.show.timeline.seek(index)
                yield beat.cue
        press(driver, "main")


def used(text):
    plain = {term for term, pattern in PLAIN_WORDS.items() if re.search(pattern, text, re.IGNORECASE)}
    found = plain | {mention.term.id for mention in mentions(_DRAWING.sub("", text))}
    # A yaku that stands beside its meaning explains itself.
    defined = {term for term in found if has(key := f"yaku_meaning.{term}") and say(key) in text}
    return found - defined - SELF_EXPLAINED


def without_titles(text, lesson, cue):
    """A title only names what is about to be taught. A conclusion has the next one's, and the parts'."""
    course = bundled_lessons()
    for titled in course[course.index(lesson) :][: 1 if cue else 2]:
        text = text.replace(title_of(titled), " ", 1)
    return text if cue else text.replace(say("part.draw"), " ")


def known_by(lesson, cue=None):
    """At this cue or, without one, at the lesson's end."""
    course = bundled_lessons()
    cues = [(one, each) for one in course[: course.index(lesson) + 1] for h in one.hands for each in h.cues]
    last = len(cues) if cue is None else max(n for n, (_, each) in enumerate(cues) if each is cue) + 1
    return {term for one, each in cues[:last] for term in TAUGHT_AT.get(f"{one.id}.{each.name}", "").split()}


def test_the_ledger_names_real_terms_and_cues():
    assert known_by(bundled_lessons()[-1]) == set(" ".join(TAUGHT_AT.values()).split())
    assert known_by(bundled_lessons()[-1]) <= {term.id for term in terms()}


@pytest.mark.parametrize(("code", "ruleset"), [("en", "tenhou"), ("ja", "mahjong-soul")])
def test_no_term_is_met_before_it_is_taught(start, code, ruleset):
    driver = start(size=(1280, 720), language=code, ruleset=ruleset, beginner=True, **QUICK)
    early = {}

    def read(lesson, cue=None):
        for term in used(without_titles(written(driver), lesson, cue)) - known_by(lesson, cue):
            early.setdefault(term, f"{lesson.id}.{cue.name if cue else 'point'}")

    for lesson in bundled_lessons():
        driver.app.home()
        open_lesson(driver.app, lesson.id)
        if isinstance(driver.scene, BorrowRules):
            press(driver, ("choice", 1))
        for cue in screens(driver):
            read(lesson, cue)
        read(lesson)

    assert early == {}


@pytest.mark.parametrize("code", ["en", "ja"])
def test_a_title_is_plain_but_for_a_term_in_brackets(start, code):
    start(language=code)
    known, early = {"nagashi"}, {}
    for lesson in bundled_lessons():
        if terms_used := used(re.sub("[(（].*", "", title_of(lesson))) - known - PLAIN_NAMES:
            early[lesson.id] = terms_used
        known |= known_by(lesson)

    assert early == {}


def test_the_welcome_has_no_term_but_the_names_of_the_game(start):
    driver = start(welcomed=False)

    assert isinstance(driver.scene, WelcomeScene)
    assert used(written(driver)) <= {"nagashi", "riichi", "turn"}


def test_the_parts_of_the_table_appear_as_they_are_explained(start):
    driver, seen = start(**QUICK), []
    for lesson in ("the-tiles", "waits", "furiten", "safe-tiles", "tenpai"):
        driver.app.home()
        open_lesson(driver.app, lesson)
        arrive(driver)
        seen.append([label in written(driver) for label in ("Dealer", "stick", "Dora indicator", "honba")])

    assert seen == [[True] * count + [False] * (4 - count) for count in range(5)]


@pytest.mark.parametrize("drill", Drill)
def test_a_beginner_is_led_from_an_untaught_drill_to_the_next_lesson(start, drill):
    driver = start(beginner=True, **QUICK)
    open_lesson(driver.app, drill.id)
    assert "Your next lesson is “The tiles”" in driver.text()

    press(driver, ("choice", 2))
    assert driver.scene.lesson.id == "the-tiles"


def test_a_drill_opens_once_it_is_taught_or_when_the_beginner_insists(start):
    driver = start(beginner=True, **QUICK)
    learner_of(driver.app).finished("waits")
    open_lesson(driver.app, Drill.WAITS.id)
    assert isinstance(driver.scene, DrillScene)

    open_lesson(driver.app, Drill.FURITEN.id)
    assert "These questions need the lesson “A blocked win (furiten)”" in driver.text()
    press(driver, ("choice", 1))
    assert driver.scene.drill is Drill.FURITEN
