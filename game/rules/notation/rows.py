"""One line of a drawn board: a row of cells, a border, the column numbers, or whose turn it is."""

import re
from functools import lru_cache

from game.rules.bitboard import WIDTH
from game.rules.notation.boards import COLOURS, Caption
from game.rules.notation.characters import QUOTES, before_comment, plain
from game.rules.notation.moves import COLUMN_LETTERS

Row = tuple[str, ...]

DASHES = "-_=~\u2500\u2501\u2550\u2014"
CODE_TAG = r"\[/?(?:code|quote)\]|</?(?:pre|code)>"

_BARS = re.compile("[|\u00a6\u2502\u2503\u2551]")
_BORDER = re.compile(f"[{DASHES}+|:/\\\\\u2500-\u257f\\s]{{5,}}")
_BRACKETED_CELL = re.compile(r"[\[(]\s*([^\s\[\]()]?)\s*[\])]")
_NUMERIC_CELL = re.compile(r"\+?(-1|[012])(?:\.0*)?")
_PUNCTUATION = re.compile(r"[\s,;\[\](){}]+")
_QUOTED_REPLY = re.compile(rf"^\s*>+ |{CODE_TAG}")
_NOTHING = re.compile(r"\b(?:None|null)\b|(['\"]) ?\1")
_SIDE = rf"(?<![\w'])(?P<side>{'|'.join(COLOURS)}|[xo12yr]|[^\x00-\x7f\w\s])"
_TO_MOVE = (
    re.compile(rf"{_SIDE}(?: to (?:move|play|win)|(?:['\u2019]s)? turn|['\u2019]s move)\b"),
    re.compile(rf"\b(?:turn|to move|to play|next)\s*:\s*(?:player )?{_SIDE}(?!\w)"),
)
_STARTED = (re.compile(rf"{_SIDE} (?:start(?:s|ed)|(?:goes|went|moves|moved) first)\b"),)
_LABELS = ("1234567", "0123456", COLUMN_LETTERS)
# A row that is a little too short or too long is still a row, so that it gets the right message.
_LENGTHS = range(WIDTH - 2, WIDTH + 4)
_LONGEST_TEXT = 300


@lru_cache(maxsize=64)  # A line is looked at again for each one before it that begins no board.
def row_in(text: str, *, is_expected: bool) -> Row | None:
    """With any row numbers still on it. One that `is_expected` may have too many symbols."""
    text = _tidied(text)
    for each in (text, text.partition(" #")[0]) if len(text) < _LONGEST_TEXT else ():
        row = _numeric_cells(each) or tuple(cell or " " for cell in _cells(each))
        if len(row) not in _LENGTHS or any(len(cell) > 1 and cell != "-1" for cell in row):
            continue
        symbols = {cell.lower() for cell in (row[1:-1] if len(row) > WIDTH else row)}
        if "".join(row).isdigit():
            is_run = each.strip().isdigit()
            if symbols <= {*"012"} and (len(row) == WIDTH or not is_run):
                return row
        elif len(symbols) <= 3 + 2 * is_expected and not symbols & {*"3456789"}:
            return row
    return None


def is_border(text: str) -> bool:
    """Seven dashes are not: they could be an empty row."""
    row = row_in(text, is_expected=False)
    could_be_a_row = row is not None and (len(row) == WIDTH or not {*row} <= {*DASHES, "+"})
    is_boxed = any("\u2503" < each < "\u2550" or "\u2551" < each < "\u2580" for each in text)
    return bool(_BORDER.fullmatch(_tidied(text).strip())) and (is_boxed or not could_be_a_row)


def is_column_labels(text: str) -> bool:
    return "".join(filter(str.isalnum, plain(before_comment(text)))).lower() in _LABELS


def caption_in(text: str) -> Caption | None:
    """Anywhere in a sentence, so long as that says only one such thing."""
    text = plain(text).lower()
    found = {
        Caption(each["side"], is_the_starter=patterns is _STARTED)
        for patterns in (_TO_MOVE, _STARTED)
        for pattern in patterns
        for each in pattern.finditer(text)
    }
    return found.pop() if len(found) == 1 else None


def _tidied(text: str) -> str:
    return QUOTES.sub("", _NOTHING.sub(".", _QUOTED_REPLY.sub("", plain(text))))


def _numeric_cells(text: str) -> Row:
    """As numpy prints them, perhaps."""
    words = filter(None, _PUNCTUATION.split(_BARS.sub(" ", text)))
    found = [_NUMERIC_CELL.fullmatch(word) for word in words]
    return tuple(each[1] for each in found if each) if all(found) and len(found) >= WIDTH else ()


def _cells(text: str) -> list[str]:
    """An empty one may be blank."""
    if len(bracketed := _BRACKETED_CELL.findall(text)) in _LENGTHS:
        return bracketed
    parts = _BARS.split(text)
    if len(parts) == 3:
        return _between_two_walls(parts[1])
    if len(parts) > 3:
        has_outer_walls = len(parts) != WIDTH or not parts[0]
        return [part.strip() for part in (parts[1:-1] if has_outer_walls else parts)]
    signs = [*_PUNCTUATION.sub("", _BARS.sub("", text))]
    for separator in "\t,;":
        if len(signs) < WIDTH and text.count(separator) + 1 in _LENGTHS:
            return [part.strip() for part in text.split(separator)]
    return signs


def _between_two_walls(text: str) -> list[str]:
    signs = [*"".join(text.split())]
    pitch = round(len(text) / WIDTH)
    for start in range(pitch) if len(signs) < WIDTH else ():
        cells = [each.strip() for each in text[start::pitch]]
        if len(cells) == WIDTH and [*filter(None, cells)] == signs:
            return cells
    return signs
