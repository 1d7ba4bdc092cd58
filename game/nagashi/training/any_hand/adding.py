"""Building a hand one chosen tile at a time."""

from msgspec.structs import replace

from nagashi.engine import shapes
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import COPIES, Tile, count_kinds, reds_of, without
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
    if part is HandPart.CHI:
        if tile.is_honor or tile.rank > 7:
            raise InputError("hand.no_run", tile=str(tile))
        return tile, Tile(tile.kind + 1), Tile(tile.kind + 2)
    reds = reds_of(tile.kind, rules.reds)
    copies = [Tile(tile.kind, copy < reds) for copy in range(COPIES)]
    if part is HandPart.PON:  # as few red fives besides the chosen tile as the set allows
        return tile, *(without(copies, tile) if tile in copies else copies)[-2:]
    return tuple(copies)
