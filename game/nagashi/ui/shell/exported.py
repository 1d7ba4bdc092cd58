"""Saying where an export went. Every export ends here, and so offers to show its folder."""

import sys
import webbrowser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from nagashi.text.catalogue import say
from nagashi.ui.kit.blocks import Block, Card, Text
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import LABEL, SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog

VIEWABLE = (".pdf", ".png")


class Exported(Dialog):
    width = 760

    def __init__(self, app: App, paths: Sequence[Path], advice: str = "") -> None:
        """The files lie in one folder. `advice` says what to do with them."""
        self.paths, self.advice, first = paths, advice, paths[0]
        buttons: list[tuple[str, Command | None]] = [
            (say("exported.folder"), partial(self._open, first.parent))
        ]
        if first.suffix in VIEWABLE:
            buttons.append((say("exported.open"), partial(self._open, first)))
        buttons.append((say("button.done"), None))
        super().__init__(app, say("exported.title", count=len(paths)), buttons)

    def content(self, ui: Ui) -> Sequence[Block]:
        names = [Text(path.name, LABEL, linked=False) for path in self.paths]
        folder = Text(str(self.paths[0].parent), SMALL, ui.colours.muted, linked=False)
        advice = [Text(self.worded(self.advice))] if self.advice else []
        return [Card([*names, folder], gap=2), *advice]

    def _open(self, path: Path) -> None:
        """The dialog comes back, since it holds the path in case nothing opens."""
        self.app.push(self)
        if not webbrowser.open(address_of(path)):
            self.app.toast(say("exported.no_program"))


def address_of(path: Path) -> str:
    """Windows cannot find a file by a URL in which accents or kanji are escaped, but opens a plain path."""
    return str(path.resolve()) if sys.platform == "win32" else path.resolve().as_uri()
