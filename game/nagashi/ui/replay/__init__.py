"""The library of games, and the replay viewer."""
