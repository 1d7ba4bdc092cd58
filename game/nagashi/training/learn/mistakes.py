"""What learners get wrong, each as the result that the mistake would give.

Most are the engine's own settlement under a mistaken option, or of a misread table.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.events import ABORTS, WINS, Foul, Outcome
from nagashi.engine.nagashi import Cause, Spoiler
from nagashi.engine.options import TREATMENTS
from nagashi.engine.settlement.ending import Ending
from nagashi.engine.settlement.settle import Settlement, settle
from nagashi.engine.settlement.steps import Reason, Step, Topic
from nagashi.engine.state import HandState
from nagashi.engine.tenpai import Readiness

NO_DEALER = -1  # a seat that nobody has, so that nobody pays or is paid double
USUAL_SHARE = 1000  # of the noten payments, for each opponent

_PENALTY_VALUES = {
    "chombo": ("reverse_mangan", "final_result"),
    "at_draw": ("added", "replaces"),
    "riichi_sticks": ("stay", "returned"),
}


class EndingKind(StrEnum):
    """How a hand ends, as a learner would put it."""

    WIN = auto()
    DRAW = auto()
    NAGASHI_DRAW = auto()
    NAGASHI_WIN = auto()
    WIN_AND_NAGASHI = auto()  # which no ruleset has
    ABORT = auto()
    CHOMBO = auto()


class AnswerResult(Struct, frozen=True):
    kind: EndingKind
    deltas: tuple[int, ...]
    dealer: int
    honba: int
    sticks: int
    over: bool  # the game is, and then the last three are only what might have been


class Mistake(Struct, frozen=True):
    """A wrong result, and the option, settlement step or common rule that corrects it."""

    name: str
    result: AnswerResult
    rule: str | Step | None = None


def answer_result(settlement: Settlement) -> AnswerResult:
    if settlement.achievers:
        kind = EndingKind.NAGASHI_WIN if settlement.find(Reason.NAGASHI_WON) else EndingKind.NAGASHI_DRAW
    elif settlement.outcome is Outcome.CHOMBO:
        kind = EndingKind.CHOMBO
    elif settlement.outcome in WINS:
        kind = EndingKind.WIN
    else:
        kind = EndingKind.DRAW if settlement.outcome is Outcome.EXHAUSTIVE else EndingKind.ABORT
    return AnswerResult(
        kind,
        settlement.deltas,
        settlement.next_dealer,
        settlement.next_honba,
        settlement.sticks_left,
        settlement.game_over,
    )


def mistakes(true: Settlement, state: HandState) -> Iterator[Mistake]:
    """The likely mistakes, the most telling first. Some may give the true result, or another's."""
    yield from _about_the_end(true)
    if true.ending.has_fouls:
        yield from _about_fouls(true)
    if true.outcome is Outcome.CHOMBO:
        yield Mistake("chombo_as_abort", replace(answer_result(true), kind=EndingKind.ABORT))
    elif true.ending.outcome in WINS:
        yield from _at_a_win(true)
    elif true.ending.outcome in ABORTS:
        yield from _at_an_abort(true, state)
    else:
        yield from _about_ponds(true)
        yield from _about_nagashi(true) if true.achievers else _about_noten(true)
    for mistake in _about_the_next_hand(true):
        yield _past_the_end(true, mistake.result) if true.game_over else mistake


def _under(true: Settlement, section: str, **changes: Any) -> AnswerResult:
    rules = replace(true.rules, **{section: replace(getattr(true.rules, section), **changes)})
    return answer_result(settle(true.ending, rules))


def _misread(true: Settlement, **changes: Any) -> Settlement:
    return settle(replace(true.ending, **changes), true.rules)


def _flipped(true: Settlement, name: str, *values: object) -> Iterator[Mistake]:
    """The results under the wrong values of a nagashi option."""
    for value in values:
        if value != getattr(true.rules.nagashi, name):
            result = _under(true, "nagashi", **{name: value})
            yield Mistake(f"{name}_{str(value).lower()}", result, f"nagashi.{name}")


def _overlooking(true: Settlement, cause: Cause) -> AnswerResult:
    """The ending with each pond taken for clean whose only spoiler has this cause."""
    seats = []
    for seat in true.ending.seats:
        in_pond = tuple(found for found in seat.spoilers if found.cause is not Cause.OWN_CALL)
        own = tuple(found for found in seat.spoilers if found not in in_pond)
        seats.append(replace(seat, spoilers=own) if [found.cause for found in in_pond] == [cause] else seat)
    return answer_result(_misread(true, seats=tuple(seats)))


