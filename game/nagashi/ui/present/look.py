"""The projector's colours and sizes, which the window uses for as long as the presenter is open."""

from pathlib import Path

from msgspec.structs import replace

from nagashi.files.settings import Settings
from nagashi.ui.shell.app import Scene
from nagashi.ui.shell.profile import Profile


def room_settings(own: Settings) -> Settings:
    return replace(own, fullscreen=True, theme="light", text_size="largest", tile_labels=True, all_lamps=True)


class _RoomProfile(Profile):
    """Stands in for the user's profile, so that no setting changed meanwhile can reach the disk."""

    def __init__(self, own: Profile) -> None:
        self.notices, self.rules, self._seed = own.notices, own.rules, None
        self.settings = room_settings(own.settings)

    def store(self, settings: Settings) -> None:
        self.settings = settings


class ProjectorScene(Scene):
    """A scene that switches the window to the projector's look from `enter` until it is closed."""

    def enter(self) -> None:
        app = self.app
        self._own = app.profile, app.on_drop, app.on_paste
        if not isinstance(app.profile, _RoomProfile):
            app.profile, app.on_drop, app.on_paste = _RoomProfile(app.profile), self._drop, lambda text: None
        app.push(self)

    def closed(self) -> None:
        self.app.profile, self.app.on_drop, self.app.on_paste = self._own

    def _drop(self, path: Path) -> None:
        """A file opens for the user, and not for the room."""
        self.app.close(self)
        self.app.on_drop(path)
