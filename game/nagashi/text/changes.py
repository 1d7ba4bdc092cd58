"""A hand's changes in points, in parts that add up."""

from nagashi.engine.settlement.settle import Settlement
from nagashi.text.catalogue import say, signed


def change_rows(settlement: Settlement) -> list[tuple[str, tuple[int, ...]]]:
    """Each name with its changes by seat. The last row is the whole hand's, and may be the only one."""
    bets, leftover = settlement.riichi_bets, settlement.leftover
    if not any(bets) and not any(leftover):
        return [(say("changes.only"), settlement.totals)]
    parts = {"riichi": bets, "payments": settlement.deltas, "leftover": leftover, "total": settlement.totals}
    shown = (name for name, changes in parts.items() if any(changes) or name in ("payments", "total"))
    return [(say(f"changes.{name}"), parts[name]) for name in shown]


def included_amounts(settlement: Settlement, seat: int, sticks_settled: bool = True) -> dict[str, int]:
    """What a seat's change holds besides the hand's payments: a riichi bet, and leftover sticks."""
    if sticks_settled:
        amounts = {"riichi": settlement.standing_bets[seat], "leftover": settlement.leftover[seat]}
    else:
        amounts = {"riichi": settlement.riichi_bets[seat]}
    return {name: amount for name, amount in amounts.items() if amount}


def included_words(settlement: Settlement, seat: int, sticks_settled: bool = True) -> str:
    amounts = included_amounts(settlement, seat, sticks_settled)
    parts = [say(f"change.part.{name}", amount=signed(amount)) for name, amount in amounts.items()]
    return say("changes.included", parts=say("list.comma").join(parts)) if parts else ""
