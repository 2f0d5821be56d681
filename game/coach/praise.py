"""A good move to point to, when a game has no error that a person could have seen."""

from collections.abc import Sequence

from game.coach.grades import Grade, GradedMove
from game.coach.reasons.facts import Explanation, Idea, Role
from game.coach.reasons.good_moves import plain_reason


def finest_move(moves: Sequence[GradedMove]) -> Explanation | None:
    """The best move with the most merit, among those whose reason is short enough to follow."""
    # A block earns nothing if the game is lost on the next disc all the same.
    best = [x for x in moves if x.grade is Grade.BEST and (x.score >= 0 or x.moves_left > 1)]
    near = [why for move in best if (why := plain_reason(move)) and why.is_near]
    return max(near, key=_merit, default=None)


def _merit(why: Explanation) -> tuple[int, int, int]:
    """An attack, then a defence, then what anyone would see; and the further ahead the better."""
    if why.idea in (Idea.FOUR, Idea.BLOCK, Idea.CENTRE):
        return 0, why.idea is not Idea.CENTRE, why.move.ply
    return 2 if why.role is Role.MAKES else 1, why.line.ply - why.move.ply, why.move.ply
