"""What a record lacks, and where it disagrees with our rules, in words."""

from collections.abc import Callable, Iterator

from nagashi.engine.position import EAST_ONLY, Position
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import points, say, signed
from nagashi.text.names import SeatNames, hand_name, listed, tile_name
from nagashi.training.replay.checking import Checked, Difference
from nagashi.training.replay.imported import Guess, ImportedGame, ImportedHand, RecordedResult


def gaps_in(game: ImportedGame, rules: Ruleset) -> Iterator[str]:
    """What the record lacks. A guess at its rules does not matter once others are chosen."""
    if game.cut_short:
        yield say("record_note.cut_short")
    if Guess.RULES in game.guessed and rules is game.rules:
        yield say("record_note.guessed.rules", rules=rules.name)
    if Guess.LENGTH in game.guessed:
        east_only = game.hands[0].deal.position.length == EAST_ONLY
        yield say("record_note.guessed.east_only" if east_only else "record_note.guessed.hanchan")
    if Guess.RED_FIVES in game.guessed:
        red = game.rules.play.red_fives
        yield say("record_note.guessed.red_fives" if red else "record_note.guessed.no_red_fives")


def difference_sentences(hand: ImportedHand, checked: Checked) -> list[str]:
    names, ours, theirs = SeatNames(hand.deal.position), checked.result, hand.result
    if move := checked.illegal:
        return [
            say(
                f"check.illegal.{move.move}",
                number=checked.played + 1,
                seat=names.wind(move.seat),
                tile=tile_name(move.tiles[0]) if move.tiles else "",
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
