import pygame
import pytest

from nagashi.engine.events import Move
from nagashi.engine.hand import PlayedHand
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.present import talks
from nagashi.files.scenarios import scenario_file
from nagashi.training.present.slide_cursor import PressKind
from nagashi.ui.play.table_scene import TableScene
from nagashi.ui.present.presenter_scene import PresenterScene, present_hand, present_scenario, present_talk
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.present.what_if_scene import WhatIfScene
from nagashi.ui.table.placement import Zone
from tests.sample_talk import SAMPLE
from tests.tables import parse_scenario

EAST, SOUTH, WEST, NORTH = range(4)
RUNNING_ORDER = [
    "An ordinary draw",
    "Who is tenpai?",
    "East and West are tenpai",
    "The last three discards",
    "clean to the end: 18 discards",
    "That is a simple",
    "West calls pon on the red dragon",
    "4,000 + 2,000 + 2,000 = 8,000",
    "The noten payments are not made",
    "East deals again",
    "East is noten.",
    "The deal passes to South",
    "+8,000",
    "−1,500",
    "+9,300",  # a mangan, one honba and one stick
    "Clean, but no nagashi",
    "Yes: South",
    "West called chi",
    "= 12,000",
    "The deal passes to South",
]


@pytest.fixture
def present(start):
    def presenting(slide=0, **settings):
        driver = start(reduced_motion=True, **settings)
        driver.click("talks")
        present_talk(driver.app, talks.load_talk(SAMPLE), slide)
        driver.reach(PresenterScene)
        return driver

    return presenting


def press(driver, *keys):
    """Returns what is on the screen once the tiles have come to rest."""
    for key in keys:
        driver.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    while isinstance(driver.scene, PresenterScene) and not driver.scene.table.playback.caught_up:
        driver.scene.update(5)
    driver.scene.update(5)
    return driver.text()


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def face_up(driver):
    tiles = driver.scene.table.draw(driver.app.ui, driver.app.ui.bounds)
    return {placed.seat for placed in tiles if placed.zone is Zone.HAND and placed.face}


NOTEN_RIICHI = """
rules = { base = "tenhou", penalty = { chombo = "reverse_mangan" } }
south = { clean = true, riichi_at = 12, tenpai = false }
"""


def test_the_words_on_a_lamp_agree_with_the_table_however_it_is_turned(start):
    driver = start(reduced_motion=True)
    script = parse_scenario(NOTEN_RIICHI, "A foul").script
    foul = next(node for node, action in enumerate(script.actions) if action.move is Move.NOTEN_RIICHI)
    present_hand(driver.app, script.upto(foul + 1), SOUTH)
    table = driver.reach(PresenterScene).table
    assert not table.live.now.lamps[SOUTH].alive and "South’s nagashi is over" in press(driver)

    said = press(driver, pygame.K_v)
    assert table.live.now.lamps[SOUTH].alive and "South’s pond is still clean" in said


def test_a_talk_runs_on_page_down_alone_and_back_on_page_up(present, nagashi_home):
    driver = present()
    before, screens = stored(nagashi_home), [driver.text()]

    while not driver.scene.talk.at_end:
        screens.append(press(driver, pygame.K_PAGEDOWN))

    assert len(screens) == 49
    assert press(driver, pygame.K_PAGEDOWN) == screens[-1]  # one press too many does not drop the talk
    at = 0
    for words in RUNNING_ORDER:
        at = next(n for n in range(at, len(screens)) if words in screens[n])
    assert [press(driver, pygame.K_PAGEUP) for _ in screens[1:]] == screens[-2::-1]
    assert driver.scene.talk.at_start
    assert stored(nagashi_home) == before


def test_a_talk_can_be_given_in_japanese(present):
    driver = present(language="ja")
    screens = [driver.text()]

    while not driver.scene.talk.at_end:
        driver.scene.step_on()
        screens.append(driver.text())

    assert "ふつうの流局" in screens[0] and "クイズ 第4問" in screens[-1]
    assert not any(english in screen for screen in screens for english in ("South", "Tenhou"))


def test_a_question_holds_its_answer_however_long_the_room_takes(present):
    driver = present(8)
    for _ in range(5):
        driver.tick(60)

    assert (
        "Yes: South" not in driver.text()
        and "✓" not in driver.text()
        and "Nagashi alive" not in driver.text()
    )
    assert "Yes: South" in press(driver, pygame.K_SPACE)
    assert "✓" not in press(driver, pygame.K_LEFT)


@pytest.mark.parametrize("key", [pygame.K_b, pygame.K_PERIOD])
def test_blanking_shows_nothing_and_keeps_the_place(present, key):
    driver = present(1)
    shown = driver.text()

    assert press(driver, key) == ""
    assert pygame.transform.average_color(driver.app.ui.surface)[:3] == (0, 0, 0)
    assert press(driver, pygame.K_PAGEDOWN) == shown


@pytest.mark.parametrize("way", ["q", "menu", "home", "drop"])
def test_the_users_look_returns_however_the_presenter_is_left(present, nagashi_home, way):
    driver = present(1, tile_labels=False)
    app, before = driver.app, stored(nagashi_home)
    look = app.profile.settings
    assert (look.theme, look.fullscreen, look.tile_labels, look.text_size) == ("light", True, True, "largest")
    press(driver, pygame.K_F11, pygame.K_d, pygame.K_d)
    assert stored(nagashi_home) == before

    if way == "q":
        driver.key(pygame.K_q)
    elif way == "menu":
        driver.click("menu", ("choice", 0))
    elif way == "home":
        app.home()
    else:
        driver.drop(paths.bundled("rules", "ema-2016.toml"))
    driver.tick()
    app.change_settings(sound=False)

    look = app.profile.settings
    assert (look.theme, look.fullscreen, look.tile_labels, look.text_size) == ("dark", False, False, "normal")
    assert b'"sound": false' in (nagashi_home / "settings.json").read_bytes()
    assert b'"light"' not in (nagashi_home / "settings.json").read_bytes()
    assert not any(isinstance(scene, PresenterScene) for scene in app.scenes)


