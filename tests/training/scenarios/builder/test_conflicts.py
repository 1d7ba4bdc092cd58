import re

import pytest

from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.text.catalogue import has
from nagashi.text.names import error_message
from tests.tables import parse_scenario

READY, UNREADY = '"123456789m 1123p"', '"147m 258p 369s 1234z"'


@pytest.mark.parametrize(
    ("rules", "wishes", "words"),
    [
        ("tenhou", 'east.hand="111m"; south.pond="11m"', "a fifth 1m"),
        ("tenhou", 'east.melds="777z"; west.hand="7z"; dora_indicators="7z"', "a fifth 7z"),
        ("tenhou", 'east.hand="0p"; west.hand="0p"', "a second 0p"),
        ("tenhou", "east.clean=true; south.clean=true; west.clean=true; north.clean=true", "Four ponds"),
        (
            "tenhou",
            'east.hand="19m19p19s1234567z"; south.clean=true; west.clean=true; north.clean=true',
            "only 52",
        ),
        ("tenhou", 'west.riichi=true; west.melds="123m"', "West cannot be in riichi and have an open meld"),
        (
            "tenhou",
            'west.riichi=true; east.called={by="west"}',
            "West cannot be in riichi and have an open meld",
        ),
        ("tenhou", "west.riichi=true; west.tenpai=false", "West cannot be in riichi and noten"),
        ("tenhou", "east.riichi=true; scores=[900, 30000, 30000, 39100]", "fewer than 1,000 points"),
        (
            "tenhou",
            "east.riichi=true; south.riichi=true; west.riichi=true; north.riichi=true",
            "four riichi abort",
        ),
        ("tenhou", 'ending="four_riichi"; ends_at=0', "at least 4 tiles left"),
        ("ema-2016", 'ending="four_winds"', "four winds do not abort"),
        ("mahjong-soul", 'ending="triple_ron"', "triple ron does not abort"),
        ("tenhou", 'ending="ron"; declarers=["east", "south", "west"]', "Ask for a triple ron"),
        ("tenhou", f"east.hand={UNREADY}; east.tenpai=true", "East is to be tenpai"),
        ("tenhou", f"east.hand={READY}; east.tenpai=false", "East is to be noten"),
        ("ema-2016", 'east.hand="123456789m1p"; east.melds="111p"; east.tenpai=true', "East is to be tenpai"),
        ("tenhou", 'east.hand="123456789m12345p"', "room for 13"),
        ("tenhou", 'south.clean=true; south.pond="19m 5p"', "clean with 5p"),
        ("tenhou", "south.clean=true; south.called={at=3}", "cannot be clean and also"),
        ("tenhou", 'south.only_simple=2; south.pond="19m"', "is 9m, a terminal or honour"),
        ("tenhou", 'east.called={by="west", kind="chi"}', "West cannot call chi from East"),
        ("tenhou", 'east.melds="124m"', "124m is not a meld"),
        ("tenhou", "east.discards=29", "29 discards"),
        ("tenhou", 'east.draws="1m"', "does not get that many draws"),
        ("tenhou", 'ending="four_winds"; east.pond="1z"; west.pond="2z"', "the same wind"),
        ("tenhou", f'ending="nine_terminals"; declarers="east"; east.hand={READY}', "nine different"),
        ("tenhou", f'ending="ron"; declarers="east"; east.hand={READY}; east.pond="4p"', "furiten"),
        (
            "tenhou",
            'ending="ron"; declarers="east"; east.hand="123789m 456p 2355s"; winning_tile="9s"',
            "not completed",
        ),
        ("tenhou", 'ending="ron"; declarers="east"; ends_at=30; east.hand="123789m 456p 1355s"', "no yaku"),
        ("tenhou", "tiles_left=5; turns_left=2", "not both"),
        ("tenhou", "honba=-1", "from 0 to 99"),
        ("tenhou", "scores=[1, 2]", "Give 4 scores"),
        ("tenhou-sanma", "north.clean=true", "no North"),
        ("tenhou-sanma", 'east.hand="5m"', "do not use 5m"),
        ("tenhou-sanma", 'east.melds="123p"', "do not play chi"),
    ],
)
def test_a_conflict_is_named(rules, wishes, words):
    with pytest.raises(InputError) as refusal:
        parse_scenario(f'title="t"\nrules="{rules}"\n' + wishes.replace("; ", "\n"))
    assert words in error_message(refusal.value)


def test_every_refusal_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in paths.bundled("game").rglob("*.py"))
    keys = set(re.findall(r'(?:InputError\(\s*|else |: |trouble = )"(wish_\w+)"', source))
    assert len(keys) > 40
    assert [key for key in keys if not has(f"error.{key}")] == []
