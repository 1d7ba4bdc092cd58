"""From chances to points. Each result has a column for each of the `Parts`."""

from collections.abc import Sequence

import numpy as np

from nagashi.engine.events import CALLS, KAN_MOVES, Move, Outcome
from nagashi.engine.hand_value import WinMoment, evaluate
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.view import SeatView
from nagashi.players.value import long_shots
from nagashi.players.value.candidates import Candidate, is_first_turn
from nagashi.players.value.estimates import Parts
from nagashi.players.value.network import Array
from nagashi.players.value.opponents import Reads, to_anyone
from nagashi.players.value.plans import DRAWN, WON, Fate, GamePlan
from nagashi.players.value.sizes import BASES, likely_size, one_more_han, size_of
from nagashi.players.value.stakes import DEAL, PAYMENT, PLACING, STICKS, Stakes, tenpai_patterns

PART = {name: column for column, name in enumerate(Parts.__struct_fields__)}
_PAID_AS = ["winning"] * 2 + ["dealing_in_later"] + ["others_winning"] * 2 + ["tenpai"] * 2
_PART_OF_FATE = np.eye(len(PART))[[PART[name] for name in _PAID_AS]]
_UNPAID_PARTS = np.zeros((4, len(PART)))
_UNPAID_PARTS[[STICKS, DEAL, PLACING], [PART["sticks"], PART["deal"], PART["placing"]]] = 1
_ORDINARY = BASES.index(1280)
_USUAL_GAIN, _USUAL_LOSS = 6000, 5000
_NEW_DORA = 0.45  # the han that a kan's indicator adds to an opponent's win; twice that in riichi
_STICKS_A_TURN, _TURNS_TO_WIN = 25, 8  # the points that others' riichi add to a win that is still to come


