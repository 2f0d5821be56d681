"""A game between two seats: its moves, its ending, series of them, and saved games."""
