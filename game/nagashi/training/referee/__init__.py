"""The facts of a real table."""
