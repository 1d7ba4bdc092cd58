"""Prepared deals that reach a nagashi or an ordinary draw, fresh for each seed."""

from enum import StrEnum, auto
from random import Random

from nagashi.engine.events import DISCARDS
from nagashi.engine.hand import PlayedHand
from nagashi.engine.ruleset import Ruleset
from nagashi.training.play.session import Game
from nagashi.training.practice.plan import MOST_HELD, Plan, invites_a_detour, random_plan
from nagashi.training.practice.rehearsal import LEVEL, Played, Rehearsal
from nagashi.work import Work


class Practice(StrEnum):
    NAGASHI_HAND = auto()  # a whole hand in which nagashi can be reached
    NAGASHI_FINISH = auto()  # the last four to six turns of one
    ORDINARY_DRAW = auto()  # the last three or four turns before an ordinary draw


_TURNS = {Practice.NAGASHI_HAND: (None,), Practice.NAGASHI_FINISH: (4, 5, 6), Practice.ORDINARY_DRAW: (3, 4)}


def prepare(kind: Practice, rules: Ruleset, seed: int) -> Work[Game]:
    """A game at the person's first decision. Yields every few milliseconds until it is ready."""
    rng = Random(f"{kind}/{seed}")
    while True:
        nagashi, turns = kind is not Practice.ORDINARY_DRAW, rng.choice(_TURNS[kind])
        plan = random_plan(rules, rng, nagashi=nagashi, turns=turns)
        unfit = nagashi and invites_a_detour(plan.supply)
        yield
        if not unfit and (rehearsed := (yield from Rehearsal(plan, rules, seed, rng).run())):
            deal, moves = rehearsed
            start = _handover(plan, moves)
            if kind is not Practice.NAGASHI_FINISH or _is_foolproof(moves[start]):
                before = PlayedHand(rules, deal, tuple(move.action for move in moves[:start]))
                return Game(before.record, start, plan.seat, LEVEL, seed, start, kind.value)


def _handover(plan: Plan, moves: list[Played]) -> int:
    """How many moves are made before the person takes over."""
    own = [index for index, move in enumerate(moves) if move.action.seat == plan.seat]
    if plan.turns is None:
        return own[0]
    return [index for index in own if moves[index].action.move in DISCARDS][-plan.turns]


def _is_foolproof(first: Played) -> bool:
    """Whether the hand holds so few terminals and honours that `invites_a_detour` covered it."""
    return sum(tile.is_terminal_or_honor for tile in first.view.me.hand) <= MOST_HELD + 1
