"""One game, as each program writes it and as people save it."""

import gzip
import json

import pytest

from nagashi.cli import main
from nagashi.engine.position import EAST_ONLY, HANCHAN
from nagashi.errors import InputError
from nagashi.files.replay import records
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.levels import Level
from nagashi.training.replay.branching import play_from
from nagashi.training.replay.checking import Difference, check_hand
from nagashi.training.replay.imported import Guess, shown_indicators
from nagashi.training.replay.lines import recorded_line
from tests.files.replay.records.samples import (
    agreed,
    bot_game,
    events_of,
    jsonl,
    link,
    record_of,
    scenario,
    tenhou_json,
)

ENDINGS = ["ordinary-draw", "two-achievers", "nine-terminals", "four-winds", "four-riichi", "four-kans"]
ENDINGS += ["triple-ron", "last-tile-ron", "last-tile-tsumo", "three-players"]


def one_hand_each(document):
    return [document | {"log": [hand]} for hand in document["log"]]


def as_text(document, **how):
    return json.dumps(document, ensure_ascii=False, **how)


TENHOU_FORMS = {
    "plain": lambda game: as_text(game).encode(),
    "notepad": lambda game: as_text(game, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
    "gzipped": lambda game: gzip.compress(json.dumps(game).encode()),
    "chat": lambda game: f"```json\n{as_text(game)}\n```\n".encode(),
    "link": lambda game: link(game).encode(),
    "unencoded link": lambda game: f"tenhou.net/6/#json={as_text(game)}".encode(),
    "link in a mail": lambda game: f"Look:\r\n{link(game)[:99]}\r\n{link(game)[99:]}\r\nBye".encode(),
    "a link for each hand": lambda game: "\r\n\r\n".join(map(link, one_hand_each(game))).encode(),
    "a line for each hand": lambda game: jsonl(one_hand_each(game)).encode(),
}
MJAI_FORMS = {
    "plain": lambda events: jsonl(events).encode(),
    "notepad": lambda events: jsonl(events).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "gzipped": lambda events: gzip.compress(jsonl(events).encode()),
    "array": lambda events: json.dumps(events, indent=1).encode(),
    "review": lambda events: json.dumps({"engine": "Mortal", "mjai_log": events}).encode(),
    "kita": lambda events: jsonl(events).replace("nukidora", "kita").encode(),
    "uradora": lambda events: jsonl(events).replace("ura_markers", "uradora_markers").encode(),
}


@pytest.fixture
def opened(tmp_path):
    def read(data):
        (tmp_path / "game.txt").write_bytes(data)
        return records.read_game(tmp_path / "game.txt")

    return read


@pytest.mark.parametrize("ruleset_id", ["tenhou", "tenhou-sanma"])
@pytest.mark.parametrize("form", TENHOU_FORMS)
def test_tenhou_json_in_every_form(opened, form, ruleset_id):
    record, results = bot_game(ruleset_id)

    game = opened(TENHOU_FORMS[form](tenhou_json(record)))

    assert (game.rules, game.guessed, game.cut_short) == (record.rules, (), False)
    assert game.names == ("甲", "乙", "丙", "丁")[: record.rules.seats]
    assert [hand.result.next for hand in game.hands] == [result.next for result in results]
    assert agreed(game) == results


@pytest.mark.parametrize("form", MJAI_FORMS)
def test_mjai_in_every_form(opened, form):
    record, results = bot_game("tenhou-sanma")

    game = opened(MJAI_FORMS[form](events_of(record)))

    assert (agreed(game), game.guessed) == (results, (Guess.RULES,))


@pytest.mark.parametrize("name", ENDINGS)
def test_each_ending_is_told_from_tenhous_word_or_from_the_play_alone(name):
    record, (result,) = scenario(name)
    bare = events_of(record, without=("nagashi", "reason", "tenpais"))

    for text in (json.dumps(tenhou_json(record, rule={"aka": 1})), jsonl(bare)):
        (ours,) = agreed(records.read_text(text))
        assert (ours.outcome, ours.deltas) == (result.outcome, result.deltas)


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ({"rule": {"disp": "鳳南喰赤", "aka51": 1}}, ("tenhou", HANCHAN, True, ())),
        ({"rule": {"disp": "般東赤速", "aka": 1}}, ("tenhou", EAST_ONLY, False, ())),
        ({"rule": {"disp": "玉の間南喰赤", "aka53": 1}}, ("mahjong-soul", HANCHAN, True, ())),
        ({"rule": {"disp": "Gold Room East", "aka53": 1}}, ("mahjong-soul", EAST_ONLY, True, ())),
        ({"rule": {"disp": "友人戦"}}, ("mahjong-soul", HANCHAN, True, (Guess.LENGTH,))),
        ({"rule": None}, ("tenhou", HANCHAN, True, (Guess.RULES, Guess.LENGTH))),
    ],
)
def test_the_header_sets_the_rules_and_the_rest_is_an_admitted_guess(header, expected):
    game = records.read_text(json.dumps(tenhou_json(bot_game()[0], **header)))

    length = game.hands[0].deal.position.length
    assert (game.rules.id, length, game.rules.scoring.open_tanyao, game.guessed) == expected


