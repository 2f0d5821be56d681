"""A channel through a magic-wormhole mailbox server, encrypted from end to end."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import wormhole
from twisted.internet import reactor as installed_reactor
from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.defer import TimeoutError as TimedOutError
from twisted.logger import globalLogBeginner
from wormhole.errors import WrongPasswordError

from game.network.channel import Channel
from game.text.catalogue import N_, phrase

APPLICATION = "connect-four-arcade/friend"
ANSWER_SECONDS, GOODBYE_SECONDS = 8, 2
MOST_WRONG_CODES = 3  # Each is one guess in 65,536.

_UNREACHABLE = N_(
    "The relay {relay} cannot be reached. Check your connection, or choose another in Settings."
)
reactor: Any = installed_reactor


class FarChannel(Channel):
    """With a `code` it joins, and without one it invites. Wormhole itself connects again, and
    catches up, after the relay has been out of reach."""

    beat = 5  # The relay stores every message, so they are fewer than nearby.

    def __init__(self, relay: str, code: str = "") -> None:
        super().__init__()
        self._relay = relay
        self._code = code
        self._wormhole: Any = None
        self._task: Deferred[None] | None = None
        _start_reactor()
        self._soon(self._start)

    def send(self, line: int, data: bytes) -> None:
        self._soon(lambda: line in self.lines and self._wormhole.send_message(data))

    def hang_up(self, line: int) -> None:
        """A code works only once."""
        if line in self.lines:
            self.invitation = ""
            self._soon(self._start)

    def renew(self) -> None:
        self.invitation = self.remark = self.fault = ""
        self.inbox.clear()
        self._soon(self._start)

    def close(self) -> None:
        self._soon(self._stop)

    def _soon(self, call: Callable[[], object]) -> None:
        reactor.callFromThread(call)

    def _start(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = Deferred.fromCoroutine(self._work())

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task.addBoth(lambda _result: self.is_closed.set())

    async def _work(self) -> None:
        """A mistyped code ends a wormhole. The host opens it again, so that it can be retyped."""
        code = self._code
        try:
            for _guess in range(MOST_WRONG_CODES):
                with suppress(WrongPasswordError):
                    return await self._talk(code)
                if self._code:
                    self.fault = phrase("That code is not quite right. Check its two words.")
                    return None
                self.remark = phrase("Someone gave a wrong code. They can try again.")
                code = self.invitation
            self.fault = phrase("That code was given wrongly too often, and no longer works.")
        except CancelledError:
            return None
        except Exception:  # Whatever a relay sends can raise anything in the library.
            self.fault = phrase(_UNREACHABLE, relay=self._relay)

    async def _talk(self, code: str) -> None:
        hole, line = wormhole.create(APPLICATION, self._relay, reactor), 0
        try:
            await hole.get_welcome().addTimeout(ANSWER_SECONDS, reactor)
            hole.set_code(code) if code else hole.allocate_code()
            self.invitation = await hole.get_code().addTimeout(ANSWER_SECONDS, reactor)
            meeting = hole.get_verifier()
            try:
                await (meeting.addTimeout(ANSWER_SECONDS, reactor) if self._code else meeting)
            except TimedOutError:
                self.fault = phrase("Nobody is waiting with that code. It is mistyped, or used.")
                return
            self._wormhole, line = hole, self._open_line()
            while True:
                self._receive(line, await hole.get_message())
        finally:
            self.lines.pop(line, None)
            with suppress(Exception):
                await hole.close().addTimeout(GOODBYE_SECONDS, reactor)
            # With the relay gone it would try for ever, and there is no public way to stop it.
            hole._boss._RC._connector.stopService()


@cache
def _start_reactor() -> None:
    """Twisted's loop can start only once. With no wormhole open, it has nothing to do."""
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)  # It would print tracebacks.
    options = {"installSignalHandlers": False}
    threading.Thread(target=reactor.run, kwargs=options, name="relay", daemon=True).start()
