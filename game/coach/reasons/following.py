"""Holding a game, or winning it, just by answering in the same column."""

from game.coach.grades import GradedMove
from game.coach.reasons.facts import Explanation, Idea, Role, marked
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import plan_in
from game.rules.bitboard import UP
from game.rules.position import Position, cells_of
from game.rules.scores import outcome
from game.rules.threats import safe_columns

MOST_LOOSE_COLUMNS = 2  # With more, the rule no longer fits in a sentence.
FEWEST_HOLES = 4


def follow_up(
    move: GradedMove, role: Role, position: Position, score: int, look: Lookahead
) -> Explanation | None:
    """Only if that gives the side that has just moved at `position` the result of its `score`."""
    pairing = look.solver.pairing(position) if position.holes_left >= FEWEST_HOLES else None
    if pairing is None:
        return None
    least_score, claimed = pairing
    loose = tuple(cell.column for cell in cells_of(_loose_holes(position, claimed)))
    if len(loose) > MOST_LOOSE_COLUMNS or outcome(least_score) != outcome(score):
        return None
    line = _followed(position, claimed)
    if line.winner and not score:
        return None  # The other side's moves in the example were not good enough to draw.
    if not line.winner:
        return Explanation(move, role, Idea.FOLLOW_UP, line, claimed, columns=loose)
    four = plan_in(line.rewound(line.ply - 1), line)
    cells, threats = four.fours, marked(four.winner, four.threats)
    return Explanation(move, role, Idea.FOLLOW_UP, line, cells, threats, columns=loose)


def _loose_holes(position: Position, claimed: int) -> int:
    """The playable holes with no `claimed` one right above. They answer each other instead."""
    return position.playable & ~(claimed >> UP)


def _followed(position: Position, claimed: int) -> Position:
    while not position.is_over:
        choices = safe_columns(position) or position.legal_columns()
        column = min(choices, key=position.size.centre_first.index)
        above = position.landing(column) << UP
        position = position.play(column)
        if position.is_over:
            break
        loose = _loose_holes(position, claimed)
        answers = position.urgent_threats(position.mover) or above & claimed or loose
        position = position.play(next(cells_of(answers)).column)
    return position
