"""What a ready hand waits for, and whether it could win there."""

from msgspec import Struct

from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.position import Position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.state import Player
from nagashi.engine.tenpai import Readiness, drawable_waits, shape_of
from nagashi.engine.tiles import Tile


class Wait(Struct, frozen=True):
    """A winning tile, and whether an ordinary win on it would have a yaku."""

    kind: int
    by_ron: bool
    by_tsumo: bool


def waits_of(player: Player, seat: int, position: Position, rules: Ruleset) -> tuple[Wait, ...]:
    def has_yaku(kind: int, tsumo: bool) -> bool:
        tile = Tile(kind)
        return (
            evaluate((*player.hand, tile), tile, player, seat, position, rules, WinMoment(tsumo)) is not None
        )

    return tuple(
        Wait(kind, by_ron := has_yaku(kind, False), by_ron or has_yaku(kind, True))
        for kind in drawable_waits(player.hand, player.melds)
    )


def readiness(player: Player, seat: int, position: Position, rules: Ruleset) -> Readiness:
    shape = shape_of(player.hand, player.melds)
    # A concealed hand always has a yaku by tsumo.
    may_lack_yaku = shape is Readiness.READY and player.is_open
    if may_lack_yaku and not any(wait.by_tsumo for wait in waits_of(player, seat, position, rules)):
        return Readiness.YAKULESS
    return shape
