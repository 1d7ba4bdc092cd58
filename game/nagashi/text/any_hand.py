"""A studied hand in words, for the screen and the command line alike."""

from collections import Counter
from typing import NamedTuple

from nagashi.engine.options import value_of
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.tenpai import Readiness, shape_of
from nagashi.engine.tiles import COPIES, Tile, reds_of
from nagashi.text.catalogue import points, say
from nagashi.text.names import tile_name, wind_name
from nagashi.text.results import worth
from nagashi.text.rules import rule_sentence
from nagashi.text.sets import missing_sentence
from nagashi.training.any_hand.entered import EnteredHand
from nagashi.training.any_hand.study import HandStudy, PricedWait, Prospect, ScoredWin


class FuLine(NamedTuple):
    name: str
    fu: int
    tiles: tuple[Tile, ...] = ()  # that earn them
    group: int | None = None


def worth_and_points(win: ScoredWin) -> str:
    if win.value is None:
        return say("any_hand.no_yaku_short")
    return say("any_hand.worth", worth=worth(win.value), points=win.points)


def by_ron_and_tsumo(wait: PricedWait) -> tuple[str, str]:
    return (
        say("any_hand.by_ron", worth=worth_and_points(wait.by_ron)),
        say("any_hand.by_tsumo", worth=worth_and_points(wait.by_tsumo)),
    )


def standing(prospect: Prospect) -> str:
    return say("any_hand.shanten", count=prospect.shanten) if prospect.shanten else say("any_hand.tenpai")


def standing_and_useful(prospect: Prospect) -> str:
    useful = say("any_hand.useful", count=prospect.copies)
    return say("any_hand.after_discard", standing=standing(prospect), useful=useful)


def headline(found: HandStudy) -> str:
    if found.win:
        return worth_and_points(found.win) if found.win.value else say("any_hand.no_yaku")
    if found.complete:
        return say("any_hand.complete")
    if found.discards and (tile := found.discards[0].discard):
        return say("any_hand.discard", tile=tile_name(tile))
    return standing(found.prospect)


def remarks(hand: EnteredHand, found: HandStudy, rules: Ruleset) -> list[str]:
    said = []
    if found.win and not found.win.value:
        said += [
            say("any_hand.no_yaku_why"),
            *[say("any_hand.no_yaku_concealed")] * (not hand.player.is_open),
        ]
    shape = None if found.discards else shape_of(hand.tiles, hand.melds)
    if shape in (Readiness.MELDED_FIFTH_COPY, Readiness.CONCEALED_FIFTH_COPY):
        said.append(say("any_hand.fifth_copy_noten" if found.split else "any_hand.fifth_copy"))
    elif found.split:
        said.append(missing_sentence(found.split))
    for tile, count in Counter(hand.in_sight).items():
        if not tile.red and count > COPIES - (reds := reds_of(tile.kind, rules.reds)):
            said.append(
                say("any_hand.plain_fives", count=reds, tile=str(tile), red=str(Tile(tile.kind, True)))
            )
    ignored = {
        "scoring.ippatsu": hand.facts.ippatsu,
        "scoring.ura_dora": bool(hand.ura),
        "play.kan_dora": len(hand.dora) > 1,
    }
    return said + [
        rule_sentence(rules, key) for key, given in ignored.items() if given and not value_of(rules, key)
    ]


def fu_lines(win: ScoredWin) -> list[FuLine]:
    """They add up to the hand's fu."""
    groups = win.reading.groups
    lines = [
        FuLine(
            say(f"fu.{part.name}"),
            part.fu,
            () if part.group is None else groups[part.group].tiles,
            part.group,
        )
        for part in win.reading.fu
    ]
    rounding = win.value.fu - sum(line.fu for line in lines) if win.value else 0
    return [*lines, FuLine(say("fu.rounded"), rounding)] if rounding else lines


def payment_rows(win: ScoredWin) -> list[tuple[str, str]]:
    assert win.value
    paid = [(say("any_hand.pays", seat=wind_name(share.payer)), share.amount) for share in win.shares]
    last = (say("any_hand.points"), win.points) if paid else (say("any_hand.discarder_pays"), win.ron)
    rows = [(say("any_hand.base_value"), win.value.base), *paid, last]
    return [(name, points(figure)) for name, figure in rows]
