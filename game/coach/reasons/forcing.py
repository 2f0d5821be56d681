"""Wins in which every move threatens four, so that the other side never has a choice."""

from game.rules.bitboard import UP, playable_cells, threat_cells, without_lowest
from game.rules.position import Position, cells_of
from game.rules.size import Size

LONGEST_CHAIN = 8  # The winner's moves, the four included.


def forcing_win(
    position: Position, most: int = LONGEST_CHAIN, first: int | None = None
) -> Position | None:
    """The game played on to the mover's quickest such win, in at most `most` moves."""
    columns = _quickest(position.mover_discs, position, most, first)
    return position.after_more(columns) if columns else None


def has_forcing_win(position: Position) -> bool:
    """Several times as quick as finding the quickest."""
    return bool(_search(position.mover_discs, position.occupied, position.size, LONGEST_CHAIN))


def threatened_win(position: Position) -> tuple[int, ...]:
    """Both sides' columns in such a win for the side that has just moved, if it moved again."""
    return _quickest(position.waiter_discs, position, LONGEST_CHAIN, None)


def _quickest(attacker: int, position: Position, most: int, first: int | None) -> tuple[int, ...]:
    lengths = range(1, min(most, LONGEST_CHAIN) + 1)
    wins = (_search(attacker, position.occupied, position.size, n, first) for n in lengths)
    return next(filter(None, wins), ())


def _search(
    attacker: int, occupied: int, size: Size, moves: int, first: int | None = None
) -> tuple[int, ...]:
    options = size.centre_first if first is None else (first,)
    playable = playable_cells(occupied, size.holes)
    fours = threat_cells(attacker, occupied, size.holes) & playable
    for column in options if fours else ():
        if fours & size.column_cells(column):
            return (column,)
    for column in options if moves > 1 else ():
        if (cell := playable & size.column_cells(column)) and (
            rest := _after_threat(attacker | cell, occupied | cell, size, moves - 1)
        ):
            return column, *rest
    return ()


def _after_threat(attacker: int, occupied: int, size: Size, moves: int) -> tuple[int, ...]:
    playable = playable_cells(occupied, size.holes)
    threats = threat_cells(attacker, occupied, size.holes)
    urgent = threats & playable
    if not urgent or threat_cells(attacker ^ occupied, occupied, size.holes) & playable:
        return ()
    block, *others = (cell.column for cell in cells_of(urgent))
    if without_lowest(urgent):
        return block, others[0]
    if (urgent << UP) & threats:
        return block, block
    rest = _search(attacker, occupied | urgent, size, moves) if moves > 1 else ()
    return (block, *rest) if rest else ()
