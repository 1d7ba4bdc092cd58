"""What there is to say about an entered hand: its win, its waits, or how to bring it nearer."""

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine import shapes, tenpai
from nagashi.engine.hand_value import HandValue, evaluate, scored_reading
from nagashi.engine.readings import BestSplit, HandReading, best_split, tenpai_readings
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement import payments
from nagashi.engine.tiles import COPIES, Tile, count_kinds, kinds_in_play, notation, without
from nagashi.engine.wall import HAND_SIZE
from nagashi.errors import InputError
from nagashi.players.analysis.efficiency import efficiency, links, promise
from nagashi.training.any_hand.checks import check
from nagashi.training.any_hand.entered import EnteredHand, Occasion


class ScoredWin(Struct, frozen=True):
    """A complete hand. Without a yaku it has no value, and nobody pays."""

    reading: HandReading
    value: HandValue | None
    ron: int = 0  # what the discarder pays
    shares: payments.Transfers = ()  # of a tsumo, between winds

    @property
    def points(self) -> int:
        return self.ron + sum(share.amount for share in self.shares)


class Prospect(Struct, frozen=True):
    """A hand that is waiting to draw."""

    shanten: int
    useful: dict[int, int]  # by kind, the copies not in sight; at tenpai, the waits
    discard: Tile | None = None  # that left it so

    @property
    def copies(self) -> int:
        return sum(self.useful.values())


class PricedWait(Struct, frozen=True):
    tile: Tile
    left: int
    by_ron: ScoredWin
    by_tsumo: ScoredWin


class HandStudy(Struct, frozen=True):
    """Of 13 tiles, or of the 13 that the best discard leaves."""

    prospect: Prospect
    readings: tuple[HandReading, ...]
    split: BestSplit | None = None  # of a hand that is not ready
    waits: tuple[PricedWait, ...] = ()
    win: ScoredWin | None = None
    discards: tuple[Prospect, ...] = ()  # from 14 tiles, the best first
    complete: bool = False  # 14 tiles that would win, but which came last is not said


def study(hand: EnteredHand, rules: Ruleset) -> HandStudy:
    check(hand, rules)
    in_play = kinds_in_play(rules.seats)
    unseen = [(COPIES - seen) * (kind in in_play) for kind, seen in enumerate(count_kinds(hand.in_sight))]
    if hand.size > HAND_SIZE:
        discards = _discards(hand, unseen, rules)
        assert discards[0].discard
        rest = replace(hand, tiles=without(hand.tiles, discards[0].discard))
        complete = shapes.is_complete(count_kinds(hand.tiles))
        return replace(_waiting(rest, unseen, rules), discards=discards, complete=complete)
    if hand.win:
        unseen[hand.win.kind] += 1
    return replace(_waiting(hand, unseen, rules), win=score(hand, rules) if hand.win else None)


def score(hand: EnteredHand, rules: Ruleset) -> ScoredWin:
    """The win on its winning tile, without honba or riichi sticks. `check` the hand first."""
    tile, seat, position = hand.win, hand.facts.seat, hand.position(rules)
    assert tile
    whole = (*hand.tiles, tile)
    if not shapes.is_complete(count_kinds(whole)):
        if waits := tenpai.drawable_waits(hand.tiles, hand.melds):
            raise InputError("hand.not_a_wait", tile=str(tile), waits=notation(map(Tile, waits)))
        raise InputError("hand.not_ready", tile=str(tile))
    reading = scored_reading(whole, tile, hand.player, seat, position, rules, hand.moment)
    value = entered_value(hand, rules)
    if value is None:
        return ScoredWin(reading, None)
    if hand.facts.tsumo:
        return ScoredWin(reading, value, shares=payments.tsumo_transfers(position, seat, value.base, rules))
    return ScoredWin(reading, value, ron=payments.ron_amount(position, seat, value.base))


def entered_value(hand: EnteredHand, rules: Ruleset) -> HandValue | None:
    """None unless the winning tile completes the hand with a yaku."""
    assert hand.win
    whole, position = (*hand.tiles, hand.win), hand.position(rules)
    return evaluate(whole, hand.win, hand.player, hand.facts.seat, position, rules, hand.moment)


def _waiting(hand: EnteredHand, unseen: list[int], rules: Ruleset) -> HandStudy:
    prospect = _prospect(hand, unseen, rules)
    if prospect.shanten:
        split = replace(best_split(hand.tiles, hand.melds, rules.seats), shanten=prospect.shanten)
        return HandStudy(prospect, (split.reading,), split)

    def won(kind: int, tsumo: bool) -> ScoredWin:
        facts = replace(hand.facts, tsumo=tsumo, occasion=Occasion.ORDINARY)
        return score(replace(hand, win=Tile(kind), facts=facts), rules)

    waits = tuple(
        PricedWait(Tile(kind), left, won(kind, False), won(kind, True))
        for kind, left in prospect.useful.items()
    )
    return HandStudy(prospect, tuple(tenpai_readings(hand.tiles, hand.melds)), waits=waits)


def _prospect(hand: EnteredHand, unseen: list[int], rules: Ruleset) -> Prospect:
    found = efficiency(count_kinds(hand.tiles), unseen, rules.seats)
    if found.shanten:
        return Prospect(found.shanten, {kind: unseen[kind] for kind in found.accepts if unseen[kind]})
    if tenpai.counts_as_tenpai(tenpai.shape_of(hand.tiles, hand.melds), rules):
        return Prospect(0, {kind: unseen[kind] for kind in tenpai.drawable_waits(hand.tiles, hand.melds)})
    return Prospect(1, _other_waits(hand, unseen))


def _other_waits(hand: EnteredHand, unseen: list[int]) -> dict[int, int]:
    """For a hand that waits only on a fifth copy, the draws that give it a real wait."""
    return {
        kind: left
        for kind, left in enumerate(unseen)
        if left
        and any(
            tenpai.drawable_waits((*without(hand.tiles, tile), Tile(kind)), hand.melds)
            for tile in set(hand.tiles)
        )
    }


def _discards(hand: EnteredHand, unseen: list[int], rules: Ruleset) -> tuple[Prospect, ...]:
    """Among equals, the tile that the hand holds most loosely goes first. A red five is kept if it can be."""
    counts = count_kinds(hand.tiles)
    choices = {tile.kind: tile for tile in sorted(hand.tiles, reverse=True)}
    loosest = sorted(choices.values(), key=lambda t: (links(counts, t.kind), promise(t.kind, rules.seats), t))
    after = (
        replace(_prospect(replace(hand, tiles=without(hand.tiles, tile)), unseen, rules), discard=tile)
        for tile in loosest
    )
    return tuple(sorted(after, key=lambda prospect: (prospect.shanten, -prospect.copies)))
