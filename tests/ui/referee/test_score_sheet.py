"""Keeping a table's score, through posted events."""

import io

import pygame
import pytest

from nagashi.errors import InputError
from nagashi.files.base import folders, paths
from nagashi.files.referee import evenings
from nagashi.text.score_sheet import hand_cells
from nagashi.training.referee.payments import exchange_for, payments_of
from nagashi.ui.referee.facts_form import OUTCOMES
from nagashi.ui.referee.printing import evening_pdf
from nagashi.ui.referee.sheet_scene import SheetScene
from tests.printed import pages_of

RON = (("winner", 1), ("discarder", 2), ("han", 1, 3), ("fu", 1, 40), "record")


@pytest.fixture
def table(start):
    driver = start()
    driver.click("referee", "new_table")
    for seat, name in enumerate(("Aiko", "Ben", "Chie", "Dev")):
        driver.click(("name", seat))
        driver.type(name)
    driver.click(("choice", 1))
    return driver


def stored():
    (path,) = evenings.evening_files()
    return evenings.load_evening(path)


def test_a_win_with_riichi_takes_six_taps_and_is_on_disk_at_once(table):
    table.click(("riichi", 1), *RON)
    assert stored().tables[0].tally.scores == (25_000, 30_200, 19_800, 25_000)
    assert "Chie → Ben 5,200 5,000×1 100×2" in table.text()


def test_a_payment_includes_its_honba_and_comes_with_change(table):
    table.click(("kind", "exhaustive"), "record", ("winner", 2), ("discarder", 0), ("han", 2, 4), "record")
    settlement = table.scene.sheet.tally.lines[1].settlement
    assert payments_of(settlement.steps) == [(0, 2, 7700 + 300)]
    assert exchange_for(*payments_of(settlement.steps), (25_000,) * 4) == ((10_000,), (1000, 1000))


def test_a_correction_says_what_follows_before_it_is_saved_and_can_be_undone(table):
    table.click(*RON, *RON, ("hand", 0), (("way", 1), "yakuman"))
    assert "The game now ends with hand 1. Hand 2 is kept, but not counted." in table.text()
    table.click("record")
    assert len(stored().tables[0].hands) == 2 and "Kept, but not counted" in table.text()
    table.key(pygame.K_z, pygame.KMOD_CTRL)
    assert stored().tables[0].tally.scores == (25_000, 37_900, 12_100, 25_000)


@pytest.mark.parametrize(
    ("taps", "scores"),
    [
        ((("winner", 1), ("winner", 3)), (25_000, 25_000, 19_800, 30_200)),
        ((("winner", 3), ("winner", 1)), (25_000, 25_000, 19_800, 30_200)),
        ((("winner", 2), ("discarder", 1)), (25_000, 19_800, 30_200, 25_000)),
        ((("discarder", 1), ("winner", 2)), (25_000, 19_800, 30_200, 25_000)),
        ((("winner", 3), ("han", 3, 1), ("winner", 1)), (25_000, 25_000, 24_000, 26_000)),
    ],
)
def test_the_wrong_winner_is_put_right_without_counting_the_hand_again(table, taps, scores):
    table.click(*RON, ("hand", 0), *taps, "record")
    assert stored().tables[0].tally.scores == scores


@pytest.mark.parametrize("taps", [[("han", 1, 2)], ["insert", ("winner", 0)]])
def test_quitting_asks_before_it_drops_a_correction(table, taps):
    table.click(*RON, ("hand", 0), *taps)
    table.app.quit()
    table.tick()
    assert table.app.running and "correction to hand 1" in table.text()


@pytest.mark.parametrize("taps", [[("hand", 0)], [("hand", 0), ("han", 1, 2), "record"], [("riichi", 0)]])
def test_quitting_does_not_ask_when_all_is_stored(table, taps):
    table.click(*RON, *taps)
    table.app.quit()
    assert not table.app.running


@pytest.mark.parametrize("way_out", ["back", ("hand", 0), ("hand", 1), "insert"])
def test_a_correction_is_not_left_without_asking(table, way_out):
    table.click(*RON, *RON, ("hand", 0), ("han", 1, 2), way_out, ("choice", 1), "record")
    assert stored().tables[0].tally.lines[0].scores == (25_000, 27_600, 22_400, 25_000)


