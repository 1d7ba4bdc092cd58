import pygame
import pytest
from pygame import FRect

from nagashi.text.catalogue import say
from nagashi.text.glossary import terms
from nagashi.text.seating import Seating
from nagashi.ui.kit import theme
from nagashi.ui.kit.blocks import Card, Line, Text, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.painter import Painter
from nagashi.ui.main.welcome_scene import WelcomeScene
from nagashi.ui.shell.app import Scene
from nagashi.ui.shell.dialogs import Message
from nagashi.ui.shell.glossary_scene import GlossaryScene, TermDialog


class Sample(Scene):
    def __init__(self, app, blocks, width=600):
        super().__init__(app)
        self.blocks, self.width, self.empty_clicks = blocks, width, []

    def draw(self, ui):
        column(ui, "all", FRect(100, 100, self.width, 300), self.blocks)
        ui.on_empty_click = lambda: self.empty_clicks.append(1)


def showing(driver, *blocks, **more):
    driver.app.push(Sample(driver.app, blocks, **more))
    driver.tick()
    return driver.scene


def links(driver):
    return [term.id for term, _ in driver.app.ui.links.places]


def click_at(driver, point):
    position = tuple(round(axis * driver.app.ui.scale) for axis in point)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
    driver.post(pygame.MOUSEBUTTONUP, pos=position, button=1)


def click_link(driver, index=0):
    click_at(driver, driver.app.ui.links.places[index][1].center)


def test_a_term_opens_its_entry_and_is_no_tab_stop(start):
    driver = start()
    scene = showing(driver, Line("Furiten"), Text("You are tenpai, and tenpai is good."))
    assert links(driver) == ["furiten", "tenpai"]
    assert not driver.controls
    click_link(driver, 1)
    assert "needs just one more tile" in driver.text()
    assert "tenpai" not in links(driver)
    assert not scene.empty_clicks
    click_link(driver, links(driver).index("yaku"))
    assert driver.scene.term.id == "yaku"
    click_at(driver, (5, 5))
    assert driver.scene is scene


@pytest.mark.parametrize("piece", [0, 1])
@pytest.mark.parametrize(
    ("language", "text", "term"),
    [("en", "It is thirteen orphans", "kokushi"), ("ja", "全国各地流し満貫", "nagashi")],
)
def test_a_term_that_wraps_opens_from_either_line(start, language, text, term, piece):
    driver = start(language=language)
    showing(driver, Text(text), width=150)
    (_, upper), (_, lower) = driver.app.ui.links.places
    assert upper.y < lower.y
    assert upper.x > lower.x == 100
    click_link(driver, piece)
    assert driver.scene.term.id == term


def test_a_card_that_is_a_control_keeps_its_click(start):
    driver, chosen = start(), []
    showing(driver, Card([Text("Tenpai")], key="card", command=lambda: chosen.append(1)))
    assert links(driver) == []
    click_at(driver, (130, 125))
    assert chosen == [1]


def test_a_term_scrolled_out_of_view_cannot_be_clicked(start):
    driver = start()
    showing(driver, Text("Tenpai" + "\n" * 13 + "furiten"))
    assert links(driver) == ["tenpai"]


def test_the_programs_name_is_not_among_the_terms_on_screen(start):
    driver = start()
    driver.app.push(WelcomeScene(driver.app))
    assert "Nagashi" in driver.text()
    assert "nagashi" not in [term.id for term in driver.app.ui.links.on_screen()]


def test_g_lists_the_terms_on_screen_first_and_arrows_turn_the_page(start):
    driver = start()
    scene = showing(driver, Text("Uma comes last."), Card([Text("Furiten")], key="card", command=print))
    driver.key(pygame.K_g)
    driver.key(pygame.K_g)
    assert driver.scene.term.id == "uma"
    driver.key(pygame.K_DOWN)
    driver.key(pygame.K_DOWN)
    assert "You cannot win by ron" in driver.text()
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is scene


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_keyboard_reaches_every_entry_from_the_menu(start, language):
    driver = start(language=language)
    driver.click("glossary")
    seen = []
    for _ in terms():
        driver.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0, unicode="")
        seen.append(driver.scene.term)
    assert seen == list(terms())


def test_finding_a_term_by_typing(start):
    driver = start()
    driver.click("glossary")
    driver.key(pygame.K_f)
    driver.type("renchan")
    assert driver.scene.term.id == "dealer_repeat"
    driver.type("zz")
    assert "No term matches" in driver.text()
    assert "renchan" not in driver.text().lower()
    driver.key(pygame.K_RETURN)
    assert "No term matches" in driver.text()


def test_an_entry_leads_to_the_whole_glossary(start):
    driver = start()
    driver.app.push(TermDialog(driver.app, terms()[-1]))
    driver.tick()
    driver.click(("choice", 0))
    assert (type(driver.scene), driver.scene.term) == (GlossaryScene, terms()[-1])


def test_a_picture_for_export_has_no_underlines(start):
    start()
    pictures = []
    for linked in (True, False):
        ui = Ui(Painter(pygame.Surface((720, 450))), theme.palette("dark"))
        ui.paragraph("Tenpai", FRect(0, 0, 300, 0), linked=linked)
        pictures.append(pygame.image.tobytes(ui.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_one_click_on_the_menu_changes_the_language(start):
    driver = start()
    driver.click(("language", "ja"))
    assert "用語集" in driver.text()
    assert "天鳳（段位戦）" in driver.text()


def test_an_open_dialog_follows_the_language(start):
    driver = start()
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, Message)
    driver.app.change_settings(language="ja")
    text = driver.text()
    assert all(words in text for words in ("終了しますか", "一手ごとに保存", "キャンセル"))


def test_an_entry_offers_the_terms_that_it_mentions(start):
    driver = start()
    driver.click("glossary", ("related", 0))
    assert "the wall runs out and nobody wins" in driver.text()


@pytest.mark.parametrize(
    ("text", "abort", "linked"),
    [
        ("One of the four winds or the three dragons.", "four_winds", False),
        ("Here four winds do not abort the hand.", "four_winds", True),
        ("Liable for big four winds or four kans.", "four_kans", False),
        ("Some rulesets add four kans.", "four_kans", False),
        ("It ends in four winds or four kans.", "four_kans", True),
    ],
)
def test_only_an_abort_links_to_the_abort(start, text, abort, linked):
    driver = start()
    showing(driver, Text(text))
    assert (abort in links(driver)) == linked


@pytest.mark.parametrize(
    ("language", "name"), [("en", "Furiten"), ("en", "Furiten Club"), ("ja", "フリテン会")]
)
def test_a_term_in_a_rulesets_name_is_no_link(start, language, name):
    driver = start(language=language)
    showing(driver, Text(say("sheet.rules", rules=name, length="")))
    assert links(driver) == []
    showing(driver, Text(name))
    assert links(driver) == ["furiten"]


def test_a_term_in_a_players_name_is_no_link(start):
    driver = start()
    scene = Sample(driver.app, [Text("Ron is tenpai, and Ann is too.")])
    scene.watched = Seating(4, None, ("Ron", "Ann", "a", ""))
    driver.app.push(scene)
    driver.tick()
    assert links(driver) == ["tenpai"]
