"""When a hand is aborted. These take bare facts, so a hand that is only planned or described can ask too."""

from collections.abc import Collection, Iterable

from nagashi.engine.events import Outcome
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import WINDS
from nagashi.engine.wall import MAX_KANS

NINE_KINDS = 9  # of terminals and honours, with which a first hand may be called off


def is_off(rules: Ruleset, outcome: Outcome) -> bool:
    """Whether the outcome is an abortive draw that these rules do not play."""
    return getattr(rules.abort, outcome, None) == "off"


def are_one_wind(kinds: Iterable[int]) -> bool:
    different = set(kinds)
    return len(different) == 1 and different <= set(WINDS)


def are_four_shared_kans(makers: Collection[int]) -> bool:
    return len(makers) >= MAX_KANS and len(set(makers)) > 1


def four_kans(rules: Ruleset, makers: Collection[int]) -> bool:
    return are_four_shared_kans(makers) and not is_off(rules, Outcome.FOUR_KANS)


def four_riichi(rules: Ruleset, in_riichi: int) -> bool:
    return in_riichi == rules.seats and not is_off(rules, Outcome.FOUR_RIICHI)


def triple_ron(rules: Ruleset, claimants: int) -> bool:
    return claimants == 3 and not is_off(rules, Outcome.TRIPLE_RON)


def at_discard(rules: Ruleset, kans: Collection[int], four_winds: bool, in_riichi: int) -> Outcome | None:
    """What ends the hand at a discard that nobody wins on. `kans` lists the seat behind each kan."""
    if four_kans(rules, kans):
        return Outcome.FOUR_KANS
    if four_winds and not is_off(rules, Outcome.FOUR_WINDS):
        return Outcome.FOUR_WINDS
    return Outcome.FOUR_RIICHI if four_riichi(rules, in_riichi) else None
