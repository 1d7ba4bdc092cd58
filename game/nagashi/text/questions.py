"""A question in words: what it asks, its options, and what to say to each answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nagashi.engine.events import WINS, Foul, Outcome
from nagashi.engine.nagashi import Cause
from nagashi.engine.readings import HandReading, best_split, tenpai_readings
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.settlement.steps import DECIDE_THE_OUTCOME, Reason, Step, Topic
from nagashi.engine.tenpai import furiten
from nagashi.engine.tiles import Meld, Tile
from nagashi.text import counting
from nagashi.text.catalogue import say, signed
from nagashi.text.lamp import spoiler_blanks
from nagashi.text.names import SeatNames, round_name, tile_name
from nagashi.text.odds import percent
from nagashi.text.rules import key_for_table, rule_sentence
from nagashi.text.sets import missing_sentence
from nagashi.text.steps import Provenance, explain, provenance
from nagashi.training.learn.abort_check import AbortCheck
from nagashi.training.learn.questions import AHEAD, COUNTS, IN_POND, PICKS, Ask, Option, Question

_TOPICS = {
    Ask.KIND: DECIDE_THE_OUTCOME,
    Ask.QUALIFIES: (Topic.PONDS,),
    Ask.TENPAI: (Topic.TENPAI,),
    Ask.PAYS: (Topic.PAYMENT,),
    Ask.DEALER: (Topic.DEALER,),
    Ask.HONBA: (Topic.HONBA,),
    Ask.STICKS: (Topic.STICKS,),
    Ask.NEXT: (Topic.DEALER, Topic.HONBA, Topic.STICKS),
}
_ON_SHAPE = (Ask.PAIR, Ask.TRIPLET, Ask.LOOSE, Ask.WAITS, Ask.FURITEN_TILE)


@dataclass(frozen=True)
class Remark:
    """A few sentences, perhaps with a hand to look at, and how the rule in them is known."""

    lines: tuple[str, ...]
    source: Provenance | None = None
    readings: Sequence[HandReading] = ()


def hand_remark(hand: Sequence[Tile], melds: Sequence[Meld], seats: int, *lines: str) -> Remark:
    """The hand in its sets. Between turns, that is each way that it waits, or else what it lacks."""
    between_turns = len(hand) % 3 == 1
    if between_turns and (readings := tenpai_readings(hand, melds)):
        return Remark(lines, readings=readings)
    split = best_split(hand, melds, seats)
    missing = [missing_sentence(split)] if between_turns and split.shanten else []
    return Remark((*lines, *missing), readings=[split.reading])


def seat_remark(question: Question, seat: int, *lines: str) -> Remark:
    player = question.state.players[seat]
    return hand_remark(player.hand, player.melds, question.state.rules.seats, *lines)


def rule_remark(rules: Ruleset, option: str | None, *before: str) -> Remark:
    """Without an option, the sentences state a rule that all rulesets share."""
    return Remark((*before, rule_sentence(rules, option)) if option else before, provenance(rules, option))


def names_of(question: Question) -> SeatNames:
    return SeatNames(question.state.position, question.viewer)


def prompt(question: Question) -> str:
    key = "may_abort" if question.abort and question.abort.kind is Outcome.NINE_TERMINALS else question.ask
    if question.ask is Ask.NEXT and question.settlement and question.settlement.verdict.steps:
        key = "next_if_any"
    return names_of(question).about(f"ask.{key}", [question.seat])


def facts(question: Question) -> list[str]:
    """What has been said or done at the table, which the tiles alone do not show."""
    if question.ask in COUNTS:
        return counting.facts(question)
    names, settlement = names_of(question), question.settlement
    if (abort := question.abort) and abort.kind is not Outcome.NINE_TERMINALS:
        who = abort.seats if abort.kind is Outcome.TRIPLE_RON else [abort.state.turn]
        return [names.about(f"brink.{abort.kind}.fact", who)]
    if not settlement or question.ask not in _TOPICS:
        return []
    ending = settlement.ending
    if ending.outcome in WINS:
        found = [names.about(f"fact.{ending.outcome}", [win.seat for win in ending.wins])]
        if question.ask is Ask.PAYS:
            found += [names.about("fact.value", [win.seat], base=win.value.base) for win in ending.wins]
            found.append(say(f"fact.pays_{ending.outcome}"))
    elif ending.outcome is Outcome.EXHAUSTIVE:
        hidden = [seat for seat, hand in enumerate(ending.seats) if hand.declared_noten]
        found = [names.about("fact.declared_noten", hidden)] if hidden else []
    else:
        found = [names.about(f"fact.{ending.outcome}", ending.declarers)]
    if dead := ending.fouled(Foul.DEAD_HAND):
        found.append(names.about("fact.dead_hand", dead))
    position = ending.position
    if question.ask is Ask.PAYS:
        found += [say("fact.at_the_table")] * ending.has_fouls
        found += [say("fact.riichi_paid")] * any(settlement.riichi_bets)
        found += [say("fact.leftover")] * bool(settlement.verdict.steps and position.sticks)
    elif question.ask in AHEAD and position.may_be_last:
        found.append(say(f"fact.length_{position.length}", round=round_name(position)))
    return found


def label(question: Question, option: Option) -> str:
    """For the questions whose options are put in words."""
    names, value, position = names_of(question), option.value, question.state.position
    if question.ask in COUNTS:
        return counting.label(question, option)
    if question.ask in AHEAD and value is None:
        return say("answer.game_over")
    match question.ask:
        case Ask.ABORTS if question.abort and question.abort.kind is Outcome.NINE_TERMINALS:
            return say(f"answer.may_abort.{str(value).lower()}")
        case Ask.CHANCE:
            return say("answer.chance", chance=percent(value))
        case Ask.HONBA | Ask.STICKS:
            return say(f"answer.{question.ask}", count=value)
        case Ask.DEALER:
            return names.about(f"answer.dealer.{'stays' if value == position.dealer else 'passes'}", [value])
        case Ask.NEXT:
            dealer, honba, sticks = value
            counters = {"honba": say("table.honba", count=honba), "sticks": say("table.sticks", count=sticks)}
            return names.about("answer.next", [dealer], **counters)
    return say(f"answer.{question.ask}.{str(value).lower()}")


def correction(question: Question, option: Option) -> Remark:
    """Why this option is wrong or, for a seat that was left out, why it is right."""
    if question.abort:
        return _abort_remark(question.abort, names_of(question))
    rules, player = question.state.rules, question.state.players[question.seat]
    if question.ask in COUNTS:
        return Remark((counting.correction(question, option),))
    if question.ask in PICKS:
        picked = player.pond[option.value].tile if question.ask in IN_POND else option.value
        return _on_pick(question, say(f"wrong.{question.ask}", tile=tile_name(picked)))
    match question.ask:
        case Ask.SPOILER:
            tile = player.pond[option.value].tile
            key = "honour" if tile.is_honor else "terminal"
            return Remark((say(f"wrong.spoiler.{key}", tile=tile_name(tile)),))
        case Ask.ALIVE:
            return _not_that_fate(question, option.value)
        case Ask.FURITEN:
            return _furiten(question)
        case Ask.OWN_CALL:
            return rule_remark(rules, "nagashi.own_calls")
        case Ask.CHANCE:
            true = next(other.value for other in question.options if other.right)
            return Remark((say("wrong.too_high" if option.value > true else "wrong.too_low"),))
        case Ask.TENPAI:
            return _readiness(question, option.value)
        case Ask.QUALIFIES:
            return _pond(question, option.value)
    assert option.mistake and question.settlement
    diagnosis, rule = say(f"mistake.{option.mistake.name}"), option.mistake.rule
    if isinstance(rule, Step):
        told = explain(rule, question.settlement, question.viewer)
        return Remark((diagnosis, told.body), told.sources[0])
    return rule_remark(rules, rule, diagnosis)


def confirmation(question: Question) -> list[Remark]:
    """Why the right answer is right."""
    if question.abort:
        return [_abort_remark(question.abort, names_of(question))]
    if question.ask in (Ask.ALIVE, Ask.SPOILER):
        return [_pond(question, question.seat)]
    if question.ask in COUNTS:
        return [Remark(tuple(counting.confirmation(question)))]
    if question.ask is Ask.FURITEN:
        return [_furiten(question)]
    if question.ask is Ask.OWN_CALL:
        return [rule_remark(question.state.rules, "nagashi.own_calls")]
    if question.ask in PICKS:
        return [_on_pick(question, say(f"right.{question.ask}"))]
    if not question.settlement or question.ask not in _TOPICS:
        return [Remark((say(f"right.{question.ask}"),))]
    settlement, names = question.settlement, names_of(question)
    told = [explain(step, settlement, question.viewer) for step in _answering(question.ask, settlement)]
    # Two achievers' payments have one title.
    lines = {each.body if len(told) == 1 else each.title: each.sources[0] for each in told}
    remarks = [Remark((line,), source) for line, source in lines.items()]
    if question.ask is Ask.KIND and settlement.achievers:
        remarks.append(rule_remark(question.state.rules, "nagashi.counts_as"))
    if question.ask is Ask.PAYS and any(settlement.riichi_bets):
        remarks.append(_with_riichi(settlement, names))
    if question.ask in AHEAD or (settlement.game_over and not question.followed):
        remarks += _end_of_game(settlement, names)
    return remarks


def _furiten(question: Question) -> Remark:
    player = question.state.players[question.seat]
    found = furiten(player, player.waits)
    line = say("right.furiten", tile=tile_name(found[1])) if found else say("right.not_furiten")
    return seat_remark(question, question.seat, line)


def _on_pick(question: Question, line: str) -> Remark:
    return seat_remark(question, question.seat, line) if question.ask in _ON_SHAPE else Remark((line,))


def _answering(ask: Ask, settlement: Settlement) -> list[Step]:
    """The hand's own steps. Sticks that change hands are among the payments."""
    return [
        step
        for step in settlement.steps
        if step.reason.topic in _TOPICS[ask]
        or (ask is Ask.PAYS and step.reason.topic is Topic.STICKS and step.transfers)
    ]


