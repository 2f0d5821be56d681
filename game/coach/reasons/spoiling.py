"""Playing right under one's own threat, so that the other side blocks it for good."""

from game.coach.grades import GradedMove
from game.coach.reasons.facts import Explanation, Idea, Role, marked
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import plan_in
from game.rules.bitboard import UP
from game.rules.threats import fours_through, is_under, safe_columns


def wasted_threat(move: GradedMove, look: Lookahead) -> Explanation | None:
    before, after, column = move.before, move.after, move.column
    if not is_under(before, column, before.mover) or safe_columns(after) != [column]:
        return None
    hole = after.landing(column)
    if after.winning_columns(after.mover) or not _was_needed(hole, move, look):
        return None
    cells, threats = fours_through(hole, before.mover_discs), marked(before.mover, hole)
    return Explanation(move, Role.MAKES, Idea.WASTE, after.play(column), cells, threats)


def _was_needed(threat: int, move: GradedMove, look: Lookahead) -> bool:
    """Best play won with it or left it standing, or it held back the four that now wins."""
    before = move.before
    if move.best_score > 0 and (best := look.best_line(before, move.best_score)):
        is_left_standing = not threat & best.occupied and not move.keeps_outcome
        if threat & plan_in(before, best).threats or is_left_standing:
            return True
    if move.score < 0 and (lost := look.best_line(move.after, -move.score)):
        held_back = before.size.column_cells(move.column) & ~((threat >> UP) * 2 - 1)
        return bool(plan_in(move.after, lost).fours & held_back)
    return False
