"""What every screen has in common."""

from typing import TYPE_CHECKING

from nagashi.ui.kit.controls import Memory, Ui

if TYPE_CHECKING:
    from nagashi.ui.shell.app import App


class Scene:
    overlay = False  # drawn over the scene below it
    keys = "menus"  # its table in the key list

    def __init__(self, app: "App") -> None:
        self.app = app
        self.memory = Memory()

    @property
    def animating(self) -> bool:
        """Whether to draw at the full frame rate. Otherwise the scene is drawn only after input."""
        return False

    @property
    def unsaved(self) -> str:
        """A sentence about any work that leaving now would lose. The user is then asked first."""
        return ""

    def breathing(self) -> bool:
        """Whether something changes slowly even while nothing happens, and is drawn at a low rate."""
        return False

    def update(self, dt: float) -> None:
        pass

    def draw(self, ui: Ui) -> None:
        """Paint everything and declare the controls."""
        raise NotImplementedError

    def store_unsaved(self) -> None:
        """Store whatever would be lost if the program stopped now."""

    def closed(self) -> None:
        """The scene has left the stack, by whatever way."""

    def back(self) -> None:
        """Esc."""
        self.app.pop()
