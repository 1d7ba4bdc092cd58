"""The window around every feature: the stack of scenes, dialogs, settings and the glossary."""
