"""The name that each lesson is given."""

import oracle
import pytest
from samples import mirror

from game.players.learner.lesson import Lesson, shape_of
from game.players.learner.traps import Trap, trap_of
from game.rules.bitboard import cell_at
from game.rules.notation import parse_moves

# The last move of each springs the trap.
EXAMPLES = {
    Trap.STACKED_FOUR: "1212121",
    Trap.ROW_FOUR_AT_AN_END: "1122334",
    Trap.ROW_FOUR_IN_A_GAP: "1122443",
    Trap.DIAGONAL_FOUR_AT_THE_TOP: "261661555734456",
    Trap.DIAGONAL_FOUR_IN_THE_UPPER_GAP: "11445247274357733",
    Trap.DIAGONAL_FOUR_IN_THE_LOWER_GAP: "25674456445655233",
    Trap.DIAGONAL_FOUR_AT_THE_BOTTOM: "54535543433644637",
    Trap.OPEN_ROW: "44335",
    Trap.OPEN_ROW_BY_A_GAP: "33554",
    Trap.OPEN_DIAGONAL: "5444643334435556",
    Trap.OPEN_DIAGONAL_BY_A_GAP: "2352645445653443",
    Trap.FORK_ACROSS: "176777473",
    Trap.FORK_DIAGONAL: "1544126634533445",
    Trap.FORK_ACROSS_AND_DIAGONAL: "652757127655624",
    Trap.FORK_ACROSS_AND_UPWARD: "4361453566731675",
    Trap.FORK_DIAGONAL_AND_UPWARD: "4353672332474",
    Trap.STACKED_THREATS: "233322322556",
    Trap.FORCING_ACROSS: "11223",
    Trap.FORCING_DIAGONAL: "54535543433",
    Trap.FORCING_UPWARD: "12121",
    Trap.QUIET: "443",
}


def lesson_from(game):
    """Its shape is the discs of the four just made, or else of each four that is threatened."""
    grid = oracle.grid_after(game.moves)
    side = oracle.waiter(grid)
    threatened = (oracle.drop(grid, column, side) for column in oracle.winning_columns(grid, side))
    fours = oracle.fours(grid, side) or [x for end in threatened for x in oracle.fours(end, side)]
    cells = {cell for four in fours for cell in four if oracle.at(grid, cell)} - {game.last_cell}
    shape = shape_of(sum(cell_at(*cell) for cell in cells), game.last_cell)
    return Lesson(shape, 1 if game.winner else 2, game, game.ply)


@pytest.mark.parametrize(("trap", "moves"), EXAMPLES.items())
def test_a_trap_and_its_mirror_image_are_named_for_what_the_move_did(trap, moves):
    game = parse_moves(moves)
    assert trap_of(lesson_from(game)) is trap_of(lesson_from(mirror(game))) is trap


@pytest.mark.parametrize(
    ("moves", "trap"), [("144335", Trap.OPEN_ROW), ("7233322322556", Trap.STACKED_THREATS)]
)
def test_a_trap_has_the_same_name_for_either_colour(moves, trap):
    assert trap_of(lesson_from(parse_moves(moves))) is trap
