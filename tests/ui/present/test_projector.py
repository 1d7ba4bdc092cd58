import json
import shutil
from itertools import count

import pygame
import pytest

from nagashi.files.present.presenting import Presenting, load_presenting, presenting_path
from nagashi.training.present.slide_cursor import PressKind
from nagashi.ui.present.clicker import Blank
from nagashi.ui.present.presenter_menu import PresenterMenu
from nagashi.ui.present.presenter_scene import PresenterScene
from nagashi.ui.present.scoreboard import Scoreboard
from nagashi.ui.present.talks_scene import TalksScene
from nagashi.ui.shell.dialogs import Message
from tests.sample_talk import SAMPLE

TALK = """
title = "Quiz"

[[slide]]
title = "Welcome"
notes = "Ask who has played before."

[[slide]]
title = "Warm-up"
ask = "Which tile spoils a pond?"
choices = ["A nine", "A five", "A dragon"]
answer = "B"

[[slide]]
scenario = "first-nagashi"
title = "The payment"
question = "payment"
show = []
"""


@pytest.fixture
def displays(monkeypatch):
    sizes = [(1024, 640), (1024, 640)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: list(sizes))
    return sizes


@pytest.fixture
def give(start, nagashi_home):
    path = nagashi_home / "talks" / "quiz.toml"
    path.parent.mkdir(parents=True)
    path.write_text(TALK, "utf-8")

    def giving(button="present"):
        driver = start(reduced_motion=True)
        driver.click("talks", (button, path))
        driver.reach(PresenterScene)
        return driver

    giving.path = path
    return giving


def keys(driver, *pressed):
    for key in pressed:
        driver.key(key)


def desk_text(driver):
    driver.tick()
    return " ".join(driver.app.windows.side.ui.links.labels)


def click_desk(driver, key):
    side = driver.app.windows.side
    position = pygame.Vector2(side.ui.controls[key].rect.center) * side.ui.scale
    driver.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1, window=side.window)


def test_a_clickers_play_button_neither_ends_the_talk_nor_moves_it(give):
    driver = give()
    keys(driver, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, *[pygame.K_F5, pygame.K_ESCAPE] * 3)

    assert (driver.scene.talk.number, driver.scene.talk.cursor.press.kind) == (1, PressKind.OWN_ANSWER)
    assert "press Q" in driver.text()
    driver.key(pygame.K_q)
    assert isinstance(driver.scene, TalksScene) and "Resume" in driver.text()
    driver.key(pygame.K_F5)
    assert driver.reach(PresenterScene).talk.cursor.press.kind is PressKind.OWN_ANSWER


def test_a_talk_resumes_after_a_restart_with_its_answers_even_if_a_slide_was_added(give):
    driver = give()
    keys(driver, pygame.K_PAGEDOWN, pygame.K_1, pygame.K_2, pygame.K_2, pygame.K_PAGEDOWN)

    again = give()
    assert again.scene.delivery.revealed and again.scene._ballot().counts == [1, 2, 0]
    give.path.write_text(TALK.replace("[[slide]]", '[[slide]]\ntitle = "New"\n[[slide]]', 1), "utf-8")
    assert give().scene.talk.cursor.slide.title == "Warm-up"
    assert give("restart").scene.talk.at_start


def test_a_finished_talk_starts_afresh(give):
    driver = give()
    keys(driver, *[pygame.K_PAGEDOWN] * 6, pygame.K_q)

    assert "Resume" not in driver.text()


def test_every_press_of_a_talk_is_found_again(give):
    shutil.copy(SAMPLE, give.path)
    driver = give()
    for _ in range(8):
        driver.scene.step_on()
    cursor = driver.scene.talk.cursor
    place = driver.scene.talk.number, cursor.press, cursor.state
    driver.tick()

    talk = give().scene.talk
    assert (talk.number, talk.cursor.press, talk.cursor.state) == place


def test_a_damaged_memory_is_set_aside_and_a_newer_one_is_left_alone(give, start):
    presenting_path().write_text(json.dumps({"format": 2}), "utf-8")
    driver = start()
    driver.click("talks", ("present", give.path))
    driver.until(lambda: isinstance(driver.scene, Message))
    driver.key(pygame.K_RETURN)
    driver.reach(PresenterScene)
    driver.key(pygame.K_PAGEDOWN)
    assert json.loads(presenting_path().read_text("utf-8")) == {"format": 2}

    presenting_path().write_text('{"teams": 99}', "utf-8")
    driver = start()
    driver.click("talks", ("present", give.path))
    driver.until(lambda: isinstance(driver.scene, Message))
    driver.key(pygame.K_RETURN)
    driver.reach(PresenterScene)
    driver.key(pygame.K_PAGEDOWN)
    driver.app.home()
    assert load_presenting(presenting_path()).bookmark(give.path).slide == 1


def test_the_blank_button_works_on_azerty(give):
    driver = give()
    for scene in (Blank, PresenterScene):
        driver.post(pygame.KEYDOWN, key=pygame.K_COLON, scancode=pygame.KSCAN_PERIOD, mod=0)
        assert isinstance(driver.scene, scene)


