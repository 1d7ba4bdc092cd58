"""A record whose rules had to be worked out, in the viewer."""

from nagashi.files.rulesets.ruleset_file import house_files, load_ruleset
from nagashi.ui.replay.commands import Tab
from nagashi.ui.replay.opening import open_record
from tests.files.replay.records.samples import RECORD_CASES
from tests.ui.replay.test_replay import loaded


def opened(start, pattern):
    driver = start(speed="instant")
    open_record(driver.app, next(RECORD_CASES.glob(pattern)))
    return driver, loaded(driver)


def test_the_rules_can_be_changed_and_restored(start):
    driver, viewer = opened(start, "04-*")
    assert "worked out" in driver.text()
    driver.click(("tab", Tab.RECORD))
    assert "hand 1" in driver.text()

    driver.click("rules", "mahjong-soul-sanma")
    assert loaded(driver).replay.hand.disagrees

    driver.click("worked_out")
    loaded(driver)
    assert viewer.replay.hand.settlement.deltas == (-1700, 2800, -1100)


def test_the_rules_can_be_kept_as_house_rules(start):
    driver, viewer = opened(start, "04-*")

    driver.click(("tab", Tab.RECORD), "keep_rules", "save", ("choice", 0))
    loaded(driver)

    (kept,) = map(load_ruleset, house_files())
    assert (kept.base, kept.win.tsumo_loss) == ("mahjong-soul-sanma", False)
    assert (viewer.replay.line.rules.id, viewer.replay.hand.disagrees) == (kept.id, False)


def test_a_miscounted_payment_is_a_note_on_its_hand(start):
    driver, viewer = opened(start, "01-*")

    driver.key(ord("2"))
    viewer.seek(viewer.replay.last_moment)
    driver.tick()

    assert "miscounted" in driver.text() and not viewer.replay.hand.disagrees


def test_a_hand_without_a_dora_indicator_plays_to_its_settlement(start):
    driver, viewer = opened(start, "08-*")

    viewer.choose_hand(1)
    driver.tick()
    assert "dora indicator" in driver.text()
    driver.click("result")
    driver.tick()

    assert driver.scene is not viewer
