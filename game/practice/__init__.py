"""Today, the course, the opening cards and the puzzles."""