def test_a_bare_log_shows_its_length_and_lack_of_red_fives_by_its_play():
    game = records.read_text(
        jsonl(events_of(bot_game("ema-2016")[0], ("nagashi", "kyoku_first", "aka_flag")))
    )

    assert (game.hands[0].deal.position.length, game.rules.play.red_fives) == (EAST_ONLY, False)
    assert game.guessed == (Guess.RULES, Guess.LENGTH, Guess.RED_FIVES)


def test_the_tiles_show_how_many_red_fives_each_suit_has():
    game = records.read_text(jsonl(events_of(bot_game()[0])).replace('"5p"', '"5pr"'))

    assert game.rules.reds in ((1, 2, 1), (1, 3, 1), (1, 4, 1))
    assert all(check_hand(hand, game.rules).result for hand in game.hands)


def test_links_to_hands_that_do_not_follow_one_another_agree():
    record, results = bot_game()

    game = records.read_text("\n".join(map(link, one_hand_each(tenhou_json(record))[::2])))

    assert agreed(game) == results[::2]


def test_a_hand_left_unfinished_in_tenhous_editor_has_no_result():
    document = tenhou_json(scenario("last-tile-tsumo")[0])
    document["log"][0][-1] = ["不明"]

    game = records.read_text(link(document))

    assert (game.hands[0].result, game.cut_short) == (None, True)


def test_the_mahjong_soul_converters_mjai():
    """Fourteen tiles for the dealer, calls from the caller's own seat, and no ura indicators."""
    record, results = bot_game("mahjong-soul")
    events = events_of(record, without=("nagashi", "kyoku_first", "ura_markers"))
    events[0]["majsoul"] = {"game_length": "east"}
    for at in reversed(range(len(events))):
        event = events[at]
        if event["type"] == "start_kyoku":
            event["tehais"][event["oya"]].append(events.pop(at + 1)["pai"])
        elif event["type"] in ("chi", "pon"):
            event["target"] = event["actor"]

    game = records.read_text(jsonl(events))

    assert (game.rules, game.guessed, agreed(game)) == (record.rules, (), results)
    with_ura = [bool(event["ura_markers"]) for event in events_of(record) if event["type"] == "hora"]
    assert sum(hand.fitted_dora for hand in game.hands) == sum(with_ura) > 0


def test_check_does_not_say_that_a_win_on_unseen_indicators_agrees(tmp_path, capsys):
    path = tmp_path / "game.jsonl"
    path.write_text(jsonl(events_of(bot_game()[0], without=("ura_markers",))), "utf-8")

    assert main(["check", str(path)]) == 0
    verdict = capsys.readouterr().out.splitlines()[0]
    assert "cannot be confirmed" in verdict and "all" not in verdict.split()


def test_a_payment_that_no_indicator_could_give_disagrees():
    events = events_of(bot_game()[0])
    win = next(event for event in events if event.get("ura_markers"))
    win["ura_markers"], win["deltas"] = [], [delta + 100 for delta in win["deltas"]]
    following = next(event for event in events[events.index(win) :] if event["type"] == "start_kyoku")
    following["scores"] = [score + 100 for score in following["scores"]]

    game = records.read_text(jsonl(events))

    (hand,) = (hand for hand in game.hands if hand.fitted_dora)
    assert Difference.DELTAS in check_hand(hand, game.rules).differences


