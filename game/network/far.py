"""A channel through a magic-wormhole mailbox server, encrypted from end to end."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import wormhole
from twisted.internet import reactor as installed_reactor
from twisted.internet.defer import CancelledError, Deferred, DeferredList
from twisted.internet.defer import TimeoutError as TimedOutError
from twisted.logger import globalLogBeginner
from wormhole.errors import ServerError, WrongPasswordError

from game.network.channel import Channel
from game.text.catalogue import N_, phrase

APPLICATION = "connect-four-arcade/friend"
ANSWER_SECONDS, MEETING_SECONDS, GOODBYE_SECONDS = 8, 8, 2
MOST_WRONG_CODES = 3  # Each is one guess in 65,536.

_UNREACHABLE = N_(
    "The relay {relay} cannot be reached. Check your connection, or choose another in Settings."
)
_NOBODY = phrase("Nobody is waiting with that code. It is mistyped, or used.")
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
        self._goodbyes: list[Deferred[None]] = []
        _start_reactor()
        self._soon(self._start)

    def send(self, line: int, data: bytes) -> None:
        self._soon(lambda: line in self.lines and self._wormhole.send_message(data))

    def hang_up(self, line: int) -> None:
        """A code works only once, so this makes a new one."""

        def start_afresh() -> None:
            if line in self.lines:
                self._start()

        self._soon(start_afresh)

    def renew(self) -> None:
        self.invitation = self.remark = self.fault = ""
        self._soon(self._start)

    def close(self) -> None:
        self._soon(self._stop)

    def _soon(self, call: Callable[[], object]) -> None:
        reactor.callFromThread(call)

    def _start(self) -> None:
        if self._task:
            self._task.cancel()
        self.invitation = ""
        self._task = Deferred.fromCoroutine(self._work())

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        DeferredList(self._goodbyes).addBoth(lambda _results: self.is_closed.set())

    async def _work(self) -> None:
        """A mistyped code ends a wormhole. The host opens it again, so that it can be retyped."""
        code = self._code
        try:
            for _guess in range(MOST_WRONG_CODES):
                if not await self._meets_wrong_code(code):
                    return
                if self._code:
                    self.fault = phrase("That code is not quite right. Check its two words.")
                    return
                self.remark = phrase("Someone gave a wrong code. They can try again.")
                code = self.invitation or code
            self.invitation = self.remark = ""
            self.fault = phrase("That code was given wrongly too often, and no longer works.")
        except CancelledError:
            pass
        except Exception as error:  # Whatever a relay sends can raise anything in the library.
            is_taken = self._code and isinstance(error, ServerError) and "crowded" in error.args
            self.fault = _NOBODY if is_taken else phrase(_UNREACHABLE, relay=self._relay)

    async def _meets_wrong_code(self, code: str) -> bool:
        """Opens a wormhole. If the other side has the same code, they talk until it is closed."""
        hole = wormhole.create(APPLICATION, self._relay, reactor)
        try:
            await hole.get_welcome().addTimeout(ANSWER_SECONDS, reactor)
            if code:
                hole.set_code(code)
            else:
                hole.allocate_code()
            self.invitation = await hole.get_code().addTimeout(ANSWER_SECONDS, reactor)
            meeting = hole.get_verifier()
            try:
                await (meeting.addTimeout(MEETING_SECONDS, reactor) if self._code else meeting)
            except WrongPasswordError:
                return True
            except TimedOutError:
                self.fault = _NOBODY
            else:
                await self._listen_to(hole)
            return False
        finally:
            # Waiting for it here would swallow a cancellation, and open the wormhole again.
            self._goodbyes.append(Deferred.fromCoroutine(_close(hole)))

    async def _listen_to(self, hole: Any) -> None:
        self._wormhole, line = hole, self._open_line()
        try:
            while True:
                self._receive(line, await hole.get_message())
        finally:
            del self.lines[line]


async def _close(hole: Any) -> None:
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
