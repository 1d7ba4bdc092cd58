"""The adapter to jansou's yaku and fu."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from jansou.analysis.decompose import Decomposition, decompose
from jansou.core import hand as j_hand
from jansou.core import tiles as j_tiles
from jansou.core.rules import Rules
from jansou.scoring.context import WinContext
from jansou.scoring.fu import FuBreakdown, compute_fu
from jansou.scoring.score import ScoreResult, ScoringError, base_points, score
from jansou.scoring.yaku import Yaku, detect_ordinary, detect_yakuman
from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import Move
from nagashi.engine.position import Position
from nagashi.engine.readings import FuSource, GroupKind, HandReading, won_reading
from nagashi.engine.red_fives import red_limiter
from nagashi.engine.ruleset import Ruleset, ScoringRule
from nagashi.engine.state import HandState, Player
from nagashi.engine.tiles import EAST, Meld, MeldKind, Tile, without

LIMIT_BASE = {"mangan": 2000, "haneman": 3000, "baiman": 4000, "sanbaiman": 6000, "yakuman": 8000}
FU_MATTER_BELOW = 5  # han
BONUSES = ("dora", "ura_dora", "red_five", "north")
YAKU = (*(yaku.name.lower() for yaku in Yaku), "renhou", *BONUSES)
_DOUBLE_YAKUMAN = {"kokushi", "suuankou", "chuuren", "daisuushi"}
_MELD_TYPES = {
    MeldKind.CHI: j_hand.MeldType.CHII,
    MeldKind.PON: j_hand.MeldType.PON,
    MeldKind.OPEN_KAN: j_hand.MeldType.DAIMINKAN,
    MeldKind.ADDED_KAN: j_hand.MeldType.DAIMINKAN,  # scores the same
    MeldKind.CLOSED_KAN: j_hand.MeldType.ANKAN,
}


class HandValue(Struct, frozen=True):
    base: int  # what a non-dealer pays for a non-dealer's tsumo, before rounding
    han: int
    fu: int
    limit: str | None = None  # a key of LIMIT_BASE
    yakuman: int = 0  # how many; the yaku are then counted in yakuman instead of han
    yaku: tuple[tuple[str, int], ...] = ()
    fu_parts: tuple[tuple[str, int], ...] = ()
    decided_by: tuple[str, ...] = ()  # the scoring options that bear on this value


class WinMoment(Struct, frozen=True):
    """What the table adds to a win. The default is an ordinary ron with no dora."""

    tsumo: bool = False
    last_tile: bool = False
    replacement: bool = False
    robbed_kan: bool = False
    first_turn: bool = False
    dora: tuple[Tile, ...] = ()
    ura: tuple[Tile, ...] = ()

    def counted(self, rules: Ruleset) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
        """The dora and ura indicators that these rules count."""
        most = None if rules.play.kan_dora else 1
        return self.dora[:most], self.ura[:most] if rules.scoring.ura_dora else ()


def value_of_win(state: HandState, seat: int) -> HandValue | None:
    """The value of the seat's complete hand on the tile on offer or just drawn; None without a yaku."""
    hand, tile, moment = _claim(state, seat)
    return evaluate(hand, tile, state.players[seat], seat, state.position, state.rules, moment)


def reading_of_win(state: HandState, seat: int) -> HandReading:
    """The sets from which `value_of_win` has its yaku and fu."""
    hand, tile, moment = _claim(state, seat)
    return scored_reading(hand, tile, state.players[seat], seat, state.position, state.rules, moment)


def _claim(state: HandState, seat: int) -> tuple[tuple[Tile, ...], Tile, WinMoment]:
    offer, player = state.offer, state.players[seat]
    tile = offer.tile if offer else state.drawn
    assert tile is not None
    from_dead_wall = offer.move is not Move.DISCARD if offer else state.drew_replacement
    moment = WinMoment(
        tsumo=offer is None,
        last_tile=state.tiles_left == 0 and not from_dead_wall,
        replacement=offer is None and state.drew_replacement,
        robbed_kan=offer is not None and offer.move in (Move.ADDED_KAN, Move.CLOSED_KAN),
        first_turn=state.is_first_turn(seat),
        dora=state.dora_indicators,
        ura=state.ura_indicators,
    )
    return (*player.hand, tile) if offer else player.hand, tile, moment


