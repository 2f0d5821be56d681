import io
from random import Random

import forms
import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS, random_game
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.notation import parse_moves
from game.rules.notation import readings as notes
from game.rules.notation.boards import emoji_board
from game.rules.notation.documents import read_argument, read_document
from game.rules.notation.games import counts_from_zero, read_games, read_lines
from game.rules.position import MoveError, Position

BOARD = BOARD_FORMS["dots"](oracle.grid_after([3, 3, 4, 2]))


class Pipe(io.BytesIO):
    """Gives a line at a time, as a terminal does."""

    def read1(self, _size=-1):
        return self.readline()


def games(text, **options):
    return list(read_games(io.BytesIO(text.encode()), **options))


def only(text, columns_from=1):
    return read_document(text.encode(), columns_from).only_game()


def full_boards_and_random_games(form):
    random = Random(form)
    draw = [int(c) - 1 for c in "252343112174325715725625357411347643466667"]
    return [draw, *(random_game(random) for _ in range(25))]


@pytest.mark.parametrize("form", MOVE_FORMS)
def test_every_form_of_a_game_reads_back_alone_and_among_others(form):
    for moves in full_boards_and_random_games(form):
        text = MOVE_FORMS[form](moves)
        assert only(text) == read_argument(text) == (Position.after(moves), False, ()), text
        read = [line.content for line in games(f"44\n{text}\n{text}\n\n55\n")]
        assert read == [parse_moves("44"), *[Position.after(moves)] * 2, parse_moves("55")], text


def the_other_way_round(grid):
    return tuple(column.translate(str.maketrans("yr", "ry")) for column in grid)


@pytest.mark.parametrize("form", BOARD_FORMS)
def test_every_form_of_a_board_reads_back_alone_and_among_others(form):
    for moves in full_boards_and_random_games(form):
        grid = oracle.grid_after(moves)
        text = BOARD_FORMS[form](grid)
        if len(moves) == 42 and form.startswith("numbers"):
            continue  # Six lines of ones and twos are six games.
        reading = only(text)
        found = oracle.grid_after(reading.position.moves)
        assert reading.is_invented
        if found != grid:
            assert form in ("hashes", "black and white"), text
            assert found == the_other_way_round(grid)
            assert reading.notes[0].is_guess
        read = [line.content for line in games(f"44\n\n{text}\n\n{text}\n55\n")]
        assert read == [parse_moves("44"), *[reading.position] * 2, parse_moves("55")], text


def test_our_own_emoji_board_reads_back():
    for moves in full_boards_and_random_games("own"):
        text = emoji_board(Position.after(moves))
        assert text == BOARD_FORMS["emoji"](oracle.grid_after(moves))


@pytest.mark.parametrize(
    ("symbols", "moves", "caption", "yellow", "note"),
    [
        ("XO.", [3, 3, 4, 2], "", "X", notes.StartingSide("X", "O", is_guess=True)),
        ("OX.", [3, 3, 4, 2], "", "X", notes.StartingSide("X", "O", is_guess=True)),
        ("OX.", [3, 3, 4, 2], "O to move", "O", notes.StartingSide("O", "X", is_guess=False)),
        ("XO.", [3, 3, 4, 2], "It's X's turn!", "X", None),
        ("XO.", [3, 3], "", "X", None),
        *(
            ("🔴🟡⚪", [3, 4], caption, "🔴", notes.StartingSide("red", "yellow", is_guess=False))
            for caption in ("Puzzle! Red to play and win.", "Turn: Red", "🔴 goes first")
        ),
        ("OX.", [3, 3], "", "O", notes.StartingSide("O", "X", is_guess=False)),
        ("🔴🟡⚪", [3, 3, 4], "", "🔴", notes.StartingSide("red", "yellow", is_guess=False)),
        ("🔴🟡⚪", [3], "", "🔴", notes.StartingSide("red", "", is_guess=False)),
        ("🟡🔴⚪", [3, 4], "", "🟡", notes.StartingSide("yellow", "red", is_guess=True)),
    ],
)
def test_it_says_who_started_unless_that_is_plain(symbols, moves, caption, yellow, note):
    grid = oracle.grid_after(moves)
    reading = only(forms.drawn(symbols, foot=[caption])(grid))
    expected = grid if yellow == symbols[0] else the_other_way_round(grid)
    assert oracle.grid_after(reading.position.moves) == expected
    assert reading.notes == ((note,) if note else ())


