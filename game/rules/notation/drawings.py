"""Boards drawn over several lines, with whatever borders, labels and caption."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rules.bitboard import HEIGHT, WIDTH
from game.rules.notation.boards import Caption, read_board
from game.rules.notation.characters import words_of
from game.rules.notation.decoding import TextLines
from game.rules.notation.readings import MalformedBoardError, Reading
from game.rules.notation.rows import DASHES, Row, caption_in, is_border, is_column_labels, row_in
from game.rules.notation.single import is_readable
from game.text.catalogue import phrase

_MOST_LINES = 60
_COUNTING = re.compile("|".join(("0?123456?", "6?543210?", "abcdef", "fedcba")), re.IGNORECASE)


@dataclass
class Drawing:
    """It takes up `length` lines. `strange_rows` are those that could not be games instead."""

    rows: list[Row] = field(default_factory=list)
    strange_rows: list[Row] = field(default_factory=list)
    caption: Caption | None = None
    has_labels: bool = False
    has_a_foot: bool = False
    length: int = 0

    @property
    def is_whole(self) -> bool:
        return len(self.rows) >= HEIGHT

    @property
    def is_meant_as_a_board(self) -> bool:
        """Even a faulty one. It takes good evidence, since its lines are then not games."""
        strange = [row for row in self.strange_rows if not {*row} <= {*DASHES, "#"}]
        has_discs = any(
            len(row) >= WIDTH and len({*row}) in (2, 3) and not "".join(row).isdigit()
            for row in strange
        )
        has_several_lines = len(self.rows) + self.has_labels > 1
        is_faulty = len(strange) > HEIGHT // 2 or (has_discs and has_several_lines)
        return is_faulty or (self.is_whole and bool(self.strange_rows))

    def take(self, text: str, columns_from: int) -> bool:
        """Says whether the line is part of it. One that is a game cannot begin or prolong it."""
        if is_column_labels(text):
            self.has_labels, self.has_a_foot = True, self.is_whole
        elif (caption := caption_in(text)) and not is_readable(text):
            self.caption = caption
        elif not is_border(text):
            is_expected = bool(self.rows) and not self.is_whole
            # If the first row was really a border, the last is still to come.
            may_be_short = len(self.rows) == HEIGHT and {*self.rows[0]} <= {*DASHES}
            row = row_in(text, is_expected=is_expected or may_be_short)
            if not row or len(self.rows) > 2 * HEIGHT or (is_readable(text) and not is_expected):
                return False
            if self.has_a_foot or (self.is_whole and not words_of(text)):
                return False
            self.rows.append(row)
            self.strange_rows += [row] * _is_strange(text, row, columns_from)
        return True

    def read(self) -> Reading:
        rows = _without_frame(self.rows)
        for number, row in enumerate(rows, start=1):
            if len(row) != WIDTH:
                raise MalformedBoardError(
                    phrase(
                        "row {number} of the board, from the top, has {count} cells, not {due}",
                        number=number,
                        count=len(row),
                        due=WIDTH,
                    )
                )
        if len(rows) != HEIGHT:
            cause = phrase(
                "a board has {due} rows, and this has {count}", due=HEIGHT, count=len(rows)
            )
            if len(rows) >= 2 * HEIGHT:
                cause = phrase("{cause}; leave a blank line between boards", cause=cause)
            raise MalformedBoardError(cause)
        return read_board(rows, self.caption)


def drawing_ahead(lines: TextLines, columns_from: int) -> Drawing | None:
    """The one that begins on the next line. It waits for more only while a board is under way."""
    drawing = Drawing()
    for index in range(_MOST_LINES):
        text = lines.ahead(index, wait=bool(drawing.strange_rows) and not drawing.is_whole)
        if text is None:
            break
        is_after_a_gap = index > drawing.length
        # After a whole board and a gap, a border or column numbers are the next board's.
        may_belong = not (drawing.is_whole and is_after_a_gap) or caption_in(text)
        if may_belong and drawing.take(text, columns_from):
            drawing.length = index + 1
        elif words_of(text) or not drawing.length:
            break
    return drawing if drawing.is_meant_as_a_board else None


def _is_strange(text: str, row: Row, columns_from: int) -> bool:
    """Bare commas are a spreadsheet's blank line, unless a board turns out to be under them."""
    is_blank = not words_of(text) and {*row} == {" "}
    return not (is_blank or is_readable(text) or is_readable(text, columns_from))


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
