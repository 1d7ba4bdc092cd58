"""Positions with one best answer, the rating that they give, and which to ask next."""
