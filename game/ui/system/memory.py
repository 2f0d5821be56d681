"""Keeps freed memory from piling up on Linux."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 512 << 10


def give_back_large_blocks() -> None:
    """Left alone, glibc learns to put even a whole window's picture in its heap, where the gaps
    that old pictures and solver's tables leave come to 100 MB."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
