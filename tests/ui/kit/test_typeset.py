import pytest

from nagashi.ui.kit import typeset


@pytest.mark.parametrize("sentence", ["この牌を捨てる。", "河を見てみましょう。", "だれが聴牌していますか？"])
def test_no_japanese_line_is_left_with_one_kana_and_its_full_stop(start, sentence):
    start()
    for width in range(120, 300, 20):
        lines = typeset.wrapped(sentence, 20, False, width)
        assert "".join(lines) == sentence and len(lines[-1]) > 2
