"""The opening book: exact scores that our solver worked out in advance.

The file's format is in docs/files.md.
"""

import struct
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Self

import numpy as np
import numpy.typing as npt

from game.rules.bitboard import BOTTOM_ROW, UP
from game.rules.position import Position, folded_key, single_cells
from game.rules.scores import SCORE_BASE
from game.text.catalogue import phrase

BOOK_FILE = "opening.book"
FORMAT_VERSION = 1

_MAGIC = b"C4BOOK"
_HEADER = struct.Struct("<6sHII")
_ENTRY = np.dtype("<i8")
_SCORE_BITS = 8
_SCORE_OFFSET = 32


class BookError(Exception):
    """A book that cannot be used; the message is fit to show to a person."""


class Book:
    """Sorted entries, each a position's key followed by a byte for its score."""

    def __init__(self, entries: npt.NDArray[np.int64]) -> None:
        self._entries = entries

    @classmethod
    def of(cls, scores_by_key: Mapping[int, int]) -> Self:
        entries = (key << _SCORE_BITS | s + _SCORE_OFFSET for key, s in scores_by_key.items())
        return cls(np.array(sorted(entries), dtype=_ENTRY))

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
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise BookError(phrase("the opening book is damaged: it has no header"))
        _, version, length, checksum = _HEADER.unpack_from(data)
        if version != FORMAT_VERSION:
            raise BookError(
                phrase(
                    "the opening book has format {version}, not {due}",
                    version=version,
                    due=FORMAT_VERSION,
                )
            )
        body = memoryview(data)[_HEADER.size :]
        if len(body) != length * _ENTRY.itemsize or zlib.crc32(body) != checksum:
            raise BookError(phrase("the opening book is damaged: its checksum does not match"))
        return cls(np.frombuffer(body, dtype=_ENTRY))

    def to_bytes(self) -> bytes:
        body = self._entries.tobytes()
        return _HEADER.pack(_MAGIC, FORMAT_VERSION, len(self), zlib.crc32(body)) + body

    def __len__(self) -> int:
        return len(self._entries)

    def keys(self) -> list[int]:
        return [int(key) for key in self._entries >> _SCORE_BITS]

    def scores(self) -> dict[int, int]:
        scores = (self._entries & (1 << _SCORE_BITS) - 1) - _SCORE_OFFSET
        return dict(zip(self.keys(), scores.tolist(), strict=True))

    def score(self, position: Position) -> int | None:
        return self._score_of(position.key)

    def floor(self, position: Position) -> int:
        """The least that it can score: no move that leads here beats its own position's score."""
        discs, occupied = position.waiter_discs, position.occupied
        tops = single_cells(discs & (occupied + BOTTOM_ROW) >> UP)
        earlier = (self._score_of(folded_key(discs ^ top, occupied ^ top)) for top in tops)
        return max((-score for score in earlier if score is not None), default=-SCORE_BASE)

    def _score_of(self, key: int) -> int | None:
        index = int(self._entries.searchsorted(key << _SCORE_BITS))
        if index == len(self):
            return None
        found, score = divmod(int(self._entries[index]), 1 << _SCORE_BITS)
        return score - _SCORE_OFFSET if found == key else None
