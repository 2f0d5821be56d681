import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import quiet_positions

from game import paths
from game.engine.book import BOOK_FILE, Book, BookError
from game.engine.solver import Solver
from game.rules.columns import best_score
from game.rules.notation import parse_moves
from game.rules.position import Position
from tools.make.book import book_of, children, file_bytes

SAMPLE = {position: position.ply - 5 for position in quiet_positions(1, 6, 3, 9)}
DATA = file_bytes(book_of({position.key: score for position, score in SAMPLE.items()}))


def test_the_book_covers_the_positions_of_up_to_eight_discs(solver):
    """All of those up to six discs, and thousands of the rest."""
    layer = [Position()]
    for discs in range(1, 9):
        layer = children(layer if discs <= 6 else layer[::8])
        assert all(solver.known_score(position) is not None for position in layer)
    assert paths.asset(BOOK_FILE).stat().st_size <= 5_000_000


def test_its_entries_agree_with_search_and_with_each_other(solver):
    bookless = Solver()
    for position in quiet_positions(2, 6, 8, 9):
        assert solver.known_score(position) == bookless.score(position)
    for position in quiet_positions(3, 80, 0, 8):
        assert solver.known_score(position) == best_score(solver.column_scores(position))


def test_a_book_reads_back_and_knows_nothing_else():
    book = Book.from_bytes(DATA)
    assert {position: book.score(position) for position in SAMPLE} == SAMPLE
    assert {book.score(position) for position in quiet_positions(4, 50, 10, 30)} == {None}


@given(st.integers(0, len(DATA) - 1), st.integers(1, 255), st.binary(min_size=1))
def test_any_damage_is_noticed(at, flipped_bits, extra):
    changed = DATA[:at] + bytes([DATA[at] ^ flipped_bits]) + DATA[at + 1 :]
    for damaged in (changed, DATA[:at], DATA + extra, extra):
        with pytest.raises(BookError):
            Book.from_bytes(damaged)


def test_a_floor_comes_from_every_position_one_move_earlier():
    ways = {"1234": 3, "1432": -5, "7654": 3}  # Two orders, and the first one's mirror image.
    book = book_of({parse_moves(moves).rewound(3).key: score for moves, score in ways.items()})
    assert {book.floor(parse_moves(moves)) for moves in ways} == {5}
    assert book.floor(parse_moves("1235")) == -3
    assert book.floor(parse_moves("4444")) < -18


def test_the_entries_beyond_nine_discs_agree_with_search(solver):
    beyond = [at for at in quiet_positions(5, 100, 10, 11) if solver.known_score(at) is not None]
    assert len(beyond) > 4
    assert [solver.known_score(at) for at in beyond[:4]] == list(map(Solver().score, beyond[:4]))
