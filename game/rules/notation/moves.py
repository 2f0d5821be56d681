"""Moves as digits (4453, as the game prints them), letters (DDEC) or cells (d1 d2 e1 c1)."""

import re
from collections.abc import Sequence
from contextlib import suppress

from game.rules.notation.characters import bare, named, quoted, quoted_word, words_of
from game.rules.notation.readings import ColumnZeroError, Notation, Reading
from game.rules.position import IllegalMoveError, MoveError, Position, Result
from game.rules.size import STANDARD, Size
from game.text.catalogue import N_, phrase

MOVE = re.compile("[a-z][0-9]|.", re.ASCII | re.IGNORECASE)

_CELLS = re.compile("(?:[a-z][0-9])+", MOVE.flags)
_ONE_WAY = phrase("write the moves as one run (4453) or one by one (4 4 5 3)")
_WHOLE = phrase("write whole numbers, with no decimal point")
_DECIMAL = re.compile(r"[0-9](?:\.[0-9]*|(?:\.[0-9]*)?[eE]\+[0-9]+)")
_SCORE = re.compile(r"-|[+\-\u2212]?([12]?[0-9])")
_RESULTS = {result.value for result in Result}
_LONGEST_GROUP = 5  # People set moves apart in pairs, or in groups up to this long.


def written_moves(game: Position, reader_size: Size) -> str:
    """With the size, unless the game and whoever reads it back are both on the standard board."""
    return str(game) if game.size == reader_size == STANDARD else f"{game} ({game.size})"


def words_without_gaps(text: str) -> list[str]:
    """Refuses a spreadsheet's empty or faulty cell: each later move would go to the wrong side."""
    words, row = words_of(text), bare(text).strip().rstrip(",; \t").replace(";", ",")
    for number, cell in enumerate(row.split("," if "," in row else "\t"), start=1):
        if (cell := cell.strip()).startswith("#"):
            cause = phrase("cell {n} holds the error {text}", n=number, text=quoted_word(cell))
            raise MoveError(cause)
        if not cell and words and words[0].isalnum() and MOVE.fullmatch(words[0]):
            raise MoveError(phrase("cell {n} is empty", n=number))
    return words


def read_digits(words: Sequence[str], notation: Notation) -> Reading:
    if not words:
        raise MoveError(phrase("no moves given; write - for the empty board"))
    if words[0] == "-" and (len(words) == 1 or _is_own_output(words[1:], notation.size)):
        return Reading(Position(size=notation.size))
    if len(words[0]) == 1 or not _is_own_output(words[1:], notation.size):
        return Reading(_after_digits(words, notation))
    position = _after_digits(words[:1], notation)
    with suppress(MoveError):
        if max(map(len, words)) <= _LONGEST_GROUP:
            other = _after_digits(["".join(words)], notation)
            doubt = N_("Read as {taken} and then a score. If it is all moves, write {other}.")
            return Reading(position, notes=(phrase(doubt, taken=position, other=other),))
    return Reading(position)


def after_words(words: Sequence[str], notation: Notation) -> Position:
    return after_letters(words, notation) or _after_digits(words, notation)


def after_letters(words: Sequence[str], notation: Notation) -> Position | None:
    """None if they are neither letters nor cells."""
    # One run, or letters set apart. A line of words is neither.
    letters = f"[{notation.letters}]{{2}}[a-z]*|[{notation.letters}](?: [a-z])*"
    are_letters = re.fullmatch(letters, " ".join(words), MOVE.flags)
    if not (words and (are_letters or all(map(_CELLS.fullmatch, words)))):
        return None
    position = Position(size=notation.size)
    for move in MOVE.findall("".join(words).lower()):
        position = _after_sign(position, move[0], notation.letters)
        if not (cell := f"{move[0]}{position.height(position.moves[-1])}").startswith(move):
            fault = N_("that disc lands on {cell}, not {written}; rows count from 1 at the bottom")
            raise MoveError.at_move(position.ply, phrase(fault, cell=cell, written=move))
    return position


def _after_digits(words: Sequence[str], notation: Notation) -> Position:
    position, signs = Position(size=notation.size), notation.digits
    for word in words:
        is_run_among_others = len(words) > 1 and len(word) > 1 and word.isdigit()
        if _DECIMAL.fullmatch(word) or (is_run_among_others and position.moves):
            advice = _ONE_WAY if is_run_among_others else _WHOLE
            text = quoted_word(word)
            cause = phrase("{text} is not a column; {advice}", text=text, advice=advice)
            raise MoveError.at_move(position.ply + 1, cause)
        for character in word:
            position = _after_sign(position, character, signs)
        if is_run_among_others:
            fault = N_("after move {number}: {text} is not part of the run; {advice}")
            rest = quoted(" ".join(words[1:])[:20])
            raise MoveError(phrase(fault, number=len(word), text=rest, advice=_ONE_WAY))
    return position


def _after_sign(position: Position, character: str, signs: str) -> Position:
    """`signs` are those of the columns, from the left."""
    move, column = position.ply + 1, signs.find(character)
    if character in "\ufffd\0":
        raise MoveError.at_move(move, phrase("unreadable bytes; save the text as UTF-8"))
    if column < 0:
        kind = ColumnZeroError if character == "0" else MoveError
        fault = N_("{text} is not a column; columns run from {first} to {last}")
        cause = phrase(fault, text=named(character), first=signs[0], last=signs[-1])
        raise kind.at_move(move, cause)
    try:
        return position.play(column)
    except IllegalMoveError as error:
        is_renamed = not position.is_over and character != str(column + 1)
        as_written = phrase("{cause} (written {text})", cause=error, text=character)
        raise IllegalMoveError.at_move(move, as_written if is_renamed else error) from None


def _is_own_output(tail: Sequence[str], size: Size) -> bool:
    """Whether `tail` is what `solve`, `analyze` or `games` prints after the moves."""
    scores, best = map(_SCORE.fullmatch, tail), (size.area + 1) // 2
    are_scores = len(tail) in (1, size.width) and all(x and int(x[1] or 0) <= best for x in scores)
    return are_scores or (bool(tail) and tail[0].lower() in _RESULTS)
