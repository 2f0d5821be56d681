"""Everything that the game does, without a window."""
