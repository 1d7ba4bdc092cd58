"""What can be wished of one seat."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from nagashi.engine.legal import may_chi
from nagashi.engine.tiles import COPIES, MeldKind
from nagashi.text.catalogue import say
from nagashi.text.names import listed, wind_name
from nagashi.training.scenarios.builder.conflicts import MAX_PLACE
from nagashi.training.scenarios.builder.wishes import CallWish, MeldWish, SeatWish, Wind, winds
from nagashi.ui.kit.blocks import Block, Text
from nagashi.ui.kit.buttons import chips
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.scenarios.builder import controls
from nagashi.ui.scenarios.builder.controls import choice, counter_row
from nagashi.ui.scenarios.builder.draft import Field, WishDraft

TILE_FIELDS = ("hand", "pond", "melds", "draws")
HANDS: dict[str, dict[str, Any]] = {
    "any": {"tenpai": None, "riichi": False, "riichi_at": None, "declares_noten": False},
    "noten": {"tenpai": False, "riichi": False, "riichi_at": None, "declares_noten": False},
    "tenpai": {"tenpai": True, "riichi": False, "riichi_at": None},
    "riichi": {"tenpai": None, "riichi": True, "declares_noten": False},
}
PONDS = ("any", "clean", "one_simple", "one_call", "spoilt")
CALL_KINDS = (MeldKind.CHI, MeldKind.PON, MeldKind.OPEN_KAN)
USUAL_PLACE = 9
PLACES = [-1, *range(1, MAX_PLACE + 1)]  # -1 is the last discard


class SeatForm:
    def __init__(self, draft: WishDraft, wind: Wind) -> None:
        self.draft, self.wind = draft, wind
        self.field = next((name for name in TILE_FIELDS if draft.places(Field(name, wind))), "hand")

    @property
    def seat(self) -> SeatWish:
        return self.draft.wishes.of(self.wind)

    @property
    def stated(self) -> bool:
        return self.seat != SeatWish()

    def blocks(self, ui: Ui) -> Iterator[Block]:
        hands = {name: say(f"builder.hand.{name}") for name in HANDS}
        yield choice("hand", hands, self._hand(), self._set_hand)
        if self.draft.rules.penalty.possible or self.seat.dead or self.seat.noten_riichi:
            fouls = {"noten_riichi": say("foul.noten_riichi"), "dead": say("foul.dead_hand")}
            yield controls.ticks(
                "foul", fouls, [name for name in fouls if getattr(self.seat, name)], self._toggle_foul
            )
        yield choice(
            "pond", {name: say(f"builder.pond.{name}") for name in PONDS}, self._pond(), self._choose_pond
        )
        if self.seat.only_simple:
            place = self.seat.only_simple
            yield counter_row(
                "simple_at", PLACES, place, lambda at: self._change(only_simple=at), _place_name
            )
        yield from self._called_rows()
        yield self._own_call_row()
        yield from self._tile_rows()
        yield from self._further(ui)

    def _change(self, **changes: Any) -> None:
        self.draft.change_seat(self.wind, **changes)

    def _hand(self) -> str:
        seat = self.seat
        if seat.riichi or seat.riichi_at:
            return "riichi"
        return {None: "any", True: "tenpai", False: "noten"}[seat.tenpai]

    def _set_hand(self, name: str) -> None:
        with self.draft.adjusting():
            self._change(**HANDS[name])

    def _toggle_foul(self, name: str) -> None:
        with self.draft.adjusting():
            if name == "dead":
                self._change(dead=not self.seat.dead, declares_noten=False)
            else:
                self._change(**HANDS["riichi"] | {"tenpai": None if self.seat.noten_riichi else False})

    def _choose_pond(self, name: str) -> None:
        # "One call" is itself a wish for a call.
        with self.draft.adjusting("pond", *["called"] * (name == "one_call" and len(self.seat.called) < 2)):
            self._set_pond(name)

    def _choose_called(self, kind: MeldKind | str) -> None:
        with self.draft.adjusting("called"):
            self._set_called(kind)

    def _pond(self) -> str:
        seat = self.seat
        if seat.only_simple or seat.only_called:
            return "one_simple" if seat.only_simple else "one_call"
        return {None: "any", True: "clean", False: "spoilt"}[seat.clean]

    def _set_pond(self, name: str) -> None:
        """The newest wish wins over a call that contradicts it."""
        if name == self._pond():
            return
        call = self._call()
        keeps_call = name == "one_call" or (name in ("any", "spoilt") and not self.seat.only_called)
        self._change(
            clean={"clean": True, "spoilt": False}.get(name),
            only_simple=USUAL_PLACE if name == "one_simple" else None,
            only_called=(call.at or USUAL_PLACE) if name == "one_call" else None,
            called=self.seat.called[: 1 if name == "one_call" else None] if keeps_call else (),
        )

    def _call(self) -> CallWish:
        call = next(iter(self.seat.called), CallWish())
        return replace(call, at=self.seat.only_called or call.at)

    def _set_call(self, **changes: Any) -> None:
        call, seat = replace(self._call(), **changes), self.seat
        self._change(called=(call, *seat.called[1:]), only_called=seat.only_called and call.at)

    def _set_called(self, kind: MeldKind | str) -> None:
        if kind == "none":
            self._change(
                called=(), only_called=None, clean=True if self.seat.only_called else self.seat.clean
            )
            return
        if self._pond() in ("clean", "one_simple"):
            self._set_pond("one_call")
        self._set_call(kind=None if kind == "any" else kind)

    def _called_rows(self) -> Iterator[Block]:
        call, is_called = self._call(), bool(self.seat.called or self.seat.only_called)
        yield choice(
            "called", self._kinds(), (call.kind or "any") if is_called else "none", self._choose_called
        )
        if not is_called:
            return
        places: list[int | None] = [*([] if self.seat.only_called else [None]), *PLACES]
        yield counter_row("called_at", places, call.at, lambda at: self._set_call(at=at), _place_name)
        callers: dict[Wind | None, str] = {None: say("builder.anyone")}
        callers |= {wind: wind_name(wind.value) for wind in winds(self.draft.rules) if wind != self.wind}
        yield choice("called_by", callers, call.by, lambda by: self._set_call(by=by))

    def _kinds(self) -> dict[MeldKind | str, str]:
        calls = [
            kind for kind in CALL_KINDS if kind is not MeldKind.CHI or may_chi(1, 0, self.draft.rules.seats)
        ]
        return {kind: say(f"builder.call.{kind}") for kind in ("none", "any", *calls)}

    def _own_call_row(self) -> Block:
        """A meld whose tiles do not matter."""

        def choose(kind: MeldKind | str) -> None:
            wished = [] if kind == "none" else [MeldWish(None if kind == "any" else MeldKind(kind))]
            self._change(melds=(*(meld for meld in self.seat.melds if meld.tiles), *wished))

        current = next((meld.kind or "any" for meld in self.seat.melds if not meld.tiles), "none")
        return choice("own_call", self._kinds(), current, choose)

    def _tile_rows(self) -> Iterator[Block]:
        counts = {name: len(self.draft.places(Field(name, self.wind))) for name in TILE_FIELDS}
        labels = {name: say(f"builder.field.{name}", count=count) for name, count in counts.items()}
        yield controls.divider()
        choose = partial(setattr, self, "field")
        tabs = partial(chips, key="field", labels=labels, chosen=[self.field], choose=choose)
        yield controls.labelled("tiles", tabs)
        clear = partial(self.draft.clear_seat, self.wind) if self.stated else None
        extras = [("clear_seat", clear), *self._kan_switch()]
        yield from controls.tile_editor(self.draft, Field(self.field, self.wind), extras)

    def _kan_switch(self) -> list[controls.Action]:
        melds = list(self.seat.melds)
        last = next((n for n in reversed(range(len(melds))) if len(melds[n].tiles) == COPIES), None)
        if self.field != "melds" or last is None:
            return []
        closed = melds[last].kind is MeldKind.CLOSED_KAN
        melds[last] = MeldWish(None if closed else MeldKind.CLOSED_KAN, melds[last].tiles)
        return [("open_kan" if closed else "close_kan", partial(self._change, melds=tuple(melds)))]

    def _further(self, ui: Ui) -> Iterator[Block]:
        """What a file or a saved position wishes beyond these rows, so that nothing binds unseen."""
        seat = self.seat
        loose = [meld for meld in seat.melds if not meld.tiles]
        detailed = len(loose) > 1 or any(
            meld.source is not None or meld.at or meld.turn for meld in seat.melds
        )
        further = {
            "discards": seat.discards is not None,
            "riichi_at": seat.riichi_at,
            "norths": seat.norths,
            "declares_noten": seat.declares_noten,
            "called": seat.called[1:],
            "melds": detailed,
        }
        if names := [say(f"builder.further.{name}") for name, wished in further.items() if wished]:
            yield Text(say("builder.further.note", wishes=listed(names)), SMALL, ui.colours.muted)


def _place_name(place: int | None) -> str:
    if place is None:
        return say("builder.place.any")
    return say("builder.place.from_end" if place < 0 else "builder.place.numbered", count=abs(place))
