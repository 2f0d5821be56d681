"""Compiling in a second process. In a thread, the compiler would take half of every frame."""

import os
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress

from game import paths
from game.engine.loading import Kernel, load

_START_GAME = "import sys; sys.path.insert(0, sys.argv.pop(1)); from game.cli import main; main()"


class Compiler:
    """If its process fails for any reason, the kernel is compiled in the thread after all."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def compile(self, kernel: Kernel) -> None:
        source = [] if paths.is_frozen() else ["-P", "-c", _START_GAME, str(paths.PACKAGE.parent)]
        command, nowhere = [sys.executable, *source, "--compile", kernel.value], subprocess.DEVNULL
        with suppress(OSError):
            self._process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
            self._process.wait()

    def stop(self) -> None:
        if self._process:
            self._process.kill()


def compile_kernel(options: Namespace) -> int:
    """What that process runs."""
    if sys.platform != "win32":
        os.nice(15)
    load(options.compile)
    return 0
