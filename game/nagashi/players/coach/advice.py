"""Advice as facts: the best choice, the one to compare it with, and what decides between them."""

from msgspec import Struct

from nagashi.engine.events import DISCARDS, WIN_MOVES, Action, Move
from nagashi.engine.view import SeatView
from nagashi.players.bots.levels import Level
from nagashi.players.odds.chances import nagashi_chance
from nagashi.players.value import (
    Estimate,
    Evaluation,
    Factor,
    Grade,
    assess,
    deciding_factor,
    evaluate,
    fine_choices,
)


class Advice(Struct, frozen=True):
    """A hint or, with `played`, a verdict."""

    view: SeatView
    evaluation: Evaluation
    best: Estimate
    fine: tuple[Action, ...]  # the best, and those too close to it to call worse
    rival: Estimate | None = None  # what the best is compared with
    played: Action | None = None
    cost: int = 0  # of a played move that was not fine
    for_practice: bool = False  # it keeps the pond clean, whatever that is worth

    @property
    def action(self) -> Action:
        return self.best.action

    @property
    def factor(self) -> Factor | None:
        """None where nothing much speaks for the best over its rival."""
        if self.rival is None or self.rival.action in self.fine:
            return None
        return deciding_factor(self.best, self.rival)


def advise(view: SeatView, practising: bool = False, level: Level = Level.STANDARD) -> Advice:
    """For a seat with a choice. `practising` wants nagashi at any odds, against bots of that level."""
    evaluation = evaluate(view)
    if practising and evaluation.best.shanten >= 0 and (clean := _clean_choices(view, level)):
        return Advice(view, evaluation, evaluation.of(clean[0]), clean, for_practice=True)
    return _hint(view, evaluation)


def judge(view: SeatView, played: Action, practising: bool = False, level: Level = Level.STANDARD) -> Advice:
    """The verdict on a move, from the view that the player had."""
    hint = advise(view, practising, level)
    if hint.for_practice:
        return Advice(view, hint.evaluation, hint.best, hint.fine, played=played, for_practice=True)
    return verdict_on(view, hint.evaluation, played)


def verdict_on(view: SeatView, evaluation: Evaluation, played: Action) -> Advice:
    hint, found = _hint(view, evaluation), assess(evaluation, played)
    rival = hint.rival if played == hint.action else found.played
    cost = 0 if found.grade is Grade.GOOD else found.cost
    return Advice(view, evaluation, hint.best, hint.fine, rival, played, cost)


def _hint(view: SeatView, evaluation: Evaluation) -> Advice:
    fine = tuple(one.action for one in fine_choices(evaluation))
    return Advice(view, evaluation, evaluation.best, fine, _rival(evaluation, fine))


def _rival(evaluation: Evaluation, fine: tuple[Action, ...]) -> Estimate | None:
    """The choice that a player would ask about: riichi or not, the fastest, or else the next best."""
    best, *others = evaluation.estimates
    if best.action.move in WIN_MOVES or not others:
        return None
    twins = (one for one in others if one.action.move in DISCARDS and one.action.tiles == best.action.tiles)
    fastest = max(evaluation.estimates, key=lambda one: one.win)
    return next(twins, others[0] if fastest.action in fine else fastest)


def _clean_choices(view: SeatView, level: Level) -> tuple[Action, ...]:
    """Best first. When every discard would end the nagashi, a kan's replacement tile may yet save it."""
    if (chance := nagashi_chance(view, level)) is None:
        return ()
    if chance.releases:
        return tuple(Action(view.seat, Move.DISCARD, (release.tile,)) for release in chance.releases)
    return tuple(one for one in view.choices if one.move in (Move.PASS, Move.CLOSED_KAN, Move.ADDED_KAN))
