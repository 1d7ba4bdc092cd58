"""What must hold after any hand. The suite checks a few games with it, and tools/soak.py many."""

from collections import Counter

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from nagashi.engine.events import Move
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.tiles import EAST, NORTH, WEST, Tile, tile_set


def check_hand(hand):
    """Returns a word for each win, saying whether the `mahjong` package could check its value."""
    rules = hand.state.rules
    assert tiles_on_table(hand.state) == Counter(tile_set(rules.seats, rules.reds))
    points = sum(hand.settlement.scores) + hand.settlement.sticks_left * RIICHI_STICK
    assert points == rules.game.start * rules.seats
    return [_check_value(hand.state, win) for win in hand.settlement.ending.wins]


def tiles_on_table(state):
    wall = state.wall
    found = Counter((*wall.dora, *wall.ura, *wall.replacements[state.replacements :]))
    from_live_wall = max(0, state.replacements - len(wall.replacements))
    found.update(wall.live[state.draws : len(wall.live) - from_live_wall])
    for player in state.players:
        found.update((*player.hand, *[Tile(NORTH)] * player.norths))
        found.update(discard.tile for discard in player.pond)
        found.update(tile for meld in player.melds for tile in meld.own)
    return found


def _check_value(state, win):
    value, rules, player = win.value, state.rules, state.players[win.seat]
    if "scoring.renhou" in value.decided_by:
        return "values_unchecked"
    theirs = _their_value(state, win)
    if value.yakuman:
        assert theirs.han == 13 * value.yakuman or (theirs.han > 13 and not rules.scoring.yakuman_add), win
        return "values_checked"
    # `mahjong` knows no norths set aside, and always gives a double-wind pair 4 fu.
    indicators = (*state.dora_indicators, *state.wall.ura[: state.indicators * player.in_riichi])
    assert theirs.han + player.norths * (1 + indicators.count(Tile(WEST))) == value.han, win
    two_fu_pair = "scoring.double_wind_fu" in value.decided_by and rules.scoring.double_wind_fu == 2
    assert theirs.fu == value.fu or two_fu_pair or value.han >= 5, win
    return "values_checked"


def _their_value(state, win):
    rules, player, tsumo = state.rules, state.players[win.seat], win.source is None
    used = Counter()

    def number(tile):
        """Of 136; the first copy of a five is the red one."""
        if tile.red:
            return 4 * tile.kind
        used[tile.kind] += 1
        return 4 * tile.kind + 4 - used[tile.kind]

    def indicators(tiles):
        """With three players the 1 of characters points to the 9."""
        return [4 * (7 if tile.kind == 0 and rules.seats == 3 else tile.kind) + 1 for tile in tiles]

    concealed = [*player.hand] if tsumo else [*player.hand, win.tile]
    numbers = [number(tile) for tile in concealed]
    melds = [
        Meld("kan" if meld.is_kan else meld.kind.value, sorted(map(number, meld.tiles)), opened=meld.is_open)
        for meld in player.melds
    ]
    from_wall = not state.drew_replacement if tsumo else win.taken_from is Move.DISCARD
    last, blessed = from_wall and not state.tiles_left, tsumo and not player.pond and not state.interrupted
    config = HandConfig(
        is_tsumo=tsumo,
        is_riichi=player.in_riichi,
        is_daburu_riichi=player.double_riichi,
        is_ippatsu=player.ippatsu,
        is_rinshan=tsumo and state.drew_replacement,
        is_chankan=win.taken_from is Move.ADDED_KAN,
        is_haitei=last and tsumo,
        is_houtei=last and not tsumo,
        is_tenhou=blessed and win.seat == state.position.dealer,
        is_chiihou=blessed and win.seat != state.position.dealer,
        player_wind=EAST + state.position.seat_wind(win.seat),
        round_wind=EAST + state.position.wind,
        options=OptionalRules(
            has_open_tanyao=rules.scoring.open_tanyao,
            has_aka_dora=rules.play.red_fives,
            has_double_yakuman=rules.scoring.double_yakuman,
        ),
    )
    return HandCalculator.estimate_hand_value(
        numbers + [n for meld in melds for n in meld.tiles],
        numbers[concealed.index(win.tile)],
        melds,
        indicators(state.dora_indicators),
        config,
        ura_dora_indicators=indicators(state.wall.ura[: state.indicators]) if player.in_riichi else None,
    )
