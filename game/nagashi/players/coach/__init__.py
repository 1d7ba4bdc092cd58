"""The coach: what to do and why, from one seat's view alone."""

from nagashi.players.coach.advice import Advice, advise, judge, verdict_on
from nagashi.players.coach.watch import Watch, watch

__all__ = ["Advice", "Watch", "advise", "judge", "verdict_on", "watch"]
