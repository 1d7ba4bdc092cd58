"""Advice as facts: the best choice, the one to compare it with, and what decides between them."""

from msgspec import Struct, field
from msgspec.structs import replace

from nagashi.engine.events import CALLS, DISCARDS, WIN_MOVES, Action, Move
from nagashi.engine.lamp import would_spoil
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.players.coach.drawbacks import Drawback, drawbacks
from nagashi.players.coach.edges import MUCH_RISKIER, SLIGHT, edge
from nagashi.players.coach.stakes import LONG_SHOT
from nagashi.players.levels import Level
from nagashi.players.odds.chances import Release, nagashi_chance
from nagashi.players.value import (
    Estimate,
    Evaluation,
    Factor,
    Grade,
    Opponent,
    assess,
    deciding_factor,
    evaluate,
    fine_choices,
)

_LIKELY_READY = 0.4  # the chance of tenpai from which an open hand is called a threat
_NOTABLE_RISK = 0.01
_FOR_THE_DRAW = 0.1  # what a tenpai for the draw must add to the chance of ending the hand that way
_GAINS = (Factor.WIN_CHANCE, Factor.WIN_VALUE, Factor.TENPAI, Factor.DEAL)


class Advice(Struct, frozen=True):
    """A hint or, with `played`, a verdict."""

    view: SeatView
    evaluation: Evaluation
    best: Estimate
    fine: tuple[Action, ...]  # the best, and those too close to it to call worse that are not hollow
    rival: Estimate | None = None  # what the best is compared with
    played: Action | None = None
    cost: int = 0  # of a played move that was not fine
    for_practice: bool = False  # it keeps the pond clean, whatever that is worth
    releases: tuple[Release, ...] = ()  # the discards that would keep the pond clean, best first
    drawbacks: dict[Action, Drawback] = field(default_factory=dict)
    hollow: tuple[Action, ...] = ()  # calls as close as the fine ones, but which throw away the hand's yaku

    @property
    def action(self) -> Action:
        return self.best.action

    @property
    def keeper(self) -> Tile | None:
        """Of the discards that would keep the pond clean, the one that is worth most, its danger counted."""
        discards = (Action(self.view.seat, Move.DISCARD, (release.tile,)) for release in self.releases)
        best = max(discards, key=lambda discard: self.evaluation.of(discard).value, default=None)
        return best.tiles[0] if best else None

    @property
    def factor(self) -> Factor | None:
        """None where nothing much speaks for the best over its rival."""
        if self.rival is None or self.rival.action in (*self.fine, *self.hollow):
            return None
        return deciding_factor(self.best, self.rival)

    @property
    def on_principle(self) -> bool:
        """Whether the rival's estimate is higher, but by too little to pass a win or make an idle call."""
        return self.rival is not None and self.rival.value > self.best.value

    @property
    def on_drawback(self) -> bool:
        """Whether a lost yaku or a furiten tenpai is what tells against a rival that is close in points."""
        best, rival = self.best, self.rival
        if rival is None or rival.action not in self.fine:
            return rival is not None and rival.action in self.hollow
        furiten = self.drawbacks.get(rival.action, Drawback()).furiten
        return bool(furiten) and best.shanten > 0 and not _is_for_the_draw(rival, best)

    @property
    def pushes(self) -> bool:
        """Whether the best choice runs a risk that its rival avoids, for what there is to gain."""
        return self._riskier and self.factor in _GAINS and self.threat_to(self.best) is not None

    @property
    def for_placing(self) -> Factor | None:
        """Where the placing decides, what the best choice has that the places call for."""
        return edge(self.best, self.rival) if self.rival and self.factor is Factor.PLACING else None

    @property
    def feeds(self) -> Opponent | None:
        """Whom the best choice means to deal in to: its risk is all that it does for the placing."""
        if self.best.discard and self._riskier and self.factor is Factor.PLACING and not self.for_placing:
            return self.evaluation.threat_to(self.best.discard)
        return None

    @property
    def trade(self) -> tuple[Factor | None, Factor | None]:
        """What the best and a fine rival each have over the other, if they differ in kind."""
        best, rival = self.best, self.rival
        if not rival or rival.action not in self.fine or self.view.me.is_dead:
            return None, None
        if self.on_principle or self.on_drawback:
            return None, None
        ours, theirs = edge(best, rival), edge(rival, best)
        if not (ours or theirs):
            return None, None
        return ours or edge(best, rival, SLIGHT), theirs or edge(rival, best, SLIGHT)

    @property
    def counts_placing(self) -> bool:
        return any(one.parts.placing for one in self.evaluation.estimates)

    @property
    def _riskier(self) -> bool:
        return self.rival is not None and self.best.deal_in > self.rival.deal_in + MUCH_RISKIER

    def is_bolder(self, choice: Estimate) -> bool:
        """Whether it runs a real risk that the best choice avoids."""
        riskier = choice.deal_in > self.best.deal_in + MUCH_RISKIER
        return riskier and not self.for_practice and self.threat_to(choice) is not None

    def threat_to(self, choice: Estimate) -> Opponent | None:
        """Whoever is likeliest to win on its discard, if that is a real risk and they look ready."""
        if choice.discard is None or choice.deal_in < _NOTABLE_RISK:
            return None
        opponent = self.evaluation.threat_to(choice.discard)
        player = self.view.players[opponent.seat]
        return opponent if player.in_riichi or (player.is_open and opponent.tenpai >= _LIKELY_READY) else None


