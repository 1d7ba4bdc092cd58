"""Whether the game goes on after a hand, and the final standings when it does not."""

from collections.abc import Iterator
from itertools import filterfalse, groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from nagashi.engine.position import RIICHI_STICK, Position
from nagashi.engine.ruleset import GameRule
from nagashi.engine.settlement.figures import HandFigures
from nagashi.engine.settlement.payments import POT, Transfer, net
from nagashi.engine.settlement.steps import NEXT_HAND_TOPICS, Reason, Step, Topic

_ENDS = {
    Reason.BUST,
    Reason.DEALER_STOPS,
    Reason.LAST_HAND_PLAYED,
    Reason.TARGET_REACHED,
    Reason.EXTRA_ROUND_OVER,
    Reason.NO_EXTRA_ROUND,
    Reason.TIME_CALLED,
}
_MAY_END = {Reason.ENDS_IF_TARGET_REACHED, Reason.ENDS_IF_DEALER_LEADS}
_CARRIED = {Reason.STICKS_STAY, Reason.STICKS_STAY_AFTER_NAGASHI}
_TARGET = ("game.target",)


class Standing(Struct, frozen=True):
    """One seat's final result. All figures are in points, though usually quoted in thousands."""

    seat: int
    place: int  # from 1; tied players may share one
    score: int
    uma: float
    oka: float
    result: float  # score, less the return points, plus uma, oka and penalty
    penalty: int = 0  # zero or less; it comes after the places are settled

    @property
    def against_par(self) -> float:
        return self.result - self.uma - self.oka - self.penalty


class Verdict(Struct, frozen=True):
    """What follows a hand: the next position, or the end of the game and its standings."""

    steps: tuple[Step, ...]  # empty after an ordinary hand in mid-game
    next: Position | None  # None when the game is over
    standings: tuple[Standing, ...] = ()  # first place first; only for a finished game whose scores are known

    @property
    def over(self) -> bool | None:
        """None where it depends on scores that are not known."""
        return None if any(step.reason in _MAY_END for step in self.steps) else self.next is None

    @property
    def places(self) -> dict[int, int]:
        """By seat, first place first."""
        return {standing.seat: standing.place for standing in self.standings}

    @property
    def final_scores(self) -> tuple[int, ...]:
        return tuple(
            standing.score for standing in sorted(self.standings, key=lambda standing: standing.seat)
        )


def conclude(hand: HandFigures) -> Verdict:
    rule, scores = hand.rules.game, hand.scores
    steps = list(_whether_over(hand))
    if hand.ending.time_called and not (steps and steps[-1].reason in _ENDS):
        steps = [Step(Reason.TIME_CALLED)]
    if not steps or steps[-1].reason not in _ENDS:
        return Verdict(tuple(steps), _next_position(hand))
    leftover = _leftover(scores, hand.sticks_left, rule)
    if not hand.ending.scores_known:
        if leftover.transfers:
            leftover = Step(Reason.LEFTOVER_TO_UNKNOWN_FIRST, leftover.option, number=leftover.number)
        return Verdict((*steps, leftover), None)
    scores = tuple(score + net(leftover.transfers, seat) for seat, score in enumerate(scores))
    # Sticks split between tied leaders may not divide evenly, and the odd hundreds do not break the tie.
    ranked_by = hand.scores if rule.leftover_sticks == "first_split" else scores
    steps += [leftover, *_ranking_steps(ranked_by, rule)]
    # Scores from a game with other starting points give places, but cannot be measured against this par.
    if sum(hand.scores) + hand.sticks_left * RIICHI_STICK == rule.total_points:
        steps += _result_steps(ranked_by, rule)
    penalties = hand.game_penalties
    if charged := tuple(seat for seat, penalty in enumerate(penalties) if penalty):
        steps.append(Step(Reason.PENALTIES, "penalty.chombo", charged, number=-sum(penalties)))
    groups = _ranked(ranked_by, rule.ties == "shared")
    return Verdict(tuple(steps), None, tuple(_standings(groups, scores, rule, penalties)))


def looks_ahead(step: Step) -> bool:
    """Whether the step is only true if another hand follows."""
    return step.reason in _CARRIED or step.reason.topic in NEXT_HAND_TOPICS


def whole_story(hand: tuple[Step, ...], verdict: Verdict) -> tuple[Step, ...]:
    """The hand's steps and the game's. What is said of a next hand depends on there being one."""
    if verdict.over is False:
        return *hand, *verdict.steps
    if verdict.over:
        told = (step for step in hand if not looks_ahead(step) and step.reason is not Reason.NO_STICKS)
        return *told, *verdict.steps
    return *filterfalse(looks_ahead, hand), *verdict.steps, *filter(looks_ahead, hand)


def place_on(scores: tuple[int, ...], seat: int, rule: GameRule) -> int:
    """From 1, if the game ended on these scores."""
    ahead = takewhile(lambda tied: seat not in tied, _ranked(scores, rule.ties == "shared"))
    return 1 + sum(map(len, ahead))


def _next_position(hand: HandFigures) -> Position:
    position = hand.ending.position
    new_round = not hand.dealer_repeats and hand.next_dealer == 0
    return replace(
        position,
        scores=hand.scores,
        dealer=hand.next_dealer,
        wind=position.wind + new_round,
        honba=hand.next_honba,
        sticks=hand.sticks_left,
        penalties=hand.game_penalties,
    )


def _ranked(scores: tuple[int, ...], shared: bool) -> list[list[int]]:
    """Seats by place. An unshared tie goes to whoever sat nearer the first dealer."""
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return [list(tied) for _, tied in groupby(order, key=scores.__getitem__ if shared else None)]


