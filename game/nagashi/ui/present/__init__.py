"""Talks, the presenter and What if."""
