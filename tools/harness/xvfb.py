"""A real X display for the real window, worked with xdotool. For tests and benchmarks on Linux."""

import mmap
import os
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.database.database import SAVES_FILE
from tools import ROOT

FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
Found = TypeVar("Found")


def wait_for(look: Callable[[], Found], seconds: float = 60, every: float = 0.01) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing happened in {seconds} s")
        time.sleep(every)
    return found


def first_row(saves: Path, query: str) -> tuple | None:
    """Read straight from the file, so that watching never creates or changes it."""
    address = f"{(saves / SAVES_FILE).as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as file:
        return file.execute(query).fetchone()
    return None


def latest_moves(saves: Path) -> str:
    (moves,) = first_row(saves, "SELECT moves FROM games ORDER BY id DESC") or ("",)
    return moves


class Display:
    def __init__(self, number: str, framebuffer: mmap.mmap) -> None:
        self._framebuffer = framebuffer
        # Without the last setting, SDL shows each frame through software OpenGL: 19 ms a flip.
        self.environment = {
            **os.environ,
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_VIDEO_X11_WMCLASS": "connect-four",  # Importing pygame here has set its own.
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }

    def is_painted(self) -> bool:
        """Whether anything but black has been drawn across the screen's upper middle."""
        header, *_, height = struct.unpack_from(">6I", self._framebuffer)
        (line,), (colours,) = (struct.unpack_from(">I", self._framebuffer, at) for at in (48, 76))
        start = header + 12 * colours + line * (height // 3)
        return bool(self._framebuffer[start : start + line].strip(b"\0\xff"))

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def game_window(self) -> str:
        window = wait_for(
            lambda: self.xdotool("search", "--onlyvisible", "--class", "connect-four")
        )
        self.xdotool("windowfocus", "--sync", window.split()[-1])
        return window.split()[-1]

    @contextmanager
    def launch(
        self, command: Sequence[object], cwd: Path | None = None, **variables: object
    ) -> Iterator[subprocess.Popen[str]]:
        """Gives the program once it has drawn its first frame."""
        wait_for(lambda: not self.is_painted())
        environment = self.environment | {name: str(value) for name, value in variables.items()}
        arguments = list(map(str, command))
        with subprocess.Popen(
            arguments,
            env=environment,
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as program:
            try:
                wait_for(lambda: self.is_painted() or program.poll() is not None, every=0.003)
                yield program
            finally:
                program.terminate()
                with suppress(subprocess.TimeoutExpired):
                    program.wait(5)
                program.kill()


@contextmanager
def virtual_display(size: str = "1920x1200") -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                number = server.stdout.readline().decode().strip()
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Display(number, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
