"""Boards drawn over several lines, with whatever borders, labels and caption."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rules.bitboard import HEIGHT, WIDTH
from game.rules.notation.boards import read_board
from game.rules.notation.characters import words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.readings import MalformedBoardError, Reading
from game.rules.notation.rows import DASHES, Row, is_border, is_column_labels, mover_in, row_in
from game.rules.notation.single import is_readable

_MOST_LINES = 60
_COUNTING = re.compile("|".join(("0?123456?", "6?543210?", "abcdef", "fedcba")), re.IGNORECASE)


@dataclass
class Drawing:
    """It takes up `length` lines. `strange_rows` are those that could not be games instead."""

    rows: list[Row] = field(default_factory=list)
    strange_rows: list[Row] = field(default_factory=list)
    mover: str = ""
    has_labels: bool = False
    length: int = 0

    @property
    def is_meant_as_a_board(self) -> bool:
        strange = self.strange_rows
        drawn = sum(not "".join(row).isdigit() and len(row) >= WIDTH for row in strange)
        is_whole = len(self.rows) == HEIGHT and bool(strange)
        return is_whole or len(strange) > 3 or drawn + self.has_labels > 1

    def read(self) -> Reading:
        rows = _without_frame(self.rows)
        for number, row in enumerate(rows, start=1):
            if len(row) != WIDTH:
                raise MalformedBoardError(
                    f"row {number} of the board, from the top, has {len(row)} cells, not {WIDTH}"
                )
        if len(rows) != HEIGHT:
            raise MalformedBoardError(f"a board has {HEIGHT} rows, and this has {len(rows)}")
        return read_board(rows, self.mover)


def drawing_ahead(lines: TextLines, columns_from: int) -> Drawing | None:
    """The one that begins on the next line. A line that is a game never begins one, and is never
    kept waiting, unless it is the column numbers."""
    drawing, index, waits = Drawing(), 0, True
    while index < _MOST_LINES and (text := lines.ahead(index, wait=waits)) is not None:
        index += 1
        is_whole = len(drawing.rows) >= HEIGHT
        if is_column_labels(text):
            drawing.has_labels = True
        elif mover := mover_in(text):
            drawing.mover = mover
        elif is_border(text):
            pass
        elif row := row_in(text, is_expected=0 < len(drawing.rows) < HEIGHT):
            is_after_the_end = is_whole and (index > drawing.length + 1 or not words_of(text))
            if is_after_the_end or (is_readable(text) and (is_whole or not drawing.rows)):
                break
            drawing.rows.append(row)
            if not (is_readable(text) or is_readable(text, columns_from)):
                drawing.strange_rows.append(row)
        elif words_of(text) or not drawing.length:
            break
        else:
            continue
        if is_whole and index > drawing.length + 1 and not drawing.mover:
            break  # After a gap, labels or a border are the next board's.
        drawing.length = index
        waits = bool(drawing.strange_rows) and len(drawing.rows) < HEIGHT
    return drawing if drawing.is_meant_as_a_board else None


def _without_frame(rows: Sequence[Row]) -> list[Row]:
    """Without row numbers, and without borders that are made of symbols as the cells are."""
    rows = list(rows)
    for end in (-1, 0):
        while len(rows) > HEIGHT and _is_a_bar(rows[end], rows[len(rows) // 2][1:-1]):
            del rows[end]
    for end, kept in ((0, slice(1, None)), (-1, slice(-1))):
        edge = "".join(row[end] for row in rows)
        is_wall = len({*edge}) == 1 and all(edge[0] not in row[1:-1] for row in rows)
        if all(len(row) > WIDTH for row in rows) and (is_wall or _COUNTING.fullmatch(edge)):
            rows = [row[kept] for row in rows]
    return rows


def _is_a_bar(row: Row, symbols_inside: Row) -> bool:
    return len({*row}) == 1 and (row[0] in DASHES or row[0] not in symbols_inside)
