"""The games that a command is given, with a word on standard error about how they were read."""

import io
import os
import stat
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from game.cli.streams import CommandError, complain
from game.rules.notation.games import counts_from_zero, read_games, read_lines
from game.rules.notation.readings import ColumnZeroError, Line
from game.text.catalogue import _, phrase, sentences

ZERO_FLAG = "--columns-from 0"
MOST_OF_A_KIND = 10


def is_a_file(stream: io.BufferedIOBase) -> bool:
    """Only a real file can be read twice."""
    with suppress(OSError, ValueError):
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    return False


def games_in(stream: io.BufferedIOBase, columns_from: int | None) -> Iterator[Line]:
    if columns_from is None and is_a_file(stream) and counts_from_zero(stream):
        raise CommandError(
            phrase(
                "the file seems to count columns from 0, so nothing was scored; add {flag}, "
                "or --columns-from 1 if it does not",
                flag=ZERO_FLAG,
            )
        )
    return read_games(stream, first_column(columns_from), is_live=not is_a_file(stream))


def lines_in(stream: io.BufferedIOBase, columns_from: int | None) -> Iterator[Line]:
    """For a program that waits for one answer to each line."""
    return remarked_on(read_lines(stream, first_column(columns_from)), columns_from)


def first_column(columns_from: int | None) -> int:
    return 1 if columns_from is None else columns_from


def remarked_on(
    lines: Iterable[Line], columns_from: int | None, tell: Callable[[str], None] = complain
) -> Iterator[Line]:
    """No remark is made twice, and only a few of each kind: a long file could have thousands."""
    made: defaultdict[type, set[str]] = defaultdict(set)
    for line in lines:
        for kind, remark in _remarks(line, columns_from):
            if remark not in made[kind] and len(made[kind]) < MOST_OF_A_KIND:
                made[kind].add(remark)
                is_last = len(made[kind]) == MOST_OF_A_KIND
                note = sentences(remark, _("No more of these are noted.") if is_last else "")
                tell(_("line {number}: note: {note}").format(number=line.number, note=note))
        yield line


def _remarks(line: Line, columns_from: int | None) -> Iterator[tuple[type, str]]:
    if isinstance(line.content, ColumnZeroError) and columns_from is None:
        advice = _("If the input counts columns from 0, every answer is wrong: add {flag}.")
        yield ColumnZeroError, advice.format(flag=ZERO_FLAG)
    if line.is_invented:
        yield Line, _("A board shows no order of moves, so one was made up that reaches it.")
    for note in line.notes:
        yield type(note), note.words()
