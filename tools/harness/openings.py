"""Seeded positions to start a game or a search from."""

from random import Random

from game.engine.moves import safe_moves
from game.rules.position import Position, cells_of
from game.rules.size import STANDARD, Size


def blind_opening(random: Random, discs: int) -> Position:
    """Any columns at all, so only for a few discs."""
    return Position.after(random.choices(range(STANDARD.width), k=discs))


def random_opening(random: Random, discs: int, size: Size = STANDARD) -> Position:
    """Random moves that do not lose at once, ending where nobody can win at once either."""
    position = Position(size=size)
    while position.ply < discs:
        moves = safe_moves(position.occupied, position.threats(position.mover.other), size.holes)
        columns = [cell.column for cell in cells_of(moves)]
        position = position.play(random.choice(columns)) if columns else Position(size=size)
    return position
