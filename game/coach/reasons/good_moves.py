"""Why a move is right. Each finder checks one kind of reason against the solver's scores."""

from collections.abc import Callable
from dataclasses import replace

from game.coach.grades import GradedMove
from game.coach.moments import WITHIN_REACH
from game.coach.reasons import openings
from game.coach.reasons.facts import Explanation, Idea, Role, about, marked
from game.coach.reasons.following import follow_up
from game.coach.reasons.forcing import forcing_win, threatened_win
from game.coach.reasons.lookahead import Lookahead
from game.coach.reasons.plans import begun_fours, forced_plan, plan_in, visible_plan
from game.coach.reasons.spoiling import wasted_threat
from game.rules.bitboard import UP, any_line_starts
from game.rules.position import Colour
from game.rules.scores import outcome
from game.rules.threats import fours_through, is_under

Finder = Callable[[GradedMove, Lookahead], Explanation | None]

ALTERNATIVES_TRIED = 3
HOLES_IN_A_PLAIN_DRAW = 16


def plain_reason(move: GradedMove) -> Explanation | None:
    """A reason that can be found without the solver."""
    finders = _own_tactic, _block, _stopped_tactic, openings.first_moves
    return next(filter(None, (find(move, None) for find in finders)), None)


def _own_tactic(move: GradedMove, _look: object) -> Explanation | None:
    plan = forced_plan(move.before, move.score, move.column)
    if plan is None or (plan.idea is Idea.CHAIN and _blocks(move)):
        return None
    return about(plan, move, Role.MAKES)


def _block(move: GradedMove, _look: object) -> Explanation | None:
    if not _blocks(move):
        return None
    before, hole = move.before, move.before.landing(move.column)
    others = [each for each in _alternatives(move) if not each.after.is_over]
    line = others[0].after.play(move.column) if others else move.after
    cells, threats = fours_through(hole, before.waiter_discs), marked(before.mover.other, hole)
    return Explanation(move, Role.MAKES, Idea.BLOCK, line, cells, threats)


def _too_late(move: GradedMove, _look: Lookahead) -> Explanation | None:
    """The other side's last move left no defence at all."""
    before = move.before
    if move.best_score >= 0 or move.moves_left_at_best > 1:
        return None
    fours, had = (each.winning_columns(move.after.mover) for each in (move.after, before))
    line = move.after.play(min(fours, key=lambda column: column not in had))
    return about(plan_in(before.rewound(before.ply - 1), line), move, Role.FACES)


def _stopped_tactic(move: GradedMove, _look: object) -> Explanation | None:
    threat = threatened_win(move.before)
    if len(threat) < 2 or not _is_rid_of_tactics(move):
        return None
    for other in _alternatives(move):
        line = other.score < move.score and forcing_win(other.after, first=threat[0])
        if line and line.moves[other.after.ply :] == threat:
            return about(plan_in(other.after, line), move, Role.STOPS)
    return None


def _quick_end(move: GradedMove, look: Lookahead) -> Explanation | None:
    if move.moves_left > WITHIN_REACH:
        return None
    return _own_plan(move, look) or _their_plan(move, look)


def _follow_up(move: GradedMove, look: Lookahead) -> Explanation | None:
    return follow_up(move, Role.MAKES, move.after, move.score, look)


def _plan_with_this_disc(move: GradedMove, look: Lookahead) -> Explanation | None:
    found = _own_plan(move, look)
    return found if found and found.plan and found.plan.uses_first_disc else None


def _only_safe_columns(move: GradedMove, look: Lookahead) -> Explanation | None:
    """When each worse column is poisoned, or the only worse one wastes a threat."""
    before, mover = move.before, move.before.mover
    worse = [each for each in _alternatives(move) if each.score < move.score]
    if move.score >= 0:
        worse = [each for each in worse if outcome(each.score) < outcome(move.score)]
    if not worse:
        return None
    columns = tuple(sorted(each.column for each in worse))
    if all(is_under(before, column, mover.other) for column in columns):
        holes = sum(before.landing(column) << UP for column in columns)
        cells, threats = fours_through(holes, before.waiter_discs), marked(mover.other, holes)
        line = worse[0].after.play(worse[0].column)
        return Explanation(move, Role.AVOIDS, Idea.POISON, line, cells, threats, columns=columns)
    wasted = wasted_threat(worse[0], look) if len(worse) == 1 else None
    return wasted and replace(wasted, move=move, role=Role.AVOIDS, columns=columns)


