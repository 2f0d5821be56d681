import io
import json
from contextlib import suppress
from random import Random

import forms
import oracle
import pytest
from forms import BOARD_FORMS, MOVE_FORMS, Pipe, random_game, starter_in, the_other_way_round
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.notation import parse_moves
from game.rules.notation.boards import emoji_board
from game.rules.notation.documents import read_document
from game.rules.notation.games import read_games, read_lines
from game.rules.notation.readings import Reading, UnknownMoverError, counts_from_zero
from game.rules.position import MoveError, Position

# Either side can have started on the first. The second has a disc more.
EVEN = BOARD_FORMS["dots"](oracle.grid_after([3, 3, 4, 2]))
BOARD = BOARD_FORMS["dots"](oracle.grid_after([3, 3, 4]))


def games(text, **options):
    return list(read_games(io.BytesIO(text.encode()), **options))


def contents(text, **options):
    return [str(line.content) for line in games(text, **options)]


def only(text, **options):
    lines = read_document(text.encode(), **options)
    for line in lines:
        if isinstance(line.content, MoveError):
            raise line.content
    if len(lines) > 1:
        raise MoveError("several games")
    return Reading(*lines[0][1:])


def grid_of(text, **options):
    return oracle.grid_after(only(text, **options).position.moves)


def a_full_board_and_random_games(form, count):
    random = Random(form)
    draw = [int(c) - 1 for c in "252343112174325715725625357411347643466667"]
    return [draw, *(random_game(random) for _ in range(count))]


@pytest.mark.parametrize("form", MOVE_FORMS)
def test_every_form_of_a_game_reads_back_alone_and_among_others(form):
    for moves in a_full_board_and_random_games(form, 4):
        text = MOVE_FORMS[form](moves)
        assert only(text) == (Position.after(moves), False, ()), text
        read = [line.content for line in games(f"44\n{text}\n{text}\n\n55\n")]
        assert read == [parse_moves("44"), *[Position.after(moves)] * 2, parse_moves("55")], text


@pytest.mark.parametrize("form", BOARD_FORMS)
def test_every_form_of_a_board_reads_back_alone_and_among_others(form):
    for moves in a_full_board_and_random_games(form, 1):
        if len(moves) == 42 and form.startswith("numbers"):
            continue  # Six lines of ones and twos are six games.
        grid = oracle.grid_after(moves)
        text = f"Ann ({starter_in(form)}) started\n{BOARD_FORMS[form](grid)}"
        reading = only(text)
        assert (reading.is_invented, oracle.grid_of(reading.position)) == (True, grid), text
        read = contents(f"44\n\n{text}\n\n{text}\n5544\n")
        assert read == ["44", *[str(reading.position)] * 2, "5544"], text


def test_our_own_emoji_board_says_whose_turn_it_is_and_reads_back():
    assert emoji_board(parse_moves("445")).endswith("⚪⚪⚪🟡🟡⚪⚪\n🔴 to move")
    for moves in a_full_board_and_random_games("own", 12):
        assert grid_of(emoji_board(Position.after(moves))) == oracle.grid_after(moves)


@pytest.mark.parametrize(
    ("symbols", "turn"),
    [
        *(("OX.", turn) for turn in ("O to move", "It's O's turn!", "Player 2 (o) to play", "O")),
        *(("OX.", turn) for turn in ("# next: O", "Current player: O", "**O to move:**")),
        *(("🔴🟡⚪", turn) for turn in ("Puzzle 3: Red to play and win.", "Turn: Red")),
        *(("🔴🟡⚪", turn) for turn in ("🔴 goes first", ":red_circle: is next", "Red started")),
        *(("210", turn) for turn in ("2 to move", "Player 2's turn", "2")),
    ],
)
def test_a_turn_line_says_who_moves(symbols, turn):
    grid = oracle.grid_after([3, 3, 4, 2])
    assert grid_of(forms.drawn(symbols, " ", foot=[turn])(grid)) == grid


