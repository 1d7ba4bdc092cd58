"""The questions about one hand, with a column for each seat. The sheet and the single question share it."""

from collections.abc import Callable, Collection, Hashable, Iterator
from functools import partial
from typing import Generic, TypeVar

from msgspec.structs import replace
from pygame import FRect

from nagashi.engine.events import ABORTS, WINS, Outcome
from nagashi.engine.hand_value import FU_MATTER_BELOW
from nagashi.engine.options import possible_aborts
from nagashi.engine.possible_values import ALL_FU, MAX_HAN, most_yakuman, possible_fu
from nagashi.engine.ruleset import Ruleset
from nagashi.engine.settlement.ending import liable_yaku
from nagashi.errors import InputError
from nagashi.text.catalogue import say
from nagashi.text.names import SeatNames
from nagashi.text.referee import side_effect_sentences
from nagashi.text.results import worth
from nagashi.training.any_hand.entered import EnteredHand, as_line
from nagashi.training.referee.facts import HandFacts, WinClaim
from nagashi.ui.kit import cards, layout
from nagashi.ui.kit.blocks import Block, Drawn, Text
from nagashi.ui.kit.buttons import chips, side_button
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.crests import CREST_FILLS, draw_named
from nagashi.ui.kit.theme import LABEL, SMALL
from nagashi.ui.referee.tiles_scene import WinTilesScene
from nagashi.ui.shell.app import App
from nagashi.ui.shell.notices import notice

F = TypeVar("F", bound=HandFacts)
LABEL_SHARE = 0.2
ANY_ABORT = ABORTS[0]  # stands for them all in the top row
OUTCOMES = (Outcome.RON, Outcome.TSUMO, Outcome.EXHAUSTIVE, ANY_ABORT, Outcome.CHOMBO)


