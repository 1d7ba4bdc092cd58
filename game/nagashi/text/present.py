"""What the presenter and "what if" say of moves, answers and flipped facts. Seats are named by wind."""

import re
from collections.abc import Iterator
from functools import partial

from nagashi.engine import options
from nagashi.engine.events import Action, Outcome
from nagashi.engine.lamp import Lamp, lamp_for
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.engine.view import view_for
from nagashi.errors import InputError
from nagashi.text.catalogue import has, language, points, say, translated
from nagashi.text.lessons import rule_blanks
from nagashi.text.names import SeatNames, error_message, listed, tile_name, wind_name
from nagashi.text.rules import rule_sentence
from nagashi.text.steps import explain
from nagashi.training.present.blanks import holding
from nagashi.training.present.staging import Staged
from nagashi.training.present.talk import SlideQuestion
from nagashi.training.scenarios.builder import flips
from nagashi.training.scenarios.scenario import Words, in_language
from nagashi.training.scenarios.what_if import Change

WORTH_MENTIONING = 0.3  # a lamp's progress


def in_our_language(words: Words) -> str:
    """Words that someone has emptied in this language stay empty."""
    code = language()
    return words[code] if isinstance(words, dict) and code in words else in_language(words, code)


def slide_words(words: Words, staged: Staged) -> str:
    """Any of a slide's words but its title, as they are true under its rules. Other braces stay as typed."""
    text, rules = in_our_language(words), staged.rules
    if rules is None or "{" not in text:
        return text
    blanks = rule_blanks(rules) | {"rules": translated(rules.name), "noten_total": rules.draw.noten_total}

    def filled(blank: re.Match[str]) -> str:
        if (name := blank[1].lower()) in options.KEYS:
            sentence = rule_sentence(rules, name)
            assumed = rules.source(name).status == "assumed"
            return say("present.assumed", rule=sentence) if assumed else sentence
        value = blanks.get(name, blank[0])
        return points(value) if isinstance(value, int) else str(value)

    return re.sub(r"\{([\w.]+)\}", filled, holding(text, rules)).strip()


def moved_tile(before: HandState, action: Action) -> Tile | None:
    return before.offer.tile if before.offer else action.tiles[0] if action.tiles else before.drawn


def move_sentence(before: HandState, action: Action) -> str:
    tile = moved_tile(before, action)
    who = SeatNames(before.position).wind(action.seat)
    return say(f"present.move.{action.move}", who=who, tile=tile_name(tile) if tile else "")


def move_notes(before: HandState, after: HandState) -> Iterator[str]:
    """What the move did to the ponds that were in the running, and whether it ended the hand."""
    names, outcome = SeatNames(after.position), after.result.outcome if after.result else None
    for seat in range(after.position.seats) if outcome in (None, Outcome.EXHAUSTIVE) else ():
        was, now = _lamp(before, seat), _lamp(after, seat)
        if not was.alive or was.progress < WORTH_MENTIONING:
            continue
        if now.spoiler:
            yield say(f"present.broken.{now.spoiler.cause}", who=names.wind(seat))
        elif now.clean > was.clean:
            yield say("present.still_clean", who=names.wind(seat), made=now.clean, count=now.to_go)
    if outcome is Outcome.EXHAUSTIVE:
        yield say("present.wall_out")
    elif outcome:
        yield say("present.ended", outcome=say(f"outcome.{outcome}"))


def answer_heading(question: SlideQuestion, settlement: Settlement) -> str | None:
    """The short answer, where the answering step's own title is not that."""
    if question is SlideQuestion.PAYMENT:
        gainers = [seat for seat, change in enumerate(settlement.deltas) if change > 0]
        return SeatNames(settlement.ending.position).about("present.answer.payment", gainers)
    if question is SlideQuestion.NAGASHI:
        return SeatNames(settlement.ending.position).about("present.answer.nagashi", settlement.achievers)
    if question is SlideQuestion.DEALER and settlement.game_over:
        return say("game_end.nobody")
    if question is SlideQuestion.TENPAI:
        return explain(settlement.about(Topic.TENPAI)[0], settlement).title
    return None


def change_sentence(change: Change, names: SeatNames | None = None) -> str:
    if isinstance(change, Ruleset):
        return say("flip.rules", rules=change.name)
    if isinstance(change, flips.AddCounters):
        added = {"honba": change.honba, "sticks": change.sticks}
        return say("flip.added", what=listed(say(f"table.{n}", count=c) for n, c in added.items() if c))
    if isinstance(change, flips.LastHand):
        return say("flip.last_hand")
    wind = int(change.wind)
    if names:
        seat = names.position.seat_of(wind)
        of_seat = partial(say, you=seat == names.own, who=names.title(seat))
    else:
        of_seat = partial(say, who=wind_name(wind))
    match change:
        case flips.SetTenpai(tenpai=tenpai):
            return of_seat("flip.tenpai" if tenpai else "flip.noten")
        case flips.SetDead(dead=dead):
            return of_seat("flip.dead" if dead else "flip.alive")
        case flips.SetCalled(called=called):
            return of_seat("flip.open" if called else "flip.concealed")
        case flips.SetRiichi(riichi=riichi):
            return of_seat("flip.riichi" if riichi else "flip.no_riichi")
        case flips.WinLastTile():
            return of_seat("flip.last_tile")
        case flips.WinFalsely():
            return of_seat("flip.false_win")
        case flips.SetClean(clean=clean):
            return of_seat("flip.clean" if clean else "flip.spoilt")
    counted = "place" if change.at > 0 else "place_last" if change.at == -1 else "place_from_end"
    place = of_seat(f"flip.{counted}", count=abs(change.at))
    match change:
        case flips.CallDiscard():
            return say("flip.called", discard=place)
        case flips.UncallDiscard():
            return say("flip.not_called", discard=place)
        case flips.ChangeDiscard(tile=Tile() as tile):
            return say("flip.tile", discard=place, tile=tile_name(tile))
    return say("flip.five", discard=place)


def why_not(error: InputError) -> str:
    """The builder's refusal of a flip, reworded where it would speak of wishes or seeds."""
    key = f"what_if.why.{error.key}"
    return say(key) if has(key) else error_message(error)


def _lamp(state: HandState, seat: int) -> Lamp:
    return lamp_for(view_for(state, seat), seat)
