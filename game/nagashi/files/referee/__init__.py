"""Score sheets on disk."""
