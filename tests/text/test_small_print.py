"""What a figure includes or leaves out is said beside it."""

from msgspec.structs import replace

from nagashi.cli import main
from nagashi.engine.events import Outcome
from nagashi.engine.position import HANCHAN, first_position
from nagashi.engine.settlement.ending import described_ending
from nagashi.engine.settlement.settle import settle
from nagashi.engine.tiles import parse_tiles
from nagashi.files.base import paths
from nagashi.files.rulesets.folder import unused_name
from nagashi.files.rulesets.ruleset_file import bundled_ruleset, save_house
from nagashi.files.scenarios.scenario_file import load_scenario
from nagashi.text.catalogue import say
from nagashi.text.changes import included_words
from nagashi.text.compare_rows import cells
from nagashi.training.scenarios.builder.wishes import SeatWish, Wind, Wishes
from tests.tables import build

TENHOU, EMA = bundled_ruleset("tenhou"), bundled_ruleset("ema-2025")
WITH_RED_FIVES = paths.bundled("saves", "scenarios", "03-first-nagashi.toml")


def last_hand(rules):
    """The leader is in riichi, and the dealer is noten."""
    position = first_position(TENHOU, HANCHAN)
    position = replace(position, wind=1, dealer=3, sticks=2, scores=(38000, 20000, 20000, 20000))
    ending = described_ending(position, Outcome.EXHAUSTIVE, tenpai={0}, riichi={0}, scores_known=True)
    return settle(ending, rules)


def test_a_whole_change_names_its_riichi_and_leftover_sticks():
    assert included_words(last_hand(TENHOU), 0) == "incl. riichi −1,000, sticks +2,000"
    assert included_words(last_hand(TENHOU), 1) == ""


def test_compare_says_why_it_gives_no_uma():
    assert cells(last_hand(TENHOU), None, 0)[-1].note == ""
    assert cells(last_hand(EMA), None, 0)[-1].note == "No uma or oka: scores do not total 120,000"


def test_compare_and_export_say_that_red_fives_turn_plain(tmp_path, capsys):
    def noted(script, rules):
        rows = cells(script.under(rules).settlement, None, 0, played=script.at_end)
        return [row.heading for row in rows if "count as plain" in row.note]

    red = SeatWish(hand=parse_tiles("0p"), riichi=True)
    won = build(Wishes(red, ending=Outcome.TSUMO, declarers=(Wind.EAST,)), TENHOU)
    assert (noted(won, TENHOU), noted(won, EMA)) == ([], [say("compare.row.value")])
    assert noted(load_scenario(WITH_RED_FIVES).script, EMA) == []  # they are no reason for a draw's result
    assert main(["export", str(WITH_RED_FIVES), "--rules", "ema-2025", "-o", str(tmp_path / "a.pdf")]) == 0
    assert "are now plain" in capsys.readouterr().err


def test_a_name_that_is_taken_gets_a_number():
    assert unused_name("Club") == "Club"
    for name in ("Club", "club 2"):
        save_house(replace(TENHOU, name=name))
    assert unused_name("Club") == "Club 3"
    assert unused_name("Tenhou ranked") == "Tenhou ranked 2"
