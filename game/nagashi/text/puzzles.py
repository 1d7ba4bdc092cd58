"""A puzzle's choices and figures in words."""

from collections.abc import Sequence

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.view import SeatView
from nagashi.text.catalogue import say, signed
from nagashi.text.coach import choice_name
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
    return say("list.between_sentences").join(facts)


def any_move(view: SeatView) -> str:
    may_riichi = any(choice.move is Move.RIICHI for choice in view.choices)
    return say("puzzle.any_move_or_riichi" if may_riichi else "puzzle.any_move")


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


def decoy(puzzle: Puzzle, view: SeatView) -> str:
    """Why a pond that looks clean is no nagashi, if it is none."""
    if puzzle.theme is not PuzzleTheme.BREAK_NAGASHI or (lamp := lamp_for(view, view.turn)).alive:
        return ""
    return say("puzzle.decoy.spoiled" if lamp.played else "puzzle.decoy.not_played")


def rough_cost(cost: int) -> str:
    return say("puzzle.rough_cost", cost=signed(-round(cost, -2)))


def not_played_out(action: Action, best: Action, cost: int) -> str:
    return say("puzzle.not_played_out", choice=choice_name(action, best), cost=round(cost, -2))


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
    low, high = max(1, lead - margin), lead + margin
    sentences = [say("puzzle.evidence", deals=puzzle.deals, lead=lead, low=low, high=high)]
    if puzzle.ruled_out:
        sentences.append(say("puzzle.estimated"))
    return say("list.between_sentences").join(sentences)
