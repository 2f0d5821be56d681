"""How promising each of the solver's moves looks. It changes the speed, never the answer."""

from typing import NamedTuple

from game.engine.context import FIRST_WEIGHT, field
from game.engine.jit import inlined
from game.engine.lanes import Lanes, count, lane_numbers, where
from game.engine.pairing import packed_lines
from game.rules.bitboard import (
    ACROSS,
    BOARD,
    BOTTOM_ROW,
    EVEN_ROWS,
    FALLING,
    ODD_ROWS,
    RISING,
    UP,
    Bits,
    empty_cells,
    line_cells,
    line_starts,
    playable_cells,
    starts_with_two,
)


class Weights(NamedTuple):
    """What one of each is worth, or costs, after a move; tools/make/ordering.py finds these.

    A prospect is an empty cell of an open line that holds two discs. A side's own rows are the
    ones it gets when the board fills up: odd for the first player, even for the second.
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
    playable_even_cell: int = 24
    column_off_centre: int = 46
    row_off_centre: int = 22


_CENTRE_DISTANCES = 0x3210123  # One hexadecimal digit for each column.
_OUTER_ROWS = BOTTOM_ROW * 0b110011
_EDGE_ROWS = BOTTOM_ROW * 0b100001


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
        _weight(at, 12), _weight(at, 13),
    )  # fmt: skip


@inlined
def open_lines(enemy: Bits) -> Bits:
    """The rows and diagonals that hold none of the `enemy` discs, packed."""
    room = enemy ^ BOARD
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
    is_first_player: bool,
    context: int,
) -> Lanes:
    weight = _weights(context)
    own_rows = ODD_ROWS if is_first_player else EVEN_ROWS
    playable = playable_cells(occupied)
    lasting_threats = threats & ~playable & ~(enemy_threats << UP)
    prospects = _prospects(discs, empty_cells(occupied))
    return (
        count(lasting_threats) * weight.lasting_threat
        + count(lasting_threats & own_rows) * weight.lasting_threat_on_own_row
        + where(threats & playable, weight.immediate_threat, 0)
        + where(threats & (threats >> UP), weight.stacked_threat, 0)
        + where(pairing_applies, weight.pairing_applies, 0)
        + count(prospects) * weight.prospect
        + count(prospects & own_rows) * weight.prospect_on_own_row
        - count(prospects & playable) * weight.playable_prospect
        - count(replies) * weight.enemy_reply
        - count(fours_despite_pairing) * weight.enemy_four_despite_pairing
        - count(open_lines(discs)) * weight.enemy_open_line
        - where(move & ODD_ROWS, 2 * weight.playable_even_cell, 0)
        - ((_CENTRE_DISTANCES >> lane_numbers() * 4) & 0xF) * weight.column_off_centre
        - where(move & _OUTER_ROWS, weight.row_off_centre, 0)
        - where(move & _EDGE_ROWS, weight.row_off_centre, 0)
    )
