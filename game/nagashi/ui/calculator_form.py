"""The calculator's questions, and the sticks on its table."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect
from pygame.math import clamp

from nagashi.engine import options
from nagashi.engine.ending import in_riichi
from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.files.moves import MAX_COUNTERS
from nagashi.text import say
from nagashi.text.names import wind_name
from nagashi.training.calculator import MAX_HAN, MAX_YAKUMAN, Facts, possible_fu
from nagashi.ui import cards, layout
from nagashi.ui.blocks import Block, Card, Choice, Drawn, column
from nagashi.ui.controls import Ui
from nagashi.ui.table.board import HONBA_STICK
from nagashi.ui.theme import HEADING, LABEL

LABEL_SHARE, COUNTER_WIDTH = 0.3, 190
LEAST_FELT, USUAL_FELT = 156, 260
STICK_LENGTH, STICK_PITCH, MOST_DRAWN = 210, 30, 8
ANY_ABORT = ABORTS[0]  # stands for them all in the top row


class CalculatorForm:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.facts = Facts().fitted(rules.seats)

    def use_rules(self, rules: Ruleset) -> None:
        self.rules, outcome = rules, self.facts.outcome
        lost = outcome in ABORTS and outcome not in self._aborts()
        self._set("outcome", Outcome.EXHAUSTIVE if lost else outcome)

    def clear(self) -> None:
        self.facts = Facts(dealer=self.facts.dealer).fitted(self.rules.seats)

    def draw(self, ui: Ui, rect: FRect) -> None:
        rows = [*self._ending_rows(), *self._seat_rows()]
        # The rows spread out when they are few, and the felt takes what is left.
        gap = clamp((rect.h - USUAL_FELT) / len(rows) - cards.ROW_HEIGHT, 8, 24)
        questions = Card(rows, padding=(22, max(gap, 16)), gap=gap)
        spare = rect.h - questions.height(ui, rect.w) - 10
        column(ui, "facts", rect, [questions, Drawn(max(spare, LEAST_FELT), self._draw_sticks)], 10)
        ui.prefer(("kind", self._kind()))

    def _set(self, field: str, value: object) -> None:
        self.facts = replace(self.facts, **{field: value}).fitted(self.rules.seats)

    def _toggle(self, fact: str, seat: int) -> None:
        self.facts = self.facts.toggled(fact, seat)

    def _aborts(self) -> list[Outcome]:
        return [kind for kind in ABORTS if options.applies(self.rules, f"abort.{kind}")]

    def _kind(self) -> Outcome:
        return ANY_ABORT if self.facts.outcome in ABORTS else self.facts.outcome

    def _winds(self) -> dict[int, str]:
        seats = self.rules.seats
        return {seat: wind_name((seat - self.facts.dealer) % seats) for seat in range(seats)}

    def _ending_rows(self) -> Iterator[Block]:
        outcome, choose = self.facts.outcome, partial(self._set, "outcome")
        kinds = (Outcome.EXHAUSTIVE, ANY_ABORT, Outcome.TSUMO, Outcome.RON)
        labels = {kind: say(f"calculator.kind.{kind}") for kind in kinds}
        yield Choice(_label("kind"), labels, self._kind(), choose, "kind", LABEL_SHARE)
        if outcome in ABORTS:
            labels = {kind: say(f"calculator.abort.{kind}") for kind in self._aborts()}
            chips = partial(layout.chips, key="abort_kind", labels=labels, chosen=[outcome], choose=choose)
            yield _row("abort_kind", chips)

    def _seat_rows(self) -> Iterator[Block]:
        facts, winds = self.facts, self._winds()
        yield self._choice("dealer", {seat: say("calculator.seat", number=seat + 1) for seat in winds})
        if facts.outcome is Outcome.EXHAUSTIVE:
            yield from map(self._ticks, ("tenpai", "clean", "opened", "riichi"))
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

    def _choice(self, field: str, labels: dict[Any, str]) -> Block:
        current, choose = getattr(self.facts, field), partial(self._set, field)
        return Choice(_label(field), labels, current, choose, field, LABEL_SHARE)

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
        facts = self.facts
        riichi = len(in_riichi(facts.outcome, facts.riichi, self.rules.seats))
        piles = {"honba": (HONBA_STICK, facts.honba), "sticks": (RIICHI_STICK, facts.sticks + riichi)}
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
