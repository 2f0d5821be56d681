"""What carries messages between the two sides, on a thread of its own."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque

from game.network.messages import MOST_BYTES

MESSAGES_A_SECOND = 40
MOST_WAITING = 64


class RateLimit:
    """So much a second, of which one second's worth can be saved up."""

    def __init__(self, rate: float) -> None:
        self._rate = self._left = rate
        self._then = time.monotonic()

    def allows(self, amount: float) -> bool:
        now = time.monotonic()
        self._left, self._then = min(self._rate, self._left + (now - self._then) * self._rate), now
        is_allowed = amount <= self._left
        self._left -= amount * is_allowed
        return is_allowed


class Channel(ABC):
    """Its methods are for the window's thread, and never wait. It may lose any message.

    Each connection is a numbered line, and a later one has a higher number. `invitation` is the
    link or the code, once there is one. `remark` tells the player of a passing problem, and `fault`
    why the channel has given up. `error` is an unexpected exception from its thread.
    """

    beat: float  # The most seconds between two messages from the host.

    def __init__(self) -> None:
        self.inbox: deque[tuple[int, bytes]] = deque(maxlen=MOST_WAITING)
        self.lines: dict[int, RateLimit] = {}
        self.last_line = 0
        self.seated_line = 0
        self.invitation = ""
        self.addresses: list[str] = []
        self.remark = ""
        self.fault = ""
        self.error: Exception | None = None
        self.is_closed = threading.Event()

    @property
    def seconds_until_away(self) -> float:
        return 2 * self.beat + 2

    @abstractmethod
    def send(self, line: int, data: bytes) -> None: ...

    @abstractmethod
    def hang_up(self, line: int) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """What has been sent is delivered first."""

    def renew(self) -> None:
        """For a host: hangs up on everyone, and makes another invitation."""

    def _open_line(self) -> int:
        line = self.last_line + 1
        self.lines[line], self.last_line = RateLimit(MESSAGES_A_SECOND), line
        return line

    def _receive(self, line: int, data: bytes) -> None:
        if (limit := self.lines.get(line)) and limit.allows(1):
            self.inbox.append((line, data[: MOST_BYTES + 1]))  # Enough to see it is too long.
