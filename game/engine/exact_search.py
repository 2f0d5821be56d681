"""The solver's kernel: is a position worth at least so much?"""

from game.engine import table
from game.engine.context import (
    FIRST_KILLER,
    HOLES,
    LAST_MOVE,
    NODE_COUNT,
    answer_field,
    count_node,
    field,
    is_stopped,
    set_field,
)
from game.engine.jit import inlined, kernel
from game.engine.lanes import Lanes, any_lane, count, greater, largest, where
from game.engine.moves import NO_MOVE, by_column, queued, safe_moves, take_best, wins_in_two
from game.engine.ordering import promise
from game.engine.pairing import NO_FLOOR, pairing_floor
from game.rules.bitboard import any_line_starts, playable_cells, threat_cells, without_lowest
from game.rules.scores import loss_score, win_score


@inlined
def _moves_that_may_reach(
    move: Lanes, replies: Lanes, mover: int, occupied: int, holes: int, target: int, worst: int
) -> tuple[Lanes, int]:
    """The moves that may still score `target`, and the most that the others can score.

    Every move has a safe reply, so a win takes three moves or more, and room for a four.
    """
    empty = occupied ^ holes
    soonest = max(win_score(count(empty), 3), 0) if any_line_starts(mover | empty) else 0
    if soonest < target:
        return move & 0, soonest
    if soonest == target > 0:
        # Only a win in three will do, and nearly every move is refuted by any safe reply.
        any_reply = replies ^ without_lowest(replies)
        can_win = wins_in_two(
            move | mover, move | occupied | any_reply, holes, playable_cells(occupied, holes)
        )
        return where(can_win, move, 0), target - 1
    return move, worst


@kernel
def bound_score(
    mover: int, occupied: int, enemy_threats: int, moves: int, target: int, context: int
) -> int:
    """A lower bound on the mover's score if that is at least `target`, else an upper bound.

    The mover cannot win at once, and `moves`, its safe moves, are not empty. Once the search is
    stopped the result means nothing, and nothing more is stored.
    """
    count_node(context)
    holes = field(context, HOLES)
    left = count(occupied ^ holes)
    enemy = mover ^ occupied
    if left <= 2:
        return 0  # Neither of the last two discs can win.
    # A safe move puts off any loss until the enemy's second move.
    worst = min(loss_score(left, 2), 0)
    if worst >= target:
        return worst

    if not without_lowest(moves):
        threat = threat_cells(mover | moves, occupied | moves, holes)
        reply = safe_moves(occupied | moves, threat, holes)
        if not reply:
            return win_score(left, 2)
        set_field(context, LAST_MOVE, moves)
        return -bound_score(enemy, occupied | moves, threat, reply, 1 - target, context)

    move = by_column(moves)
    discs, filled = move | mover, move | occupied
    threats = threat_cells(discs, filled, holes)
    replies = safe_moves(filled, threats, holes)
    if any_lane(where(replies, 0, move)):
        return win_score(left, 2)
    move, worst = _moves_that_may_reach(move, replies, mover, occupied, holes, target, worst)
    if not any_lane(move):
        return worst

    # A position with only one reply is quicker to step through than to look up.
    uses_table = where(move, without_lowest(replies), 0)
    plies = left - abs(2 * target - 1)  # After so many more, the target is won or lost.
    buckets, tags = table.locate(discs, filled, uses_table, plies, holes, context)
    has_last = left % 2 == 1
    floors, pairs, spoilers = pairing_floor(discs, enemy, filled, threats, has_last, holes)
    floors = where(move, floors, NO_FLOOR)
    if any_lane(floors >= target):
        return largest(floors)

    lower, upper = table.known_bounds(buckets, tags, uses_table)
    if any_lane(lower >= target):
        return largest(lower)
    lower = greater(lower, floors)

    ceiling = largest(where(upper < target, upper, worst))
    undecided = where(upper < target, 0, move)
    if not any_lane(undecided):
        return ceiling

    promises = promise(
        move, discs, filled, threats, enemy_threats, replies, pairs, spoilers, left, context
    )
    answer = answer_field(context, left)
    column, queue = take_best(queued(undecided, promises))
    while column != NO_MOVE:
        set_field(context, LAST_MOVE, move[column])
        nodes_before = field(context, NODE_COUNT)
        score = -bound_score(
            enemy, filled[column], threats[column], replies[column], 1 - target, context
        )
        if is_stopped(context):
            return 0
        if uses_table[column]:
            table.remember(
                buckets[column],
                tags[column],
                score if score >= target else lower[column],
                upper[column] if score >= target else score,
                field(context, NODE_COUNT) - nodes_before,
            )
        if score >= target:
            set_field(context, answer, move[column])
            set_field(context, FIRST_KILLER + left, move[column])
            return score
        ceiling = max(ceiling, score)
        column, queue = take_best(queue)
    return ceiling
