"""What a yaku is worth under a ruleset, found by scoring an example of it concealed and open."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from nagashi.engine.readings import GroupKind
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import without
from nagashi.errors import InputError
from nagashi.training.any_hand.checks import check
from nagashi.training.any_hand.entered import EnteredHand, meld_of
from nagashi.training.any_hand.study import entered_value, score


class YakuWorth(NamedTuple):
    """In han, or in yakuman for a yakuman. It is 0 where the yaku does not count."""

    concealed: int
    open: int


def yaku_worth(yaku: str, example: EnteredHand, rules: Ruleset) -> YakuWorth:
    # Where yakuman do not add up, the engine names only one of those that a hand has.
    rules = replace(rules, scoring=replace(rules.scoring, yakuman_add=True))
    concealed = _concealed(example)
    opened = (_earned(yaku, hand, rules) for hand in _opened(concealed, rules))
    return YakuWorth(_earned(yaku, concealed, rules), next(filter(None, opened), 0))


def _earned(yaku: str, hand: EnteredHand, rules: Ruleset) -> int:
    try:
        check(hand, rules)
    except InputError:
        return 0
    value = entered_value(hand, rules)
    return dict(value.yaku).get(yaku, 0) if value else 0


def _concealed(hand: EnteredHand) -> EnteredHand:
    taken_in = [tile for meld in hand.melds if not meld.is_kan for tile in meld.tiles]
    kans = tuple(meld_of(meld.tiles, closed=True) for meld in hand.melds if meld.is_kan)
    return replace(hand, tiles=(*hand.tiles, *taken_in), melds=kans)


def _opened(hand: EnteredHand, rules: Ruleset) -> Iterator[EnteredHand]:
    """The concealed hand with each of its finished sets called in turn.

    Three players cannot call a run, so a pon is tried in its place too.
    """
    for group in score(hand, rules).reading.groups[:-1]:
        if group.kind in (GroupKind.RUN, GroupKind.TRIPLET):
            rest = without(hand.tiles, *group.tiles)
            for called in {group.tiles, group.tiles[:1] * 3}:
                yield replace(hand, tiles=rest, melds=(*hand.melds, meld_of(called)))
    for index, kan in enumerate(hand.melds):
        yield replace(hand, melds=(*hand.melds[:index], meld_of(kan.tiles), *hand.melds[index + 1 :]))