def _key_hole(move: GradedMove, look: Lookahead) -> Explanation | None:
    """After another move, the other side would win with a four through this very hole."""
    begun = begun_fours(move.before, move.column, move.after.mover)
    for other in _losing_alternatives(move) if begun else ():
        plan = visible_plan(other.after, -other.score, look)
        if plan and any(
            four & plan.fours == four and (four & plan.threats).bit_count() == 1 for four in begun
        ):
            return about(plan, move, Role.STOPS, Idea.KEY_HOLE)
    return None


def _own_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    plan = visible_plan(move.before, move.score, look, move.column)
    return about(plan, move, Role.MAKES) if plan else None


def _their_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    plan = visible_plan(move.after, -move.score, look)
    return about(plan, move, Role.FACES) if plan else None


def _avoided_plan(move: GradedMove, look: Lookahead) -> Explanation | None:
    """Only if most columns lose: otherwise there was little to avoid."""
    losing = sum(each.score < 0 for each in _alternatives(move))
    if move.score < 0 or 2 * losing < len(move.before.legal_columns()):
        return None
    for other in _losing_alternatives(move):
        if plan := visible_plan(other.after, -other.score, look):
            return about(plan, move, Role.AVOIDS)
    return None


def _plain_draw(move: GradedMove, look: Lookahead) -> Explanation | None:
    after = move.after
    is_plain = after.holes_left <= HOLES_IN_A_PLAIN_DRAW or not has_room_for_four(move)
    line = look.best_line(after, 0) if move.score == 0 and is_plain else None
    return Explanation(move, Role.MAKES, Idea.DRAW, line) if line else None


def has_room_for_four(move: GradedMove) -> bool:
    """Whether either side could still make four after the move."""
    holes = move.after.empty
    return any(any_line_starts(move.after.discs(colour) | holes) for colour in Colour)


def _blocks(move: GradedMove) -> bool:
    return move.column in move.before.winning_columns(move.after.mover)


def _is_rid_of_tactics(move: GradedMove) -> bool:
    """A threat of one's own only puts the trouble off, unless it is gone after the block too."""
    after = move.after
    if forcing_win(after):
        return False
    blocks = after.winning_columns(move.before.mover)
    return not (blocks and threatened_win(after.play(blocks[0])))


def _alternatives(move: GradedMove) -> list[GradedMove]:
    columns = (
        c for c in move.before.size.centre_first if c != move.column and move.scores[c] is not None
    )
    return [GradedMove(move.before, column, move.scores) for column in columns]


def _losing_alternatives(move: GradedMove) -> list[GradedMove]:
    """Those that a person might try: they do not give a four away at once."""
    losing = (each for each in _alternatives(move) if each.score < min(move.score, 0))
    plausible = [each for each in losing if each.moves_left > 1]
    return sorted(plausible, key=lambda each: each.moves_left)[:ALTERNATIVES_TRIED]


# In the order in which a person would want to hear them.
FINDERS: tuple[Finder, ...] = (
    _own_tactic,
    _too_late,
    _block,
    _stopped_tactic,
    _quick_end,
    openings.first_moves,
    _follow_up,
    _plan_with_this_disc,
    _only_safe_columns,
    _key_hole,
    _own_plan,
    _their_plan,
    _avoided_plan,
    _plain_draw,
)
WINS: tuple[Finder, ...] = (_own_tactic, _own_plan)
DEFENCES: tuple[Finder, ...] = (_block, _stopped_tactic, _follow_up, _key_hole)
