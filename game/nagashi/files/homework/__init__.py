"""Homework files and result files."""
