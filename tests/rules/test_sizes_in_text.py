"""Every form on boards of many sizes, and what becomes of a text that is about another board."""

import io
import json
from itertools import cycle
from random import Random

import forms
import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS, random_game, starter_in

from game.lab.imports import ImportedGames, Refusal, UnsureSize, as_written, read_text
from game.rules.notation import parse_moves
from game.rules.notation.boards import emoji_board
from game.rules.notation.games import read_games
from game.rules.notation.moves import written_moves
from game.rules.notation.readings import counts_from_zero
from game.rules.notation.sizes import OtherSizeError
from game.rules.position import MoveError, Position
from game.rules.size import LARGEST, OFFERED, SIZES, STANDARD, Size

SMALL, MEDIUM = OFFERED[:2]
FLAT_FORMS = [form for form in BOARD_FORMS if form.startswith(("uci", "kaggle"))]
# The window's boards and the other corners, which between them have each width and each height.
every_shape = pytest.mark.parametrize("size", [*OFFERED, SIZES[0], Size(4, 7), Size(8, 4)], ids=str)


def read(text, size, **options):
    return [line.content for line in read_games(io.BytesIO(text.encode()), size=size, **options)]


def game_on(size, random, most=56):
    return random_game(random, most, oracle.empty(size.width, size.height))


def grid_on(size, moves):
    return oracle.grid_after(moves, size.width, size.height)


def grid_with_a_free_top_row(size, random):
    """A full row can be a game or a comment, and a board that begins with one is not read."""
    return grid_on(size, random_game(random, 14, oracle.empty(size.width, size.height - 1)))


def picture(size, moves=(2, 2, 1), form="dots"):
    return BOARD_FORMS[form](grid_on(size, moves))


def pasted(text, chosen):
    found = read_text(text, chosen)
    assert isinstance(found, ImportedGames), found
    (game,) = found.games
    return as_written(game)


def asked(text, chosen):
    found = read_text(text, chosen)
    assert isinstance(found, UnsureSize), found
    return [str(size) for size in found.candidates]


@every_shape
def test_every_form_of_a_game_reads_back(size):
    random = Random(str(size))
    for write in MOVE_FORMS.values():
        moves = game_on(size, random)
        text = write(moves)
        expected = [Position.after(each, size) for each in ([3, 3], moves, moves, [2, 2])]
        assert read(f"44\n{text}\n{text}\n\n33\n", size) == expected, text


@every_shape
def test_every_form_of_a_board_reads_back(size):
    random = Random(str(size))
    for form, draw in BOARD_FORMS.items():
        grid = grid_with_a_free_top_row(size, random)
        text = f"Ann ({starter_in(form)}) started\n{draw(grid)}"
        before, board, after = read(f"44\n\n{text}\n3344\n", size)
        assert (str(before), str(after)) == ("44", "3344"), text
        assert (board.size, oracle.grid_of(board)) == (size, grid), text