def _whether_over(hand: HandFigures) -> Iterator[Step]:
    position, rule, scores = hand.ending.position, hand.rules.game, hand.scores
    below = tuple(seat for seat, score in enumerate(scores) if score < 0 and hand.ending.scores_known)
    if below and rule.bust:
        yield Step(Reason.BUST, "game.bust", below)
        return
    if newly := tuple(seat for seat in below if position.scores[seat] >= 0):
        yield Step(Reason.PLAYS_ON_BELOW_ZERO, "game.bust", newly)
    if position.in_extra_round and not rule.extra_round:
        yield Step(Reason.NO_EXTRA_ROUND, "game.extra_round")
    elif position.may_be_last:
        step = _on_repeat(hand) if hand.dealer_repeats else _on_pass(hand)
        yield replace(step, because=hand.about(Topic.DEALER)[0].reason)


def _past_target(hand: HandFigures) -> tuple[int, ...] | None:
    """The leader, if that seat has the target score. None where the scores are not known."""
    if not hand.ending.scores_known:
        return None
    leader = _ranked(hand.scores, shared=False)[0][0]
    return (leader,) if hand.scores[leader] >= hand.rules.game.target else ()


def _on_pass(hand: HandFigures) -> Step:
    position, rule, leader = hand.ending.position, hand.rules.game, _past_target(hand)
    if not rule.extra_round:
        return Step(Reason.LAST_HAND_PLAYED, "game.extra_round")
    if leader:
        reason = Reason.TARGET_REACHED if position.in_extra_round else Reason.LAST_HAND_PLAYED
    elif position.closes_extra_round:
        reason = Reason.EXTRA_ROUND_OVER
    else:
        reason = Reason.ENDS_IF_TARGET_REACHED if leader is None else Reason.EXTRA_ROUND
    return Step(reason, "game.extra_round", leader or (), number=rule.target, also=_TARGET)


def _on_repeat(hand: HandFigures) -> Step:
    position, rule, leader = hand.ending.position, hand.rules.game, _past_target(hand)
    dealer, final = (position.dealer,), position.closes_extra_round
    if hand.find(Reason.HAND_REPLAYED):
        return Step(Reason.LAST_HAND_REPEATS, "penalty.deal", dealer)
    if hand.find(Reason.DEALER_STAYS_AFTER_ABORT):
        return Step(Reason.LAST_HAND_REPEATS, "game.dealer_stop", dealer)
    if leader == dealer and rule.dealer_stop:
        return Step(Reason.DEALER_STOPS, "game.dealer_stop", dealer, number=rule.target, also=_TARGET)
    if final and not rule.final_hand_repeats:
        return Step(Reason.EXTRA_ROUND_OVER, "game.final_hand_repeats", number=rule.target, also=_TARGET)
    if leader is None and rule.dealer_stop:
        return Step(Reason.ENDS_IF_DEALER_LEADS, "game.dealer_stop", dealer, number=rule.target, also=_TARGET)
    return Step(Reason.LAST_HAND_REPEATS, "game.final_hand_repeats" if final else "game.dealer_stop", dealer)


def _leftover(scores: tuple[int, ...], sticks: int, rule: GameRule) -> Step:
    option = "game.leftover_sticks"
    if not sticks:
        return Step(Reason.NO_LEFTOVER)
    if rule.leftover_sticks == "nobody":
        return Step(Reason.LEFTOVER_TO_NOBODY, option, number=sticks)
    first = _ranked(scores, rule.leftover_sticks == "first_split")[0]
    # Points move in hundreds; the earliest seat takes what does not divide.
    share, odd = divmod(sticks * RIICHI_STICK // 100, len(first))
    taken = tuple(Transfer(POT, seat, 100 * (share + odd * (seat == first[0]))) for seat in first)
    passed_over = tuple(seat for seat in _ranked(scores, shared=True)[0] if seat not in first)
    return Step(Reason.LEFTOVER_TO_FIRST, option, tuple(first), taken, others=passed_over, number=sticks)


def _ranking_steps(scores: tuple[int, ...], rule: GameRule) -> Iterator[Step]:
    shared = rule.ties == "shared"
    yield Step(Reason.RANKED, None, tuple(_ranked(scores, shared)[0]))
    for tied in _ranked(scores, shared=True):
        if len(tied) > 1:
            yield Step(Reason.TIE_SHARED if shared else Reason.TIE_BY_SEAT, "game.ties", tuple(tied))


def _result_steps(scores: tuple[int, ...], rule: GameRule) -> Iterator[Step]:
    if oka := _oka(rule):
        yield Step(
            Reason.OKA,
            "game.return_points",
            tuple(_ranked(scores, rule.ties == "shared")[0]),
            number=oka,
            also=("game.start",),
        )
    yield Step(Reason.UMA, "game.uma", also=("game.return_points",))


def _oka(rule: GameRule) -> int:
    return (rule.return_points - rule.start) * rule.players


def _standings(
    groups: list[list[int]], scores: tuple[int, ...], rule: GameRule, penalties: tuple[int, ...]
) -> Iterator[Standing]:
    above = 0
    for tied in groups:
        uma = 1000 * sum(rule.uma[above : above + len(tied)]) / len(tied)
        oka = 0 if above else _oka(rule) / len(tied)
        for seat in tied:
            penalty = penalties[seat] if penalties else 0
            result = scores[seat] - rule.return_points + uma + oka + penalty
            yield Standing(seat, above + 1, scores[seat], uma, oka, result, penalty)
        above += len(tied)
