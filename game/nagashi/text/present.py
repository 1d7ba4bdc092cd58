"""A slide's words, and what the presenter says of moves and answers. Seats are named by wind."""

import re
from collections.abc import Iterator

from nagashi.engine import options
from nagashi.engine.events import ABORTS, DISCARDS, FOUL_MOVES, Action, Move, Outcome
from nagashi.engine.lamp import lamp_for
from nagashi.engine.settlement.payments import net
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import Topic
from nagashi.engine.state import HandState
from nagashi.engine.tiles import Tile
from nagashi.engine.view import view_for
from nagashi.text.catalogue import has, language, points, say, signed, translated
from nagashi.text.lessons import rule_blanks
from nagashi.text.names import SeatNames, listed, tile_name, wind_name
from nagashi.text.rules import option_name, rule_sentence
from nagashi.text.steps import explain
from nagashi.training.present.blanks import holding
from nagashi.training.present.staging import Staged
from nagashi.training.present.talk import ON_NEXT_HAND, SlideQuestion
from nagashi.training.scenarios.scenario import Words, in_language

WORTH_MENTIONING = 0.3  # a lamp's progress
_BLANK = re.compile(r"\{([\w.]+)\}")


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
            assumed = rules.assumes(name)
            return say("present.assumed", rule=sentence) if assumed else sentence
        value = blanks.get(name, blank[0])
        return points(value) if isinstance(value, int) else str(value)

    return _BLANK.sub(filled, holding(text, rules)).strip()


def blank_meanings(text: str, filled: bool) -> list[str]:
    """For the editor: what each blank in the text stands for or, where none is `filled`, why not."""
    meanings = {}
    for blank in _BLANK.finditer(text):
        if (name := blank[1].lower()) in options.KEYS:
            section = say(f"section.{name.partition('.')[0]}")
            meanings[blank[0]] = say("talks.blank.option", section=section, option=option_name(name))
        elif has(key := f"talks.blank.named.{name}"):
            meanings[blank[0]] = say(key)
    if meanings and not filled:
        return [say("talks.blank.unfilled", blanks=listed(meanings))]
    return [say("talks.blank.means", blank=blank, meaning=meaning) for blank, meaning in meanings.items()]


def planned_move(move: Action) -> str:
    """One of a slide's other moves, whose seat counts from East."""
    who, tiles = wind_name(move.seat), listed(map(tile_name, dict.fromkeys(move.tiles)))
    if move.move in DISCARDS and move.tiles:
        return say(f"present.move.{move.move}", who=who, tile=tiles)
    name = say(f"{'foul' if move.move in FOUL_MOVES else 'move'}.{move.move}")
    key = "talks.form.other_move_with" if move.tiles else "talks.form.other_move"
    return say(key, who=who, move=name, tiles=tiles)


def moved_tile(before: HandState, action: Action) -> Tile | None:
    if action.move is Move.DEAD_HAND:
        return None
    return before.offer.tile if before.offer else action.tiles[0] if action.tiles else before.drawn


def move_sentence(before: HandState, action: Action) -> str:
    tile = moved_tile(before, action)
    who = SeatNames(before.position).wind(action.seat)
    return say(f"present.move.{action.move}", who=who, tile=tile_name(tile) if tile else "")


def move_notes(before: HandState, after: HandState, viewer: int, asking: bool = False) -> Iterator[str]:
    """What the viewer saw the move do to the ponds in the running, and whether it ended the hand.

    Before `asking` the room, an abortive draw is left for it to notice.
    """
    names, outcome = SeatNames(after.position), after.result.outcome if after.result else None
    for seat in range(after.position.seats) if outcome in (None, Outcome.EXHAUSTIVE) else ():
        was, now = lamp_for(view_for(before, viewer), seat), lamp_for(view_for(after, viewer), seat)
        if not was.alive or was.progress < WORTH_MENTIONING:
            continue
        if now.spoiler:
            yield say(f"present.broken.{now.spoiler.cause}", who=names.wind(seat))
        elif now.clean > was.clean:
            yield say("present.still_clean", who=names.wind(seat), made=now.clean, count=now.to_go)
    if outcome is Outcome.EXHAUSTIVE:
        yield say("present.wall_out")
    elif outcome and not (asking and outcome in ABORTS):
        yield say("present.ended", outcome=say(f"outcome.{outcome}"))


def payment_sums(settlement: Settlement) -> list[str]:
    """How each seat's change adds up, where more than one step pays. Seats with one sum share a line."""
    paying, position = [step for step in settlement.hand_steps if step.transfers], settlement.ending.position
    alike: dict[str, list[str]] = {}
    for seat in position.from_east if len(paying) > 1 else ():
        first, *rest = [amount for step in paying if (amount := net(step.transfers, seat))] or [0]
        terms = " ".join([signed(first), *(f"{signed(a)[0]} {points(abs(a))}" for a in rest)])
        added = say("sum.added", terms=terms, total=signed(settlement.deltas[seat])) if rest else terms
        alike.setdefault(added, []).append(say(f"room.initial.{position.seat_wind(seat)}"))
    return [
        say("present.seat_sum", who=say("list.comma").join(who), sum=added) for added, who in alike.items()
    ]


def answer_heading(question: SlideQuestion, settlement: Settlement) -> str | None:
    """The short answer, where the answering step's own title is not that."""
    if question is SlideQuestion.PAYMENT:
        gainers = [seat for seat, change in enumerate(settlement.deltas) if change > 0]
        return SeatNames(settlement.ending.position).about("present.answer.payment", gainers)
    if question is SlideQuestion.NAGASHI:
        return SeatNames(settlement.ending.position).about("present.answer.nagashi", settlement.achievers)
    if question is SlideQuestion.DEALER and settlement.game_over:
        return say("game_end.nobody")
    if question in ON_NEXT_HAND and settlement.game_over:
        return say("answer.game_over")
    if question is SlideQuestion.TENPAI:
        return explain(settlement.about(Topic.TENPAI)[0], settlement).title
    return None