def advise(view: SeatView, practising: bool = False, level: Level = Level.STANDARD) -> Advice:
    """For a seat with a choice. `practising` wants nagashi at any odds, against bots of that level."""
    evaluation, chance = evaluate(view), nagashi_chance(view, level)
    releases = chance.releases if chance else ()
    if practising and chance and evaluation.best.shanten >= 0 and (clean := _clean_choices(view, releases)):
        return Advice(view, evaluation, evaluation.of(clean[0]), clean, for_practice=True, releases=releases)
    return replace(_hint(view, evaluation), releases=releases)


def judge(view: SeatView, played: Action, practising: bool = False, level: Level = Level.STANDARD) -> Advice:
    """The verdict on a move, from the view that the player had."""
    hint = advise(view, practising, level)
    return replace(hint, played=played) if hint.for_practice else verdict_on(view, hint.evaluation, played)


def verdict_on(view: SeatView, evaluation: Evaluation, played: Action) -> Advice:
    hint, found = _hint(view, evaluation), assess(evaluation, played)
    rival = hint.rival if played == hint.action else found.played
    cost = 0 if found.grade is Grade.GOOD else found.cost
    return replace(hint, rival=rival, played=played, cost=cost)


def _hint(view: SeatView, evaluation: Evaluation) -> Advice:
    best, close, against = evaluation.best, fine_choices(evaluation), drawbacks(view, evaluation)
    no_yaku = [action for action, drawback in against.items() if drawback.no_yaku]
    hollow = tuple(one.action for one in close if _is_hollow(one, best, no_yaku))
    fine = tuple(one.action for one in close if one.action not in hollow)
    rival = _rival(view, evaluation, fine)
    return Advice(view, evaluation, best, fine, rival, drawbacks=against, hollow=hollow)


def _is_hollow(choice: Estimate, best: Estimate, no_yaku: list[Action]) -> bool:
    """A poor hand loses few points by such a call, yet it is no habit to praise."""
    loses_yaku = choice.action.move in CALLS and choice.action in no_yaku and best.action not in no_yaku
    return loses_yaku and not _is_for_the_draw(choice, best)


def _is_for_the_draw(choice: Estimate, best: Estimate) -> bool:
    """A tenpai that is taken for the payments at the draw need not be able to win."""
    gain = choice.draw * (choice.tenpai_at_draw - best.tenpai_at_draw)
    return choice.shanten == 0 and gain >= _FOR_THE_DRAW


def _rival(view: SeatView, evaluation: Evaluation, fine: tuple[Action, ...]) -> Estimate | None:
    """What a player would ask about: a tenpai, a likely nagashi, riichi or not, the fastest, or the next."""
    best, *others = evaluation.estimates
    if best.action.move in WIN_MOVES or not others:
        return None
    if best.shanten > 0 and (ready := [one for one in others if one.discard and one.shanten == 0]):
        return ready[0]
    if would_spoil(view, best.action) and (clean := [one for one in others if one.nagashi >= LONG_SHOT]):
        return clean[0]
    twins = (one for one in others if one.action.move in DISCARDS and one.action.tiles == best.action.tiles)
    fastest = max(evaluation.estimates, key=lambda one: one.win)
    return next(twins, others[0] if fastest.action in fine else fastest)


def _clean_choices(view: SeatView, releases: tuple[Release, ...]) -> tuple[Action, ...]:
    """Best first. When every discard would end the nagashi, a kan's replacement tile may yet save it."""
    if releases:
        return tuple(Action(view.seat, Move.DISCARD, (release.tile,)) for release in releases)
    return tuple(one for one in view.choices if one.move in (Move.PASS, Move.CLOSED_KAN, Move.ADDED_KAN))
