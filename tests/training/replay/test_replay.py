import csv
import json
from collections import Counter

import pytest
from msgspec.structs import replace

from nagashi.engine import events as ev
from nagashi.engine.events import Move
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.files.base import paths
from nagashi.files.play import saves
from nagashi.files.replay import records, replays
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.files.scenarios.scenario_file import load_scenario
from nagashi.players.levels import Level
from nagashi.text.checking import difference_sentences
from nagashi.training.play.session import Session
from nagashi.training.replay.branching import play_from
from nagashi.training.replay.checking import Difference
from nagashi.training.replay.cursor import Replay
from nagashi.training.replay.findings import FindingKind, findings_in_record
from nagashi.training.replay.hands import ReplayHand, Sign
from nagashi.training.replay.lines import Origin, ReplayLine, lines_of, recorded_line


def scenario_line(name):
    script = load_scenario(next(paths.bundled("saves", "scenarios").glob(f"*-{name}.toml"))).script
    return ReplayLine(Origin.OWN, (ReplayHand(script),), seat=0)


@pytest.fixture(scope="module")
def game():
    return saves.load_game(paths.bundled("saves", "finished-game.json"))


@pytest.fixture(scope="module")
def line(game):
    return next(lines_of(game))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("fifth-copy-ema", FindingKind.DRAW),
        ("first-nagashi", FindingKind.NAGASHI),
        ("as-a-win", FindingKind.NAGASHI),
        ("one-simple", FindingKind.NEAR_MISS),
        ("one-call", FindingKind.NEAR_MISS),
        ("last-tile-ron", FindingKind.NEAR_MISS),
        ("not-played", FindingKind.NEAR_MISS),
        ("four-winds", FindingKind.ABORT),
        ("triple-ron", FindingKind.ABORT),
    ],
)
def test_a_hand_is_marked_by_what_it_teaches(name, kind):
    line = scenario_line(name)

    assert line.findings[0].kinds[0] is kind
    assert list(findings_in_record(line.as_recorded())) == [line.findings[0]]


@pytest.mark.parametrize(("name", "event"), [("one-simple", ev.Discarded), ("one-call", ev.Called)])
def test_a_lamp_goes_out_at_the_move_that_ended_it(name, event):
    line = scenario_line(name)
    hand, seat = line.hands[0], line.findings[0].seats[0]

    (mark,) = (mark for mark in hand.marks if (mark.seat, mark.sign) == (seat, Sign.LAMP_OUT))

    before, at = (hand.moments[mark.moment + step].state for step in (-1, 0))
    assert isinstance(at.last, event)
    assert all(d.tile.is_terminal_or_honor and not d.call for d in before.players[seat].pond)


def test_every_riichi_and_meld_has_a_mark(line):
    for hand in line.hands:
        for seat, player in enumerate(hand.end.players):
            signs = Counter(mark.sign for mark in hand.marks if mark.seat == seat)
            assert signs[Sign.RIICHI] == player.in_riichi
            assert signs[Sign.CALL] == sum(1 + bool(meld.added_at) for meld in player.melds)


def test_rules_without_nagashi_part_from_the_record_and_the_change_can_be_taken_back():
    line = scenario_line("first-nagashi")

    changed = line.under(bundled_ruleset("ema-2016"), HANCHAN)

    hand = changed.hands[0]
    assert {Difference.OUTCOME, Difference.DELTAS} <= set(hand.checked.differences)
    assert not any(tile.red for tile in hand.played.deal.wall.tiles)
    assert not any(mark.sign is Sign.LAMP_OUT for mark in hand.marks)
    back = changed.under(line.rules, line.length).hands[0]
    assert not back.disagrees and back.played.deal == line.hands[0].played.deal


def test_a_hand_that_other_rules_would_not_end_stops_and_can_be_played_on(tmp_path):
    line = scenario_line("four-winds").under(bundled_ruleset("ema-2016"), HANCHAN)
    hand = line.hands[0]

    assert hand.settlement is None and hand.checked.differences == (Difference.PLAY_GOES_ON,)
    saves.save_game(play_from(line, 0, len(hand.moments) - 1, 0, Level.GENTLE, 1), tmp_path / "on.json")
    assert Session(saves.load_game(tmp_path / "on.json")).state.draws == 5


