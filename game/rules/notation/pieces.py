"""A stream cut into pieces: a drawn board, a value in brackets, a numbered game, or one line."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.notation.boards import Diagram
from game.rules.notation.characters import before_comment, words_of
from game.rules.notation.decoding import MAX_LINE_BYTES, TextLines, is_too_long
from game.rules.notation.numbered import count_numbered_lines
from game.rules.notation.readings import Notation, Reading
from game.rules.notation.rows import CODE_TAG, DASHES, Row, is_border, row_in, without_frame
from game.rules.notation.single import read_line
from game.rules.notation.values import brackets_opened, leaves_a_value_open
from game.rules.position import MoveError
from game.rules.size import SIZES, WIDTHS, Size
from game.text.catalogue import phrase

MAX_VALUE_KIB = 64

_CODE_FENCE = re.compile(rf"```(?:text|txt|plain|csv|json|python|py)|{CODE_TAG}")
_PLAIN_MOVES = re.compile("[12]*[3-8][1-8]*")  # Only 1 and 2 could be a row.
_DOTTED_ROW = re.compile(r"\s*1 \.(?: [12.])+\s*")  # The 1 is a disc, and no move's number.
# The most lines from one row to the next. Past a board's last row, its own spacing is the limit.
_WIDEST_SPACING = 4


class Piece(NamedTuple):
    """A blank line or a comment has no `content`."""

    number: int
    text: str
    content: Reading | Diagram | MoveError | None


def next_line(lines: TextLines, notation: Notation) -> Piece:
    number, text = lines.number, lines.take()
    if is_too_long(text):
        cause = phrase("the line is longer than {n} KiB", n=MAX_LINE_BYTES >> 10)
        return Piece(number, "", MoveError(cause))
    is_blank = not words_of(text) or _CODE_FENCE.fullmatch(text.strip())
    return Piece(number, text, None if is_blank else read_line(text, notation))


def next_piece(lines: TextLines, notation: Notation) -> Piece:
    number, text = lines.number, lines.ahead(0, wait=True)
    if not text or is_too_long(text) or _PLAIN_MOVES.fullmatch(text):
        return next_line(lines, notation)
    if leaves_a_value_open(text):
        return _value(lines, notation)
    length, diagram = _drawing(lines, notation, notation.size, may_wait=True)
    is_sound = diagram and diagram.could_be_a_game(notation.size)
    if not is_sound or _rows_by_width(lines.ahead(length, wait=False)):
        other_length, sizes = _drawing_of_any_size(lines, notation)
        if sizes and (other_length > length or not is_sound):
            length, diagram = other_length, Diagram([], other_sizes=sizes)
    if diagram:
        return Piece(number, lines.take(length), diagram)
    if (length := count_numbered_lines(lines)) > 1:
        text = " ".join(map(before_comment, lines.take(length).split("\n")))
        return Piece(number, text, read_line(text, notation))
    return next_line(lines, notation)


def _value(lines: TextLines, notation: Notation) -> Piece:
    """Up to its closing bracket, however far that is: no line inside it may pass for a game."""
    number, text = lines.number, lines.take()
    depth, is_too_large = brackets_opened(text), False
    while depth > 0 and (line := lines.ahead(0, wait=True)) is not None:
        if len(line) > 1 and line.isdigit():
            break  # Plain moves: the bracket was a slip.
        depth += brackets_opened(lines.take())
        is_too_large |= is_too_long(line) or len(text) + len(line) >= MAX_VALUE_KIB << 10
        text += "" if is_too_large else f"\n{line}"
    if is_too_large:
        cause = phrase("its brackets hold more than {n} KiB", n=MAX_VALUE_KIB)
        return Piece(number, "", MoveError(cause))
    return Piece(number, text, read_line(text, notation))


def _drawing_of_any_size(lines: TextLines, notation: Notation) -> tuple[int, tuple[Size, ...]]:
    """The most lines that have arrived and make a board, and the sizes that it could have.

    Some rows of a board that is not of the size being read could otherwise pass for games.
    """
    top = lines.ahead(0, wait=False) or ""
    rows = _rows_by_width(top)
    if all(" " not in row for row in rows.values()) and (not rows or _is_a_game(top, notation)):
        return 0, ()
    lengths: dict[Size, int] = {}
    for size in (each for each in SIZES if _starts_evenly(lines, each.width)):
        length, diagram = _drawing(lines, notation, size, may_wait=False)
        if diagram and diagram.could_be_a_game(size):
            lengths[size] = length
    longest = max(lengths.values(), default=0)
    return longest, tuple(size for size in lengths if lengths[size] == longest)


def _starts_evenly(lines: TextLines, width: int) -> bool:
    """A quick test, which spares most text the search: two rows in turn are alike in length."""
    texts = (lines.ahead(index, wait=False) or "" for index in range(_WIDEST_SPACING + 1))
    rows = (row_in(x, width) for x in texts if not (is_too_long(x) or is_border(x, width)))
    return any(len(a) == len(b) >= width for a, b in pairwise(filter(None, rows)))


def _rows_by_width(text: str | None) -> dict[int, Row]:
    if not text or is_too_long(text):
        return {}
    return {width: row for width in WIDTHS if (row := row_in(text, width))}


@lru_cache(maxsize=64)  # It is asked for each size, and for each line before this one.
def _is_a_game(text: str, notation: Notation) -> bool:
    return isinstance(read_line(text, notation), Reading) and not _DOTTED_ROW.fullmatch(text)


def _drawing(
    lines: TextLines, notation: Notation, size: Size, *, may_wait: bool
) -> tuple[int, Diagram | None]:
    """How many lines a board of that `size` takes up, and the board.

    A row of 1 and 2 could be a game, and one of bare commas a blank line. So a board needs one of
    the `sure_rows`, which could be neither. It waits for input only in the middle of a board.
    """
    width, height = size.width, size.height
    rows: list[Row] = []
    sure_rows: list[Row] = []
    index, length, step, waits = 0, 0, 1, False
    while len(rows) <= 2 * height and index - length < (
        step if rows[height - 1 :] else _WIDEST_SPACING
    ):
        text = lines.ahead(index, wait=may_wait and waits and not _is_whole(rows, size))
        index += 1
        if text is None or is_too_long(text):
            break
        if not (row := _row_after(rows, text, size)):
            if rows and (is_border(text, width) or not words_of(text)):
                continue
            break
        is_game = _is_a_game(text, notation)
        if is_game and len(rows) >= height and (len(row) != width or "1" not in rows[-1]):
            break  # A board, and then a game.
        is_blank = {*row} == {" "} and not words_of(text)
        ends_a_sheet = len(rows) == height - 1 and " " in rows[0] and {*row} > {" "}
        if ends_a_sheet or not (is_game or is_blank or {*text.strip()} <= {*"12"}):
            is_one_block = index == len(rows) + 1 and {*map(len, rows)} == {width}
            if rows and not waits and not (is_one_block and {*row} & {*"0 "}):
                break  # A game, and then a board.
            sure_rows.append(row)
        rows.append(row)
        waits |= bool(sure_rows) or is_blank
        step, length = max(step, index - length), index
    has_discs = any(
        len(x) == width and len({*x}) > 1 and not "".join(x).isalnum() for x in sure_rows
    )
    if sure_rows and (len(rows) > height // 2 or (has_discs and len(rows) > 1)):
        return length, Diagram(without_frame(rows, size))
    return 0, None


def _row_after(rows: list[Row], text: str, size: Size) -> Row:
    is_an_edge = is_border(text, size.width) or _CODE_FENCE.fullmatch(text.strip())
    row = () if is_an_edge else row_in(text, size.width)
    # A # can be a disc, and a spreadsheet's bare commas an empty row.
    is_hashed = len(row) == size.width and "#" in row and (rows or "." in row) and len({*row}) > 1
    is_bare = {*row} == {" "} and len(rows) < size.height
    return row if words_of(text) or is_hashed or is_bare else ()


def _is_whole(rows: list[Row], size: Size) -> bool:
    """A first row that could be the top of a frame does not count."""
    top = {*rows[0]}
    is_framed = len(top) == 1 and (top <= {*DASHES} or len(rows[0]) > size.width)
    return len(rows) >= size.height + is_framed
