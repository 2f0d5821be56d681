"""Messages for the player, and the log of errors behind some of them."""

import traceback
from collections import deque
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game import __version__
from game.error_log import Lack, lack_behind, summary_of
from game.wording import in_words

LOG_FILE = "connect-four.log"
MOST_LOG_BYTES = 1 << 20


@dataclass(frozen=True)
class Mishap:
    """An unexpected error. `log` names the file with its details, if that could be written."""

    summary: str
    log: str | None = None
    lack: Lack | None = None


class Notices:
    """Any thread may add one; the window shows the oldest until it is dismissed."""

    def __init__(self, saves_folder: Path) -> None:
        self._folder = saves_folder
        self._waiting: deque[str] = deque()
        self._reply: str | None = None

    @property
    def current(self) -> str | None:
        return self._reply or (self._waiting[0] if self._waiting else None)

    def tell(self, message: str) -> None:
        if message not in tuple(self._waiting):
            self._waiting.append(message)

    def withdraw(self, message: str | None) -> None:
        """From the window's thread, for one that is no longer true."""
        if message and message in tuple(self._waiting):
            self._waiting.remove(message)

    def reply(self, message: str | None) -> None:
        """An answer to what the player has just done: shown at once, in place of the last one."""
        self._reply = message

    def dismiss(self) -> None:
        if self._reply:
            self._reply = None
        elif self._waiting:
            self._waiting.popleft()

    def report(self, error: Exception) -> None:
        self.tell(log_error(error, self._folder))


def log_error(error: Exception, saves_folder: Path) -> str:
    """Writes the traceback to the log, and gives the message for the player."""
    log = saves_folder / LOG_FILE
    summary, lack = summary_of(error), lack_behind(error)
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > MOST_LOG_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n")
            traceback.print_exception(error, file=file)
    except OSError:
        return in_words(Mishap(summary, None, lack))
    return in_words(Mishap(summary, log.name, lack))