class Pricing:
    def __init__(self, view: SeatView, stakes: Stakes, reads: Reads) -> None:
        self.view, self.stakes, self.reads = view, stakes, reads
        self.others = view.position.others(view.seat)
        self.their_nagashi = {seat: long_shots.their_nagashi(view, seat) for seat in self.others}

    def leverage(self) -> tuple[float, float]:
        """What an ordinary win gains and an ordinary deal-in loses here, as multiples of the usual."""
        worth, seat = self.stakes.wins()[:, :, _ORDINARY].sum(2), self.view.seat
        aside = worth[self.others][:, self.others].mean()
        gain, loss = worth[seat].mean() - aside, aside - worth[self.others, seat].mean()
        return float(gain / _USUAL_GAIN), float(loss / _USUAL_LOSS)

    def cost_of_dealing_in(self) -> Array:
        """By opponent, in plain points."""
        paid = self.stakes.wins()[self.others, self.view.seat, :, PAYMENT]
        points: Array = -(paid * self.reads.ron_size).sum(1)
        return points

    def playing_on(self, candidates: Sequence[Candidate], plan: GamePlan, draws: Array) -> Array:
        """Given that the candidate's discard passes."""
        parts, seat = np.zeros((len(candidates), len(PART))), self.view.seat
        groups: dict[tuple[bool, bool, bool], list[int]] = {}
        for row, (action, _, declares) in enumerate(candidates):
            groups.setdefault((declares, action.move in KAN_MOVES, action.move in CALLS), []).append(row)
        for (declares, kan, call), rows in groups.items():
            stakes = self.stakes._replace(declares=declares)
            wins, fates, sizes = stakes.wins(), plan.fates[rows], plan.sizes[rows]
            worth = np.empty((len(rows), len(Fate), 4))
            worth[:, Fate.TSUMO] = sizes[:, Fate.TSUMO] @ wins[seat, seat]
            worth[:, Fate.RON] = sizes[:, Fate.RON] @ (wins[seat, self.others].sum(0) / len(self.others))
            worth[:, WON, PAYMENT] += _STICKS_A_TURN * np.minimum(draws[rows, None], _TURNS_TO_WIN)
            worth[:, WON.stop : DRAWN.start] = self._others_win(wins, kan)
            worth[:, DRAWN], for_nagashi = self._draws(stakes, call, plan.nagashi[rows])
            worth *= fates[:, :, None]
            found = worth[..., PAYMENT] @ _PART_OF_FATE + worth.sum(1) @ _UNPAID_PARTS
            found[:, PART["nagashi"]] = (fates[:, DRAWN] * for_nagashi).sum(1)
            found[:, PART["tenpai"]] -= found[:, PART["nagashi"]]
            parts[rows] = found
        # About a third of lost sticks stay on the table, where everyone has a share in them.
        parts[:, PART["sticks"]] -= RIICHI_STICK * plan.loses_stick * (1 - 1 / 3 / self.view.position.seats)
        return parts

    def dealing_in(self, candidates: Sequence[Candidate], dora: Sequence[int]) -> tuple[Array, Array]:
        """The chance that each candidate's discard deals in, and the parts that this adds."""
        discards = [candidate.discard for candidate in candidates]
        chances = self.reads.deal_in[:, [tile.kind if tile else 0 for tile in discards]].T.astype(float)
        chances *= [[tile is not None] for tile in discards]
        to_any = to_anyone(chances)
        chances *= (to_any / (chances.sum(1) + 1e-12))[:, None]
        sizes = np.stack([self.reads.ron_size, self.reads.ron_size @ one_more_han()])
        plain, dearer = (sizes[:, :, None] @ self.stakes.wins()[self.others, self.view.seat])[:, :, 0]
        is_dora = [[bool(tile and (tile.red or dora[tile.kind]))] for tile in discards]
        return to_any, _as_parts(np.where(is_dora, chances @ dearer, chances @ plain), "dealing_in")

    def abort(self, outcome: Outcome, declares: bool = False) -> Array:
        return _as_parts(self.stakes._replace(declares=declares).abort(outcome), "sticks")

    def declaring(self, tenpai: bool, clean: bool) -> Array:
        worth, for_nagashi = self._draws(self.stakes, False, np.full(1, float(clean)))
        parts = _as_parts(worth[0, int(not tenpai)], "tenpai")
        parts[PART["nagashi"]] = for_nagashi[0, int(not tenpai)]
        parts[PART["tenpai"]] -= parts[PART["nagashi"]]
        return parts

    def winning_now(self) -> Array:
        view, offer, me = self.view, self.view.offer, self.view.me
        tile = offer.tile if offer else view.drawn
        assert tile
        last_discard = max((d.at for player in view.players for d in player.pond), default=0)
        after_kan = any(meld.is_kan and (meld.added_at or meld.at) > last_discard for meld in me.melds)
        moment = WinMoment(
            tsumo=offer is None,
            last_tile=not view.tiles_left and (offer.move is Move.DISCARD if offer else not after_kan),
            replacement=offer is None and after_kan,
            robbed_kan=offer is not None and offer.move in KAN_MOVES,
            first_turn=is_first_turn(view),
            dora=view.dora_indicators,
        )
        hand = (*me.hand, tile) if offer else me.hand
        value = evaluate(hand, tile, me, view.seat, view.position, view.rules, moment)
        # A view does not say that a tile replaced a north, which may be the hand's only yaku.
        hidden = len(view.dora_indicators) * (me.in_riichi and view.rules.scoring.ura_dora)
        size = likely_size(value, hidden, False, view.rules) if value else size_of(BASES[0])
        return _as_parts(size @ self.stakes.wins()[view.seat, offer.seat if offer else view.seat], "winning")

    def _others_win(self, wins: Array, kan: bool) -> Array:
        """The worth of dealing in later, of another's tsumo and of a ron between two others."""
        others, sizes = self.others, self.reads.win_size
        if kan and self.view.rules.play.kan_dora:
            ura = self.view.rules.scoring.ura_dora
            han = _NEW_DORA * np.array([[1 + (ura and self.view.players[seat].in_riichi)] for seat in others])
            sizes = sizes + han * (sizes @ one_more_han() - sizes)
        chances = sizes * (self.reads.wins / self.reads.wins.sum())[:, None]
        by_source = (chances[:, None, None] @ wins[others])[:, :, 0]
        on_me, tsumo = by_source[:, self.view.seat].sum(0), by_source[range(len(others)), others].sum(0)
        return np.array([on_me, tsumo, (by_source.sum((0, 1)) - on_me - tsumo) / (len(others) - 1)])

    def _draws(self, stakes: Stakes, call: bool, own_nagashi: Array) -> tuple[Array, Array]:
        """The worth of a draw when tenpai and when noten, and how much of it a nagashi accounts for."""
        view = self.view
        patterns, ready = tenpai_patterns(view.position.seats), self.reads.tenpai_at_draw
        chances, mine = np.where(patterns[:, self.others], ready, 1 - ready).prod(1), patterns[:, view.seat]
        chances = np.array([chances * mine, chances * ~mine])
        clean = {seat: np.full(1, chance) for seat, chance in self.their_nagashi.items() if chance}
        if call and view.offer:
            clean.pop(view.offer.seat, None)
        if own_nagashi.any():
            clean[view.seat] = own_nagashi
        plain, change = chances @ stakes.draws(), np.zeros((len(own_nagashi), 2, 4))
        for seat, chance in clean.items():
            change += chance[:, None, None] * (chances @ stakes.draws(seat) - plain)
        return plain + change, change[..., PAYMENT]


def _as_parts(worth: Array, paid_as: str) -> Array:
    parts: Array = worth @ _UNPAID_PARTS
    parts[..., PART[paid_as]] += worth[..., PAYMENT]
    return parts
