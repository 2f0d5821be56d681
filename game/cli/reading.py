"""The games that a command is given, with a word on standard error about how they were read."""

import io
import os
import stat
from argparse import ArgumentTypeError, Namespace
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from game.cli.streams import CommandError, complain
from game.rules.notation.documents import NO_GAME, read_document, with_line_number
from game.rules.notation.games import read_games, read_lines
from game.rules.notation.readings import (
    ColumnZeroError,
    Line,
    Reading,
    UnknownMoverError,
    counts_from_zero,
)
from game.rules.notation.sizes import OtherSizeError, one_of
from game.rules.position import MoveError
from game.rules.size import Size
from game.text.catalogue import _, phrase, sentences, translated

ZERO_FLAG = "--columns-from 0"
TO_MOVE_FLAG = "--to-move"
BOARD_FLAG = "--board"
MOST_NOTES_OF_A_KIND = 10
GAMES_SAMPLED = 2000


def is_a_file(stream: io.BufferedIOBase) -> bool:
    """Only a real file can be read ahead without keeping its writer waiting."""
    with suppress(OSError, ValueError):
        return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    return False


def games_in(
    stream: io.BufferedIOBase, columns_from: int | None, to_move: str | None, size: Size
) -> Iterator[Line]:
    """Refuses an input that seems to count its columns from 0, unless `columns_from` says so."""
    is_live = not is_a_file(stream)
    lines = _advised(read_games(stream, first_column(columns_from), to_move, size, is_live=is_live))
    sample = list(islice(lines, 1 if is_live else GAMES_SAMPLED))
    if not sample:
        raise _unreadable(NO_GAME)
    if columns_from is None and not is_live and counts_from_zero(sample):
        raise CommandError(
            phrase(
                "the file seems to count columns from 0, so nothing was scored; add {flag}, "
                "or --columns-from 1 if it does not",
                flag=ZERO_FLAG,
            )
        )
    is_known = columns_from is not None or any(line.needs_the_last_column for line in sample)
    return chain(sample, lines) if is_known else _stopping_at_a_zero(chain(sample, lines))


def lines_in(
    stream: io.BufferedIOBase, columns_from: int | None, to_move: str | None, size: Size
) -> Iterator[Line]:
    """For a program that waits for one answer to each line."""
    lines = _advised(read_lines(stream, first_column(columns_from), to_move, size))
    # It is told of the error in its answer, so one stray 0 need not end its run.
    return telling_notes(_stopping_at_a_zero(lines, forgiven=1) if columns_from is None else lines)


def game_in_argument(text: str, label: str, options: Namespace) -> Reading:
    data = text.encode(errors="replace")
    lines = read_document(data, first_column(options.columns_from), options.to_move, options.size)
    line = next((each for each in lines if isinstance(each.content, MoveError)), lines[0])
    is_a_board = line.is_invented or isinstance(line.content, UnknownMoverError)
    if options.command == "review" and is_a_board:
        raise ArgumentTypeError("a board shows no order of moves to review; try analyze or hint")
    if isinstance(game := with_advice(line).content, MoveError):
        if os.path.isfile(text):  # noqa: PTH113 - Path's raises for a long name.
            raise ArgumentTypeError(f"argument {label}: {text} is a file; give the moves in it")
        fault = with_line_number(line.number, game)
        hint = f"; if yours count from 0, add {ZERO_FLAG}" * isinstance(game, ColumnZeroError)
        raise ArgumentTypeError(f"argument {label}: {fault}{hint}")
    if len(lines) > 1:
        fault = f"line {lines[1].number}: a second game; give one at a time"
        raise ArgumentTypeError(f"argument {label}: {fault}")
    return Reading(game, line.is_invented, line.notes)


def first_column(columns_from: int | None) -> int:
    return 1 if columns_from is None else columns_from


def with_advice(line: Line) -> Line:
    """Adds to a line's error the flag that would mend it, which the reader does not know of."""
    if isinstance(cause := line.content, UnknownMoverError):
        advice = phrase("{cause}; say which with {flag}", cause=cause, flag=TO_MOVE_FLAG)
    elif isinstance(cause, OtherSizeError):
        flags = one_of([f"{BOARD_FLAG} {size}" for size in cause.sizes])
        advice = phrase("{cause}; if that is right, use {flag}", cause=cause, flag=flags)
    else:
        return line
    return Line(line.number, MoveError(advice))


def telling_notes(lines: Iterable[Line], tell: Callable[[str], None] = complain) -> Iterator[Line]:
    """Tells each note once, and only a few of each kind: a long file could have thousands."""
    made: defaultdict[str, set[str]] = defaultdict(set)
    invented = phrase("A board shows no order of moves, so one was made up that reaches it.")
    for line in lines:
        for remark in (invented,) * line.is_invented + line.notes:
            of_its_kind = made[remark.look_up()]
            if remark not in of_its_kind and len(of_its_kind) < MOST_NOTES_OF_A_KIND:
                of_its_kind.add(remark)
                is_last = len(of_its_kind) == MOST_NOTES_OF_A_KIND
                note = sentences(translated(remark), _("No more of these are noted.") * is_last)
                tell(_("line {number}: note: {note}").format(number=line.number, note=note))
        yield line


def _advised(lines: Iterable[Line]) -> Iterator[Line]:
    try:
        yield from map(with_advice, lines)
    except MoveError as error:
        raise _unreadable(error) from None


def _unreadable(cause: str | MoveError) -> CommandError:
    return CommandError(phrase("cannot read the input: {cause}", cause=cause))


def _stopping_at_a_zero(lines: Iterable[Line], forgiven: int = 0) -> Iterator[Line]:
    """Stops at a 0, unless a game has used the last column and so shown that they count from 1."""
    is_from_one = False
    for line in lines:
        yield line
        is_from_one = is_from_one or line.needs_the_last_column
        forgiven -= isinstance(line.content, ColumnZeroError)
        if forgiven < 0 and not is_from_one:
            raise CommandError(
                phrase(
                    "stopped at line {number}: the input seems to count columns from 0, so earlier "
                    "answers may be wrong too; add {flag}, or --columns-from 1 if it does not",
                    number=line.number,
                    flag=ZERO_FLAG,
                )
            )