@pytest.mark.parametrize("missing", [("ura_markers",), ("ura_markers", "deltas")])
def test_made_up_indicators_are_never_passed_on_as_fact(missing):
    game = records.read_text(jsonl(events_of(bot_game()[0], without=missing)))
    line = recorded_line(game).under(bundled_ruleset("ema-2016"), HANCHAN)
    fitted = [hand for hand in line.hands if hand.fitted_dora]
    assert fitted and all(shown_indicators(hand.end, after_win=True)[1] == () for hand in fitted)

    assert not any(event.get("ura_markers") for event in events_of(record_of(game)))
    last = len(line.hands) - 1
    saved = play_from(recorded_line(game), last, 0, 0, Level.STANDARD, 1).record
    assert not any(event.get("ura_markers") for event in events_of(saved))


def test_a_total_repeated_on_each_of_several_wins_counts_once():
    record, _ = scenario("triple-ron")
    paid = record_of(records.read_text(jsonl(events_of(record))), bot_game("mahjong-soul")[0].rules)
    events = events_of(paid)
    wins = [event for event in events if event["type"] == "hora"]
    total = [sum(deltas) for deltas in zip(*(win["deltas"] for win in wins), strict=True)]
    for win in wins:
        win["deltas"] = total

    game = records.read_text(jsonl(events))

    assert (len(wins), game.rules.id, list(agreed(game)[0].deltas)) == (3, "mahjong-soul", total)


def test_three_players_padded_to_four():
    record, results = bot_game("tenhou-sanma")
    events = events_of(record)
    for event in events:
        for key, padding in (("tehais", ["?"] * 13), ("scores", 0), ("deltas", 0), ("names", "")):
            event.get(key, []).append(padding)

    assert agreed(records.read_text(jsonl(events))) == results


def test_a_log_without_payments_is_checked_by_the_next_hands_scores():
    record, results = bot_game()
    events = events_of(record, without=("nagashi", "deltas"))
    assert agreed(records.read_text(jsonl(events))) == results

    [event for event in events if event["type"] == "start_kyoku"][1]["scores"][0] += 100
    game = records.read_text(jsonl(events))

    assert check_hand(game.hands[0], game.rules).differences == (Difference.NEXT_SCORES,)


def test_names_stay_one_short_line_of_text():
    names = ["<b>A</b>", "B\n\x00b", "C" * 500, "🀄\ud800"]

    game = records.read_text(json.dumps(tenhou_json(bot_game()[0], name=names)))

    assert game.names == ("<b>A</b>", "B b", "C" * 40, "🀄\ufffd")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("https://tenhou.net/0/?log=2024010120gm-00a9-0000-0123abcd&tw=2", "record_tenhou_id"),
        ("https://tenhou.net/6/?log=2024010120gm-00a9-0000-0123abcd", "record_tenhou_id"),
        ("雀魂牌譜: https://game.mahjongsoul.com/?paipu=240101-0123abcd_a1", "record_majsoul_id"),
        ("240101-0123abcd-0000-0000-0000-0123456789ab", "record_majsoul_id"),
        ('{"head": {}, "data": [{"name": "RecordNewRound"}]}', "record_majsoul_dump"),
        ("\n\x15.lq.GameDetailRecords\x12", "record_majsoul_dump"),
        ('{"kind": "nagashi-save"}', "record_format"),
        ("https://tenhou.net/6/#json=", "record_cut"),
        ('{"type": "start_game"}\n{"type": "start_game"}', "record_several"),
        ('{"type": "start_game"}\n{"type" "tsumo"}\n{}', "record_json"),
        ('{"log": [], "name": 4}', "record_header"),
    ],
)
def test_what_is_not_a_record_is_named(text, key):
    with pytest.raises(InputError) as refusal:
        records.read_text(text)

    assert refusal.value.key == key


def test_a_move_that_we_do_not_know_is_named_and_not_skipped():
    with pytest.raises(InputError) as refusal:
        records.read_text(jsonl(events_of(bot_game()[0])).replace("dahai", "discard"))

    assert (refusal.value.key, refusal.value.details) == ("record_event", {"hand": 1, "name": "discard"})


@pytest.mark.parametrize("hidden", ["tehais", "pai"])
def test_one_players_view_of_a_game_is_refused(hidden):
    events = events_of(bot_game()[0])
    if hidden == "tehais":
        events[1]["tehais"][1:] = [["?"] * 13] * 3
    else:
        events[2]["pai"] = "?"

    with pytest.raises(InputError) as refusal:
        records.read_text(jsonl(events))

    assert (refusal.value.key, refusal.value.details) == ("record_hidden", {"hand": 1})
