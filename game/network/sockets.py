"""A channel of WebSockets, and the end of it that joins a game nearby."""

import asyncio
import logging
import threading
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import broadcast
from websockets.exceptions import WebSocketException
from websockets.protocol import Event

from game.engine.stop import wait_for_the_frame
from game.network.channel import Channel, RateLimit
from game.network.friend_text import NO_ANSWER
from game.network.invitations import Link
from game.network.messages import MOST_BYTES

BYTES_A_SECOND, BYTES_AT_ONCE, MOST_UNSENT = 32_768, 128, 65_536
FRAMES_A_SECOND = 100
FIRST_TRIES, RETRY_SECONDS, CLOSE_SECONDS = 4, 0.3, 0.5

_SILENT = logging.Logger(__name__)  # What strangers send is kept out of every log.
_SILENT.addHandler(logging.NullHandler())
OPTIONS: dict[str, Any] = {
    "compression": None,
    "max_size": MOST_BYTES,
    "open_timeout": 5,
    "close_timeout": CLOSE_SECONDS,
    "ping_interval": None,
    "write_limit": 0,  # Or the end of a file could be cut off on a slow network.
    "logger": _SILENT,
}


class RateLimited(Connection):
    """It reads a little at a time, between frames, and cuts off a flood."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes, self._frames = RateLimit(BYTES_A_SECOND), RateLimit(FRAMES_A_SECOND)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), BYTES_AT_ONCE):
            piece = data[start : start + BYTES_AT_ONCE]
            is_reading = self.transport.get_write_buffer_size() < MOST_UNSENT
            if self.transport.is_closing() or not (is_reading and self._bytes.allows(len(piece))):
                self.transport.abort()
                return
            wait_for_the_frame()
            super().data_received(piece)
            if self.protocol.parser_exc:  # The sender gets a moment to read why it is cut off.
                self.transport.pause_reading()
                self.loop.call_later(CLOSE_SECONDS, self.transport.abort)
                return

    def process_event(self, event: Event) -> None:
        """A ping is only six bytes, and costs as much as a message."""
        if self._frames.allows(1):
            super().process_event(event)
        else:
            self.transport.abort()


class SocketChannel(Channel):
    beat = 1

    def __init__(self) -> None:
        super().__init__()
        self._connections: dict[int, Connection] = {}
        self._closing = asyncio.Event()
        self._hanging_up: set[asyncio.Task[None]] = set()
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda _loop, _context: None)
        threading.Thread(target=self._run, name="network", daemon=True).start()

    def send(self, line: int, data: bytes) -> None:
        self._soon(lambda: broadcast(self._on(line), data.decode()))

    def hang_up(self, line: int) -> None:
        self._soon(lambda: self._hang_up(line))

    def close(self) -> None:
        self._soon(self._closing.set)

    @abstractmethod
    async def _work(self) -> None:
        """Until it is cancelled, or gives up."""

    async def _listen_to(self, connection: Connection) -> None:
        """Until it closes or falls silent."""
        self._connections[self.last_line + 1] = connection
        line = self._open_line()
        try:
            with suppress(WebSocketException, TimeoutError):
                while True:
                    async with asyncio.timeout(2 * self.seconds_until_away):
                        self._receive(line, await connection.recv(decode=False))
        finally:
            del self._connections[line]
            self.lines.pop(line, None)

    def _on(self, line: int) -> list[Connection]:
        return [self._connections[line]] if line in self._connections else []

    def _hang_up(self, line: int) -> None:
        for connection in self._on(line):
            self._hanging_up.add(task := asyncio.create_task(connection.close()))
            task.add_done_callback(self._hanging_up.discard)

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # It has closed.
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._work_until_closed())
        except Exception as error:
            self.error = error
        self.is_closed.set()

    async def _work_until_closed(self) -> None:
        work, closing = map(asyncio.create_task, (self._work(), self._closing.wait()))
        await asyncio.wait((work, closing), return_when=asyncio.FIRST_COMPLETED)
        work.cancel()
        with suppress(asyncio.CancelledError):
            await work


class _ToTheHost(RateLimited, ClientConnection):
    pass


class NearClient(SocketChannel):
    """Once it has got through, it connects again for as long as it is open."""

    def __init__(self, link: Link) -> None:
        self._link = link
        super().__init__()

    async def _work(self) -> None:
        address, tries = self._link.address, 0
        uri = f"ws://{address}/{self._link.secret}"
        # With the address given as well, the host cannot redirect us to another.
        route: dict[str, Any] = {"host": address.host, "port": address.port, "proxy": None}
        while self.last_line or tries < FIRST_TRIES:
            with suppress(OSError, ValueError, WebSocketException):
                async with connect(uri, create_connection=_ToTheHost, **route, **OPTIONS) as host:
                    await self._listen_to(host)
            tries += 1
            await asyncio.sleep(RETRY_SECONDS)
        self.fault = NO_ANSWER
