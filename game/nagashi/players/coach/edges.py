"""What one choice has over another that a player could see in their figures."""

from nagashi.players.value import Estimate, Factor, advantages

CLEAR, SLIGHT = 1.0, 0.25
MUCH_RISKIER = 0.02
_MORE_WINS, _BIGGER_WIN, _MORE_TENPAI, _MORE_NAGASHI = 0.03, 1000, 0.15, 0.03
_SOME_WINS, _SOME_DRAWS = 0.02, 0.25  # below these, what follows a win or a draw hardly matters


def edge(one: Estimate, other: Estimate, least: float = CLEAR) -> Factor | None:
    """Of the figures in which `one` is ahead by that share of a clear gap, the one that is worth the most."""
    both_win, both_draw = min(one.win, other.win) >= _SOME_WINS, min(one.draw, other.draw) >= _SOME_DRAWS
    gaps = {
        Factor.SAFETY: (other.deal_in - one.deal_in) / MUCH_RISKIER,
        Factor.LATER_SAFETY: _safer_later(one, other) / MUCH_RISKIER,
        Factor.WIN_CHANCE: (one.win - other.win) / _MORE_WINS,
        Factor.WIN_VALUE: both_win * (one.win_points - other.win_points) / _BIGGER_WIN,
        Factor.TENPAI: both_draw * (one.tenpai_at_draw - other.tenpai_at_draw) / _MORE_TENPAI,
        Factor.NAGASHI: (one.nagashi - other.nagashi) / _MORE_NAGASHI,
    }
    leads = advantages(one, other)
    return max((factor for factor, gap in gaps.items() if gap >= least), key=leads.__getitem__, default=None)


def _safer_later(one: Estimate, other: Estimate) -> float:
    """A discard that deals in leaves no later turn to deal in on, which is no kind of safety."""
    ours, theirs = (each.deal_in_later / (1 - each.deal_in) for each in (one, other))
    return min(theirs - ours, other.deal_in_later - one.deal_in_later)
