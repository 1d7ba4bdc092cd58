"""Whether the value model is right: its play, its grades and its chances. No fit uses these seeds."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

from msgspec.structs import replace

from nagashi.engine import legal, turn
from nagashi.engine.events import DISCARDS, Action, Move
from nagashi.engine.position import EAST_ONLY, HANCHAN, first_position
from nagashi.engine.settlement.match import Verdict, conclude
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.view import SeatView, view_for
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players import value
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.players.value import Grade
from nagashi.training.play.dealing import shuffled_deal
from tools.benchmark import rivals

TENHOU = bundled_ruleset("tenhou")
RELEASED_DEALS, MAJIANG_DEALS = 1000, 119
FLAGGED, QUIET_TURNS, WALLS = 2000, 1500, 3
RANDOM_GAMES = TIMED_GAMES = 10
WELL_FILLED = 500  # different hands in a bin
DEAL_IN_BINS = (0.01, 0.03, 0.06, 0.09, 0.12, 0.15, 0.2, 1.01)  # upper ends
TENPAI_BINS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.01)

# A seat's player may look at the whole state, but only to keep score.
Seat = Callable[[HandState, SeatView], Action]
Case = tuple[HandState, value.Assessment]


def against_released() -> Iterator[str]:
    chances = _Chances()
    with rivals.released_sharp() as released:
        yield _duel(chances.play, lambda _, view: released(view), RELEASED_DEALS, "0.1.0's", chances.close)
    yield from chances.report()


def against_majiang() -> Iterator[str]:
    if "MAJIANG_BRIDGE" not in os.environ:
        yield "skipped: MAJIANG_BRIDGE does not name a bridge to majiang-ai"
        return
    grades: Counter[Grade] = Counter()
    with rivals.majiang_ai(Path(os.environ["MAJIANG_BRIDGE"])) as majiang:

        def graded(_: HandState, view: SeatView) -> Action:
            action = majiang(view)
            if action.move in DISCARDS:
                grades[value.assess(value.evaluate(view), action).grade] += 1
            return action

        yield _duel(_sharp, graded, MAJIANG_DEALS, "majiang-ai")
    yield f"majiang-ai's {_shares(grades)}"


def random_discards() -> Iterator[str]:
    """In the positions of `sharp` bots, so that the hands are not already ruined."""
    grades, random = Counter(), Random(0)

    def graded(_: HandState, view: SeatView) -> Action:
        evaluation = value.evaluate(view)
        if discards := [choice for choice in view.choices if choice.move is Move.DISCARD]:
            grades[value.assess(evaluation, random.choice(discards)).grade] += len(discards) > 1
        return evaluation.best.action

    for seed in range(RANDOM_GAMES):
        list(_game([graded] * 4, seed, HANCHAN))
    yield f"random {_shares(grades)}"


def speed() -> Iterator[str]:
    """By processor time, from a cold start but for what the menu prepares."""
    value.prepare()
    times = []

    def timed(state: HandState, view: SeatView) -> Action:
        began = time.process_time()
        action = _sharp(state, view)
        times.append(1000 * (time.process_time() - began))
        return action

    for seed in range(TIMED_GAMES):
        list(_game([timed] * 4, seed, HANCHAN))
    p99 = quantiles(times, n=100)[-1]
    yield f"{len(times)} decisions: mean {fmean(times):.1f} ms, p99 {p99:.1f}, longest {max(times):.0f}"


def mistakes() -> Iterator[str]:
    """Decisions of `standard` bots."""
    flagged = (case for case in _judged(_standard) if case[1].grade is Grade.MISTAKE)
    return _played_on(islice(flagged, FLAGGED), "mistakes")


def quiet_turns() -> Iterator[str]:
    """Where the coach advises riichi, the same discard without it."""

    def quiet(state: HandState, view: SeatView) -> Action | None:
        if any(choice.move is Move.RIICHI for choice in view.choices):
            action = _sharp(state, view)
            return replace(action, move=Move.DISCARD) if action.move is Move.RIICHI else None
        return None

    flagged = (case for case in _judged(quiet) if case[1].grade is not Grade.GOOD)
    return _played_on(islice(flagged, QUIET_TURNS), "quiet turns")


def _played_on(cases: Iterable[Case], name: str) -> Iterator[str]:
    """Both moves are played on by `sharp` against `standard`, with the real hands and reshuffled walls."""
    costs, gains, early_costs, points = [], [], [], []
    for number, (state, flagged) in enumerate(cases):
        seat = flagged.played.action.seat
        view, seats = view_for(state, seat), [_sharp if other == seat else _standard for other in range(4)]
        pairs = [
            [_play_on(turn.play(wall, one.action)[-1], seats) for one in (flagged.best, flagged.played)]
            for wall in (_reshuffled(state, Random(f"{number}/{trial}")) for trial in range(WALLS))
        ]
        worth = partial(value.worth_of_ending, view)
        costs.append(flagged.cost)
        gains.append(fmean(worth(advised) - worth(played) for advised, played in pairs))
        if not state.position.wind:
            early_costs.append(flagged.cost)
            points.append(fmean(advised.scores[seat] - played.scores[seat] for advised, played in pairs))
    yield f"{len(costs)} {name} said to cost {fmean(costs):.0f}; the advice gains {_mean(gains, 0)}"
    claimed = f"said to cost {fmean(early_costs):.0f}"
    yield f"the {len(points)} of the East round, {claimed}; in plain points {_mean(points, 0)}"


def _sharp(_: HandState, view: SeatView) -> Action:
    return value.evaluate(view).best.action


def _standard(_: HandState, view: SeatView) -> Action:
    return bot.choose(view, Level.STANDARD, 0)


def _play_on(state: HandState, seats: Sequence[Seat]) -> Settlement:
    while not state.result:
        view = view_for(state, state.asked[0])
        state = turn.play(state, seats[view.seat](state, view) if view.choices[1:] else view.choices[0])[-1]
    return settle_hand(state)


def _game(seats: Sequence[Seat], seed: int, length: int) -> Iterator[tuple[Settlement, Verdict]]:
    position, numbers = first_position(TENHOU, length), count()
    while position:
        deal = shuffled_deal(position, TENHOU, seed, next(numbers))
        settlement = _play_on(turn.deal(deal, TENHOU)[-1], seats)
        verdict = conclude(settlement)
        yield settlement, verdict
        position = verdict.next


def _duel(ours: Seat, theirs: Seat, deals: int, name: str, after_hand=lambda settlement: None) -> str:
    """Two of each sit crosswise in east-only games, and play each deal from both pairs of seats."""
    places, scores = [], []
    for seed in range(deals):
        standings = []
        for side in (0, 1):
            seats = [ours if seat % 2 == side else theirs for seat in range(4)]
            for settlement, verdict in _game(seats, seed, EAST_ONLY):
                after_hand(settlement)
                standings += [standing for standing in verdict.standings if standing.seat % 2 == side]
        places.append(fmean(standing.place for standing in standings))
        scores.append(fmean(standing.score for standing in standings))
    results = f"mean place {_mean(places, 3)}, score {_mean(scores, 0)}"
    return f"{2 * len(places)} games of sharp against {name}: {results}"


def _judged(tries: Callable[[HandState, SeatView], Action | None]) -> Iterator[Case]:
    """The moves that one seat might try in games of `standard` bots."""
    found = []

    def reviewed(state: HandState, view: SeatView) -> Action:
        if action := tries(state, view):
            found.append((state, value.assess(value.evaluate(view), action)))
        return _standard(state, view)

    for seed in count():
        list(_game([reviewed if seat == seed % 4 else _standard for seat in range(4)], seed, HANCHAN))
        yield from found
        found.clear()


def _reshuffled(state: HandState, random: Random) -> HandState:
    """Every tile that is still face down in the wall."""
    wall = state.wall
    shown = {"live": state.draws, "replacements": state.replacements, "dora": state.indicators, "ura": 0}
    hidden = [tile for part, used in shown.items() for tile in getattr(wall, part)[used:]]
    random.shuffle(hidden)
    parts = {
        part: tuple(tile if index < used else hidden.pop() for index, tile in enumerate(getattr(wall, part)))
        for part, used in shown.items()
    }
    return replace(state, wall=replace(wall, **parts))


class _Chances:
    """Plays as `sharp`, and sets the chances that it states beside what happens."""

    def __init__(self) -> None:
        self.hand = 0
        self.said: list[tuple[int, float]] = []  # this hand's chances of tenpai, each with its seat
        self.deal_in, self.tenpai = defaultdict(list), defaultdict(list)

    def play(self, state: HandState, view: SeatView) -> Action:
        evaluation = value.evaluate(view)
        for estimate in evaluation.estimates:
            if estimate.action.move is Move.DISCARD:
                self._note(
                    self.deal_in, DEAL_IN_BINS, view.seat, estimate.deal_in, _deals_in(state, estimate.action)
                )
        if evaluation.best.draw:
            self.said.append((view.seat, evaluation.best.tenpai_at_draw))
        return evaluation.best.action

    def close(self, settlement: Settlement) -> None:
        for seat, chance in self.said if settlement.tenpai is not None else ():
            self._note(self.tenpai, TENPAI_BINS, seat, chance, seat in settlement.tenpai)
        self.hand, self.said = self.hand + 1, []

    def report(self) -> Iterator[str]:
        for name, bins in (("deals in", self.deal_in), ("tenpai at the draw", self.tenpai)):
            for _, cases in sorted(bins.items()):
                hands, said, happened = zip(*cases, strict=True)
                size = f"{len(set(hands))} hands" + ", too few" * (len(set(hands)) < WELL_FILLED)
                yield f"{name}: said {fmean(said):.1%}, was {fmean(happened):.1%} ({size})"

    def _note(self, bins: dict, ends: Sequence[float], seat: int, said: float, happened: bool) -> None:
        bins[next(end for end in ends if said < end)].append(((self.hand, seat), said, happened))


def _deals_in(state: HandState, discard: Action) -> bool:
    others = state.position.others(discard.seat)
    if not any(discard.tiles[0].kind in state.players[seat].waits for seat in others):
        return False
    offered = turn.play(state, discard)[-1]
    return any(Action(seat, Move.RON) in legal.choices(offered, seat) for seat in others)


def _shares(grades: Counter[Grade]) -> str:
    total = grades.total()
    return f"{total} discards: " + ", ".join(f"{grade} {grades[grade] / total:.1%}" for grade in Grade)


def _mean(samples: Sequence[float], digits: int) -> str:
    """With its 95% interval."""
    margin = 1.96 * stdev(samples) / len(samples) ** 0.5
    return f"{fmean(samples):.{digits}f} ± {margin:.{digits}f}"