@pytest.mark.parametrize(
    ("symbols", "words"),
    [
        *((symbols, "") for symbols in ("XO.", "YR.", "🟡🔴⚪", "AB_", ("1", "-1", "0"))),
        *(("XO.", words) for words in ("Red to move", "It is not X's turn", "Last turn: X")),
        *(("XO.", words) for words in ("After X's move", "Is it X to move?", "X to win")),
        *(("120", words) for words in ("Red to move", "Spieler 2 ist dran")),
        *(("120", words) for words in ("Player 1 played column 5", "Last move: player 1")),
    ],
)
def test_it_never_picks_a_side_when_either_could_move(symbols, words):
    grid = oracle.grid_after([3, 3, 4, 2])
    with pytest.raises(UnknownMoverError) as raised:
        only(forms.drawn(symbols, " ", foot=[words])(grid))
    offered = {oracle.grid_after(x.position.moves) for x in raised.value.readings.values()}
    assert offered == {grid, the_other_way_round(grid)}


@pytest.mark.parametrize("moves", [[3], [3, 3], [3, 3, 4], [0, 1, 0, 1, 0, 1, 2, 1]])
@pytest.mark.parametrize("symbols", ["XO.", "OX.", "🔴🟡⚪"])
def test_a_board_that_only_one_side_can_have_started_needs_no_word(symbols, moves):
    grid = oracle.grid_after(moves)
    reading = only(forms.drawn(symbols)(grid))
    assert oracle.grid_after(reading.position.moves) == grid
    assert ("shown as yellow" in reading.notice) == (symbols != "XO.")


@pytest.mark.parametrize(
    ("text", "is_understood"),
    [
        ('{"board": ROWS, "whose_turn": 2}', True),
        ("board = ROWS\ncurrent_player = 2", True),
        ('{"board": ROWS, "starting_player": 2}', False),
        ('{"board": ROWS, "last_player": 1}', False),
        ("ROWS\nplayer = 2", False),
    ],
)
def test_a_list_of_1_and_2_is_not_taken_as_started_by_1_against_its_own_word(text, is_understood):
    rows = [[0] * 7] * 4 + [[0, 0, 0, 1, 0, 0, 0], [0, 0, 1, 2, 2, 0, 0]]
    (line,) = read_document(text.replace("ROWS", str(rows)).encode())
    if is_understood:
        assert oracle.grid_after(line.content.moves) == oracle.grid_after([3, 3, 4, 2])
    else:
        assert isinstance(line.content, UnknownMoverError)


def test_a_year_over_a_board_is_no_game():
    grid = oracle.grid_after([3, 3, 4])
    assert grid_of(f"Puzzle of the week\n2024\n{forms.drawn('XO.')(grid)}") == grid


@pytest.mark.parametrize("form", ["uci", "kaggle", "kaggle over lines", "numbers", "numpy"])
def test_a_format_that_says_who_starts_needs_no_word(form):
    grid = oracle.grid_after([3, 3, 4, 2])
    assert grid_of(BOARD_FORMS[form](grid)) == grid


@pytest.mark.parametrize(
    ("symbols", "to_move"),
    [
        ("OX.", "o"),
        ("210", "2"),
        ("🔴🟡⚪", "Red"),
        ("🔴🟡⚪", "🔴"),
        ("RY.", "red"),
        ("○●·", "white"),
    ],
)
def test_the_side_to_move_can_be_given_by_its_symbol_or_its_colour(symbols, to_move):
    grid = oracle.grid_after([3, 3, 4, 2])
    assert grid_of(forms.drawn(symbols)(grid), to_move=to_move) == grid


@pytest.mark.parametrize(
    ("text", "to_move", "message"),
    [
        (BOARD, "X", "X cannot be to move on this board"),
        (f"{EVEN}\nX to move", "O", "O contradicts the board's own turn line"),
        (f"X to move\n{EVEN}\nO to move", None, "O contradicts the board's own turn line"),
        (EVEN, "red", "'red' is not a disc of this board, whose discs are X and O"),
        (EVEN, ".", "'.' is not a disc of this board"),
    ],
)
def test_a_side_that_cannot_be_to_move_is_refused(text, to_move, message):
    with pytest.raises(MoveError, match=message):
        only(text, to_move=to_move)


