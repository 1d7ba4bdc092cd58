"""The tiles in hand that are safe against every riichi, and the value model's risk for the rest."""

from msgspec import Struct

from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.analysis.danger import riichi_threats
from nagashi.players.value import deal_in_chances


class Safety(Struct, frozen=True):
    seats: tuple[int, ...]  # those in riichi
    safe: tuple[Tile, ...]  # furiten bars them all from ron
    risks: dict[Tile, float]  # of dealing in to anyone with each other kind in hand, the least first


def safety(view: SeatView) -> Safety | None:
    """None unless an opponent is in riichi."""
    if not (threats := riichi_threats(view)):
        return None
    held = sorted({tile.kind: tile for tile in view.me.hand}.values())
    safe = tuple(tile for tile in held if all(tile.kind in threat.safe for threat in threats))
    chances = deal_in_chances(view)
    risks = [(chances[tile.kind], tile) for tile in held]
    others = {tile: risk for risk, tile in sorted(risks) if tile not in safe}
    return Safety(tuple(threat.seat for threat in threats), safe, others)
