"""Making house rules."""
