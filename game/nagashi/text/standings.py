"""A finished game's places and results in words."""

from collections.abc import Sequence

from nagashi.engine.settlement.match import Standing
from nagashi.text.catalogue import say


def thousands(amount: float) -> str:
    return f"{amount / 1000:+.1f}".replace("-", "−") if amount else "0.0"


def placed(place: int, name: str) -> str:
    """A name with its place in the standings."""
    return say("game_end.placed", place=say(f"game_end.place.{place}"), name=name)


def result_table(standings: Sequence[Standing]) -> list[tuple[str, ...]]:
    """Headings, and under them the parts of each result. Oka and penalties have a column only if paid."""
    oka = ["oka"] if any(standing.oka for standing in standings) else []
    penalty = ["penalty"] if any(standing.penalty for standing in standings) else []
    parts = ["against_par", *oka, "uma", *penalty, "result"]
    rows = [tuple(thousands(getattr(standing, part)) for part in parts) for standing in standings]
    par = round(standings[0].score - standings[0].against_par)
    return [tuple(say(f"standing.{part}", par=par) for part in parts), *rows]
