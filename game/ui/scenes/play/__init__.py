"""A game, its options and its results."""
