"""The parts of the scenario builder's screen."""
