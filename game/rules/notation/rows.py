"""The lines of a drawn board: rows of cells, borders and column numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase, digits

from game.rules.notation.characters import QUOTES, as_whole_number, before_comment, plain
from game.rules.notation.turns import turns_in
from game.rules.size import WIDTHS, Size

Row = tuple[str, ...]

DASHES = "-_=~\u2500\u2501\u2550\u2014"
CODE_TAG = r"\[/?(?:code|quote)\]|</?(?:pre|code)>"
PICTURE = "\ufffc"

_BLANK = "\u2423"  # Stands for '', ' ' or None until the cells have been found.
_BARS = re.compile("[|\u00a6\u2502\u2503\u2551]")
_BORDER = re.compile(f"[{DASHES}+|:/\\\\\u2500-\u257f\\s]{{5,}}")
_CORNERS = re.compile("[+:\u250c-\u254b\u2552-\u2570]")
_BRACKETED_CELL = re.compile(r"[\[(] ?([^\s\[\]()]?) ?[\])]")
_PUNCTUATION = re.compile(r"[\s,;\[\](){}]+")
_MARGIN = re.compile(rf"^\s*(?:>+|//) |{CODE_TAG}")
_PICTURES = re.compile(r"\[?!\[[^\[\]]*\]\([^()]*\)(?:\]\([^()]*\))?|<img [^<>]*>")
_QUOTED_OR_NOTHING = re.compile(r"(['\"])([^'\"]*)\1|\b(?:None|null)\b")


@lru_cache(maxsize=256)  # A line is looked at again for each one before it that begins no board.
def row_in(text: str, width: int) -> Row:
    """With any row numbers still on it. It is empty if the line is not a row."""
    tidied = _tidied(text)
    for each in (tidied, tidied.partition(" #")[0]):
        row = tuple(cell.strip(_BLANK) or " " for cell in _cells(each, width))
        symbols = {cell.lower() for cell in _within_walls(row, width)}
        is_a_word = len(row) != width and "".join(row).isalpha()
        is_words = is_a_word or sum(map(str.isalpha, symbols)) > 3
        is_row = len(row) in _lengths(width) and len(symbols) <= 4 and not symbols & {*"3456789"}
        if is_row and not is_words and all(len(cell) == 1 or cell == "-1" for cell in row):
            return () if turns_in(each) else row
    return ()


@lru_cache(maxsize=256)
def is_border(text: str, width: int) -> bool:
    """One dash for each column is no border, since that could be an empty row."""
    is_lines = _BORDER.fullmatch(_tidied(text).strip())
    row = row_in(text, width) if is_lines else ()
    return bool(is_lines) and (not row or (len({*row}) > 1 and bool(_CORNERS.search(text))))


def is_frame(text: str, width: int) -> bool:
    is_a_bar = len({*row_in(text, width)}) == 1 and not any(map(str.isalnum, text))
    return is_a_bar or is_border(text, width) or is_column_labels(text, width)


def is_column_labels(text: str, width: int) -> bool:
    signs = "".join(filter(str.isalnum, plain(before_comment(text))))
    return len(signs) == width and _is_counting(signs)


def without_frame(rows: Sequence[Row], size: Size) -> list[Row]:
    """Without row numbers, and without borders that are made of symbols as the cells are."""
    rows, middle = list(rows), rows[len(rows) // 2]
    mixed = (row for row in rows if row is middle or len({*row}) > 1)
    inside = {cell for row in mixed for cell in _within_walls(row, size.width)}
    # Dashes on top are an empty row, unless the same lie underneath.
    bar = rows[-1] if rows[-1][0] in DASHES else None
    for end, holes in ((-1, inside), (0, inside | {*".0"})):
        outermost = len(rows)
        while len(rows) > size.height and len({*(row := rows[end])}) == 1:
            if row[0] in holes and not (row == bar and len(rows) == outermost):
                break
            del rows[end]
    for end, kept in ((0, slice(1, None)), (-1, slice(-1))):
        edge = "".join(row[end] for row in rows)
        is_wall = len({*edge}) == 1 and all(edge[0] not in row[1:-1] for row in rows)
        is_numbers = _is_counting(edge) or _is_counting(edge[::-1])
        if all(len(row) > size.width for row in rows) and (is_wall or is_numbers):
            rows = [row[kept] for row in rows]
    return rows


def _within_walls(row: Row, width: int) -> Row:
    return row[1:-1] if len(row) > width else row


def _is_counting(signs: str) -> bool:
    return any(each.startswith(signs.lower()) for each in (digits, digits[1:], ascii_lowercase))


def _lengths(width: int) -> range:
    """A row that is a little too short or too long is still a row, to get the right message."""
    return range(max(WIDTHS[0], width - 2), width + 4)


def _tidied(text: str) -> str:
    text = _PICTURES.sub(PICTURE, _MARGIN.sub("", plain(text)))
    return QUOTES.sub("", _QUOTED_OR_NOTHING.sub(lambda x: (x[2] or "").strip() or _BLANK, text))


def _cells(text: str, width: int) -> list[str]:
    """An empty hole may come out as an empty string."""
    numbers = [as_whole_number(x) for x in _PUNCTUATION.split(_BARS.sub(" ", text)) if x]
    if len(numbers) >= width and {*numbers} <= {"0", "1", "2", "-1"}:
        return numbers
    if len(bracketed := _BRACKETED_CELL.findall(text)) in _lengths(width):
        return bracketed
    parts = _BARS.split(text)
    if len(parts) == 3:
        return _between_two_walls(parts[1], width)
    if len(parts) > 3:
        cells = [part.strip() for part in parts]
        ends_in_a_disc = any(x in cells[1:-1] for x in (cells[0], cells[-1]) if x.isalpha())
        has_outer_walls = not parts[0] or not (len(parts) == width or ends_in_a_disc)
        return cells[1:-1] if has_outer_walls else cells
    signs = [*_PUNCTUATION.sub("", _BARS.sub("", text))]
    for separator in "\t,;":
        if len(signs) < width and text.count(separator) + 1 in _lengths(width):
            return [part.strip() for part in text.split(separator)]
    return signs


def _between_two_walls(text: str, width: int) -> list[str]:
    signs = [*"".join(text.split())]
    pitch = round(len(text) / width)
    for start in range(pitch) if len(signs) < width else ():
        cells = [each.strip() for each in text[start::pitch]]
        if len(cells) == width and [*filter(None, cells)] == signs:
            return cells
    return signs
