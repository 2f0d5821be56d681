"""Ending a bot with every program that it started, even if the game itself is killed.

They all inherit a mark in their environment, by which they are found wherever they have gone.
"""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from subprocess import DEVNULL, PIPE
from typing import Any
from uuid import uuid4

import psutil

from game import paths

_MARK = "CONNECT_FOUR_BOT"
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def start(command: Sequence[str]) -> tuple[subprocess.Popen[bytes], str]:
    """The process, and its mark."""
    mark = _guard()[1] + uuid4().hex
    environment = {**os.environ, _MARK: mark}
    if paths.is_frozen():  # PyInstaller points the loader at libraries that suit nobody else.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), PIPE)
    return subprocess.Popen(command, 0, env=environment, creationflags=_NO_WINDOW, **pipes), mark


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
    guard = subprocess.Popen(
        paths.own_command("--guard", mark),
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=DEVNULL,
        start_new_session=True,  # So that it outlives a Ctrl+C.
        creationflags=_NO_WINDOW,
    )
    return guard, mark
