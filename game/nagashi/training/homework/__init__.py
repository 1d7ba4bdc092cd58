"""Homework: what a teacher sets, what a learner hands in, and what the results add up to."""
