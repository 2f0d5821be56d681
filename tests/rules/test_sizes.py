"""The rules on each of the twenty boards, against the plain grid and published counts."""

from random import Random

import oracle
import pytest
from samples import mirror, random_game

from game.rules.lines import all_lines
from game.rules.position import Colour, IllegalMoveError, Position, cells_of
from game.rules.size import SIZES, Size, SizeError
from game.rules.threats import threats_on


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_rules_agree_with_a_plain_grid(size):
    random = Random(str(size))
    lines = oracle.lines(oracle.empty(size.width, size.height))
    assert sorted(sorted(cells_of(x)) for x in all_lines(size)) == sorted(map(sorted, lines))
    for _ in range(6):
        game = random_game(random, size)
        for position in game.history():
            grid = oracle.grid_of(position)
            fours = oracle.fours(grid, oracle.waiter(grid))
            assert sorted(map(sorted, position.winning_lines())) == sorted(map(sorted, fours))
            assert position.legal_columns() == ([] if fours else oracle.open_columns(grid))
            assert position.is_over == (not position.legal_columns())
            for colour, side in zip(Colour, "yr", strict=True):
                taken = {cell for cell in oracle.cells(grid) if oracle.at(grid, cell) == side}
                gaps = ([cell for cell in line if cell not in taken] for line in lines)
                holes = {gap[0] for gap in gaps if len(gap) == 1 and not oracle.at(grid, gap[0])}
                assert {*cells_of(position.threats(colour))} == holes
                assert position.winning_columns(colour) == oracle.winning_columns(grid, side)
                assert {*cells_of(position.discs(colour))} == taken
        assert mirror(game).key == game.key
    with pytest.raises(IllegalMoveError, match=f"from 1 to {size.width}"):
        Position(size=size).play(size.width)


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (Size(7, 6), [7, 49, 238, 1120, 4263, 16422, 54859]),  # OEIS A212693
        (Size(8, 7), [8, 64, 344, 1800, 7456]),
    ],
)
def test_the_first_discs_make_the_published_numbers_of_positions(size, counts):
    layer = [Position(size=size)]
    for count in counts:
        layer = {x.board: x for at in layer for x in map(at.play, at.legal_columns())}.values()
        assert len(layer) == count


@pytest.mark.parametrize("text", ["6x5", "6X5", " 6 x 5 ", "6\N{MULTIPLICATION SIGN}5"])
def test_a_size_is_read_as_people_type_it(text):
    assert Size.parse(text) == Size(6, 5)


@pytest.mark.parametrize("text", ["3x6", "9x6", "7x3", "7x8", "10x10", "7", "", "7x6x4", "-7x6"])
def test_any_other_size_is_refused_with_the_limits(text):
    with pytest.raises(SizeError, match="4 to 8 columns wide and 4 to 7 rows high"):
        Size.parse(text)


@pytest.mark.parametrize("size", [Size(5, 4), Size(6, 5), Size(7, 6), Size(8, 7)], ids=str)
def test_rows_favour_a_side_only_where_the_height_is_even(size):
    random = Random(1)
    threats = [
        x for _ in range(20) for at in random_game(random, size).history() for x in threats_on(at)
    ]
    assert any(each.is_favourable for each in threats) == (size.height % 2 == 0)
