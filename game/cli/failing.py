"""Ending with an error, in a way that the player gets to see."""

import ctypes
import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from game import paths
from game.cli.streams import CommandError, complain
from game.error_log import LOG_FILE, log_error, remedy_for
from game.text.catalogue import _, capitalised, translated

TITLE = "Connect Four"
_INSTALL = "python -m pip install -r requirements.txt"
_ERROR_BOX_IN_FRONT = 0x10 | 0x10000


def has_no_console() -> bool:
    """As after a double click on the executable."""
    if sys.stderr is None:
        return True
    with suppress(OSError, ValueError):
        mode = os.fstat(sys.stderr.fileno()).st_mode
        is_read = sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
        return paths.is_frozen() and not is_read
    return paths.is_frozen()


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def report(error: Exception, saves_folder: Path, *, with_dialog: bool) -> None:
    """A dialog is soon gone, so what it says is always in the log too."""
    message = _plain_message(error)
    if with_dialog or message is None:
        logged = log_error(error, saves_folder)
        message = message or translated(logged)
    with suppress(OSError):
        complain(message)
    if with_dialog:
        log = saves_folder / LOG_FILE
        _show_dialog(f"{message}\n\n{log}" if os.path.isfile(log) else message)  # noqa: PTH113


def _plain_message(error: Exception) -> str | None:
    """For the errors that explain themselves."""
    if isinstance(error, CommandError | paths.AssetError):
        return translated(error)
    if remedy_for(error):
        return None
    if isinstance(error, ModuleNotFoundError) and not paths.is_frozen():
        return _("{name} is not installed. Run: {command}").format(
            name=error.name, command=_INSTALL
        )
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return None


def _show_dialog(message: str) -> None:
    text = capitalised(message)
    with suppress(Exception):
        if sys.platform == "win32":  # Without pygame, which may be what failed.
            ctypes.WinDLL("user32").MessageBoxW(None, text, TITLE, _ERROR_BOX_IN_FRONT)
        else:
            from game.ui.system.window import show_error

            show_error(text)
