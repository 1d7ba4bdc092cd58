"""The steps that wins, draws and chombos have in common."""

from collections.abc import Iterator

from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.payments import POT, Transfer
from nagashi.engine.settlement.steps import Reason, Step


def dealer_step(
    ending: Ending, reason: Reason, option: str | None = None, also: tuple[str, ...] = ()
) -> Step:
    dealer = ending.position.dealer
    return Step(reason, option, (dealer,), others=(ending.position.after(dealer),), also=also)


def absent_north(position: Position, rules: Ruleset) -> Iterator[Step]:
    """With three players, what became of the fourth seat's share of a tsumo."""
    if position.seats == 3:
        yield Step(Reason.TSUMO_LOSS if rules.win.tsumo_loss else Reason.NORTH_SHARE_SPLIT, "win.tsumo_loss")


def sticks_back(reason: Reason, option: str, owners: tuple[int, ...]) -> Step:
    back = tuple(Transfer(POT, seat, RIICHI_STICK) for seat in owners)
    return Step(reason, option, owners, back, number=len(owners))
