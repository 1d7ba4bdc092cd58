"""The puzzle screens and the progress page."""