@pytest.mark.parametrize(
    ("layout", "movers"),
    [
        ("B|X|B|O", "XO"),
        ("X|B|O|B", "XO"),
        ("B||O|B", "?O"),
        ("B|X||B", "X?"),
        ("X||B||O||B", "XO"),
        ("B||O||B", "???"),
        ("#B|#O|B", "?"),
    ],
)
def test_a_turn_line_between_boards_goes_to_its_own_or_to_neither(layout, movers):
    rows = EVEN.rpartition("\n")[0]
    parts = {"B": rows, "#B": "# " + rows.replace("\n", "\n# "), "#O": "# O to move", "": ""}
    text = "\n".join(parts.get(part, f"{part} to move") for part in layout.split("|"))
    known = {str(only(EVEN, to_move=side).position): side for side in "XO"}
    assert "".join(known.get(content, "?") for content in contents(text)) == movers


@pytest.mark.parametrize("line", ["12", "Ed", "Moves: 3", "1 2 3 3 2 1 1", "1 2 3 4 5 6", "[4]"])
def test_a_line_against_a_board_is_never_a_game_unless_it_is_a_run_of_digits(line):
    for text in (f"{line}\n{BOARD}", f"{BOARD}\n{line}"):
        assert [str(x.content) for x in games(text) if isinstance(x.content, Position)] == ["445"]
    assert contents(f"4453\n{BOARD}\n4455\n\n12") == ["4453", "445", "4455", "12"]


def test_column_numbers_over_a_board_that_cannot_be_read_are_not_a_game():
    lines = games("1 2 3 4 5 6 7\n" + "empty " * 7)
    assert [isinstance(line.content, MoveError) for line in lines] == [True, True]


def board_of(*columns):
    return BOARD_FORMS["dots"]((*columns, *[""] * (7 - len(columns))))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EVEN.replace("O X X", "O . X"), "column 4, row 2 from the bottom, has nothing under"),
        (board_of("yy", "y", "r"), "one side has 3 discs and the other 1"),
        (board_of("yyyy", "rrrr"), "both sides have four"),
        (board_of("yr", "yr", "yr", "yr"), "both sides have four"),
        (board_of("yyyyr", "rr"), "already won"),
        (board_of("yyr", "r", "", "", "yr") + "\nO to move", "O cannot be to move"),
        ("\n".join(BOARD.splitlines()[-2::-1]), "is it upside down?"),
        ("\n".join(BOARD.splitlines()[:6] * 2), "leave a blank line between boards"),
        ("-------\n" * 4 + "---R---\n--RYY-?", "more than two kinds"),
        (board_of("yyrr"), "no order of moves"),
        (BOARD.partition("\n")[2], "this board is 7x5, not 7x6"),
        (". . . O . . .\n. . O X X . .\n1 2 3 4 5 6 7", "this has 2"),
        (EVEN.replace("O X X . .", "O X X ."), "row 6 of the board, from the top, has 6 cells"),
        (EVEN.replace("O X X", "O X Q"), "more than two kinds of disc"),
        (forms.drawn("XO.", row="{cells}.")(oracle.EMPTY), "this board is 8x6, not 7x6"),
        (str([0] * 41), "a board has 42 cells, and this has 41"),
        ("b," * 43, "a board has 42 cells, and this has 43"),
        ("7," + "x,o,b," * 14, "x, o or b, not '7'"),
        (
            forms.drawn(("X", "O", ""), ",", "{cells},")(oracle.grid_after([3])),
            "this board is 8x6, not 7x6",
        ),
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
        ("4E+00,4", "move 1: '4E+00' is not a column; write whole numbers"),
        ("4.0,4,5", "move 1: '4.0' is not a column; write whole numbers"),
        ("4,4,5.00", "move 3: '5.00' is not a column; write whole numbers"),
        ("[4.5, 4]", "move 1: '4.5' is not a column; write whole numbers"),
        *((text, "cell 2 is empty") for text in ("4,,5,3", "4; ;5", "4\t\t5", '"d1","","e1"')),
        *((text, "cell 2 is empty") for text in ("[4,,5]", '{"moves": "4,,5"}', "Moves: 4,,5")),
        (",4,5,3", "cell 1 is empty"),
        ("4,#DIV/0!,5", "cell 2 holds the error '#DIV/0!'"),
        ("#NV;4;5", "cell 1 holds the error '#NV'"),
        ("4,4,####,3", "cell 3 holds the error '####'"),
        ("[4, null, 5]", "move 2"),
        ("O to move", "belongs to no one board"),
        ("![](pictures/red.png)", "'!' is not a column"),
        (forms.drawn(["![](a.png)", "![](b.png)", "![](c.png)"], "|")(oracle.EMPTY), "pictures"),
        ("7/7/7/7/3r3/3yy2 r", "FEN"),
        (json.dumps({"steps": [[{"action": 3}], [{"action": 4}]]}, indent=1), "Kaggle replay"),
        (json.dumps({"config": {"columns": 6, "rows": 7}, "board": [0] * 42}), "is 6x7, not"),
        (json.dumps({"inarow": 5, "board": [0] * 42}), "another game"),
        (json.dumps({"moves": 12}), 'no "moves" or "board"'),
        ("legal_moves = [1, 2, 3]", 'no "moves" or "board"'),
        ("[[4,\n 4,", "never closed"),
        ("xxxxxxx\n" * 6, "one side has 42 discs"),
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
    assert (str(reading.position), reading.notice.endswith(f"write {other}.")) == (taken, True)


