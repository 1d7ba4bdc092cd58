"""Talks on disk."""
