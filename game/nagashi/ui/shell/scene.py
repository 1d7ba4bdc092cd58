"""What every screen has in common."""

from nagashi.ui.shell.app import Scene as Scene
