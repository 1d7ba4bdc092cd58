"""The coach's advice, verdicts and warnings in words."""

from typing import Literal

from nagashi.engine.events import DISCARDS, WIN_MOVES, Action, Move
from nagashi.engine.position import Position
from nagashi.players.coach import Advice, Watch
from nagashi.players.value import Estimate, Factor, Opponent
from nagashi.text.catalogue import points, say, signed
from nagashi.text.lamp import tile_and_call
from nagashi.text.names import SeatNames, capital, hand_name, tile_name
from nagashi.text.odds import estimate, percent
from nagashi.training.play.relight import Relight

Column = Literal["win", "win_points", "deal_in", "deal_in_later", "tenpai_at_draw", "nagashi", "value"]
_COLUMNS: dict[Factor | None, tuple[Column, Column]] = {
    Factor.WIN_VALUE: ("win_points", "win"),
    Factor.SAFETY: ("deal_in", "win"),
    Factor.LATER_SAFETY: ("deal_in_later", "win"),
    Factor.TENPAI: ("tenpai_at_draw", "deal_in"),
    Factor.NAGASHI: ("nagashi", "win"),
}
_LIKELY_READY = 0.4  # the chance of tenpai from which an open hand is called a threat
_LAST_DRAWS = 4  # with so few left, a hand is pushed for tenpai more than for a win


def advice_title(advice: Advice) -> str:
    if advice.played is None:
        return _about("coach.do", advice.action)
    if advice.played in advice.fine:
        return say("coach.same" if advice.played == advice.action else "coach.as_good")
    return _about("coach.rather", advice.action)


def reason(advice: Advice, names: SeatNames) -> str:
    """One line on what decided. It never says "you", so it serves for any player of a record."""
    best, rival, factor = advice.best, advice.rival, advice.factor
    if advice.for_practice:
        return say("coach.why.practise")
    if rival is None:
        return say("coach.why.win" if best.action.move in WIN_MOVES else "coach.why.forced")
    ours, theirs = _choice(best, rival), _choice(rival, best)
    key, seats = str(factor or "close"), []
    if factor is Factor.WIN_CHANCE and best.shanten < rival.shanten:
        key = "nearer"
    elif factor is Factor.SAFETY and rival.discard:
        threat = advice.evaluation.threat_to(rival.discard)
        key, seats = _threat_kind(advice, threat) or key, [threat.seat]
        if best.deal_in >= rival.deal_in:
            key = "cheaper"
    elif factor is Factor.NAGASHI and best.nagashi <= rival.nagashi:
        key = Factor.BREAKS_NAGASHI
    line = names.about(f"coach.why.{key}", seats, best=ours, rival=theirs)
    return line if seats else capital(line)


def threat_warning(advice: Advice, names: SeatNames) -> str:
    """Where the advised discard could deal in to a hand that looks ready."""
    if advice.for_practice:  # its wall is prepared, so the model's risks do not hold
        return ""
    if (tile := advice.best.discard) is None or advice.best.deal_in < 0.01:
        return ""
    threat = advice.evaluation.threat_to(tile)
    if not (kind := _threat_kind(advice, threat)):
        return ""
    chance = estimate(advice.best.deal_in)
    return names.about(f"coach.warning.{kind}", [threat.seat], tile=tile_name(tile), chance=chance)


def columns_of(advice: Advice) -> tuple[Column, Column]:
    """The figure that decided, and the one that it is weighed against."""
    view = advice.view
    if advice.factor is Factor.SAFETY and view.draws_left(view.seat) <= _LAST_DRAWS:
        return "deal_in", "tenpai_at_draw"
    return _COLUMNS.get(advice.factor, ("win", "value"))


def figure(choice: Estimate, column: Column) -> str:
    amount: float = getattr(choice, column)
    if column == "value":
        return signed(10 * round(amount / 10))
    if column == "win_points":
        return points(100 * round(amount / 100))
    return percent(amount, decimals=int(amount < 0.1))


def _threat_kind(advice: Advice, opponent: Opponent) -> str:
    player = advice.view.players[opponent.seat]
    if player.in_riichi:
        return "riichi_threat"
    return "open_threat" if player.is_open and opponent.tenpai >= _LIKELY_READY else ""


def _choice(one: Estimate, other: Estimate) -> str:
    """As the subject of a sentence, told apart from the other."""
    move = one.action.move
    if move in DISCARDS and one.action.tiles == other.action.tiles and other.action.move in DISCARDS:
        return say("coach.choice.riichi_alone" if move is Move.RIICHI else "coach.choice.quiet")
    return _about("coach.choice", one.action)


def watch_words(watched: Watch, names: SeatNames) -> tuple[str, str]:
    key = "coach.watch.now" if watched.now else "coach.watch.ahead"
    return (
        names.about("coach.watch.title", [watched.seat]),
        names.about(key, [watched.seat], clean=watched.clean, tile=tile_name(watched.tiles[0])),
    )


def relight_words(moment: Relight, names: SeatNames) -> tuple[str, str]:
    spoiler, key = moment.spoiler, str(moment.spoiler.cause)
    if not moment.direct:
        key = "later"
    elif not moment.avoidable:
        key = f"{key}_no_choice"
    caller = [] if spoiler.by is None else [spoiler.by]
    return say("coach.relight.title"), names.about(f"coach.relight.{key}", caller, **tile_and_call(spoiler))


def retry_question(moment: Relight, position: Position) -> str:
    """What going back retries, and what it gives up."""
    key = moment.spoiler.cause if moment.direct else "later"
    decision = say(f"coach.retry.{key}", **tile_and_call(moment.spoiler))
    return say(
        "coach.retry.body", hand=hand_name(position), decision=decision, chance=estimate(moment.chance)
    )


def _about(table: str, action: Action) -> str:
    tile, last = (tile_name(action.tiles[index]) if action.tiles else "" for index in (0, -1))
    return say(f"{table}.{action.move}", tile=tile, last=last)
