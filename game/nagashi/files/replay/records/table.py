"""What a record shows of its table without any play: the site, the red fives and the length."""

from collections import Counter
from functools import cache

from jansou.io import paifu

from nagashi.engine import options
from nagashi.engine.position import EAST_ONLY, HANCHAN, RIICHI_STICK
from nagashi.engine.red_fives import count_reds, with_reds
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.engine.tiles import COPIES, FIVES, NO_REDS, USUAL_REDS, Reds, Tile
from nagashi.files.replay.records.hand import shown_tiles
from nagashi.files.replay.records.transcript import MAHJONG_SOUL, TENHOU, Transcript
from nagashi.files.rulesets.ruleset_file import bundled_ruleset

_HANDS_TO_MEET_A_RED_FIVE = 3


def usual_rules(record: Transcript) -> Ruleset:
    """The site's ranked rules, with this table's red fives and open tanyao."""
    ((seats, _),) = Counter(len(hand.log.hands) for hand in record.readable).most_common(1)
    return _table(_site(record), seats, _reds(record), record.open_tanyao)


def reds_guessed(record: Transcript, rules: Ruleset) -> bool:
    """Whether neither the header nor a red five in the play vouches for them."""
    if record.reds is not None and any(record.reds) == any(rules.reds):
        return False
    seen = any(tile.red for hand in record.readable for tile in shown_tiles(hand).tiles)
    return not (seen and any(rules.reds))


def stated_length(record: Transcript) -> int | None:
    """An East-only game goes no further than the South round, whatever its header says."""
    return record.length if record.length and record.readable[-1].log.round_wind <= record.length else None


def likely_length(record: Transcript, seats: int) -> int:
    """East only if a whole game ends, with nobody bust, where no hanchan could."""
    first, last = record.readable[0].log, record.readable[-1]
    hands_in = int(last.log.round_wind) * seats + last.log.dealer
    riichi = {event.seat for event in last.log.events if isinstance(event, paifu.Discard) and event.riichi}
    deltas = (last.close.deltas if last.close else None) or ()
    changes = enumerate(zip(last.log.scores[:seats], deltas, strict=False))
    bust = any(score + delta < RIICHI_STICK * (seat in riichi) for seat, (score, delta) in changes)
    if record.final_scores:
        bust = min(record.final_scores[:seats]) < 0
    whole = record.over and (int(first.round_wind), first.dealer) == (0, 0)
    return EAST_ONLY if whole and not bust and seats - 1 <= hands_in < 2 * seats - 1 else HANCHAN


@cache
def _table(site: str, seats: int, reds: Reds, open_tanyao: bool) -> Ruleset:
    ranked, observed = bundled_ruleset(f"{site}-sanma" if seats == 3 else site), Source("observed")
    played_with = (reds[0] * (seats == 4), *reds[1:])
    tanyao = options.changed(ranked, {"scoring.open_tanyao": open_tanyao}, observed)
    return with_reds(tanyao, played_with, observed)


def _site(record: Transcript) -> str:
    """Guess Tenhou or Mahjong Soul. Only the second pays a triple ron."""
    three_paid = any(hand.close and len(hand.close.winners) == 3 for hand in record.readable)
    return record.site or (MAHJONG_SOUL if three_paid else TENHOU)


def _reds(record: Transcript) -> Reds:
    """The tiles outrank the header: in each suit, the number nearest to it that every hand allows."""
    if record.every_tile:
        return record.reds or NO_REDS
    shown = [shown_tiles(hand).tiles for hand in record.readable]
    fewest = [max(counts) for counts in zip(*map(count_reds, shown), strict=True)]
    most = [COPIES - max(tiles.count(Tile(kind)) for tiles in shown) for kind in FIVES]
    if any(fewest):
        expected = record.reds if record.reds and any(record.reds) else USUAL_REDS
    elif min(most) <= 0 or (record.reds is None and len(shown) >= _HANDS_TO_MEET_A_RED_FIVE):
        return NO_REDS
    else:
        expected = record.reds or USUAL_REDS
    bounds = zip(expected, fewest, most, strict=True)
    # A hand with a fifth five is that hand's fault, and must not cost the others their red ones.
    return tuple(min(COPIES, max(low, min(count, high), 0)) for count, low, high in bounds)
