"""Seeded positions to start a game or a search from."""

from random import Random

from game.engine.moves import safe_moves
from game.rules.bitboard import WIDTH
from game.rules.position import Position, cells_of


def blind_opening(random: Random, discs: int) -> Position:
    """Any columns at all, so only for a few discs."""
    return Position.after(random.choices(range(WIDTH), k=discs))


def random_opening(random: Random, discs: int) -> Position:
    """Random moves that do not lose at once, ending where nobody can win at once either."""
    position = Position()
    while position.ply < discs:
        moves = safe_moves(position.occupied, position.threats(position.mover.other))
        columns = [cell.column for cell in cells_of(moves)]
        position = position.play(random.choice(columns)) if columns else Position()
    return position
