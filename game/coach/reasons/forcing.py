"""Wins in which every move threatens four, so that the other side never has a choice."""

from game.rules.bitboard import (
    CENTRE_FIRST,
    UP,
    playable_cells,
    threat_cells,
    without_lowest,
)
from game.rules.position import Position, cells_of
from game.rules.size import STANDARD

LONGEST_CHAIN = 8  # The winner's moves, the four included.


def forcing_win(
    position: Position, most: int = LONGEST_CHAIN, first: int | None = None
) -> Position | None:
    """The game played on to the mover's quickest such win, in at most `most` moves."""
    columns = _quickest(position.mover_discs, position.occupied, most, first)
    return Position.after(position.moves + columns) if columns else None


def has_forcing_win(position: Position) -> bool:
    """Several times as quick as finding the quickest."""
    return bool(_search(position.mover_discs, position.occupied, LONGEST_CHAIN, CENTRE_FIRST))


def threatened_win(position: Position) -> tuple[int, ...]:
    """Both sides' columns in such a win for the side that has just moved, if it moved again."""
    return _quickest(position.waiter_discs, position.occupied, LONGEST_CHAIN, None)


def _quickest(attacker: int, occupied: int, most: int, first: int | None) -> tuple[int, ...]:
    options = CENTRE_FIRST if first is None else (first,)
    lengths = range(1, min(most, LONGEST_CHAIN) + 1)
    return next(filter(None, (_search(attacker, occupied, n, options) for n in lengths)), ())


def _search(attacker: int, occupied: int, moves: int, options: tuple[int, ...]) -> tuple[int, ...]:
    playable = playable_cells(occupied, STANDARD.holes)
    fours = threat_cells(attacker, occupied, STANDARD.holes) & playable
    for column in options:
        if fours & STANDARD.column_cells(column):
            return (column,)
    for column in options if moves > 1 else ():
        if (cell := playable & STANDARD.column_cells(column)) and (
            rest := _after_threat(attacker | cell, occupied | cell, moves - 1)
        ):
            return column, *rest
    return ()


def _after_threat(attacker: int, occupied: int, moves: int) -> tuple[int, ...]:
    playable, threats = (
        playable_cells(occupied, STANDARD.holes),
        threat_cells(attacker, occupied, STANDARD.holes),
    )
    urgent = threats & playable
    if not urgent or threat_cells(attacker ^ occupied, occupied, STANDARD.holes) & playable:
        return ()
    block, *others = (cell.column for cell in cells_of(urgent))
    if without_lowest(urgent):
        return block, others[0]
    if (urgent << UP) & threats:
        return block, block
    rest = _search(attacker, occupied | urgent, moves, CENTRE_FIRST) if moves > 1 else ()
    return (block, *rest) if rest else ()
