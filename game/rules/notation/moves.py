"""Moves as digits (4453, as the game prints them), letters (DDEC) or cells (d1 d2 e1 c1)."""

import re
from collections.abc import Sequence
from contextlib import suppress

from game.rules.bitboard import WIDTH
from game.rules.notation.characters import named, quoted, quoted_word
from game.rules.notation.readings import (
    ColumnZeroError,
    MalformedMovesError,
    Reading,
    TakenAsScore,
)
from game.rules.position import IllegalMoveError, MoveError, Position, Result
from game.text.catalogue import phrase

COLUMN_LETTERS = "abcdefg"
CELL = re.compile("[a-z][0-9]", re.ASCII | re.IGNORECASE)

_CELLS = re.compile(f"(?:{CELL.pattern})+", CELL.flags)
# One run, or letters set apart. A line of words is neither.
_LETTERS = re.compile("[a-g]{2}[a-z]*|[a-g](?: [a-z])*", CELL.flags)
_ONE_WAY = phrase("write the moves as one run (4453) or one by one (4 4 5 3)")
_WHOLE = phrase("write whole numbers, with no decimal point")
_DECIMAL = re.compile(r"[0-9]\.[0-9]*")
_SCORE = re.compile(r"[+\-\u2212]?(?:1?[0-9]|2[01])")
_RESULTS = {result.value for result in Result}
# People set moves apart in pairs, or in groups up to this long.
_LONGEST_GROUP = 5


def read_digits(words: Sequence[str], columns_from: int = 1) -> Reading:
    if not words:
        raise MalformedMovesError(phrase("no moves given; write - for the empty board"))
    if words[0] == "-" and (len(words) == 1 or _is_own_output(words[1:])):
        return Reading(Position())
    if len(words[0]) == 1 or not _is_own_output(words[1:]):
        return Reading(_after_digits(words, columns_from))
    position = _after_digits(words[:1], columns_from)
    with suppress(MoveError):
        if max(map(len, words)) <= _LONGEST_GROUP:
            other = _after_digits(["".join(words)], columns_from)
            return Reading(position, notes=(TakenAsScore(position, other),))
    return Reading(position)


def after_words(words: Sequence[str], columns_from: int) -> Position:
    """Whether they are digits, letters or cells."""
    return after_letters(words) or _after_digits(words, columns_from)


def after_letters(words: Sequence[str]) -> Position | None:
    """None if they are neither letters nor cells."""
    position = Position()
    if words and all(map(_CELLS.fullmatch, words)):
        for letter, row in CELL.findall("".join(words).lower()):
            position = _after_sign(position, letter, COLUMN_LETTERS)
            _check_landing(position, letter, int(row))
    elif _LETTERS.fullmatch(" ".join(words)):
        for letter in "".join(words).lower():
            position = _after_sign(position, letter, COLUMN_LETTERS)
    return position if position.moves else None


def _check_landing(position: Position, letter: str, row: int) -> None:
    landed = position.height(position.moves[-1])
    if landed != row:
        cause = phrase(
            "that disc lands on {cell}, not {written}; rows count from 1 at the bottom",
            cell=f"{letter}{landed}",
            written=f"{letter}{row}",
        )
        raise MalformedMovesError.at_move(position.ply, cause)


def _after_digits(words: Sequence[str], columns_from: int) -> Position:
    position = Position()
    for word in words:
        is_run_among_others = len(words) > 1 and len(word) > 1 and word.isdigit()
        if _DECIMAL.fullmatch(word) or (is_run_among_others and position.moves):
            cause = phrase(
                "{text} is not a column; {advice}",
                text=quoted_word(word),
                advice=_ONE_WAY if is_run_among_others else _WHOLE,
            )
            raise MalformedMovesError.at_move(position.ply + 1, cause)
        for character in word:
            position = _after_sign(position, character, "01234567"[columns_from:][:WIDTH])
        if is_run_among_others:
            raise MalformedMovesError(
                phrase(
                    "after move {number}: {text} is not part of the run; {advice}",
                    number=position.ply,
                    text=quoted(" ".join(words[1:])[:20]),
                    advice=_ONE_WAY,
                )
            )
    return position


def _after_sign(position: Position, character: str, signs: str) -> Position:
    """`signs` are those of the columns, from the left."""
    move = position.ply + 1
    if character in "\ufffd\0":
        raise MalformedMovesError.at_move(move, phrase("unreadable bytes; save the text as UTF-8"))
    if character not in signs:
        kind = ColumnZeroError if character == "0" else MalformedMovesError
        cause = phrase(
            "{text} is not a column; columns run from {first} to {last}",
            text=named(character),
            first=signs[0],
            last=signs[-1],
        )
        raise kind.at_move(move, cause)
    column = signs.index(character)
    try:
        return position.play(column)
    except IllegalMoveError as error:
        is_renamed = not position.is_over and character != str(column + 1)
        as_written = phrase("{cause} (written {text})", cause=error, text=character)
        raise IllegalMoveError.at_move(move, as_written if is_renamed else error) from None


def _is_own_output(tail: Sequence[str]) -> bool:
    """Whether `tail` is what `solve`, `analyze` or `games` prints after the moves."""
    if len(tail) == WIDTH and all(word == "-" or _SCORE.fullmatch(word) for word in tail):
        return True
    if len(tail) == 1 and _SCORE.fullmatch(tail[0]):
        return True
    return bool(tail) and tail[0].lower() in _RESULTS
