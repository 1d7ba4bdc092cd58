import re
from collections import Counter

import pytest

from nagashi.text import catalogue
from nagashi.text.catalogue import set_language
from nagashi.text.glossary import mentions, search, terms

BY_ID = {term.id: term for term in terms()}


def found(text):
    return [(term.id, text[start:end]) for term, start, end in mentions(text)]


def test_the_catalogue_and_the_examples_list_the_same_terms():
    worded = {key.split(".")[2] for key in catalogue.entries("en") if key.startswith("glossary.term.")}
    assert worded == BY_ID.keys()
    assert all(catalogue.has(f"glossary.group.{term.group}") for term in terms())


def test_every_example_can_be_laid_out_from_one_set():
    for term in terms():
        tiles = [tile for group in term.sets for tile in group]
        assert tiles or term.sticks or term.hand, term.id
        assert all(index < len(tiles) for index in term.marked), term.id
        assert max(Counter(tile.kind for tile in tiles if tile).values(), default=0) <= 4, term.id


def test_examples_are_what_their_entries_say():
    def tiles(name):
        return [tile for group in BY_ID[name].sets for tile in group]

    assert all(tile.is_terminal_or_honor for tile in tiles("nagashi"))
    assert not any(tile.is_terminal_or_honor for tile in tiles("simple"))
    assert len({tile for tile in tiles("nine_terminals") if tile.is_terminal_or_honor}) == 9
    for name in ("exhaustive_draw", "noten", "noten_payments", "shanten", "damaten"):
        assert len(tiles(name)) == 13, name
    for name in ("nine_terminals", "ron", "tsumo", "yaku", "han", "mangan", "limit_hands", "yakuman"):
        assert len(tiles(name)) == 14, name


@pytest.mark.parametrize("code", catalogue.languages())
def test_every_term_is_found_by_its_name(code):
    set_language(code)
    for term in terms():
        name = term.say("name")
        # A yaku's name can be everyday words, such as "all terminals and honours", and is then no link.
        assert term.is_yaku or term in [mention.term for mention in mentions(f"a {name}")], name
        assert term in search(name)


def test_the_longest_mention_wins_and_only_the_first_counts():
    assert found("Noten payments: noten pays, and NOTEN takes no riichi sticks.") == [
        ("noten_payments", "Noten payments"),
        ("noten", "noten"),
        ("riichi_stick", "riichi sticks"),
    ]
    set_language("ja")
    assert found("途中流局でも流局でも、ノーテン罰符と流し満貫はありません。") == [
        ("abortive_draw", "途中流局"),
        ("exhaustive_draw", "流局"),
        ("noten_payments", "ノーテン罰符"),
        ("nagashi", "流し満貫"),
    ]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "A wrong hand with a full chimney responds."),
        ("en", "You call off the hand. This is called luck, and they wait there."),
        ("en", "Quit Nagashi? It is simple riichi mahjong, and it runs out of time."),
        ("en", "The club sets homework, and it runs late."),
        ("en", "Time was called at a set number of points, which is a round sum."),
        ("en", "Nagashi never goes online, so wait to pair your phone."),
        ("ja", "山田さんと河野さんは、入れ子の問題に一発正解しました。"),
        ("ja", "チームでドラッグして、引用符の役割を翻訳します。"),
    ],
)
def test_everyday_words_are_not_terms(code, text):
    set_language(code)
    assert found(text) == []


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("editor.brings", "set"),
        ("error.homework_lesson", "set"),
        ("error.odds_over_set", "set"),
        ("step.payment.chombo_paid.body", "run"),
        ("step.dealer.hand_replayed.title", "dealer_repeat"),
        ("lesson.point-sticks.change", "riichi_stick"),
        ("lesson.point-sticks.point", "round"),
        ("lesson.tenpai.fifth", "pair"),
        ("glossary.term.daisuushi.about", "four_winds"),
        ("glossary.term.triplet.about", "concealed"),
        ("sheet.last_hand", "last_hand"),
    ],
)
def test_the_games_own_sentences_link_no_everyday_word(key, name):
    for text in catalogue.entries("en")[key].values():
        assert name not in dict(found(text))


def test_the_programs_name_is_not_the_payment():
    """Japanese tells them apart: the program keeps its Latin letters."""
    japanese = catalogue.entries("ja")
    about_the_program = [
        forms["other"]
        for key, forms in catalogue.entries("en").items()
        if re.search("Nagashi ?[ぁ-ん]", japanese[key].get("other", "")) and not key.startswith("cli.")
    ]
    assert about_the_program
    assert [text for text in about_the_program if "nagashi" in dict(found(text))] == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Small sticks soon run out.", "point_sticks"),
        ("The sticks stay.", "riichi_stick"),
        ("Four kans, open or closed", "suukantsu"),
        ("Four kans were made", "four_kans"),
    ],
)
def test_words_that_name_two_terms_link_to_the_one_meant(text, name):
    assert found(text)[0][0] == name


@pytest.mark.parametrize("code", catalogue.languages())
def test_no_yaku_is_taken_for_an_abortive_draw(code):
    set_language(code)
    for name in (term.say("name") for term in terms() if term.is_yaku):
        assert not {"four_winds", "four_kans", "nine_terminals"} & dict(found(name)).keys(), name


@pytest.mark.parametrize(
    ("query", "name"),
    [(" TENPAI ", "tenpai"), ("てんぱい", "tenpai"), ("ﾘｰﾁ", "riichi"), ("kyushu", "nine_terminals")],
)
def test_search_takes_either_language_however_it_is_typed(query, name):
    assert BY_ID[name] in search(query)
