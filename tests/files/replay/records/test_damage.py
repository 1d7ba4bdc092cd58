"""Records that are cut short, damaged or hostile. NAGASHI_MUTATIONS sets the length of the seeded run."""

import gzip
import json
import os
from random import Random

import pytest

from nagashi.cli import main
from nagashi.errors import InputError
from nagashi.files.replay import records
from tests.cli.test_check import GAME as XML
from tests.files.mutations import mutated_tokens
from tests.files.replay.records.samples import agreed, bot_game, exported, link, scenario, tenhou_json

MUTATIONS = int(os.environ.get("NAGASHI_MUTATIONS", "120"))
FORMATS = {
    "xml": lambda record: XML,
    "tenhou json": lambda record: json.dumps(tenhou_json(record), ensure_ascii=False),
    "link": lambda record: link(tenhou_json(record)),
    "mjai": exported,
    "mjai array": lambda record: f"[{','.join(exported(record).splitlines())}]",
}


@pytest.mark.parametrize("zipped", [False, True], ids=["plain", "gzipped"])
@pytest.mark.parametrize("form", FORMATS)
def test_a_record_cut_anywhere_opens_as_far_as_it_goes(tmp_path, form, zipped):
    text = FORMATS[form](bot_game()[0])
    whole, data = records.read_text(text), gzip.compress(text.encode()) if zipped else text.encode()
    reached = []
    for size in sorted(Random(1).sample(range(60, len(data) * 9 // 10), 12)):
        (tmp_path / "cut").write_bytes(data[:size])
        try:
            game = records.read_game(tmp_path / "cut")
        except InputError as error:
            assert (error.key, reached) == ("record_cut", [])
            continue
        assert game.cut_short
        for hand, original in zip(game.hands, whole.hands, strict=False):
            assert hand.moves == original.moves[: len(hand.moves)]
        reached.append(len(game.hands))
    assert reached == sorted(reached) and reached[-1] >= len(whole.hands) - 2


def test_a_cut_in_mid_character_loses_only_the_names(tmp_path):
    record, results = bot_game()
    data = FORMATS["tenhou json"](record).encode()
    (tmp_path / "cut").write_bytes(data[: data.index("乙".encode()) + 1])

    game = records.read_game(tmp_path / "cut")

    assert (game.names, game.cut_short) == (("甲", "", "", ""), True)
    assert [result.deltas for result in agreed(game)] == [result.deltas for result in results]


@pytest.mark.parametrize("form", ["xml", "tenhou json", "link", "mjai"])
def test_a_mutated_record_is_checked_or_refused_in_one_line(tmp_path, capsys, form):
    names = ("four-kans", "nine-terminals", "triple-ron", "three-players", "last-tile-ron")
    originals = [FORMATS[form](scenario(name)[0]).encode() for name in names]
    random, path, statuses = Random(form), tmp_path / "game.log", set()
    for _ in range(MUTATIONS):
        path.write_bytes(mutated_tokens(random.choice(originals), random))

        status = main(["check", str(path)])

        statuses.add(status)
        refusal = capsys.readouterr().err.splitlines()
        assert [line.startswith(f"nagashi: {path}: ") for line in refusal] == [True] * (status == 2)
    assert 2 in statuses and len(statuses) > 1


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('{"log":' + "[" * 100_000, "too_deep"),
        ("#json=" + "%5B" * 100_000, "too_deep"),
        ("<mjloggm>" + "<a>" * 100_000, "too_deep"),
        ("<mjloggm>" + "<a/>" * 100_000, "record_long"),
        ('{"type":"start_game"}' + "{}" * 100_000, "record_long"),
        ('{"log":[' + "[]," * 500 + "[]]}", "record_long"),
        ('{"log":[' + "9" * 100_000 + "]}", "record_format"),
        ("<mjloggm><GO type='9'/><INIT hai0='" + "1," * 100_000 + "'/>", "record_hand"),
        (" " * (records.SIZE_LIMIT + 1), "too_large"),
        ("\ufeff \r\n", "empty"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_hostile_text_is_refused_with_its_cause(text, key):
    with pytest.raises(InputError) as refusal:
        records.read_text(text)

    assert refusal.value.key == key
