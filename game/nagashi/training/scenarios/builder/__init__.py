"""The scenario builder: state what matters, and get a legal hand that has it.

A hand is built from its end. `agenda` and `play_order` settle the order of play, `table` and `filling` choose
the tiles that end up in ponds, melds and hands, and `history` takes the turns back to find the wall.
`search` plays the result through the engine and has `facts` check it against the wishes.
"""

from nagashi.training.scenarios.builder.facts import wishes_of
from nagashi.training.scenarios.builder.flips import (
    AddCounters,
    CallDiscard,
    ChangeDiscard,
    Flip,
    SetClean,
    SetTenpai,
    UncallDiscard,
    flipping,
)
from nagashi.training.scenarios.builder.search import building, changed_tiles, rebuilding
from nagashi.training.scenarios.builder.wishes import CallWish, MeldWish, SeatWish, Wind, Wishes

__all__ = [
    "AddCounters",
    "CallDiscard",
    "CallWish",
    "ChangeDiscard",
    "Flip",
    "MeldWish",
    "SeatWish",
    "SetClean",
    "SetTenpai",
    "UncallDiscard",
    "Wind",
    "Wishes",
    "building",
    "changed_tiles",
    "flipping",
    "rebuilding",
    "wishes_of",
]
