"""What if: flip facts of a finished hand, and watch it settle again."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from nagashi.engine.hand import PlayedHand, Settled
from nagashi.errors import InputError
from nagashi.text.catalogue import say, translated
from nagashi.text.comparison import divergence_sentence
from nagashi.text.present import change_sentence, why_not
from nagashi.text.side_effects import side_effect_words
from nagashi.training.present.talk import Part
from nagashi.training.scenarios.builder.flips import (
    AddCounters,
    ChangeDiscard,
    LastHand,
    WinFalsely,
    WinLastTile,
)
from nagashi.training.scenarios.what_if import Change, Diverged, Variation, changing, standing_side_effects
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import Block, Card, Line, Stack, Text, Tiles, column
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.layout import Button
from nagashi.ui.kit.theme import FIGURE, SMALL, Style
from nagashi.ui.kit.timeline import Timeline
from nagashi.ui.present import look
from nagashi.ui.present.changes import result_blocks
from nagashi.ui.present.keeping import KeepSlide, slide_of
from nagashi.ui.present.lettering import Type, fit
from nagashi.ui.rulesets.picker import RulesetPicker
from nagashi.ui.settle.compare_scene import CompareScene
from nagashi.ui.settle.settlement_scene import SettlementScene
from nagashi.ui.shell.app import App, Scene
from nagashi.ui.shell.notices import notice
from nagashi.ui.table import outcome
from nagashi.ui.table.ended import EndedTable
from nagashi.ui.table.paint import paint
from nagashi.ui.table.placement import Placed, Zone
from nagashi.ui.table.style import NORMAL, ROOM
from nagashi.work import Work

AT_A_DESK = Type(FIGURE, Style(18), Style(20, bold=True), Style(16), 8)
ON_THE_TABLE, BY_SEAT = (
    ("called", "five"),
    ("tenpai", "clean", "last_tile", "own_call", "riichi", "dead", "false_win"),
)
MORE, MORE_WITH_PENALTIES = ("last_tile", "own_call", "riichi", "last_hand"), ("dead", "false_win")
FLIP_HEIGHT, FLIP_PITCH = 38, 40


def open_what_if(app: App, script: PlayedHand, viewer: int) -> None:
    if not script.at_end.result:
        raise InputError("what_if_unfinished")
    app.push(WhatIfScene(app, script, viewer))


class WhatIfScene(Scene):
    """Flips facts of a hand. `present` shows a hand in the presenter, and `keep` takes the flips."""

    keys = "what_if"

    def __init__(
        self,
        app: App,
        script: PlayedHand,
        viewer: int,
        present: Callable[..., object] | None = None,
        keep: Callable[[Sequence[Change]], object] | None = None,
        changes: Sequence[Change] = (),
    ) -> None:
        super().__init__(app)
        self.present, self.keep = present, keep
        self.versions = [Variation(script)]
        self.wind = self.hand.wind(viewer)  # of the viewer, whose seat number a flip may change
        self.choosing: str | None = None  # the flip that waits for its discard or seat
        self.problem: tuple[Change, str] | None = None
        self._given, self._waiting = list(changes), list(changes)
        self.job.start(self._apply_waiting())
        self.drawn: list[Placed] = []  # the tiles as they were last drawn
        self._show(animate=False)

    @property
    def hand(self) -> Variation:
        return self.versions[-1]

    @property
    def viewer(self) -> int:
        return self.hand.script.seat(self.wind)

    @property
    def earlier(self) -> Variation | None:
        """The hand that the latest flip is marked against."""
        return self.versions[-2] if self.hand.change and self.versions[-2].seated_like(self.hand) else None

    @property
    def changes(self) -> list[Change]:
        return [version.change for version in self.versions if version.change]

    @property
    def animating(self) -> bool:
        return bool(self._waiting) or self.timeline.moving

    def update(self, dt: float) -> None:
        self.timeline.update(dt)

    @property
    def unsaved(self) -> str:
        return say("unsaved.flips") if self.keep and [*self.changes, *self._waiting] != self._given else ""

    def store_unsaved(self) -> None:
        if self.keep and self.unsaved:
            self.keep([*self.changes, *self._waiting])

    def back(self) -> None:
        if self.choosing:
            self.choosing = None
            return
        self.app.pop()
        if self.keep:
            self.keep([*self.changes, *self._waiting])

    def flip(self, change: Change) -> None:
        self.choosing = self.problem = None
        self._waiting.append(change)
        if not self.job.busy:
            self.job.start(self._apply_waiting())

    def take_back(self) -> None:
        if not self._waiting:
            del self.versions[max(1, len(self.versions) - 1) :]
        self.job.cancel()
        self._waiting, self.choosing, self.problem = [], None, None
        self._show(animate=False)

    def draw(self, ui: Ui) -> None:
        area, (body, footer) = layout.table_and_panel(ui)
        frame = outcome.outcome_frame(self.table, area, ui.colours, self.timeline.progress, self._before)
        paint(ui, frame)
        self.drawn = frame.tiles
        head, body = layout.cut_top(body, ui.line_height(FIGURE), 6)
        taken = ui.text(say("what_if.title"), head.midleft, FIGURE)
        rules = translated(self.hand.script.rules.name)
        ui.text(rules, head.midright, SMALL, ui.colours.muted, "midright", head.w - taken.w - 16)
        if self.choosing:
            self._draw_choice(ui, body, footer)
        else:
            flips, body = layout.cut_bottom(body, 5 * FLIP_PITCH + 10, 10)
            self._draw_words(ui, body, self._blocks)
            self._draw_flips(ui, flips)
            self._draw_footer(ui, footer)
        if self.present:
            look.offer_blanking(self.app, ui)
        ui.on_empty_click = self.timeline.finish_motion

    def _draw_words(self, ui: Ui, rect: FRect, blocks: Callable[[Ui, Type], list[Block]]) -> None:
        if self.present:
            fit(ui, rect, partial(blocks, ui))
        else:
            column(ui, "result", rect, blocks(ui, AT_A_DESK), AT_A_DESK.gap)

    def _apply_waiting(self) -> Work[None]:
        while self._waiting:
            change = self._waiting[0]
            try:
                self.versions.append((yield from changing(self.hand, change)))
            except InputError as error:
                self.problem = change, why_not(error)
            except Diverged as error:
                self.problem = change, divergence_sentence(error.divergence, self.table.names)
            else:
                self._show(animate=True)
            del self._waiting[0]
            self.app.wake()

    def _show(self, animate: bool) -> None:
        hand = self.hand
        self._before = self.earlier.script.at_end if self.earlier else None
        self._side_effects = standing_side_effects(self.versions)
        self.table = EndedTable(
            hand.settlement, hand.script.at_end, self.viewer, ROOM if self.present else NORMAL
        )
        self.table.shown = self.table.seats
        self.timeline: Timeline = Timeline.once(outcome.SECONDS * self.app.motion * animate)

    def _blocks(self, ui: Ui, size: Type) -> list[Block]:
        colours, names = ui.colours, self.table.names
        if self.problem:
            change, why = self.problem
            words = [Text(say("what_if.impossible"), size.heading, colours.loss)]
            words += [Text(change_sentence(change, names), size.strong), Text(why, size.body)]
            return [Card(words, colours.loss, colours.loss_tint)]
        *earlier, latest = [change_sentence(each, names) for each in (*self.changes, *self._waiting)] or [""]
        blocks: list[Block] = [Line(sentence, size.small, colours.muted) for sentence in earlier]
        blocks.append(Text(latest, size.strong) if latest else Text(say("what_if.lead"), size.body))
        before = self.earlier.settlement if self.earlier else None
        result = result_blocks(ui, size, self.hand.settlement, before, bool(self.present), names.viewer)
        unasked = "" if self._waiting else side_effect_words(self._side_effects, names)
        return [Stack(blocks, 0), *notice(ui, "side_effect.heading", unasked, size.small), *result]

    def _draw_flips(self, ui: Ui, rect: FRect) -> None:
        hand, rules = self.hand, self.hand.script.rules
        dealer = hand.tenpai_flip(hand.script.deal.position.dealer)
        commands: dict[str, Command] = {
            "dealer": partial(self.flip, dealer),
            **{name: partial(self._choose, name) for name in ("tenpai", *ON_THE_TABLE)},
            "honba": partial(self.flip, AddCounters(honba=1)),
            "stick": partial(self.flip, AddCounters(sticks=1)),
            "clean": partial(self._choose, "clean"),
            "rules": lambda: self.app.push(RulesetPicker(self.app, rules, self.flip, rules.seats)),
            "more_facts": partial(self._choose, "more_facts"),
        }
        if not self.keep:
            commands["keep"] = self._keep_as_slide
        ui.box(rect, ui.colours.card)
        rect, words = rect.inflate(-12, -12), Style(18 / ui.text_scale, bold=True)
        for number, (name, command) in enumerate(commands.items()):
            label = f"dealer_{'tenpai' if dealer.tenpai else 'noten'}" if name == "dealer" else name
            place, digit = _cell(rect, number), (number + 1) % 10
            hotkey = pygame.K_0 + digit
            ui.hotkey(hotkey, command)
            if ui.area(name, place, command):
                ui.box(place, ui.colours.raised)
            ui.text(str(digit), (place.x + 16, place.centery), SMALL, ui.colours.muted, "center")
            ui.text(say(f"what_if.flip.{label}"), (place.x + 32, place.centery), words, within=place.w - 38)
        ui.prefer("dealer", claim="flips")

    def _draw_choice(self, ui: Ui, body: FRect, footer: FRect) -> None:
        self._draw_words(ui, body, self._choices)
        if self.choosing in BY_SEAT:
            ui.prefer(("seat", self.hand.script.deal.position.dealer), claim=self.choosing)
        elif self.choosing in ON_THE_TABLE:
            self._offer_discards(ui)
        else:
            ui.prefer(MORE[0], claim=self.choosing)
        ui.button("cancel", footer, say("button.cancel"), self.back)
        if self.present:
            ui.hotkey(pygame.K_PAGEUP, self.back)

    def _choices(self, ui: Ui, size: Type) -> list[Block]:
        prompt = Card([Text(say(f"what_if.choose.{self.choosing}"), size.strong)], ui.colours.gold)
        if self.choosing == "more_facts":
            names = MORE + MORE_WITH_PENALTIES * self.hand.script.rules.penalty.possible
            return [prompt, *(self._fact_card(ui, size, name, number) for number, name in enumerate(names))]
        if self.choosing in ON_THE_TABLE:
            return (
                [prompt]
                if self.present
                else [prompt, *result_blocks(ui, size, self.hand.settlement, None, viewer=self.viewer)]
            )
        position = self.hand.script.deal.position
        seats = enumerate(position.from_east)
        return [prompt, *(self._seat_card(ui, size, seat, pygame.K_1 + number) for number, seat in seats)]

    def _fact_card(self, ui: Ui, size: Type, name: str, number: int) -> Card:
        command = partial(self._choose, name) if name in BY_SEAT else partial(self.flip, LastHand())
        ui.hotkey(pygame.K_1 + number, command)
        label = f"{number + 1}   {say(f'what_if.flip.{name}')}"
        return Card([Text(label, size.strong, linked=False)], key=name, command=command, padding=(14, 12))

    def _seat_card(self, ui: Ui, size: Type, seat: int, hotkey: int) -> Card:
        """Worded as an order, because the tiles below it are still as they were."""
        hand, player = self.hand, self.hand.script.at_end.players[seat]
        change: Change
        if self.choosing == "tenpai":
            change = tenpai = hand.tenpai_flip(seat)
            aim, tiles = "tenpai" if tenpai.tenpai else "noten", list(player.hand)
        elif self.choosing == "own_call":
            change = called = hand.called_flip(seat)
            aim, tiles = "open" if called.called else "concealed", list(player.hand)
        elif self.choosing == "riichi":
            change = riichi = hand.riichi_flip(seat)
            aim, tiles = "riichi" if riichi.riichi else "no_riichi", list(player.hand)
        elif self.choosing in ("last_tile", "false_win"):
            change = (WinLastTile if self.choosing == "last_tile" else WinFalsely)(hand.wind(seat))
            aim, tiles = self.choosing, list(player.hand)
        elif self.choosing == "dead":
            change = dead = hand.dead_flip(seat)
            aim, tiles = "dead" if dead.dead else "alive", list(player.hand)
        else:
            change = clean = hand.clean_flip(seat)
            aim, tiles = "clean" if clean.clean else "spoilt", [discard.tile for discard in player.pond]
        names = self.table.names
        order = say(f"seat_flip.{aim}", you=seat == names.own, who=names.title(seat))
        command = partial(self.flip, change)
        ui.hotkey(hotkey, command)
        blocks: list[Block] = [Text(order, size.strong), Tiles(tiles, 30)]
        return Card(blocks, key=("seat", seat), command=command, padding=(14, 14))

    def _offer_discards(self, ui: Ui) -> None:
        hand = self.hand
        ponds = [placed for placed in self.drawn if placed.zone is Zone.POND]
        for placed in ponds:
            seat, index = placed.seat, placed.order
            change = (
                hand.call_flip(seat, index)
                if self.choosing == "called"
                else ChangeDiscard(hand.wind(seat), index + 1)
            )
            if ui.area(("discard", seat, index), placed.rect, partial(self.flip, change), radius=6):
                ui.mark(placed.rect.inflate(9, 9), 10, ui.colours.focus)
        if ponds:
            first = min(ponds, key=lambda placed: (placed.seat != self.viewer, placed.order))
            ui.prefer(("discard", first.seat, first.order), claim=self.choosing)

    def _draw_footer(self, ui: Ui, rect: FRect) -> None:
        undoable = self.hand.change or self._waiting
        undo = self._dismiss if self.problem else self.take_back if undoable else None
        buttons = [
            Button("close", say("button.done" if self.keep else "button.close"), self.back),
            Button("undo", say("what_if.undo"), undo),
            Button("compare", say("what_if.compare"), self._compare, hotkey=pygame.K_c),
            Button("watch", say("what_if.watch"), self._watch, "primary", pygame.K_w),
        ]
        layout.button_row(ui, rect, buttons)
        ui.hotkey(pygame.K_z, undo, ctrl=True)
        if self.present:
            ui.hotkey(pygame.K_PAGEDOWN, self._watch)
            ui.hotkey(pygame.K_PAGEUP, undo or self.back)

    def _choose(self, name: str) -> None:
        self.choosing, self.problem = name, None
        self.timeline.finish_motion()

    def _keep_as_slide(self) -> None:
        self.app.push(KeepSlide(self.app, slide_of(self.versions, self.wind)))

    def _dismiss(self) -> None:
        self.problem = None

    def _watch(self) -> None:
        hand = self.hand
        if self.present:
            self.present(hand.script, show=frozenset({Part.SETTLEMENT}))
        else:
            settled = Settled(hand.settlement, hand.script.at_end)
            self.app.push(SettlementScene(self.app, settled, self.viewer, hand.script, explained=True))

    def _compare(self) -> None:
        scene = CompareScene(self.app, self.hand.script, self.viewer)
        if self.present:
            self.present(self.hand.script, show=frozenset(), compare=tuple(scene.rulesets))
        else:
            self.app.push(scene)


def _cell(rect: FRect, number: int) -> FRect:
    row, side = divmod(number, 2)
    return layout.columns(FRect(rect.x, rect.y + row * FLIP_PITCH, rect.w, FLIP_HEIGHT), 2, 6)[side]
