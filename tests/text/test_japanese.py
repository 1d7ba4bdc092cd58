import re

import pytest

from nagashi.errors import InputError
from nagashi.files.base import paths
from nagashi.files.replay.records.game import WORKED_OUT
from nagashi.files.rulesets.ruleset_file import bundled_ids, bundled_ruleset, inline_ruleset
from nagashi.files.scenarios.scenario_file import bundled_scenarios, load_scenario
from nagashi.text import catalogue
from nagashi.text.catalogue import say, set_language, translated
from nagashi.text.compare_rows import situation
from nagashi.text.names import bare_wind, error_message, listed, listed_numbers, wind_name
from nagashi.text.steps import provenance
from nagashi.training.referee.question import SingleHand
from nagashi.training.scenarios.builder.wishes import Wind

# What is not written, and what stands in its place.
AGREED = {
    "(?<!「)アガ[らりるれっろリ]|和了[らりっ]": "和了, 和了する",
    "(?<!四家)(?<!リーチ（)立直": "リーチ",
    "流し[き切][らりるれっ]": "流し満貫成立, 達成者 or 流し満貫の形",
    "テンパイ(?!）)": "聴牌",
    "聴牌を逆に": "聴牌だったら, ノーテンだったら",
    "[0-9}]向聴|向聴数": "聴牌まであと何手",
    "聴牌料": "ノーテン罰符",
    "順位点": "ウマ",
    "着順": "順位",
    "赤五|赤牌": "赤5, 赤ドラ",
    "[一二三四五六七八九][萬筒索]|第一(?:打|ツモ)": "a digit",
    "[0-9]翻[0-9]+符": "the fu first: 30符4翻",
    "[三四]人打ち": "三人麻雀, 四人麻雀",
    "上映": "発表",
    "題名": "タイトル",
    "同梱": "付属",
    "フォルダ(?!ー)": "フォルダー",
    "河[をが]崩": "流しを消す, since to a player that is knocking the tiles over",
    "途切れ": "消える",
    "三人流し": "3人の流し満貫",
    "通常の流局": "ふつうの流局",
    "待ちの牌": "待ち牌",
    "複合待ち": "多面待ち",
    "最初のツモ": "第1ツモ",
    "手の中": "手の内",
    "ラス親": "オーラスの親",
    "(?<!1位)必要点数|規定の点数": "1位必要点数",
    "時間切れ": "時間打ち切り",
    "実卓": "実際の卓",
    "[役符][はが]付|付く役": "つく",
    "ルールを借|借りたルール": "別のルールで示す",
    "置き換え": "上書き",
    "開催": "記録表",
    "エンジン": "Nagashi",
    "勝てる手|勝つための": "和了",
    "流し[{]limit": "流し満貫, whatever it pays",
    "鳴きあり": "本人の副露, since it may be read as 鳴かれた",
    "正しい操作しかできないため、チョンボ": "罰則の定めがありません, which holds at a real table too",
    "構いま": "かまいません",
    "(?:です|ます|ません)か。": "か？",
}


def japanese_texts():
    """Everything that is read in Japanese, but for the other names by which the glossary finds a term."""
    for key, forms in catalogue.entries("ja").items():
        if not re.fullmatch(r"glossary\.term\.\w+\.(words|also)", key):
            yield from ((key, text) for text in forms.values())
    yield from catalogue.phrases("ja").items()
    for path in paths.bundled("saves").rglob("*.toml"):
        yield path.name, path.read_text("utf-8")


def test_one_thing_has_one_word():
    strays = [
        f"{place}: {found[0]} should be {agreed}"
        for place, text in japanese_texts()
        for banned, agreed in AGREED.items()
        if (found := re.search(banned, text))
    ]
    assert strays == []


