"""What a running solver shares between all its nodes: a few words at one address."""

from game.engine.jit import inlined
from game.engine.lanes import bit_length
from game.engine.unsafe import WORD_BYTES, load, load_atomic, store
from game.rules.size import LARGEST

TABLE_ADDRESS, LATE_BUCKETS, EARLY_BUCKETS, STOP_ADDRESS, NODE_COUNT, NODE_LIMIT = range(6)
HOLES, LATE_PLIES, LAST_MOVE = range(6, 9)
# Moves that have lately met their target, and so are worth trying first. There is a killer for
# each number of holes left, and each side has an answer to each cell that the other can play.
FIRST_KILLER = 9
FIRST_ANSWER = FIRST_KILLER + LARGEST.area + 1
FIRST_WEIGHT = FIRST_ANSWER + 2 * 64


@inlined
def field(context: int, index: int) -> int:
    return load(context + index * WORD_BYTES)


@inlined
def set_field(context: int, index: int, value: int) -> None:
    store(context + index * WORD_BYTES, value)


@inlined
def answer_field(context: int, left: int) -> int:
    """The index of the answer to the last move."""
    return FIRST_ANSWER + 2 * bit_length(field(context, LAST_MOVE)) + left % 2


@inlined
def count_node(context: int) -> None:
    set_field(context, NODE_COUNT, field(context, NODE_COUNT) + 1)


@inlined
def is_stopped(context: int) -> bool:
    is_over_budget = field(context, NODE_COUNT) > field(context, NODE_LIMIT)
    return is_over_budget or load_atomic(field(context, STOP_ADDRESS)) != 0
