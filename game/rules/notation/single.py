"""A game or a board that is written on one line."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from game.rules.bitboard import CELLS, HEIGHT, WIDTH
from game.rules.notation.boards import Caption, read_board
from game.rules.notation.characters import bare, plain, quoted_word, words_of
from game.rules.notation.moves import after_letters, after_words, read_digits
from game.rules.notation.numbered import read_numbered, with_doubts
from game.rules.notation.readings import MalformedBoardError, MalformedMovesError, Reading
from game.rules.notation.rows import row_in
from game.rules.position import MoveError
from game.text.catalogue import N_, phrase

_LINK_MOVES = re.compile(r"(?:^|[\s?&#;\"'])pos=([^\s&#()<>\[\]\"'`]*)")
_BRACKETS = re.compile(r"[\[\](){}]")
_LIST = re.compile(
    r"\s*(?:\{?\s*[a-z_]+\s*[:=]\s*)?[\[({]([^\[\](){}]*)[\])}][\s,;}]*", re.IGNORECASE
)
_NAMED_BOARD = re.compile(r"board\s*[:=]\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\])")
_JOINED = re.compile(
    r"\s*[a-g]?[0-9]?(?:\s*(?:->|[->\u2192])\s*(?:[a-g][0-9]?|[0-9]))+\s*", re.IGNORECASE
)
_LABELLED = re.compile(
    r"(?:moves|game|position|sequence) ?[:=] ?([^:=]+)|([1-7]{3,})\.", re.IGNORECASE
)
_UCI_CELLS, _UCI_CLASSES = ("x", "o", "b"), ("win", "loss", "draw")
# Longer than any game that keeps to three columns.
_FEWEST_LISTED_CELLS = 3 * HEIGHT + 1


def read_line(text: str, columns_from: int = 1) -> Reading:
    """Plain digits come first, so that no other form can change what they mean."""
    words = words_of(text)
    try:
        return with_doubts(read_digits(words, columns_from), words, columns_from)
    except MoveError:
        reading = (
            _link(text, columns_from)
            or _kaggle_board(text)
            or _nested_board(text)
            or _uci_row(words)
            or read_numbered(text, columns_from)
            or _list(text, columns_from)
        )
        if reading is None:
            raise
    return reading


def is_readable(text: str, columns_from: int = 1) -> bool:
    try:
        read_line(text, columns_from)
    except MoveError:
        return False
    return True


def has_a_link(text: str) -> bool:
    return bool(_linked_moves(text))


def _linked_moves(text: str) -> set[str]:
    # A # with no space before it is part of the link.
    before_a_comment = re.split(r"(?:^|\s)#", plain(text))[0]
    return {moves.rstrip(".,;:!?") for moves in _LINK_MOVES.findall(before_a_comment)}


def _link(text: str, columns_from: int) -> Reading | None:
    found = _linked_moves(text)
    if len(found) > 1:
        raise MalformedMovesError(phrase("there are links to several games; give one a line"))
    if not found and "://" in bare(text):
        raise MalformedMovesError(
            phrase("that link has no pos=MOVES in it, and links are never fetched")
        )
    return Reading(after_words(words_of(unquote(*found)), columns_from)) if found else None


def _uci_row(words: Sequence[str]) -> Reading | None:
    """Column by column, each from the bottom up, and then perhaps the result."""
    cells = [word.lower() for word in words]
    if cells and cells[-1].rstrip(".") in _UCI_CLASSES:
        cells.pop()
    odd = [cell for cell in cells if cell not in _UCI_CELLS]
    if len(cells) - len(odd) < _FEWEST_LISTED_CELLS or (not {*cells} & {*"xo"} and odd):
        return None
    if odd:
        raise MalformedBoardError(
            phrase("a cell of the UCI data set is x, o or b, not {text}", text=quoted_word(odd[0]))
        )
    _check_count(cells, N_("a row of the UCI data set has {due} cells, and this has {count}"))
    cells = [cell.replace("b", ".") for cell in cells]
    return read_board([cells[row::HEIGHT] for row in range(HEIGHT)][::-1], has_fixed_starter=True)


def _kaggle_board(text: str) -> Reading | None:
    """Row by row from the top, alone or within an observation."""
    text = bare(text)
    field = _NAMED_BOARD.search(text)
    listed = field[1] if field else re.sub(r"^\s*[a-z_.]+\s*(?:=|(?=\())", "", text)
    words = words_of(_BRACKETS.sub(" ", listed))
    cells = [re.sub(r"\.0*$", "", word).replace("0", ".") for word in words]
    if len(cells) < _FEWEST_LISTED_CELLS or not {*cells} <= {".", "1", "2", "-1"}:
        return None
    _check_count(cells, N_("a board has {due} cells, and this has {count}"))
    grid = [cells[start : start + WIDTH] for start in range(0, CELLS, WIDTH)]
    mark = re.search(r"\bmark\s*[:=]\s*([12])", text)
    is_kaggles = "-1" not in cells and listed.count("[") <= 1
    return read_board(grid, Caption(mark[1]) if mark else None, has_fixed_starter=is_kaggles)


def _nested_board(text: str) -> Reading | None:
    """A list of rows, each a list of symbols."""
    rows = [row_in(each, is_expected=False) for each in re.findall(r"\[[^\[\]]*\]", text)]
    grid = [row for row in rows if row and len(row) == WIDTH]
    return read_board(grid) if len(grid) == len(rows) == HEIGHT else None


def _check_count(cells: Sequence[str], complaint: str) -> None:
    if len(cells) != CELLS:
        raise MalformedBoardError(phrase(complaint, due=CELLS, count=len(cells)))


def _list(text: str, columns_from: int) -> Reading | None:
    """In brackets, after a label, joined by dashes or arrows, or bare letters or cells."""
    text = " ".join(bare(text).split())
    if labelled := _LABELLED.fullmatch(text):
        return read_line(labelled[1] or labelled[2], columns_from)
    bracketed = _LIST.fullmatch(text)
    if bracketed and (words_of(bracketed[1]) or "," not in bracketed[1]):
        return Reading(after_words(words_of(bracketed[1]), columns_from))
    if _JOINED.fullmatch(text) and text[0].isalnum() and not re.search(r"\s-\w", text):
        return Reading(after_words(re.findall(r"\w+", text), columns_from))
    position = after_letters(words_of(text))
    return Reading(position) if position else None
