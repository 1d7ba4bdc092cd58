"""The chances that weigh on a first hand full of terminals and honours."""

from msgspec import Struct

from nagashi.engine.state import HandState
from nagashi.engine.tiles import count_kinds
from nagashi.engine.view import view_for
from nagashi.players.analysis import exact_odds

DECOYS = (0.01, 0.25, 0.5, 0.9)
LEAST_GAP = 0.1  # a guess nearer to the truth than this would not be wrong


class Chances(Struct, frozen=True):
    """That one's own draws are enough, if nobody wins or calls first."""

    nagashi: float
    kokushi: float
    draws: int


def chances_of(state: HandState, seat: int) -> Chances:
    view = view_for(state, seat)
    supply = exact_odds.supply_of(view, exact_odds.discards_ahead(view))
    kokushi = exact_odds.kokushi_within(supply.draws, count_kinds(view.me.hand), view.unseen())
    return Chances(exact_odds.tiles_last(supply), kokushi, supply.draws)


def guesses(state: HandState, seat: int) -> list[tuple[float, bool]]:
    """Chances of nagashi to choose from, lowest first, each with whether it is the true one."""
    true = chances_of(state, seat).nagashi
    wrong = [(guess, False) for guess in DECOYS if abs(guess - true) > LEAST_GAP]
    return sorted([(true, True), *wrong[-3:]])
