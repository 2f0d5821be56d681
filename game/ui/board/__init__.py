"""The big board: how its discs move, how it is drawn, and how it takes moves."""
