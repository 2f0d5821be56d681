"""Junk connections to a game on this computer: silent, garbled, guessing and flooding."""

import asyncio
import os
from contextlib import suppress
from itertools import cycle, islice

from game.network.invitations import Link

RETURN_SECONDS = 0.5
PING = b"\x89\x80\0\0\0\0"


def _payloads(link: Link) -> list[bytes]:
    def upgrade(secret: str) -> bytes:
        headers = (
            f"GET /{secret} HTTP/1.1\r\nHost: {link.address}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        return headers.encode()

    page = f"GET / HTTP/1.1\r\nHost: {link.address}\r\n\r\n".encode()
    flood = upgrade(link.secret) + PING * 20_000
    return [b"", page[:20], page, os.urandom(60_000), upgrade("22222222"), flood]


async def _pester(link: Link, payload: bytes) -> None:
    """Whenever it is cut off, it comes back."""
    while True:
        with suppress(OSError):
            reader, writer = await asyncio.open_connection(*link.address)
            try:
                writer.write(payload)
                while await reader.read(1 << 16):
                    pass
            finally:
                writer.transport.abort()
        await asyncio.sleep(RETURN_SECONDS)


def pester(link: Link, count: int) -> None:
    """For ever, so it needs a process of its own."""

    async def all_at_once() -> None:
        payloads = islice(cycle(_payloads(link)), count)
        await asyncio.gather(*(_pester(link, payload) for payload in payloads))

    asyncio.run(all_at_once())
