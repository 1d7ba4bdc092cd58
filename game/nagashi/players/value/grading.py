"""How a played choice compares with the best one, and what decides between them."""

from enum import StrEnum, auto

from msgspec import Struct

from nagashi.engine.events import Action
from nagashi.players.value.estimates import Estimate, Evaluation

# The least cost of each grade, in points, in a hand of ordinary importance.
DOUBTFUL_COST, MISTAKE_COST = 150, 500


class Grade(StrEnum):
    GOOD = auto()
    DOUBTFUL = auto()
    MISTAKE = auto()


class Factor(StrEnum):
    """Why one choice is worth more than another."""

    WIN_CHANCE = auto()  # it wins more often
    WIN_VALUE = auto()  # its wins are bigger
    SAFETY = auto()  # it is less likely to deal in now, or deals in to a cheaper hand
    LATER_SAFETY = auto()  # it keeps safer tiles, or the freedom to fold
    OTHERS_WINNING = auto()  # it leaves the others less to win, as an abort does or forgoing a kan
    TENPAI = auto()  # the payments at the draw
    NAGASHI = auto()  # it plays for the viewer's nagashi
    BREAKS_NAGASHI = auto()  # it spoils another's
    STICK = auto()  # it does not risk a riichi stick
    DEAL = auto()  # it keeps the deal, or ends another's
    PLACING = auto()  # the points alone would not choose it


class Assessment(Struct, frozen=True):
    played: Estimate
    best: Estimate
    grade: Grade
    cost: int  # in points, to the nearest ten
    factor: Factor | None  # what speaks for the best choice; None if that was played


def assess(evaluation: Evaluation, action: Action) -> Assessment:
    played, best = evaluation.of(action), evaluation.best
    cost = 10 * round(max(0, best.value - played.value) / 10)
    factor = None if played is best else deciding_factor(best, played)
    return Assessment(played, best, _grade(cost, evaluation), cost, factor)


def fine_choices(evaluation: Evaluation) -> tuple[Estimate, ...]:
    """The best choice, and those too close to it to call worse."""
    return tuple(one for one in evaluation.estimates if assess(evaluation, one.action).grade is Grade.GOOD)


def deciding_factor(better: Estimate, worse: Estimate) -> Factor:
    leads = advantages(better, worse)
    placing = leads.pop(Factor.PLACING)
    # The placing mostly magnifies what the points say. It decides only where they say little or disagree.
    if placing > 0 and sum(leads.values()) < placing / 4:
        return Factor.PLACING
    return max(leads, key=leads.__getitem__)


def advantages(one: Estimate, other: Estimate) -> dict[Factor, float]:
    """The difference in value, but for a later riichi, by factor. All that a deal-in now loses is safety."""
    passes = 1 - (one.deal_in + other.deal_in) / 2

    def if_both_pass(ours: float, theirs: float) -> float:
        return passes * (ours / (1 - one.deal_in) - theirs / (1 - other.deal_in))

    ours, theirs = one.parts, other.parts
    both_win = one.win > 0 and other.win > 0
    by_size = (one.win_points - other.win_points) * (one.win + other.win) / 2 if both_win else 0
    by_chance = if_both_pass(ours.winning, theirs.winning) - by_size
    spared = if_both_pass(ours.others_winning, theirs.others_winning)
    if by_chance * spared > 0:
        # Winning first is what keeps the others from winning.
        by_chance, spared = by_chance + spared, 0
    nagashi = Factor.NAGASHI if one.nagashi or other.nagashi else Factor.BREAKS_NAGASHI
    leads = {
        Factor.WIN_CHANCE: by_chance,
        Factor.WIN_VALUE: by_size,
        Factor.LATER_SAFETY: if_both_pass(ours.dealing_in_later, theirs.dealing_in_later),
        Factor.OTHERS_WINNING: spared,
        Factor.TENPAI: if_both_pass(ours.tenpai, theirs.tenpai),
        nagashi: if_both_pass(ours.nagashi, theirs.nagashi),
        Factor.STICK: ours.sticks - theirs.sticks,
        Factor.DEAL: ours.deal - theirs.deal,
        Factor.PLACING: ours.placing - theirs.placing,
    }
    lead = (one.value - ours.riichi_later) - (other.value - theirs.riichi_later)
    return leads | {Factor.SAFETY: lead - sum(leads.values())}


def _grade(cost: float, evaluation: Evaluation) -> Grade:
    """The model's errors grow with what is at stake, and so must the evidence against a choice."""
    cost /= max(1, evaluation.swing)
    return Grade.MISTAKE if cost >= MISTAKE_COST else Grade.DOUBTFUL if cost >= DOUBTFUL_COST else Grade.GOOD
