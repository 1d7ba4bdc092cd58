"""Fits the value model to self-play. No game record is read."""
