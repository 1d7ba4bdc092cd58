"""Making a move: the tiles of the hand as controls, the call buttons, and the lamp's warnings."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from nagashi.engine.events import WIN_MOVES, Action, Move
from nagashi.engine.lamp import would_spoil
from nagashi.engine.tiles import Tile
from nagashi.engine.view import SeatView
from nagashi.text.catalogue import say
from nagashi.ui.kit import layout
from nagashi.ui.kit.blocks import places_of
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import LABEL, SMALL, ButtonStyle
from nagashi.ui.table import board, lamp_light
from nagashi.ui.table.geometry import Geometry
from nagashi.ui.table.live import LiveTable
from nagashi.ui.table.placement import Key, Placed, pond_key
from nagashi.ui.table.style import CAPTION

LIFT = 10
_OUTLINE_ROOM = 8
# One button stands for each group, in this order.
_BUTTONS = (
    (WIN_MOVES, pygame.K_w),
    ((Move.RIICHI,), pygame.K_r),
    ((Move.OPEN_KAN, Move.CLOSED_KAN, Move.ADDED_KAN), pygame.K_k),
    ((Move.PON,), pygame.K_p),
    ((Move.CHI,), pygame.K_c),
    ((Move.NORTH,), pygame.K_n),
    ((Move.NINE_TERMINALS,), pygame.K_a),
    ((Move.TENPAI,), pygame.K_t),
    ((Move.NOTEN,), pygame.K_n),
    ((Move.PASS,), None),
)


def offered_discard(view: SeatView) -> Key | None:
    """The one that may be claimed now."""
    if view.offer and view.offer.move is Move.DISCARD:
        return pond_key(view.offer.seat, len(view.players[view.offer.seat].pond) - 1)
    return None


def _outline(ui: Ui, button: FRect) -> None:
    ui.mark(button.inflate(8, 8), 15)


def _step_round(ui: Ui, key: Hashable, step: int) -> None:
    """Past either end of the hand, the focus comes in at the other."""
    tiles: list[Hashable] = [
        other for other in ui.controls if isinstance(other, tuple) and other[0] == "tile"
    ]
    ui.memory.focus = tiles[(tiles.index(key) + step) % len(tiles)]


class HandInput:
    def __init__(self, table: LiveTable, play: Callable[[Action], object]) -> None:
        self.table, self._play = table, play
        self.picking: Sequence[Action] = ()  # riichi discards, or ways to make one call
        self.pointed: Action | None = None  # what the pointer or the focus is on
        self.suggested: Action | None = None
        self.offered: Collection[Move] = tuple(Move)  # a lesson keeps back the buttons that it has not taught

    @property
    def view(self) -> SeatView:
        return self.table.now.view

    def escape(self) -> bool:
        """Leave a picker, or pass. Returns whether there was either to do."""
        passing = Action(self.view.seat, Move.PASS)
        if self.picking:
            self.picking = ()
        elif passing in self.view.choices:
            self.play(passing)
        else:
            return False
        return True

    def play(self, action: Action) -> None:
        self.clear()
        self._play(action)

    def clear(self) -> None:
        self.picking, self.pointed, self.suggested = (), None, None

    def suggest(self, action: Action) -> None:
        """Outline the move's tiles and button, and take the focus there."""
        self.suggested = action
        if action not in self.picking:
            self.picking = ()

    def has_focus(self, ui: Ui) -> bool:
        """Whether the focus is on a move, or is about to fall on one."""
        focus = ui.memory.focus
        on_a_tile = isinstance(focus, tuple) and focus[0] in ("tile", "way")
        return on_a_tile or isinstance(focus, Move) or focus not in ui.controls

    def draw(self, ui: Ui, geometry: Geometry, active: bool, clear_of: Sequence[FRect] = ()) -> None:
        """Draw the table with the hand's controls on it, which work only while `active`.

        The buttons rise to stay `clear_of` whatever will stand over the hand.
        """
        choices = [choice for choice in self.view.choices if active and choice.move in self.offered]
        self.pointed = None
        hand = self.table.own_hand(geometry)
        restyled, pointed_tile = self._declare_tiles(ui, hand, choices)
        on_offer = offered_discard(self.view) if choices else None
        kind = pointed_tile.tile.kind if pointed_tile else self._kind_under(ui, geometry)
        for resting in self.table.tiles(geometry):
            placed = restyled.get(resting.key, resting)
            if placed.key == on_offer:
                restyled[placed.key] = placed._replace(mark=ui.colours.gold_fill)
            elif placed.tile.kind == kind and placed.face and not placed.ghost_toward:  # a visible copy
                restyled[placed.key] = placed._replace(mark=placed.mark or ui.colours.focus)
        self.table.draw(ui, geometry, restyled)
        if self.table.follows_lamp:
            self._underline_keepers(ui, hand)
        button = self._draw_buttons(ui, geometry.call_bar, choices, clear_of)
        if self.table.follows_lamp and self.pointed:
            if button:
                self._warn(ui, self.pointed, Vector2(button.centerx, geometry.call_bar.bottom + 16))
            elif pointed_tile:  # clear of the lifted tile's numeral too
                top = min([pointed_tile.rect.top - LIFT, *(rect.top for rect in clear_of)])
                self._warn(ui, self.pointed, Vector2(pointed_tile.rect.centerx, top - 17))

    def _declare_tiles(
        self, ui: Ui, hand: list[Placed], choices: Sequence[Action]
    ) -> tuple[dict[Key, Placed], Placed | None]:
        riichi = bool(self.picking) and self.picking[0].move is Move.RIICHI
        wanted = (
            self.picking if riichi else [] if self.picking else [c for c in choices if c.move is Move.DISCARD]
        )
        by_tile = {action.tiles[0]: action for action in wanted if action in choices}
        restyled, pointed = {}, None
        suggested = self.suggested.tiles if self.suggested and choices else ()
        outlined = [hand[index] for index in places_of(suggested, [placed.tile for placed in hand])]
        for placed in hand:
            action = by_tile.get(placed.tile)
            if action is None or (self.view.me.in_riichi and placed is not hand[-1]):
                restyled[placed.key] = placed._replace(shade=0.67 * bool(by_tile))
                continue
            key = ("tile", placed.order)
            lifted = placed._replace(centre=placed.centre - (0, LIFT))
            # The pointer must not lose a tile as it rises. The focus ring takes the place of its outline.
            ring = lifted.rect if placed in outlined else lifted.rect.inflate(-3, -3)
            rect = ring if ui.by_keyboard else placed.rect.union(lifted.rect)
            if ui.area(key, rect, partial(self.play, action), radius=8, nudge=partial(_step_round, ui, key)):
                self.pointed, pointed, restyled[placed.key] = action, placed, lifted
            if not outlined or placed in outlined or self.suggested not in by_tile.values():
                ui.prefer(key, claim=(self.view.clock, riichi, self.suggested))
        for placed in outlined:
            restyled[placed.key] = restyled.get(placed.key, placed)._replace(mark=ui.colours.gold_fill)
        return restyled, pointed

    def _kind_under(self, ui: Ui, geometry: Geometry) -> int | None:
        if ui.by_keyboard or not ui.live:
            return None
        under = (p.tile for p in self.table.tiles(geometry) if p.face and p.rect.collidepoint(ui.pointer))
        return next((tile.kind for tile in under), None)

    def _underline_keepers(self, ui: Ui, hand: list[Placed]) -> None:
        lamp = self.table.lamp
        for placed in hand[-1:] if self.view.me.in_riichi else hand:
            if lamp.alive and placed.tile in lamp.keepers:
                bar = FRect(placed.rect.x + 10, placed.rect.bottom + 14, placed.rect.w - 20, 6)
                strength = 0.5 + 1.7 * lamp.progress
                ui.veil(bar.inflate(2, 2), ui.colours.gold, strength, 4)  # an edge, for pale felt
                ui.veil(bar.inflate(-1, -1), ui.colours.gold_fill, strength, 3)

    def _draw_buttons(
        self, ui: Ui, bar: FRect, choices: Sequence[Action], clear_of: Sequence[FRect]
    ) -> FRect | None:
        """From the right. Returns the button that is pointed at."""
        if self.picking and choices:
            return self._draw_picker(ui, bar)
        groups = [
            (found, key) for moves, key in _BUTTONS if (found := [c for c in choices if c.move in moves])
        ]
        labels = [say(f"move.{actions[0].move}") for actions, _ in groups]
        widths = [max(136, ui.text_width(label, LABEL) * 1.45 + 44) for label in labels]
        row = layout.cut_right(
            bar.inflate(0, 8).move(0, -7), min(bar.w - 70, sum(widths) + 10 * (len(widths) - 1))
        )[0]
        beneath = [rect for rect in clear_of if rect.right > row.left and rect.left < row.right]
        row.bottom = min([row.bottom, *(rect.top - _OUTLINE_ROOM for rect in beneath)])
        pointed = None
        for (actions, hotkey), label, place in zip(groups, labels, layout.columns(row, widths), strict=True):
            move = actions[0].move
            single = len(actions) == 1 and move is not Move.RIICHI
            command: Command = partial(self.play, actions[0]) if single else partial(self._pick, actions)
            wins, declines = move in WIN_MOVES, move in (Move.PASS, Move.NOTEN)
            style: ButtonStyle = "primary" if wins else "plain" if declines else "call"
            if ui.button(move, place, label, command, style, hotkey, 26):
                self.pointed, pointed = None if move is Move.RIICHI else actions[0], place
            if self.suggested in actions:
                _outline(ui, place)
        if first := self._first_button([actions for actions, _ in groups]):
            ui.prefer(first, claim=(self.view.clock, self.suggested))
        if groups and self.view.offer:
            ui.tile(self.view.offer.tile, (row.x - 36, row.centery - 3), 46)
        return pointed

    def _first_button(self, groups: Sequence[Sequence[Action]]) -> Move | None:
        """The one that takes the focus: what is suggested, or else a win or the safe answer."""
        if self.suggested:
            return next((actions[0].move for actions in groups if self.suggested in actions), None)
        moves = [actions[0].move for actions in groups]
        return next((move for move in (Move.RON, Move.TSUMO, Move.TENPAI, Move.PASS) if move in moves), None)

    def _pick(self, actions: Sequence[Action]) -> None:
        self.picking = actions

    def _draw_picker(self, ui: Ui, bar: FRect) -> FRect | None:
        cancel, bar = layout.cut_right(bar, 130)
        ui.button("cancel", cancel, say("button.cancel"), self.escape, size=22)
        if self.picking[0].move is Move.RIICHI:
            prompt = say("table.pick_riichi")
            at = (bar.right - ui.text_width(prompt, LABEL) / 2 - 18, bar.centery)
            board.draw_bubble(ui, prompt, at, ui.colours.plate, ui.colours.text)
            return None
        offered, pointed = [self.view.offer.tile] if self.view.offer else list[Tile](), None
        for number, action in reversed(list(enumerate(self.picking))):
            tiles = sorted([*action.tiles, *offered])
            place, bar = layout.cut_right(bar, 35 * len(tiles) + 34, 8)
            place.inflate_ip(0, 8)
            if on_it := ui.area(("way", number), place, partial(self.play, action)):
                self.pointed, pointed = action, place
            ui.box(place, ui.colours.hovered if on_it else ui.colours.plate)
            ui.text(str(number + 1), (place.x + 14, place.centery), SMALL, ui.colours.muted, "center")
            if action == self.suggested:
                _outline(ui, place)
            for n, tile in enumerate(tiles):
                ui.tile(tile, (place.x + 26 + 35 * (n + 0.5), place.centery - 2), 34)
            ui.hotkey(pygame.K_1 + number, partial(self.play, action))
        first = self.picking.index(self.suggested) if self.suggested in self.picking else 0
        ui.prefer(("way", first), claim=(self.view.clock, self.picking[0].move, self.suggested))
        return pointed

    def _warn(self, ui: Ui, action: Action, at: Vector2) -> None:
        if not would_spoil(self.view, action):
            return
        colours = ui.colours
        text = say("lamp.warning" if action.move in (Move.DISCARD, Move.RIICHI) else "lamp.call_warning")
        if self.table.lamp.progress >= lamp_light.BRIGHT:
            board.draw_bubble(
                ui, text, at, colours.loss_tint, colours.text, colours.loss, CAPTION._replace(size=17)
            )
        else:
            board.draw_bubble(ui, text, at, colours.plate, colours.muted, style=CAPTION)