class FactsForm(Generic[F]):
    def __init__(self, facts: F, rules: Ruleset, names: SeatNames) -> None:
        self.facts, self.rules, self.names = facts, rules, names
        self.side_effects: list[str] = []  # of the last change
        self.on_change: Callable[[F], object] = lambda facts: None
        self._fouls_open = False
        self._unclaimed: WinClaim | None = None  # of the winner who was just unticked
        self._unvalued: WinClaim | None = None  # of the one who was just ticked

    @property
    def kind(self) -> Outcome:
        return ANY_ABORT if self.facts.outcome in ABORTS else self.facts.outcome

    def take(self, facts: F, asked: str | None) -> None:
        before, self.facts = self.facts, self._fit(facts)
        self.side_effects = list(side_effect_sentences(before, self.facts, asked, self.names))
        self.on_change(self.facts)

    def _fit(self, facts: F) -> F:
        return facts.fitted(self.rules.seats)

    def set(self, field: str, value: object) -> None:
        self.take(replace(self.facts, **{field: value}), field)

    def toggle(self, fact: str, seat: int) -> None:
        """Where the rules have penalties, a riichi that is not tenpai is a noten riichi."""
        facts = self.facts
        exposed = fact == "tenpai" and seat in facts.riichi & facts.tenpai and self.rules.penalty.possible
        self.take(facts.toggled("noten_riichi" if exposed else fact, seat), fact)

    def choose_winner(self, seat: int) -> None:
        self._take_winners(self.facts.with_winner(seat), "claims")

    def choose_discarder(self, seat: int) -> None:
        self._take_winners(self.facts.with_discarder(seat), "discarder")

    def _take_winners(self, facts: F, asked: str) -> None:
        """A hand that was given to the wrong player passes to the right one, whichever is tapped first."""
        gone = next((claim for claim in self.facts.claims if claim.seat not in facts.winners), None)
        new = next((claim for claim in facts.claims if claim.seat not in self.facts.winners), None)
        if gone and not new and self._unvalued and self._unvalued in facts.claims:
            facts, self._unvalued = facts.with_claim(replace(gone, seat=self._unvalued.seat)), None
        elif new and not gone and self._unclaimed:
            facts, self._unclaimed = facts.with_claim(replace(self._unclaimed, seat=new.seat)), None
        elif gone or new:
            self._unclaimed, self._unvalued = (None, None) if gone and new else (gone, new)
        self.take(facts, asked)

    def change_claim(self, claim: WinClaim, field: str, value: object) -> None:
        if claim == self._unvalued:
            self._unvalued = None
        facts = self.facts.with_claim(replace(claim, **{field: value}))
        self.take(facts, None if field == "han" else "claims")

    def side_effect_notice(self, ui: Ui) -> list[Block]:
        return notice(ui, "referee.also_title", "\n".join(self.side_effects))

    def rows(self, app: App) -> Iterator[Block]:
        facts, choose = self.facts, partial(self.set, "outcome")
        labels = {kind: say(f"referee.kind.{kind}") for kind in OUTCOMES}
        yield cards.choice(label_of("kind"), labels, self.kind, choose, "kind", LABEL_SHARE)
        # Riichi is ticked before the ending is known, so its row must not move with the ending.
        if facts.outcome is Outcome.FOUR_RIICHI:
            yield self._seats("riichi", facts.paid_riichi(self.rules.seats), None)
        else:
            yield self._ticks("riichi")
        if facts.outcome in ABORTS:
            labels = {kind: say(f"referee.abort.{kind}") for kind in possible_aborts(self.rules)}
            kinds = partial(chips, key="abort_kind", labels=labels, chosen=[facts.outcome], choose=choose)
            yield form_row("abort_kind", kinds)
        if facts.outcome in WINS:
            yield self._seats("winner", facts.winners, self.choose_winner)
        if facts.outcome is Outcome.RON:
            yield self._seats("discarder", [facts.discarder], self.choose_discarder)
        if facts.outcome is Outcome.EXHAUSTIVE:
            yield from self._draw_rows()
        for claim in sorted(facts.claims, key=lambda claim: claim.seat) if facts.outcome in WINS else ():
            yield from self._claim_rows(app, claim)
        yield from self._foul_rows()

    def _draw_rows(self) -> Iterator[Block]:
        facts = self.facts
        yield from map(self._ticks, ("tenpai", "clean"))
        if facts.clean or facts.opened:
            yield self._ticks("opened")
        if len(facts.clean) > 1 and self.rules.nagashi.several == "first_to_finish":
            yield self._seats("last_discard", [facts.last_discard], partial(self.set, "last_discard"))

    def _foul_rows(self) -> Iterator[Block]:
        facts = self.facts
        if self._fouls_open or facts.outcome is Outcome.CHOMBO or any(getattr(facts, f) for f in facts.fouls):
            yield from map(self._ticks, facts.fouls)
        elif self.rules.penalty.possible:
            label = say(f"referee.add_foul.{'draw' if 'dead_hand' in facts.fouls else 'other'}")
            yield Drawn(32, lambda ui, rect: side_button(ui, "fouls", rect, label, self._show_fouls))

    def _show_fouls(self) -> None:
        self._fouls_open = True

    def _claim_rows(self, app: App, claim: WinClaim) -> Iterator[Block]:
        try:
            value = self.facts.value_of(claim, self.names.position, self.rules)
        except InputError:  # the result says why
            value = None
        yield Drawn(40, partial(self._draw_claim_head, app, claim, worth(value) if value else ""))
        if claim.tiles:
            fed = [yaku for yaku in liable_yaku(self.rules) if value and yaku in dict(value.yaku)]
        elif claim.yakuman:
            fed = list(liable_yaku(self.rules))
            counts = range(1, most_yakuman(self.rules) + 1)
            if len(counts) > 1:
                yield self._numbers(claim, "yakuman", counts, counts)
        else:
            fed = []
            yield self._numbers(claim, "han", range(1, MAX_HAN + 1), range(1, MAX_HAN + 1))
            allowed = possible_fu(claim.han, self.facts.outcome is Outcome.TSUMO)
            yield self._numbers(claim, "fu", ALL_FU, allowed if claim.han < FU_MATTER_BELOW else ())
            if least := self.facts.undercounted.get(claim.seat):
                warning = f"referee.undercounted.{self.facts.outcome}"
                yield Text(say(warning, fu=claim.fu, han=least), SMALL, app.ui.colours.loss)
        if fed:
            yield self._seats("liable", [claim.liable], partial(self._toggle_liable, claim), claim.seat)
        if fed and claim.liable is not None and not claim.tiles:
            labels = {yaku: say(f"yaku.{yaku}") for yaku in fed}
            choose = partial(self.change_claim, claim, "liable_for")
            key = ("liable_for", claim.seat)
            yield cards.choice(label_of("liable_for"), labels, claim.liable_for, choose, key, LABEL_SHARE)

    def _toggle_liable(self, claim: WinClaim, seat: int) -> None:
        self.change_claim(claim, "liable", None if claim.liable == seat else seat)

    def _draw_claim_head(self, app: App, claim: WinClaim, worth: str, ui: Ui, rect: FRect) -> None:
        name, rest = layout.cut_left(rect, rect.w * LABEL_SHARE)
        ways, figure = layout.cut_right(rest, rest.w * 0.6)
        draw_named(ui, self.names.identity(claim.seat), name, LABEL)
        ui.text(worth, figure.midleft, LABEL, ui.colours.gold, within=figure.w)
        labels = {way: say(f"referee.way.{way}") for way in ("counted", "yakuman", "tiles")}
        current = "tiles" if claim.tiles else "yakuman" if claim.yakuman else "counted"
        chips(ui, ways, ("way", claim.seat), labels, [current], partial(self._count_by, app, claim))

    def _count_by(self, app: App, claim: WinClaim, way: str) -> None:
        if way == "tiles":
            hand = self.facts.entered_hand(claim, self.names.position)
            who = self.names.title(claim.seat)
            app.push(WinTilesScene(app, who, hand, self.rules, partial(self._use_tiles, claim)))
        else:
            yakuman = max(claim.yakuman, 1) * (way == "yakuman")
            self.take(
                self.facts.with_claim(replace(claim, tiles="", circumstances=None, yakuman=yakuman)), "claims"
            )

    def _use_tiles(self, claim: WinClaim, hand: EnteredHand) -> None:
        facts = self.facts.with_claim(replace(claim, tiles=as_line(hand), circumstances=hand.facts))
        if hand.facts.in_riichi != (claim.seat in facts.riichi):
            facts = facts.toggled("riichi", claim.seat)
        self.facts, self.side_effects = self._fit(facts), []
        self.on_change(self.facts)

    def _numbers(
        self, claim: WinClaim, field: str, values: Collection[int], allowed: Collection[int]
    ) -> Block:
        def draw(ui: Ui, rect: FRect) -> None:
            for value, place in zip(values, layout.columns(rect, len(values), 3), strict=True):
                choose = partial(self.change_claim, claim, field, value) if value in allowed else None
                chosen = value == getattr(claim, field)
                ui.button(
                    (field, claim.seat, value), place, str(value), choose, "chosen" if chosen else "plain"
                )

        return form_row(field, draw)

    def _ticks(self, fact: str) -> Block:
        return self._seats(fact, getattr(self.facts, fact), partial(self.toggle, fact))

    def _seats(
        self,
        name: str,
        ticked: Collection[int | None],
        choose: Callable[[int], object] | None,
        owner: int | None = None,
    ) -> Block:
        """A row that belongs to one winner has no cell for that `owner`."""

        def draw(ui: Ui, rect: FRect) -> None:
            for seat, place in enumerate(layout.columns(rect, self.rules.seats, 6)):
                if seat != owner:
                    key = (name, seat) if owner is None else (name, owner, seat)
                    self._draw_seat(
                        ui, key, place, seat, seat in ticked, partial(choose, seat) if choose else None
                    )

        return form_row(name, draw)

    def _draw_seat(
        self, ui: Ui, key: Hashable, rect: FRect, seat: int, on: bool, command: Command | None
    ) -> None:
        colours, player = ui.colours, self.names.identity(seat)
        pointed, ink = ui.area(key, rect, command), colours.text
        if on:
            own_colour = CREST_FILLS[player.hue], colours.on_gold
            fill, ink = own_colour if self.names.seating else (colours.text, colours.panel)
            ui.box(rect, fill, colours.text, width=1.5)
            tick, rect = layout.cut_left(rect, 26, 0)
            ui.line([(tick.x + x, tick.centery + y) for x, y in ((11, 0), (15, 5), (23, -5))], ink, 2.6)
        else:
            ui.box(rect, colours.hovered if pointed else colours.raised)
        ui.text(player.name, rect.center, LABEL, ink, "center", rect.w - 12)


def label_of(name: str) -> str:
    return say(f"referee.{name}_label")


def form_row(name: str, paint: Callable[[Ui, FRect], object]) -> Block:
    return cards.labelled_row(label_of(name), paint, LABEL_SHARE)
