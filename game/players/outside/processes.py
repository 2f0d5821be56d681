"""Ending a bot with every program that it started, even if the game itself is killed.

They all inherit a mark in their environment, by which they are found wherever they have gone.
One that clears its environment still has the mark as a limit on Linux, and is in a job on Windows.
"""

import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from subprocess import DEVNULL, PIPE

import psutil

from game import paths

if sys.platform == "win32":
    from game.players.outside import windows

_MARK = "CONNECT_FOUR_BOT"


def start(
    command: Sequence[str], environment: Mapping[str, str], at_end: ExitStack
) -> subprocess.Popen[bytes]:
    """Closing `at_end` kills it, and whatever it has started."""
    mark = _guard()[1] + _new_mark()
    with _passing_on(mark):
        process = _detached(command, PIPE, {**environment, _MARK: mark})
    if sys.platform == "win32":
        at_end.enter_context(windows.job_holding(process.pid))
    at_end.callback(_kill, process, mark)
    return process


def kill_marked(mark: str) -> None:
    """Every process whose mark begins so. It looks again, for any that they started meanwhile."""
    killed: set[psutil.Process] = set()
    while doomed := {*_marked(mark)} - killed:
        killed |= doomed
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()


def _kill(process: subprocess.Popen[bytes], mark: str) -> None:
    kill_marked(mark)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)  # For any orphan that has dropped the mark.
    process.kill()
    process.wait()


def _marked(mark: str) -> Iterator[psutil.Process]:
    """With their children, which may have dropped it."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            limit = sys.platform == "linux" and process.rlimit(psutil.RLIMIT_LOCKS)[0]
            if str(limit).startswith(mark) or process.environ().get(_MARK, "").startswith(mark):
                yield from (process, *process.children(recursive=True))


@contextmanager
def _passing_on(mark: str) -> Iterator[None]:
    """Sets this process up as the next that it starts should be."""
    with ExitStack() as undo:
        if sys.platform == "linux":  # It hands down the limit on locks, and never enforces it.
            me = psutil.Process()
            limits = me.rlimit(psutil.RLIMIT_LOCKS)
            undo.callback(me.rlimit, psutil.RLIMIT_LOCKS, limits)
            with suppress(OSError):  # It is above a hard limit.
                me.rlimit(psutil.RLIMIT_LOCKS, (int(mark), limits[1]))
        elif sys.platform == "win32" and paths.is_frozen():
            undo.enter_context(windows.own_libraries_hidden())
        yield


def _new_mark() -> str:
    """Nine digits, so that two together still fit in a limit."""
    return str(secrets.choice(range(10**8, 10**9)))


@cache
def _guard() -> tuple[subprocess.Popen[bytes], str]:
    """A second process, which kills this run's bots once the pipe from this one closes."""
    mark = _new_mark()
    return _detached(paths.own_command("--guard", mark), DEVNULL, os.environ), mark


def _detached(
    command: Sequence[str], output: int, environment: Mapping[str, str]
) -> subprocess.Popen[bytes]:
    """With no window, and out of the reach of a Ctrl+C."""
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=PIPE,
        stdout=output,
        stderr=output,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
