"""The coach's advice, verdicts and warnings in words."""

from typing import Literal

from nagashi.engine.events import CALLS, DISCARDS, WIN_MOVES, Action, Move
from nagashi.engine.lamp import lamp_for, would_spoil
from nagashi.engine.nagashi import own_calls_spoil
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.tenpai import Furiten
from nagashi.players.coach import Advice
from nagashi.players.coach.drawbacks import Drawback
from nagashi.players.coach.stakes import LONG_SHOT, nagashi_points, place_after_dealing_in
from nagashi.players.value import Estimate, Factor, Opponent
from nagashi.text.catalogue import points, say, signed
from nagashi.text.names import SeatNames, capital, first_tile_name, tile_name
from nagashi.text.odds import percent

Column = Literal["win", "win_points", "deal_in", "deal_in_later", "tenpai_at_draw", "nagashi", "value"]
_COLUMNS: dict[Factor | None, tuple[Column, Column]] = {
    Factor.WIN_VALUE: ("win_points", "win"),
    Factor.SAFETY: ("deal_in", "win"),
    Factor.LATER_SAFETY: ("deal_in_later", "win"),
    Factor.TENPAI: ("tenpai_at_draw", "deal_in"),
    Factor.NAGASHI: ("nagashi", "value"),
}
_LAST_DRAWS = 4  # with so few left, a hand is pushed for tenpai more than for a win
_NOTICEABLE = 50  # points


def advice_title(advice: Advice) -> str:
    if advice.played is None:
        return _about("coach.do", advice.action)
    if advice.played in advice.fine:
        return say("coach.same" if advice.played == advice.action else "coach.as_good")
    if advice.played.move is advice.action.move is Move.CHI:
        return say("coach.rather.other_chi")
    return _about("coach.rather", advice.action)


def reason(advice: Advice, names: SeatNames) -> str:
    """One line on what decided. It never says "you", so it serves for any player of a record."""
    best, rival = advice.best, advice.rival
    if advice.for_practice:
        return say(f"coach.practice.{_for_practice(advice)}", tile=first_tile_name(best.action.tiles))
    if rival is None:
        return say("coach.why.win" if best.action.move in WIN_MOVES else "coach.why.forced")
    if any(advice.trade):
        return capital(_trade(advice, rival))
    ours, theirs = choice_name(best.action, rival.action), choice_name(rival.action, best.action)
    if advice.on_drawback:
        return say("coach.why.drawback", fact=_drawback(advice, rival, best))
    if advice.factor is Factor.PLACING:
        return capital(_placing(advice, rival, names, ours, theirs))
    key, seats = _why(advice, rival)
    if key in ("safety", "cheaper") or key.startswith("push."):  # these say what may deal in
        ours, theirs = _after_call(best) or ours, _after_call(rival) or theirs
    pays = RIICHI_STICK if advice.factor is Factor.STICK else nagashi_points(advice.view)
    return capital(names.about(f"coach.why.{key}", seats, best=ours, rival=theirs, points=pays))


def cautions(advice: Advice) -> list[str]:
    """Furiten, a want of yaku or the loss of riichi in either choice, unless the reason has said it."""
    best, rival = advice.best, advice.rival
    if rival is None:
        return []
    if (shared := _drawback(advice, best)) and shared == _drawback(advice, rival):
        return [capital(shared)]
    pairs = [(best, rival)] if advice.on_drawback else [(best, rival), (rival, best)]
    return [capital(fact) for one, other in pairs if (fact := _drawback(advice, one, other))]


def _drawback(advice: Advice, choice: Estimate, other: Estimate | None = None) -> str:
    """Without an `other` to tell it from, it is said of both choices."""
    found, ready = advice.drawbacks.get(choice.action, Drawback()), choice.shanten == 0
    cause, tile = found.furiten or (None, None)
    gravest_first = {
        "furiten_no_yaku": found.no_yaku and cause,
        "ready_no_yaku": found.no_yaku and ready,
        "opens_no_yaku": found.no_yaku and found.ends_riichi,
        "no_yaku": found.no_yaku,
        "furiten_for_now": cause is Furiten.MISSED_WIN,
        "furiten": cause,
        "opens": found.ends_riichi,
    }
    key = next((key for key, holds in gravest_first.items() if holds), None)
    name = say("coach.drawback.both")
    if other:
        name = say("coach.drawback.one", choice=_short_name(choice.action, other.action))
    return say(f"coach.drawback.{key}", choice=name, tile=tile_name(tile) if tile else "") if key else ""