def test_no_space_parts_japanese_from_latin_letters_digits_or_a_blank():
    """Spaces remain after a list's number, between the caps of keys, and between a label and its figure."""
    japanese, latin = "[ぁ-ヺー一-龯々]", "[!-~]*[0-9A-Za-z][!-~]*"
    spaced = re.compile(f"{japanese} {latin}|{latin}(?<![0-9][.]) {japanese}")
    figure = re.compile(r" \{(?:count|amount|points|number|rating)\}")
    strays = [
        f"{place}: {found[0]}"
        for place, text in japanese_texts()
        if not re.fullmatch(r"keys\..*\.key", place)
        and (found := spaced.search(text if "。" in text else figure.sub("", text)))
    ]
    assert strays == []


def test_a_settlement_speaks_politely_throughout():
    plain = re.compile("(?:[るくぐつぬぶむ]|ない|[しっ]た|だ)(?:。|$)")
    steps = [(place, text) for place, text in japanese_texts() if place.startswith("step.")]
    assert steps
    assert [
        place for place, text in steps if plain.search(text.replace("ました", "").replace("でした", ""))
    ] == []


def test_only_the_course_is_called_a_course():
    english = catalogue.entries("en")
    for place, text in japanese_texts():
        if "講座" in text:
            assert "course" in english[place]["other"].lower(), place


def test_exactly_the_phrases_of_the_bundled_rulesets_are_translated():
    written = {WORKED_OUT, *(load_scenario(path).rules.name for path in bundled_scenarios())}
    for rules in map(bundled_ruleset, bundled_ids()):
        written |= {rules.name, rules.summary}
        written |= {text for source in rules.sources.values() for text in (source.cite, source.note)}
    assert written - {""} == catalogue.phrases("ja").keys()


def test_a_bundled_name_and_source_are_translated_inside_a_sentence():
    tenhou = bundled_ruleset("tenhou")
    assert say("picker.button", rules=tenhou.name) == "Rules: Tenhou ranked"
    set_language("ja")
    assert say("picker.button", rules=tenhou.name) == "ルール：天鳳（段位戦）"
    assert provenance(tenhou, "nagashi.played").text.startswith("天鳳の")


def test_a_users_own_text_stays_as_typed():
    rules = inline_ruleset({"base": "tenhou", "name": "Tuesday {club}", "summary": "Nagashi is a draw."})
    set_language("ja")
    assert say("picker.button", rules=rules.name) == "ルール：Tuesday {club}"
    assert translated(rules.summary) == "Nagashi is a draw."


def test_a_comparison_does_not_announce_a_nagashi_that_its_rules_lack():
    rules = bundled_ruleset("ema-2016")
    case = SingleHand(clean=frozenset({3})).case(rules)
    set_language("ja")
    assert situation(case.under(rules).settlement, None).startswith("北家の河は流し満貫の形")


def test_a_seat_is_told_from_a_round():
    set_language("ja")
    assert wind_name(1) == "南家"
    assert (
        say("round.with_honba", round=say("round.name", wind=bare_wind(1), number=3), count=2)
        == "南3局 2本場"
    )


def test_an_error_names_seats_in_the_readers_language():
    error = InputError("wish_chi_source", wind=Wind.EAST, source=Wind.SOUTH)
    assert error_message(error).startswith("East cannot call chi from South.")
    set_language("ja")
    assert error_message(error).startswith("東家は南家からチーできません。")


@pytest.mark.parametrize(("count", "opening"), [(0, "Nobody"), (1, "Only one"), (3, "At most 3")])
def test_an_errors_count_chooses_its_form(count, opening):
    assert error_message(InputError("wish_declarers", count=count)).startswith(opening)


def test_only_a_list_of_two_is_joined_with_to():
    set_language("ja")
    assert (listed("東南"), listed("東南西")) == ("東と南", "東、南、西")


def test_numbers_that_share_a_counter_are_not_joined_with_to():
    cases = [[3], [3, 4], [2, 3, 4], [1, 2, 5]]
    assert [listed_numbers(case) for case in cases] == ["3", "3 and 4", "2 to 4", "1, 2 and 5"]
    set_language("ja")
    assert [listed_numbers(case) for case in cases] == ["3", "3、4", "2〜4", "1、2、5"]
