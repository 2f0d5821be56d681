"""The first few discs, where best play is too long to show but good habits have a reason."""

from game.rules.bitboard import CENTRE_FIRST, column_cells
from game.rules.lines import LINES_THROUGH
from game.rules.position import Position
from game.session.coach.grades import GradedMove
from game.session.coach.moments import OPENING_PLIES
from game.session.coach.reasons.facts import Explanation, Idea, Role
from game.session.coach.reasons.lookahead import Lookahead

CENTRE = CENTRE_FIRST[0]


def open_fours(position: Position, column: int) -> int:
    """How many fours through the column's next hole the mover could still make."""
    return sum(not line & position.waiter_discs for line in LINES_THROUGH[position.landing(column)])


def first_moves(move: GradedMove, _look: Lookahead) -> Explanation | None:
    before = move.before
    if before.ply >= OPENING_PLIES:
        return None
    if move.column == CENTRE:
        return Explanation(move, Role.MAKES, Idea.CENTRE, move.after, column_cells(CENTRE))
    most = max(open_fours(before, column) for column in before.legal_columns())
    if before.ply == 1 or open_fours(before, move.column) == most:
        return Explanation(move, Role.MAKES, Idea.OPENING, move.after, before.landing(move.column))
    return None


def missed_centre(move: GradedMove, _look: Lookahead) -> Explanation | None:
    before = move.before
    if before.ply >= OPENING_PLIES or CENTRE not in move.best_columns:
        return None
    return Explanation(move, Role.MISSES, Idea.CENTRE, before.play(CENTRE), column_cells(CENTRE))