def test_a_data_set_needs_no_guess():
    grid = oracle.grid_after([3, 4])
    assert only(BOARD_FORMS["uci"](grid)).notes == only(BOARD_FORMS["kaggle"](grid)).notes == ()


def board_of(*columns):
    return BOARD_FORMS["dots"]((*columns, *[""] * (7 - len(columns))))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOARD.replace("O X X", "O . X"), "column 4, row 2 from the bottom, has nothing under"),
        (board_of("yy", "y", "r"), "one side has 3 discs and the other 1"),
        (board_of("yyyy", "rrrr"), "both sides have four"),
        (board_of("yr", "yr", "yr", "yr"), "both sides have four"),
        (board_of("yyyyr", "rr"), "already won"),
        (board_of("yyr", "r", "", "", "yr") + "\nO to move", "O cannot be to move"),
        ("\n".join(BOARD.splitlines()[-2::-1]), "is it upside down?"),
        ("\n".join(BOARD.splitlines()[:6] * 2), "leave a blank line between boards"),
        ("-------\n" * 5 + "---R---\n--RYY-?", "more than two kinds"),
        (board_of("yyrr"), "no order of moves"),
        (BOARD.partition("\n")[2], "a board has 6 rows, and this has 5"),
        (". . . O . . .\n. . O X X . .\n1 2 3 4 5 6 7", "this has 2"),
        (BOARD.replace("O X X . .", "O X X ."), "row 6 of the board, from the top, has 6 cells"),
        (BOARD.replace("O X X", "O X Q"), "more than two kinds of disc"),
        (forms.drawn("XO.", row="{cells}.")(oracle.EMPTY), "has 8 cells"),
        (str([0] * 41), "a board has 42 cells, and this has 41"),
        ("b," * 43, "UCI data set has 42 cells, and this has 43"),
        ("7," + "x,o,b," * 14, "x, o or b, not '7'"),
        (forms.drawn(("X", "O", ""), ",", "{cells},")(oracle.grid_after([3])), "has 8 cells"),
        ("https://solver.example/", "no pos="),
        ("a.example/?pos=44 a.example/?pos=45", "several games"),
        ("https://solver.example/?pos=448", "move 3: '8' is not a column"),
        ("448 # https://solver.example/?pos=44", "move 3: '8' is not a column"),
        ("d1 d3", "move 2: that disc lands on d2, not d3"),
        ("ddeh", "move 4: 'h' is not a column; columns run from a to g"),
        ("aaaaaaa", "move 7: column 1 is full"),
        ("1. d1 d2 3. e1", "move number 3 stands where 2 is due"),
        ("4.0,4.0,5.0,,", "move 1: '4.0' is not a column; write whole numbers"),
        ("1.0 2.0 3.0", "move 1: '1.0' is not a column; write whole numbers"),
        ("4.0,4,5", "move 1: '4.0' is not a column; write whole numbers"),
        ("4,4,5.00", "move 3: '5.00' is not a column; write whole numbers"),
        ("[4.0, 4.0, 5.0]", "move 1: '4.0' is not a column; write whole numbers"),
        ("[4. 4. 5.]", "move 1: '4.' is not a column; write whole numbers"),
        ("1. d1 d2\n2. e1\n3. c1", "move number 2 has 1 moves"),
        ("1. 4453\n2. 4455", "'4453' is not a move"),
        ("[44, 12]", "not part of the run"),
        ("44\u200d5", "move 3: U+200D (zero width joiner) is not a column"),
        ("44🙂", "U+1F642 (slightly smiling face)"),
        ("44\x1b", "U+001B is not"),
        ("44 5\u00ad5 é", "5<U+00AD>5 <U+00E9>"),
    ],
)
def test_what_cannot_be_read_gets_one_message_with_the_cause(text, message):
    (line,) = games(text)
    assert isinstance(line.content, MoveError)
    assert message in str(line.content)


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [
        ("44 12", "44", "4412"),
        ("4453 7", "4453", "44537"),
        ("1 4 4 2 5 3", "144253", "4453"),
        ("1 4 2 4 3 5", "142435", "445"),
    ],
)
def test_a_second_likely_reading_is_noted_and_the_first_is_kept(text, taken, other):
    reading = only(text)
    (note,) = reading.notes
    assert (str(reading.position), str(note.taken), str(note.other)) == (taken, taken, other)


