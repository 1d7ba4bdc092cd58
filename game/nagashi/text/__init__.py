"""The engine's facts as sentences from the text catalogue."""
