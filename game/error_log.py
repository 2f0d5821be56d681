"""An unexpected error: the log gets its details, and the player one plain message."""

import errno
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game import __version__
from game.text.catalogue import joined, phrase

LOG_FILE = "connect-four.log"
MOST_LOG_BYTES = 1 << 20
# Libraries that run out of memory as they load say so only in words.
_NO_MEMORY = (
    *("out of memory", "cannot allocate memory", "failed to map segment", "cannot map zero-fill"),
    *("can't start new thread", "paging file is too small", "not enough memory"),
)
_LONGEST_SUMMARY = 88


def log_error(error: Exception, saves_folder: Path) -> str:
    """Writes the traceback to the log, and gives the message for the player."""
    message = phrase("Something went wrong ({error}).", error=_summary_of(error))
    with suppress(OSError, MemoryError, ImportError):
        _write(error, saves_folder / LOG_FILE)
        message = joined(message, phrase("Details are in {log}, beside your saves.", log=LOG_FILE))
    return remedy_for(error) or message


def remedy_for(error: BaseException) -> str | None:
    """If the cause is something that the player can supply."""
    chain = list(_chain(error))
    words = " ".join(map(str, chain)).lower()
    if any(map(_is_out_of_memory, chain)) or any(each in words for each in _NO_MEMORY):
        return phrase(
            "There is not enough memory. Close some other programs, and start the game again."
        )
    if sys.platform == "win32" and any(map(_is_numbas_library, chain)):
        return phrase(
            "The engine cannot load. It needs Microsoft's Visual C++ Redistributable (x64): "
            "install that, and start the game again."
        )
    return None


def _write(error: Exception, log: Path) -> None:
    import logging  # The first frame need not wait for this.
    from logging import handlers

    log.parent.mkdir(parents=True, exist_ok=True)
    logging.raiseExceptions = False  # Or a full disk would print a traceback.
    options: dict[str, Any] = {"encoding": "utf-8", "errors": "backslashreplace"}
    with closing(handlers.RotatingFileHandler(log, "a", MOST_LOG_BYTES, 1, **options)) as file:
        file.namer = lambda _name: str(log.with_suffix(".old.log"))
        file.setFormatter(logging.Formatter("%(asctime)s, version %(message)s"))
        logger = logging.Logger(__name__)
        logger.addHandler(file)
        logger.error(__version__, exc_info=error)


def _summary_of(error: BaseException) -> str:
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
