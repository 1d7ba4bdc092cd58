"""Why a puzzle's answer is better than another choice, from facts that the solver can check on the table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from nagashi.engine.events import CALLS, Action, Move
from nagashi.engine.hand_value import dora_kind
from nagashi.engine.lamp import lamp_for
from nagashi.engine.settlement.match import place_on
from nagashi.engine.settlement.payments import nagashi_transfers, net
from nagashi.engine.state import HandState
from nagashi.engine.tiles import ORPHANS, Tile, count_kinds, orphan_kinds, without
from nagashi.engine.view import view_for
from nagashi.files.base.moves import parse_action
from nagashi.players.coach import verdict_on
from nagashi.players.coach.edges import MUCH_RISKIER
from nagashi.players.coach.safety import Cover, cover
from nagashi.players.coach.stakes import nagashi_points
from nagashi.players.value import Evaluation, Opponent
from nagashi.text.catalogue import points, say
from nagashi.text.coach import choice_name, reason
from nagashi.text.names import SeatNames, capital, listed, listed_numbers, tile_name
from nagashi.text.puzzles import played_out
from nagashi.training.puzzles.puzzle import Finish, Puzzle, PuzzleTheme, Trial
from nagashi.training.puzzles.table_facts import hand_after, settled_ron

_MOST_FACTS = 2  # that speak for the answer
_NEAR_THE_DRAW = 4  # draws left
_FEW_KINDS = 4  # more useful tiles than this are only counted
_SAFE = Cover.PASSED  # or surer: no ron is possible
Facts = Iterator[str]


def reasons(puzzle: Puzzle, state: HandState, evaluation: Evaluation, rival: Action) -> list[str]:
    """The facts and then, if the rival was played out, the figure that bears them out."""
    pair = TwoChoices(puzzle, state, evaluation, rival)
    figure = played_out(puzzle, pair.view, pair.trial) if pair.trial else ""
    return [paragraph for paragraph in (*(pair.facts() or [pair.coached()]), figure) if paragraph]


class TwoChoices:
    """The answer beside one rival. Each method gives the sentences of one kind that hold, if any do."""

    def __init__(self, puzzle: Puzzle, state: HandState, evaluation: Evaluation, rival: Action) -> None:
        self.puzzle, self.state, self.evaluation = puzzle, state, evaluation
        self.view = view_for(state, rival.seat)
        self.names = SeatNames(state.position, rival.seat)
        self.lines = [[parse_action(move) for move in trial.moves] for trial in puzzle.trials]
        index = next((n for n, line in enumerate(self.lines) if line[0] == rival), None)
        self.trial: Trial | None = None if index is None else puzzle.trials[index]
        moves = [rival] if index is None else self.lines[index]
        self.ours, self.theirs = hand_after(self.view, self.lines[0]), hand_after(self.view, moves)
        self.draws = self.view.draws_left(rival.seat)

    def facts(self) -> list[str]:
        if abort := list(self._abort()):
            return abort
        gains = self._gains()[:_MOST_FACTS]
        if as_safe := list(self._as_safe(gains)):
            gains = [*gains[:1], *(fact for fact in self._safety() if fact != gains[0]), *as_safe]
        return [*self._standing(), *gains, *list(self._price())[:1]]

    def coached(self) -> str:
        """Where the table shows no plain fact: the coach's reason, if it agrees with the puzzle."""
        advice = verdict_on(self.view, self.evaluation, self.theirs.action)
        agrees = advice.action == self.ours.action and self.theirs.action not in advice.fine
        return reason(advice, self.names) if agrees else ""

    def _gains(self) -> list[str]:
        """The kind that the puzzle is about comes first."""
        kinds = [
            self._ron,
            self._their_nagashi,
            self._own_nagashi,
            self._replacement,
            self._shape,
            self._value,
        ]
        lesson = self.puzzle.lesson(self.trial)[0] if self.trial else self.puzzle.about
        kinds.insert(0 if lesson is Finish.DEALT_IN else len(kinds), self._safety)
        kinds.insert(0 if self.ours.discard == self.theirs.discard else len(kinds), self._riichi)
        return [fact for kind in kinds for fact in kind()]

    def _say(self, key: str, seats: Sequence[int] = (), /, **blanks: object) -> str:
        ours, theirs = self.ours.action, self.theirs.action
        best, rival = choice_name(ours, theirs), choice_name(theirs, ours)
        named = {"best": best, "rival": rival, "Best": capital(best), "Rival": capital(rival)}
        return self.names.about(f"puzzle.why.{key}", seats, **named, **blanks)

    def _borne_out(self, *finishes: Finish) -> bool:
        """A fact is no reason if playing the choices out showed nothing of what it should lead to."""
        best = self.puzzle.trials[0]
        return not self.trial or any(best.lead_in(finish, self.trial) > 0 for finish in finishes)

    def _abort(self) -> Facts:
        view, discard = self.view, self.ours.discard
        counts = count_kinds(without(view.me.hand, discard) if discard else view.me.hand)
        kinds = orphan_kinds(counts)
        short = len(ORPHANS) + 1 - kinds - any(counts[kind] > 1 for kind in ORPHANS)
        if self.ours.action.move is Move.NINE_TERMINALS:
            yield self._say("abort.free")
            yield self._say("abort.far", kinds=kinds, count=short)
        elif self.theirs.action.move is Move.NINE_TERMINALS:
            if self.ours.shape and self.ours.shape.shanten == short - 1:
                yield self._say("abort.near", kinds=kinds, count=short)
            if self.ours.clean and self._borne_out(Finish.NAGASHI):
                yield self._say("abort.nagashi", count=len(lamp_for(view, view.seat).keepers))
            yield self._say("abort.wasted")

    def _standing(self) -> Facts:
        """The race that the last hand decides: with the player just ahead or, for the leader, just behind."""
        scores, seat = self.view.position.scores, self.view.seat
        if self.puzzle.theme is not PuzzleTheme.LAST_HAND:
            return
        order = sorted(range(len(scores)), key=lambda one: -scores[one])
        index = order.index(seat)
        other = order[index - 1 if index else 1]
        gap = abs(scores[other] - scores[seat])
        key = "level" if not gap else "behind" if index else "ahead"
        place = place_on(scores, seat, self.view.rules.game)
        yield self._say(f"standing.{key}", [other], place=say(f"place.{place}"), points=gap)

    def _ron(self) -> Facts:
        seat = self.view.seat
        if Move.RON not in (self.ours.action.move, self.theirs.action.move):
            return
        settlement = settled_ron(self.state, seat)
        unknown = self.view.me.in_riichi and self.view.rules.scoring.ura_dora
        amount = say(
            "puzzle.why.without_ura" if unknown else "puzzle.why.points", points=settlement.deltas[seat]
        )
        if place := settlement.verdict.places.get(seat):
            yield self._say("ron.ends", amount=amount, place=say(f"place.{place}"))
        else:
            place = place_on(settlement.scores, seat, self.view.rules.game)
            yield self._say("ron.goes_on", amount=amount, place=say(f"place.{place}"))
        yield self._say("ron.sure" if self.ours.action.move is Move.RON else "ron.passed")

    def _their_nagashi(self) -> Facts:
        view = self.view
        if self.puzzle.theme is not PuzzleTheme.BREAK_NAGASHI:
            return
        lamp = lamp_for(view, view.turn)
        if not lamp.alive:
            yield self._say("decoy.spoiled" if lamp.played else "decoy.not_played", [view.turn])
        elif self.ours.action.move in CALLS:
            cost = -net(nagashi_transfers(view.position, view.turn, view.rules), view.seat)
            yield self._say("breaks", [view.turn], clean=lamp.clean, points=cost)

    def _own_nagashi(self) -> Facts:
        ours, theirs, view = self.ours, self.theirs, self.view
        chased = self.puzzle.trials[0].share(Finish.NAGASHI)
        if not (ours.clean and chased and self._borne_out(Finish.NAGASHI)):
            return
        if not theirs.clean:
            yield self._say("keeps_clean", count=self.draws, points=nagashi_points(view))
        elif ours.discard and theirs.discard and ours.discard.is_honor:
            unseen = view.unseen()
            if unseen[ours.discard.kind] < 2 <= unseen[theirs.discard.kind]:
                yield self._say("uncallable", **self._tiles())

    def _replacement(self) -> Facts:
        move = self.theirs.action.move
        if move is Move.NORTH and self.ours.clean and self._borne_out(Finish.NAGASHI):
            yield self._say("north")
        elif move in (Move.CLOSED_KAN, Move.ADDED_KAN) and self._borne_out(Finish.DEALT_IN):
            yield self._say("kan_dora" if self.view.rules.play.kan_dora else "kan")

    def _riichi(self) -> Facts:
        ours, theirs = self.ours, self.theirs
        if ours.riichi and not theirs.riichi and ours.shape and ours.shape == theirs.shape:
            if ours.rons:
                yield self._riichi_adds()
            yield self._say("riichi.wait", waits=_kinds(ours.shape.accepts), count=ours.shape.copies)
        elif theirs.riichi and not ours.riichi and theirs.shape:
            lost = "stick" if self.view.rules.draw.riichi_sticks == "stay" else "stick_returned"
            wait = self._say("riichi.wait", waits=_kinds(theirs.shape.accepts), count=theirs.shape.copies)
            bet = [self._say(f"riichi.{lost}"), wait, say("puzzle.draws", count=self.draws)]
            yield say("list.between_sentences").join(bet)
            if self.draws and self.trial and self._borne_out(Finish.DEALT_IN):
                yield self._say("riichi.locked")
            elif ours.rons and ours.shape == theirs.shape and len(ours.rons) == len(theirs.rons):
                yield self._say("riichi.needless", low=_span(ours.rons))

    def _riichi_adds(self) -> str:
        high, low = self.ours.rons, self.theirs.rons
        if len(low) < len(high):
            return self._say("riichi.some_yaku" if low else "riichi.gives_yaku", high=min(high))
        key = "raises" if _span(high) != _span(low) else "same_limit"
        return self._say(f"riichi.{key}", low=_span(low), high=_span(high))

    def _shape(self) -> Facts:
        ours, theirs = self.ours.shape, self.theirs.shape
        if not (ours and theirs and self._borne_out(Finish.WON, Finish.TENPAI)):
            return
        if self.ours.tenpai and not self.theirs.tenpai:
            yield say("list.between_sentences").join(self._tenpai())
        elif ours.shanten == theirs.shanten == 0:
            yield from self._wait()
        elif self.ours.action.move in CALLS or not 0 < ours.shanten <= self.draws:
            return
        elif ours.shanten < theirs.shanten:
            yield self._say("nearer", count=ours.shanten, theirs=theirs.shanten)
        elif ours.shanten == theirs.shanten and ours.copies > theirs.copies:
            unseen = self.view.unseen()
            extra = [kind for kind in ours.accepts if unseen[kind] and kind not in theirs.accepts]
            key = "wider_by" if len(extra) <= _FEW_KINDS else "wider"
            yield self._say(key, ours=ours.copies, theirs=theirs.copies, tiles=_kinds(extra))

    def _tenpai(self) -> Facts:
        view, shape = self.view, self.ours.shape
        assert shape
        if may_win := view.tiles_left and shape.copies and self.ours.has_yaku:
            yield self._say("tenpai.waiting", waits=_kinds(shape.accepts), count=shape.copies)
        else:
            yield self._say("tenpai.plain" if self.ours.has_yaku else "tenpai.no_yaku")
        if self.draws <= _NEAR_THE_DRAW or not may_win or self.puzzle.theme is PuzzleTheme.KEEP_THE_DEAL:
            repeats = view.rules.draw.dealer_repeats == "tenpai" and not view.position.may_be_last
            yield self._say("tenpai.deal" if repeats and view.seat == view.position.dealer else "tenpai.pays")

    def _wait(self) -> Facts:
        ours, theirs = self.ours, self.theirs
        assert ours.shape and theirs.shape
        if not (self.view.tiles_left and ours.has_yaku and self._borne_out(Finish.WON)):
            return
        if theirs.furiten and not ours.furiten:
            yield self._say("furiten", tile=tile_name(theirs.furiten))
        elif not theirs.has_yaku:
            yield self._say("no_yaku")
        elif ours.rons and not theirs.rons and theirs.shape.copies and not ours.riichi:
            yield self._say("no_ron")
        if ours.shape.copies > theirs.shape.copies:
            waits = {"waits": _kinds(ours.shape.accepts), "others": _kinds(theirs.shape.accepts)}
            yield self._say("better_wait", ours=ours.shape.copies, theirs=theirs.shape.copies, **waits)

    def _value(self) -> Facts:
        ours, theirs = self.ours, self.theirs
        if not self.puzzle.trials[0].share(Finish.WON):
            return
        if ours.rons and theirs.rons:
            richer = max(ours.rons) > max(theirs.rons) and min(ours.rons) >= min(theirs.rons)
            if richer and (ours.riichi <= theirs.riichi or ours.shape != theirs.shape):
                yield self._say("richer", high=_span(ours.rons), low=_span(theirs.rons))
        elif theirs.discard and self._is_dora(theirs.discard) and not self._is_dora(ours.discard):
            yield self._say("dora", tile=tile_name(theirs.discard))

    def _is_dora(self, tile: Tile | None) -> bool:
        dora = [dora_kind(indicator, self.view.rules.seats) for indicator in self.view.dora_indicators]
        return tile is not None and (tile.red or tile.kind in dora)

    def _threat(
        self, safer: Tile | None, riskier: Tile | None, least: float = MUCH_RISKIER
    ) -> Opponent | None:
        """Whoever makes most of the difference between two discards, if it is clear."""

        def gap(one: Opponent) -> float:
            return (one.deal_in[riskier.kind] if riskier else 0) - (one.deal_in[safer.kind] if safer else 0)

        opponents = self.evaluation.opponents
        return max(opponents, key=gap) if sum(map(gap, opponents)) >= least else None

    def _danger(self, threat: Opponent) -> str:
        """The opponent, with what shows that they may be tenpai."""
        player = self.view.players[threat.seat]
        key = "riichi" if player.in_riichi else "open" if player.is_open else "quiet"
        return self.names.about(f"puzzle.why.threat.{key}", [threat.seat], count=len(player.melds))

    def _tiles(self) -> dict[str, str]:
        assert self.ours.discard and self.theirs.discard
        return {"tile": tile_name(self.ours.discard), "other": tile_name(self.theirs.discard)}

    def _safe_against(self, tile: Tile) -> list[int]:
        view = self.view
        return [seat for seat in view.position.others(view.seat) if cover(view, seat, tile) <= _SAFE]

    def _safety(self) -> Facts:
        ours, theirs = self.ours.discard, self.theirs.discard
        if not (theirs and (threat := self._threat(ours, theirs))):
            return
        key = "risk_after_call" if self.theirs.action.move in CALLS else "risk"
        risk = self._say(key, tile=tile_name(theirs), threat=self._danger(threat))
        if not ours:
            yield risk
            return
        found, seats = cover(self.view, threat.seat, ours), [threat.seat]
        if found is Cover.DISCARDED:
            seats = [seat for seat in self._safe_against(ours) if cover(self.view, seat, ours) is found]
        key = found.name.lower() if found < cover(self.view, threat.seat, theirs) else "fewer"
        yield say("list.between_sentences").join([risk, self._say(f"safer.{key}", seats, **self._tiles())])

    def _as_safe(self, gains: Sequence[str]) -> Facts:
        """What is wrong with another numbered choice that is safe against the opponent just named."""
        ours = self.ours.discard
        threat = self._threat(ours, self.theirs.discard)
        if not (ours and threat and set(self._safety()) & set(gains)):
            return
        for action, *_ in self.lines[1:]:
            tile = action.tiles[0] if action.move is Move.DISCARD else None
            if not tile or tile == ours or threat.seat not in self._safe_against(tile):
                continue
            blanks, shape, left = (
                {"tile": tile_name(tile)},
                self.ours.shape,
                hand_after(self.view, [action]).shape,
            )
            assert shape and left
            if other := self._threat(ours, tile, MUCH_RISKIER / 4):
                yield self._say("as_safe.threat", [threat.seat], threat=self._danger(other), **blanks)
            elif (left.shanten, -left.copies) > (shape.shanten, -shape.copies):
                key = "noten" if left.shanten > shape.shanten == 0 else "slower"
                yield self._say(f"as_safe.{key}", [threat.seat], **blanks)

    def _price(self) -> Facts:
        """What the answer gives up."""
        ours, theirs, view = self.ours, self.theirs, self.view
        if self.puzzle.theme is PuzzleTheme.CHASE_NAGASHI and theirs.clean and not ours.clean:
            spare = len(lamp_for(view, view.seat).keepers) - 1
            key = "short" if spare < self.draws else "given_up"
            yield self._say(f"price.nagashi_{key}", count=self.draws, spare=spare)
        declined = self.puzzle.theme is PuzzleTheme.BREAK_NAGASHI and theirs.action.move in CALLS
        if declined and (lamp := lamp_for(view, view.turn)).alive:
            yield self._say("price.their_nagashi", [view.turn], count=lamp.to_go)
        if theirs.tenpai and ours.shape and not ours.tenpai:
            yield self._say("price.tenpai" if theirs.has_yaku else "price.tenpai_no_yaku")
        if ours.discard and (threat := self._threat(theirs.discard, ours.discard)):
            yield self._say("price.risk", tile=tile_name(ours.discard), threat=self._danger(threat))


def _span(amounts: Sequence[int]) -> str:
    low, high = points(min(amounts)), points(max(amounts))
    return low if low == high else say("puzzle.why.span", low=low, high=high)


def _kinds(kinds: Sequence[int]) -> str:
    """With each suit named once: "4 and 7 of bamboo"."""
    names: list[str] = []
    for suit, alike in groupby(map(Tile, kinds), lambda tile: tile.suit):
        tiles = list(alike)
        if tiles[0].is_honor:
            names += map(tile_name, tiles)
        else:
            names.append(say(f"tile.{suit}", rank=listed_numbers([tile.rank for tile in tiles])))
    return listed(names)
