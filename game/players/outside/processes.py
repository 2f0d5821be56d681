"""Ending a bot with every program that it started, even if the game itself is killed.

They all inherit a mark in their environment, by which they are found wherever they have gone.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from subprocess import DEVNULL, PIPE
from uuid import uuid4

import psutil

from game import paths

_MARK = "CONNECT_FOUR_BOT"


def start(command: Sequence[str]) -> tuple[subprocess.Popen[bytes], str]:
    """The process, and its mark."""
    mark = _guard()[1] + uuid4().hex
    environment = {**os.environ, _MARK: mark}
    if paths.is_frozen():  # PyInstaller points the loader at libraries that suit nobody else.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return _detached(command, PIPE, environment), mark


def kill(process: subprocess.Popen[bytes], mark: str) -> None:
    kill_marked(mark)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)  # For any orphan that has dropped the mark.
    process.kill()
    process.wait()


def kill_marked(mark: str) -> None:
    """Every process whose mark begins so, and its children, which may have dropped theirs."""
    doomed = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_MARK, "").startswith(mark):
                doomed += [process, *process.children(recursive=True)]
    for process in doomed:
        with suppress(psutil.Error):
            process.kill()


@cache
def _guard() -> tuple[subprocess.Popen[bytes], str]:
    """A second process, which kills this run's bots once the pipe from this one closes."""
    mark = uuid4().hex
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
