"""The end of a game in a few words, for where its steps are not told in full."""

from itertools import groupby

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Reason, Topic
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames
from nagashi.text.steps import explain


def why_over(settlement: Settlement, names: SeatNames) -> str:
    step = settlement.answering(Topic.GAME)[-1]
    return names.about(f"game_end.why.{step.reason.key}", step.seats, number=step.number)


def places_line(settlement: Settlement, names: SeatNames) -> str:
    places = settlement.verdict.places
    tiers = groupby(places, places.__getitem__)
    return " > ".join(" = ".join(names.title(seat) for seat in tied) for _, tied in tiers)


def leftover_lines(settlement: Settlement, viewer: int | None = None) -> list[str]:
    steps = settlement.answering(Topic.LEFTOVER)
    return [
        explain(step, settlement, viewer).title for step in steps if step.reason is not Reason.NO_LEFTOVER
    ]


def game_end_lines(settlement: Settlement, viewer: int | None = None) -> list[str]:
    """Whether the game ends and why, and who takes what is left. Nothing in mid-game."""
    if not settlement.game_over:
        return [explain(step, settlement, viewer).title for step in settlement.verdict.steps]
    why = why_over(settlement, SeatNames(settlement.ending.position, viewer))
    return [say("game_end.over_because", why=why), *leftover_lines(settlement, viewer)]
