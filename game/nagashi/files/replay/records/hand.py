"""One hand of a transcript in the engine's terms."""

from collections.abc import Iterator, Sequence

from jansou.core import hand as j_hand
from jansou.core import tiles as j_tiles
from jansou.io import paifu

from nagashi.engine.events import Action, Dealt, Move, Outcome
from nagashi.engine.position import Position
from nagashi.engine.red_fives import action_under, wall_under
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tiles import NORTH, Tile, tile_set, without
from nagashi.engine.wall import Wall
from nagashi.errors import InputError
from nagashi.files.replay.records.transcript import Close, TranscriptHand
from nagashi.training.replay.imported import ImportedHand, RecordedResult
from nagashi.training.replay.wall_filling import fill_wall
from nagashi.training.scenarios.builder.conflicts import MAX_COUNTERS

_MOST_POINTS = 9_999_900
_CALLS = {
    j_hand.MeldType.CHII: Move.CHI,
    j_hand.MeldType.PON: Move.PON,
    j_hand.MeldType.DAIMINKAN: Move.OPEN_KAN,
    j_hand.MeldType.SHOUMINKAN: Move.ADDED_KAN,
    j_hand.MeldType.ANKAN: Move.CLOSED_KAN,
}


def imported(hand: TranscriptHand, rules: Ruleset, length: int) -> ImportedHand:
    close, position = hand.close, _position(hand.log, rules.seats, length)
    # jansou reads one five of each suit in Tenhou's XML as red, even at a table without red fives.
    shown = wall_under(shown_tiles(hand), rules)
    moves = tuple(action_under(move, rules) for move in _moves(hand, position, rules))
    if not all(0 <= move.seat < rules.seats for move in moves):
        raise InputError("record_seat")
    deal = Dealt(position, fill_wall(shown, rules))
    result = _result(close, rules.seats) if close else None
    return ImportedHand(deal, moves, max(1, len(shown.dora)), result, shown)


def points_by_seat(listed: Sequence[int], seats: int) -> tuple[int, ...]:
    """One figure for each seat. A game of three often lists a fourth."""
    if len(listed) < seats or max(map(abs, listed)) > _MOST_POINTS:
        raise InputError("record_hand")
    return tuple(listed[:seats])


def shown_tiles(hand: TranscriptHand) -> Wall:
    live: list[j_tiles.Tile] = []
    replacements: list[j_tiles.Tile] = []
    dora, source = [hand.log.initial_dora] * hand.has_dora, live
    for event in hand.log.events:
        match event:
            case paifu.Draw():
                source.append(event.tile)
                source = live
            case paifu.DoraReveal() if hand.has_dora:
                dora.append(event.indicator)
            case paifu.Kita():
                source = replacements
            case paifu.Call() if event.meld.is_kan:
                source = replacements
    ura = hand.close.ura if hand.close else ()
    hands = tuple(_tiles(*dealt) for dealt in hand.log.hands)
    return Wall(hands, *(_tiles(*part) for part in (live, replacements, dora, ura)))


def _position(log: paifu.RoundLog, seats: int, length: int) -> Position:
    counters = (log.honba, log.riichi_sticks)
    if not 0 <= log.dealer < seats or not all(0 <= count <= MAX_COUNTERS for count in counters):
        raise InputError("record_position")
    return Position(points_by_seat(log.scores, seats), log.dealer, int(log.round_wind), *counters, length)


def _tiles(*tiles: j_tiles.Tile | None) -> tuple[Tile, ...]:
    return tuple(Tile(int(tile.kind), tile.red) for tile in tiles if tile)


def _moves(hand: TranscriptHand, position: Position, rules: Ruleset) -> Iterator[Action]:
    turn = position.dealer
    for event in hand.log.events:
        match event:
            case paifu.Discard():
                move = Move.RIICHI if event.riichi else Move.DISCARD
                yield Action(event.seat, move, _tiles(event.tile))
            case paifu.Call():
                yield Action(event.seat, _CALLS[event.meld.type], _from_hand(event.meld, rules))
            case paifu.Kita():
                yield Action(event.seat, Move.NORTH, (Tile(NORTH),))
        if not isinstance(event, paifu.DoraReveal):
            turn = event.seat
    if hand.close:
        yield from _last_moves(hand.close, position, turn)


def _last_moves(close: Close, position: Position, turn: int) -> list[Action]:
    match close.outcome:
        case Outcome.RON | Outcome.TSUMO:
            return [Action(seat, Move(close.outcome)) for seat in close.winners]
        case Outcome.NINE_TERMINALS:
            return [Action(turn, Move.NINE_TERMINALS)]
        case Outcome.TRIPLE_RON:
            return [Action(seat, Move.RON) for seat in position.others(turn)]
    from_east = position.from_east
    return [Action(seat, Move.NOTEN) for seat in from_east if seat in close.declared_noten]


def _from_hand(meld: j_hand.Meld, rules: Ruleset) -> tuple[Tile, ...]:
    if meld.type is j_hand.MeldType.ANKAN:  # converters guess at which of the four are red
        kind = int(meld.tiles[0].kind)
        return tuple(sorted(tile for tile in tile_set(4, rules.reds) if tile.kind == kind))
    if meld.added:
        return _tiles(meld.added)
    return without(sorted(_tiles(*meld.tiles)), *_tiles(meld.called))


def _result(close: Close, seats: int) -> RecordedResult:
    if any(seat >= seats for seat in close.tenpai or ()):
        raise InputError("record_seat")
    deltas = points_by_seat(close.deltas or [0] * seats, seats)
    later, known = points_by_seat(close.scores, seats) if close.scores else None, close.deltas is not None
    return RecordedResult(close.outcome, deltas, close.tenpai, deltas_known=known, later_scores=later)