def _short_name(one: Action, other: Action) -> str:
    only_chi = one.move is Move.CHI and other.move is not Move.CHI
    return say("coach.choice.chi_alone") if only_chi else choice_name(one, other)


def footnotes(advice: Advice) -> list[str]:
    """What the table's figures count, where a reader could not make them add up."""
    if advice.rival is None:
        return []
    columns, keys = columns_of(advice), []
    # In play the waits card follows, with a plain ron's smaller figure.
    if not advice.played and advice.best.shanten == 0 and "win_points" in columns:
        keys.append("average_win")
    if advice.rival.parts.riichi_later >= _NOTICEABLE:
        keys.append("riichi_later.counted" if "value" in columns else "riichi_later.left_out")
    return [say(f"coach.{key}") for key in keys]


def _after_call(choice: Estimate) -> str:
    """A call cannot deal in: its risk is that of the discard that follows."""
    if choice.action.move in CALLS and choice.discard:
        return say(f"coach.after.{choice.action.move}", tile=tile_name(choice.discard))
    return ""


def _trade(advice: Advice, rival: Estimate) -> str:
    best, (ours, theirs) = advice.best, advice.trade
    first, *second = (
        _edge(factor, one, other)
        for factor, one, other in ((ours, best, rival), (theirs, rival, best))
        if factor
    )
    if second:
        return say("coach.trade.both", first=first, second=second[0])
    one, other = (rival, best) if ours else (best, rival)
    return say("coach.trade.one", first=first, choice=choice_name(one.action, other.action))


def _edge(factor: Factor, one: Estimate, other: Estimate) -> str:
    ready = factor in (Factor.WIN_CHANCE, Factor.TENPAI) and one.shanten == 0 < other.shanten
    return say(f"coach.edge.{'ready' if ready else factor}", choice=choice_name(one.action, other.action))


def _placing(advice: Advice, rival: Estimate, names: SeatNames, ours: str, theirs: str) -> str:
    """What the best choice does for the final place."""
    if fed := advice.feeds:
        place, cost = place_after_dealing_in(advice.view, fed), 100 * round(fed.points / 100)
        if place:
            return names.about("coach.placing.ends", [fed.seat], points=cost, place=say(f"place.{place}"))
        return names.about("coach.placing.feeds", [fed.seat], points=cost)
    if advice.action.move in WIN_MOVES:
        return say("coach.placing.take_win", rival=theirs)
    if rival.action.move in WIN_MOVES:
        return say("coach.placing.pass_win")
    if factor := advice.for_placing:
        return say("coach.placing.edge", edge=_edge(factor, advice.best, rival))
    return say("coach.placing.plain", best=ours, rival=theirs)


def _why(advice: Advice, rival: Estimate) -> tuple[str, list[int]]:
    """The sentence that says the most about the deciding factor, and the opponent whom it names."""
    best, factor, view = advice.best, advice.factor, advice.view
    if advice.on_principle:
        return "certain" if best.action.move in WIN_MOVES else "idle_call", []
    if factor is Factor.STICK and rival.action.move is Move.RIICHI and best.action.move is not Move.RIICHI:
        return "stick_lost" if rival.win < 0.5 else "stick_risked", []
    if factor in (Factor.NAGASHI, Factor.BREAKS_NAGASHI):
        if best.nagashi > rival.nagashi:
            return "nagashi_over_win" if rival.action.move in WIN_MOVES else "nagashi", []
        if view.offer and best.action.move in CALLS and lamp_for(view, view.offer.seat).alive:
            return "breaks_nagashi", [view.offer.seat]
        return "nagashi_payments", []
    if factor is Factor.SAFETY and best.deal_in >= rival.deal_in:
        return "cheaper", []
    if factor is Factor.SAFETY and (threat := advice.threat_to(rival)):
        return _threat_kind(advice, threat), [threat.seat]
    if view.me.is_dead and factor is not Factor.TENPAI:
        return "dead", []
    if advice.pushes and (threat := advice.threat_to(best)):
        return f"push.{factor}", [threat.seat]
    more_exact = {
        "sure_win": factor and best.action.move in WIN_MOVES,
        "abort": factor and best.action.move is Move.NINE_TERMINALS,
        "nearer": factor is Factor.WIN_CHANCE and best.shanten < rival.shanten and rival.win > 0,
        "is_tenpai": factor is Factor.TENPAI and best.shanten == 0 < rival.shanten,
        "likelier_tenpai": factor is Factor.TENPAI and best.tenpai_at_draw > rival.tenpai_at_draw,
    }
    return next((key for key, holds in more_exact.items() if holds), str(factor or "close")), []


