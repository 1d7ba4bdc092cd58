"""Counts fu and the yaku of shape again from the sets that are shown, without jansou."""

from collections import Counter

from nagashi.engine.hand_value import reading_of_win
from nagashi.engine.tiles import MeldKind


def check_wins(state, settlement):
    """Returns how many wins it checked."""
    for win in settlement.ending.wins:
        reading, player = reading_of_win(state, win.seat), state.players[win.seat]
        held = [*player.hand, *(tile for meld in player.melds for tile in meld.tiles)]
        held += [] if win.source is None else [win.tile]
        assert sorted(tile for group in reading.groups for tile in group.tiles) == sorted(held)
        assert reading.groups[-1].tiles[-1] == win.tile
        check_reading(reading, win.value, win.source is None)
    return len(settlement.ending.wins)


def check_reading(reading, value, tsumo):
    groups, yaku = reading.groups, dict(value.yaku)
    if value.yakuman or "renhou" in yaku:
        return
    assert tuple((source.name, source.fu) for source in reading.fu) == value.fu_parts
    concealed = 0
    for index, group in enumerate(groups):
        last, fu = index == len(groups) - 1, 0
        if group.kind in ("triplet", "kan"):
            hidden = group.meld in (None, MeldKind.CLOSED_KAN) and (tsumo or not last)
            fu = 2 << (hidden + group.tiles[0].is_terminal_or_honor + 2 * (group.kind == "kan"))
            concealed += hidden
        if len(groups) == 5 and group.wait in ("closed", "edge", "single"):
            fu += 2
        assert fu == sum(s.fu for s in reading.fu if s.group == index and s.name != "pair")
    runs = Counter(min(group.tiles).kind for group in groups if group.kind == "run")
    twins = sum(count // 2 for count in runs.values()) * all(
        g.meld in (None, MeldKind.CLOSED_KAN) for g in groups
    )
    shown = {
        "chiitoitsu": len(groups) == 7,
        "toitoi": len(groups) == 5 and not runs,
        "sanankou": concealed == 3,
        "iipeikou": twins == 1,
        "ryanpeikou": twins == 2,
        "ittsu": any({low, low + 3, low + 6} <= runs.keys() for low in (0, 9, 18)),
        "sanshoku_doujun": any({low, low + 9, low + 18} <= runs.keys() for low in range(7)),
    }
    assert shown == {name: name in yaku for name in shown}
    assert "pinfu" not in yaku or (runs.total() == 4 and reading.wait == "two_sided")
