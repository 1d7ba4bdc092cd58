"""What is done with the engine: games, prepared deals, scenarios, replays, lessons and talks."""
