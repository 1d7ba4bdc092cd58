import pytest

from nagashi.ui.kit import typeset


@pytest.mark.parametrize("sentence", ["この牌を捨てる。", "河を見てみましょう。", "だれが聴牌していますか？"])
def test_no_japanese_line_is_left_with_one_kana_and_its_full_stop(start, sentence):
    start()
    for width in range(120, 300, 20):
        lines = typeset.wrapped(sentence, 20, False, width)
        assert "".join(lines) == sentence and len(lines[-1]) > 2


def test_japanese_breaks_between_phrases(start):
    start()
    phrases = ["親は", "ノーテン罰符を", "支払いません。", "リーチ棒は", "供託に", "残ります。"]
    runs = {"".join(phrases[first:last]) for last in range(7) for first in range(last)}
    for width in range(150, 400, 20):
        assert set(typeset.wrapped("".join(phrases), 20, False, width)) <= runs


def test_a_phrase_wider_than_the_line_breaks_between_its_words(start):
    start()
    assert typeset.wrapped("ノーテン罰符を", 20, False, 105) == ("ノーテン", "罰符を")


@pytest.mark.parametrize(
    ("sentence", "word"),
    [
        ("南家の最後の捨て牌がロンされました。", "捨て牌"),
        ("点数記録表の最後の入力を保存できていません。", "点数記録表"),
        ("全員に親が1回ずつ回るまでの区切りです。", "1回ずつ"),
        ("東家の12枚目の捨て牌が鳴かれていたら", "12枚目"),
        ("混全帯么九の代わりに数えます。", "混全帯么九"),
        ("「リーチ」を押して、明るいままの牌を切ってください。", "明るい"),
        ("親はノーテンです。このルールでは、連荘になりません。", "このルール"),
        ("山がなくなりました。あと1枚で和了形になります。", "あと1枚"),
        ("もらえません。リーチ棒は供託として残ります。", "として"),
        ("ここでは四風連打による途中流局はありません。", "による"),
        ("待つ形は、両面（タテ）・嵌張（ヨコ）です。", "嵌張（ヨコ）"),
        ("この用意された山には当てはまりません。", "当てはま"),
        ("一度も鳴かれていません。あと3枚です。", "あと3枚"),
        ("中を持っていて、あの河に気づいています。", "あの河"),
        ("切りました。もう1枚、浮き牌を切ってください。", "もう1枚"),
        ("リーチ棒は供託に残り、次の局に持ち越します。", "次の局"),
        ("次の親は東家（聴牌で連荘）", "（聴牌で連荘）"),
        ("この局は「元に戻す」で戻せます。", "「元に戻す」"),
    ],
)
def test_a_word_that_looks_like_two_phrases_stays_whole(start, sentence, word):
    start()
    for width in range(140, 300, 20):
        assert any(word in line for line in typeset.wrapped(sentence, 20, False, width))


def test_a_long_file_name_breaks_after_a_hyphen_or_a_slash(start):
    start()
    path = "rules/replaced/house-wednesday-evening.toml"
    for width in range(140, 300, 20):
        lines = typeset.wrapped(path, 20, False, width)
        assert "".join(lines) == path and all(line[-1] in "-/" for line in lines[:-1])


def test_a_bracket_wider_than_the_line_breaks_between_its_phrases(start):
    start()
    assert typeset.wrapped("（聴牌で連荘）", 20, False, 100) == ("（聴牌で", "連荘）")
