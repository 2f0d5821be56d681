"""The course, the puzzles and second tries."""
