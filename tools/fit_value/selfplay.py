"""Games between bots, written down as examples. The hidden hands and each hand's end give the labels."""

from collections import defaultdict
from enum import Enum, auto
from random import Random

import numpy as np

from nagashi.engine import tenpai, turn
from nagashi.engine.events import Action, Move, Outcome
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.position import EAST_ONLY, HANCHAN, first_position
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.match import conclude
from nagashi.engine.settlement.settle import Settlement, settle_hand
from nagashi.engine.state import HandState
from nagashi.engine.tiles import KINDS, Tile
from nagashi.engine.view import SeatView, view_for
from nagashi.files.rulesets.ruleset_file import bundled_ruleset
from nagashi.players.bots import bot
from nagashi.players.levels import Level
from nagashi.players.value.clues import clues_of
from nagashi.players.value.model import Forecast
from nagashi.players.value.network import Array, Weights
from nagashi.players.value.outlook import Outlook
from nagashi.players.value.plans import Fate, ruled_out
from nagashi.players.value.sizes import SIZES, size_of
from nagashi.training.play.dealing import shuffled_deal

Examples = dict[str, Array]
RULESETS = ("tenhou", "tenhou-sanma", "tenhou", "ema-2025", "mahjong-soul", "m-league")
FIRST_SEED = 1 << 40  # the benchmark's games all have lower seeds
_READ = 0.3  # the share of discards at which the opponents are written down
_STANDARD_SEATS = 0.1  # so that the model meets other styles than its own
# To learn what it would not choose, a bot misjudges each discard by about this many points, and each kind
# of move by more. Now and then it plays anything at all.
_DISCARD_NOISE, _MOVE_NOISE, _BLUNDERS = 30, 200, 0.015
_SHYNESS = 600  # the points that it forgoes, all through a hand, to stay without riichi if it has a yaku
_STRAYED = 40  # after a choice that costs more, the rest of the hand says nothing about the best one


class Stage(Enum):
    READING = auto()  # `standard` plays, and only the opponents are written down
    WATCHING = auto()  # `standard` plays
    PLAYING = auto()
    STATING = auto()  # the model plays without noise, and only its chances of tenpai are written down


def play(weights: Weights | None, games: range, stage: Stage) -> Examples:
    book: dict[str, list] = defaultdict(list)
    for game in games:
        rules = bundled_ruleset(RULESETS[game % len(RULESETS)])
        _Game(rules, FIRST_SEED + game, weights, book, stage).play()
    return {
        name: np.array(rows, np.float32 if name == "hands" else np.float16) for name, rows in book.items()
    }


