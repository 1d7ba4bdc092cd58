"""The questions about the user's own games, rulesets, scenarios and talks: delete it, or replace it?"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from nagashi.files.base import paths, shelves
from nagashi.files.base.documents import Format
from nagashi.text.catalogue import say
from nagashi.ui.kit.blocks import Block, Text
from nagashi.ui.kit.controls import Command, Ui
from nagashi.ui.kit.theme import SMALL
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Buttons, Dialog

Kind = Literal["games", "rules", "scenarios", "talks", "homework", "results"]  # its table under [shelf]


class _Question(Dialog):
    width = 720

    def __init__(self, app: App, title: str, paragraphs: Sequence[str], note: str, buttons: Buttons) -> None:
        super().__init__(app, title, buttons)
        self.paragraphs, self.note = paragraphs, note

    def content(self, ui: Ui) -> Sequence[Block]:
        said = [Text(self.worded(text), linked=False) for text in self.paragraphs if text]
        return [*said, Text(self.worded(self.note), SMALL, ui.colours.muted, linked=False)]


def ask_to_delete(
    app: App, kind: Kind, path: Path, name: str, then: Command | None = None, consequence: str = ""
) -> None:
    def delete() -> None:
        shelves.delete(path)
        if then:
            then()

    paragraphs = [say("shelf.leaves", name=name), consequence]
    note = say("shelf.kept", folder=shelves.deleted_in(path))
    buttons = [(say("shelf.delete"), delete), (say("button.cancel"), None)]
    app.push(_Question(app, say(f"shelf.{kind}.delete"), paragraphs, note, buttons))


def take_in(
    app: App,
    kind: Kind,
    form: Format,
    path: Path,
    adopt: Callable[[Path | None], object],
    changes: Callable[[Path], str] = lambda earlier: "",
) -> None:
    """`adopt` is given the file to replace, if the user has an earlier version and chooses that."""
    if (earlier := shelves.earlier_version(path, paths.user(kind), form)) is None:
        adopt(None)
        return
    have = say("shelf.have", name=shelves.titles(earlier, form)[0], file=earlier.name)
    note = say("shelf.replaced", folder=earlier.parent / shelves.REPLACED)
    buttons = [
        (say("button.cancel"), None),
        (say("shelf.keep_both"), partial(adopt, None)),
        (say("shelf.replace"), partial(adopt, earlier)),
    ]
    app.push(_Question(app, say(f"shelf.{kind}.replace"), [have, changes(earlier)], note, buttons))
