"""What there is to like about a move, for the Learner's style. Nothing here says what is good.

A trait's value is the number of cells in the sets that are yielded for it. Like the rules, this is
all arithmetic, so it works on one move or on an array of them. No trait tells two threats at once
from one, or sees a four coming: those have to be learned as lessons.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.rules.bitboard import (
    ACROSS,
    BOTTOM_ROW,
    DIRECTIONS,
    UP,
    Bits,
    line_cells,
    line_starts,
    playable_cells,
    starts_with_one,
    starts_with_three,
    starts_with_two,
    threat_cells,
    up_to_first,
    without_lowest,
)
from game.rules.size import LARGEST, Size

_STEPS_OF_NEARNESS = 3


class Kind(Enum):
    """A side's good rows are its `own_rows`. A board of odd height has none, only bad ones."""

    NEARNESS_TO_THE_CENTRE = auto()
    IN_THE_CENTRE = auto()
    AT_THE_EDGE = auto()
    ON_A_GOOD_ROW = auto()
    ON_THE_LAST_DISC = auto()
    # Lines that a side can still make into four, by the discs that it has in them.
    EMPTY_LINE = auto()
    LINE_OF_ONE = auto()
    LINE_OF_TWO = auto()
    STACK_OF_ONE = auto()
    STACK_OF_TWO = auto()
    EMPTY_LINE_ABOVE = auto()
    LINE_OF_ONE_ABOVE = auto()
    LINE_OF_TWO_ABOVE = auto()
    BEGUN_ROW = auto()
    GOOD_ROW = auto()
    BEGUN_GOOD_ROW = auto()
    # Threats that a side would make with this cell. A clear one has no enemy's below it.
    FORCING_THREAT = auto()
    GOOD_ROW_THREAT = auto()
    BAD_ROW_THREAT = auto()
    CLEAR_GOOD_ROW_THREAT = auto()
    CLEAR_BAD_ROW_THREAT = auto()
    STACKED_THREAT = auto()
    # Threats that it has already.
    UNDER_A_THREAT = auto()
    UNDER_A_GOOD_ROW_THREAT = auto()
    # Threats that it could make with its next move, once this one has been played.
    WAYS_TO_FORCE = auto()
    WAYS_TO_A_GOOD_ROW_THREAT = auto()
    ANY_WAY_TO_A_GOOD_ROW_THREAT = auto()
    ANY_WAY_TO_A_BAD_ROW_THREAT = auto()


# A move can have many of these at once, so a small weight on one goes a long way.
PLENTIFUL = (
    *(Kind.EMPTY_LINE, Kind.LINE_OF_ONE),
    *(Kind.EMPTY_LINE_ABOVE, Kind.LINE_OF_ONE_ABOVE, Kind.LINE_OF_TWO_ABOVE),
)


class Trait(NamedTuple):
    """`is_own` is false for what the cell would be worth to the other side."""

    kind: Kind
    is_own: bool = True


def traits_of(
    size: Size,
    cell: Bits,
    mover: Bits,
    enemy: Bits,
    last_cell: Bits,
    good_rows: Bits,
    their_rows: Bits,
) -> Iterator[tuple[Trait, Bits]]:
    for reach in range(_STEPS_OF_NEARNESS):
        yield Trait(Kind.NEARNESS_TO_THE_CENTRE), cell & size.middle_cells(reach)
    yield Trait(Kind.IN_THE_CENTRE), cell & size.middle_cells(0)
    yield Trait(Kind.AT_THE_EDGE), cell & ~size.middle_cells(size.off_centre(0) - 1)
    yield Trait(Kind.ON_A_GOOD_ROW), cell & good_rows
    yield Trait(Kind.ON_THE_LAST_DISC), cell & last_cell << UP
    for is_own, side, afterwards in (
        (True, (mover, enemy, cell, good_rows), (mover | cell, enemy, good_rows)),
        (False, (enemy, mover, cell, their_rows), (enemy, mover | cell, their_rows)),
    ):
        now = *_lines(*side, size.holes), *_threats(*side, size.holes)
        for kind, cells in (*now, *_prospects(*afterwards, size.holes)):
            yield Trait(kind, is_own), cells


