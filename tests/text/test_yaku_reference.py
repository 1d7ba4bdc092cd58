import pytest

from nagashi.engine.hand_value import BONUSES, YAKU
from nagashi.files.rulesets.ruleset_file import bundled_ids
from nagashi.text import yaku
from nagashi.text.glossary import best_match, search, terms, yaku_term
from nagashi.training.any_hand.study import study
from tests.tables import ruleset

# Concealed and open, from the rule books. Yakuman are counted in yakuman.
WORTH = {
    (1, 0): "riichi ippatsu menzen_tsumo pinfu iipeikou kokushi suuankou chuuren tenhou chiihou",
    (1, 1): """tanyao yakuhai_haku yakuhai_hatsu yakuhai_chun yakuhai_round yakuhai_seat haitei houtei rinshan
        chankan daisangen shousuushi daisuushi tsuuiisou chinroutou ryuuiisou suukantsu""",
    (2, 0): "double_riichi chiitoitsu",
    (2, 1): "sanshoku_doujun ittsu chanta",
    (2, 2): "toitoi sanankou sanshoku_doukou sankantsu shousangen honroutou",
    (3, 0): "ryanpeikou",
    (3, 2): "honitsu junchan",
    (5, 0): "renhou",
    (6, 5): "chinitsu",
}
ENTRIES = [term for term in terms() if term.is_yaku]


def test_every_line_of_a_win_has_an_entry():
    assert {term.id for term in ENTRIES} == set(YAKU) - set(BONUSES)
    assert [yaku_term(name).id for name in BONUSES] == ["dora", "ura_dora", "red_five", "north_extraction"]


@pytest.mark.parametrize("term", ENTRIES, ids=lambda term: term.id)
def test_an_example_scores_as_its_yaku(term):
    value = study(term.example, ruleset("tenhou", {"scoring.renhou": "mangan"})).win.value
    assert term.id in dict(value.yaku)
    assert term.is_yakuman == (value.yakuman > 0)


@pytest.mark.parametrize(
    "rules",
    [*map(ruleset, bundled_ids()), ruleset("tenhou", {"scoring.open_tanyao": False})],
    ids=lambda rules: rules.id,
)
def test_han_concealed_and_open_follow_the_ruleset(rules):
    expected = {name: worth for worth, names in WORTH.items() for name in names.split()}
    if rules.scoring.renhou == "none":
        expected["renhou"] = (0, 0)
    if rules.seats == 3:
        expected["sanshoku_doujun"] = (0, 0)
    if rules.scoring.double_yakuman:
        expected["daisuushi"] = (2, 2)
    if not rules.scoring.open_tanyao:
        expected["tanyao"] = (1, 0)
    assert {term.id: yaku.worth_of(term, rules) for term in ENTRIES} == expected
    doubled = {term.id for term in ENTRIES if yaku.doubling(term, rules)}
    assert doubled == ({"kokushi", "suuankou", "chuuren"} if rules.scoring.double_yakuman else set())


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("full straight", "ittsu"),
        ("一気通貫", "ittsu"),
        ("ittsuu", "ittsu"),
        ("ぴんふ", "pinfu"),
        ("Tanyao", "tanyao"),
        ("iipeiko", "iipeikou"),
        ("suuankou", "suuankou"),
        ("san ankou", "sanankou"),
        ("kokushi musou", "kokushi"),
        ("ホンイツ", "honitsu"),
        ("riichi", "riichi"),
        ("pair", "pair"),
        ("fu", "fu"),
    ],
)
def test_a_name_in_either_language_or_any_spelling_opens_its_entry(query, name):
    found = search(query)
    assert (best_match(query, found) or found[0]).id == name
