"""What a running solver shares between all its nodes: a few words at one address."""

from game.engine.jit import inlined
from game.engine.unsafe import WORD_BYTES, load, load_atomic, store
from game.rules.size import LARGEST

TABLE_ADDRESS, LATE_BUCKETS, EARLY_BUCKETS, STOP_ADDRESS, NODE_COUNT, NODE_LIMIT = range(6)
HOLES = 6
# For each number of holes left, the move that last met its target there.
FIRST_KILLER = 7
FIRST_WEIGHT = FIRST_KILLER + LARGEST.area + 1


@inlined
def field(context: int, index: int) -> int:
    return load(context + index * WORD_BYTES)


@inlined
def set_field(context: int, index: int, value: int) -> None:
    store(context + index * WORD_BYTES, value)


@inlined
def count_node(context: int) -> None:
    set_field(context, NODE_COUNT, field(context, NODE_COUNT) + 1)


@inlined
def is_stopped(context: int) -> bool:
    is_over_budget = field(context, NODE_COUNT) > field(context, NODE_LIMIT)
    return is_over_budget or load_atomic(field(context, STOP_ADDRESS)) != 0