def _with_riichi(settlement: Settlement, names: SeatNames) -> Remark:
    lines = []
    for seat in names.position.from_east:
        if bet := settlement.riichi_bets[seat]:
            total = signed(settlement.deltas[seat] + bet)
            lines.append(names.about("right.with_riichi", [seat], bet=-bet, total=total))
    return Remark(tuple(lines))


def _end_of_game(settlement: Settlement, names: SeatNames) -> list[Remark]:
    """Why the game ends or goes on, where that was in doubt, and then its sticks and its places."""
    remarks = []
    for step in settlement.verdict.steps:
        told = explain(step, settlement, names.viewer)
        if step.reason.topic is Topic.GAME:
            remarks.append(Remark((told.body,), told.sources[0]))
        elif step.reason.topic is Topic.LEFTOVER and step.number:
            remarks.append(Remark((told.title,), told.sources[0]))
        elif step.reason is Reason.RANKED:
            remarks.append(Remark(tuple(map(" · ".join, told.rows))))
    return remarks


def _abort_remark(abort: AbortCheck, names: SeatNames) -> Remark:
    rules = abort.state.rules
    if abort.why == "off":
        return rule_remark(rules, abort.option, say("brink.off", rules=rules.name))
    key = key_for_table(f"brink.{abort.kind}.{abort.why}", rules)
    why = names.about(key, abort.seats[:1], number=abort.count)
    return rule_remark(rules, abort.option, why)


