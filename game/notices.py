"""Messages for the player."""

from collections import deque
from pathlib import Path

from game.error_log import log_error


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
