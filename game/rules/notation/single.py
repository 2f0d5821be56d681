"""A game or a board that is written on one line."""

import re
from contextlib import suppress
from urllib.parse import unquote

from game.rules.notation.boards import Diagram, flat_board
from game.rules.notation.characters import as_whole_number, bare, plain, quoted_word, words_of
from game.rules.notation.moves import after_letters, after_words, read_digits, words_without_gaps
from game.rules.notation.numbered import read_numbered, without_move_numbers
from game.rules.notation.readings import ColumnZeroError, Notation, Reading, WordsError
from game.rules.notation.sizes import WRITTEN_SIZE, check_stated
from game.rules.notation.values import read_value
from game.rules.position import MoveError
from game.text.catalogue import N_, phrase

_LINK_MOVES = re.compile(r"(?:^|[?&#;])pos=([^\s&#()<>\[\]\"'`]*)")
_JOINED = re.compile(r"(?:[a-h][0-9]?|[0-9])(?: ?(?:->|[->\u2192]) ?(?:[a-h][0-9]?|[0-9]))+", re.I)
# After "Moves:", one or two digits may be a count.
_LABELLED = re.compile(r"moves ?[:=](?!\s*[0-9]{1,2}$)([^:=]+)|([1-8]{3,})\.", re.IGNORECASE)
_SIZED = re.compile(rf"([-0-9 ,]+)\({WRITTEN_SIZE.pattern}\)")
_SIZE_ALONE = re.compile(rf"(?:board|size|board size)?[ :=]*{WRITTEN_SIZE.pattern}", re.IGNORECASE)
_MOVE_LIKE = re.compile(r"^\W*(?:(?:move )?\d+[.):]|\d{3})|pos=|\d [a-h]\d", re.I)


def read_line(text: str, notation: Notation) -> Reading | Diagram | MoveError:
    try:
        return _read(text, notation)
    except ColumnZeroError as error:
        with suppress(MoveError):
            _read(text, Notation(notation.size, columns_from=0))
            return error
        return MoveError(*error.args)  # It is no game from 0 either.
    except MoveError as error:
        word = rf"\b(?![{notation.letters}]+\b)[^\W\d_]{{2}}|^\W*$"
        has_a_word = re.search(word, bare(text), re.IGNORECASE)
        is_words = error.move and has_a_word and not _MOVE_LIKE.search(text)
        return WordsError(*error.args) if is_words else error


def _read(text: str, notation: Notation) -> Reading | Diagram:
    """Plain digits come first, so that no other form can change what they mean."""
    words = words_without_gaps(text)
    try:
        reading = read_digits(words, notation)
    except MoveError:
        for read in (read_value, _link, _sized, _board, read_numbered, _list):
            if found := read(text, notation):
                return found
        raise
    if len(words) > 3 and (moves := without_move_numbers(words)):
        doubt = N_("Read as {taken}. If some of those are move numbers, write {other}.")
        note = phrase(doubt, taken=reading.position, other="".join(moves))
        return reading._replace(notes=(note,))
    return reading


def _link(text: str, notation: Notation) -> Reading | None:
    text = re.split(r"(?:^|\s)#", plain(text))[0]  # A # with no space before it is the link's.
    found = {unquote(moves).rstrip(".,;:!?") for moves in _LINK_MOVES.findall(text)}
    if len(found) > 1:
        raise MoveError(phrase("there are links to several games; give one a line"))
    if not found and "://" in text:
        raise WordsError(phrase("that link has no pos=MOVES in it, and links are never fetched"))
    return Reading(after_words(words_without_gaps(*found), notation)) if found else None


def _sized(text: str, notation: Notation) -> Reading | Diagram | None:
    """Moves and then their board's size, as the window copies them; or a size as a heading."""
    if heading := _SIZE_ALONE.fullmatch(text := bare(text).strip()):
        check_stated(notation.size, *heading.groups())
        raise WordsError(phrase("this is a board's size, and no game"))
    if sized := _SIZED.fullmatch(text):
        moves, width, height = sized.groups()
        check_stated(notation.size, width, height)
        return read_digits(words_without_gaps(moves), notation)
    return None


def _board(text: str, notation: Notation) -> Diagram | None:
    """Kaggle's numbers, or the UCI data set's letters: by columns, and then perhaps the result."""
    words, size, height = words_of(text), notation.size, notation.size.height
    if words and re.fullmatch(rf"(?:[\w.]{{1,8}}/){{{height - 1}}}[\w.]{{1,8}}", words[0]):
        raise MoveError(phrase("a board in FEN is not read; write it row by row"))
    cells = [as_whole_number(word).lower() for word in words]
    if {*cells} <= {"0", "1", "2", "-1"}:
        return flat_board(cells, size)
    if cells[-1].rstrip(".") in ("win", "loss", "draw"):
        cells.pop()
    odd = [cell for cell in cells if cell not in ("x", "o", "b")]
    if odd and len(cells) - len(odd) > 3 * height:
        fault = N_("a cell of the UCI data set is x, o or b, not {text}")
        raise MoveError(phrase(fault, text=quoted_word(odd[0])))
    if odd or not flat_board(cells := [cell.replace("b", ".") for cell in cells], size):
        return None
    return Diagram([tuple(cells[row::height]) for row in range(height)][::-1], known_sides="XO")


def _list(text: str, notation: Notation) -> Reading | Diagram | None:
    """After a label, joined by dashes or arrows, or bare letters or cells."""
    if labelled := _LABELLED.fullmatch(text := bare(text).strip()):
        return _read(labelled[1] or labelled[2], notation)
    if _JOINED.fullmatch(text) and not re.search(r"\s-\w", text):
        return Reading(after_words(re.findall(r"\w+", text), notation))
    return Reading(position) if (position := after_letters(words_of(text), notation)) else None
