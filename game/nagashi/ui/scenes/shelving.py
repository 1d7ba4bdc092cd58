"""The questions about the user's own games, rulesets, scenarios and talks: delete it, or replace it?"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from nagashi.files import paths, shelves
from nagashi.files.documents import Format
from nagashi.text import say
from nagashi.ui.app import App
from nagashi.ui.controls import Command
from nagashi.ui.scenes.dialogs import Message

Kind = Literal["games", "rules", "scenarios", "talks"]  # its folder, and its table under [shelf]


def ask_to_delete(
    app: App, kind: Kind, path: Path, name: str, then: Command | None = None, consequence: str = ""
) -> None:
    def delete() -> None:
        shelves.delete(path)
        if then:
            then()

    lines = [say("shelf.leaves", name=name), consequence, say("shelf.kept", folder=shelves.deleted_in(path))]
    buttons = [(say("shelf.delete"), delete), (say("button.cancel"), None)]
    app.push(Message(app, say(f"shelf.{kind}.delete"), "\n".join(filter(None, lines)), buttons))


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
    lines = [
        say("shelf.have", name=shelves.titles(earlier, form)[0], file=earlier.name),
        changes(earlier),
        say("shelf.replaced", folder=earlier.parent / shelves.REPLACED),
    ]
    buttons = [
        (say("button.cancel"), None),
        (say("shelf.keep_both"), partial(adopt, None)),
        (say("shelf.replace"), partial(adopt, earlier)),
    ]
    app.push(Message(app, say(f"shelf.{kind}.replace"), "\n".join(filter(None, lines)), buttons))
