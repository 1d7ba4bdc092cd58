"""Our games as Tenhou JSON, and as links to the editor at tenhou.net/6."""

from collections import Counter
from collections.abc import Iterable, Sequence
from urllib.parse import quote

import msgspec

from nagashi.engine import events as ev
from nagashi.engine.events import WINS, Move, Outcome
from nagashi.engine.hand import PlayedHand
from nagashi.engine.position import EAST_ONLY, Position
from nagashi.engine.record import Record
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import Win
from nagashi.engine.settlement.payments import ron_amount, tsumo_transfers
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.tiles import Meld, MeldKind, Tile
from nagashi.files.replay.records.rules_field import store_rules
from nagashi.files.replay.records.tenhou_json import Entries
from nagashi.files.replay.records.writing import hands_down_to, names_by_seat, paid_wins
from nagashi.training.replay.imported import shown_indicators

LINK = "https://tenhou.net/6/#json="
_SEATS = 4  # three players are written with an empty fourth seat
_DRAWN_TILE, _NO_DISCARD, _NORTH = 60, 0, "f44"
_LETTERS = {MeldKind.CHI: "c", MeldKind.PON: "p", MeldKind.OPEN_KAN: "m", MeldKind.ADDED_KAN: "k"}
_WINDS = "東南西北"
_DRAWS = {
    Outcome.EXHAUSTIVE: "流局",
    Outcome.NAGASHI: "流し満貫",
    Outcome.NINE_TERMINALS: "九種九牌",
    Outcome.FOUR_WINDS: "四風連打",
    Outcome.FOUR_RIICHI: "四家立直",
    Outcome.FOUR_KANS: "四槓散了",
    Outcome.TRIPLE_RON: "三家和了",
    Outcome.TRIPLE_NAGASHI: "triplenagashi",  # Tenhou has no word for it
}
_LIMITS = {"mangan": "満貫", "haneman": "跳満", "baiman": "倍満", "sanbaiman": "三倍満", "yakuman": "役満"}
YAKU_NAMES = {
    "riichi": "立直",
    "double_riichi": "両立直",
    "ippatsu": "一発",
    "menzen_tsumo": "門前清自摸和",
    "pinfu": "平和",
    "iipeikou": "一盃口",
    "tanyao": "断幺九",
    "yakuhai_haku": "役牌 白",
    "yakuhai_hatsu": "役牌 發",
    "yakuhai_chun": "役牌 中",
    "yakuhai_round": "場風 {round}",
    "yakuhai_seat": "自風 {seat}",
    "haitei": "海底摸月",
    "houtei": "河底撈魚",
    "rinshan": "嶺上開花",
    "chankan": "槍槓",
    "chiitoitsu": "七対子",
    "sanshoku_doujun": "三色同順",
    "ittsu": "一気通貫",
    "chanta": "混全帯幺九",
    "toitoi": "対々和",
    "sanankou": "三暗刻",
    "sanshoku_doukou": "三色同刻",
    "sankantsu": "三槓子",
    "shousangen": "小三元",
    "honroutou": "混老頭",
    "honitsu": "混一色",
    "junchan": "純全帯幺九",
    "ryanpeikou": "二盃口",
    "chinitsu": "清一色",
    "kokushi": "国士無双",
    "suuankou": "四暗刻",
    "chuuren": "九蓮宝燈",
    "daisangen": "大三元",
    "shousuushi": "小四喜",
    "daisuushi": "大四喜",
    "tsuuiisou": "字一色",
    "chinroutou": "清老頭",
    "ryuuiisou": "緑一色",
    "suukantsu": "四槓子",
    "tenhou": "天和",
    "chiihou": "地和",
    "renhou": "人和",
    "dora": "ドラ",
    "north": "ドラ",
    "red_five": "赤ドラ",
    "ura_dora": "裏ドラ",
}


def write_tenhou(record: Record, node: int, names: Sequence[str] = ()) -> str:
    """The line of play down to this node. `names` are by seat."""
    hands = hands_down_to(record, node)
    game = _game(hands, names)
    if hands[-1].at_end.result and (standings := hands[-1].settlement.verdict.standings):
        by_seat = sorted(standings, key=lambda standing: standing.seat)
        figures = [figure for one in by_seat for figure in (one.score, round(one.result / 1000, 1))]
        game["sc"] = figures + [0] * (2 * _SEATS - len(figures))
    noten = [[action.seat for action in hand.actions if action.move is Move.NOTEN] for hand in hands]
    game["nagashi"] = store_rules(record.rules, hands[0].deal.position.length) | {"declared_noten": noten}
    return msgspec.json.encode(game).decode() + "\n"


def write_links(record: Record, node: int, names: Sequence[str] = ()) -> str:
    """A line for each hand, since a link to the editor holds one."""
    games = (_game([hand], names) for hand in hands_down_to(record, node))
    return "".join(f"{LINK}{quote(msgspec.json.encode(game), safe=',')}\n" for game in games)


def _game(hands: Sequence[PlayedHand], names: Sequence[str]) -> dict[str, object]:
    rules = hands[0].rules
    reds = {f"aka5{suit}": count for suit, count in enumerate(rules.reds, 1)}
    return {
        "ver": 2.3,
        "title": [rules.name, ""],
        "name": [*names_by_seat(names, rules.seats), ""][:_SEATS],
        "rule": {"disp": _table_name(rules, hands[0].deal.position.length), **reds},
        "log": [_hand(hand) for hand in hands],
    }


