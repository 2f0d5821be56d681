"""How far the solver gets in the time that a player will wait."""

from game.rules.size import STANDARD, Size

# The most that a player is kept waiting. Counting nodes, not time, lets a seed replay a game.
WAIT_NODES = 2_000_000
# With more holes left than this, the solver never finishes in time, so it does not try.
MOST_HOLES_TRIED = 45
_SMALL_AREA = 30


def is_always_in_reach(size: Size) -> bool:
    """Whether it has every score from the first move on. The standard board has the book."""
    return size == STANDARD or size.area <= _SMALL_AREA
