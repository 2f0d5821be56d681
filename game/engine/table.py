"""The solver's transposition table: bounds on a position's score for the side that just moved.

A key has up to 64 bits, and multiplying it by an odd number mixes them without losing any. The top
bits of the product choose a bucket of two entries, and an entry holds all but the top fifteen.
With at least 32,768 buckets, then, an entry can only ever match its own position, on any board.

    | 49 bits of the key | 3: log of the work | 6: lower bound + 32 | 6: 32 - upper bound |

So a zero entry says nothing, whatever it matches.

Waiting for main memory costs as much as searching a node. Late positions, whose search has few
plies to go, are many and cheap to search again. They get a small part of their own, which stays in
the core's own cache.
"""

from game.engine.context import EARLY_BUCKETS, LATE_BUCKETS, LATE_PLIES, TABLE_ADDRESS, field
from game.engine.jit import inlined
from game.engine.lanes import LANE_COUNT, Lanes, bit_length, byte_swap, count, lesser, where
from game.engine.unsafe import WORD_BYTES, load, load_each, prefetch, store
from game.rules.bitboard import BOTTOM_ROW, COLUMN_BITS, position_key

BUCKET_BYTES = 2 * WORD_BYTES
UNBOUNDED = 32

_FEWEST_BUCKET_BITS = 15
SMALLEST_BYTES = 2 * BUCKET_BYTES << _FEWEST_BUCKET_BITS
_LATE_PLIES, _SMALL_SEARCH_HOLES = 21, 28

_MIXER = 0x5E3779B97F4A7C15
_BOUND_BITS = 6
_BOUND_MASK = (1 << _BOUND_BITS) - 1
_WORK_SHIFT = 2 * _BOUND_BITS
_MOST_WORK = 7
_TAG_MASK = -1 << _FEWEST_BUCKET_BITS


def bucket_counts(table_bytes: int) -> tuple[int, int]:
    """How many buckets go to late positions, and how many to early ones."""
    late = 1 << _FEWEST_BUCKET_BITS
    return late, table_bytes // BUCKET_BYTES - late


def late_plies(holes_left: int) -> int:
    """A position with at most this many plies to go is late.

    In a small search they all are: it is over before the large part would have paid off.
    """
    return holes_left if holes_left <= _SMALL_SEARCH_HOLES else _LATE_PLIES


@inlined
def locate(
    discs: Lanes, occupied: Lanes, wanted: Lanes, plies: int, holes: int, context: int
) -> tuple[Lanes, Lanes]:
    """Each position's bucket and tag. The wanted buckets start on their way from memory."""
    key = position_key(discs, occupied, holes)
    columns_off = LANE_COUNT - count(holes & BOTTOM_ROW)
    mixed = lesser(key, byte_swap(key) >> columns_off * COLUMN_BITS) * _MIXER
    is_late = plies <= field(context, LATE_PLIES)
    first = 0 if is_late else field(context, LATE_BUCKETS)
    size = field(context, LATE_BUCKETS if is_late else EARLY_BUCKETS) & 0xFFFFFFFF
    # The top half of the mixed key, taken as a fraction of the size.
    index = where(wanted, ((mixed >> 32) * size) >> 32, 0)
    buckets = index * BUCKET_BYTES + (field(context, TABLE_ADDRESS) + first * BUCKET_BYTES)
    for column in range(LANE_COUNT):
        prefetch(buckets[column])
    return buckets, mixed << _FEWEST_BUCKET_BITS


@inlined
def known_bounds(buckets: Lanes, tags: Lanes, wanted: Lanes) -> tuple[Lanes, Lanes]:
    """The lower and the upper bounds; -UNBOUNDED and UNBOUNDED where nothing is known."""
    first, second = load_each(buckets), load_each(buckets + WORD_BYTES)
    entry = where((first ^ tags) & _TAG_MASK, where((second ^ tags) & _TAG_MASK, 0, second), first)
    entry = where(wanted, entry, 0)
    lower = ((entry >> _BOUND_BITS) & _BOUND_MASK) - UNBOUNDED
    return lower, ((entry & _BOUND_MASK) - UNBOUNDED) * -1


@inlined
def remember(bucket: int, tag: int, lower: int, upper: int, nodes: int) -> None:
    """The first slot keeps the entry that cost more to find; the second takes any newcomer."""
    work = min(bit_length(nodes) // 2, _MOST_WORK)
    entry = tag | work << _WORK_SHIFT | (lower + UNBOUNDED) << _BOUND_BITS | UNBOUNDED - upper
    first = load(bucket)
    if first & _TAG_MASK == tag:
        store(bucket, entry)
    elif work >= (first >> _WORK_SHIFT) & _MOST_WORK:
        store(bucket, entry)
        store(bucket + WORD_BYTES, first)
    else:
        store(bucket + WORD_BYTES, entry)
