import io
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.notation import parse_moves
from game.rules.notation.games import read_lines
from game.rules.position import IllegalMoveError, MoveError, Position


class Trickle(io.BytesIO):
    def read1(self, _size=-1):
        return self.read(1)


def read(data, stream=io.BytesIO):
    return [(line.number, str(line.content)) for line in read_lines(stream(data))]


@pytest.mark.parametrize(
    "text",
    [
        *("4453", " 4453 ", '"4453"', "“4453”", "4 4 5 3", "4, 4, 5, 3", "4;4;5;3", "4\t4\t5\t3"),
        *("4453 -2", "4453 7", "4453 1 2 - -4 5 6 0", "4453 unfinished hard:4 2026-01-01T10:00:00"),
        *("4453 # a note", "4,4,5,3,,,", "4453,#1 of 2", "\uff14\uff14\uff15\uff13"),
    ],
)
def test_what_people_type_is_understood(text):
    assert parse_moves(text).moves == (3, 3, 4, 2)


def test_single_digits_are_moves_and_a_dash_is_the_empty_board():
    assert str(parse_moves("1 2")) == "12"
    assert parse_moves("-") == parse_moves("- 1") == Position()


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("1111111", IllegalMoveError, "move 7: column 1 is full"),
        ("12121211", IllegalMoveError, "move 8: the game ended at move 7"),
        ("448", MoveError, "move 3: '8' is not a column; columns run from 1 to 7"),
        ("40", MoveError, "move 2: '0' is not a column"),
        ("4453 44", MoveError, "'44' is not part of the run"),
        ("4453 1 2", MoveError, "not part of the run"),
        ("4,,5,3", MoveError, "cell 2 is empty"),
        ("4 45", MoveError, "move 2: '45' is not a column"),
        ("4\u00b2", MoveError, "move 2"),
        ("", MoveError, "no moves"),
    ],
)
def test_bad_moves_are_explained_and_never_guessed_at(text, error, message):
    with pytest.raises(error, match=message):
        parse_moves(text)


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_ending_reads_alike(encoding, ending, stream):
    mark = "\ufeff" if encoding.startswith("utf-16") else ""
    text = mark + ending.join(["44", "", "# café", "1 2"])
    assert read(text.encode(encoding), stream) == [(1, "44"), (4, "12")]


def test_bad_bytes_spoil_only_their_own_line():
    first, second, third = read(b"44\n4\xff4\n55\n")
    assert (first, third) == ((1, "44"), (3, "55"))
    assert "unreadable bytes" in second[1]


def test_a_huge_line_is_refused_without_being_held():
    stream = io.BytesIO(b"4" * 20_000_000 + b"\n44\n")
    tracemalloc.start()
    lines = [str(line.content) for line in read_lines(stream)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == ["the line is longer than 4 KiB", "44"]
    assert peak < 1_000_000


@settings(max_examples=200)
@given(st.text('1234567 ,;\t-08x#"\ufeff\uff14é') | st.text())
def test_any_text_gives_its_own_digits_or_our_error(text):
    try:
        moves = str(parse_moves(text)).strip("-")
    except MoveError:
        return
    digits = "".join(str(int(each)) for each in text if each.isdecimal())
    assert digits.startswith(moves)


@settings(max_examples=100)
@given(st.binary(max_size=8) | st.text("47x \r\né🙂").map(str.encode))
def test_bytes_read_the_same_however_they_arrive(data):
    assert read(data) == read(data, Trickle)


def test_a_character_cut_short_by_the_end_of_the_input_is_not_passed_over():
    assert read(b"44\xc3") == [(1, "move 3: unreadable bytes; save the text as UTF-8")]