def _lines(
    discs: Bits, enemy: Bits, cell: Bits, good_rows: Bits, holes: int
) -> Iterator[tuple[Kind, Bits]]:
    for direction in DIRECTIONS:
        free = line_starts(enemy ^ holes, direction)
        begun, two = starts_with_one(discs, direction), _starts_with_just_two(discs, direction)
        one = begun & ~starts_with_two(discs, direction)
        here, above = (free & starts_with_one(each, direction) for each in (cell, cell << UP))
        if direction == UP:
            yield Kind.STACK_OF_ONE, here & one
            yield Kind.STACK_OF_TWO, here & two
            continue
        yield Kind.EMPTY_LINE, here & ~begun
        yield Kind.LINE_OF_ONE, here & one
        yield Kind.LINE_OF_TWO, here & two
        yield Kind.EMPTY_LINE_ABOVE, above & ~begun
        yield Kind.LINE_OF_ONE_ABOVE, above & one
        yield Kind.LINE_OF_TWO_ABOVE, above & two
        if direction == ACROSS:
            on_a_good_row = here & good_rows & ~BOTTOM_ROW
            yield Kind.BEGUN_ROW, here & (one | two)
            yield Kind.GOOD_ROW, on_a_good_row
            yield Kind.BEGUN_GOOD_ROW, on_a_good_row & (one | two)


def _threats(
    discs: Bits, enemy: Bits, cell: Bits, good_rows: Bits, holes: int
) -> Iterator[tuple[Kind, Bits]]:
    filled = discs | enemy | cell
    old, every = threat_cells(discs, filled, holes), threat_cells(discs | cell, filled, holes)
    new, playable = every ^ old, playable_cells(filled, holes)
    later, clear = new & ~playable, up_to_first(threat_cells(enemy, filled, holes), holes)
    yield Kind.FORCING_THREAT, _lowest(new & playable)
    yield Kind.GOOD_ROW_THREAT, later & good_rows
    yield Kind.BAD_ROW_THREAT, later & ~good_rows
    yield Kind.CLEAR_GOOD_ROW_THREAT, later & clear & good_rows
    yield Kind.CLEAR_BAD_ROW_THREAT, later & clear & ~good_rows
    yield Kind.STACKED_THREAT, _lowest(new & (every << UP | every >> UP))
    yield Kind.UNDER_A_THREAT, old & cell << UP
    yield Kind.UNDER_A_GOOD_ROW_THREAT, old & cell << UP & good_rows


def _prospects(
    discs: Bits, enemy: Bits, good_rows: Bits, holes: int
) -> Iterator[tuple[Kind, Bits]]:
    occupied = discs | enemy
    playable, enemy_threats = playable_cells(occupied, holes), threat_cells(enemy, occupied, holes)
    safe = playable & ~(enemy_threats >> UP)
    clear = up_to_first(enemy_threats, holes) & ~(
        occupied | playable | threat_cells(discs, occupied, holes)
    )
    forcing = good = bad = discs & 0
    for direction in DIRECTIONS:
        pairs = line_starts(enemy ^ holes, direction) & _starts_with_just_two(discs, direction)
        if direction == UP:
            forcing = forcing | line_cells(pairs, UP)
            continue
        forcing = forcing | line_cells(pairs & starts_with_two(playable, direction), direction)
        good = good | line_cells(pairs & starts_with_one(clear & good_rows, direction), direction)
        bad = bad | line_cells(pairs & starts_with_one(clear & ~good_rows, direction), direction)
    yield Kind.WAYS_TO_FORCE, forcing & safe
    yield Kind.WAYS_TO_A_GOOD_ROW_THREAT, good & safe
    yield Kind.ANY_WAY_TO_A_GOOD_ROW_THREAT, _lowest(good & safe)
    yield Kind.ANY_WAY_TO_A_BAD_ROW_THREAT, _lowest(bad & safe)


def _starts_with_just_two(discs: Bits, direction: int) -> Bits:
    return starts_with_two(discs, direction) ^ starts_with_three(discs, direction)


def _lowest(cells: Bits) -> Bits:
    return cells ^ without_lowest(cells)


TRAIT_OF_EACH_SET = tuple(trait for trait, _ in traits_of(LARGEST, 0, 0, 0, 0, 0, 0))
TRAITS = tuple(dict.fromkeys(TRAIT_OF_EACH_SET))
