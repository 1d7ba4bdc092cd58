"""What a foul will come to. The lamp foresees it, and the settlement rules on it."""

from collections.abc import Collection

from nagashi.engine.events import WINS, Foul, Outcome
from nagashi.engine.ruleset import Ruleset


def riichi_is_chombo(fouls: Collection[Foul], rules: Ruleset) -> bool:
    """Whether a riichi hand with these fouls is a chombo once it is shown."""
    if Foul.NOTEN_RIICHI in fouls:
        return rules.penalty.noten_riichi == "chombo"
    return Foul.DEAD_HAND in fouls and rules.penalty.dead_riichi == "chombo"


def chombo_voids(outcome: Outcome, rules: Ruleset) -> bool:
    """Whether a chombo voids a hand that ends so."""
    return outcome is Outcome.CHOMBO or (outcome not in WINS and rules.penalty.at_draw == "replaces")
