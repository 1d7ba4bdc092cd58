"""The opponents, at three levels."""
