"""What a position is worth to the depth-limited search, when it can look no further."""

from game.engine.jit import inlined
from game.engine.lanes import count
from game.rules.bitboard import (
    ACROSS,
    FALLING,
    RISING,
    UP,
    Bits,
    line_starts,
    starts_with_one,
    starts_with_three,
    starts_with_two,
)

ONE_DISC, TWO_DISCS, THREE_DISCS = 1, 5, 20


@inlined
def _direction_value(discs: Bits, enemy: Bits, direction: int, holes: int) -> Bits:
    """Each line gets the value of one disc, then what a second and a third add to it."""
    open_lines = line_starts(enemy ^ holes, direction)
    return (
        count(open_lines & starts_with_one(discs, direction)) * ONE_DISC
        + count(open_lines & starts_with_two(discs, direction)) * (TWO_DISCS - ONE_DISC)
        + count(open_lines & starts_with_three(discs, direction)) * (THREE_DISCS - TWO_DISCS)
    )


@inlined
def lines_value(discs: Bits, enemy: Bits, holes: int) -> Bits:
    """The total for the lines that `discs` can still make into four."""
    return (
        _direction_value(discs, enemy, UP, holes)
        + _direction_value(discs, enemy, ACROSS, holes)
        + _direction_value(discs, enemy, RISING, holes)
        + _direction_value(discs, enemy, FALLING, holes)
    )
