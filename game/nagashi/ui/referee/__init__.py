"""Settling a real table."""
