"""The calculator's questions, and the sticks on its table."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect
from pygame.math import clamp

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.options import possible_aborts
from nagashi.engine.position import EAST_ONLY, HANCHAN, RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.files.base.moves import MAX_COUNTERS
from nagashi.text.catalogue import say
from nagashi.text.names import round_name, wind_name
from nagashi.text.referee import side_effects
from nagashi.training.referee.calculator import (
    MAX_HAN,
    MAX_YAKUMAN,
    TICKS,
    Facts,
    possible_fu,
    read_score,
    round_winds,
)
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, column
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, LABEL, SMALL
from nagashi.ui.table.board import HONBA_STICK

LABEL_SHARE, COUNTER_WIDTH = 0.3, 190
WIND_WIDTH, SCORE_LENGTH = 22, 9
LEAST_FELT, USUAL_FELT = 156, 260
STICK_LENGTH, STICK_PITCH, MOST_DRAWN = 210, 30, 8
ANY_ABORT = ABORTS[0]  # stands for them all in the top row


class CalculatorForm:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.facts = Facts()
        self.side_effects: list[str] = []  # of the last change
        self._typed: dict[int, str] = {}  # scores, by seat

    @property
    def unreadable(self) -> bool:
        """Whether something that is not a score stands in the place of one."""
        typed = (text for text in self._typed.values() if text.strip())
        return self.facts.wind is not None and None in map(read_score, typed)

    def use_rules(self, rules: Ruleset) -> None:
        if rules.seats != self.rules.seats:
            self._typed.clear()
        self.rules = rules
        self._take(self.facts, None)

    def clear(self) -> None:
        """Where the game stands is kept, but not its scores."""
        self.facts = Facts(dealer=self.facts.dealer, wind=self.facts.wind, length=self.facts.length)
        self.side_effects, self._typed = [], {}

    def draw(self, ui: Ui, rect: FRect) -> None:
        rows = [*self._ending_rows(), *self._seat_rows(), *self._game_rows()]
        # The rows spread out when they are few, and the felt takes what is left.
        gap = clamp((rect.h - USUAL_FELT) / len(rows) - cards.ROW_HEIGHT, 8, 24)
        questions = Card(rows, padding=(22, max(gap, 16)), gap=gap)
        spare = rect.h - questions.height(ui, rect.w) - 10
        column(ui, "facts", rect, [questions, Drawn(max(spare, LEAST_FELT), self._draw_sticks)], 10)
        ui.prefer(("kind", self._kind()))

    def _take(self, facts: Facts, asked: str | None) -> None:
        before, self.facts = self.facts, facts.under(self.rules)
        self.side_effects = list(side_effects(before, self.facts, asked, self.rules))

    def _set(self, field: str, value: object) -> None:
        self._take(self.facts.changed(field, value), field)

    def _toggle(self, fact: str, seat: int) -> None:
        self._take(self.facts.toggled(fact, seat), fact)

    def _type_score(self, seat: int, text: str) -> None:
        self._typed[seat] = text
        self._set("scores", tuple(read_score(self._typed.get(each, "")) for each in range(self.rules.seats)))

    def _kind(self) -> Outcome:
        return ANY_ABORT if self.facts.outcome in ABORTS else self.facts.outcome

    def _winds(self) -> dict[int, str]:
        seats = self.rules.seats
        return {seat: wind_name((seat - self.facts.dealer) % seats) for seat in range(seats)}

    def _ending_rows(self) -> Iterator[Block]:
        outcome, choose = self.facts.outcome, partial(self._set, "outcome")
        kinds = (Outcome.EXHAUSTIVE, ANY_ABORT, Outcome.TSUMO, Outcome.RON)
        labels = {kind: say(f"calculator.kind.{kind}") for kind in kinds}
        yield cards.choice(_label("kind"), labels, self._kind(), choose, "kind", LABEL_SHARE)
        if outcome in ABORTS:
            labels = {kind: say(f"calculator.abort.{kind}") for kind in possible_aborts(self.rules)}
            chips = partial(layout.chips, key="abort_kind", labels=labels, chosen=[outcome], choose=choose)
            yield _row("abort_kind", chips)

    def _seat_rows(self) -> Iterator[Block]:
        facts, winds = self.facts, self._winds()
        yield self._choice("dealer", {seat: say("calculator.seat", number=seat + 1) for seat in winds})
        if facts.outcome is Outcome.EXHAUSTIVE:
            yield from map(self._ticks, TICKS)
            if len(facts.clean) > 1 and self.rules.nagashi.several == "first_to_finish":
                yield self._choice("last_discard", winds)
            return
        if facts.outcome in WINS:
            yield from self._win_rows()
        if facts.outcome is not Outcome.FOUR_RIICHI:
            yield self._ticks("riichi")

    def _win_rows(self) -> Iterator[Block]:
        facts = self.facts
        yield self._choice("winner", self._winds())
        if facts.outcome is Outcome.RON:
            yield self._choice("discarder", self._winds())
        counted: dict[str, Sequence[int]] = {}
        if not facts.yakuman:
            counted["han"] = range(1, MAX_HAN + 1)
            counted["fu"] = possible_fu(facts.han, facts.outcome is Outcome.TSUMO)
        counted["yakuman"] = range(MAX_YAKUMAN + 1)
        yield from (_row(name, partial(self._draw_counter, name, values)) for name, values in counted.items())

    def _game_rows(self) -> Iterator[Block]:
        facts, position = self.facts, self.facts.position(self.rules)
        rounds = {w: round_name(replace(position, wind=w)) for w in round_winds(self.rules, facts.length)}
        yield self._choice("wind", {None: say("calculator.no_round"), **rounds})
        if facts.wind is not None:
            yield self._choice("length", {n: say(f"new_game.length_{n}") for n in (EAST_ONLY, HANCHAN)})
            yield _row("scores", self._draw_scores)

    def _draw_scores(self, ui: Ui, rect: FRect) -> None:
        winds = self._winds()
        for (seat, wind), place in zip(winds.items(), layout.columns(rect, len(winds), 6), strict=True):
            name, line = layout.cut_left(place, WIND_WIDTH, 2)
            text = self._typed.get(seat, "")
            ink = ui.colours.loss if text.strip() and read_score(text) is None else ui.colours.muted
            ui.text(wind[0], name.center, SMALL, ink, "center", name.w)
            ui.entry(("score", seat), line, text, partial(self._type_score, seat), SCORE_LENGTH)

    def _choice(self, field: str, labels: dict[Any, str]) -> Block:
        current, choose = getattr(self.facts, field), partial(self._set, field)
        return cards.choice(_label(field), labels, current, choose, field, LABEL_SHARE)

    def _ticks(self, fact: str) -> Block:
        return _row(fact, partial(self._draw_ticks, fact, getattr(self.facts, fact)))

    def _draw_ticks(self, fact: str, ticked: Collection[int], ui: Ui, rect: FRect) -> None:
        winds = self._winds()
        for (seat, wind), place in zip(winds.items(), layout.columns(rect, len(winds), 6), strict=True):
            ui.box(place, ui.colours.raised)
            toggle = partial(self._toggle, fact, seat)
            layout.tick_box(ui, (fact, seat), place.inflate(-12, -4), wind, seat in ticked, toggle, LABEL)

    def _draw_counter(self, field: str, values: Sequence[int], ui: Ui, rect: FRect) -> None:
        place = layout.cut_left(rect, min(rect.w, COUNTER_WIDTH))[0]
        cards.counter(ui, place, field, values, getattr(self.facts, field), partial(self._set, field))

    def _draw_sticks(self, ui: Ui, rect: FRect) -> None:
        """What lies on the table, to hold against the real one."""
        position = self.facts.position(self.rules)
        piles = {"honba": (HONBA_STICK, position.honba), "sticks": (RIICHI_STICK, position.sticks)}
        ui.box(rect, ui.colours.felt_centre)
        halves = layout.columns(rect.inflate(-20, -20), 2)
        for (field, (value, count)), half in zip(piles.items(), halves, strict=True):
            plate, pile = layout.cut_bottom(half, 54, 6)
            _draw_pile(ui, pile, value, count, say(f"table.{field}", count=count))
            ui.box(plate, ui.colours.card)
            counter, name = layout.cut_right(plate.inflate(-12, -12), 156)
            ui.text(_label(field), (name.x + 8, name.centery), within=name.w - 8)
            self._draw_counter(field, range(MAX_COUNTERS + 1), ui, counter)


def _label(name: str) -> str:
    return say(f"calculator.{name}_label")


def _row(name: str, paint: Callable[[Ui, FRect], object]) -> Block:
    return cards.Labelled(_label(name), paint, LABEL_SHARE)


def _draw_pile(ui: Ui, rect: FRect, value: int, count: int, caption: str) -> None:
    """The sticks close up when there are many. A faint one stands for none."""
    drawn, words = min(max(count, 1), MOST_DRAWN), ui.line_height(HEADING)
    pitch = min(STICK_PITCH, (rect.h - words - STICK_PITCH) / max(drawn - 1, 1))
    top = rect.centery - ((drawn - 1) * pitch + words) / 2
    for index in range(drawn):
        ui.stick(value, (rect.centerx, top + index * pitch), STICK_LENGTH, opacity=1 if count else 0.3)
    below = top + (drawn - 1) * pitch + STICK_PITCH / 2
    ui.text(caption, (rect.centerx, below), HEADING, anchor="midtop", within=rect.w)