@pytest.mark.parametrize("text", ["4453 -2", "4453 0", "44532211 4", "4 4 5 3", "1 2 3 4 5 6 7"])
def test_plain_moves_get_no_note(text):
    assert [line.notes for line in games(f"44\n44\n{text}")] == [()] * 3


def test_a_table_is_several_games_in_a_stream_and_one_in_a_paste_and_both_say_so():
    table = "1\t4\t4\n2\t5\t3\n3\t2\n"
    for text, apart in ((table, ["144", "253", "32"]), ("4\n4\n5", ["4", "4", "5"])):
        assert (contents(text), "If they are one game" in games(text)[1].notes[0]) == (apart, True)
    for text in (table, f"Move\tYellow\tRed\n{table}", "4\n4\n5\n3\n2", "d1\nd2\ne1\nc1\nb1"):
        reading = only(text)
        assert (str(reading.position), "moves of one game" in reading.notice) == ("44532", True)


@pytest.mark.parametrize(
    "text", ["1. 4 4 2. 5\n3 3. 2", "1. 4 4 2.\n5 3 3. 2", "1. 4 4 2. 5 3 3.\n2"]
)
def test_a_numbered_game_is_whole_wherever_it_was_wrapped(text):
    assert contents(text) == ["44532"]


def test_a_spreadsheets_blank_lines_are_not_an_empty_board():
    text = "44\n" + ",,,,,,\n" * 6 + "1,2,1,2,2,1,1\n" + "\t" * 6
    assert [str(line.content) for line in games(text)] == ["44", "1212211"]


def test_a_bracket_that_is_left_open_spoils_no_plain_moves():
    assert contents("[4,\n4453\n44") == ["a bracket is never closed", "4453", "44"]


def test_a_post_may_stand_round_a_game_or_a_board():
    post = "Hi all, who wins this?\n\n{}\n\nThanks,\nEd"
    for text in (f"42\n{EVEN}\nX to move", "1. d1 d2\n2. e1 c1", "4453", "Moves: 4453"):
        reading = only(post.format(text))
        assert (str(reading.position), "ignored" in reading.notice) == ("4453", True)
    with pytest.raises(MoveError, match="one side has"):
        only(post.format(board_of("yy")))
    for text in ("1. d1 d2\nA slip follows\n2. e1 c1", "4453\n448"):
        with pytest.raises(MoveError):
            only(post.format(text))
    with pytest.raises(MoveError):
        only("Puzzle 1234, from the club")


def test_a_top_row_that_begins_with_a_hash_is_not_a_comment():
    grid = ("ryryry", "", "", "y", "", "", "r")
    assert grid_of(BOARD_FORMS["hashes"](grid), to_move="#") == grid


def test_boards_with_feet_need_no_gap():
    assert contents(f"{BOARD}\n{BOARD}") == ["445"] * 2


@pytest.mark.parametrize(
    ("text", "is_evident"),
    [
        ("3342\n3340\n0123\n33201\n3356\n6010", True),
        ("3340", True),
        ("Who wins?\n3340", True),
        ("3342\n3340\n3356", True),
        ("3342\n07\n100x", False),
        ("40\n47\n4530\n77", False),
        ("4453 0\n44 0\n4455 0", False),
        (BOARD_FORMS["numbers"](oracle.grid_after([3])), False),
        (BOARD_FORMS["underscores"](oracle.grid_after([3])), False),
        ("[3, 0]\n[0, 6]", True),
    ],
)
def test_counting_from_zero_is_evident_only_when_it_is(text, is_evident):
    assert counts_from_zero(games(text)) is is_evident


