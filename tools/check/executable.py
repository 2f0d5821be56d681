"""Unpacks a release's archive, and has the executable in it play a move as Perfect.

It needs no display and no console: the window is SDL's dummy, and the move is read from the saves.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from game.error_log import LOG_FILE
from game.paths import APP_NAME
from tools.harness.xvfb import latest_moves, wait_for

PROGRAMS = (f"{APP_NAME}.app/Contents/MacOS/{APP_NAME}", f"{APP_NAME}/{APP_NAME}*")
# Of the seven columns, only the answer wins.
OPENING, ANSWER = "4453221133", "4"


def unpacked(archive: Path, folder: Path) -> Path:
    """Gives the program."""
    shutil.unpack_archive(archive, folder)
    return next(program for pattern in PROGRAMS for program in folder.glob(pattern))


def fault_in(program: Path, folder: Path, seconds: float) -> str | None:
    saves = folder / "saves"
    variables = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    variables |= {"CONNECT_FOUR_SAVES": str(saves), "CONNECT_FOUR_CACHE": str(folder / "cache")}
    command = [program, "--opponent", "perfect", "--computer-starts", "--moves", OPENING]
    log = saves / LOG_FILE

    def has_answered() -> bool:
        return len(latest_moves(saves)) > len(OPENING)

    with subprocess.Popen(command, cwd=folder, env=os.environ | variables) as game:
        with suppress(TimeoutError):
            wait_for(lambda: has_answered() or log.exists() or game.poll() is not None, seconds)
        game.kill()
    if log.exists():
        return f"It logged an error:\n{log.read_text('utf-8')}"
    if (moves := latest_moves(saves)) != OPENING + ANSWER:
        return f"The saved game is {moves or 'empty'}, and should be {OPENING}{ANSWER}."
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="from tools.make.executable --pack")
    parser.add_argument("--seconds", type=float, default=300, help="how long to wait for the move")
    options = parser.parse_args()
    # Windows keeps a killed program's files locked for a moment.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        if fault := fault_in(unpacked(options.archive, folder), folder, options.seconds):
            sys.exit(fault)
    print(f"{options.archive.name} answered {OPENING} with column {ANSWER}.")


if __name__ == "__main__":
    main()
