"""The coach: what to do and why, from one seat's view alone."""

from nagashi.players.coach.advice import Advice, AdviceReason, Point
from nagashi.players.coach.deciding import advise
from nagashi.players.coach.review import Agreement, Review, review
from nagashi.players.coach.watch import Watch, watch

__all__ = ["Advice", "AdviceReason", "Agreement", "Point", "Review", "Watch", "advise", "review", "watch"]
