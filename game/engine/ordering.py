"""How promising each of the solver's moves looks. It changes the speed, never the answer."""

from typing import NamedTuple

from game.engine.context import FIRST_KILLER, FIRST_WEIGHT, HOLES, answer_field, field
from game.engine.jit import inlined
from game.engine.lanes import Lanes, count, greater, lane_numbers, where
from game.engine.pairing import packed_lines, upper_cells
from game.rules.bitboard import (
    ACROSS,
    BOTTOM_ROW,
    FALLING,
    RISING,
    UP,
    Bits,
    line_cells,
    line_starts,
    playable_cells,
    starts_with_two,
)


class Weights(NamedTuple):
    """What one of each is worth, or costs, after a move; tools/make/ordering.py finds these.

    A prospect is an empty cell of an open line that holds two discs. A side's own rows are the
    ones it gets when the board fills up. The killer is the move that last worked at the same depth,
    and the answer the one that last worked after the same move.
    """

    lasting_threat: int = 600
    lasting_threat_on_own_row: int = 210
    immediate_threat: int = 90
    stacked_threat: int = 230
    pairing_applies: int = 75
    prospect: int = 100
    prospect_on_own_row: int = 30
    playable_prospect: int = 20
    enemy_reply: int = 160
    enemy_four_despite_pairing: int = 45
    enemy_open_line: int = 55
    playable_upper_cell: int = 24
    column_off_centre: int = 46
    row_off_centre: int = 22
    killer: int = 300
    answer: int = 200


@inlined
def _weight(context: int, index: int) -> int:
    # The mask tells LLVM that a short multiplication will do.
    return field(context, FIRST_WEIGHT + index) & 0xFFFF


@inlined
def _weights(at: int) -> Weights:
    return Weights(
        _weight(at, 0), _weight(at, 1), _weight(at, 2), _weight(at, 3),
        _weight(at, 4), _weight(at, 5), _weight(at, 6), _weight(at, 7),
        _weight(at, 8), _weight(at, 9), _weight(at, 10), _weight(at, 11),
        _weight(at, 12), _weight(at, 13), _weight(at, 14), _weight(at, 15),
    )  # fmt: skip


@inlined
def open_lines(enemy: Bits, holes: int) -> Bits:
    """The rows and diagonals that hold none of the `enemy` discs, packed."""
    room = enemy ^ holes
    return packed_lines(
        line_starts(room, ACROSS), line_starts(room, RISING), line_starts(room, FALLING)
    )


@inlined
def _promising_cells(discs: Lanes, room: Lanes, direction: int) -> Lanes:
    return line_cells(starts_with_two(discs, direction) & line_starts(room, direction), direction)


@inlined
def _prospects(discs: Lanes, empty: Lanes) -> Lanes:
    room = discs | empty
    return empty & (
        _promising_cells(discs, room, ACROSS)
        | _promising_cells(discs, room, RISING)
        | _promising_cells(discs, room, FALLING)
    )


@inlined
def promise(
    move: Lanes,
    discs: Lanes,
    occupied: Lanes,
    threats: Lanes,
    enemy_threats: int,
    replies: Lanes,
    pairing_applies: Lanes,
    fours_despite_pairing: Lanes,
    left: int,
    context: int,
) -> Lanes:
    weight = _weights(context)
    holes = field(context, HOLES)
    upper = upper_cells(holes)
    own_rows = upper if left % 2 else ~upper
    inner_rows = holes << UP & holes >> UP
    middle_rows = inner_rows << UP & inner_rows >> UP
    twice_off_centre = lane_numbers() * 2 + (1 - count(holes & BOTTOM_ROW))
    playable = playable_cells(occupied, holes)
    lasting_threats = threats & ~playable & ~(enemy_threats << UP)
    prospects = _prospects(discs, occupied ^ holes)
    return (
        count(lasting_threats) * weight.lasting_threat
        + count(lasting_threats & own_rows) * weight.lasting_threat_on_own_row
        + where(threats & playable, weight.immediate_threat, 0)
        + where(threats & (threats >> UP), weight.stacked_threat, 0)
        + where(pairing_applies, weight.pairing_applies, 0)
        + where(move & field(context, FIRST_KILLER + left), weight.killer, 0)
        + where(move & field(context, answer_field(context, left)), weight.answer, 0)
        + count(prospects) * weight.prospect
        + count(prospects & own_rows) * weight.prospect_on_own_row
        - count(prospects & playable) * weight.playable_prospect
        - count(replies) * weight.enemy_reply
        - count(fours_despite_pairing) * weight.enemy_four_despite_pairing
        - count(open_lines(discs, holes)) * weight.enemy_open_line
        - where(move & ~upper, 2 * weight.playable_upper_cell, 0)
        - (greater(twice_off_centre, twice_off_centre * -1) >> 1) * weight.column_off_centre
        - where(move & ~middle_rows, weight.row_off_centre, 0)
        - where(move & ~inner_rows, weight.row_off_centre, 0)
    )