def test_a_hidden_tenpai_is_shown_under_rules_that_allow_no_hiding():
    hand = scenario_line("ordinary-draw").under(bundled_ruleset("ema-2016"), HANCHAN).hands[0]
    hidden = tuple(replace(m, move=Move.NOTEN) if m.move is Move.TENPAI else m for m in hand.played.actions)
    line = ReplayLine(Origin.OWN, (ReplayHand(replace(hand.played, actions=hidden)),), seat=0)

    shown = line.under(bundled_ruleset("tenhou"), HANCHAN).hands[0]

    assert Difference.TENPAI in shown.checked.differences
    assert all(difference_sentences(shown.recorded, shown.checked))


def test_another_length_moves_the_end_of_the_game(line):
    assert line.length == EAST_ONLY

    longer = line.under(line.rules, HANCHAN)

    assert [hand.disagrees for hand in longer.hands] == [False] * (len(line.hands) - 1) + [True]


def test_playing_on_keeps_what_was_shown_and_shuffles_the_rest(line):
    index = min(range(len(line.hands)), key=lambda n: line.hands[n].end.draws)
    hand = line.hands[index]

    first, second = (Session(play_from(line, index, 9, 2, Level.GENTLE, seed)).state for seed in (1, 2))

    drawn = hand.end.draws
    assert first.wall.live[:drawn] == second.wall.live[:drawn] == hand.end.wall.live[:drawn]
    assert first.wall.live != second.wall.live
    assert sorted(first.wall.tiles) == sorted(hand.end.wall.tiles)
    assert [p.pond for p in first.players] == [p.pond for p in hand.moments[9].state.players]


@pytest.mark.parametrize("name", ["four-kans", "triple-ron", "three-players", "last-tile-tsumo"])
def test_there_is_something_to_play_from_the_last_moments(name):
    line = scenario_line(name)
    count = len(line.hands[0].moments)

    for moment in range(max(0, count - 6), count):
        assert Session(play_from(line, 0, moment, 1, Level.GENTLE, moment)).state.asked


def test_an_undone_branch_is_a_line_that_parts_at_the_undo(game):
    session = Session(game)
    decision = next(d for d in session.decisions() if d.action.move is Move.DISCARD)
    session.rewind(decision.node)
    session.play(next(c for c in session.choices if c.move is Move.DISCARD and c != decision.action))

    replay = Replay(lines_of(session.game))
    replay.switch(1)

    assert replay.line.origin is Origin.UNDONE and replay.line.hands[-1].settlement
    assert replay.moment.state.players == decision.state.players


def test_a_record_cut_short_shows_no_tile_that_it_does_not_hold(line):
    lines = replays.export(line, ".jsonl").read_text("utf-8").splitlines()
    discards = [n for n, text in enumerate(lines) if json.loads(text)["type"] == "dahai"]

    for cut in discards[3:9]:
        hand = recorded_line(records.read_text("\n".join(lines[: cut + 1]))).hands[-1]
        assert isinstance(hand.moments[-1].state.last, ev.Discarded)
        assert hand.settlement is None and not hand.disagrees


def test_an_export_reads_back_alike_and_never_overwrites(line, nagashi_home):
    first, second = (
        replays.export(line, ".jsonl"),
        replays.export(line.under(bundled_ruleset("ema-2016"), 1), ".jsonl"),
    )

    assert first != second and first.parent == second.parent == nagashi_home / "exports"
    for path in (first, second):
        read = records.read_game(path)
        assert [h.result.deltas for h in read.hands] == [h.settlement.deltas for h in line.hands]


def test_real_records_give_the_findings_that_their_index_lists(shared):
    kinds = {
        "nagashi": FindingKind.NAGASHI,
        "nagashi_one_tile_short": FindingKind.NEAR_MISS,
        "nagashi_broken_by_call": FindingKind.NEAR_MISS,
        "four_kans": FindingKind.ABORT,
    }
    with (shared / "logs" / "INDEX.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    wanted = [
        (row["file"], kinds[tag]) for row in rows for tag in row["rare_events"].split(",") if tag in kinds
    ]

    assert len(wanted) > 20
    for name, kind in wanted:
        found = findings_in_record(records.read_game(shared / "logs" / name))
        assert any(kind in finding.kinds for finding in found), name
