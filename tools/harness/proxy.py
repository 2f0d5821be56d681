"""A bad network between visitors and hosts, all on loopback."""

import asyncio
import logging
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import WebSocketException

from game.network.invitations import Address, Link
from tools.harness.mailbox import LOOPBACK

CHANCES = {"cut": 1, "dropped": 4, "delayed": 10, "repeated": 10, "passed": 75}
LONGEST_DELAY = 0.15

_SILENT = logging.Logger(__name__)
_SILENT.addHandler(logging.NullHandler())
_OPTIONS = {"compression": None, "logger": _SILENT, "close_timeout": 0.5}


class Proxy:
    """While it `is_rough`, each message meets a fate by `CHANCES`, and a late one is overtaken.
    While it `is_down`, each message cuts its connection."""

    def __init__(self, random: Random) -> None:
        self.is_rough = self.is_down = False
        self.fates: Counter[str] = Counter()
        self.port: Future[int] = Future()
        self.stopped: Future[None] = Future()
        self._random = random
        self._hosts: dict[str, Address] = {}

    def link_to(self, link: Link) -> Link:
        self._hosts[f"/{link.secret}"] = link.address
        return link._replace(address=Address(LOOPBACK, self.port.result()))

    async def run(self) -> None:
        async with serve(self._join, LOOPBACK, 0, **_OPTIONS) as server:
            self.port.set_result(server.sockets[0].getsockname()[1])
            await asyncio.wrap_future(self.stopped)

    async def _join(self, visitor: ServerConnection) -> None:
        uri = f"ws://{self._hosts[visitor.request.path]}{visitor.request.path}"
        with suppress(OSError, WebSocketException):
            async with connect(uri, proxy=None, **_OPTIONS) as host:
                await asyncio.gather(self._carry(visitor, host), self._carry(host, visitor))

    async def _carry(self, source: Connection, sink: Connection) -> None:
        with suppress(WebSocketException):
            async for message in source:
                fate = self._fate()
                self.fates[fate] += 1
                if fate == "cut":
                    source.transport.abort()
                    sink.transport.abort()
                    return
                if fate in ("passed", "repeated"):
                    broadcast([sink], message)
                if fate in ("delayed", "repeated"):
                    delay = self._random.uniform(0, LONGEST_DELAY)
                    sink.loop.call_later(delay, broadcast, [sink], message)
        await sink.close()

    def _fate(self) -> str:
        if self.is_down:
            return "cut"
        return self._random.choices([*CHANCES], CHANCES.values())[0] if self.is_rough else "passed"


@contextmanager
def proxy_server(random: Random) -> Iterator[Proxy]:
    proxy = Proxy(random)
    thread = threading.Thread(target=asyncio.run, args=[proxy.run()], daemon=True)
    thread.start()
    try:
        yield proxy
    finally:
        proxy.stopped.set_result(None)
        thread.join()
