"""A running program that is asked a line and answers a line, and is trusted with nothing."""

import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import IO

from game.engine.stop import StopSignal
from game.players.ending import BotFault, ForfeitError
from game.players.outside import processes
from game.rules.notation.characters import quoted

MOST_ANSWER_BYTES = 4096
MOST_ERROR_BYTES = 1 << 20
_POLL_SECONDS = 0.02
_LAST_WORDS_SECONDS = 0.3


class Program:
    """Anything that goes wrong is a `ForfeitError`."""

    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        echo: Callable[[str], object] | None,
    ) -> None:
        self._at_end = ExitStack()
        try:
            process = processes.start(command, environment, self._at_end)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise ForfeitError(BotFault.NOT_STARTED, cause) from None
        self._process = process
        self._changed = threading.Condition()
        self._answers = _Output(process.stdout, MOST_ANSWER_BYTES, self._changed)
        self._errors = _Output(process.stderr, MOST_ERROR_BYTES, self._changed, echo)

    def tell(self, line: str) -> None:
        """A whole game is far less than a pipe holds, so this never waits."""
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.write(f"{line}\n".encode())

    def ask(self, line: str, seconds: float, stop: StopSignal) -> str:
        deadline, answers = time.monotonic() + seconds, self._answers
        self.tell(line)
        with self._changed:
            while not (b"\n" in answers.unread or answers.has_ended or self._errors.has_overflowed):
                stop.check()
                if self._process.poll() is not None:
                    # Its output may be on its way still, or be held open by a child of its own.
                    self._changed.wait_for(lambda: answers.has_ended, _LAST_WORDS_SECONDS)
                    break
                if time.monotonic() > deadline:
                    raise ForfeitError(BotFault.TOO_SLOW, f"{seconds:g}")
                self._changed.wait(_POLL_SECONDS)
            return self._take_answer()

    def let_leave(self, seconds: float) -> bool:
        """Ends its input, waits that long for it to exit, and says whether it has."""
        self._end_input()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode is not None

    def kill(self) -> None:
        self._at_end.close()
        self._end_input()

    def _take_answer(self) -> str:
        answers = self._answers
        if answers.has_overflowed or self._errors.has_overflowed:
            raise ForfeitError(BotFault.FLOODED)
        if not answers.unread:
            raise self._forfeit_for_silence()
        text, answers.unread = answers.unread.decode("utf-8-sig", errors="replace"), b""
        answer, _, rest = text.partition("\n")
        if rest.strip():
            raise ForfeitError(BotFault.TALKED, quoted(answer.strip()[:40]))
        return answer.strip()

    def _forfeit_for_silence(self) -> ForfeitError:
        self._changed.wait_for(lambda: self._errors.has_ended, _LAST_WORDS_SECONDS)
        self.let_leave(_LAST_WORDS_SECONDS)
        said = self._errors.unread.decode(errors="replace").strip().splitlines()
        last_words = quoted(said[-1].strip()[:100]) if said else ""
        status = self._process.returncode
        fault = BotFault.CLOSED_OUTPUT if status is None else BotFault.EXITED
        return ForfeitError(fault, status=status, last_words=last_words)

    def _end_input(self) -> None:
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()


class _Output:
    """Read on a thread of its own, which gives up once more than `most` bytes lie `unread`."""

    def __init__(
        self,
        pipe: IO[bytes] | None,
        most: int,
        changed: threading.Condition,
        echo: Callable[[str], object] | None = None,
    ) -> None:
        assert pipe
        self.unread = b""
        self.has_ended = False
        self._most = most
        self._changed = changed
        threading.Thread(target=self._read, args=(pipe, echo), name="bot", daemon=True).start()

    @property
    def has_overflowed(self) -> bool:
        return len(self.unread) > self._most

    def _read(self, pipe: IO[bytes], echo: Callable[[str], object] | None) -> None:
        with pipe:
            while not self.has_ended:
                data = pipe.read(1 << 16)
                if echo:
                    echo(data.decode(errors="replace"))
                with self._changed:
                    self.unread += data
                    self.has_ended = not data or self.has_overflowed
                    self._changed.notify_all()