def evaluate(
    hand: tuple[Tile, ...],
    tile: Tile,
    player: Player,
    seat: int,
    position: Position,
    rules: Ruleset,
    moment: WinMoment,
) -> HandValue | None:
    """`hand` is the complete concealed part, with the winning `tile` in it."""
    context = _context(player, seat, position, rules, moment)
    whole, winning = _whole(hand, tile, player, rules)
    double_wind = position.seat_wind(seat) == position.wind
    double_wind_pair = double_wind and hand.count(Tile(EAST + position.wind)) == 2
    try:
        value = _value(score(whole, winning, context), player.is_open, double_wind_pair)
        if not value.yakuman and (withheld := _withheld(player, rules, moment)):
            value = replace(value, decided_by=(*value.decided_by, *withheld))
    except ScoringError:
        value = None
    is_renhou = moment.first_turn and not moment.tsumo and rules.scoring.renhou == "mangan"
    if is_renhou and (value is None or value.base < LIMIT_BASE["mangan"]):
        return HandValue(LIMIT_BASE["mangan"], 5, 0, "mangan", 0, (("renhou", 5),), (), ("scoring.renhou",))
    return value


def scored_reading(
    hand: tuple[Tile, ...],
    tile: Tile,
    player: Player,
    seat: int,
    position: Position,
    rules: Ruleset,
    moment: WinMoment,
) -> HandReading:
    """The reading of a complete hand that `evaluate` scores, or any where the sets earn no yaku."""
    value = evaluate(hand, tile, player, seat, position, rules, moment)
    context = _context(player, seat, position, rules, moment)
    whole, winning = _whole(hand, tile, player, rules)
    splits = decompose(whole.concealed, whole.melds, winning)
    # jansou does not say which reading it chose, so look for the one with these yaku and fu.
    split = next((s for s in splits if value and _earns(s, whole, context, value)), splits[0])
    concealed = split.all_groups[len(player.melds) :]
    finished = [tuple(map(int, group.kinds)) for group in concealed if group is not split.winning_group]
    reading = won_reading(finished, hand, tile, player.melds)
    return replace(reading, fu=tuple(_fu_sources(value, split, reading))) if value else reading


def price(han: int, fu: int, rules: Ruleset) -> HandValue:
    """The value of any hand with these han and fu."""
    base, _ = base_points(han, fu, WinContext(_rules(rules.scoring, rules.seats)))
    return HandValue(base, han, fu, _limit(base), decided_by=_limit_options(han, fu))


def dora_kind(indicator: Tile, seats: int) -> int:
    return int(j_tiles.TileKind(indicator.kind).successor(sanma=seats == 3))


def _context(player: Player, seat: int, position: Position, rules: Ruleset, moment: WinMoment) -> WinContext:
    dealer = seat == position.dealer
    blessed = moment.first_turn and moment.tsumo
    dora, ura = moment.counted(rules)
    return WinContext(
        rules=_rules(rules.scoring, rules.seats),
        round_wind=j_tiles.Wind(position.wind),
        seat_wind=j_tiles.Wind(position.seat_wind(seat)),
        is_tsumo=moment.tsumo,
        riichi=player.in_riichi,
        double_riichi=player.double_riichi,
        ippatsu=player.ippatsu and rules.scoring.ippatsu,
        haitei=moment.last_tile and moment.tsumo,
        houtei=moment.last_tile and not moment.tsumo,
        rinshan=moment.replacement,
        chankan=moment.robbed_kan,
        tenhou=blessed and dealer,
        chiihou=blessed and not dealer,
        dora_indicators=tuple(map(_tile, dora)),
        ura_indicators=tuple(map(_tile, ura)),
        nuki_count=player.norths,
    )


def _withheld(player: Player, rules: Ruleset, moment: WinMoment) -> list[str]:
    """The options that deny this win a bonus which most tables would give it a chance of."""
    kan = len(moment.dora) > 1 or any(meld.is_kan for meld in player.melds)
    denied = {
        "scoring.ippatsu": player.ippatsu and not rules.scoring.ippatsu,
        "scoring.ura_dora": player.in_riichi and not rules.scoring.ura_dora,
        "play.kan_dora": kan and not rules.play.kan_dora,
    }
    return [option for option, applies in denied.items() if applies]


def _earns(split: Decomposition, hand: j_hand.Hand, context: WinContext, value: HandValue) -> bool:
    found = (detect_yakuman if value.yakuman else detect_ordinary)(split, hand, context)
    scored = {(name, han) for name, han in value.yaku if name not in BONUSES}
    has_yaku = scored <= {(yaku.name.lower(), han) for yaku, han in found}
    return has_yaku and (value.yakuman > 0 or _fu_parts(compute_fu(split, hand, context)) == value.fu_parts)