@pytest.mark.parametrize("form", [x for x in BOARD_FORMS if x not in (*FLAT_FORMS, "dashes")])
def test_a_picture_of_another_size_is_named_and_no_part_of_it_is_scored(form):
    """A rule of dashes could be an empty row of them, so that form is left out."""
    random = Random(form)
    for size, due in zip(random.sample(SIZES, 2), cycle((STANDARD, random.choice(SIZES)))):
        text = BOARD_FORMS[form](grid_with_a_free_top_row(size, random))
        if size != due:
            found = read(text, due)
            assert not any(isinstance(each, Position) for each in found), (due, text)
            assert any(isinstance(x, OtherSizeError) and size in x.sizes for x in found), text


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [
        ("446", SMALL, "move 3: '6' is not a column; columns run from 1 to 5"),
        ("889", LARGEST, "move 3: '9' is not a column; columns run from 1 to 8"),
        ("hhi", LARGEST, "move 3: 'i' is not a column; columns run from a to h"),
        ("11111", SMALL, "move 5: column 1 is full"),
        ("11111111", LARGEST, "move 8: column 1 is full"),
        ("4453 (6x5)", STANDARD, "this board is 6x5, not 7x6"),
        ("Board: 8 x 7", STANDARD, "this board is 8x7, not 7x6"),
        ('{"board": "5x4", "moves": "44"}', STANDARD, "this board is 5x4, not 7x6"),
        ('{"width": 7, "height": 6, "moves": [4]}', SMALL, "this board is 7x6, not 5x4"),
        (str([0] * 30), STANDARD, "this board is 5x6 or 6x5, not 7x6"),
        ("4453 (9x7)", STANDARD, "is '9x7', not 7x6; boards run from 4x4 to 8x7"),
        ('{"rows": 8, "moves": [4]}', STANDARD, "is '7x8', not 7x6; boards run from 4x4 to 8x7"),
        (str([0] * 63), STANDARD, "this has 63; boards run from 4x4 to 8x7"),
        (forms.drawn("XO.")(oracle.empty(9, 6)), STANDARD, "9 cells, not 7; boards run from 4x4"),
        (forms.drawn("XO.")(oracle.empty(8, 8)), LARGEST, "this has 8; boards run from 4x4"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_cause(text, size, message):
    (error,) = read(text, size)
    assert isinstance(error, MoveError)
    assert message in str(error)


@every_shape
def test_a_spreadsheets_blank_line_over_a_board_of_numbers_is_no_row(size):
    grid = grid_on(size, [2, 2, 1])
    (board,) = read("," * (size.width - 1) + "\n" + forms.drawn("120", ",")(grid), size)
    assert oracle.grid_of(board) == grid


@every_shape
def test_columns_can_count_from_zero(size):
    last = size.width - 1
    assert read(f"0{last}", size, columns_from=0) == [Position.after([0, last], size)]
    assert f"columns run from 0 to {last}" in str(*read(f"{last + 1}", size, columns_from=0))
    for text, is_evident in ((f"0{last}\n12", True), (f"0{last}\n1{last + 1}", False)):
        assert counts_from_zero([*read_games(io.BytesIO(text.encode()), size=size)]) is is_evident


@every_shape
def test_our_own_scores_after_the_moves_are_ignored(size):
    best = oracle.discs_in_hand(oracle.empty(size.width, size.height))
    for scores in (f"-{best}", " ".join(["-", *["1"] * (size.width - 1)])):
        assert parse_moves(f"443 {scores}", size) == Position.after([3, 3, 2], size)
    with pytest.raises(MoveError):
        parse_moves(f"443 -{best + 1}", size)


@every_shape
def test_what_the_game_copies_comes_back_whatever_board_is_chosen(size):
    random = Random(str(size))
    for chosen in (size, STANDARD, random.choice(OFFERED)):
        game = Position.after(game_on(size, random, 24), size)
        for text in (emoji_board(game), written_moves(game, chosen)):
            found = read_text(text, chosen)
            if size not in (chosen, *OFFERED):
                assert [*found.candidates] == [size]
                found = found.candidates[size]
            assert [each.position.board for each in found.games] == [game.board], text


@pytest.mark.parametrize("size", OFFERED, ids=str)
@pytest.mark.parametrize("chosen", OFFERED, ids=str)
def test_a_paste_that_shows_or_states_one_of_the_windows_boards_needs_no_question(size, chosen):
    stated = json.dumps({"columns": size.width, "rows": size.height, "moves": [3, 3, 2]})
    post = f"Hello\n{picture(size)}\nO to move\n\nThanks, all"
    for text in (stated, post, picture(size, form="numbers"), f"Size: {size}\n332"):
        assert pasted(text, chosen).board == Position.after([2, 2, 1], size).board, text


def test_a_picture_that_has_lost_a_row_is_asked_about():
    assert asked(picture(STANDARD).partition("\n")[2], STANDARD) == ["7x5"]
    assert pasted(picture(Size(7, 5)), Size(7, 5)).size == Size(7, 5)


def test_a_list_of_cells_that_two_boards_could_have_is_asked_about():
    assert asked(picture(MEDIUM, [1], "kaggle"), STANDARD) == ["5x6", "6x5"]
    assert pasted(picture(MEDIUM, [4, 4, 1], "kaggle"), STANDARD).size == MEDIUM


def test_moves_are_read_on_the_chosen_board_and_asked_about_if_they_fit_only_others():
    assert pasted("4453", STANDARD).size == STANDARD
    assert pasted("4458", LARGEST).size == LARGEST
    assert sorted(asked("4453", SMALL)) == ["5x4", "7x6"]
    assert asked("4463", SMALL) == ["6x5", "7x6", "8x7"]
    assert asked("111111", MEDIUM) == ["7x6", "8x7"]
    assert asked("h1 h2", STANDARD) == ["8x7"]
    assert asked("44\n45\n48", STANDARD) == ["7x6", "8x7"]
    assert isinstance(read_text("449", STANDARD), Refusal)


def test_a_flaw_in_a_recognised_board_is_told_as_that_flaw():
    text = picture(MEDIUM).replace(". X X", ". X .")
    assert "has nothing under it" in str(read_text(text, STANDARD).cause)
