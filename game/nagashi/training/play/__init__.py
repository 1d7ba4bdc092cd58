"""Games against the bots, and between them."""
