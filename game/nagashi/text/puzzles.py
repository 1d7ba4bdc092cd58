"""A puzzle's choices and figures in words."""

from collections.abc import Sequence
from typing import Any

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.match import place_on
from nagashi.engine.state import HandState
from nagashi.engine.view import SeatView
from nagashi.files.base.moves import parse_action
from nagashi.text.catalogue import say, signed
from nagashi.text.coach import choice_name
from nagashi.text.names import tile_name
from nagashi.text.rules import rule_sentence
from nagashi.training.puzzles.puzzle import SIZED, Finish, Puzzle, PuzzleTheme, Trial
from nagashi.training.puzzles.table_facts import forbidding

_ALWAYS_SHOWN = (Finish.WON, Finish.DEALT_IN, Finish.TENPAI)
_CLEARLY_HIGHER = 0.05  # of an average place


def situation(view: SeatView) -> str:
    """What the table shows only to those who know where to look."""
    facts = [say("puzzle.draws", count=view.draws_left(view.seat))]
    if view.seat == view.position.dealer:
        facts.append(say("puzzle.dealer"))
    if view.position.may_be_last:
        place = place_on(view.position.scores, view.seat, view.rules.game)
        facts.append(say("puzzle.last_hand", place=say(f"place.{place}")))
    return say("list.between_sentences").join(facts)


def other_rules(puzzle: Puzzle, state: HandState, seat: int, own: Ruleset) -> str:
    """Where the solver's own rules would not offer one of the moves, or differ on the puzzle's nagashi."""
    differing = forbidding(state, seat, own)
    about_nagashi = puzzle.about in (Finish.NAGASHI, Finish.THEIR_NAGASHI)
    if about_nagashi and own.nagashi.played != state.rules.nagashi.played:
        differing.append("nagashi.played")
    if not differing:
        return ""
    sentences = [rule_sentence(own, option) for option in differing]
    return say("puzzle.other_rules", rules=own.name, rule=say("list.between_sentences").join(sentences))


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


def played_out(puzzle: Puzzle, view: SeatView, rival: Trial) -> str:
    """What the best choice gains by, and what it gives up for that, in the figures of the table."""
    best = puzzle.trials[0]
    ours, theirs = _action(best), _action(rival)
    names: dict[str, Any] = {"best": choice_name(ours, theirs), "rival": choice_name(theirs, ours)}
    finish, by_chance = puzzle.lesson(rival)
    if (abort := _abort(puzzle)) and (abort is best or finish is not Finish.NAGASHI):
        on, key = (rival, "abort") if abort is best else (best, "play_on")
        return say(f"puzzle.reason.{key}", won=_share(on, Finish.WON), fed=_share(on, Finish.DEALT_IN))
    if _by_place(puzzle, rival):
        gain = say("puzzle.reason.place", ours=_place(best), theirs=_place(rival), **names)
    elif by_chance:
        never = finish is Finish.THEIR_NAGASHI and not best.share(finish)
        key = "broken" if never else finish
        gain = say(f"puzzle.reason.{key}", ours=_share(best, finish), theirs=_share(rival, finish), **names)
    elif _shows_sizes(puzzle, view):
        gain = say(
            f"puzzle.reason.size.{finish}", ours=_size(best, finish), theirs=_size(rival, finish), **names
        )
    else:
        gain = say("puzzle.reason.worth", ours=_worth(puzzle, best), theirs=_worth(puzzle, rival), **names)
    if abort or not (loss := best.conceded(rival)):
        return gain
    despite = say(f"puzzle.despite.{loss}", ours=_share(best, loss), theirs=_share(rival, loss))
    return say("list.between_sentences").join([gain, despite])


def _action(trial: Trial) -> Action:
    return parse_action(trial.moves[0])


def _abort(puzzle: Puzzle) -> Trial | None:
    return next((trial for trial in puzzle.trials if _action(trial).move is Move.NINE_TERMINALS), None)


def _by_place(puzzle: Puzzle, rival: Trial) -> bool:
    return puzzle.theme is PuzzleTheme.LAST_HAND and rival.place - puzzle.trials[0].place >= _CLEARLY_HIGHER


def _shows_sizes(puzzle: Puzzle, view: SeatView) -> bool:
    """Not where one would be taken for a payment that nobody makes."""
    return not (view.position.in_last_round or _abort(puzzle))


def figure_rows(
    puzzle: Puzzle, view: SeatView, trials: Sequence[Trial], rival: Trial | None
) -> list[list[str]]:
    """A column for each trial, a row for each way to end, and one for each size that the reason weighs."""
    rare = [end for end in (Finish.NAGASHI, Finish.THEIR_NAGASHI) if any(end in one.counts for one in trials)]
    rows = [
        [say(f"puzzle.row.{end}"), *(_share(one, end) for one in trials)] for end in (*_ALWAYS_SHOWN, *rare)
    ]
    weighed = set()
    if rival:
        (finish, by_chance), loss = puzzle.lesson(rival), puzzle.trials[0].conceded(rival)
        weighed = {finish, loss} if loss or not by_chance else set()
    rows += [
        [say(f"puzzle.row.size.{end}"), *(_size(one, end) for one in trials)]
        for end in SIZED
        if end in weighed and _shows_sizes(puzzle, view)
    ]
    if rival and _by_place(puzzle, rival):
        rows.append([say("puzzle.row.place"), *map(_place, trials)])
    worth = (
        "against_abort"
        if _abort(puzzle)
        else "worth_with_placing"
        if view.position.in_last_round
        else "worth"
    )
    return [*rows, [say(f"puzzle.row.{worth}"), *(_worth(puzzle, one) for one in trials)]]


def _worth(puzzle: Puzzle, trial: Trial) -> str:
    """Nobody pays at an abort, so it is the zero, although the deal that it keeps or passes has a worth."""
    zero = abort.worth if (abort := _abort(puzzle)) else 0
    return signed(round(trial.worth - zero, -1))


def _share(trial: Trial, finish: Finish) -> str:
    return f"{trial.share(finish):.0%}"


def _size(trial: Trial, finish: Finish) -> str:
    result = trial.result_in(*SIZED[finish])
    return "–" if result is None else signed(100 * round(result / 100))


def _place(trial: Trial) -> str:
    return f"{trial.place:.2f}"


def evidence(puzzle: Puzzle, view: SeatView) -> str:
    margin = puzzle.runner_up.margin
    lead, low, high = (max(10, round(puzzle.lead + off, -1)) for off in (0, -margin, margin))
    counted = say("puzzle.counts_placing" if view.position.in_last_round else "puzzle.counts_deal")
    method = say("puzzle.evidence", deals=puzzle.deals, lead=lead, low=low, high=high)
    return say("list.between_sentences").join([counted, method])
