"""The games in a stream, each on one line or over several."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from game.rules.bitboard import HEIGHT, WIDTH
from game.rules.notation.characters import bare, before_comment, words_of
from game.rules.notation.decoding import MAX_LINE_BYTES, TextLines, is_too_long
from game.rules.notation.drawings import drawing_ahead
from game.rules.notation.numbered import numbered_lines
from game.rules.notation.readings import (
    ColumnZeroError,
    LabelsTakenAsMoves,
    Line,
    MalformedMovesError,
    Note,
    Reading,
    RowsTakenAsGames,
)
from game.rules.notation.rows import CODE_TAG, is_border, is_column_labels, row_in
from game.rules.notation.single import is_readable, read_line
from game.rules.position import MoveError, Position
from game.text.catalogue import phrase

_MOST_LISTED_LINES, _DEEPEST_LIST = 70, 3
_GAMES_SAMPLED = 2000
_CODE_FENCE = re.compile(rf"\s*(?:```(?:text|txt|plain|csv|json|python|py)|{CODE_TAG})\s*")


def read_games(
    stream: io.BufferedIOBase, columns_from: int = 1, *, is_live: bool = False
) -> Iterator[Line]:
    """From a stream that `is_live`, a line of moves is given as soon as it has arrived."""
    lines, previous, is_after_a_board = TextLines(stream, is_live=is_live), "", False
    while (text := lines.ahead(0, wait=True)) is not None:
        if is_too_long(text):
            line = _single_line(lines.take(1), text, columns_from)
        elif _CODE_FENCE.fullmatch(text) or not (words_of(text) or _only_looks_blank(lines, text)):
            lines.take(1)
            continue
        elif drawing := drawing_ahead(lines, columns_from):
            line, is_after_a_board = _attempt(lines.take(drawing.length), drawing.read), True
            if is_column_labels(previous) and is_readable(previous) and is_live:
                line = _noted(line, LabelsTakenAsMoves())
        elif is_after_a_board and (is_column_labels(text) or is_border(text)):
            lines.take(1)  # Its foot, after a gap or after it had been answered.
            continue
        else:
            line, is_after_a_board = _next_game(lines, text, columns_from), False
            if line and _are_first_rows_of_a_table(previous, text):
                line = _noted(line, RowsTakenAsGames())
        if line:
            previous = "" if line.is_invented else text
            yield line


def read_lines(stream: io.BufferedIOBase, columns_from: int = 1) -> Iterator[Line]:
    """Each line of `stream` that is not blank or a comment, as soon as it has arrived."""
    lines = TextLines(stream, is_live=True)
    while (text := lines.ahead(0, wait=True)) is not None:
        if line := _single_line(lines.take(1), text, columns_from):
            yield line


def _single_line(number: int, text: str, columns_from: int) -> Line | None:
    """None for a blank or a comment."""
    if is_too_long(text):
        cause = phrase("the line is longer than {n} KiB", n=MAX_LINE_BYTES >> 10)
        return Line(number, MalformedMovesError(cause))
    return _attempt(number, partial(read_line, text, columns_from)) if words_of(text) else None


def counts_from_zero(file: io.BufferedIOBase) -> bool:
    """Whether it evidently does: several games need a column 0, and hardly any a column 7."""
    start = file.tell()

    def sample(columns_from: int) -> dict[int, Position | MoveError]:
        games = islice(read_games(file, columns_from), _GAMES_SAMPLED)
        contents = {line.number: line.content for line in games}
        file.seek(start)
        return contents

    from_one = sample(1)
    suspects = [number for number, each in from_one.items() if isinstance(each, ColumnZeroError)]
    from_zero = sample(0) if suspects else {}
    zeros = sum(isinstance(from_zero.get(number), Position) for number in suspects)
    sevens = sum(
        isinstance(from_one.get(number), Position)
        for number, each in from_zero.items()
        if isinstance(each, MoveError)
    )
    is_alone = not any(isinstance(each, Position) for each in from_one.values())
    return zeros > 3 * sevens and (zeros > 1 or is_alone)


def _next_game(lines: TextLines, text: str, columns_from: int) -> Line | None:
    several = numbered_lines(lines) or _bracketed_lines(lines)
    if len(several) > 1:
        text = " ".join(map(before_comment, several))
    return _single_line(lines.take(max(len(several), 1)), text, columns_from)


def _bracketed_lines(lines: TextLines) -> Sequence[str]:
    """From one that opens a bracket to the one that closes it, unless those between are games."""
    found: list[str] = []
    depth = 0
    while len(found) < _MOST_LISTED_LINES and (text := lines.ahead(len(found), wait=False)):
        found.append(text)
        depth += sum((sign in "[{") - (sign in "]}") for sign in bare(text))
        if depth <= 0:
            holds_runs = any(re.fullmatch(r"\W*[1-7]{2,}\b.*", each) for each in found[1:])
            return () if holds_runs else found
        if depth > _DEEPEST_LIST:
            break
    return ()


def _attempt(number: int, read: Callable[[], Reading]) -> Line:
    try:
        return Line(number, *read())
    except MoveError as error:
        return Line(number, error)


def _noted(line: Line, note: Note) -> Line:
    return replace(line, notes=(*line.notes, note))


def _only_looks_blank(lines: TextLines, text: str) -> bool:
    """A spreadsheet's empty cells look like a blank line, and a # for a disc like a comment."""
    row = row_in(text, is_expected=False) or ()
    if "#" in text:
        return len(row) == WIDTH and "." in row
    under = (lines.ahead(index, wait=False) or "" for index in range(HEIGHT - 1, 2 * HEIGHT))
    return bool(row) and any(map(words_of, under))


def _are_first_rows_of_a_table(*texts: str) -> bool:
    return all(
        words[:1] == [str(number)] and len(words) in (2, 3) and is_readable(text)
        for number, text in enumerate(texts, start=1)
        for words in [words_of(text)]
    )
