"""The first few discs, where best play is too long to show but good habits have a reason."""

from game.coach.grades import GradedMove
from game.coach.moments import OPENING_PLIES
from game.coach.reasons.facts import Explanation, Idea, Role
from game.coach.reasons.lookahead import Lookahead
from game.rules.bitboard import CENTRE_FIRST
from game.rules.columns import best_columns
from game.rules.lines import lines_through
from game.rules.position import Position
from game.rules.size import STANDARD

CENTRE = CENTRE_FIRST[0]
KNOWN_PLIES = (1, 2)  # Few enough openings for the best answers to be learned by heart.


def open_fours(position: Position, column: int) -> int:
    """How many fours through the column's next hole the mover could still make."""
    return sum(
        not line & position.waiter_discs
        for line in lines_through(position.landing(column), position.size)
    )


def first_moves(move: GradedMove, _look: object) -> Explanation | None:
    before = move.before
    if before.ply >= OPENING_PLIES:
        return None
    if move.column == CENTRE:
        return Explanation(move, Role.MAKES, Idea.CENTRE, move.after, STANDARD.column_cells(CENTRE))
    most = max(open_fours(before, column) for column in before.legal_columns())
    if before.ply in KNOWN_PLIES or open_fours(before, move.column) == most:
        return Explanation(move, Role.MAKES, Idea.OPENING, move.after, before.landing(move.column))
    return None


def missed_opening(move: GradedMove, _look: Lookahead) -> Explanation | None:
    before = move.before
    if before.ply < OPENING_PLIES and CENTRE in move.best_columns:
        return Explanation(
            move, Role.MISSES, Idea.CENTRE, before.play(CENTRE), STANDARD.column_cells(CENTRE)
        )
    if before.ply in KNOWN_PLIES:
        best = best_columns(move.scores)[0]
        return Explanation(move, Role.MISSES, Idea.OPENING, before.play(best), before.landing(best))
    return None
