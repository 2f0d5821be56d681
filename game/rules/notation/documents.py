"""A whole text, such as a paste or an argument, in which one game is expected."""

import io
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from game.rules.notation.characters import words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.games import counts_from_zero, read_games
from game.rules.notation.moves import COLUMN_LETTERS, after_words
from game.rules.notation.numbered import counts_up, without_move_numbers
from game.rules.notation.readings import (
    ColumnZeroError,
    FoundInText,
    Line,
    LinesIgnored,
    MalformedBoardError,
    MalformedMovesError,
    Reading,
    RowsTakenAsOneGame,
)
from game.rules.notation.single import has_a_link, read_line
from game.rules.position import IllegalMoveError, MoveError, Position
from game.rules.retracing import UnreachableBoardError
from game.text.catalogue import phrase

# Letters that are not all columns; and digits that stand apart, too many to be a count or a score.
_WORD = re.compile(r"(?![a-g]+\b)\b[^\W\d_]{2,}", re.IGNORECASE)
_RUN = re.compile(r"(?<![^\s(\"'])[0-9]{4,}(?=[).,!?\"']*(?:\s|$))")
_MOVE_LIKE = re.compile(r"^\W*(?:move\s*)?[0-9]|\b[a-g][1-6] [a-g][1-6]\b", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    lines: tuple[Line, ...]
    counts_from_zero: bool = False

    @property
    def games(self) -> list[Reading]:
        return [
            Reading(line.content, line.is_invented, line.notes)
            for line in self.lines
            if isinstance(line.content, Position)
        ]

    @property
    def errors(self) -> list[MoveError]:
        """A board's come first, as the rest may be only the words round it."""
        lines = sorted(self.lines, key=lambda line: not _is_a_board(line))
        return [_placed(x.content, x.number) for x in lines if isinstance(x.content, MoveError)]

    def only_game(self) -> Reading:
        if self.errors:
            raise self.errors[0]
        if not self.lines:
            raise MalformedMovesError(phrase("there are no moves in it"))
        if len(self.lines) > 1:
            second = self.lines[1].number
            raise MalformedMovesError(
                phrase("line {number}: a second game; give one at a time", number=second)
            )
        return self.games[0]


def read_argument(text: str, columns_from: int = 1) -> Reading:
    try:
        return read_line(text, columns_from)
    except MoveError:
        if len(text.strip().splitlines()) < 2:
            raise
    return read_document(text.encode(errors="replace"), columns_from).only_game()


def read_document(data: bytes, columns_from: int = 1) -> Document:
    lines = tuple(read_games(io.BytesIO(data), columns_from))
    has_a_zero = any(isinstance(line.content, ColumnZeroError) for line in lines)
    texts = _texts_of(data, lines)
    if len(lines) > 1:
        lines = _as_one_game(texts, columns_from) or lines
    if len(lines) == len(texts):
        lines = (*_without_prose(lines, texts, columns_from),) or lines
    return Document(lines, has_a_zero and counts_from_zero(io.BytesIO(data)))


def _texts_of(data: bytes, lines: tuple[Line, ...]) -> list[str]:
    """The first line of each."""
    texts = TextLines(io.BytesIO(data), is_live=False)
    return [texts.ahead(line.number - 1, wait=True) or "" for line in lines]


def _as_one_game(texts: list[str], columns_from: int) -> tuple[Line, ...]:
    """A table of numbered rows, perhaps under a heading; or one move a line."""
    rows = [words_of(text) for text in texts]
    if not all(rows):
        return ()
    body = rows[1:] if rows[0][0].rstrip(".").isalpha() else rows
    words = [word for row in body for word in row]
    is_table = len(body) > 1 and counts_up(row[0] for row in body)
    moves = without_move_numbers(words) if is_table and len(words) > len(body) else None
    if not moves and all(len(row) == 1 and len(row[0].lstrip(COLUMN_LETTERS)) < 2 for row in rows):
        moves = [row[0] for row in rows]
    with suppress(MoveError):
        if moves:
            return (Line(1, after_words(moves, columns_from), notes=(RowsTakenAsOneGame(),)),)
    return ()


def _without_prose(lines: tuple[Line, ...], texts: list[str], columns_from: int) -> list[Line]:
    """What is left of a forum post without its sentences; nothing if that is not one game."""
    pairs = list(zip(lines, texts, strict=True))
    prose = [text for line, text in pairs if _is_prose(line, text)]
    rest = [line for line, text in pairs if not _is_prose(line, text)]
    # Beside a board or a link, a stray number or a name such as Ed is not a game.
    sure = [line for line, text in pairs if _is_a_board(line) or has_a_link(text)]
    kept, runs = sure or rest, {run for text in prose for run in _RUN.findall(text)}
    if prose and len(kept) == 1 and (sure or not runs) and isinstance(kept[0].content, Position):
        return [replace(kept[0], notes=(*kept[0].notes, LinesIgnored(len(lines) - 1)))]
    with suppress(MoveError):
        if not kept and len(runs) == 1:
            game = after_words([*runs], columns_from)
            return [Line(1, game, notes=(FoundInText(game),))]
    return []


def _is_a_board(line: Line) -> bool:
    return line.is_invented or isinstance(line.content, MalformedBoardError | UnreachableBoardError)


def _is_prose(line: Line, text: str) -> bool:
    is_unread = type(line.content) is MalformedMovesError and not has_a_link(text)
    return is_unread and not _MOVE_LIKE.search(text) and bool(_WORD.search(text))


def _placed(error: MoveError, number: int) -> MoveError:
    if number == 1:
        return error
    kind = IllegalMoveError if isinstance(error, IllegalMoveError) else MalformedMovesError
    placed = kind(phrase("line {number}, {cause}", number=number, cause=error))
    placed.move = error.move
    return placed