class _Game:
    def __init__(
        self, rules: Ruleset, seed: int, weights: Weights | None, book: dict[str, list], stage: Stage
    ) -> None:
        self.rules, self.seed, self.weights, self.book = rules, seed, weights, book
        self.stage, self.random = stage, Random(seed)
        seats = () if stage is Stage.READING else range(rules.seats)
        self.learners = [seat for seat in seats if self.random.random() > _STANDARD_SEATS]

    def play(self) -> None:
        position, number = first_position(self.rules, self.random.choice((EAST_ONLY, HANCHAN))), 0
        while position:
            self.steps: dict[int, list[dict]] = defaultdict(list)
            self.watched: list[int] = []
            self.stated: list[tuple[int, float]] = []
            self.shyness = [self.random.expovariate(1 / _SHYNESS) for _ in position.scores]
            state = turn.deal(shuffled_deal(position, self.rules, self.seed, number), self.rules)[-1]
            while not state.result:
                state = turn.play(state, self.choose(state, view_for(state, state.asked[0])))[-1]
            settlement = settle_hand(state)
            self.close(state, settlement)
            change = np.subtract(settlement.scores, position.scores)
            dealer_gain, gap = change[position.dealer] - change.mean(), abs(change[0] - change[1])
            self.book["hands"].append((self.rules.seats, dealer_gain, settlement.dealer_repeats, gap))
            position, number = conclude(settlement).next, number + 1

    def choose(self, state: HandState, view: SeatView) -> Action:
        if self.stage is Stage.STATING and view.seat in self.learners and view.choices[1:]:
            best = Forecast(view, self.weights).evaluation().best
            self.stated += [(view.seat, best.tenpai_at_draw)] * (best.draw > 0)
            return best.action
        moves = {action.move for action in view.choices}
        if self.stage is not Stage.STATING and Move.DISCARD in moves and self.random.random() < _READ:
            self.watch(state, view)
        if (
            len(view.choices) == 1
            or view.seat not in self.learners
            or moves & {Move.TSUMO, Move.RON, Move.TENPAI}
        ):
            return bot.choose(view, Level.STANDARD, self.seed)
        forecast = Forecast(view, self.weights)
        if Move.NINE_TERMINALS in moves and forecast.evaluation().best.action.move is Move.NINE_TERMINALS:
            return Action(view.seat, Move.NINE_TERMINALS)
        row = self.any_row(forecast) if self.random.random() < _BLUNDERS else self.noisy_row(forecast)
        self.note(forecast, row)
        return forecast.candidates[row].action

    def any_row(self, forecast: Forecast) -> int:
        moves = [candidate.action.move for candidate in forecast.candidates]
        move = self.random.choice(sorted(set(moves)))
        return self.random.choice([row for row, other in enumerate(moves) if other is move])

    def noisy_row(self, forecast: Forecast) -> int:
        view, actions = forecast.view, [candidate.action for candidate in forecast.candidates]
        if self.stage is Stage.WATCHING:
            action = bot.choose(view, Level.STANDARD, self.seed)
            return actions.index(action) if action in actions else 0
        bias = {move: self.random.gauss(0, _MOVE_NOISE) for move in sorted({one.move for one in actions})}
        values = forecast.values + [bias[one.move] + self.random.gauss(0, _DISCARD_NOISE) for one in actions]
        row = int(values.argmax())
        quiet = _without_riichi(forecast, row)
        is_shy = (
            forecast.prospects.sizes[quiet].any() and values[row] - values[quiet] < self.shyness[view.seat]
        )
        return quiet if is_shy else row

    def note(self, forecast: Forecast, row: int) -> None:
        """A step is valued by the best play after it. Where the bot strays, a forecast of that stands in."""
        steps, candidate = self.steps[forecast.view.seat], forecast.candidates[row]
        if steps and self.stage is Stage.PLAYING:
            # A hand that can win as it is, is valued as staying without riichi.
            barred = np.array([one.declares for one in forecast.candidates]) & steps[-1]["known_size"].any()
            best = int(np.where(barred, -np.inf, forecast.values).argmax())
            if barred[row] or forecast.values[best] - forecast.values[row] > _STRAYED:
                steps.append(_step(forecast, best) | {"cut": True})
        move = candidate.action.move
        # The discard that follows a call, or the riichi that follows a kan, is noted when it comes.
        if move not in (Move.CHI, Move.PON) and (move is Move.RIICHI or not candidate.declares):
            steps.append(_step(forecast, row))

    def watch(self, state: HandState, view: SeatView) -> None:
        outlook = Outlook(view)
        clues = clues_of(outlook)
        moment = WinMoment(
            last_tile=not state.tiles_left, dora=state.dora_indicators, ura=state.wall.ura[: state.indicators]
        )
        for row, seat in enumerate(state.position.others(view.seat)):
            player, wins_on, size = state.players[seat], np.zeros(KINDS), np.zeros(SIZES)
            for kind in () if tenpai.furiten(player, player.waits) else sorted(player.waits):
                hand = (*player.hand, Tile(kind))
                if kind in tenpai.drawable_waits(player.hand, player.melds) and (
                    value := evaluate(hand, Tile(kind), player, seat, state.position, self.rules, moment)
                ):
                    wins_on[kind], size = (
                        1,
                        size if size.any() and outlook.dora[kind] else size_of(value.base),
                    )
            self.watched.append(seat)
            self.book["opponent_terms"].append(clues.terms[row])
            self.book["opponent_now"].append((bool(player.waits), *size))
            if player.waits:
                # Only a tile that the viewer holds can be discarded, so only those are examples.
                kinds = [
                    kind for kind in sorted({t.kind for t in view.me.hand}) if not clues.furiten[row, kind]
                ]
                self.book["wait_terms"].extend(clues.tile_terms[row, kinds])
                self.book["wait_label"].extend(wins_on[kinds])

    def close(self, state: HandState, settlement: Settlement) -> None:
        sizes = {win.seat: size_of(win.value.base) for win in settlement.ending.wins}
        ready, nothing = settlement.tenpai, np.zeros(SIZES)
        if ready is not None:
            self.book["stated_tenpai"] += [(chance, seat in ready) for seat, chance in self.stated]
        for seat in self.watched:
            ending = ready is not None, seat in (ready or ()), seat in sizes
            self.book["opponent_end"].append((*ending, *sizes.get(seat, nothing)))
        for seat, noted in self.steps.items():
            fate, steps = _fate(state, settlement, seat), noted
            if state.result.outcome is Outcome.RON and state.offer.move is Move.DISCARD:
                # A forecast takes it that the tile on offer passes, and that its own discard does.
                won_at = state.players[state.turn].pond[-1].at
                steps = [step for step in noted if step["clock"] != won_at]
                if steps and steps[-1]["clock"] + 1 == won_at:
                    steps[-1]["cut"] = True
            for step in steps:
                del step["clock"]
                step |= {"last": step is steps[-1], "fate": fate, "size": sizes.get(seat, nothing)}
                for name, fact in step.items():
                    self.book[name].append(fact)


def _without_riichi(forecast: Forecast, row: int) -> int:
    candidates = forecast.candidates
    if candidates[row].action.move is not Move.RIICHI:
        return row
    return [candidate.discard for candidate in candidates].index(candidates[row].discard)


def _step(forecast: Forecast, row: int) -> dict:
    return {
        "terms": forecast.prospects.terms[row].copy(),
        "ruled_out": ruled_out(forecast.view, forecast.prospects)[row],
        "known_size": forecast.prospects.sizes[row].copy(),
        "deal_in": forecast.deal_in[row],
        "declares": forecast.candidates[row].declares,
        "cut": False,  # whether what follows says nothing about it
        "clock": forecast.view.clock,
    }


def _fate(state: HandState, settlement: Settlement, seat: int) -> Fate:
    assert state.result
    won = seat in state.result.seats
    if state.result.outcome is Outcome.TSUMO:
        return Fate.TSUMO if won else Fate.OTHER_TSUMO
    if state.result.outcome is Outcome.RON:
        return Fate.RON if won else Fate.DEALS_IN if seat == state.turn else Fate.OTHER_RON
    if settlement.tenpai is None:
        return Fate.OTHER_RON
    return Fate.TENPAI if seat in settlement.tenpai else Fate.NOTEN
