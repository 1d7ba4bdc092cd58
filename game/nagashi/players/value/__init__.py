"""One estimated value, in points, for every choice that a seat has. It sees only a `SeatView`.

    evaluation = evaluate(view)          # for any view that has choices
    evaluation.best                      # an Estimate: its action, value, parts and chances
    evaluation.of(action)                # the same for any other choice
    evaluation.opponents                 # how ready and how dear each looks, and each tile's danger
    deal_in_chances(view)                # by kind, for a view with or without choices
    fine_choices(evaluation)             # the best, and those that are as good
    assess(evaluation, played)           # an Assessment: grade, cost, the best choice and the deciding Factor
    deciding_factor(better, worse)       # between any two Estimates; `advantages` gives every factor's share
    worth_of_ending(view, settlement)    # a hand's real end on the scale of the view's values, for rollouts

docs/value-model.md explains the model, and `python -m tools.fit_value` fits it.
"""

from nagashi.engine.settlement.settle import Settlement
from nagashi.engine.view import SeatView
from nagashi.players.value.estimates import Estimate, Evaluation, Opponent, Parts
from nagashi.players.value.grading import (
    Assessment,
    Factor,
    Grade,
    advantages,
    assess,
    deciding_factor,
    fine_choices,
)

__all__ = [
    "Assessment",
    "Estimate",
    "Evaluation",
    "Factor",
    "Grade",
    "Opponent",
    "Parts",
    "advantages",
    "assess",
    "deal_in_chances",
    "deciding_factor",
    "evaluate",
    "fine_choices",
    "prepare",
    "worth_of_ending",
]


# These import the model late, so that numpy and the weights are no part of the launch.


def prepare() -> None:
    """Do now what would hold up the first evaluation. It is safe in a thread of its own."""
    from nagashi.players.value import model

    model.prepare()


def evaluate(view: SeatView) -> Evaluation:
    from nagashi.players.value.model import Forecast
    from nagashi.players.value.network import fitted

    return Forecast(view, fitted()).evaluation()


def deal_in_chances(view: SeatView) -> list[float]:
    """By kind, the chance that anyone would win on it. It is far quicker than an evaluation."""
    from nagashi.players.value import model

    return model.deal_in_chances(view)


def worth_of_ending(view: SeatView, settlement: Settlement) -> float:
    from nagashi.players.value.network import fitted
    from nagashi.players.value.stakes import stakes_of

    return stakes_of(view, fitted()).settled(settlement)
