"""How far the solver gets in the time that a player will wait."""

from game.rules.size import STANDARD, Size

# Counting nodes, not time, lets a seed replay a game.
WAIT_NODES = 3_000_000
_MOST_HOLES = 30


def is_always_in_reach(size: Size) -> bool:
    """Whether it has every score from the first move on. The standard board has the book."""
    return size == STANDARD or size.area <= _MOST_HOLES
