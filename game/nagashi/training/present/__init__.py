"""Talks, and the place that one has reached."""
