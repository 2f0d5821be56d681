"""The solver's table never takes one position for another, on any board."""

from itertools import product

import numba
import numpy as np
import pytest

from game.engine import context, table
from game.engine.lanes import lane_numbers
from game.rules.bitboard import COLUMN_BITS
from game.rules.position import folded_key
from game.rules.size import LARGEST, OFFERED, SIZES, Size


@numba.njit
def place_of(discs, occupied, holes, address):
    none = lane_numbers() & 0
    buckets, tags = table.locate(none | discs, none | occupied, none | 1, 0, holes, address)
    return buckets[0], tags[0]


def positions_taken_for_others(size, buckets):
    """Of all that differ only in the last two columns, which a key holds in its highest bits."""
    words = np.zeros(context.FIRST_WEIGHT, np.int64)
    words[context.LATE_BUCKETS] = buckets
    address, shift = words.ctypes.data, COLUMN_BITS * (size.width - 2)
    stacks = [(own, 2**height - 1) for height in range(size.height + 1) for own in range(2**height)]
    keys, places = set(), set()
    for left, right in product(stacks, repeat=2):
        discs, occupied = (
            (a | b << COLUMN_BITS) << shift for a, b in zip(left, right, strict=True)
        )
        keys.add(folded_key(discs, occupied, size))
        places.add(place_of(discs, occupied, size.holes, address))
    return len(keys) - len(places)


@pytest.mark.parametrize("size", [SIZES[0], Size(8, 4), *OFFERED], ids=str)
def test_the_smallest_table_gives_each_position_a_bucket_and_tag_of_its_own(size):
    assert positions_taken_for_others(size, min(table.bucket_counts(table.SMALLEST_BYTES))) == 0


def test_with_fewer_buckets_it_would_not():
    assert positions_taken_for_others(LARGEST, buckets=2**14) > 0