@pytest.mark.parametrize(
    ("kind", "han", "fu", "least"),
    [
        ("ron", 1, 30, 2),  # pinfu
        ("ron", 1, 40, None),
        ("ron", 2, 25, 3),
        ("tsumo", 1, 30, 2),
        ("tsumo", 2, 30, None),
        ("tsumo", 2, 20, 3),
        ("tsumo", 3, 25, 4),
    ],
)
def test_a_riichi_win_with_too_few_han_is_queried(table, kind, han, fu, least):
    table.click(("kind", kind), ("winner", 1), ("han", 1, han), ("fu", 1, fu))
    assert "at least" not in table.text()
    table.click(("riichi", 1))
    assert f"{fu} fu has at least {least} han" in table.text() if least else "at least" not in table.text()


def test_a_tenpai_that_a_nagashi_leaves_unpaid_is_explained(table):
    table.click(("kind", "exhaustive"), ("clean", 3))
    assert "takes their place" not in table.text()
    table.click(("tenpai", 0))
    assert "The 3,000 that the noten players would have paid to Aiko" in table.text()


def test_the_paper_says_whose_change_includes_a_riichi(table):
    table.click(("kind", "exhaustive"), ("riichi", 0), ("tenpai", 1), "record")
    (page,) = pages_of(io.BytesIO(evening_pdf(stored(), "A4")))
    assert page.text.count("incl.riichi") == 1


def test_a_double_ron_that_loses_a_winner_keeps_the_others_value(table):
    table.click(("winner", 3), *RON, ("hand", 0), ("winner", 1), "record")
    assert stored().tables[0].tally.scores == (25_000, 25_000, 24_000, 26_000)


def test_a_riichi_is_on_disk_as_it_is_ticked_and_waits_for_its_hand(table):
    table.click(("riichi", 0))
    assert stored().tables[0].in_progress.riichi == {0}
    table.click("back", "back", "referee", ("table", 0), *RON)
    assert stored().tables[0].tally.scores == (24_000, 31_200, 19_800, 25_000)
    assert not stored().tables[0].in_progress.riichi and not table.scene.form.facts.riichi


@pytest.mark.parametrize(
    "meanwhile",
    [
        (("hand", 0), ("han", 1, 2), "record"),
        (("hand", 0), "delete"),
        ("undo",),
        ("time", ("choice", 1), "time"),
        ("setup", "rules", "m-league", ("choice", 2)),
        ("back", "new_table", ("choice", 1), "setup", ("choice", 0), ("choice", 1), ("table", 0)),
    ],
)
def test_the_hand_in_progress_outlasts_other_changes(table, meanwhile):
    table.click(*RON, ("riichi", 0), *meanwhile)
    assert stored().tables[0].in_progress.riichi == table.scene.form.facts.riichi == {0}


def test_a_table_that_loses_a_seat_still_opens(table):
    table.click(("riichi", 0), ("riichi", 3), "setup", "rules", "tenhou-sanma", ("choice", 2))
    assert stored().tables[0].in_progress.riichi == {0}


def test_the_riichi_row_stays_in_one_place(table):
    places = []
    for tap in (
        *(("kind", kind) for kind in OUTCOMES[::-1]),
        ("kind", "nine_terminals"),
        ("abort_kind", "four_riichi"),
    ):
        table.click(tap)
        places.append(table.app.ui.controls["riichi", 0].rect)
    assert places == [places[0]] * 7


def test_leftover_sticks_are_no_part_of_the_last_hand(table):
    table.click(("kind", "exhaustive"), ("riichi", 0), ("clean", 3), "record", "time", ("choice", 1))
    for text in (table.text(), pages_of(io.BytesIO(evening_pdf(stored(), "a4")))[1]):
        assert "+8,000" in text and "+9,000" not in text
        assert "Leftover sticks" in text and "+1,000" in text
    assert [row[5:9] for row in hand_cells(stored()) if row[6] == "Dev"] == [
        ["Nagashi", "Dev", 8000, 33_000],
        ["Leftover sticks · To first place", "Dev", 1000, 34_000],
    ]


def test_a_half_entered_hand_waits_while_another_table_is_seen_to(table):
    table.click(*RON[:3], "back", "new_table", ("choice", 1), "back", ("table", 0), *RON[3:])
    assert [len(sheet.hands) for sheet in stored().tables] == [1, 0]


def test_the_explanation_names_the_players(table):
    table.click(*RON, "explain")
    assert "Ben 10,000×2 5,000×1" in table.text() and "Pond" not in table.text()


