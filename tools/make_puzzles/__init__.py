"""Finds puzzles in self-play, and keeps those that rollouts confirm."""
