"""A bot's command, as the user's own shell would run it."""

import os
import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

import psutil

from game import paths

# A backslash is part of a path there, and so is an apostrophe, unless a pair encloses whole words.
_WINDOWS_WORD = re.compile(r"""'(.*?)'(?!\S)|((?:"[^"]*"|\S)+)""")


def split(text: str) -> list[str]:
    if sys.platform != "win32":
        return shlex.split(text)
    words = _WINDOWS_WORD.findall(text)
    if any(plain.count('"') % 2 for _enclosed, plain in words):
        raise ValueError("no closing quotation")
    return [enclosed or plain.replace('"', "") for enclosed, plain in words]


def users_environment() -> dict[str, str]:
    """Ask before the game or its libraries have set any variable for themselves."""
    if not paths.is_frozen():
        return dict(os.environ)
    # From the system, since PyInstaller has already taken VIRTUAL_ENV out of Python's copy.
    return without_pyinstaller(psutil.Process().environ())


def without_pyinstaller(environment: Mapping[str, str]) -> dict[str, str]:
    """It points the loader at the executable's libraries, which suit no other program."""
    kept = {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
    kept.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in kept:
        kept["LD_LIBRARY_PATH"] = kept.pop("LD_LIBRARY_PATH_ORIG")
    if "PATH" in kept:
        ours, folders = paths.PACKAGE.parent, kept["PATH"].split(os.pathsep)
        kept["PATH"] = os.pathsep.join(f for f in folders if not Path(f).is_relative_to(ours))
    return kept
