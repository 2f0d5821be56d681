"""Why a move is not the best: what it lets the other side do, or what it passes over."""

from game.coach.grades import Grade, GradedMove
from game.coach.moments import WITHIN_REACH
from game.coach.reasons import openings
from game.coach.reasons.facts import Explanation, Idea, Role, about
from game.coach.reasons.following import follow_up
from game.coach.reasons.good_moves import Finder
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import begun_fours, forced_plan, plan_in, visible_plan
from game.coach.reasons.spoiling import wasted_threat
from game.rules.columns import best_columns
from game.rules.position import Colour


def missed_four(move: GradedMove, look: Lookahead) -> Explanation | None:
    is_at_hand = move.before.winning_columns(move.before.mover)
    return _missed_tactic(move, look) if is_at_hand else None


def given_four(move: GradedMove, _look: object) -> Explanation | None:
    fours = move.after.winning_columns(move.after.mover)
    if not fours:
        return None
    elsewhere = [column for column in fours if column != move.column]
    plan = plan_in(move.after, move.after.play((elsewhere or fours)[0]))
    if elsewhere:
        return about(plan, move, Role.ALLOWS)
    return about(plan, move, Role.MAKES, Idea.POISON)


def allowed_tactic(move: GradedMove, _look: object) -> Explanation | None:
    plan = forced_plan(move.after, -move.score)
    return about(plan, move, Role.ALLOWS) if plan else None


def _missed_tactic(move: GradedMove, _look: object) -> Explanation | None:
    plan = forced_plan(move.before, move.best_score)
    return about(plan, move, Role.MISSES) if plan else None


def _nearer_tactic(move: GradedMove, look: Lookahead) -> Explanation | None:
    found = filter(None, (allowed_tactic(move, look), _missed_tactic(move, look)))
    return min(found, key=lambda each: each.line.ply, default=None)


def quick_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    if move.score < 0 and move.moves_left <= WITHIN_REACH:
        return allowed_plan(move, look)
    return _missed_plan(move, look) if move.moves_left_at_best <= WITHIN_REACH else None


def _deeper_cause(move: GradedMove, look: Lookahead) -> Explanation | None:
    """Prefers a threat on the board, then a key hole, then a threat that is yet to be made."""
    hole = _ceded_hole(move, look)
    plans = filter(None, (allowed_plan(move, look), _missed_plan(move, look)))
    nearest_first = sorted(plans, key=lambda each: each.line.ply)
    in_sight = (each for each in nearest_first if each.plan and each.plan.is_on_the_board)
    return next(in_sight, hole) or next(iter(nearest_first), None)


def _ceded_hole(move: GradedMove, look: Lookahead) -> Explanation | None:
    """The other side has one way to win: a hole that the move opened, or ought to have taken."""
    after = move.after
    contested = {
        column: fours
        for column in ({move.column, *move.best_columns} if move.grade is Grade.BLUNDER else ())
        if after.landing(column)
        and (fours := [x for colour in Colour for x in begun_fours(after, column, colour)])
    }
    reply = look.only_win(after) if contested else None
    if reply is None or reply not in contested:
        return None
    return Explanation(move, Role.ALLOWS, Idea.KEY_HOLE, after.play(reply), contested[reply][0])


def allowed_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    plan = visible_plan(move.after, -move.score, look)
    return about(plan, move, Role.ALLOWS) if plan else None


def _missed_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    plan = visible_plan(move.before, move.best_score, look, best_columns(move.scores)[0])
    return about(plan, move, Role.MISSES) if plan else None


def allowed_follow_up(move: GradedMove, look: Lookahead) -> Explanation | None:
    replies = () if move.keeps_outcome else map(move.after.play, move.after.legal_columns())
    found = (follow_up(move, Role.ALLOWS, reply, -move.score, look) for reply in replies)
    return next(filter(None, found), None)


def _missed_follow_up(move: GradedMove, look: Lookahead) -> Explanation | None:
    best = () if move.keeps_outcome else map(move.before.play, best_columns(move.scores))
    found = (follow_up(move, Role.MISSES, after, move.best_score, look) for after in best)
    return next(filter(None, found), None)


FINDERS: tuple[Finder, ...] = (
    missed_four,
    given_four,
    wasted_threat,
    _nearer_tactic,
    quick_plan,
    openings.missed_opening,
    _missed_follow_up,
    allowed_follow_up,
    _deeper_cause,
)