def _for_practice(advice: Advice) -> str:
    view, move = advice.view, advice.action.move
    if advice.played and would_spoil(view, advice.played):
        return "spoiled"
    if move is Move.PASS:
        return "own_call_spoils" if own_calls_spoil(view.rules.nagashi) else "own_call_costs_a_draw"
    if move is not Move.DISCARD:
        return "replacement"
    risk, *others = (release.risk for release in advice.releases)
    if not others:
        return "only"
    return "uncallable" if risk == 0 else "least_called" if risk <= min(others) else "risky_first"


def threat_warning(advice: Advice, names: SeatNames) -> str:
    """Where the advised or the played discard could deal in to a hand that looks ready, unless tabled."""
    # A practice wall is prepared, so the model's risks do not hold there.
    if advice.for_practice or "deal_in" in columns_of(advice):
        return ""
    best = advice.best
    played = advice.evaluation.of(advice.played) if advice.played else best
    safer, riskier = sorted((played, best), key=lambda one: one.deal_in)
    if not (riskier.discard and (threat := advice.threat_to(riskier))):
        return ""
    blanks = {"tile": tile_name(riskier.discard), "chance": chance(riskier.deal_in)}
    if safer.discard and safer.discard != riskier.discard:
        blanks |= {"safer": tile_name(safer.discard), "less": chance(safer.deal_in)}
    return names.about(
        "coach.warning_both" if "safer" in blanks else "coach.warning", [threat.seat], **blanks
    )


def nagashi_note(advice: Advice) -> str:
    """Where the advice puts out a lamp that the player could keep lit, or did."""
    view, rival = advice.view, advice.rival
    if not would_spoil(view, advice.action) or (advice.played and would_spoil(view, advice.played)):
        return ""
    if rival and rival.nagashi >= LONG_SHOT:
        return say("coach.nagashi.outweighed")
    if keeper := advice.keeper:
        return say("coach.nagashi.anyway", tile=tile_name(keeper))
    return ""


def columns_of(advice: Advice) -> tuple[Column, Column]:
    """The figure that decided, and the one that it is weighed against."""
    view, factor = advice.view, advice.factor
    if advice.on_principle:  # the averages are too close to mean what they would seem to say
        return "win", "win_points" if advice.action.move in WIN_MOVES else "deal_in"
    if advice.on_drawback:
        return "win", "value"
    if view.me.is_dead:
        return "nagashi" if factor is Factor.NAGASHI else "deal_in", "value"
    if traded := [_column_of(edge) for edge in advice.trade if edge]:
        return traded[0], traded[1] if traded[1:] else "value"
    if factor is Factor.PLACING:
        return "deal_in" if advice.feeds else _column_of(advice.for_placing), "value"
    if factor is Factor.SAFETY and view.draws_left(view.seat) <= _LAST_DRAWS:
        return "deal_in", "tenpai_at_draw"
    columns = _COLUMNS.get(factor, ("win", "value"))
    if advice.pushes:
        return "tenpai_at_draw" if factor is Factor.DEAL else columns[0], "deal_in"
    if advice.rival and advice.rival.nagashi >= LONG_SHOT and factor is not Factor.NAGASHI:
        return columns[0], "nagashi"
    return columns


def _column_of(factor: Factor | None) -> Column:
    return _COLUMNS[factor][0] if factor in _COLUMNS else "win"


def heading(advice: Advice, column: Column) -> str:
    return say(f"coach.column.{'placed_value' if column == 'value' and advice.counts_placing else column}")


def figure(choice: Estimate, column: Column) -> str:
    amount: float = getattr(choice, column)
    if column == "value":
        return signed(10 * round(amount / 10))
    if column == "win_points":
        return points(100 * round(amount / 100))
    return chance(amount)


def chance(amount: float) -> str:
    return percent(amount, decimals=int(amount < 0.1))


def _threat_kind(advice: Advice, opponent: Opponent) -> str:
    return "riichi_threat" if advice.view.players[opponent.seat].in_riichi else "open_threat"


def choice_name(one: Action, other: Action) -> str:
    """As the subject of a sentence, told apart from the other."""
    if one.move in DISCARDS and other.move in DISCARDS and one.tiles == other.tiles:
        return say("coach.choice.riichi_alone" if one.move is Move.RIICHI else "coach.choice.quiet")
    return _about("coach.choice", one)


def _about(table: str, action: Action) -> str:
    tile, last = (tile_name(action.tiles[index]) if action.tiles else "" for index in (0, -1))
    return say(f"{table}.{action.move}", tile=tile, last=last)
