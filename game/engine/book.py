"""The opening book: exact scores that our solver worked out in advance.

The file's format is in docs/files.md, and tools/make/book.py writes it.
"""

import struct
import zlib
from pathlib import Path
from typing import Self

import numpy as np
import numpy.typing as npt

from game.rules.bitboard import BOTTOM_ROW, UP
from game.rules.position import Position, folded_key, single_cells
from game.rules.scores import loss_score
from game.text.catalogue import phrase

BOOK_FILE = "opening.book"

FORMAT_VERSION = 1
MAGIC = b"C4BOOK"
HEADER = struct.Struct("<6sHII")
ENTRY = np.dtype("<i8")
SCORE_BITS = 8
SCORE_OFFSET = 32


class BookError(Exception):
    """A book that cannot be used; the message is fit to show to a person."""


class Book:
    """Sorted entries, each a position's key followed by a byte for its score."""

    def __init__(self, entries: npt.NDArray[np.int64]) -> None:
        self.entries = entries

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.from_bytes(path.read_bytes())
        except FileNotFoundError:
            raise BookError(phrase("the opening book {name} is missing", name=path.name)) from None
        except OSError as error:
            raise BookError(
                phrase("the opening book cannot be read: {detail}", detail=error.strerror)
            ) from None

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        if len(data) < HEADER.size or not data.startswith(MAGIC):
            raise BookError(phrase("the opening book is damaged: it has no header"))
        _, version, length, checksum = HEADER.unpack_from(data)
        if version != FORMAT_VERSION:
            raise BookError(
                phrase(
                    "the opening book has format {version}, not {due}",
                    version=version,
                    due=FORMAT_VERSION,
                )
            )
        body = memoryview(data)[HEADER.size :]
        if len(body) != length * ENTRY.itemsize or zlib.crc32(body) != checksum:
            raise BookError(phrase("the opening book is damaged: its checksum does not match"))
        return cls(np.frombuffer(body, dtype=ENTRY))

    def score(self, position: Position) -> int | None:
        return self._score_of(position.key)

    def floor(self, position: Position) -> int:
        """The least that the mover can score, from the book's positions one move earlier.

        The move that led here cannot have been better than the best move there.
        """
        discs, occupied = position.waiter_discs, position.occupied
        tops = single_cells(discs & (occupied + BOTTOM_ROW) >> UP)
        earlier = (
            self._score_of(folded_key(discs ^ top, occupied ^ top, position.size)) for top in tops
        )
        return max(
            (-score for score in earlier if score is not None),
            default=loss_score(position.holes_left, 0),
        )

    def _score_of(self, key: int) -> int | None:
        index = int(self.entries.searchsorted(key << SCORE_BITS))
        if index == len(self.entries):
            return None
        found, score = divmod(int(self.entries[index]), 1 << SCORE_BITS)
        return score - SCORE_OFFSET if found == key else None
