"""Lessons and the learner's progress on disk."""
