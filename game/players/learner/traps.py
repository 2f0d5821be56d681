"""What kind of trap a lesson is."""

from enum import Enum
from functools import lru_cache

from game.players.learner.lesson import Lesson
from game.rules.bitboard import UP
from game.rules.lines import lines_completed_by
from game.rules.position import Position, cells_of, single_cells
from game.rules.threats import Danger, three_between
from game.text.catalogue import N_, _


class Trap(Enum):
    STACKED_FOUR = N_("four stacked in a column")
    ROW_FOUR_AT_AN_END = N_("four in a row, finished at one end")
    ROW_FOUR_IN_A_GAP = N_("four in a row, by filling a gap")
    DIAGONAL_FOUR_AT_THE_TOP = N_("a diagonal four, finished at the top")
    DIAGONAL_FOUR_IN_THE_UPPER_GAP = N_("a diagonal four, finished in its upper gap")
    DIAGONAL_FOUR_IN_THE_LOWER_GAP = N_("a diagonal four, finished in its lower gap")
    DIAGONAL_FOUR_AT_THE_BOTTOM = N_("a diagonal four, finished at the bottom")
    OPEN_ROW = N_("an open-ended three in a row")
    OPEN_ROW_BY_A_GAP = N_("an open-ended three in a row, by filling a gap")
    OPEN_DIAGONAL = N_("an open-ended diagonal three")
    OPEN_DIAGONAL_BY_A_GAP = N_("an open-ended diagonal three, by filling a gap")
    FORK_ACROSS = N_("two threats at once, both across")
    FORK_DIAGONAL = N_("two threats at once, both diagonal")
    FORK_UPWARD = N_("two threats at once, both upward")
    FORK_ACROSS_AND_DIAGONAL = N_("two threats at once, across and diagonal")
    FORK_ACROSS_AND_UPWARD = N_("two threats at once, across and upward")
    FORK_DIAGONAL_AND_UPWARD = N_("two threats at once, diagonal and upward")
    FORK_EVERY_WAY = N_("two threats at once, across and diagonal and upward")
    STACKED_THREATS = N_("one threat right on top of another")
    FORCING_ACROSS = N_("a forcing threat, across, with more to follow")
    FORCING_DIAGONAL = N_("a forcing threat, diagonal, with more to follow")
    FORCING_UPWARD = N_("a forcing threat, upward, with more to follow")
    QUIET = N_("a quiet move that prepares a trap")
    NO_SAFE_COLUMN = N_("a move that leaves no safe column")
    ROW_FOUR = N_("four side by side")
    DIAGONAL_FOUR = N_("a diagonal four")

    @property
    def title(self) -> str:
        return _(self.value)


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
    danger, discs = Danger.at(board), board.waiter_discs
    ways = tuple(sorted({_way_of(cell, discs) for cell in single_cells(danger.urgent)}))
    if board.last_cell in (three := [*cells_of(three_between(danger.urgent, discs))]):
        left, middle, _right = three
        is_by_a_gap = middle == board.last_cell
        if left.row == middle.row:
            return Trap.OPEN_ROW_BY_A_GAP if is_by_a_gap else Trap.OPEN_ROW
        return Trap.OPEN_DIAGONAL_BY_A_GAP if is_by_a_gap else Trap.OPEN_DIAGONAL
    if danger.is_double:
        return _FORKS[ways]
    if danger.urgent:
        return Trap.STACKED_THREATS if danger.stacked else _FORCING[ways[0]]
    has_a_safe_column = board.playable << UP & ~danger.overhead
    return Trap.QUIET if has_a_safe_column else Trap.NO_SAFE_COLUMN


def _four(lesson: Lesson) -> Trap:
    if all(across == 0 for across, _ in lesson.shape):
        return Trap.STACKED_FOUR
    if all(up == 0 for _, up in lesson.shape):
        is_in_a_gap = len({across > 0 for across, _ in lesson.shape}) > 1
        return Trap.ROW_FOUR_IN_A_GAP if is_in_a_gap else Trap.ROW_FOUR_AT_AN_END
    above = sum(up > 0 for _, up in lesson.shape)
    return _DIAGONAL_FOURS_BY_DISCS_ABOVE.get(above, Trap.DIAGONAL_FOUR_AT_THE_BOTTOM)


def _way_of(threat: int, discs: int) -> int:
    first, *_, last = cells_of(lines_completed_by(threat, discs)[0])
    if first.column == last.column:
        return _UPWARD
    return _ACROSS if first.row == last.row else _DIAGONAL
