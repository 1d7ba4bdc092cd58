"""Browsing, viewing and building scenarios."""
