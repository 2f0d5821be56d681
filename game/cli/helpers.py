"""The second processes that the game starts: one compiles, and one kills bots left behind."""

import os
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress

from game import paths
from game.engine.loading import Kernel, load


class Compiler:
    """Compiles in another process, since a thread would take half of every frame. If that process
    fails, the kernel is compiled on the thread after all."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def compile(self, kernel: Kernel) -> None:
        command, nowhere = paths.own_command("--compile", kernel.value), subprocess.DEVNULL
        with suppress(OSError):
            self._process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
            self._process.wait()

    def stop(self) -> None:
        if self._process:
            self._process.kill()


def compile_kernel(options: Namespace) -> int:
    if sys.platform != "win32":
        os.nice(15)
    load(options.compile)
    return 0


def guard(options: Namespace) -> int:
    from game.players.outside.processes import kill_marked

    sys.stdin.read()
    kill_marked(options.guard)
    return 0
