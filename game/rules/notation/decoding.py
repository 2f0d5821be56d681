"""Bytes to lines of text, with a way to look ahead that need not wait for a pipe."""

import io
import re
from collections import deque
from collections.abc import Iterator

import webencodings

from game.rules.position import MoveError
from game.text.catalogue import phrase

MAX_LINE_BYTES = 4096

_CHUNK_BYTES = 1 << 16
_LINE_END = re.compile("\r\n|\r|\n")
# Control codes and private characters. A few are a slip, which spoils only its own line.
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff]")
_MOST_SLIPS = 8


def is_too_long(line: str) -> bool:
    return len(line.encode(errors="replace")) > MAX_LINE_BYTES


class TextLines:
    """Lines ended by LF, CRLF or CR. Of one that `is_too_long`, only enough is kept to show that.

    `number` is the next line's. A stream `is_live` if its writer may be waiting for an answer.
    """

    def __init__(self, stream: io.BufferedIOBase, *, is_live: bool) -> None:
        self._chunks = filter(None, _decoded_chunks(stream))
        self.is_live = is_live
        self._arrived: deque[str] = deque()
        self._arriving = ""
        self._is_after_carriage_return = False
        self.number = 1

    def ahead(self, index: int, *, wait: bool) -> str | None:
        """None past the end, or if it has not begun to arrive and is not waited for."""
        while index >= len(self._arrived):
            if (self.is_live and not (wait or self._arriving)) or not self._read_more():
                return None
        return self._arrived[index]

    def take(self, count: int = 1) -> str:
        self.number += count
        return "\n".join([self._arrived.popleft() for _ in range(count)])

    def _read_more(self) -> bool:
        chunk = next(self._chunks, "\n" if self._arriving else None)
        if chunk is None:
            return False
        if len(_NOT_TEXT.findall(chunk)) > max(_MOST_SLIPS, len(chunk) // 100):
            raise MoveError(phrase("it is not text in UTF-8, or in UTF-16 with its mark"))
        rest = chunk.removeprefix("\n") if self._is_after_carriage_return else chunk
        self._is_after_carriage_return = chunk.endswith("\r")
        first, *others = _LINE_END.split(rest)
        *ended, self._arriving = (self._arriving + first)[: MAX_LINE_BYTES + 1], *others
        self._arrived.extend(ended)
        return True


def _decoded_chunks(stream: io.BufferedIOBase) -> Iterator[str]:
    """UTF-8, unless a byte-order mark says otherwise."""
    decoder = webencodings.IncrementalDecoder("utf-8")
    # read1 returns what has arrived, so a program talking through a pipe is answered at once.
    while data := stream.read1(_CHUNK_BYTES):
        # The decoder would wait for a third byte, but a line that has ended holds no mark.
        yield decoder.decode(data, final=not decoder.encoding and data[1:] in (b"\n", b"\r"))
    yield decoder.decode(b"", final=True)
