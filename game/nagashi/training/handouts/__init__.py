"""What pictures and printed sheets are about."""
