"""The bundled puzzles, and positions kept from the player's own games."""
