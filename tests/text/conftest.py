import pytest

from nagashi.text.catalogue import set_language


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")
