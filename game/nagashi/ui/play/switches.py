"""The switches that make routine moves for the player."""

from functools import partial

from pygame import FRect

from nagashi.engine.events import CALLS, Action, Move
from nagashi.engine.view import view_for
from nagashi.files.settings import Settings
from nagashi.players.coach import watch
from nagashi.text import say
from nagashi.training.play.session import Session
from nagashi.ui.kit import layout
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App

SWITCHES = ("skip_calls", "auto_win", "auto_discard")


def draw_switches(app: App, ui: Ui, rect: FRect) -> None:
    labels = {name: say(f"switch.{name}") for name in SWITCHES}
    widths = [ui.text_width(label, SMALL) + 42 for label in labels.values()]
    for (name, label), place in zip(labels.items(), layout.columns(rect, widths, 2), strict=True):
        on = getattr(app.profile.settings, name)
        layout.tick_box(ui, name, place, label, on, partial(app.change_settings, **{name: not on}))


def automatic_move(session: Session, settings: Settings) -> Action | None:
    """For a person who is being asked. A call that would end an opponent's late nagashi is never skipped."""
    choices, seat = {choice.move: choice for choice in session.choices}, session.game.seat
    if win := choices.get(Move.RON) or choices.get(Move.TSUMO):
        return win if settings.auto_win else None
    if settings.skip_calls and choices.keys() <= {*CALLS, Move.PASS}:
        watched = watch(view_for(session.state, seat))
        return None if watched and watched.now else choices[Move.PASS]
    forced = session.state.players[seat].in_riichi and choices.keys() == {Move.DISCARD}
    return choices[Move.DISCARD] if settings.auto_discard and forced else None