@pytest.mark.parametrize("text", ["4453 -2", "4453 0", "44532211 4", "4 4 5 3", "1 2 3 4 5 6 7"])
def test_plain_moves_get_no_note(text):
    assert only(text).notes == ()


def test_a_table_is_several_games_in_a_stream_and_one_in_a_paste_and_both_say_so():
    table = "1\t4\t4\n2\t5\t3\n3\t2\n"
    assert [(str(line.content), line.notes) for line in games(table)] == [
        ("144", ()),
        ("253", (notes.RowsTakenAsGames(),)),
        ("32", ()),
    ]
    for text in (table, f"Move\tYellow\tRed\n{table}", "4\n4\n5\n3\n2", "d1\nd2\ne1\nc1\nb1"):
        assert only(text) == (parse_moves("44532"), False, (notes.RowsTakenAsOneGame(),))


def test_undotted_numbers_past_seven_can_only_be_move_numbers():
    moves = [3] * 6 + [4] * 6 + [0] * 4
    text = forms.numbered(forms.digits(moves), form="{n} {moves}")
    assert only(text).position == Position.after(moves)


def test_a_spreadsheets_blank_lines_are_not_an_empty_board():
    text = "44\n" + ",,,,,,\n" * 6 + "1,2,1,2,2,1,1\n" + "\t" * 6
    assert [str(line.content) for line in games(text)] == ["44", "1212211"]


def test_a_list_of_games_is_still_a_game_on_each_line():
    assert [str(line.content) for line in games('[\n "4453",\n "44"\n]')][1:3] == ["4453", "44"]


def test_a_post_may_stand_round_a_game_or_a_board():
    post = "Hi all, who wins this?\n\n{}\n\nThanks!"
    for text in (BOARD, "1. d1 d2\n2. e1 c1", "4453", "Moves: 4453"):
        reading = only(post.format(text))
        assert (str(reading.position), reading.notes[-1]) == ("4453", notes.LinesIgnored(2))
    assert only(post.format(f"42\n{BOARD}\nEd")).notes[-1] == notes.LinesIgnored(4)
    assert only("I played 4453 and lost.").notes == (notes.FoundInText(parse_moves("4453")),)
    with pytest.raises(MoveError, match="line 3, one side has"):
        only(post.format(board_of("yy")))
    for text in ("1. d1 d2\nA slip follows\n2. e1 c1", "Was 4453 or 4455 better?", "4453\n448"):
        with pytest.raises(MoveError):
            only(post.format(text))


def test_a_top_row_that_begins_with_a_hash_is_not_a_comment():
    grid = ("ryryry", "", "", "y", "", "", "r")
    assert oracle.discs(oracle.grid_after(only(BOARD_FORMS["hashes"](grid)).position.moves)) == 8


def test_boards_with_feet_need_no_gap():
    assert [str(line.content) for line in games(f"{BOARD}\n{BOARD}")] == ["4453"] * 2