def test_the_screensaver_is_off_only_while_presenting(give):
    driver = give()
    assert not pygame.display.get_allow_screensaver()
    driver.key(pygame.K_q)
    assert pygame.display.get_allow_screensaver()


def test_only_the_laptop_shows_the_notes_the_next_press_and_the_answer(give, displays):
    driver = give()
    assert driver.app.windows.display == 1
    assert all(words in desk_text(driver) for words in ("Ask who has played", "Slide 2: Warm-up", "0:0"))
    assert "Ask who" not in driver.text()

    driver.post(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=0, window=driver.app.windows.side.window)
    assert "B   A five ✓ The answer" in desk_text(driver) and "✓" not in driver.text()
    click_desk(driver, (("hands", 2), "more"))
    assert driver.scene._ballot().counts == [0, 0, 1]

    driver.key(pygame.K_m)
    assert "Go to a slide" in desk_text(driver) and "Go to a slide" not in driver.text()
    click_desk(driver, ("display", 0))
    assert driver.app.windows.display == 0 and give().app.windows.display == 0


@pytest.mark.parametrize("loss", ["desk", "room", "cable", "switched off", "lid shut"])
def test_the_talk_survives_losing_a_window_or_a_display(give, displays, loss):
    driver = give()
    app = driver.app
    keys(driver, pygame.K_PAGEDOWN, pygame.K_m)
    if loss == "cable":
        displays.pop()
    elif loss == "switched off":
        driver.post(pygame.WINDOWDISPLAYCHANGED, window=app.window, display_index=0)
    elif loss == "lid shut":
        driver.post(pygame.WINDOWDISPLAYCHANGED, window=app.windows.side.window, display_index=1)
    else:
        driver.post(pygame.WINDOWCLOSE, window=app.windows.side.window if loss == "desk" else app.window)
    driver.tick(2)

    assert (
        app.running
        and app.windows.side is None
        and app.windows.display == {"desk": 1, "lid shut": 1, "cable": None}.get(loss, 0)
    )
    assert isinstance(driver.scene, PresenterMenu) and "Go to a slide" in driver.text()
    if loss == "cable":
        displays.append((1024, 640))
    else:
        driver.click(("desk", True))
    driver.key(pygame.K_ESCAPE)
    assert app.windows.side and app.windows.display == 1 and driver.scene.talk.number == 1
    driver.key(pygame.K_q)
    assert app.windows.side is None and app.windows.display is None


@pytest.mark.parametrize("onto_the_slides", [True, False])
def test_the_buttons_return_when_the_notes_are_pushed_onto_the_rooms_display(give, displays, onto_the_slides):
    driver = give()
    app, notes = driver.app, driver.app.windows.side.window
    x, y = app.window.position
    notes.position = x + app.window.size[0] + (-100 if onto_the_slides else 100), y
    driver.post(pygame.WINDOWMOVED, window=notes)
    driver.tick(2)

    assert (app.windows.side is None, "next" in driver.controls) == (onto_the_slides, onto_the_slides)


def test_the_desk_stays_while_a_moved_window_is_reported_on_both_displays(give, displays):
    driver = give()
    click_desk(driver, "swap")
    for display in (0, 1, 0):
        driver.post(pygame.WINDOWDISPLAYCHANGED, window=driver.app.window, display_index=display)
    driver.tick(2)

    assert driver.app.windows.side and driver.app.windows.display == 0


def test_teams_score_once_for_each_right_answer_and_never_before_it_is_revealed(give):
    driver = give()
    driver.click("menu", ("teams", 3))
    keys(driver, pygame.K_ESCAPE, pygame.K_PAGEDOWN, pygame.K_2, pygame.K_3, pygame.K_0, pygame.K_1)
    driver.click(("vote", 1))
    delivery = driver.scene.delivery
    assert delivery.scores == [0, 0, 0]

    keys(driver, pygame.K_PAGEDOWN, pygame.K_PAGEUP)
    assert delivery.scores == [0, 0, 0]
    keys(driver, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert delivery.scores == [1, 0, 1]
    keys(driver, pygame.K_1 + delivery.poll.right, *[pygame.K_PAGEDOWN] * 4)

    assert isinstance(driver.scene, Scoreboard)
    assert "Team 1 2 pts Team 3 1 pt Team 2 0 pts" in driver.text()
    keys(driver, pygame.K_q)
    assert isinstance(driver.scene, TalksScene)


def test_a_talk_that_is_cancelled_while_it_is_rehearsed_leaves_no_bookmark(start, give, monkeypatch):
    rehearsed = []
    monkeypatch.setattr(PresenterScene, "rehearsal", lambda scene: (rehearsed.append(scene) for _ in count()))
    driver = start()
    driver.click("talks", ("present", give.path))
    driver.until(lambda: rehearsed)
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, TalksScene)
    assert rehearsed[0].projector.memory == Presenting()
