"""The arithmetic that the engine compiles, against plain sets of cells."""

from random import Random

import oracle
import pytest

from game.rules import bitboard
from game.rules.position import cells_of
from game.rules.size import STANDARD

STEPS = {
    bitboard.UP: (0, 1),
    bitboard.ACROSS: (1, 0),
    bitboard.RISING: (1, 1),
    bitboard.FALLING: (1, -1),
}


def scatterings():
    random = Random(1)
    for _ in range(100):
        cells = set(random.sample(list(oracle.THROUGH), random.randint(0, 30)))
        yield cells, sum(bitboard.cell_at(*cell) for cell in cells)


def test_up_to_first_fills_each_column_as_far_as_its_lowest_cell():
    for cells, bits in scatterings():
        below = {(c, r) for c, r in oracle.THROUGH if not any((c, x) in cells for x in range(r))}
        assert set(cells_of(bitboard.up_to_first(bits, STANDARD.holes))) == below


@pytest.mark.parametrize("direction", STEPS)
@pytest.mark.parametrize(
    ("starts_with", "discs"),
    [(bitboard.starts_with_one, 1), (bitboard.starts_with_two, 2), (bitboard.starts_with_three, 3)],
)
def test_the_lines_that_hold_so_many_discs_are_found(starts_with, discs, direction):
    across, up = STEPS[direction]
    lines = [x for x in oracle.LINES if x[1] == (x[0][0] + across, x[0][1] + up)]
    starts = {line[0] for line in lines}
    for cells, bits in scatterings():
        found = starts & set(cells_of(starts_with(bits, direction)))
        assert found == {line[0] for line in lines if len(cells.intersection(line)) >= discs}