def _about_fouls(true: Settlement) -> Iterator[Mistake]:
    ending = true.ending
    if ending.fouled(Foul.NOTEN_RIICHI):
        for value in ("noten", "chombo"):
            result = _under(true, "penalty", noten_riichi=value)
            yield Mistake(f"noten_riichi_{value}", result, "penalty.noten_riichi")
    if dead := ending.fouled(Foul.DEAD_HAND):
        for value in ("by_shape", "noten"):
            yield Mistake(f"dead_hand_{value}", _under(true, "penalty", dead_hand=value), "penalty.dead_hand")
        seats = [
            replace(s, fouls=frozenset({Foul.CHOMBO})) if n in dead else s for n, s in enumerate(ending.seats)
        ]
        yield Mistake(
            "dead_as_chombo", answer_result(_misread(true, seats=tuple(seats))), "penalty.dead_hand"
        )
    if ending.fouled(Foul.FALSE_WIN):
        yield Mistake("false_win_stands", replace(answer_result(true), kind=EndingKind.WIN))
    for name, values in _PENALTY_VALUES.items():
        for value in values:
            yield Mistake(
                f"penalty.{name}_{value}", _under(true, "penalty", **{name: value}), f"penalty.{name}"
            )


def _about_ponds(true: Settlement) -> Iterator[Mistake]:
    for name, cause in (("call_forgotten", Cause.CALLED), ("simple_forgiven", Cause.SIMPLE)):
        yield Mistake(name, _overlooking(true, cause), "nagashi.played")
    yield from _flipped(true, "own_calls", "allowed", "disqualify")
    yield from _flipped(true, "several", "all", "first_from_east")
    yield from _flipped(true, "played", True)


def _about_nagashi(true: Settlement) -> Iterator[Mistake]:
    won = true.rules.nagashi.counts_as == "win"
    if won:
        on_top = _under(true, "nagashi", counts_as="draw", noten_payments="paid").deltas
        yield Mistake(
            "noten_payments_paid", replace(answer_result(true), deltas=on_top), "nagashi.noten_payments"
        )
    else:
        yield from _flipped(true, "noten_payments", "paid", "replaced")
    yield from _flipped(true, "dealer_repeats", "tenpai", "achiever")
    other = "draw" if won else "win"
    parts = {key.removeprefix("nagashi."): value for key, value in TREATMENTS[other].items()}
    yield Mistake(f"as_a_{other}", _under(true, "nagashi", counts_as=other, **parts), "nagashi.counts_as")
    yield from _flipped(true, "honba", "added", "not_added")
    yield from _flipped(true, "riichi_sticks", "taken", "stay")
    yield from _flipped(true, "played", False)
    yield from _dealer_forgotten(true)
    yield from _flipped(true, "value", "mangan")


def _dealer_forgotten(true: Settlement) -> Iterator[Mistake]:
    level = _misread(true, position=replace(true.ending.position, dealer=NO_DEALER))
    if sorted(level.achievers) == sorted(true.achievers):
        name = "dealer_ron" if true.outcome is Outcome.RON else "dealer_not_double"
        yield Mistake(name, replace(answer_result(true), deltas=level.deltas))


def _about_noten(true: Settlement) -> Iterator[Mistake]:
    right, seats, option = answer_result(true), true.rules.seats, "draw.noten_total"
    if right.kind is not EndingKind.DRAW:
        return
    ready, total = true.tenpai or (), true.rules.draw.noten_total

    def paying(name: str, to_tenpai: int, from_noten: int) -> Mistake:
        deltas = tuple(to_tenpai if seat in ready else -from_noten for seat in range(seats))
        return Mistake(name, replace(right, deltas=deltas), None if name == "no_other_side" else option)

    if len(ready) in (0, seats):
        yield paying("no_other_side", USUAL_SHARE, USUAL_SHARE)
    elif total:
        noten = seats - len(ready)
        yield paying("total_from_each", total * noten, total * len(ready))
        yield paying("thousand_each", USUAL_SHARE * noten, USUAL_SHARE * len(ready))
        yield Mistake("nothing_at_a_draw", _under(true, "draw", noten_total=0), option)
        yield Mistake("backwards", replace(right, deltas=tuple(-delta for delta in right.deltas)), option)
    else:
        yield Mistake("noten_anyway", _under(true, "draw", noten_total=USUAL_SHARE * (seats - 1)), option)
    yield Mistake("as_an_abort", replace(right, kind=EndingKind.ABORT))


