"""Our games as mjai, in the dialect that Mortal reads."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from nagashi.engine import events as ev
from nagashi.engine.events import WINS, Move, Outcome
from nagashi.engine.position import EAST_ONLY
from nagashi.engine.record import Record
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.tiles import EAST, MeldKind, Tile
from nagashi.files.replay.records.rules_field import store_rules
from nagashi.files.replay.records.writing import hands_down_to, names_by_seat, paid_wins
from nagashi.training.replay.imported import known_part, shown_indicators

Line = dict[str, object]

_HONOURS = "ESWNPFC"
_CALLS = {MeldKind.CHI: "chi", MeldKind.PON: "pon", MeldKind.OPEN_KAN: "daiminkan"}
_REASONS = {
    Outcome.EXHAUSTIVE: "fanpai",
    Outcome.NAGASHI: "nagashimangan",
    Outcome.NINE_TERMINALS: "kyushukyuhai",
    Outcome.FOUR_WINDS: "sufonrenta",
    Outcome.FOUR_RIICHI: "suchareach",
    Outcome.FOUR_KANS: "sukaikan",
    Outcome.TRIPLE_RON: "sanchaho",
    Outcome.TRIPLE_NAGASHI: "triplenagashi",  # mjai has no word for it
}


def write_mjai(record: Record, node: int, names: Sequence[str] = ()) -> str:
    """The line of play down to this node. `names` are by seat. A log that stops in mid-hand is left open."""
    states = [state for hand in hands_down_to(record, node) for _, state in hand.events()]
    rules, length = record.rules, states[0].position.length
    start: Line = {
        "type": "start_game",
        "names": names_by_seat(names, rules.seats),
        "kyoku_first": 4 if length == EAST_ONLY else 0,
        "aka_flag": any(rules.reds),
        "nagashi": store_rules(rules, length),
    }
    lines = [start]
    for state in states:
        # The engine turns an open kan's indicator with the discard, and mjai just before it.
        late = isinstance(state.last, ev.DoraTurned) and lines[-1]["type"] == "dahai"
        at = len(lines) - late
        lines[at:at] = _lines(state)
    if states[-1].result:
        scores = settle_hand(states[-1]).verdict.final_scores
        lines.append({"type": "end_game", "scores": scores} if scores else {"type": "end_game"})
    return msgspec.json.Encoder().encode_lines(lines).decode()


def _name(tile: Tile) -> str:
    return _HONOURS[tile.kind - EAST] if tile.is_honor else f"{tile.rank}{tile.suit}{'r' * tile.red}"


def _names(tiles: Iterable[Tile]) -> list[str]:
    return [_name(tile) for tile in tiles]


def _lines(state: HandState) -> Iterator[Line]:
    match state.last:
        case ev.Dealt():
            yield _deal(state)
        case ev.Drew(seat) if state.drawn:
            yield {"type": "tsumo", "actor": seat, "pai": _name(state.drawn)}
        case ev.Discarded(seat, tile, riichi):
            if riichi:
                yield {"type": "reach", "actor": seat}
            from_draw = state.players[seat].pond[-1].from_draw
            yield {"type": "dahai", "actor": seat, "pai": _name(tile), "tsumogiri": from_draw}
        case ev.RiichiPaid(seat):
            yield {"type": "reach_accepted", "actor": seat}
        case ev.Called(seat, meld) if meld.called:
            call: Line = {"type": _CALLS[meld.kind], "actor": seat, "target": meld.source}
            yield call | {"pai": _name(meld.called), "consumed": _names(meld.own)}
        case ev.KanDeclared(seat, (tile,)):
            kan = next(meld for meld in state.players[seat].melds if meld.added_at == state.clock)
            yield {"type": "kakan", "actor": seat, "pai": _name(tile), "consumed": _names(kan.tiles[:-1])}
        case ev.KanDeclared(seat, tiles):
            yield {"type": "ankan", "actor": seat, "consumed": _names(tiles)}
        case ev.NorthSetAside(seat):
            yield {"type": "nukidora", "actor": seat, "pai": "N"}
        case ev.DoraTurned() if state.indicators <= len(known_part(state.wall).dora):
            yield {"type": "dora", "dora_marker": _name(state.dora_indicators[-1])}
        case ev.Ended(outcome):
            settlement = settle_hand(state)
            yield from _wins(state, settlement) if outcome in WINS else [_draw(state, settlement)]
            yield {"type": "end_kyoku"}


def _deal(state: HandState) -> Line:
    position = state.position
    return {
        "type": "start_kyoku",
        "bakaze": _HONOURS[position.wind],
        "dora_marker": _name(state.wall.dora[0]),
        "kyoku": position.dealer + 1,
        "honba": position.honba,
        "kyotaku": position.sticks,
        "oya": position.dealer,
        "scores": position.scores,
        "tehais": [_names(hand) for hand in state.wall.hands],
    }


def _wins(state: HandState, settlement: Settlement) -> Iterator[Line]:
    for win, deltas in paid_wins(settlement):
        if win.tile:
            ura = shown_indicators(state, after_win=True)[1] if state.players[win.seat].in_riichi else ()
            yield {
                "type": "hora",
                "actor": win.seat,
                "target": win.seat if win.source is None else win.source,
                "pai": _name(win.tile),
                "deltas": deltas,
                "ura_markers": _names(ura),
            }


def _draw(state: HandState, settlement: Settlement) -> Line:
    seats = range(state.position.seats)
    line: Line = {"type": "ryukyoku", "reason": _REASONS[settlement.outcome], "deltas": settlement.deltas}
    if settlement.tenpai is not None:
        line["tenpais"] = [seat in settlement.tenpai for seat in seats]
    if noten := [seat for seat in seats if state.players[seat].declared is Move.NOTEN]:
        line["declared_noten"] = noten
    return line