def test_two_players_cannot_share_a_name(table):
    table.click("back", "new_table", ("known", "Ben"), ("name", 1))
    table.type("ben")
    table.click(("choice", 1))
    assert not isinstance(table.scene, SheetScene) and "Two players are called Ben" in table.text()


def test_an_entry_that_cannot_be_written_is_reported_and_goes_with_the_next(table, monkeypatch):
    def refuse(evening, path):
        raise InputError("unwritable", path="sheets", cause="disk full")

    with monkeypatch.context() as patch:
        patch.setattr(evenings, "save_evening", refuse)
        table.click(RON[0])
        assert "disk full" in table.text()
        table.click(("choice", 0), *RON[1:])
    assert "disk full" in table.text()
    table.click(("choice", 0), *RON)
    assert len(stored().tables[0].hands) == 2


def test_a_damaged_evening_is_set_aside(start):
    paths.user("sheets").mkdir(parents=True)
    paths.user("sheets", "2027-01-01.json").write_text("{", "utf-8")
    driver = start()
    driver.click("referee")
    driver.tick()
    assert "damaged" in driver.text() and paths.user("sheets", "2027-01-01-set-aside.json").exists()


def test_time_ends_the_game_and_the_evening_is_exported(table):
    table.click(*RON, "time", ("choice", 1), "back")
    assert "1. Ben 1 +40.2" in table.text()  # 30,200 against 30,000, with 20 of oka and 20 of uma
    table.click("csv")
    assert len(list(folders.exports().glob("*.csv"))) == 2
    assert evening_pdf(stored(), "a4").startswith(b"%PDF")


def test_a_deleted_table_leaves_a_copy(table):
    table.click(*RON, "setup", ("choice", 0), ("choice", 1))
    (copy,) = paths.user("sheets", "deleted").iterdir()
    assert stored().tables == () and len(evenings.load_evening(copy).tables[0].hands) == 1


def test_other_rules_settle_the_whole_table_again(table):
    table.click(("winner", 1), ("discarder", 2), ("han", 1, 4), "record")
    table.click("setup", "rules", "m-league", ("choice", 2))
    assert "Hand 1 now pays differently" in table.text() and "+8,000" in table.text()


def test_players_names_are_printed_in_any_script(start):
    names = ("Łukasz", "김민준", "张伟", "Ярослав Їжак")
    driver = start()
    driver.click("referee", "new_table")
    for seat, name in enumerate(names):
        driver.click(("name", seat))
        driver.type(name)
    driver.click(("choice", 1), *RON)
    page = pages_of(io.BytesIO(evening_pdf(stored(), "a4")))[0]
    assert [name for name in names if name not in page] == []


def test_compare_leads_with_the_winner_and_keeps_the_sheets_order(table):
    table.click(*RON, ("winner", 2), ("discarder", 3), "compare")  # Ben deals
    assert "Chie Aiko, Ben, Dev" in table.text() and "0   0   −1,000" in table.text()


def test_compare_says_why_the_same_han_and_fu_differ(table):
    table.click("setup", "rules", "m-league", ("choice", 2))
    table.click(("winner", 1), ("discarder", 2), ("han", 1, 4), "compare")
    assert "Mangan · 4 han, 30 fu" in table.text()


def test_the_sticks_to_hand_over_are_said_to_be_a_guess(table):
    table.click(*RON)
    assert "assumes the usual sticks" in table.text()


def test_a_tick_that_pays_nothing_is_explained(table):
    table.click("setup", "rules", "ema-2025", ("choice", 2))
    table.click(("kind", "exhaustive"), ("tenpai", 1), ("clean", 2), "fouls", ("dead_hand", 1))
    assert "Ben had a dead hand. It counts as noten" in table.text()
    assert "This ruleset has no nagashi" in table.text()


@pytest.mark.parametrize(("rules", "assumed"), [("ema-2025", True), ("wrc-2025", False)])
def test_a_ruling_that_no_source_confirms_is_marked(table, rules, assumed):
    table.click("setup", "rules", rules, ("choice", 2))
    table.click(("kind", "exhaustive"), ("riichi", 1), ("tenpai", 1))
    assert ("our assumption" in table.text()) is assumed


def test_a_winners_tiles_are_not_left_without_asking(table):
    table.click(("kind", "tsumo"), ("winner", 1), (("way", 1), "tiles"))
    table.type("234m456p78s11z222z win 9s dora 1m")
    table.click("back", ("choice", 1), "use")
    assert stored().tables[0].in_progress.claims[0].tiles
