"""A puzzle's choices and figures in words."""

from collections.abc import Sequence

from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.lamp import lamp_for
from nagashi.engine.view import SeatView
from nagashi.players.coach.edges import MUCH_RISKIER
from nagashi.players.coach.safety import cover
from nagashi.players.value import Evaluation
from nagashi.text.catalogue import say, signed
from nagashi.text.coach import chance, choice_name
from nagashi.text.names import SeatNames, tile_name
from nagashi.training.puzzles.puzzle import SIZED, Finish, Puzzle, PuzzleTheme, Trial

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
    """What the best choice gains by, and what it gives up for that, in the figures of the table."""
    best = puzzle.trials[0]
    finish, by_chance = best.deciding(rival)
    if _by_place(puzzle, rival):
        gain = say("puzzle.reason.place", ours=_place(best), theirs=_place(rival))
    elif by_chance:
        gain = say(f"puzzle.reason.{finish}", ours=_share(best, finish), theirs=_share(rival, finish))
    else:
        gain = say(f"puzzle.reason.size.{finish}", ours=_size(best, finish), theirs=_size(rival, finish))
    if not (loss := best.conceded(rival)):
        return gain
    despite = say(f"puzzle.despite.{loss}", ours=_share(best, loss), theirs=_share(rival, loss))
    return say("list.between_sentences").join([gain, despite])


def _by_place(puzzle: Puzzle, rival: Trial) -> bool:
    return puzzle.theme is PuzzleTheme.LAST_HAND and puzzle.trials[0].place < rival.place


def why_safer(view: SeatView, evaluation: Evaluation, best: Action, rival: Action) -> str:
    """What the table shows of the answer's tile, where the rival's is clearly the riskier."""
    if best.move not in DISCARDS or rival.move not in DISCARDS:
        return ""
    (ours,), (theirs,) = best.tiles, rival.tiles
    threat = max(evaluation.opponents, key=lambda one: one.deal_in[theirs.kind] - one.deal_in[ours.kind])
    risks = threat.deal_in[ours.kind], threat.deal_in[theirs.kind]
    if risks[1] - risks[0] < MUCH_RISKIER:
        return ""
    found = cover(view, threat.seat, ours)
    key = found.name.lower() if found < cover(view, threat.seat, theirs) else "fewer"
    blanks = {"tile": tile_name(ours), "rival": tile_name(theirs)}
    blanks |= {"ours": chance(risks[0]), "theirs": chance(risks[1])}
    return SeatNames(view.position, view.seat).about(f"puzzle.safer.{key}", [threat.seat], **blanks)


def decoy(puzzle: Puzzle, view: SeatView) -> str:
    """Why a pond that looks clean is no nagashi, if it is none."""
    if puzzle.theme is not PuzzleTheme.BREAK_NAGASHI or (lamp := lamp_for(view, view.turn)).alive:
        return ""
    return say("puzzle.decoy.spoiled" if lamp.played else "puzzle.decoy.not_played")


def rough_cost(cost: int) -> str:
    return say("puzzle.rough_cost", cost=signed(-round(cost, -2)))


def not_played_out(action: Action, best: Action, cost: int) -> str:
    return say("puzzle.not_played_out", choice=choice_name(action, best), cost=round(cost, -2))


def figure_rows(puzzle: Puzzle, trials: Sequence[Trial], rival: Trial) -> list[list[str]]:
    """A column for each trial, a row for each way to end, and one for each size that the reason weighs."""
    rare = [end for end in (Finish.NAGASHI, Finish.THEIR_NAGASHI) if any(end in one.counts for one in trials)]
    rows = [
        [say(f"puzzle.row.{end}"), *(_share(one, end) for one in trials)] for end in (*_ALWAYS_SHOWN, *rare)
    ]
    best = puzzle.trials[0]
    (finish, by_chance), loss = best.deciding(rival), best.conceded(rival)
    weighed = {finish, loss} if loss or not by_chance else set()
    rows += [
        [say(f"puzzle.row.size.{end}"), *(_size(one, end) for one in trials)]
        for end in SIZED
        if end in weighed and not _by_place(puzzle, rival)
    ]
    worth = "puzzle.row.worth"
    if puzzle.theme is PuzzleTheme.LAST_HAND:
        rows.append([say("puzzle.row.place"), *map(_place, trials)])
        worth = "puzzle.row.worth_with_placing"
    return [*rows, [say(worth), *(signed(round(one.worth, -1)) for one in trials)]]


def _share(trial: Trial, finish: Finish) -> str:
    return f"{trial.share(finish):.0%}"


def _size(trial: Trial, finish: Finish) -> str:
    result = trial.result_in(*SIZED[finish])
    return "–" if result is None else signed(100 * round(result / 100))


def _place(trial: Trial) -> str:
    return f"{trial.place:.2f}"


def evidence(puzzle: Puzzle) -> str:
    lead, margin = puzzle.lead, puzzle.runner_up.margin
    low, high = max(1, lead - margin), lead + margin
    sentences = [say("puzzle.evidence", deals=puzzle.deals, lead=lead, low=low, high=high)]
    if puzzle.ruled_out:
        sentences.append(say("puzzle.estimated"))
    return say("list.between_sentences").join(sentences)
