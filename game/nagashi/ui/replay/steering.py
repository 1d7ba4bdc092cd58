"""The buttons and keys that move the viewer through a game."""

from functools import partial

import pygame
from pygame import FRect

from nagashi.text import say
from nagashi.text.names import hand_name
from nagashi.text.replay import turn_number
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import FIGURE
from nagashi.ui.replay import track
from nagashi.ui.replay.symbols import TAG, Icon, draw_icon
from nagashi.ui.replay.viewer import Tab, Viewer
from nagashi.ui.table import board

TRANSPORT_HEIGHT = 60


def draw_head(ui: Ui, body: FRect, scene: Viewer) -> FRect:
    """Returns what is left below it."""
    replay, index = scene.replay, scene.replay.hand_index
    line = say(f"replay.line.{replay.line.origin}", number=replay.line_index)
    body = layout.kicker(ui, body, say("replay.kicker", line=line, rules=replay.line.rules.name))
    row, body = layout.cut_top(body, 42, 12)
    steps, row = layout.cut_right(row, 84, 6)
    place = say("replay.place", hand=hand_name(replay.hand.position), turn=turn_number(scene.table.state))
    ui.text(place, row.midleft, FIGURE, within=row.w)
    earlier, later = layout.columns(steps, 2, 0)
    go = partial(scene.seek, 0)
    _icon_button(ui, "earlier", earlier, Icon.EARLIER, partial(go, index - 1) if index else None)
    _icon_button(ui, "later", later, Icon.LATER, None if replay.in_last_hand else partial(go, index + 1))
    return body


def player_height(seats: int) -> float:
    return track.height_for(seats) + TRANSPORT_HEIGHT


def draw_player(ui: Ui, rect: FRect, scene: Viewer) -> None:
    """The timeline and the buttons that move along it, in one card."""
    replay = scene.replay
    ui.box(rect, ui.colours.card)
    transport, timeline = layout.cut_bottom(rect, TRANSPORT_HEIGHT, 0)
    track.Track(timeline, replay.hand).draw(
        ui, replay.moment_index, scene.viewer, scene.scrub, scene.view_from
    )
    ui.box(FRect(transport.topleft, (transport.w, 2)), ui.colours.panel, radius=0)
    result, icons = layout.cut_right(transport.inflate(-20, -18).move(0, 1), 104, 14)
    turns = replay.hand.turns(scene.viewer)
    buttons: list[tuple[str, Icon, Command, int]] = [
        ("turn_back", Icon.REWIND, partial(scene.leap, turns, -1), pygame.K_COMMA),
        ("previous", Icon.STEP_BACK, lambda: scene.scrub(replay.moment_index - 1), pygame.K_LEFT),
        ("play", Icon.PAUSE if scene.playing else Icon.PLAY, scene.toggle_play, pygame.K_SPACE),
        ("next", Icon.STEP_ON, scene.step, pygame.K_RIGHT),
        ("turn_on", Icon.WIND_ON, partial(scene.leap, turns, 1), pygame.K_PERIOD),
    ]
    places = layout.columns(icons, (1, 1, 1.3, 1, 1), 4)
    for (key, icon, command, hotkey), place in zip(buttons, places, strict=True):
        ui.hotkey(hotkey, command)
        _icon_button(ui, key, place, icon, command, filled=key == "play")
    ui.button("result", result, say("replay.result"), scene.settle, hotkey=pygame.K_r)


def _icon_button(
    ui: Ui, key: str, rect: FRect, icon: Icon, command: Command | None, filled: bool = False
) -> None:
    """It says what it does while it is pointed at."""
    colours, pointed = ui.colours, command is not None and ui.area(key, rect, command)
    if filled or pointed:
        ui.box(rect, colours.text if filled else colours.hovered)
    draw_icon(ui, icon, rect.center, colours.panel if filled else colours.text if command else colours.line)
    if pointed and not ui.by_keyboard:  # a resting focus would hide the legend for good
        at = (rect.centerx, rect.y - 24)
        board.draw_bubble(ui, say(f"replay.icon.{icon}"), at, colours.text, colours.panel, None, TAG)


def declare_keys(ui: Ui, scene: Viewer) -> None:
    replay, index = scene.replay, scene.replay.hand_index
    marks = [mark.moment for mark in replay.hand.marks]
    commands: dict[int, Command] = {
        pygame.K_HOME: partial(scene.scrub, 0),
        pygame.K_END: partial(scene.scrub, replay.last_moment),
        pygame.K_PAGEUP: partial(scene.seek, 0, index - 1),
        pygame.K_PAGEDOWN: partial(scene.seek, 0, index + 1),
        pygame.K_j: partial(scene.leap, marks, -1),
        pygame.K_k: partial(scene.leap, marks, 1),
        pygame.K_v: partial(scene.view_from, replay.hand.position.after(scene.viewer)),
        pygame.K_h: scene.toggle_hands,
        pygame.K_l: scene.toggle_lamps,
        **{pygame.K_1 + number: partial(scene.show_tab, tab) for number, tab in enumerate(Tab)},
    }
    for key, command in commands.items():
        ui.hotkey(key, command)
