"""Why a move is not the best: what it lets the other side do, or what it passes over."""

from game.rules.columns import best_columns
from game.session.coach.grades import GradedMove
from game.session.coach.reasons import openings
from game.session.coach.reasons.facts import Explanation, Idea, Role, about
from game.session.coach.reasons.following import follow_up
from game.session.coach.reasons.good_moves import QUICK_WIN, Finder
from game.session.coach.reasons.lookahead import Lookahead
from game.session.coach.reasons.plans import forced_plan, plan_in, visible_plan
from game.session.coach.reasons.spoiling import wasted_threat


def missed_four(move: GradedMove, look: Lookahead) -> Explanation | None:
    is_at_hand = move.before.winning_columns(move.before.mover)
    return _missed_tactic(move, look) if is_at_hand else None


def given_four(move: GradedMove, _look: Lookahead) -> Explanation | None:
    fours = move.after.winning_columns(move.after.mover)
    if not fours:
        return None
    elsewhere = [column for column in fours if column != move.column]
    plan = plan_in(move.after, move.after.play((elsewhere or fours)[0]))
    if elsewhere:
        return about(plan, move, Role.ALLOWS)
    return about(plan, move, Role.MAKES, Idea.POISON)


def allowed_tactic(move: GradedMove, _look: Lookahead) -> Explanation | None:
    plan = forced_plan(move.after, -move.score)
    return about(plan, move, Role.ALLOWS) if plan else None


def _missed_tactic(move: GradedMove, _look: Lookahead) -> Explanation | None:
    plan = forced_plan(move.before, move.best_score)
    return about(plan, move, Role.MISSES) if plan else None


def _nearer_tactic(move: GradedMove, look: Lookahead) -> Explanation | None:
    found = filter(None, (allowed_tactic(move, look), _missed_tactic(move, look)))
    return min(found, key=lambda each: each.line.ply, default=None)


def _quick_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    if move.score < 0 and move.moves_left <= QUICK_WIN:
        return allowed_plan(move, look)
    return _missed_plan(move, look) if move.moves_left_at_best <= QUICK_WIN else None


def _nearer_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    """One that is on the board once it begins goes before one that is still to be built."""

    def remoteness(found: Explanation) -> tuple[bool, int]:
        plan = found.plan
        is_there = plan is not None and plan.threats & plan.begun.threats(plan.winner)
        return not is_there, found.line.ply

    found = filter(None, (allowed_plan(move, look), _missed_plan(move, look)))
    return min(found, key=remoteness, default=None)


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
    _quick_plan,
    openings.missed_centre,
    _missed_follow_up,
    allowed_follow_up,
    _nearer_plan,
)
