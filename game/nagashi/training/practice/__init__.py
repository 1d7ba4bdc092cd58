"""Prepared deals, which reach the draw whatever the person discards."""
