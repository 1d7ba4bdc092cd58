"""The one question of a first launch that goes straight to a file."""

from functools import partial

from nagashi.files.base.toml_fields import LANGUAGES
from nagashi.text.catalogue import language, say
from nagashi.ui.kit.controls import Command
from nagashi.ui.shell.app import App
from nagashi.ui.shell.dialogs import Dialog


class LanguageDialog(Dialog):
    """Its title is in every language. Whatever is answered, it goes on to `then`."""

    width = 480

    def __init__(self, app: App, then: Command) -> None:
        codes = sorted(LANGUAGES, key=lambda code: code == language())  # the last is the main button
        buttons = [(say(f"settings.value.{code}"), partial(self._speak, code)) for code in codes]
        super().__init__(app, say("dialog.which_language"), buttons)
        self.then = then

    def back(self) -> None:
        self.choose(partial(self._speak, language()))

    def _speak(self, code: str) -> None:
        self.app.change_settings(language=code)
        self.then()
