from collections import Counter

import pytest

from nagashi.engine.point_sticks import hand_over, usual_sticks

TRAY = (10_000, 5000, 5000, *[1000] * 4, *[100] * 10)


def test_the_usual_starting_tray():
    assert usual_sticks(25_000) == TRAY
    assert all(sum(usual_sticks(score)) == score for score in range(0, 60_000, 700))


@pytest.mark.parametrize(
    ("amount", "given", "change"),
    [
        (2000, (1000, 1000), ()),
        (2900, (1000, 1000, 1000), (100,)),
        (3900, (5000,), (1000, 100)),
        (8000, (10_000,), (1000, 1000)),
        (11_600, (10_000, 1000, 1000), (100,) * 4),
    ],
)
def test_the_fewest_sticks_move(amount, given, change):
    assert hand_over(amount, TRAY, TRAY) == (given, change)


def test_only_sticks_that_are_held_change_hands():
    assert hand_over(3900, TRAY, (10_000,)) == ((*[1000] * 3, *[100] * 9), ())
    assert hand_over(3900, (10_000,), (5000,)) is None
    assert hand_over(32_000, TRAY, TRAY) is None
    for amount in range(100, 25_100, 300):
        given, change = hand_over(amount, TRAY, TRAY)
        assert sum(given) - sum(change) == amount
        assert Counter(given) <= Counter(TRAY) >= Counter(change)
