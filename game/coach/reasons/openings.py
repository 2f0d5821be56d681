"""The first few discs, where best play is too long to show but good habits have a reason."""

from functools import cache

from game.coach.grades import GradedMove
from game.coach.moments import OPENING_PLIES
from game.coach.reasons.facts import Explanation, Idea, Role
from game.coach.reasons.lookahead import Lookahead
from game.rules.columns import best_columns
from game.rules.lines import all_lines, lines_through
from game.rules.position import Position
from game.rules.size import STANDARD, Size

KNOWN_PLIES = (1, 2)  # Few enough openings for the best answers to be learned by heart.


@cache
def centre_of(size: Size) -> int | None:
    """The column that more fours run through than any other. On most boards, some tie."""
    first, second = size.centre_first[:2]
    fours = [sum(bool(x & size.column_cells(c)) for x in all_lines(size)) for c in (first, second)]
    return first if fours[0] > fours[1] else None


def is_known_opening(position: Position) -> bool:
    return position.ply in KNOWN_PLIES and position.size == STANDARD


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
    if move.column == centre_of(before.size):
        cells = before.size.column_cells(move.column)
        return Explanation(move, Role.MAKES, Idea.CENTRE, move.after, cells)
    most = max(open_fours(before, column) for column in before.legal_columns())
    if is_known_opening(before) or open_fours(before, move.column) == most:
        return Explanation(move, Role.MAKES, Idea.OPENING, move.after, before.landing(move.column))
    return None


def missed_opening(move: GradedMove, _look: Lookahead) -> Explanation | None:
    before, centre = move.before, centre_of(move.before.size)
    if before.ply < OPENING_PLIES and centre is not None and centre in move.best_columns:
        cells = before.size.column_cells(centre)
        return Explanation(move, Role.MISSES, Idea.CENTRE, before.play(centre), cells)
    if is_known_opening(before):
        best = best_columns(move.scores)[0]
        return Explanation(move, Role.MISSES, Idea.OPENING, before.play(best), before.landing(best))
    return None
