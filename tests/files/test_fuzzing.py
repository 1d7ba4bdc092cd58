import pytest

from tests.files.fuzzing import READERS, attempt


@pytest.mark.parametrize("reader", READERS)
def test_a_damaged_file_is_refused_in_words_or_works_to_the_end(reader):
    assert {attempt(reader, seed) for seed in range(50)} == {True, False}
