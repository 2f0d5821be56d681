"""A whole text, such as a paste or an argument, in which one game is expected."""

import io
from contextlib import suppress

from game.rules.notation.decoding import TextLines
from game.rules.notation.games import read_games
from game.rules.notation.moves import MOVE, after_words, words_without_gaps
from game.rules.notation.numbered import without_move_numbers
from game.rules.notation.readings import Line, Notation, WordsError
from game.rules.notation.surroundings import WORDS_IGNORED
from game.rules.position import MoveError, Position
from game.rules.size import STANDARD, Size
from game.text.catalogue import phrase

NO_GAME = phrase("there are no moves in it; blank lines and # comments are skipped")


def read_document(
    data: bytes, columns_from: int = 1, to_move: str | None = None, size: Size = STANDARD
) -> list[Line]:
    """The list is never empty: a text with no game in it gives one line with that error."""
    try:
        lines = list(read_games(io.BytesIO(data), columns_from, to_move, size))
    except MoveError as error:
        return [Line(1, error)]
    with suppress(MoveError):
        if len(lines) > 1 and (moves := _moves_down_the_page(data)):
            note = phrase("The lines were read as the moves of one game.")
            return [Line(1, after_words(moves, Notation(size, columns_from)), notes=(note,))]
    return _without_words(lines) or [Line(1, WordsError(NO_GAME))]


def with_line_number(number: int, error: MoveError) -> MoveError | str:
    """The first line goes without, since it is often the only one."""
    return phrase("line {number}, {cause}", number=number, cause=error) if number > 1 else error


def _moves_down_the_page(data: bytes) -> list[str]:
    """Those of a table of numbered rows, perhaps under a heading; or one move a line."""
    texts = TextLines(io.BytesIO(data), is_live=False)
    rows: list[list[str]] = []
    while texts.ahead(0, wait=True) is not None:
        rows += filter(None, [words_without_gaps(texts.take())])
    if all(len(row) == 1 and MOVE.fullmatch(row[0]) for row in rows):
        return [row[0] for row in rows]
    body = rows[1:] if rows[0][0].rstrip(".").isalpha() else rows
    is_a_table = len(body) > 1 and all(row[0] == str(n) for n, row in enumerate(body, start=1))
    return without_move_numbers([word for row in body for word in row]) if is_a_table else []


def _without_words(lines: list[Line]) -> list[Line]:
    """The one game in a forum post, or else all the lines as they are.

    Among sentences, a stray number or a name such as Ed is not taken for a game.
    """
    rest = [line for line in lines if not isinstance(line.content, WordsError)]
    has_words = len(rest) < len(lines) or any(WORDS_IGNORED in line.notes for line in lines)
    short = [x for x in rest if isinstance(x.content, Position) and x.content.ply < 4]
    kept = [line for line in rest if line.is_invented or line not in short] or rest
    if not has_words or len(kept) != 1:
        return lines
    return [kept[0]._replace(notes=tuple(dict.fromkeys((*kept[0].notes, WORDS_IGNORED))))]
