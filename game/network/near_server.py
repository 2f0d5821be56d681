"""The host's end of a game nearby: it serves the page, and lets in whoever brings the secret."""

import asyncio
import errno
import socket
from collections import Counter
from contextlib import suppress
from functools import partial
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import WebSocketException
from websockets.http11 import Request, Response

from game.engine.stop import wait_for_the_frame
from game.network import messages
from game.network.addresses import own_addresses
from game.network.invitations import Address, Link, new_secret
from game.network.page import PAGE, File, page_files
from game.network.sockets import OPTIONS, RateLimited, SocketChannel
from game.network.terms import Refusal
from game.text.catalogue import N_, phrase

USUAL_PORT = 4004
MOST_CONNECTIONS = 32
NEW_AT_ONCE, MOST_QUEUED = 8, 256  # The friend's move waits behind only a few new connections.
GUESS_SECONDS = 0.03  # Windows can cut that to half.
EVERY_ADDRESS = "0.0.0.0"

_CANNOT_LISTEN = N_("The game cannot listen at {address}: {reason}.")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _FromAVisitor(RateLimited, ServerConnection):
    def __init__(self, channel: "NearServer", *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._channel = channel
        self.peer = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        wait_for_the_frame()
        super().connection_made(transport)
        self.peer, *_port = transport.get_extra_info("peername") or [""]
        self._channel.make_room_for(self)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._channel.visitors.pop(self, None)


class NearServer(SocketChannel):
    """With no address to `listen` at, it takes one of this computer's `addresses`."""

    def __init__(self, listen: Address | None, choice: int = 0) -> None:
        self.visitors: dict[_FromAVisitor, None] = {}  # Oldest first.
        self._listen = listen
        self._choice = choice
        self._secret = new_secret()
        self._address: Address | None = None
        self._files: dict[str, File] = {}
        self._guessing = asyncio.Lock()
        super().__init__()

    def renew(self) -> None:
        def hang_up_on_all() -> None:
            for line in self._connections:
                self._hang_up(line)

        self._secret, self.remark = new_secret(), ""
        self._soon(hang_up_on_all)
        self._invite()

    def make_room_for(self, visitor: _FromAVisitor) -> None:
        """The oldest stranger from the busiest address goes, so junk cannot keep a friend out."""
        if len(self.visitors) >= MOST_CONNECTIONS:
            others = [each for each in self.visitors if each not in self._on(self.seated_line)]
            strangers = [each for each in others if each not in self._connections.values()]
            busy = Counter(each.peer for each in others)
            oldest = max(strangers or others, key=lambda each: busy[each.peer])
            oldest.transport.abort()
            del self.visitors[oldest]
        self.visitors[visitor] = None

    async def _work(self) -> None:
        listen, self._files = self._listen, page_files()
        is_fixed = listen and listen.host != EVERY_ADDRESS
        self.addresses = [listen.host] if listen and is_fixed else own_addresses()
        shown = self.addresses[self._choice % len(self.addresses)]
        wanted = listen or Address(shown, USUAL_PORT)
        try:
            listener = _listener(wanted, or_any_port=listen is None)
        except OSError as error:
            self.fault = phrase(_CANNOT_LISTEN, address=wanted, reason=_reason(error))
            return
        with listener:  # Even if the player leaves before the server has started.
            self._address = Address(shown, listener.getsockname()[1])
            await self._serve(listener)

    async def _serve(self, listener: socket.socket) -> None:
        connection: Any = partial(_FromAVisitor, self)
        options = {"process_request": self._answer, "create_connection": connection, **OPTIONS}
        server = await serve(
            self._let_in, sock=listener, server_header=None, backlog=NEW_AT_ONCE, **options
        )
        listener.listen(MOST_QUEUED)  # asyncio has set the queue to its batch size.
        self._invite()
        try:
            await asyncio.Future()
        finally:
            server.close()
            for visitor in self.visitors:
                if visitor not in self._connections.values():
                    visitor.transport.abort()
            await server.wait_closed()

    def _invite(self) -> None:
        if self._address:
            self.invitation = str(Link(self._address, self._secret))

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        host, origins = ",".join(request.headers.get_all("Host")), request.headers.get_all("Origin")
        if not self._is_ours(host) or origins not in ([], [f"http://{host}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Open the link just as it is shown.\n")
        if "Upgrade" in request.headers:
            return None
        path = request.path.partition("?")[0].strip("/")
        # Every secret gets the page, so that asking for one tells nothing.
        file = self._files.get(PAGE if path.isalnum() or not path else path)
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        headers = {
            "Content-Type": file.kind,
            "Content-Length": str(len(file.content)),
            "Content-Security-Policy": _POLICY.format(host=host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), file.content)

    def _is_ours(self, host: str) -> bool:
        """Guards against DNS rebinding: another site's name being pointed at this computer."""
        try:
            has_port = host.rpartition(":")[2].isdigit()
            name = Address.written_as(host if has_port else f"{host}:80").host
            return name in (*self.addresses, "localhost") or ip_address(name).is_loopback
        except ValueError:
            return False

    async def _let_in(self, connection: ServerConnection) -> None:
        async with self._guessing:
            if connection not in self.visitors:
                return
            await asyncio.sleep(GUESS_SECONDS)
        path = connection.request.path if connection.request else ""
        if compare_digest(path.strip("/").lower().encode(errors="replace"), self._secret.encode()):
            await self._listen_to(connection)
            return
        refusal = messages.Message(refusal=Refusal.WRONG_SECRET)
        with suppress(WebSocketException):
            await connection.send(messages.written(refusal).decode())


def _listener(address: Address, *, or_any_port: bool) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family)
    except OSError:
        if not or_any_port:
            raise
        return socket.create_server((address.host, 0))


def _reason(error: OSError) -> str:
    return {
        errno.EADDRINUSE: phrase("another program uses that port"),
        errno.EACCES: phrase("that port needs special rights"),
    }.get(error.errno or 0, phrase("that is not an address of this computer"))