def _played_out(ending: Ending) -> dict[str, Any]:
    """The changes that make an exhaustive draw of a hand that ended sooner. An empty pond is no nagashi."""
    seats = tuple(s if s.discards else replace(s, spoilers=(Spoiler(Cause.SIMPLE),)) for s in ending.seats)
    return {"outcome": Outcome.EXHAUSTIVE, "seats": seats, "wins": (), "last_riichi": None}


def _at_an_abort(true: Settlement, state: HandState) -> Iterator[Mistake]:
    ready = tuple(
        replace(seat, readiness=Readiness.READY) if player.waits else seat
        for seat, player in zip(true.ending.seats, state.players, strict=True)
    )
    drawn = _misread(true, **_played_out(replace(true.ending, seats=ready)))
    yield Mistake("as_exhaustive", _under(drawn, "nagashi", played=False))
    if drawn.achievers:
        yield Mistake("nagashi_after_abort", answer_result(drawn))
    if true.ending.outcome is Outcome.TRIPLE_RON:
        yield Mistake("all_three_win", replace(answer_result(true), kind=EndingKind.WIN), "abort.triple_ron")


def _at_a_win(true: Settlement) -> Iterator[Mistake]:
    right, ending = answer_result(true), true.ending
    drawn = _misread(true, **_played_out(ending))
    if true.find(Reason.CLEAN_BUT_WON) and drawn.achievers:
        yield Mistake("nagashi_before_win", answer_result(drawn))
        nagashi = _misread(drawn, position=replace(ending.position, honba=0, sticks=0)).deltas
        both = tuple(map(sum, zip(right.deltas, nagashi, strict=True)))
        yield Mistake("nagashi_and_win", replace(right, kind=EndingKind.WIN_AND_NAGASHI, deltas=both))
    for name in ("honba", "sticks"):
        without = _misread(true, position=replace(ending.position, **{name: 0}))
        yield Mistake(f"{name}_forgotten", replace(right, deltas=without.deltas))
    if len(ending.wins) == 1 and ending.wins[0].source is not None:
        shared = _misread(true, outcome=Outcome.TSUMO, wins=(replace(ending.wins[0], source=None),))
        yield Mistake("ron_shared", replace(right, deltas=shared.deltas))
    yield from _dealer_forgotten(true)
    if ending.wall_empty:
        yield Mistake("too_late_to_win", replace(right, kind=EndingKind.DRAW))


def _about_the_end(true: Settlement) -> Iterator[Mistake]:
    """Mistakes about the game's end, offered wherever it might have ended so as to give no hint."""
    if true.game_over:
        yield _past_the_end(true, answer_result(true))
    elif true.verdict.steps:
        yield Mistake("game_ends", replace(answer_result(true), over=True), true.verdict.steps[-1])


def _past_the_end(true: Settlement, result: AnswerResult) -> Mistake:
    """The mistake of dealing another hand, by whichever dealer, once the game is over."""
    return Mistake("game_goes_on", replace(result, over=False), true.answering(Topic.GAME)[-1])


def _about_the_next_hand(true: Settlement) -> Iterator[Mistake]:
    right, position = answer_result(true), true.ending.position
    dealer, honba, sticks = (true.about(topic)[0] for topic in (Topic.DEALER, Topic.HONBA, Topic.STICKS))
    yield Mistake("dealer_stays", replace(right, dealer=position.dealer), dealer)
    yield Mistake("deal_passes", replace(right, dealer=position.after(position.dealer)), dealer)
    yield Mistake("honba_cleared" if position.honba else "honba_same", replace(right, honba=0), honba)
    for name, rule in (("sticks_returned", "returned"), ("sticks_kept", "stay")):
        yield Mistake(name, _under(true, "draw", riichi_sticks=rule), sticks)
    # These have the dealer wrong as well, or the right option would be the one that agrees with most others.
    other = position.after(position.dealer) if true.dealer_repeats else position.dealer
    for name, count in (("sticks_cleared", 0), ("sticks_kept", position.sticks)):
        if count != right.sticks:
            yield Mistake(name, replace(right, sticks=count, dealer=other), sticks)
    yield Mistake("honba_same", replace(right, honba=position.honba), honba)
    yield Mistake("honba_raised", replace(right, honba=position.honba + 1), honba)
