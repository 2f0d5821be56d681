"""Hints, reviews and puzzles, all from exact scores."""