def _table_name(rules: Ruleset, length: int) -> str:
    """Readers take the players and the length from it. It names no room, as the game was not Tenhou's."""
    rounds = "東" if length == EAST_ONLY else "南"
    return "三" * (rules.seats == 3) + rounds + "喰" * rules.scoring.open_tanyao + "赤" * any(rules.reds)


def _hand(hand: PlayedHand) -> list[object]:
    position, end = hand.deal.position, hand.at_end
    dealt = [*map(_codes, map(sorted, hand.deal.wall.hands)), []]
    taken, given = _turns(hand)
    return [
        [position.wind * _SEATS + position.dealer, position.honba, position.sticks],
        _for_four(position.scores),
        *map(_codes, shown_indicators(end, after_win=True)),
        *(entries[seat] for seat in range(_SEATS) for entries in (dealt, taken, given)),
        _result(hand.settlement) if end.result else ["不明"],
    ]


def _turns(hand: PlayedHand) -> tuple[list[Entries], list[Entries]]:
    """By seat, what it drew or called, and in step with that what it discarded or declared."""
    taken: list[Entries] = [[] for _ in range(_SEATS)]
    given: list[Entries] = [[] for _ in range(_SEATS)]
    for _, state in hand.events():
        match state.last:
            case ev.Drew(seat) if state.drawn:
                taken[seat].append(_code(state.drawn))
            case ev.Discarded(seat, tile, riichi):
                code = _DRAWN_TILE if state.players[seat].pond[-1].from_draw else _code(tile)
                given[seat].append(f"r{code}" if riichi else code)
            case ev.Called(seat, meld):
                taken[seat].append(_meld(meld, seat))
                given[seat] += [_NO_DISCARD] * meld.is_kan
            case ev.KanDeclared(seat):
                kan = next(m for m in state.players[seat].melds if state.clock in (m.at, m.added_at))
                given[seat].append(_meld(kan, seat))
            case ev.NorthSetAside(seat):
                given[seat].append(_NORTH)
    return taken, given


def _meld(meld: Meld, seat: int) -> str:
    """A letter stands before the called tile, whose place in the meld shows who fed it."""
    if meld.called is None or meld.source is None:
        *rest, last = sorted(meld.own)
        return f"{_digits(rest)}a{_code(last)}"
    added = meld.own[-1:] if meld.kind is MeldKind.ADDED_KAN else ()
    own = sorted(meld.own[: len(meld.own) - len(added)])
    place = (0, 1, len(own))[(seat - meld.source) % _SEATS - 1]
    return _digits(own[:place]) + _LETTERS[meld.kind] + _digits([*added, meld.called, *own[place:]])


def _result(settlement: Settlement) -> list[object]:
    outcome, rules = settlement.outcome, settlement.rules
    if outcome in WINS:
        position = settlement.ending.position
        wins = ((_for_four(deltas), _win(win, position, rules)) for win, deltas in paid_wins(settlement))
        return ["和了", *(part for win in wins for part in win)]
    name = _DRAWS[outcome]
    if outcome is Outcome.EXHAUSTIVE:
        name = {0: "全員不聴", rules.seats: "全員聴牌"}.get(len(settlement.tenpai or ()), name)
    has_payments = any(settlement.deltas) or name in (_DRAWS[Outcome.EXHAUSTIVE], _DRAWS[Outcome.NAGASHI])
    return [name, _for_four(settlement.deltas)] if has_payments else [name]


def _win(win: Win, position: Position, rules: Ruleset) -> list[object]:
    """The winner, the discarder and whoever is liable, each the winner if there is none; then the value."""
    value, seat = win.value, win.seat
    if win.source is None:
        shares = sorted({paid.amount for paid in tsumo_transfers(position, seat, value.base, rules)})
        points = f"{'-'.join(map(str, shares))}点{'∀' * (seat == position.dealer)}"
    else:
        points = f"{ron_amount(position, seat, value.base)}点"
    winds = {"round": _WINDS[position.wind], "seat": _WINDS[position.seat_wind(seat)]}
    yaku = Counter[str]()
    for name, han in value.yaku:
        yaku[YAKU_NAMES[name].format(**winds)] += han
    return [
        seat,
        seat if win.source is None else win.source,
        win.liability.seat if win.liability else seat,
        (_LIMITS[value.limit] if value.limit else f"{value.fu}符{value.han}飜") + points,
        *(f"{name}(役満)" if value.yakuman else f"{name}({han}飜)" for name, han in yaku.items()),
    ]


def _for_four(points: Sequence[int]) -> list[int]:
    return [*points, 0][:_SEATS]


def _code(tile: Tile) -> int:
    suit = tile.kind // 9 + 1
    return 50 + suit if tile.red else 10 * suit + tile.rank


def _codes(tiles: Iterable[Tile]) -> Entries:
    return [_code(tile) for tile in tiles]


def _digits(tiles: Iterable[Tile]) -> str:
    return "".join(map(str, _codes(tiles)))
