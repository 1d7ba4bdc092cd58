"""The switches that make routine moves for the player."""

from functools import partial

from pygame import FRect

from nagashi.files.settings import Settings
from nagashi.text.catalogue import say
from nagashi.training.play.session import Switches
from nagashi.ui.kit import layout
from nagashi.ui.kit.buttons import tick_box
from nagashi.ui.kit.controls import Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App


def switches_of(settings: Settings) -> Switches:
    return Switches(settings.skip_calls, settings.auto_win, settings.auto_discard)


def draw_switches(app: App, ui: Ui, rect: FRect) -> None:
    labels = {name: say(f"switch.{name}") for name in Switches.__struct_fields__}
    widths = [ui.text_width(label, SMALL) + 42 for label in labels.values()]
    for (name, label), place in zip(labels.items(), layout.columns(rect, widths, 2), strict=True):
        on = getattr(app.profile.settings, name)
        tick_box(ui, name, place, label, on, partial(app.change_settings, **{name: not on}))