def test_hands_are_shown_or_hidden_from_any_seat(present):
    driver = present(1)
    seen = [face_up(driver)]
    for control in ("turn", "hands", "hands"):
        driver.click("more", control)
        seen.append(face_up(driver))

    assert seen == [{SOUTH}, {WEST}, {EAST, SOUTH, WEST, NORTH}, set()]


def test_a_click_or_a_key_enlarges_and_never_shows_a_hidden_hand(present):
    driver = present(1)

    driver.click(("enlarge", SOUTH, True, 1))
    assert "South’s pond East wind" in driver.text()
    assert "Green dragon" in press(driver, pygame.K_RIGHT)
    headings = [press(driver, pygame.K_z).partition(" ")[0] for _ in range(4)]

    assert headings == ["West’s", "North’s", "East’s", "South’s"]
    press(driver, pygame.K_z)
    assert driver.scene.room.lens is None and driver.scene.talk.cursor.press.kind is PressKind.OPENING


def test_the_teacher_plays_another_seat_and_the_hand_goes_on_from_there(present):
    driver = present(1)
    press(driver, pygame.K_v, pygame.K_s, pygame.K_PAGEDOWN)

    driver.click(Move.PON)
    assert "South’s nagashi is over" in press(driver)
    press(driver, pygame.K_LEFT, pygame.K_RETURN)
    cursor = driver.scene.talk.cursor
    assert len(cursor.state.players[WEST].pond) == 16
    while not cursor.at_end:
        driver.scene.step_on()

    assert cursor.hand.settlement.achievers == ()
    assert "Nagashi alive · 15" in press(driver, pygame.K_HOME)


def test_what_if_inside_the_presenter_returns_to_the_same_place(present, nagashi_home):
    driver = present(4)
    shown, before = press(driver, pygame.K_PAGEDOWN), stored(nagashi_home)
    press(driver, pygame.K_i, pygame.K_1)
    driver.until(lambda: not driver.scene.animating)
    assert "South, as East is noten" in driver.text()

    for control, words in (("watch", "North is tenpai"), ("compare", "EMA 2016")):
        driver.click(control)
        driver.reach(PresenterScene)
        assert words in driver.text()
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.scene, WhatIfScene) and driver.app.profile.settings.theme == "light"

    assert press(driver, pygame.K_ESCAPE) == shown
    driver.key(pygame.K_q)
    assert isinstance(driver.scene, TalksScene) and stored(nagashi_home) == before


def test_presenting_the_game_in_progress_leaves_it_alone(start, nagashi_home):
    driver = start(file=next(path for path in saves.example_games() if "three" in path.stem))
    driver.reach(TableScene)
    driver.await_decision()
    driver.scene.store_unsaved()
    table, game, before = driver.scene, driver.scene.session.game, stored(nagashi_home)

    present_hand(driver.app, PlayedHand.of(game.record, game.cursor), game.seat)
    scene = driver.reach(PresenterScene)
    assert scene.talk.cursor.state == table.session.state
    while not scene.talk.at_end:
        scene.step_on()
    assert scene.talk.cursor.state.result and "Riichi sticks" in driver.text()
    driver.click("next")

    assert isinstance(driver.scene, TableScene) and table.session.game is game
    assert stored(nagashi_home) == before


def test_a_win_is_explained_to_the_room_with_its_yaku(start):
    driver = start(reduced_motion=True)
    path = next(path for path in scenario_file.bundled_scenarios() if path.stem.endswith("last-tile-ron"))
    present_scenario(driver.app, scenario_file.load_scenario(path))
    scene, screens = driver.reach(PresenterScene), []

    while not scene.talk.at_end:
        screens.append(press(driver, pygame.K_DOWN))

    assert all(
        words in " ".join(screens) for words in ("West calls ron", "1 han", "A win comes before nagashi")
    )


def given(start, path, slide, rules):
    driver = start(reduced_motion=True, ruleset=rules)
    present_talk(driver.app, talks.load_talk(path), slide)
    driver.reach(PresenterScene)
    return driver


@pytest.mark.parametrize(("rules", "flagged"), [("tenhou-sanma", True), ("tenhou", False)])
def test_a_comparison_without_the_chosen_rules_says_so(start, rules, flagged):
    driver = given(start, talks.ready_talks()[0], 7, rules)

    assert ("Not shown under Tenhou" in press(driver, pygame.K_END)) is flagged
    assert driver.scene.talk.cursor.press.kind is PressKind.COMPARISON


def test_the_answer_on_payments_says_why_a_dead_hand_pays(start):
    driver = given(start, talks.ready_talks()[2], 5, "ema-2025")

    assert "South had a dead hand. It counts as noten" in press(driver, pygame.K_END)


def test_a_room_without_nagashi_is_not_told_of_ponds_at_an_ordinary_draw(start):
    driver = given(start, talks.ready_talks()[1], 4, "ema-2025")

    assert "Noten players pay 3,000" in press(driver, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)


def test_the_clubs_own_rule_does_not_stand_over_a_borrowed_question(start):
    shown = given(start, talks.ready_talks()[0], 9, "wrc-2025").text()

    assert "Is anyone paid" in shown and "Borrowed: Tenhou" in shown and "There is no nagashi" not in shown


def test_an_answer_that_rests_on_an_assumption_says_so(start):
    shown = press(given(start, talks.ready_talks()[2], 6, "wrc-2025"), pygame.K_END)

    assert "already held four times" in shown and "assum" in shown
