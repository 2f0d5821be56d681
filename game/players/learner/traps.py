"""What kind of trap a lesson is."""

from enum import Enum, auto
from functools import lru_cache

from game.players.learner.lesson import Lesson
from game.rules.bitboard import UP, playable_cells
from game.rules.lines import lines_completed_by
from game.rules.position import Position, cells_of, single_cells


class Trap(Enum):
    STACKED_FOUR = auto()
    ROW_FOUR_AT_AN_END = auto()
    ROW_FOUR_IN_A_GAP = auto()
    DIAGONAL_FOUR_AT_THE_TOP = auto()
    DIAGONAL_FOUR_IN_THE_UPPER_GAP = auto()
    DIAGONAL_FOUR_IN_THE_LOWER_GAP = auto()
    DIAGONAL_FOUR_AT_THE_BOTTOM = auto()
    OPEN_ROW = auto()
    OPEN_ROW_BY_A_GAP = auto()
    OPEN_DIAGONAL = auto()
    OPEN_DIAGONAL_BY_A_GAP = auto()
    FORK_ACROSS = auto()
    FORK_DIAGONAL = auto()
    FORK_UPWARD = auto()
    FORK_ACROSS_AND_DIAGONAL = auto()
    FORK_ACROSS_AND_UPWARD = auto()
    FORK_DIAGONAL_AND_UPWARD = auto()
    FORK_EVERY_WAY = auto()
    STACKED_THREATS = auto()
    FORCING_ACROSS = auto()
    FORCING_DIAGONAL = auto()
    FORCING_UPWARD = auto()
    QUIET = auto()
    ROW_FOUR = auto()
    DIAGONAL_FOUR = auto()
    NO_SAFE_COLUMN = auto()


_ACROSS, _DIAGONAL, _UPWARD = range(3)
_FORCING = (Trap.FORCING_ACROSS, Trap.FORCING_DIAGONAL, Trap.FORCING_UPWARD)
_FORKS: dict[tuple[int, ...], Trap] = {
    (_ACROSS,): Trap.FORK_ACROSS,
    (_DIAGONAL,): Trap.FORK_DIAGONAL,
    (_UPWARD,): Trap.FORK_UPWARD,
    (_ACROSS, _DIAGONAL): Trap.FORK_ACROSS_AND_DIAGONAL,
    (_ACROSS, _UPWARD): Trap.FORK_ACROSS_AND_UPWARD,
    (_DIAGONAL, _UPWARD): Trap.FORK_DIAGONAL_AND_UPWARD,
    (_ACROSS, _DIAGONAL, _UPWARD): Trap.FORK_EVERY_WAY,
}
_DIAGONAL_FOURS_BY_DISCS_ABOVE = {
    0: Trap.DIAGONAL_FOUR_AT_THE_TOP,
    1: Trap.DIAGONAL_FOUR_IN_THE_UPPER_GAP,
    2: Trap.DIAGONAL_FOUR_IN_THE_LOWER_GAP,
}
_WHOLE_FOURS = {
    **dict.fromkeys((Trap.ROW_FOUR_AT_AN_END, Trap.ROW_FOUR_IN_A_GAP), Trap.ROW_FOUR),
    **dict.fromkeys(_DIAGONAL_FOURS_BY_DISCS_ABOVE.values(), Trap.DIAGONAL_FOUR),
    Trap.DIAGONAL_FOUR_AT_THE_BOTTOM: Trap.DIAGONAL_FOUR,
}


@lru_cache(maxsize=1024)
def trap_of(lesson: Lesson) -> Trap:
    """By what the teacher's move did in the game that taught it."""
    board = lesson.example
    return _four(lesson) if board.winner else trap_on(board)


def kind_of(lesson: Lesson) -> Trap:
    """As `trap_of`, but a four is one kind wherever its gap was."""
    trap = trap_of(lesson)
    return _WHOLE_FOURS.get(trap, trap)


def trap_on(board: Position) -> Trap:
    """What the last move did, in a game that goes on."""
    threats = board.threats(board.mover.other)
    urgent = board.urgent_threats(board.mover.other)
    ways = tuple(sorted({_way_of(cell, board.waiter_discs) for cell in single_cells(urgent)}))
    if three := _open_three(board):
        left, middle, _ = cells_of(three)
        is_by_a_gap = middle == board.last_cell
        if left.row == middle.row:
            return Trap.OPEN_ROW_BY_A_GAP if is_by_a_gap else Trap.OPEN_ROW
        return Trap.OPEN_DIAGONAL_BY_A_GAP if is_by_a_gap else Trap.OPEN_DIAGONAL
    if urgent.bit_count() > 1:
        return _FORKS[ways]
    if urgent & (threats >> UP):
        return Trap.STACKED_THREATS
    if urgent:
        return _FORCING[ways[0]]
    playable = playable_cells(board.occupied)
    return Trap.QUIET if playable & ~(threats >> UP) else Trap.NO_SAFE_COLUMN


def _four(lesson: Lesson) -> Trap:
    if all(across == 0 for across, _ in lesson.shape):
        return Trap.STACKED_FOUR
    if all(up == 0 for _, up in lesson.shape):
        is_in_a_gap = len({across > 0 for across, _ in lesson.shape}) > 1
        return Trap.ROW_FOUR_IN_A_GAP if is_in_a_gap else Trap.ROW_FOUR_AT_AN_END
    above = sum(up > 0 for _, up in lesson.shape)
    return _DIAGONAL_FOURS_BY_DISCS_ABOVE.get(above, Trap.DIAGONAL_FOUR_AT_THE_BOTTOM)


def _open_three(board: Position) -> int:
    """The three discs, if the last move made just two threats, at the two ends of them."""
    ends = list(single_cells(board.urgent_threats(board.mover.other)))
    if len(ends) != 2:
        return 0
    first, second = (
        {line ^ end for line in lines_completed_by(end, board.waiter_discs)} for end in ends
    )
    return next((three for three in first & second if board.last_cell in [*cells_of(three)]), 0)


def _way_of(threat: int, discs: int) -> int:
    first, *_, last = cells_of(lines_completed_by(threat, discs)[0])
    if first.column == last.column:
        return _UPWARD
    return _ACROSS if first.row == last.row else _DIAGONAL
