"""The one reader of moves: from arguments, input lines, files and the clipboard."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.bitboard import WIDTH
from game.rules.position import IllegalMoveError, MoveError, Position, Result

MAX_LINE_BYTES = 4096

_QUOTES = re.compile("[\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")
_SEPARATORS = re.compile(r"[\s,;]+")
_LINE_END = re.compile("\r\n|\r|\n")
_SCORE = re.compile(r"[+\-\u2212]?(?:1?[0-9]|2[01])")
_RESULTS = {result.value for result in Result}


class MalformedMovesError(MoveError):
    """Text that is not a list of columns."""


@dataclass(frozen=True)
class Line:
    """A numbered line of input, holding a position or what was wrong with it."""

    number: int
    content: Position | MoveError


def parse_moves(text: str) -> Position:
    """The position after one line of moves."""
    words = _words(text)
    if not words:
        raise MalformedMovesError("no moves given; write - for the empty board")
    if words[0] == "-" and (len(words) == 1 or _is_own_output(words[1:])):
        return Position()
    if len(words[0]) > 1 and _is_own_output(words[1:]):
        words = words[:1]
    position = Position()
    for word in words:
        is_run_among_others = len(words) > 1 and len(word) > 1 and word.isdigit()
        if is_run_among_others and position.moves:
            raise MalformedMovesError(
                f"move {position.ply + 1}: {word[:12]!r} is not a column; "
                "write the moves as one run (4453) or one by one (4 4 5 3)"
            )
        for character in word:
            position = _play(position, character)
        if is_run_among_others:
            raise MalformedMovesError(
                f"after move {position.ply}: {' '.join(words[1:])[:20]!r} is not part of the run; "
                "write the moves as one run (4453) or one by one (4 4 5 3)"
            )
    return position


def read_lines(stream: io.BufferedIOBase) -> Iterator[Line]:
    """Each line of `stream` that is not blank or a comment, as soon as it has arrived."""
    for number, text in enumerate(_split_lines(_decoded_chunks(stream)), start=1):
        if text is None:
            yield Line(number, MalformedMovesError("the line is longer than 4 KiB"))
        elif _words(text):
            try:
                yield Line(number, parse_moves(text))
            except MoveError as error:
                yield Line(number, error)


def read_one_game(stream: io.BufferedIOBase) -> Position:
    """The only game in a pasted text or a dropped file."""
    game = None
    for line in read_lines(stream):
        if isinstance(line.content, MoveError):
            where = f"line {line.number}, " if line.number > 1 else ""
            raise type(line.content)(f"{where}{line.content}")
        if game is not None:
            raise MalformedMovesError(f"line {line.number}: a second game; give one at a time")
        game = line.content
    if game is None:
        raise MalformedMovesError("there are no moves in it")
    return game


def _words(text: str) -> list[str]:
    text = _INVISIBLE.sub("", text.partition("#")[0])
    # Full-width digits and commas, as East Asian keyboards type them, become the plain ones.
    text = "".join(
        unicodedata.normalize("NFKC", character) if "\uff00" < character < "\uff5f" else character
        for character in text
    )
    return [word for word in _SEPARATORS.split(_QUOTES.sub(" ", text)) if word]


def _is_own_output(tail: list[str]) -> bool:
    """Whether `tail` is what `solve`, `analyze` or `games` prints after the moves."""
    if len(tail) == WIDTH and all(word == "-" or _SCORE.fullmatch(word) for word in tail):
        return True
    if len(tail) == 1 and _SCORE.fullmatch(tail[0]):
        return True
    return bool(tail) and tail[0].lower() in _RESULTS


def _play(position: Position, character: str) -> Position:
    where = f"move {position.ply + 1}"
    if character in "\ufffd\0":
        raise MalformedMovesError(f"{where}: unreadable bytes; save the text as UTF-8")
    if character not in "1234567":
        raise MalformedMovesError(
            f"{where}: {character!r} is not a column; columns run from 1 to {WIDTH}"
        )
    try:
        return position.play(int(character) - 1)
    except IllegalMoveError as error:
        raise IllegalMoveError(f"{where}: {error}") from None


def _decoded_chunks(stream: io.BufferedIOBase) -> Iterator[str]:
    # read1 returns what has arrived, so a program talking through a pipe is answered at once.
    data = stream.read1(MAX_LINE_BYTES)
    if data in (b"\xff", b"\xfe"):
        data += stream.read1(MAX_LINE_BYTES)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if is_utf16 else "utf-8")(errors="replace")
    while data:
        yield decoder.decode(data)
        data = stream.read1(MAX_LINE_BYTES)
    yield decoder.decode(b"", final=True)


def _split_lines(chunks: Iterator[str]) -> Iterator[str | None]:
    """Lines ended by LF, CRLF or CR; None stands for one that is too long to keep."""
    line: str | None = ""
    after_carriage_return = False
    for chunk in filter(None, chunks):
        rest = chunk.removeprefix("\n") if after_carriage_return else chunk
        after_carriage_return = chunk.endswith("\r")
        for index, piece in enumerate(_LINE_END.split(rest)):
            if index:
                yield line
                line = ""
            if line is not None:
                line += piece
                if len(line.encode()) > MAX_LINE_BYTES:
                    line = None
    if line != "":
        yield line
