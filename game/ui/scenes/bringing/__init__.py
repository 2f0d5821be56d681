"""The questions about a game that was played elsewhere."""