def _readiness(question: Question, seat: int) -> Remark:
    settlement: Settlement | None = question.settlement
    assert settlement
    for step in settlement.about(Topic.TENPAI)[1:]:
        if seat in step.seats:
            told = explain(step, settlement, question.viewer)
            return replace(seat_remark(question, seat), lines=(told.body,), source=told.sources[0])
    key = "hand.tenpai" if settlement.ending.seats[seat].waits else "hand.noten"
    return seat_remark(question, seat, names_of(question).about(key, [seat]))


def _pond(question: Question, seat: int) -> Remark:
    names, rules = names_of(question), question.state.rules
    if spoilers := question.spoilers(seat):
        spoiler = spoilers[0]
        option = spoiler.option
        said = names.about(f"pond.{spoiler.cause}", [seat], **spoiler_blanks(spoiler, names))
        return rule_remark(rules, option, said)
    clean = names.about("pond.clean", [seat])
    if question.state.players[seat].is_open:
        return rule_remark(rules, "nagashi.own_calls", clean)
    return Remark((clean,), provenance(rules, "nagashi.played"))


def _not_that_fate(question: Question, fate: Cause | None) -> Remark:
    names, player = names_of(question), question.state.players[question.seat]
    if fate is None:
        return _pond(question, question.seat)
    if fate is Cause.OWN_CALL and player.melds:
        slip = names.about("wrong.fate.open" if player.is_open else "wrong.fate.closed_kan", [question.seat])
        return rule_remark(question.state.rules, "nagashi.own_calls", slip)
    return Remark((names.about(f"wrong.fate.{fate}", [question.seat]),))
