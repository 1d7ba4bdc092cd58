"""The single question's form: a hand's facts, where the game stands, and the sticks on the table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.position import RIICHI_STICK
from nagashi.engine.ruleset import Ruleset
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames, length_names, round_name
from nagashi.training.referee.question import SingleHand, read_score, round_winds
from nagashi.training.scenarios.builder.conflicts import MAX_COUNTERS
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Card, Drawn, column
from nagashi.ui.kit.buttons import counter
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING, SMALL
from nagashi.ui.referee.facts_form import LABEL_SHARE, FactsForm, form_row, label_of
from nagashi.ui.shell.app import App
from nagashi.ui.table.board import HONBA_STICK

WIND_WIDTH, SCORE_LENGTH = 22, 9
LEAST_FELT = 156
STICK_LENGTH, STICK_PITCH, MOST_DRAWN = 210, 30, 8


class QuestionForm(FactsForm[SingleHand]):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(SingleHand(), rules, SeatNames(SingleHand().position(rules)))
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
        self.take(self.facts, None)

    def clear(self) -> None:
        """Where the game stands is kept, but not its scores."""
        self.facts = SingleHand(dealer=self.facts.dealer, wind=self.facts.wind, length=self.facts.length)
        self.side_effects, self._typed = [], {}

    def draw(self, app: App, ui: Ui, rect: FRect) -> None:
        hand = Card([*self.rows(app)], padding=(18, 14), gap=6)
        game = Card([*self._game_rows()], padding=(18, 14), gap=6)
        spare = rect.h - hand.height(ui, rect.w) - game.height(ui, rect.w) - 20
        column(ui, "facts", rect, [hand, game, Drawn(max(spare, LEAST_FELT), self._draw_sticks)], 10)
        ui.prefer(("kind", self.kind))

    def _fit(self, facts: SingleHand) -> SingleHand:
        fitted = facts.under(self.rules)
        self.names = SeatNames(fitted.position(self.rules))
        return fitted

    def _type_score(self, seat: int, text: str) -> None:
        self._typed[seat] = text
        self.set("scores", tuple(read_score(self._typed.get(each, "")) for each in range(self.rules.seats)))

    def _game_rows(self) -> Iterator[Block]:
        facts, position = self.facts, self.facts.position(self.rules)
        rounds = {w: round_name(replace(position, wind=w)) for w in round_winds(self.rules, facts.length)}
        seats = {seat: say("referee.seat", number=seat + 1) for seat in range(self.rules.seats)}
        yield self._choice("dealer", seats)
        yield self._choice("wind", {None: say("referee.no_round"), **rounds})
        if facts.wind is not None:
            yield self._choice("length", length_names())
            yield form_row("scores", self._draw_scores)

    def _draw_scores(self, ui: Ui, rect: FRect) -> None:
        for seat, place in enumerate(layout.columns(rect, self.rules.seats, 6)):
            name, line = layout.cut_left(place, WIND_WIDTH, 2)
            text = self._typed.get(seat, "")
            ink = ui.colours.loss if text.strip() and read_score(text) is None else ui.colours.muted
            ui.text(self.names.wind(seat)[0], name.center, SMALL, ink, "center", name.w)
            ui.entry(("score", seat), line, text, partial(self._type_score, seat), SCORE_LENGTH)

    def _choice(self, field: str, labels: dict[Any, str]) -> Block:
        current, choose = getattr(self.facts, field), partial(self.set, field)
        return cards.choice(label_of(field), labels, current, choose, field, LABEL_SHARE)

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
            stepper, name = layout.cut_right(plate.inflate(-12, -12), 156)
            ui.text(label_of(field), (name.x + 8, name.centery), within=name.w - 8)
            current, choose = getattr(self.facts, field), partial(self.set, field)
            counter(ui, stepper, field, range(MAX_COUNTERS + 1), current, choose)


def _draw_pile(ui: Ui, rect: FRect, value: int, count: int, caption: str) -> None:
    """The sticks close up when there are many. A faint one stands for none."""
    drawn, words = min(max(count, 1), MOST_DRAWN), ui.line_height(HEADING)
    pitch = min(STICK_PITCH, (rect.h - words - STICK_PITCH) / max(drawn - 1, 1))
    top = rect.centery - ((drawn - 1) * pitch + words) / 2
    for index in range(drawn):
        ui.stick(value, (rect.centerx, top + index * pitch), STICK_LENGTH, opacity=1 if count else 0.3)
    below = top + (drawn - 1) * pitch + STICK_PITCH / 2
    ui.text(caption, (rect.centerx, below), HEADING, anchor="midtop", within=rect.w)
