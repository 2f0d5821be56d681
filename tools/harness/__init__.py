"""What works the game for the tests and the other tools."""
