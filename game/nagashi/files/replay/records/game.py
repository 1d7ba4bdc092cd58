"""A transcript as a game: its rules, stated or guessed, and its hands in order."""

from collections import Counter
from functools import cache
from itertools import pairwise

from jansou.io import paifu
from msgspec.structs import replace

from nagashi.engine import options
from nagashi.engine.events import Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN, RIICHI_STICK
from nagashi.engine.ruleset import Ruleset, Source
from nagashi.engine.tiles import USUAL_REDS, tile_set
from nagashi.errors import InputError
from nagashi.files.replay.records.hand import imported, points, shown_tiles
from nagashi.files.replay.records.transcript import MAHJONG_SOUL, TENHOU, Transcript, in_hand, plain_name
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.training.replay.imported import Guess, ImportedGame, ImportedHand
from nagashi.training.replay.missing_dora import with_fitting_dora

_HANDS_TO_MEET_A_RED_FIVE = 3


def assemble(record: Transcript) -> ImportedGame:
    if not record.hands:
        raise InputError("record_cut" if record.cut_short else "record_empty")
    seats = len(record.hands[0].log.hands)
    rules = record.rules or _table(_site(record), seats, _red_fives(record), record.open_tanyao)
    # An East-only game goes no further than the South round, whatever its header says.
    stated = record.length if record.length and record.hands[-1].log.round_wind <= record.length else None
    length = stated or _likely_length(record, seats)
    hands = []
    for number, hand in enumerate(record.hands, 1):
        with in_hand(number):
            hands.append(imported(hand, rules, length))
    hands = _linked(hands, record)
    if not record.every_tile:
        hands = [with_fitting_dora(hand, rules) for hand in hands]
    guesses = {
        Guess.RULES: not (record.rules or record.site),
        Guess.LENGTH: not stated,
        Guess.RED_FIVES: not record.rules and _red_fives_guessed(record, rules),
    }
    names = tuple(map(plain_name, [*record.names, *[""] * seats][:seats]))
    return ImportedGame(
        rules,
        tuple(hands),
        names if any(names) else (),
        tuple(guess for guess, made in guesses.items() if made),
        record.cut_short or hands[-1].result is None,
    )


@cache
def _table(site: str, seats: int, red_fives: bool, open_tanyao: bool) -> Ruleset:
    return options.changed(
        bundled_ruleset(f"{site}-sanma" if seats == 3 else site),
        {"play.red_fives": red_fives, "scoring.open_tanyao": open_tanyao},
        Source("observed"),
    )


def _site(record: Transcript) -> str:
    """Guess Tenhou or Mahjong Soul. Only the second pays a triple ron."""
    three_paid = any(hand.close and len(hand.close.winners) == 3 for hand in record.hands)
    return record.site or (MAHJONG_SOUL if three_paid else TENHOU)


def _red_fives(record: Transcript) -> bool:
    """The tiles outrank the header. Any other number of red fives than one a suit is read as none."""
    if record.every_tile:
        return bool(record.red_fives)
    usual = Counter(tile_set(4, USUAL_REDS))
    fives = {tile.kind for tile in usual if tile.red}
    shown = [Counter(t for t in shown_tiles(hand, True).tiles if t.kind in fives) for hand in record.hands]
    if not all(counts <= usual for counts in shown):
        return False
    if any(tile.red for counts in shown for tile in counts):
        return True
    return len(shown) < _HANDS_TO_MEET_A_RED_FIVE if record.red_fives is None else record.red_fives


def _red_fives_guessed(record: Transcript, rules: Ruleset) -> bool:
    if record.red_fives == rules.play.red_fives:
        return False
    seen = any(tile.red for hand in record.hands for tile in shown_tiles(hand, True).tiles)
    return not (seen and rules.play.red_fives)


def _likely_length(record: Transcript, seats: int) -> int:
    """East only if a whole game ends, with nobody bust, where no hanchan could."""
    first, last = record.hands[0].log, record.hands[-1]
    hands_in = int(last.log.round_wind) * seats + last.log.dealer
    riichi = {event.seat for event in last.log.events if isinstance(event, paifu.Discard) and event.riichi}
    deltas = (last.close.deltas if last.close else None) or ()
    changes = enumerate(zip(last.log.scores[:seats], deltas, strict=False))
    bust = any(score + delta < RIICHI_STICK * (seat in riichi) for seat, (score, delta) in changes)
    whole = record.over and (int(first.round_wind), first.dealer) == (0, 0)
    return EAST_ONLY if whole and not bust and seats - 1 <= hands_in < 2 * seats - 1 else HANCHAN


def _linked(hands: list[ImportedHand], record: Transcript) -> list[ImportedHand]:
    """Each result leads to the position that the next hand starts from, or to the final scores."""
    linked = []
    for number, (hand, following) in enumerate(pairwise(hands), 1):
        if hand.result is None and not record.excerpts:
            raise InputError("record_result", hand=number)
        if hand.result and (not record.excerpts or _leads_to(hand, following)):
            hand = replace(hand, result=replace(hand.result, next=following.deal.position))
        linked.append(hand)
    last = hands[-1]
    if last.result and record.final_scores:
        with in_hand(len(hands)):
            scores = points(record.final_scores, last.deal.position.seats)
        last = replace(last, result=replace(last.result, final_scores=scores))
    return [*linked, last]


def _leads_to(hand: ImportedHand, following: ImportedHand) -> bool:
    """Whether the scores carry over, give or take a riichi stick, to a hand that could come next."""
    assert hand.result
    before, after = hand.deal.position, following.deal.position
    scores = zip(before.scores, hand.result.deltas, after.scores, strict=True)
    carried = all(start + delta - end in (0, RIICHI_STICK) for start, delta, end in scores)
    won = hand.result.outcome in (Outcome.RON, Outcome.TSUMO)
    return carried and (after.honba == before.honba + 1 or (won and after.honba == 0))