def test_columns_from_zero_shifts_digits_and_nothing_else():
    for text in ("3342", "[3, 3, 4, 2]", "1. 3 3 2. 4 2", "x.example/?pos=3342", "DDEC", "3342 0"):
        assert str(only(text, columns_from=0).position) == "4453"
    assert only(BOARD, columns_from=0) == only(BOARD)
    with pytest.raises(MoveError, match="'7' is not a column; columns run from 0 to 6"):
        only("37", columns_from=0)


@pytest.mark.parametrize(
    "text", ["4453", "4", "1234567", "1212121", "4 4", "1. d1 d2 2. e1", "DD", "48", "oops"]
)
def test_a_pipe_is_not_kept_waiting_for_the_answer_to_a_line(text):
    pipe = Pipe(f"{text}\n44\n".encode())
    next(read_games(pipe, is_live=True))
    assert pipe.tell() == len(text) + 1


def test_a_board_typed_line_by_line_is_answered_at_its_sixth_row():
    pipe = Pipe(f"1 2 3 4 5 6 7\n{BOARD}\n5544\n".encode())
    read = read_games(pipe, is_live=True)
    assert str(next(read).content) == "445"
    assert pipe.getvalue()[pipe.tell() :] == b"1 2 3 4 5 6 7\n5544\n"
    assert [str(line.content) for line in read] == ["5544"]


@pytest.mark.parametrize(("end", "answer"), [("X to move", "4453"), ("", "either X or O")])
def test_a_board_that_needs_a_turn_line_waits_for_it_or_for_a_blank_line(end, answer):
    pipe = Pipe(f"{EVEN}\n{end}\n5544\n".encode())
    assert str(next(read_games(pipe, is_live=True)).content).startswith(answer)
    assert pipe.read() == b"5544\n"


def test_a_turn_line_that_comes_after_the_answer_and_gainsays_it_is_reported():
    pipe = Pipe(f"{EVEN}\nO to move\n".encode())
    answer, fault = read_games(pipe, to_move="X", is_live=True)
    assert (str(answer.content), "may be wrong" in str(fault.content)) == ("4453", True)


def test_a_heading_that_a_pipe_had_to_answer_is_reported_when_its_board_comes():
    answer, fault, board = read_games(Pipe(f"1234567\n{BOARD}".encode()), is_live=True)
    assert [str(answer.content), str(board.content)] == ["1234567", "445"]
    assert "column numbers" in str(fault.content)


def test_a_spreadsheets_board_with_every_disc_on_the_left_is_not_a_game():
    grid = oracle.grid_after([0, 1, 2])
    assert grid_of(BOARD_FORMS["numbers in a spreadsheet"](grid)) == grid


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


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(), st.sampled_from((0, 1))
)
def test_any_text_gives_legal_games_or_our_error_and_digits_keep_their_meaning(text, columns_from):
    live = read_games(Pipe(text.encode()), columns_from, is_live=True)
    with suppress(MoveError):  # It may not be text.
        for line in (*read_document(text.encode(), columns_from), *live):
            assert str(line.content).isascii()
            if isinstance(line.content, Position):
                assert Position.after(line.content.moves) == line.content
    with suppress(MoveError):
        digits = parse_moves(text)
        assert len(text.splitlines()) > 1 or contents(text) == [str(digits)]


@pytest.mark.parametrize("form", [*BOARD_FORMS, *MOVE_FORMS])
def test_one_slip_never_changes_more_of_a_board_than_the_slip_itself(form):
    """Whatever is still read differs in one disc at most, or the reader says why."""
    random = Random(form)
    for _ in range(5):
        moves = random_game(random, 24)
        grid = oracle.grid_after(moves)
        text = BOARD_FORMS[form](grid) if form in BOARD_FORMS else MOVE_FORMS[form](moves)
        text += f"\nAnn ({starter_in(form)}) started" if form in BOARD_FORMS else ""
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
