"""What can be wished of the whole table, and of how the hand ends."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine import aborts
from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.wall import live_tiles
from nagashi.text.catalogue import say
from nagashi.text.glossary import terms
from nagashi.text.names import length_names, round_name, wind_name
from nagashi.training.scenarios.builder.conflicts import MAX_COUNTERS, MAX_PLACE
from nagashi.training.scenarios.builder.wishes import (
    FIRST_GO_AROUND,
    ON_A_DRAW,
    RONS,
    Wind,
    Wishes,
    position_of,
    winds,
)
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Drawn, Row, Stack, Text
from nagashi.ui.kit.buttons import chips
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import HEADING
from nagashi.ui.scenarios.builder import controls
from nagashi.ui.scenarios.builder.controls import ROW, choice, counter_row
from nagashi.ui.scenarios.builder.draft import Field, WishDraft
from nagashi.ui.shell.term_entry import entry_blocks

SCORE_STEP = 1000
ENDINGS = (Outcome.EXHAUSTIVE, Outcome.RON, Outcome.TSUMO, *(o for o in Outcome if o in ABORTS))
USUAL_TURNS, USUAL_TILES = 3, 10
ENDINGS_PER_ROW = 4


def _wind_labels(draft: WishDraft) -> dict[Wind, str]:
    return {wind: wind_name(wind.value) for wind in winds(draft.rules)}


class TableForm:
    def __init__(self, draft: WishDraft) -> None:
        self.draft = draft

    @property
    def stated(self) -> bool:
        names = ("round", "dealer", "length", "scores", "honba", "sticks", "dora_indicators")
        return any(getattr(self.draft.wishes, name) != getattr(Wishes(), name) for name in names)

    def blocks(self, ui: Ui) -> Iterator[Block]:
        draft, wishes = self.draft, self.draft.wishes
        seats = _wind_labels(draft) | {Wind.EAST: say("builder.dealer", wind=wind_name(0))}
        yield choice("seat", seats, draft.seat, draft.look_from)
        hands = [
            (wind, dealer) for wind in list(Wind)[: wishes.length + 1] for dealer in range(draft.rules.seats)
        ]
        yield counter_row("round", hands, (wishes.round, wishes.dealer), self._set_round, self._round_name)
        yield choice("length", length_names(), wishes.length, self._set_length)
        honba = counter_row("honba", range(MAX_COUNTERS + 1), wishes.honba, lambda n: draft.change(honba=n))
        sticks = counter_row("sticks", range(MAX_COUNTERS + 1), wishes.sticks, self._set_sticks)
        yield Row([honba, sticks], gap=24)
        yield controls.caption(ui, "scores")
        for start in range(0, draft.rules.seats, 2):
            yield Drawn(ROW, partial(self._draw_scores, winds(draft.rules)[start : start + 2]))
        yield controls.caption(ui, "dora_indicators")
        yield from controls.tile_editor(draft, Field("dora_indicators"))

    def _set_round(self, hand: tuple[Wind, int]) -> None:
        self.draft.change(round=hand[0], dealer=hand[1])

    def _set_length(self, length: int) -> None:
        with self.draft.adjusting():
            self.draft.change(length=length, round=Wind(min(self.draft.wishes.round, length)))

    def _set_sticks(self, sticks: int) -> None:
        with self.draft.adjusting():
            self.draft.change(sticks=sticks)

    def _round_name(self, hand: tuple[Wind, int]) -> str:
        return round_name(position_of(replace(Wishes(), round=hand[0], dealer=hand[1]), self.draft.rules))

    def _draw_scores(self, seats: list[Wind], ui: Ui, rect: FRect) -> None:
        draft = self.draft
        for wind, place in zip(seats, layout.columns(rect, 2, 24), strict=False):
            field, score = Field("score", wind), draft.scores[wind]
            name, less, line, more = layout.columns(place, (66, 44, 116, 44), 5)
            ui.text(wind_name(wind.value), name.midleft, controls.LABEL, within=name.w)
            step = partial(draft.set_score, field)
            ui.button((field, "less"), less, "−", partial(step, score - SCORE_STEP), size=22)
            ui.entry(field, line, draft.text(field), partial(draft.type, field), 9)
            ui.button((field, "more"), more, "+", partial(step, score + SCORE_STEP), size=22)


class EndingForm:
    def __init__(self, draft: WishDraft) -> None:
        self.draft = draft

    @property
    def ending(self) -> Outcome:
        return self.draft.wishes.ending or Outcome.EXHAUSTIVE

    @property
    def stated(self) -> bool:
        wishes = self.draft.wishes
        return self.ending is not Outcome.EXHAUSTIVE or wishes.stops_early or wishes.discarder is not None

    def blocks(self, ui: Ui) -> Iterator[Block]:
        yield from self._stop_rows()
        yield controls.divider()
        yield controls.caption(ui, "ending")
        offered = [
            ending
            for ending in ENDINGS
            if ending not in ABORTS or ending is self.ending or not aborts.is_off(self.draft.rules, ending)
        ]
        if self.draft.rules.penalty.possible or self.ending is Outcome.CHOMBO:
            offered.append(Outcome.CHOMBO)
        for start in range(0, len(offered), ENDINGS_PER_ROW):
            labels = {ending: _ending_name(ending) for ending in offered[start : start + ENDINGS_PER_ROW]}
            row = partial(chips, key="ending", labels=labels, choose=self.draft.end_in)
            yield Drawn(ROW, partial(row, chosen=[self.ending]))
        yield from self._detail_rows()
        if self.ending in (*WINS, *RONS):
            yield controls.caption(ui, "winning_tile")
            yield from controls.tile_editor(self.draft, Field("winning_tile"))
        else:
            yield controls.divider()
            yield self._explanation(ui)

    def _explanation(self, ui: Ui) -> Block:
        name = "exhaustive_draw" if self.ending is Outcome.EXHAUSTIVE else self.ending
        term = next(term for term in terms() if term.id == name)
        entry = entry_blocks(ui, term, controls.LABEL, 40, say("builder.only_an_example"))
        return Stack([Text(term.say("name"), HEADING), *entry], 10)

    def _stop_rows(self) -> Iterator[Block]:
        draft, wishes = self.draft, self.draft.wishes
        stops = {name: say(f"builder.stop.{name}") for name in ("end", "turns", "tiles")}
        stop = "turns" if wishes.turns_left is not None else "end" if wishes.tiles_left is None else "tiles"
        yield choice("stop", stops, stop, self._set_stop)
        if wishes.turns_left is not None:
            turns = range(1, MAX_PLACE + 1)
            yield counter_row("turns_left", turns, wishes.turns_left, lambda n: draft.change(turns_left=n))
            yield choice("turns_of", _wind_labels(draft), wishes.turns_of, lambda w: draft.change(turns_of=w))
        elif wishes.tiles_left is not None:
            tiles = range(live_tiles(draft.rules.seats))
            yield counter_row("tiles_left", tiles, wishes.tiles_left, lambda n: draft.change(tiles_left=n))

    def _set_stop(self, stop: str) -> None:
        draft = self.draft
        turns = draft.wishes.turns_left or (USUAL_TURNS if self.ending is Outcome.EXHAUSTIVE else 1)
        draft.change(
            turns_left=turns if stop == "turns" else None,
            turns_of=draft.seat if stop == "turns" else Wind.EAST,
            tiles_left=(draft.wishes.tiles_left or USUAL_TILES) if stop == "tiles" else None,
        )

    def _detail_rows(self) -> Iterator[Block]:
        draft, wishes, ending = self.draft, self.draft.wishes, self.ending
        seats = _wind_labels(draft)
        if ending in (*RONS, *ON_A_DRAW):
            yield controls.ticks("declarers", seats, wishes.declarers, draft.toggle_declarer)
        if ending not in (*ON_A_DRAW, *FIRST_GO_AROUND):
            anyone: dict[Wind | None, str] = {None: say("builder.anyone")}
            anyone |= seats.items()
            yield choice("discarder", anyone, wishes.discarder, lambda wind: draft.change(discarder=wind))
        if ending not in (Outcome.EXHAUSTIVE, *FIRST_GO_AROUND):
            moments: list[int | None] = [None, *range(live_tiles(draft.rules.seats))]
            yield counter_row(
                "ends_at", moments, wishes.ends_at, lambda n: draft.change(ends_at=n), _moment_name
            )


def _ending_name(ending: Outcome) -> str:
    return say("foul.false_win" if ending is Outcome.CHOMBO else f"outcome.{ending}")


def _moment_name(tiles_left: int | None) -> str:
    return say("builder.any_time") if tiles_left is None else say("builder.ends_at", count=tiles_left)
