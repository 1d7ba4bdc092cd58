"""Hands set up from wishes, and changed one fact at a time."""
