"""Learning the draw: questions whose answers the engine gives, lessons, drills and what has been mastered."""