def _fu_parts(fu: FuBreakdown) -> tuple[tuple[str, int], ...]:
    return tuple((re.sub(r"\W+", "_", part.reason).strip("_"), part.value) for part in fu.components)


def _fu_sources(value: HandValue, split: Decomposition, reading: HandReading) -> Iterator[FuSource]:
    """jansou lists the fu of triplets and kans in the order of its groups."""
    alike = (group.kind for group in split.groups if group.kinds[0] == group.kinds[1])
    places = {
        (g.kind is GroupKind.PAIR, g.tiles[0].kind): n
        for n, g in enumerate(reading.groups)
        if g.kind is not GroupKind.RUN
    }
    for name, fu in value.fu_parts:
        if name == "wait":
            yield FuSource(name, fu, len(reading.groups) - 1)
        elif name == "pair" and split.pair:
            yield FuSource(name, fu, places[True, split.pair.kind])
        else:
            of_set = name.startswith(("open_", "concealed_"))
            yield FuSource(name, fu, places[False, next(alike)] if of_set else None)


def _limit(base: int) -> str | None:
    return next((name for name, least in reversed(LIMIT_BASE.items()) if base >= least), None)


def _limit_options(han: int, fu: int) -> tuple[str, ...]:
    if han >= 13:
        return ("scoring.counted_yakuman",)
    return ("scoring.kiriage_mangan",) if (han, fu) in ((4, 30), (3, 60)) else ()


def _value(result: ScoreResult, is_open: bool, double_wind_pair: bool) -> HandValue:
    yaku = {entry.yaku.name.lower(): entry.value for entry in result.yaku}
    if result.is_yakuman:
        options = ["scoring.double_yakuman"] if yaku.keys() & _DOUBLE_YAKUMAN else []
        options += ["scoring.yakuman_add"] if len(yaku) > 1 else []
        count = sum(yaku.values())
        return HandValue(result.base, 0, 0, "yakuman", count, tuple(yaku.items()), (), tuple(options))
    dora = result.dora
    yaku |= {
        name: han
        for name, han in zip(BONUSES, (dora.dora, dora.ura, dora.aka, dora.nuki), strict=True)
        if han
    }
    parts = _fu_parts(result.fu)
    options = list(_limit_options(result.han, result.fu.total))
    if "tanyao" in yaku and is_open:
        options.append("scoring.open_tanyao")
    if double_wind_pair and "pair" in dict(parts):
        options.append("scoring.double_wind_fu")
    limit = _limit(result.base)
    return HandValue(
        result.base, result.han, result.fu.total, limit, 0, tuple(yaku.items()), parts, tuple(options)
    )


@cache
def _rules(scoring: ScoringRule, seats: int) -> Rules:
    return Rules(
        player_count=seats,
        nuki_dora=seats == 3,
        aka_dora=True,  # `_whole` leaves only the red fives that count
        kuitan=scoring.open_tanyao,
        kiriage_mangan=scoring.kiriage_mangan,
        kazoe_yakuman=scoring.counted_yakuman,
        double_yakuman=scoring.double_yakuman,
        multiple_yakuman=scoring.yakuman_add,
        double_wind_fu=scoring.double_wind_fu,
    )


@cache
def _tile(tile: Tile) -> j_tiles.Tile:
    return j_tiles.Tile(j_tiles.TileKind(tile.kind), tile.red)


def _whole(
    hand: tuple[Tile, ...], tile: Tile, player: Player, rules: Ruleset
) -> tuple[j_hand.Hand, j_tiles.Tile]:
    """The hand and its winning tile."""
    limited = red_limiter(rules)
    concealed = tuple(_tile(limited(held)) for held in (tile, *without(hand, tile)))
    return j_hand.Hand(concealed, tuple(_meld(meld, limited) for meld in player.melds)), concealed[0]


def _meld(meld: Meld, limited: Callable[[Tile], Tile]) -> j_hand.Meld:
    tiles = tuple(_tile(limited(tile)) for tile in meld.tiles)
    if meld.called is None:
        return j_hand.Meld(_MELD_TYPES[meld.kind], tiles)
    # Who fed a meld does not change its value.
    return j_hand.Meld(_MELD_TYPES[meld.kind], tiles, tiles[0], j_hand.CallSource.KAMICHA)
