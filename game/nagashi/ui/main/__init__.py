"""The launch, the main loop and the menu, which join the features together."""
