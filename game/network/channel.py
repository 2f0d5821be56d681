"""What carries messages between the two sides, on a thread of its own."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque

from game.network.messages import MOST_BYTES

MESSAGES_A_SECOND = 40
MOST_WAITING = 64


class Allowance:
    """So much a second, of which one second's worth can be saved up."""

    def __init__(self, rate: float) -> None:
        self._rate = self._left = rate
        self._then = time.monotonic()

    def covers(self, amount: float) -> bool:
        now = time.monotonic()
        self._left, self._then = min(self._rate, self._left + (now - self._then) * self._rate), now
        is_covered = amount <= self._left
        self._left -= amount * is_covered
        return is_covered


class Channel(ABC):
    """Its methods are for the window's thread, and never wait. It may lose any message.

    Each connection is a line, and a later line has a higher number. `invitation` is the link or
    the code, once there is one. `remark` says what went wrong in passing, `fault` why it has given
    up, and `error` is one that nobody expected. The host speaks at least once a `beat`.
    """

    beat: float

    def __init__(self) -> None:
        self.inbox: deque[tuple[int, bytes]] = deque(maxlen=MOST_WAITING)
        self.lines: dict[int, Allowance] = {}
        self.last_line = 0
        self.seated_line = 0
        self.invitation = ""
        self.addresses: list[str] = []
        self.remark = ""
        self.fault = ""
        self.error: Exception | None = None
        self.is_closed = threading.Event()

    @property
    def patience(self) -> float:
        """Seconds of silence after which the other side is away."""
        return 2 * self.beat + 2

    @abstractmethod
    def send(self, line: int, data: bytes) -> None: ...

    @abstractmethod
    def hang_up(self, line: int) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """After what has been sent."""

    def renew(self) -> None:
        """For a host: hangs up on everyone, and makes another invitation."""

    def _open_line(self) -> int:
        line = self.last_line + 1
        self.lines[line], self.last_line = Allowance(MESSAGES_A_SECOND), line
        return line

    def _receive(self, line: int, data: bytes) -> None:
        if (allowance := self.lines.get(line)) and allowance.covers(1):
            self.inbox.append((line, data[: MOST_BYTES + 1]))  # Enough to refuse it.
