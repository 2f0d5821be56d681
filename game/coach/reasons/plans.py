"""Naming the idea in a winning line, and judging whether a person could see it from here."""

from game.coach.moments import OPENING_PLIES
from game.coach.reasons.facts import SHORT_WIN, Idea, Plan
from game.coach.reasons.forcing import forcing_win
from game.coach.reasons.lookahead import Lookahead
from game.rules.bitboard import UP
from game.rules.lines import lines_through
from game.rules.position import Colour, Position, single_cells
from game.rules.scores import moves_to_end
from game.rules.threats import Danger, fours_through, own_rows, safe_columns, three_between

VISIBLE_DISCS = 2
FEWEST_ANSWERS = 3  # Fewer in the same column are not yet a method.


def forced_plan(start: Position, score: int, first: int | None = None) -> Plan | None:
    """A win by threats alone, if that is as quick as the mover's score says a win can be."""
    line = forcing_win(start, moves_to_end(score, start.holes_left), first) if score > 0 else None
    return plan_in(start, line) if line else None


def visible_plan(
    start: Position, score: int, look: Lookahead, first: int | None = None
) -> Plan | None:
    """How best play wins, if that is near, or has its root on the board already."""
    if score <= 0:
        return None
    if forced := forced_plan(start, score, first):
        return forced
    if start.ply < OPENING_PLIES and moves_to_end(score, start.holes_left) > SHORT_WIN:
        return None
    origin, origins_score = (start, score) if first is None else (start.play(first), -score)
    if not (line := look.best_line(origin, origins_score)):
        return None
    plan = plan_in(start, line)
    if not plan.is_far_off:
        return plan
    other_line = look.best_line(origin, origins_score, other_defence=True)
    return plan if other_line and _is_borne_out(plan, plan_in(start, other_line)) else None


def _is_borne_out(plan: Plan, other: Plan) -> bool:
    """A threat that is yet to be made is the cause only if another defence fails the same way."""
    discs = (plan.fours & plan.begun.discs(plan.winner)).bit_count()
    if plan.threats & other.threats or plan.finish is other.finish is Idea.ZUGZWANG:
        return discs > 0
    return discs >= VISIBLE_DISCS and bool(plan.fours & other.fours & ~plan.start.occupied)


def begun_fours(position: Position, column: int, colour: Colour) -> list[int]:
    """The fours through a column's next hole that `colour` has half made, and can still finish."""
    own, theirs = position.discs(colour), position.discs(colour.other)
    fours = lines_through(position.landing(column), position.size)
    return [x for x in fours if (x & own).bit_count() >= VISIBLE_DISCS and not x & theirs]


def winning_plan(game: Position) -> Plan:
    """How a game was won: from the first of the moves that left the loser no choice."""
    history, start = game.history(), game.ply - 1
    if not safe_columns(history[start - 1]):
        start -= 2
        is_forcing = history[start + 1].urgent_threats(history[start].mover)
        while is_forcing and _was_forced_block(history[start - 1], game.moves[start - 1]):
            start -= 2
    return plan_in(history[start], game)


def _was_forced_block(turn: Position, column: int) -> bool:
    return safe_columns(turn) == turn.winning_columns(turn.mover.other) == [column]


def plan_in(start: Position, line: Position) -> Plan:
    winner = start.mover
    if line.ply == start.ply + 1:
        hole = line.occupied ^ start.occupied
        fours = fours_through(hole, start.mover_discs)
        return Plan(Idea.FOUR, start, line, Idea.FOUR, hole, fours)
    history = line.history()
    finish, threats = _finish(history[-3], line)
    fours = fours_through(threats, history[-3].discs(winner))
    turns = history[start.ply + 1 : -1 : 2]
    if finish is Idea.ZUGZWANG:
        is_new = threats & turns[0].threats(winner) & ~start.threats(winner)
        idea = Idea.GOOD_THREAT if is_new & own_rows(winner, start.size) else Idea.ZUGZWANG
    elif len(turns) == 1:
        idea = finish
    else:
        idea = Idea.CHAIN if all(turn.urgent_threats(winner) for turn in turns) else Idea.SET_UP
    return Plan(idea, start, line, finish, threats, fours)


def idea_of_win(start: Position, line: Position) -> Idea:
    """For a win that has been played out against the longest defence."""
    plan, moves = plan_in(start, line), line.moves[start.ply + 1 :]
    theirs, answers = moves[::2], moves[1::2]
    if theirs == answers and len(answers) >= FEWEST_ANSWERS and plan.idea is not Idea.CHAIN:
        return Idea.FOLLOW_UP
    made = plan.begun.threats(plan.winner) & ~start.threats(plan.winner)
    is_good = plan.finish is Idea.ZUGZWANG and made & good_threats_at_the_end(line)
    return Idea.GOOD_THREAT if is_good else plan.idea


def good_threats_at_the_end(line: Position) -> int:
    """The winner's threats on its own rows that poison a column at the loser's last turn."""
    last_turn = line.rewound(line.ply - 2)
    return Danger.at(last_turn).overhead & own_rows(last_turn.mover.other, line.size)


def _finish(last_turn: Position, line: Position) -> tuple[Idea, int]:
    """Why the loser's last disc could not help, and the threats that made it so: two at most."""
    danger, last_discs = Danger.at(last_turn), line.occupied ^ last_turn.occupied
    if danger.is_double:
        pair = sum(sorted(single_cells(danger.urgent), key=lambda hole: not hole & last_discs)[:2])
        return Idea.OPEN_THREE if three_between(pair, last_turn.waiter_discs) else Idea.DOUBLE, pair
    if danger.urgent:
        return Idea.STACKED, danger.urgent | danger.urgent << UP
    return Idea.ZUGZWANG, last_discs & line.waiter_discs