@pytest.mark.parametrize(
    ("text", "is_evident"),
    [
        ("3342\n3340\n0123\n33201\n3356\n6010", True),
        ("3340", True),
        ("Who wins?\n3340", True),
        ("3342\n3340\n3356", False),
        ("40\n47\n4530\n77", False),
        ("4453 0\n44 0\n4455 0", False),
        (BOARD_FORMS["numbers"](oracle.grid_after([3])), False),
        (BOARD_FORMS["underscores"](oracle.grid_after([3])), False),
        ("[3, 0]\n[0, 6]", True),
    ],
)
def test_counting_from_zero_is_evident_only_when_it_is(text, is_evident):
    assert counts_from_zero(io.BytesIO(text.encode())) is is_evident


def test_columns_from_zero_shifts_digits_and_nothing_else():
    for text in ("3342", "[3, 3, 4, 2]", "1. 3 3 2. 4 2", "x.example/?pos=3342", "DDEC", "3342 0"):
        assert str(only(text, columns_from=0).position) == "4453"
    assert only(BOARD, columns_from=0) == only(BOARD)
    with pytest.raises(MoveError, match="'7' is not a column; columns run from 0 to 6"):
        only("37", columns_from=0)


@pytest.mark.parametrize(
    "text", ["4453", "1212121", "1 2 3 4 5 6 7", "1. d1 d2 2. e1", "[4,", "DD"]
)
def test_a_pipe_is_not_kept_waiting_for_the_answer_to_a_line(text):
    pipe = Pipe(f"{text}\n44\n".encode())
    next(read_games(pipe, is_live=True))
    assert pipe.tell() == len(text) + 1


def test_a_board_typed_line_by_line_is_answered_at_its_sixth_row():
    pipe = Pipe(f"1 2 3 4 5 6 7\n{BOARD}\n55\n".encode())
    read = read_games(pipe, is_live=True)
    assert str(next(read).content) == "1234567"
    board = next(read)
    assert pipe.getvalue()[pipe.tell() :] == b"1 2 3 4 5 6 7\n55\n"
    assert notes.LabelsTakenAsMoves() in board.notes
    assert [str(line.content) for line in read] == ["55"]


def test_a_bot_gets_an_answer_for_every_line_even_of_a_board():
    assert len(list(read_lines(io.BytesIO(BOARD.encode())))) == 7


PIECES = [
    *"1234567012 ,;\t\n\n-.|#[]()xXoObd:=+🔴🟡⚪\ufe0f\u20e3",
    *(
        "1. ",
        "2. ",
        "d1",
        "pos=",
        "board",
        "://",
        ". . . . . . .\n",
        "0 0 0 0 0 0 0\n",
        "-------\n",
    ),
    *("1 2 3 4 5 6 7\n", "X to move\n", ". . O X X . .\n", "b," * 21, "0," * 21, ":red_circle:"),
]


@settings(max_examples=1500)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(), st.sampled_from((0, 1))
)
def test_any_text_gives_legal_games_or_our_error_and_digits_keep_their_meaning(text, columns_from):
    document = read_document(text.encode(), columns_from)
    assert all(str(error).isascii() for error in document.errors)
    for game in document.games:
        assert Position.after(game.position.moves) == game.position
    try:
        released = parse_moves(text)
    except MoveError:
        return
    assert read_argument(text).position == released


@pytest.mark.parametrize("form", [*BOARD_FORMS, *MOVE_FORMS])
def test_one_slip_never_changes_more_of_a_board_than_the_slip_itself(form):
    """Whatever is still read differs in one disc at most, or the reader says why."""
    random = Random(form)
    for _ in range(25):
        moves = random_game(random, 24)
        grid = oracle.grid_after(moves)
        text = BOARD_FORMS[form](grid) if form in BOARD_FORMS else MOVE_FORMS[form](moves)
        place = random.randrange(len(text))
        slipped = (
            text[:place] + random.choice(["§", "\u00ad", "§" + text[place]]) + text[place + 1 :]
        )
        try:
            reading = only(slipped)
        except MoveError:
            continue
        found = oracle.grid_after(reading.position.moves)
        differences = min(
            sum(oracle.at(each, cell) != oracle.at(found, cell) for cell in oracle.THROUGH)
            for each in (grid, the_other_way_round(grid))
        )
        assert differences <= 1, slipped
