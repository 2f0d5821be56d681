"""What lies behind an unexpected error."""

import errno
import sys
from collections.abc import Iterator
from enum import Enum, auto

# Libraries that run out of memory as they load say so only in words.
_NO_MEMORY = (
    *("out of memory", "cannot allocate memory", "failed to map segment", "cannot map zero-fill"),
    *("can't start new thread", "paging file is too small", "not enough memory"),
)
_LONGEST_SUMMARY = 88


class Lack(Enum):
    """Something that the player can supply."""

    MEMORY = auto()
    VISUAL_C_RUNTIME = auto()


def lack_behind(error: BaseException) -> Lack | None:
    chain = list(_chain(error))
    words = " ".join(map(str, chain)).lower()
    if any(map(_is_out_of_memory, chain)) or any(phrase in words for phrase in _NO_MEMORY):
        return Lack.MEMORY
    if sys.platform == "win32" and any(map(_is_numbas_library, chain)):
        return Lack.VISUAL_C_RUNTIME
    return None


def summary_of(error: BaseException) -> str:
    """One line. A library that cannot be imported wraps the reason in pages of advice."""
    if isinstance(error, ImportError):
        *_wrappers, error = _chain(error)
    first_line = str(error).strip().partition("\n")[0]
    return ": ".join(filter(None, (type(error).__name__, first_line)))[:_LONGEST_SUMMARY]


def _is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


def _is_numbas_library(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return "DLL load failed" in str(error) and "numba" in (error.path or "")
    return isinstance(error, OSError) and "llvmlite.dll" in str(error)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
