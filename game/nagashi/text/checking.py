"""What a record lacks, and where it disagrees with our rules, in words."""

from collections.abc import Callable, Iterator

from nagashi.engine.options import value_of
from nagashi.engine.position import EAST_ONLY, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import points, say, signed, translated
from nagashi.text.names import (
    SeatNames,
    error_message,
    first_tile_name,
    hand_name,
    listed,
    listed_numbers,
    tile_name,
)
from nagashi.text.rules import option_name, value_label
from nagashi.training.replay.checking import Checked, Difference
from nagashi.training.replay.imported import Guess, ImportedGame, ImportedHand, RecordedResult, RoomFit


def gaps_in(game: ImportedGame, rules: Ruleset) -> Iterator[str]:
    """What the record lacks. A guess at its rules does not matter once others are chosen."""
    if game.cut_short:
        yield say("record_note.cut_short")
    for hand in game.unread:
        yield say("record_note.unread", cause=error_message(hand.error))
    if game.fit and rules is game.rules:
        yield fit_sentence(game.fit, game)
    if Guess.LENGTH in game.guessed:
        east_only = game.hands[0].deal.position.length == EAST_ONLY
        yield say("record_note.guessed.east_only" if east_only else "record_note.guessed.hanchan")
    if Guess.RED_FIVES in game.guessed:
        red = game.rules.play.red_fives
        yield say("record_note.guessed.red_fives" if red else "record_note.guessed.no_red_fives")


def fit_sentence(fit: RoomFit, game: ImportedGame) -> str:
    def hands(numbers: tuple[int, ...]) -> str:
        return say(
            "record_note.fit.hands", count=len(numbers), numbers=listed_numbers([n + 1 for n in numbers])
        )

    def change(key: str, numbers: tuple[int, ...]) -> str:
        value = value_label(key, value_of(game.rules, key))
        return say("record_note.fit.change", option=option_name(key), value=value, hands=hands(numbers))

    usual = translated(fit.usual.name)
    if fit.changes:
        changes = say("list.comma").join(change(*found) for found in fit.changes)
        return say("record_note.fit.changed", usual=usual, changes=changes)
    if fit.hands:
        return say("record_note.fit.bundled", rules=game.rules.name, usual=usual, hands=hands(fit.hands))
    unknown = "site" if Guess.RULES in game.guessed else "room"
    return say(f"record_note.fit.{unknown}", rules=game.rules.name)


def remarks_on(hand: ImportedHand, checked: Checked | None) -> list[str]:
    """What the record leaves out of this hand or miscounts in it, which is no disagreement."""
    notes = [say("record_note.fitted_dora")] if hand.fitted_dora else []
    if hand.lacks_dora:
        notes.append(say("record_note.no_dora"))
    if checked and checked.miscount:
        names = SeatNames(hand.deal.position)
        theirs = _figure(Difference.DELTAS, hand.result, names)
        ours = _figure(Difference.DELTAS, checked.result, names)
        notes.append(say(f"record_note.slip.{checked.miscount}", ours=ours, theirs=theirs))
    return notes


def difference_sentences(hand: ImportedHand, checked: Checked) -> list[str]:
    names, ours, theirs = SeatNames(hand.deal.position), checked.result, hand.result
    if move := checked.illegal:
        return [
            say(
                f"check.illegal.{move.move}",
                number=checked.played + 1,
                seat=names.wind(move.seat),
                tile=first_tile_name(move.tiles),
                tiles=listed(map(tile_name, move.tiles)),
            )
        ]
    return [
        say(f"check.{which}", ours=_figure(which, ours, names), theirs=_figure(which, theirs, names))
        for which in checked.differences
    ]


def _figure(which: Difference, result: RecordedResult | None, names: SeatNames) -> str:
    """The part of a result that a difference is about."""

    def by_seat(amounts: tuple[int, ...], shown: Callable[[int], str] = points) -> str:
        seats = names.position.from_east
        named = (say("check.by_seat", seat=names.wind(seat), figure=shown(amounts[seat])) for seat in seats)
        return say("list.comma").join(named)

    match which, result:
        case Difference.OUTCOME | Difference.PLAY_GOES_ON, RecordedResult(outcome=outcome):
            return say(f"outcome.{outcome}")
        case Difference.DELTAS, RecordedResult(deltas=deltas):
            return by_seat(deltas, signed)
        case Difference.TENPAI, RecordedResult(tenpai=tenpai):
            return names.listed(tenpai or ())
        case Difference.NEXT, RecordedResult(next=Position() as following):
            return say("check.next_hand", name=hand_name(following), count=following.sticks)
        case Difference.NEXT, _:
            return say("check.game_over")
        case Difference.NEXT_SCORES, RecordedResult(next=Position(scores=scores)):
            return by_seat(scores)
        case Difference.FINAL_SCORES, RecordedResult(final_scores=tuple(scores)):
            return by_seat(scores)
    return ""
