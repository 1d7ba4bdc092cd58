"""A puzzle's choices and figures in words."""

from collections.abc import Sequence

from nagashi.engine.events import DISCARDS, Action
from nagashi.engine.view import SeatView
from nagashi.text.catalogue import say, signed
from nagashi.text.names import tile_name
from nagashi.training.puzzles.puzzle import Finish, Puzzle, PuzzleTheme, Trial

_ALWAYS_SHOWN = (Finish.WON, Finish.DEALT_IN, Finish.TENPAI)


def situation(view: SeatView) -> str:
    """What the table shows only to those who know where to look."""
    facts = [say("puzzle.draws", count=view.draws_left(view.seat))]
    if view.seat == view.position.dealer:
        facts.append(say("puzzle.dealer"))
    if view.position.may_be_last:
        scores = view.position.scores
        place = 1 + sum(score > scores[view.seat] for score in scores)
        facts.append(say("puzzle.last_hand", place=say(f"place.{place}")))
    return say("puzzle.between").join(facts)


def choice_words(moves: Sequence[Action], may_abort: bool) -> tuple[str, str]:
    """The move and, for a call or for playing on, the discard that goes with it."""
    first, last = moves[0], moves[-1]
    tile = tile_name(last.tiles[0]) if last.tiles else ""
    if first.move in DISCARDS:
        discard = say(f"puzzle.{first.move}", tile=tile)
        return (say("puzzle.play_on"), discard) if may_abort else (discard, "")
    return say(f"move.{first.move}"), "" if last is first else say("puzzle.then", tile=tile)


def reason(puzzle: Puzzle, rival: Trial) -> str:
    if puzzle.theme is PuzzleTheme.LAST_HAND and puzzle.trials[0].place < rival.place:
        return say("puzzle.reason.place")
    return say(f"puzzle.reason.{puzzle.deciding(rival)[0]}")


def figure_rows(puzzle: Puzzle, trials: Sequence[Trial]) -> list[list[str]]:
    """A row for each way to end, and a column for each trial."""
    rare = [end for end in (Finish.NAGASHI, Finish.THEIR_NAGASHI) if any(end in one.counts for one in trials)]
    rows = [
        [say(f"puzzle.row.{end}"), *(f"{one.counts.get(end, 0) / puzzle.deals:.0%}" for one in trials)]
        for end in (*_ALWAYS_SHOWN, *rare)
    ]
    worth = "puzzle.row.worth"
    if puzzle.theme is PuzzleTheme.LAST_HAND:
        rows.append([say("puzzle.row.place"), *(f"{one.place:.2f}" for one in trials)])
        worth = "puzzle.row.worth_with_placing"
    return [*rows, [say(worth), *(signed(round(one.worth, -1)) for one in trials)]]


def evidence(puzzle: Puzzle) -> str:
    lead, margin = puzzle.lead, puzzle.runner_up.margin
    return say(
        "puzzle.evidence", deals=puzzle.deals, lead=lead, low=max(1, lead - margin), high=lead + margin
    )
