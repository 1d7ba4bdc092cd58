"""Building a hand one chosen tile at a time."""

from msgspec.structs import replace

from nagashi.engine import shapes
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, Tile, count_kinds, without
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.training.any_hand.checks import check_tiles
from nagashi.training.any_hand.entered import EnteredHand, HandPart, meld_of


def added(hand: EnteredHand, part: HandPart, tile: Tile, rules: Ruleset) -> EnteredHand:
    """Refuses a tile that would make the hand impossible."""
    grown = _added(hand, part, tile, rules)
    check_tiles(grown, rules)
    return grown


def _added(hand: EnteredHand, part: HandPart, tile: Tile, rules: Ruleset) -> EnteredHand:
    match part:
        case HandPart.HAND:
            tiles = (*hand.tiles, tile)
            wins = hand.size == HAND_SIZE and not hand.win and shapes.is_complete(count_kinds(tiles))
            return replace(hand, win=tile) if wins else replace(hand, tiles=tiles)
        case HandPart.WIN:
            held = hand.size > HAND_SIZE and tile in hand.tiles
            return replace(hand, tiles=without(hand.tiles, tile) if held else hand.tiles, win=tile)
        case HandPart.DORA:
            return replace(hand, dora=(*hand.dora, tile))
        case HandPart.URA:
            return replace(hand, ura=(*hand.ura, tile))
    meld = meld_of(_meld_tiles(part, tile, rules), closed=part is HandPart.CLOSED)
    return replace(hand, melds=(*hand.melds, meld))


def _meld_tiles(part: HandPart, tile: Tile, rules: Ruleset) -> tuple[Tile, ...]:
    plain = Tile(tile.kind)
    if part is HandPart.CHI:
        if tile.is_honor or tile.rank > 7:
            raise InputError("hand.no_run", tile=str(tile))
        return tile, Tile(tile.kind + 1), Tile(tile.kind + 2)
    if part is HandPart.PON:
        return tile, plain, plain
    has_red = rules.play.red_fives and tile.rank == 5 and not tile.is_honor
    return Tile(tile.kind, has_red), *[plain] * (COPIES - 1)
