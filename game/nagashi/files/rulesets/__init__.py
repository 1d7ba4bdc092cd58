"""Bundled rulesets and house rules on disk."""
