"""A transcript as a game: its rules, stated or worked out, and its hands in order."""

from itertools import pairwise

from msgspec.structs import replace

from nagashi.engine.events import WINS, Outcome
from nagashi.engine.position import EAST_ONLY, HANCHAN, RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.errors import InputError
from nagashi.files.replay.records import table
from nagashi.files.replay.records.hand import imported, points_by_seat
from nagashi.files.replay.records.transcript import Transcript, TranscriptHand, attempt, plain_name
from nagashi.files.rulesets.ruleset_file import UNFILED, bundled_rulesets
from nagashi.training.replay.checking import played_through
from nagashi.training.replay.imported import Guess, ImportedGame, ImportedHand, UnreadHand
from nagashi.training.replay.missing_dora import with_fitting_dora
from nagashi.training.replay.room_rules import fit_rules

WORKED_OUT = "Worked-out rules"


def assemble(record: Transcript, fit: bool = True) -> ImportedGame:
    """With `fit`, the rules of any room but a ranked one are worked out from its hands."""
    if not record.hands:
        raise InputError("record_cut" if record.cut_short else "record_empty")
    if isinstance(record.hands[0], UnreadHand) and not record.readable:
        raise record.hands[0].error
    rules, stated = record.rules or table.usual_rules(record), table.stated_length(record)
    length = stated or table.likely_length(record, rules.seats)
    game = _game(record, rules, length)
    if not fit or record.rules or record.ranked:
        return game
    game, unexplained = _in_its_room(game, record)
    if unexplained and not stated and record.readable[-1].log.round_wind <= EAST_ONLY:
        other_length = _game(record, rules, HANCHAN if length == EAST_ONLY else EAST_ONLY)
        other, left = _in_its_room(other_length, record)
        return other if left < unexplained else game
    return game


def _game(record: Transcript, rules: Ruleset, length: int) -> ImportedGame:
    read = [
        hand if isinstance(hand, UnreadHand) else attempt(number, _hand, record, number, rules, length)
        for number, hand in enumerate(record.hands)
    ]
    unread = tuple(hand for hand in read if isinstance(hand, UnreadHand))
    if len(unread) == len(read):
        raise unread[0].error
    hands = _linked([hand for hand in read if isinstance(hand, ImportedHand)], record.excerpts)
    if not record.every_tile:
        hands = [with_fitting_dora(hand, rules) for hand in hands]
    guesses = {
        Guess.RULES: not (record.rules or record.site),
        Guess.LENGTH: not table.stated_length(record),
        Guess.RED_FIVES: not record.rules and table.reds_guessed(record, rules),
    }
    names = tuple(map(plain_name, [*record.names, *[""] * rules.seats][: rules.seats]))
    return ImportedGame(
        rules,
        tuple(hands),
        names if any(names) else (),
        tuple(guess for guess, made in guesses.items() if made),
        record.cut_short or (read[-1] not in unread and hands[-1].result is None),
        unread,
    )


def _in_its_room(game: ImportedGame, record: Transcript) -> tuple[ImportedGame, int]:
    """With how many hands still disagree."""
    bundled = bundled_rulesets()
    found = fit_rules(game.hands, game.rules, bundled, record.lists_indicators)
    rules = found.rules
    if found.fit.changes:
        rules = replace(rules, id=UNFILED, name=WORKED_OUT, summary="", base=game.rules.id)
    hands = tuple(with_fitting_dora(hand, rules) if hand.fitted_dora else hand for hand in game.hands)
    return replace(game, rules=rules, hands=hands, fit=found.fit), found.unexplained


def _hand(record: Transcript, number: int, rules: Ruleset, length: int) -> ImportedHand:
    written = record.hands[number]
    assert isinstance(written, TranscriptHand)
    hand = imported(written, rules, length)
    if written.close and written.close.may_be_triple_ron:
        claimed = replace(written, close=replace(written.close, outcome=Outcome.TRIPLE_RON, tenpai=None))
        aborted = imported(claimed, rules, length)
        hand = hand if played_through(aborted, rules)[1] else aborted
    result = hand.result and replace(hand.result, converted=not record.every_tile)
    if result and record.final_scores and number == len(record.hands) - 1:
        result = replace(result, final_scores=points_by_seat(record.final_scores, rules.seats))
    return replace(hand, result=result, number=number)


def _linked(hands: list[ImportedHand], excerpts: bool) -> list[ImportedHand]:
    """Each result leads to the position that the next hand starts from."""
    linked = []
    for hand, following in pairwise(hands):
        result, after = hand.result, following.deal.position
        if result and following.number == hand.number + 1:
            follows = not excerpts or _leads_to(hand, following)
            result = replace(result, next=after) if follows else replace(result, later_scores=after.scores)
        linked.append(replace(hand, result=result))
    return [*linked, hands[-1]]


def _leads_to(hand: ImportedHand, following: ImportedHand) -> bool:
    """Whether the scores carry over, give or take a riichi stick, to a hand that could come next."""
    assert hand.result
    before, after = hand.deal.position, following.deal.position
    scores = zip(before.scores, hand.result.deltas, after.scores, strict=True)
    carried = all(start + delta - end in (0, RIICHI_STICK) for start, delta, end in scores)
    won = hand.result.outcome in WINS
    return carried and (after.honba == before.honba + 1 or (won and after.honba == 0))
